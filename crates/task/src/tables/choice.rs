//! Choosing among sound bounds, by how high they are on sample states.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use unriddle_math::group::chain::fixed_random;

use super::guide::{Guide, Readings};
use super::lookup::{DEAD, Placed, Sum};
use super::pieces::Pieces;
use crate::State;
use crate::moves::Compiled;

const STEPS_PER_SAMPLE: usize = 8;
/// After the first sum.
const MOST_LOOKUPS: usize = 48;
/// A further lookup must raise the mean bound by this much.
const LEAST_GAIN: f64 = 0.004;

/// The start, states that a search met, and at least as many from random walks, which turn back from
/// the dead ends that the guide knows.
pub fn samples(
    count: usize,
    (start, met): (&[u64], &[State]),
    guide: &Guide,
    pieces: &Pieces,
    compiled: &Compiled,
) -> Vec<Placed> {
    let (mut random, mut readings, mut nexts) = (fixed_random(), Readings::default(), Vec::new());
    let mut bound = |state: &[u64]| {
        guide.read::<0>((state, state.len()), |_| u64::MAX, &mut readings);
        readings.bounds[0]
    };
    let longest = 16 * bound(start).min(255) as usize + 128;
    let (mut state, mut left, mut samples) = (start.to_vec(), longest, vec![start.to_vec()]);
    samples.extend(met.iter().step_by(met.len().div_ceil(count / 2).max(1)).cloned());
    for step in 1..(count + 1 - samples.len()) * STEPS_PER_SAMPLE {
        nexts.clear();
        compiled.moves.neighbours(&state, &mut nexts);
        let next = nexts.chunks(start.len()).collect_vec().choose(&mut random).copied();
        samples.extend((step % STEPS_PER_SAMPLE == 0).then(|| next.unwrap_or(&state).to_vec()));
        left -= 1;
        match next.filter(|_| left > 0) {
            None => (state, left) = (start.to_vec(), random.random_range(longest / 4..longest)),
            Some(next) if bound(next) < DEAD => state.copy_from_slice(next),
            Some(_) => {}
        }
    }
    let variables = &compiled.task.variables;
    let placed = |state: Vec<u64>| {
        let values = compiled.layout.unpack(&state);
        let groups = pieces.all[values.len()..].iter();
        let groups =
            groups.map(|piece| piece.places(&values, variables).map(|it| it as u16).collect());
        values.iter().map(|&value| smallvec::smallvec![value as u16]).chain(groups).collect()
    };
    samples.into_iter().map(placed).collect()
}

/// The bounds of some sums on the samples.
pub struct Trial {
    bounds: Vec<Vec<u32>>,
    sizes: Vec<usize>,
    samples: usize,
    /// The samples that no sum takes for a dead end.
    live: Vec<usize>,
}

impl Trial {
    pub fn new(sums: &[Sum], samples: &[Placed]) -> Self {
        let mut bounds =
            sums.iter().map(|sum| samples.iter().map(|it| sum.of(it)).collect_vec()).collect_vec();
        // Knowing a dead end is worth more than any bound, but not beyond measure.
        let highest = bounds.iter().flatten().filter(|&&bound| bound < DEAD).max().copied();
        let dead = 2 * highest.unwrap_or(0) + 8;
        bounds.iter_mut().flatten().for_each(|bound| *bound = dead.min(*bound));
        let live =
            (0..samples.len()).filter(|&it| bounds.iter().all(|own| own[it] < dead)).collect();
        Self {
            live,
            bounds,
            sizes: sums.iter().map(|sum| sum.lookups.len()).collect(),
            samples: samples.len(),
        }
    }

    /// The mean of the greatest of these sums.
    pub fn mean(&self, sums: impl Iterator<Item = usize> + Clone) -> f64 {
        let greatest =
            |sample: usize| sums.clone().map(|sum| self.bounds[sum][sample]).max().unwrap_or(0);
        (0..self.samples).map(greatest).sum::<u32>() as f64 / self.samples as f64
    }

    /// The same, but for the dead ends.
    pub fn live_mean(&self, sums: impl Iterator<Item = usize> + Clone) -> f64 {
        let greatest = |&sample: &usize| sums.clone().map(|sum| self.bounds[sum][sample]).max();
        self.live.iter().filter_map(greatest).sum::<u32>() as f64 / self.live.len().max(1) as f64
    }

    /// The sums that are worth reading, the best first.
    pub fn choose(&self) -> Vec<usize> {
        let (mut chosen, mut best, mut room) = (Vec::new(), vec![0; self.samples], usize::MAX);
        loop {
            let gain = |sum: usize| {
                let gains =
                    self.bounds[sum].iter().zip(&best).map(|(own, best)| own.saturating_sub(*best));
                let size = if chosen.is_empty() { 1 } else { self.sizes[sum] };
                (sum, f64::from(gains.sum::<u32>()) / (self.samples * size) as f64)
            };
            let gains =
                (0..self.sizes.len()).rev().filter(|&sum| self.sizes[sum] <= room).map(gain);
            let Some((sum, LEAST_GAIN..)) = gains.max_by(|a, b| a.1.total_cmp(&b.1)) else {
                return chosen;
            };
            room = if chosen.is_empty() { MOST_LOOKUPS } else { room - self.sizes[sum] };
            best.iter_mut().zip(&self.bounds[sum]).for_each(|(best, own)| *best = *own.max(best));
            chosen.push(sum);
        }
    }
}
