//! Counting tours by a sweep of the frontier engine along the board.

use num_bigint::BigUint;
use unriddle_graphs::graph::Graph;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Fault, Halt, Plan, Stats, Tally};

use super::board::Square;
use super::question::Question;
use crate::paths::question::{self as paths, Ends};
use crate::paths::sweep::{self, Parting, Swept};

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
    parting: Parting,
    control: &Control,
    stats: &mut Stats,
) -> Result<Tally, Halt> {
    check_size(question)?;
    let problem = format!("{}s of {}{}", question.noun(), question.board, question.origin());
    let plan = Plan::sum("knight-frontier", problem, 1, modulus.cloned());
    let squares = question.board.squares();
    let needs_sweep = question.obstacle().is_none() && squares > 1;
    let _memory =
        control.reserve(if needs_sweep { BYTES_PER_SQUARE * u64::from(squares) } else { 0 })?;
    let posed = needs_sweep.then(|| as_paths(question));
    let swept = posed.as_ref().map(|(graph, question)| Swept::routes(graph, question));
    let counted = parting.count(plan, swept, false, control, |order, journal| {
        let Some(swept) = swept else {
            let total = u8::from(question.obstacle().is_none() && !question.closed).into();
            return Ok(paths::Counts { total, by_length: None });
        };
        let order = order.map_or_else(|| swept.order(control), Ok)?;
        sweep::count(swept.graph, swept.question, &order, false, journal, control, stats)
    });
    Ok(counted?.0)
}

/// The tours of a board of several squares, as paths in a graph.
pub fn as_paths(question: &Question) -> (Graph, paths::Question) {
    let (board, squares) = (question.board, question.board.squares());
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
    (graph, paths::Question { ends, hamiltonian: true, max_length: None })
}
