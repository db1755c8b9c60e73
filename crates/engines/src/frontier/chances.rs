//! The chance that edges which are drawn independently make a set of the family.

use bytemuck::{cast_slice, cast_slice_mut};
use unriddle_runtime::{Control, Halt, Limit, Reservation, Stats};

use super::image::{Read, damaged, fill};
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

/// A sweep in which each state has a chance. Nothing is subtracted, so each keeps its digits however
/// small it is.
pub struct Chances<'a, S, const W: usize> {
    spec: &'a S,
    control: &'a Control,
    level: usize,
    /// Each state's words, and then the bits of its chance.
    states: Vec<u64>,
    next: Vec<u64>,
    index: Index,
    /// Of having been rejected, and accepted.
    ends: [Sum; 2],
    forecast: Option<Forecast>,
    memory: Reservation,
}

fn entry<const W: usize>(states: &[u64], id: usize) -> ([u64; W], f64) {
    let words = &states[id * (W + 1)..][..W + 1];
    (std::array::from_fn(|at| words[at]), f64::from_bits(words[W]))
}

impl<'a, S: Spec<W>, const W: usize> Chances<'a, S, W> {
    /// It stands before the first edge.
    pub fn new(spec: &'a S, control: &'a Control) -> Result<Self, Limit> {
        let (mut states, mut ends) = (Vec::new(), [Sum::default(); 2]);
        match spec.root() {
            Step::Reject => ends[0].add(1.0),
            Step::Accept => ends[1].add(1.0),
            Step::Next(root) => states = [&root[..], &[1f64.to_bits()]].concat(),
        }
        let (memory, forecast) =
            (control.reserve(size_of_val(&states[..]) as u64)?, Forecast::new(spec, 0, false));
        let (next, index) = Default::default();
        Ok(Self { spec, control, level: 0, states, next, index, ends, forecast, memory })
    }

    /// The edges that are decided.
    pub fn level(&self) -> usize {
        self.level
    }

    /// The size of what [`Self::save`] gives.
    pub fn bytes(&self) -> u64 {
        size_of_val(&self.states[..]) as u64
    }

    /// After the last level, the chances of being rejected and of being accepted.
    pub fn ends(mut self) -> [f64; 2] {
        self.states.chunks(W + 1).for_each(|state| self.ends[0].add(f64::from_bits(state[W])));
        self.ends.map(|sum| sum.0)
    }

    /// Decides an edge that has these chances of being skipped and taken. After a failure the sweep can
    /// still be saved.
    pub fn advance(&mut self, chances: [f64; 2], stats: &mut Stats) -> Result<(), Limit> {
        let Self {
            spec,
            control,
            level,
            ref states,
            ref mut next,
            ref mut index,
            mut ends,
            ref mut memory,
            ..
        } = *self;
        let (mut meter, mut children) = (control.meter(), Vec::with_capacity(2 * BATCH));
        control.progress("sweeping the edges", level as u64, Some(spec.levels() as u64));
        index.reset(states.len() / (W + 1), memory)?;
        next.clear();
        for parents in states.chunks(BATCH * (W + 1)) {
            meter.tick(BATCH as u64)?;
            let hash_of = |id| hash(&entry::<W>(next, id).0, 0);
            index.make_room(next.len() / (W + 1), 2 * BATCH, hash_of, memory)?;
            make_room(next, 2 * BATCH * (W + 1), memory)?;
            for (key, chance) in parents.chunks_exact(W + 1).map(|words| entry::<W>(words, 0)) {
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
                match index.find(hash, |id| entry::<W>(next, id).0 == key) {
                    Ok(id) => {
                        let bits = &mut next[id * (W + 1) + W];
                        *bits = (f64::from_bits(*bits) + chance).to_bits();
                    }
                    Err(place) => {
                        index.put(place, hash, next.len() / (W + 1));
                        next.extend(key);
                        next.push(chance.to_bits());
                    }
                }
            }
        }
        stats.nodes += (states.len() / (W + 1)) as u64;
        stats.memory_bytes = stats.memory_bytes.max(memory.peak());
        std::mem::swap(&mut self.states, &mut self.next);
        (self.level, self.ends) = (level + 1, ends);
        let (states, held) = (self.states.len() / (W + 1), self.memory.bytes());
        self.forecast.as_mut().map_or(Ok(()), |it| it.check(level, states, held, control))
    }

    /// Gives the sweep to `save` as blobs, in this machine's byte order.
    pub fn save<T>(&self, save: impl FnOnce(&[&[u8]]) -> T) -> T {
        let [Sum(a, b), Sum(c, d)] = self.ends;
        save(&[cast_slice(&[self.level as f64, a, b, c, d]), cast_slice(&self.states)])
    }

    /// Goes on from where a sweep of the same specification was saved. `sizes` are those of the
    /// blobs, and `read` fills each in turn.
    pub fn restore(&mut self, sizes: &[u64], read: &mut Read<'_>) -> Result<(), Halt> {
        let &[header, states] = sizes else { return Err(damaged()) };
        let header = fill(header, 0.0, &mut self.memory, |it| read(cast_slice_mut(it)))?;
        let &[level, a, b, c, d] = &header[..] else { return Err(damaged()) };
        self.states = fill(states, 0, &mut self.memory, |it| read(cast_slice_mut(it)))?;
        // It has no past to judge by.
        (self.level, self.ends, self.forecast) = (level as usize, [Sum(a, b), Sum(c, d)], None);
        let fits = self.level <= self.spec.levels() && self.states.len().is_multiple_of(W + 1);
        if fits { Ok(()) } else { Err(damaged()) }
    }
}
