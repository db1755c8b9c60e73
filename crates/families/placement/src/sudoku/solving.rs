//! Putting a puzzle's questions to `cover`. Each solution is checked before it goes out.

use std::ops::ControlFlow;

use unriddle_runtime::{Control, Error, Halt, Stats, Tally, Verdict};

use super::grid::Grid;
use super::layout::Layout;
use super::posing::{Prepared, pose, written};
use crate::counting::Counting;
use crate::cover::kernel::narrow::Question;
use crate::cover::search::{Cover, Search};

/// A filled grid, and whether there is another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// It is the same one on every run.
    pub grid: Grid,
    /// True only when it is proved that there is no other.
    pub unique: bool,
    /// Another solution, if one was found.
    pub second: Option<Grid>,
}

/// Why a puzzle has no solution, once that is proved.
pub fn impossible<T>(layout: &Layout, puzzle: &Grid) -> Verdict<T> {
    let searched = || "no two clues clash, but the blanks cannot all be filled".into();
    Verdict::Impossible { reason: layout.clash(puzzle).unwrap_or_else(searched) }
}

pub fn checked(layout: &Layout, puzzle: &Grid, filled: Grid) -> Result<Grid, Error> {
    let failure = |fault| Err(Error::Failed(format!("a solution failed its check: {fault}")));
    layout.fault(puzzle, &filled).map_or(Ok(filled), failure)
}

/// If it is stopped in the search for a second solution, the first is its best.
pub fn solve(
    prepared: &Prepared,
    puzzle: &Grid,
    control: &Control,
    stats: &mut Stats,
) -> Result<Verdict<Solution>, Halt> {
    let memory = control.reserve(prepared.narrow.search_bytes())?;
    let mut given = Vec::with_capacity(puzzle.cells.len());
    given.extend(puzzle.clues().map(|clue| prepared.option(clue)));
    let (mut found, meter) = (Vec::new(), &mut control.meter());
    let question = Question { given: &given, ..Question::default() };
    let ended = prepared.narrow.search(question, meter, &mut |it| {
        found.push(prepared.written(puzzle, it));
        if found.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (stats.nodes, stats.memory_bytes) = (meter.steps(), memory.bytes());
    let mut found = found.into_iter().map(|filled| checked(&prepared.layout, puzzle, filled));
    let (first, second) = (found.next().transpose()?, found.next().transpose()?);
    let unique = second.is_none() && ended.is_ok();
    Ok(match (ended, first.map(|grid| Solution { grid, unique, second })) {
        (Err(limit), best) => Verdict::Stopped { limit, lower_bound: 0, best },
        (Ok(()), Some(solution)) => Verdict::Solved(solution),
        (Ok(()), None) => impossible(&prepared.layout, puzzle),
    })
}

pub fn count(
    layout: &Layout,
    puzzle: &Grid,
    settings: Counting,
    control: &Control,
    stats: &mut Stats,
) -> Result<Tally, Halt> {
    let (problem, _) = pose(layout, &puzzle.cells)?;
    Search { settings, ..Search::default() }.count(&problem, control, stats)
}

/// Sends solutions to `each` until it breaks, and gives how many were sent.
pub fn list(
    layout: &Layout,
    puzzle: &Grid,
    settings: Counting,
    control: &Control,
    each: &mut dyn FnMut(Grid) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Error> {
    let ((problem, options), mut failure) = (pose(layout, &puzzle.cells)?, None);
    let search = Search { settings, ..Search::default() };
    let filled = |cover: Cover| {
        let values = cover.options.iter().map(|&option| options[option]);
        checked(layout, puzzle, written(puzzle, values))
    };
    let verdict = search.list_as(&problem, control, &mut Stats::default(), &filled, &mut |it| {
        it.map_err(|error| failure = Some(error)).map_or(ControlFlow::Break(()), &mut *each)
    })?;
    match (failure, verdict) {
        (Some(error), _) => Err(error),
        (None, Verdict::Impossible { .. }) => Ok(impossible(layout, puzzle)),
        (None, verdict) => Ok(verdict),
    }
}

/// Why `filled` is no solution of the puzzle, if it is none.
pub fn claim_fault(layout: &Layout, puzzle: &Grid, filled: &Grid) -> Option<String> {
    match filled.size == puzzle.size {
        true => layout.fault(puzzle, filled),
        false => Some(format!("it has {} rows, but the puzzle has {}", filled.size, puzzle.size)),
    }
}
