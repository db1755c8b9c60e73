//! Proved shortest solutions, by IDA* from both ends over symmetry-reduced tables.

pub mod bounds;
pub mod budget;
pub mod build;
pub mod corners;
pub mod edges;
pub mod kernel;
pub mod node;
pub mod openings;
pub mod packed;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use unriddle_engines::deepen::{Deepening, Step, Want};
use unriddle_engines::tables::{self, Need};
use unriddle_math::permutation;
use unriddle_runtime::{Halt, Limit};

use self::bounds::Tier;
use self::budget::Budget;
use self::kernel::Kernel;
use self::node::{LONGEST, Rules, solution};
use self::openings::{Opening, openings};
use self::packed::{Instructions, with_best};
use super::cubies::Cubies;
use super::turn::Turn;
use crate::metric::Metric;

/// From this length on, a round is split by so many first turns.
const SPLIT_LENGTH: u8 = 11;
const OPENING_TURNS: usize = 3;

/// Looks for a solution of the next round's length by other means, and adds to the statistics.
pub type Guess<'a> = dyn Fn(&mut Deepening<'_>) -> Result<Option<Vec<Turn>>, Limit> + 'a;

#[derive(Clone, Copy)]
pub struct Ask<'a> {
    pub metric: Metric,
    /// Whether all shortest solutions are wanted. With an uneven budget, all are sent in any case.
    pub every: bool,
    pub budget: &'a Budget,
    /// A solution that it finds ends the search.
    pub guess: Option<&'a Guess<'a>>,
}

pub type Library = tables::Library<Metric, Tier>;

/// Sends the solutions of a solvable cube to `found`: the shortest, and any within the slack.
/// It leaves in `need` the work of a further round.
pub fn search(
    library: &Library,
    cube: &Cubies,
    Ask { metric, every, budget, guess }: Ask<'_>,
    need: &mut Need,
    deepening: &mut Deepening<'_>,
    found: &mut dyn FnMut(&[Turn]) -> ControlFlow<()>,
) -> Result<(), Halt> {
    let every = every || !budget.is_even();
    let (rules, mut units) = (&Rules::new(metric, budget), openings(cube, 0, every));
    let is_odd = metric == Metric::Qtm && permutation::is_odd(&cube.corners.map(u32::from));
    let growth = if metric == Metric::Qtm { 87.0 } else { 13.0 };
    deepening.max_length = deepening.max_length.min(LONGEST.into());
    loop {
        let length = deepening.length(is_odd.into())? as u8;
        if let Some(turns) = guess.map_or(Ok(None), |guess| guess(deepening))? {
            _ = found(&turns);
            return Ok(());
        }
        // The cubes of a batch are mostly about as hard as each other.
        let each = Some(need.next);
        let bounds = &library.tables(metric, Need { each, ..*need }, deepening.control)?;
        deepening.stats.table_bytes = bounds.bytes;
        if length >= SPLIT_LENGTH && units.len() == 1 {
            units = openings(cube, OPENING_TURNS, every);
            units.retain(|opening| {
                opening.turns.iter().all(|turn| budget.allowed() >> turn.0 & 1 == 1)
            });
        }
        // A listing keeps one order, whatever the tables.
        units.sort_by_cached_key(|opening| Reverse(if every { 0 } else { opening.promise }));
        deepening.stats.nodes += units.len() as u64;
        let mut flow = ControlFlow::Continue(());
        let mut send = |paths: &[Vec<Step>]| {
            flow = in_order(paths, every).iter().try_for_each(|it| found(it));
            flow
        };
        let want = &mut if every { Want::All(&mut send) } else { Want::First };
        let (solutions, first, sizes) = with_best!(|cpu| {
            let subtree = |it: &Opening| {
                cpu.run(
                    #[inline(always)]
                    || it.subtree(cpu, bounds, rules, length),
                )
            };
            let subtrees = units.iter().map(subtree).collect();
            let kernel = || Kernel::new(cpu, bounds, rules, length);
            let round = deepening.round(subtrees, kernel, want)?;
            (round.solutions, round.first, round.sizes)
        });
        first.into_iter().for_each(|path| _ = send(&[path]));
        need.next = growth * bounds.record(deepening.last_nodes() + units.len() as u64);
        if !deepening.goes_on(solutions, rules.stride.into()) || flow.is_break() {
            return Ok(());
        }
        units.iter_mut().zip(sizes).for_each(|(opening, size)| opening.record(size));
    }
}

/// The solutions, sorted, with opposite faces in their canonical order.
fn in_order(paths: &[Vec<Step>], every: bool) -> Vec<Vec<Turn>> {
    let mut solutions: Vec<_> = paths.iter().map(|path| solution(path)).collect();
    // The two ends of a solution may meet out of order. The other order is found too.
    solutions.retain(|turns| !every || turns.windows(2).all(|pair| pair[1].may_follow(pair[0])));
    for turns in &mut solutions {
        turns.chunk_by_mut(|a, b| a.axis() == b.axis()).for_each(<[Turn]>::sort);
    }
    solutions.sort();
    solutions
}
