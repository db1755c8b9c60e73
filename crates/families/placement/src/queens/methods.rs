//! Solving, counting and listing, by each method.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_engines::backtrack::Backtrack;
use unriddle_engines::search::{Algorithm, Search};
use unriddle_request::Named;
use unriddle_runtime::{Control, Error, Halt, Journal, Plan, Stats, Tally, Verdict};

use super::bitmask::Bitmask;
use super::board::{Board, sorted, squares};
use super::choices::Method;
use super::complete::{BYTES_PER_ROW, complete, first};
use super::constrained::Constrained;
use super::model::{Placements, Placing, Plain};
use super::symmetry::Symmetries;
use super::{construct, kernel, verify};
use crate::counting::Counting;
use crate::least::Least;

/// Past this, the solution that comes first in order takes too long to find.
const LARGEST_LISTED_IN_ORDER: u32 = 20;

pub fn clash_of_given(board: &Board) -> Option<String> {
    let any = !board.given.is_empty();
    any.then(|| verify::clash(board.size, sorted(&board.given).into_iter())).flatten()
}

fn replay(board: &Board, rows: &[u32]) -> Result<(), Error> {
    verify::fault(board, squares(rows)).map_or(Ok(()), |fault| {
        Err(Error::Failed(format!("the solution failed its own check: {fault}")))
    })
}

pub fn solve(
    board: &Board,
    method: Method,
    control: &Control,
    stats: &mut Stats,
) -> Result<Verdict<Vec<u32>>, Halt> {
    method.check(board)?;
    // The rows, and the lines that the check marks.
    let _memory = control.reserve(12 * u64::from(board.size))?;
    if let Some(reason) = clash_of_given(board) {
        return Ok(Verdict::Impossible { reason });
    }
    let verdict = match method {
        Method::Exhaustive | Method::Backtrack => {
            first(Plain::new(board, method == Method::Backtrack), u64::MAX, control, stats)
        }
        Method::Constrained => first(Constrained::new(board, control)?, u64::MAX, control, stats),
        Method::Astar => {
            let problem = Placements(board, &Symmetries::of(board, false));
            let outcome = Search::new(&problem, control).solve(Algorithm::Astar)?;
            *stats = outcome.stats;
            outcome.verdict.map(|mut path| path.states.pop().unwrap_or_default())
        }
        _ => match board.is_empty().then(|| construct::rows(board.size)).flatten() {
            Some(rows) => {
                // For millions of queens, each of these takes a while, and so does their text.
                control.check()?;
                replay(board, &rows)?;
                control.check()?;
                return Ok(Verdict::Solved(rows));
            }
            None => complete(board, control, stats)?,
        },
    };
    if let Verdict::Solved(rows) = &verdict {
        replay(board, rows)?;
    }
    Ok(verdict)
}

pub fn count(
    board: &Board,
    method: Method,
    counting: &Counting,
    control: &Control,
    stats: &mut Stats,
) -> Result<Tally, Halt> {
    let (method, modulus, part) =
        (method.for_count(board), counting.modulus.clone(), counting.part);
    method.check(board)?;
    let symmetries = &Symmetries::of(board, counting.distinct);
    let classes = if counting.distinct { "distinct " } else { "" };
    let problem = format!("{classes}queens by {} on {board}", method.name());
    #[cfg(feature = "gpu")]
    if let Some(tally) = kernel::gpu::count(board, method, counting, control, stats)? {
        return Ok(tally);
    }
    match method {
        Method::Kernel if board.is_empty() => kernel::count(board.size, counting, control, stats),
        _ if clash_of_given(board).is_some() => {
            Ok(Journal::open(Plan::sum("queens-clash", problem, 0, modulus), part, control)?
                .finish()?)
        }
        Method::Exhaustive | Method::Backtrack => {
            let model = Least(Plain::new(board, method == Method::Backtrack), symmetries);
            Backtrack::new(model, control).named(problem).tally(modulus, part, stats)
        }
        Method::Kernel => {
            let model = Least(Bitmask::new(board), symmetries);
            Backtrack::new(model, control).named(problem).tally(modulus, part, stats)
        }
        Method::Astar => {
            let outcome = Search::new(&Placements(board, symmetries), control).all_shortest()?;
            *stats = outcome.stats;
            let count = match outcome.verdict {
                Verdict::Solved(paths) => paths.count(),
                Verdict::Impossible { .. } => BigUint::ZERO,
                Verdict::Stopped { limit, .. } => return Err(limit.into()),
            };
            Ok(Tally::Count(modulus.iter().fold(count, |count, modulus| count % modulus)))
        }
        Method::Auto | Method::Constrained => {
            let rows = u64::from(board.size) * (control.thread_count() as u64 + 2);
            let _memory = control.reserve(BYTES_PER_ROW * rows)?;
            let model = Least(Constrained::new(board, control)?, symmetries);
            Backtrack::new(model, control).named(problem).tally(modulus, part, stats)
        }
    }
}

/// Sends each solution to `each`, and gives how many were sent.
pub fn list(
    board: &Board,
    distinct: bool,
    control: &Control,
    each: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Halt> {
    Method::Constrained.check(board)?;
    let symmetries = &Symmetries::of(board, distinct);
    let mut send = |rows: &[u32]| replay(board, rows).map(|()| each(rows));
    if let Some(reason) = clash_of_given(board) {
        return Ok(Verdict::Impossible { reason });
    } else if board.is_empty() && board.size <= LARGEST_LISTED_IN_ORDER {
        let mut search = Backtrack::new(Least(Plain::new(board, true), symmetries), control);
        return Ok(search.try_list(|it, _| send(it.0.rows()))?.verdict);
    }
    // A search that starts from a solution finds the next ones nearby, however large the board.
    let guide = match complete(board, control, &mut Stats::default())? {
        Verdict::Solved(rows) => symmetries.least(&rows),
        unsolved => return Ok(unsolved.map(|_| 0)),
    };
    let mut model = Constrained::new(board, control)?;
    model.guide = guide;
    let mut search = Backtrack::new(Least(model, symmetries), control);
    Ok(search.try_list(|it, _| send(it.0.rows()))?.verdict)
}
