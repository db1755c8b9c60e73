//! The methods, and running one of them on a piece.

use unriddle_runtime::{Control, Halt, Stats};

use super::reduce::Piece;
use super::{backtrack, middle, search};
use crate::paths::question::Counts;
use crate::paths::sweep;

/// Where `Middle` does not apply (Hamiltonian routes) it yields to `Search`, and both yield to
/// backtracking on a piece of over a thousand vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Auto,
    Frontier,
    Search,
    Middle,
    Backtrack { prune: bool, table: bool },
}

impl Method {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Frontier => "frontier",
            Self::Search => "search",
            Self::Middle => "middle",
            Self::Backtrack { .. } => "backtrack",
        }
    }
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
    Ok(match method {
        Method::Frontier => {
            let order = sweep::choose_order(graph, question, control)?;
            (sweep::count(graph, question, &order, by_length, None, control, stats)?, method)
        }
        Method::Middle if middle::applies(piece) => {
            (middle::count(piece, by_length, control, stats)?, method)
        }
        Method::Middle | Method::Search if search::applies(piece) => {
            (search::count(piece, by_length, control, stats)?, Method::Search)
        }
        _ => {
            let counts =
                backtrack::count(graph, question, (true, false), by_length, control, stats)?;
            (counts, Method::Backtrack { prune: true, table: false })
        }
    })
}
