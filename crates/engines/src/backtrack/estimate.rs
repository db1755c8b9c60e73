//! Knuth's estimate of a tree from random descents.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Limit, Meter, Report, Stats};

use super::{Backtrack, Model};

/// The likely size of a search. It is unbiased, but few probes tend to fall short where a small
/// share of the branches holds most of the tree.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The nodes of the whole tree, the root among them.
    pub nodes: f64,
    /// The solutions.
    pub solutions: f64,
}

impl<M: Model> Backtrack<'_, M> {
    /// Estimates the size of the whole search by Knuth's method: from `probes` random descents,
    /// and one at least. The same seed gives the same estimate.
    pub fn estimate(&mut self, probes: u64, seed: u64) -> Report<Estimate> {
        let (control, began, probes) = (self.control.started(), Instant::now(), probes.max(1));
        let (mut random, mut meter) = (ChaCha8Rng::seed_from_u64(seed), control.meter());
        let sums = (0..probes).try_fold([0.0; 2], |[nodes, solutions], _| {
            let found = probe(&mut self.model, &mut random, &mut meter)?;
            Ok::<_, Limit>([nodes + found.nodes, solutions + found.solutions])
        });
        let means = sums.map(|sums| sums.map(|sum| sum / probes as f64));
        let mut stats = Stats::default();
        (stats.nodes, stats.seconds) = (meter.steps(), began.elapsed().as_secs_f64());
        Report::new(means.map(|[nodes, solutions]| Estimate { nodes, solutions }).into(), stats)
    }
}

/// One descent, which takes every node at a depth to be like the one that it meets.
pub fn probe(
    model: &mut impl Model,
    random: &mut ChaCha8Rng,
    meter: &mut Meter<'_>,
) -> Result<Estimate, Limit> {
    let (mut path, mut choices) = (Vec::new(), Vec::new());
    let (mut nodes, mut alike) = (0.0, 1.0);
    let solutions = loop {
        nodes += alike;
        if let Err(limit) = meter.tick(1) {
            break Err(limit);
        }
        if model.is_solved() {
            break Ok(alike);
        }
        choices.clear();
        model.choices(&mut choices);
        if choices.is_empty() {
            break Ok(0.0);
        }
        alike *= choices.len() as f64;
        let choice = choices.swap_remove(random.random_range(0..choices.len() as u64) as usize);
        model.make(&choice);
        path.push(choice);
    };
    path.iter().rev().for_each(|choice| model.undo(choice));
    Ok(Estimate { nodes, solutions: solutions? })
}
