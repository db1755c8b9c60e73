//! The chance that edges which are drawn independently make a set of the family.

use unriddle_runtime::{Control, Limit, Stats};

use super::index::{Index, hash, make_room};
use super::{Forecast, Spec, Step};

/// The parents whose children are all prefetched before any is looked up.
const BATCH: usize = 32;

/// A sum that keeps what rounding loses, since it may have billions of terms.
#[derive(Clone, Copy, Default)]
struct Sum(f64, f64);

impl Sum {
    fn add(&mut self, term: f64) {
        let (corrected, before) = (term - self.1, self.0);
        self.0 += corrected;
        self.1 = (self.0 - before) - corrected;
    }
}

/// The chances of being rejected and of being accepted, whatever the edges after that. `of_level` has those
/// of skipping and of taking. Nothing is subtracted, so each keeps its digits however small it is.
pub fn chances<const W: usize>(
    spec: &impl Spec<W>,
    of_level: &[[f64; 2]],
    control: &Control,
    stats: &mut Stats,
) -> Result<[f64; 2], Limit> {
    let (mut memory, mut meter) = (control.reserve(0)?, control.meter());
    let mut states = match spec.root() {
        Step::Reject => return Ok([1.0, 0.0]),
        Step::Accept => return Ok([0.0, 1.0]),
        Step::Next(root) => vec![(root, 1.0)],
    };
    memory.grow(size_of_val(&states[..]) as u64)?;
    let (mut next, mut index) = (Vec::<([u64; W], f64)>::new(), Index::default());
    let (mut ends, mut children) = ([Sum::default(); 2], Vec::with_capacity(2 * BATCH));
    let mut forecast = Forecast::new(spec, 0);
    for (level, chances) in of_level.iter().enumerate() {
        control.progress("sweeping the edges", level as u64, Some(of_level.len() as u64));
        index.reset(states.len(), &mut memory)?;
        for parents in states.chunks(BATCH) {
            meter.tick(parents.len() as u64)?;
            index.make_room(next.len(), 2 * BATCH, |id| hash(&next[id].0, 0), &mut memory)?;
            make_room(&mut next, 2 * BATCH, &mut memory)?;
            for &(key, chance) in parents {
                for take in [false, true] {
                    let chance = chance * chances[usize::from(take)];
                    match spec.step(level, key, take) {
                        Step::Reject => ends[0].add(chance),
                        Step::Accept => ends[1].add(chance),
                        Step::Next(key) => {
                            let hash = hash(&key, 0);
                            index.prefetch(hash);
                            children.push((key, chance, hash));
                        }
                    }
                }
            }
            for (key, chance, hash) in children.drain(..) {
                match index.find(hash, |id| next[id].0 == key) {
                    Ok(id) => next[id].1 += chance,
                    Err(place) => {
                        index.put(place, hash, next.len());
                        next.push((key, chance));
                    }
                }
            }
        }
        stats.nodes += states.len() as u64;
        stats.memory_bytes = stats.memory_bytes.max(memory.peak());
        forecast.check(level, next.len(), memory.bytes(), control)?;
        std::mem::swap(&mut states, &mut next);
        next.clear();
    }
    states.iter().for_each(|&(_, chance)| ends[0].add(chance));
    Ok(ends.map(|sum| sum.0))
}
