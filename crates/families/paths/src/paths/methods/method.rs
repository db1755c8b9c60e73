//! The methods, and running one of them on a piece.

use serde::Serialize;
use unriddle_runtime::{Control, Halt, Limit, Stats};

use super::reduce::Piece;
use super::{backtrack, cycles, middle, search, totals};
use crate::paths::question::{Counts, Ends};
use crate::paths::sweep;

/// Where `Middle` does not apply (Hamiltonian routes) it yields to `Search`, and both yield to
/// backtracking on a piece of over a thousand vertices. `Grid` and `Recurrence` take no graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    #[default]
    Auto,
    Grid,
    Recurrence,
    Frontier,
    Search,
    Middle,
    Backtrack {
        prune: bool,
        table: bool,
    },
}

impl Method {
    pub const BACKTRACK: Self = Self::Backtrack { prune: true, table: false };
}

/// Counts one piece, which has no loops, and says by which method. `Auto` must have chosen by now.
pub fn run(
    method: Method,
    piece: &Piece,
    by_length: bool,
    control: &Control,
    stats: &mut Stats,
) -> Result<(Counts, Method), Halt> {
    let Piece { graph, question } = piece;
    // These methods know only paths, and meet one over all pairs from both of its ends.
    let mut by_paths = |count: fn(&Piece, bool, &Control, &mut Stats) -> Result<Counts, Limit>| {
        let mut count = |piece: &Piece| count(piece, by_length, control, stats);
        match question.ends {
            Ends::Cycles => cycles::as_paths(piece, by_length, control, &mut count),
            Ends::AllPairs if !graph.directed => count(piece).map(totals::halved),
            _ => count(piece),
        }
    };
    Ok(match method {
        Method::Frontier => {
            let order = sweep::choose_order(graph, question, control)?;
            (sweep::count(graph, question, &order, by_length, None, control, stats)?, method)
        }
        Method::Middle if middle::applies(piece) => (by_paths(middle::count)?, method),
        Method::Middle | Method::Search if search::applies(piece) => {
            (by_paths(search::count)?, Method::Search)
        }
        _ => {
            let counts =
                backtrack::count(graph, question, (true, false), by_length, control, stats);
            (counts?, Method::BACKTRACK)
        }
    })
}
