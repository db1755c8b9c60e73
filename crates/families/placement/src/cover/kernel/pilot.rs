//! Choosing the order of branching and the number of units, from the instance alone.
//!
//! Plans rest on this, so it uses fixed seeds and counted work, and never a clock or the bitsets.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::{Control, Limit};

use super::matrix::{Matrix, Order};
use super::memo::Memo;
use super::sparse::{Board, Outlook};
use super::units::Cursor;
use super::walker::{Goal, Walker};
use crate::cover::Problem;

const POPULATION: usize = 20;
const MOST_SAMPLED_FORKS: usize = 200;
const MOST_SAMPLING_WORK: u64 = 20_000_000;
/// Trials take a small share of the time that the search is expected to.
const NODES_PER_TRIAL_WORK: f64 = 50.0;
const LEAST_TRIAL_WORK: f64 = 100_000.0;
const MOST_TRIAL_WORK: f64 = 4_000_000.0;
/// A later order must score this many times as much, since a small lead may be luck.
const LEAD: u32 = 64;
/// A fixed order whose memo saves this factor so early meets few subproblems in all, while the
/// fewest options lead to ever new ones.
const EARLY_SAVING: f64 = 3.0;
const NODES_PER_UNIT: f64 = 20_000.0;
const MOST_UNITS: f64 = 32_768.0;
/// Where the memo saves this factor, the estimate says little, and units mostly repeat each other.
const GREAT_SAVING: f64 = 100.0;
const MOST_UNITS_WITH_GREAT_SAVING: f64 = 256.0;

pub struct Course {
    pub matrix: Matrix,
    /// How many units to aim for.
    pub units: usize,
    /// The count, if a trial reached the end.
    pub count: Option<BigUint>,
    pub nodes: u64,
}

/// The course of a problem that is counted within so many nodes, which is quicker than to estimate
/// it. That depends on the machine, so it is not for a plan that is stored.
pub fn glance(
    problem: &Problem,
    (nodes, memo_bytes): (u64, u64),
    control: &Control,
) -> Result<Option<Course>, Limit> {
    let (matrix, memo) =
        (Matrix::new(problem, Order::Fewest, control)?, Memo::new(memo_bytes, control)?);
    let mut walker = Walker::new(&matrix, &memo, control)?.with_bitsets(control);
    let (all, nodes) = (walker.walk(&mut Goal::Attempt { nodes })?.continue_value(), walker.nodes);
    drop(walker);
    Ok(all.map(|all| Course { matrix, units: 1, count: Some(all.covers), nodes }))
}

pub fn choose(problem: &Problem, control: &Control) -> Result<Course, Limit> {
    let matrix = Matrix::new(problem, Order::Fewest, control)?;
    let size = estimate(&matrix, control)?;
    // Every trial must be able to reach the bottom of the tree, and every unit repay the way there.
    let dive = (matrix.cells.len() + 32 * matrix.primaries) as u64;
    let units = |saving: f64| {
        let most = if saving < GREAT_SAVING { MOST_UNITS } else { MOST_UNITS_WITH_GREAT_SAVING };
        (size / saving.min(GREAT_SAVING) / (NODES_PER_UNIT + dive as f64)).clamp(1.0, most) as usize
    };
    let work = (size / NODES_PER_TRIAL_WORK).min(MOST_TRIAL_WORK);
    let mut course = Course { matrix, units: units(1.0), count: None, nodes: 0 };
    if work < LEAST_TRIAL_WORK {
        return Ok(course);
    }

    let mut to_beat = BigUint::ZERO;
    for order in [Order::Fewest, Order::Given, Order::Sweep] {
        let rival = (order != Order::Fewest).then(|| Matrix::new(problem, order, control));
        let (rival, memo) = (rival.transpose()?, Memo::new(u64::MAX, control)?);
        let mut walker = Walker::new(rival.as_ref().unwrap_or(&course.matrix), &memo, control)?;
        let ended = walker.walk(&mut Goal::Trial { work: work as u64 + 4 * dive })?;
        let nodes = walker.nodes;
        course.nodes += nodes;
        let found = match ended {
            ControlFlow::Continue(all) => {
                return Ok(Course { units: 1, count: Some(all.covers), ..course });
            }
            ControlFlow::Break(found) => found,
        };
        let saving = (f64::from(found.nodes) / nodes as f64).max(1.0);
        let bonus = if rival.is_some() && saving >= EARLY_SAVING { LEAD * LEAD } else { 1 };
        let score = found.covers * bonus;
        if score >= to_beat {
            (to_beat, course.units) = ((score + 1u8) * LEAD, units(saving));
            course.matrix = rival.unwrap_or(course.matrix);
        }
    }
    Ok(course)
}

/// The size of the tree, less its forced moves, by Knuth's random probes. They descend as a
/// population in which survivors replace the dead, since lone probes seldom reach the bulk of a
/// tree with many dead ends.
fn estimate(matrix: &Matrix, control: &Control) -> Result<f64, Limit> {
    let (mut board, mut cursor) = (Board::new(matrix, control)?, Cursor::default());
    let (mut random, mut meter) = (ChaCha8Rng::from_seed([0; 32]), control.meter());
    let (mut population, mut options) = (vec![Vec::new()], Vec::new());
    // Each member stands for `weight` nodes of its level.
    let (mut weight, mut size) = (1.0, 1.0);
    for _ in 0..MOST_SAMPLED_FORKS {
        let mut children = Vec::new();
        for path in &population {
            if let Outlook::Open { item, .. } = cursor.go(path, &mut board, &mut meter)? {
                board.choices(item, &mut options);
                children.extend(options.drain(..).map(|option| (path, option)));
            }
        }
        size += weight * children.len() as f64;
        if children.is_empty() || board.work > MOST_SAMPLING_WORK || size > 1e15 {
            break;
        }
        // Evenly spaced picks stay in order, so each shares most of its path with the last.
        let (count, kept) = (children.len() as u64, children.len().min(POPULATION) as u64);
        let offset = random.next_u64() % count;
        let picks = (0..kept).map(|pick| children[((pick * count + offset) / kept) as usize]);
        population = picks.map(|(path, option)| [&path[..], &[option]].concat()).collect();
        weight *= count as f64 / kept as f64;
    }
    Ok(size)
}
