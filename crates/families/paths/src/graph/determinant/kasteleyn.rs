//! Perfect matchings of a grid by Kasteleyn's theorem. A matrix K has a row for each black cell and a
//! column for each white one, and signs on the edges that give all terms of its determinant one sign.

use itertools::Itertools;
use num_bigint::BigUint;
use unriddle_graphs::graph::Graph;
use unriddle_graphs::input::Size;
use unriddle_runtime::{Control, Limit};

use super::matrix::{Row, determinant};
use crate::paths::links::{Link, Links, working_bytes};

/// `cells` has the cell of each vertex, in rising order.
pub fn perfect_matchings(
    graph: &Graph,
    (size, cells): (Size, &[u32]),
    fixed: &[(u32, bool)],
    control: &Control,
) -> Result<BigUint, Limit> {
    let _memory = control.reserve(3 * working_bytes(graph))?;
    let (links, cols) = (Links::both_ways(graph), size.cols as u32);
    let place = |vertex: u32| (cells[vertex as usize] / cols, cells[vertex as usize] % cols);
    let mut is_open = vec![true; graph.edges.len()];
    for &(edge, is_required) in fixed {
        let ends = graph.edges[edge as usize];
        let around = links.of(ends.from).iter().chain(links.of(ends.to)).map(|it| it.edge);
        around
            .filter(|&it| (it == edge) != is_required)
            .for_each(|it| is_open[it as usize] = false);
    }
    let open = |vertex: u32| links.of(vertex).iter().filter(|it| is_open[it.edge as usize]);
    // An edge down is negative at every other cell of a row. Holes do not count, since a cycle of two
    // matchings encloses an even number of cells, but any number of holes.
    let is_negative = |from: u32, link: &Link| {
        let (upper, row) = (from.min(link.to) as usize, place(from.min(link.to)).0);
        let before = upper - cells.partition_point(|&cell| cell < row * cols);
        place(from).0 != place(link.to).0 && before % 2 == 1
    };

    let is_black = |&vertex: &u32| (place(vertex).0 + place(vertex).1) % 2 == 0;
    let mut black = (0..graph.vertices as u32).filter(is_black).collect_vec();
    if 2 * black.len() != graph.vertices {
        return Ok(BigUint::ZERO);
    } else if size.cols > size.rows {
        black.sort_by_key(|&vertex| place(vertex).1);
    }
    let mut numbers = vec![0; graph.vertices];
    black.iter().enumerate().for_each(|(number, &vertex)| numbers[vertex as usize] = number);
    // K times its transpose needs no pivoting, and its determinant is the square of the count.
    let row = |(at, &vertex): (usize, &u32)| {
        let pairs = open(vertex).flat_map(|out| open(out.to).map(move |back| (out, back)));
        let terms = pairs.map(|(out, back)| {
            (numbers[back.to as usize], is_negative(vertex, out) != is_negative(out.to, back))
        });
        Row::new(at, open(vertex).count() as u64, terms)
    };
    Ok(determinant(&black.iter().enumerate().map(row).collect_vec(), control)?.sqrt())
}
