//! One magic square, by a formula or by exact and local search in turns; and then the others.

use std::ops::ControlFlow;

use unriddle_engines::backtrack::Backtrack;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Error, Fault, Halt, Limit, Reservation, Stats, Verdict};

use super::construct::construct;
use super::model::Filling;
use super::puzzle::Puzzle;
use super::square::Square;
use super::swaps::Swaps;
use super::tightest::Tightest;
use super::verify::{fault, plain_fault};
use crate::least::Least;

const MOST_BLANKS: usize = 40_000;
const BYTES_PER_BLANK: u64 = 200;
/// The work of the first turn, in trial swaps. Each turn doubles it.
const FIRST_TURN: u64 = 1 << 14;

/// The turns are measured in steps, so the answer is the same on every machine.
pub fn complete(
    square: &Square,
    control: &Control,
    stats: &mut Stats,
) -> Result<Verdict<Square>, Halt> {
    if let Some(reason) = plain_fault(square) {
        return Ok(Verdict::Impossible { reason });
    }
    if square.is_blank() && square.order != 2 {
        let _memory = control.reserve(5 * square.cells.len() as u64)?;
        return Ok(Verdict::Solved(replayed(construct(square.order), square)?));
    }
    let _memory = make_room(square, control)?;
    let (puzzle, quiet) = (&Puzzle::new(square), &control.without_progress());
    let (mut swaps, mut meter) = (Swaps::new(puzzle, 0), control.meter());
    meter.set_stage("completing, trial swaps");
    let exhausted = match square.is_blank() {
        true => "in a square of order 2, equal sums need equal numbers",
        false => "an exhaustive search finds no way to fill the blanks",
    };
    let (mut work, blanks) = (FIRST_TURN, puzzle.cells.len() as u64);
    loop {
        let nodes = work / (4 + blanks / 4 * blanks.div_ceil(128));
        // With fewer nodes than blanks it could not reach a leaf.
        if nodes > blanks {
            let mut search = Backtrack::new(Tightest::new(puzzle, None), quiet).max_nodes(nodes);
            let exact = search.first_as(|model, _| model.square());
            stats.nodes += exact.stats.nodes;
            match exact.verdict {
                Verdict::Solved(found) => return Ok(Verdict::Solved(replayed(found, square)?)),
                Verdict::Stopped { limit: Limit::Time | Limit::Memory, .. } => {}
                Verdict::Stopped { limit, .. } => return Err(limit.into()),
                _ => return Ok(Verdict::Impossible { reason: exhausted.into() }),
            }
        }
        let before = meter.steps();
        let found = swaps.run(work, &mut meter);
        stats.nodes += meter.steps() - before;
        if let Some(found) = found? {
            return Ok(Verdict::Solved(replayed(found, square)?));
        }
        work = work.saturating_mul(2);
    }
}

/// Sends every completion to `each`, and gives how many were sent.
pub fn list(
    square: &Square,
    distinct: bool,
    control: &Control,
    each: &mut dyn FnMut(Square) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Halt> {
    let (_memory, symmetries) = (make_room(square, control)?, &square.symmetries(distinct));
    // Left to itself, the search can take for ever to reach the first large square.
    let guide = match complete(square, control, &mut Stats::default())? {
        Verdict::Solved(found) => found.least_image(symmetries),
        unsolved => return Ok(unsolved.map(|_| 0)),
    };
    let puzzle = &Puzzle::new(square);
    let mut search =
        Backtrack::new(Least(Tightest::new(puzzle, Some(&guide)), symmetries), control);
    Ok(search.try_list(|model, _| replayed(model.0.square(), square).map(&mut *each))?.verdict)
}

/// Refuses a square with too many blanks, and reserves the memory to search it.
pub fn make_room(square: &Square, control: &Control) -> Result<Reservation, Halt> {
    let blanks = square.blanks();
    if blanks > MOST_BLANKS {
        let (blanks, most) = (grouped(blanks), grouped(MOST_BLANKS));
        Err(Fault::too_large(format!("{blanks} blanks are too many; {most} is the limit")))?;
    }
    let line_masks = square.order * blanks / 4;
    Ok(control
        .reserve(BYTES_PER_BLANK * blanks as u64 + (16 * square.cells.len() + line_masks) as u64)?)
}

/// The square, once plain code agrees that it is magic and holds the given numbers.
fn replayed(found: Square, given: &Square) -> Result<Square, Error> {
    let moved = given.givens().any(|(cell, number)| found.cells[cell] != number);
    match fault(&found).or_else(|| moved.then(|| "a given number has moved".into())) {
        Some(cause) => Err(Error::Failed(format!("the square failed its own check: {cause}"))),
        None => Ok(found),
    }
}
