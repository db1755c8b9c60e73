//! The methods, and running one of them on a piece.

use num_bigint::BigUint;
use serde::Serialize;
use unriddle_runtime::{Control, Halt, Limit, Stats};

use super::reduce::{Piece, prune};
use super::{backtrack, cliques, middle, search, totals};
use crate::paths::graph::{Edge, Graph};
use crate::paths::question::{Counts, Ends, Question};

/// Where `Middle` and `Cliques` do not apply, as to Hamiltonian routes, they yield to `Search`, and all yield to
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
    Cliques,
    Backtrack {
        prune: bool,
        table: bool,
    },
}

impl Method {
    pub const BACKTRACK: Self = Self::Backtrack { prune: true, table: false };
}

/// A piece's counts, and the method that gave them.
pub type Outcome = Result<(Counts, Method), Halt>;

/// Counts one piece, which has no loops. `Auto` must have chosen by now.
pub fn run(method: Method, piece: &Piece, control: &Control, stats: &mut Stats) -> Outcome {
    let Piece { graph, question, by_length, .. } = piece;
    // These methods know only paths, and meet one over all pairs from both of its ends.
    let mut by_paths = |count: fn(&Piece, &Control, &mut Stats) -> Result<Counts, Limit>| {
        let mut count = |piece: &Piece| count(piece, control, stats);
        match question.ends {
            Ends::Cycles => cycles_as_paths(piece, control, &mut count),
            Ends::AllPairs if !graph.directed => count(piece).map(totals::halved),
            _ => count(piece),
        }
    };
    Ok(match method {
        Method::Frontier => (piece.sweep(None, control, stats)?, method),
        Method::Middle if middle::applies(piece) => (by_paths(middle::count)?, method),
        Method::Cliques if cliques::applies(piece) => (by_paths(cliques::count)?, method),
        Method::Cliques | Method::Middle | Method::Search if search::applies(piece) => {
            (by_paths(search::count)?, Method::Search)
        }
        _ => {
            let counts =
                backtrack::count(graph, question, (true, false), *by_length, control, stats);
            (counts?, Method::BACKTRACK)
        }
    })
}

/// A cycle is a path from its least vertex to a copy of that vertex. The piece has no loops.
fn cycles_as_paths(
    piece: &Piece,
    control: &Control,
    count_paths: &mut dyn FnMut(&Piece) -> Result<Counts, Limit>,
) -> Result<Counts, Limit> {
    let &Piece { ref graph, ref question, by_length, .. } = piece;
    let copy = graph.vertices as u32;
    let mut sum = totals::zero(by_length);
    for root in 0..if question.hamiltonian { 1 } else { copy } {
        control.check()?;
        let (mut edges, mut degree) = (Vec::new(), 0u32);
        for &edge in graph.edges.iter().filter(|edge| edge.from.min(edge.to) >= root) {
            if graph.directed {
                edges.push(if edge.to == root { Edge { to: copy, ..edge } } else { edge });
                continue;
            }
            edges.push(edge);
            if edge.from.min(edge.to) == root {
                edges.push(Edge { from: edge.from.max(edge.to), to: copy, ..edge });
                degree += 1;
            }
        }
        let opened = Graph { vertices: graph.vertices + 1, edges, ..*graph };
        let question = Question { ends: Ends::Between(root, copy), ..*question };
        let Some(opened) = prune(&opened, &question, by_length) else { continue };
        let mut counts = count_paths(&opened)?;
        // Out along an edge and back along its copy is no cycle.
        if !question.hamiltonian || graph.vertices == 2 {
            counts.total -= BigUint::from(degree);
            if let Some(mut lengths) = counts.by_length.take() {
                lengths[2] -= BigUint::from(degree);
                counts = totals::from_lengths(lengths, true);
            }
        }
        totals::add(&mut sum, &counts);
    }
    Ok(if graph.directed { sum } else { totals::halved(sum) })
}
