//! Proved shortest solutions, by IDA* from both ends over symmetry-reduced tables.

pub mod bounds;
mod build;
mod corners;
pub mod deepen;
pub mod edges;
pub mod node;
pub mod packed;
pub mod subtree;

use std::ops::ControlFlow;
use std::sync::Arc;
use unriddle_runtime::platform::Instant;

use unriddle_engines::tables::{Library, Need};
use unriddle_math::permutation;
use unriddle_runtime::{Control, Limit, Stats, TableCache};

use self::bounds::Tier;
use self::deepen::{Round, most_promising_first, openings};
use self::node::{LONGEST, Rules};
use self::packed::with_best;
use super::cubies::Cubies;
use super::turn::Turn;
use crate::metric::Metric;

/// From this length on, a round is split by so many first turns.
const SPLIT_LENGTH: u8 = 11;
const OPENING_TURNS: usize = 3;
/// A listing hands over its solutions after so many openings.
const LISTED_OPENINGS: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Ask {
    pub metric: Metric,
    pub longest: u32,
    /// Whether all shortest solutions are wanted.
    pub every: bool,
    /// The user's `--tables`.
    pub tables: Option<u64>,
    pub jobs_to_come: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Proof {
    /// No solution is shorter.
    pub lower_bound: u32,
    pub stats: Stats,
}

/// Keeps its tables loaded between searches.
pub struct Optimal(pub Library<Metric, Tier>);

impl Optimal {
    pub fn new(cache: Arc<TableCache>) -> Self {
        Self(Library::new(cache, Tier::all))
    }

    /// Sends shortest solutions of a solvable cube to `found`, unless they are longer than asked.
    /// `proof` is kept current, also when a limit ends the search.
    pub fn search(
        &self,
        cube: &Cubies,
        ask: &Ask,
        control: &Control,
        proof: &mut Proof,
        found: &mut dyn FnMut(&[Turn]) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let Ask { metric, every, .. } = *ask;
        // Each quarter turn changes the corners' parity.
        let odd = permutation::is_odd(&cube.corners.map(u32::from));
        let (first, step, growth) = match metric {
            Metric::Htm => (0, 1, 13.0),
            Metric::Qtm => (u8::from(odd), 2, 87.0),
        };
        proof.lower_bound = proof.lower_bound.max(first.into());
        let (rules, mut units) = (&Rules::new(metric), openings(cube, 0, every));
        let mut need = Need::new(ask.tables, ask.jobs_to_come);
        for length in (first..=ask.longest.min(LONGEST.into()) as u8).step_by(step) {
            // The cubes of a batch are mostly about as hard as each other.
            let bounds = &self.0.tables(metric, Need { each: Some(need.next), ..need }, control)?;
            if length >= SPLIT_LENGTH && units.len() == 1 {
                units = openings(cube, OPENING_TURNS, every);
            }
            most_promising_first(&mut units);
            let round = Round { cube, bounds, rules, length, every, control };
            let (stats, total) = (&mut proof.stats, units.len());
            let (nodes_before, mut solved) = (stats.nodes, false);
            stats.table_bytes = bounds.bytes;
            let wave = if every { LISTED_OPENINGS } else { total };
            for (index, units) in units.chunks_mut(wave).enumerate() {
                let (start, mut solutions, done) =
                    (Instant::now(), Vec::new(), (index * wave, total));
                let ended =
                    with_best!(|cpu| round.run(cpu, units, done, &mut stats.nodes, &mut solutions));
                stats.seconds += start.elapsed().as_secs_f64();
                solved |= !solutions.is_empty();
                if solutions.iter().any(|solution| found(solution).is_break() || !every) {
                    return Ok(());
                }
                ended?;
            }
            if solved {
                return Ok(());
            }
            need.next = growth * bounds.record(stats.nodes - nodes_before);
            proof.lower_bound = proof.lower_bound.max(u32::from(length) + step as u32);
        }
        Ok(())
    }
}
