//! Counting cycles with a method that only knows paths.

use num_bigint::BigUint;
use unriddle_runtime::{Control, Limit};

use super::reduce::{Piece, prune};
use super::totals;
use crate::paths::graph::{Edge, Graph};
use crate::paths::question::{Counts, Ends, Question};

/// A cycle is a path from its least vertex to a copy of that vertex. The piece has no loops.
pub fn as_paths(
    piece: &Piece,
    by_length: bool,
    control: &Control,
    count_paths: &mut dyn FnMut(&Piece) -> Result<Counts, Limit>,
) -> Result<Counts, Limit> {
    let Piece { graph, question } = piece;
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
        let Some(opened) = prune(&opened, &question) else { continue };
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
