//! Counting and listing in any graph: reduction, the search methods, and the choice among them.

mod auto;
mod backtrack;
mod blocks;
mod cliques;
pub mod lightest;
pub mod list;
mod method;
mod middle;
mod pieces;
mod reduce;
mod search;
pub mod totals;
mod walker;
mod width;

use unriddle_request::Named;
use unriddle_runtime::{Control, Halt, Journal, Limit, Stats};

pub use self::list::{PATIENCE, list};
pub use self::method::Method;
use self::pieces::Counter;
pub use self::reduce::{Piece, unbalanced};
use super::graph::Graph;
use super::links::working_bytes;
use super::question::{Counts, Ends, Question, Route};

/// How long the methods that take no snapshots may try, in a run with a checkpoint.
const UNSAVED_SECONDS: f64 = 3.0;

/// The counts, and the name of the method that answered for the largest piece of the graph.
pub fn count(
    graph: &Graph,
    question: &Question,
    method: Method,
    by_length: bool,
    journal: Option<&mut Journal>,
    control: &Control,
    stats: &mut Stats,
) -> Result<(Counts, &'static str), Halt> {
    let mut journal = journal.filter(|journal| journal.keeps_checkpoint());
    if journal.take_if(|_| !matches!(method, Method::Auto | Method::Frontier)).is_some() {
        control.notice("this method saves only its final count in the checkpoint");
    }
    if let Method::Backtrack { prune, table } = method {
        let counts = backtrack::count(graph, question, (prune, table), by_length, control, stats)?;
        return Ok((counts, method.name()));
    }
    let name = if method == Method::Auto { Method::Search } else { method }.name();
    if standing_still(graph, question).is_some() {
        return Ok((totals::of_length(1u8.into(), 0, by_length), name));
    }
    let _working = control.reserve(2 * working_bytes(graph))?;
    let Some(whole) = reduce::prune(graph, question, by_length) else {
        return Ok((totals::zero(by_length), name));
    };
    let in_pieces = |control: &Control, stats: &mut Stats| {
        let mut counter = Counter { method, control, stats, largest: (0, name) };
        Ok((counter.count(&whole, by_length)?, counter.largest.1))
    };
    // Only the sweep can take snapshots, and only of one graph.
    let Some(journal) = journal else { return in_pieces(control, stats) };
    let has_rival = method == Method::Auto && auto::suits_a_search(&whole);
    if has_rival && !journal.has_snapshot() {
        let share = control.time_left().map_or(f64::MAX, |left| left.as_secs_f64() / 2.0);
        match in_pieces(&auto::within(control, share.min(UNSAVED_SECONDS)), stats) {
            Err(Halt::Limit(_)) => control.check()?,
            other => return other,
        }
    }
    match whole.sweep(Some(journal), control, stats) {
        Err(Halt::Limit(Limit::Memory)) if has_rival => {
            control.notice("the sweep is out of memory, and a search saves only its final count");
            in_pieces(control, stats)
        }
        counts => Ok((counts?, Method::Frontier.name())),
    }
}

/// What a sweep would count, unless the answer is plain, or a search may be quicker and is allowed.
pub fn piece_to_sweep(graph: &Graph, question: &Question, must_sweep: bool) -> Option<Piece> {
    let piece =
        reduce::prune(graph, question, false).filter(|_| standing_still(graph, question).is_none());
    piece.filter(|piece| must_sweep || !auto::suits_a_search(piece))
}

/// The path from a vertex to itself, if that is what was asked for.
fn standing_still(graph: &Graph, question: &Question) -> Option<Route> {
    let Ends::Between(from, to) = question.ends else { return None };
    let counts = from == to && (!question.hamiltonian || graph.vertices == 1);
    counts.then(|| Route { vertices: vec![from], edges: Vec::new() })
}
