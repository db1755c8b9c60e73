//! Counting tours by a sweep of the frontier engine along the board.

use num_bigint::BigUint;
use unriddle_graphs::graph::Graph;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Fault, Halt, Journal, Part, Plan, Stats, Tally};

use super::board::Square;
use super::question::Question;
use crate::paths::question::{self as paths, Ends};
use crate::paths::sweep;

const WIDEST: u32 = 10;
const MOST_SQUARES: u32 = 1_000_000;
/// For the graph.
const BYTES_PER_SQUARE: u64 = 128;

pub fn check_size(question: &Question) -> Result<(), Fault> {
    let board = question.board;
    let too_large = board.sides().0 > WIDEST || board.squares() > MOST_SQUARES;
    if too_large && question.obstacle().is_none() {
        let most = grouped(MOST_SQUARES);
        return Err(Fault::too_large(format!(
            "{board} is too large to count: the limits are a short side of {WIDEST}, and {most} squares"
        )));
    }
    Ok(())
}

/// A tour and its reverse are one, unless the start of an open tour is given.
pub fn count(
    question: &Question,
    modulus: Option<&BigUint>,
    part: Option<Part>,
    control: &Control,
    stats: &mut Stats,
) -> Result<Tally, Halt> {
    check_size(question)?;
    let problem = format!("{}s of {}{}", question.noun(), question.board, question.origin());
    let plan = Plan::sum("knight-frontier", problem, 1, modulus.cloned());
    let mut journal = Journal::open(plan, part, control)?;
    if !journal.pending().is_empty() {
        let count = match question.obstacle() {
            Some(_) => BigUint::ZERO,
            None => swept(question, Some(&mut journal), control, stats)?,
        };
        journal.record(0, count)?;
    }
    Ok(journal.finish()?)
}

/// The count, with no appeal to a theorem.
pub fn swept(
    question: &Question,
    journal: Option<&mut Journal>,
    control: &Control,
    stats: &mut Stats,
) -> Result<BigUint, Halt> {
    let (board, squares) = (question.board, question.board.squares());
    if squares == 1 {
        return Ok(u8::from(!question.closed).into());
    }
    let _memory = control.reserve(BYTES_PER_SQUARE * u64::from(squares))?;
    let start = question.from.filter(|_| !question.closed);
    // A tour from a start goes on to an extra vertex, which each possible end leads to.
    let ends = match start {
        Some(start) => Ends::Between(start, squares),
        None if question.closed => Ends::Cycles,
        None => Ends::AllPairs,
    };
    let may_end = |square: Square| {
        start.is_some_and(|start| {
            (board.colour(square) == board.colour(start)) == (squares % 2 == 1)
        })
    };
    let edges = (0..squares).flat_map(|square| {
        let later = board.neighbours(square).filter(move |&other| other > square);
        later.chain(may_end(square).then_some(squares)).map(move |other| (square, other))
    });
    let graph = Graph::unweighted(squares as usize + usize::from(start.is_some()), false, edges);
    let question = paths::Question { ends, hamiltonian: true, max_length: None };
    let order = sweep::choose_order(&graph, &question, control)?;
    Ok(sweep::count(&graph, &question, &order, false, journal, control, stats)?.total)
}
