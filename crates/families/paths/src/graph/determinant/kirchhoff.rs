//! Spanning trees by Kirchhoff's theorem: they number the determinant of the Laplacian matrix, less one
//! row and column.

use itertools::Itertools;
use num_bigint::BigUint;
use unriddle_graphs::graph::Graph;
use unriddle_math::group::Groups;
use unriddle_runtime::{Control, Limit};

use super::matrix::{Row, determinant};
use crate::paths::links::{FAR, Links, working_bytes};

/// The graph less its forbidden edges, with the required ones contracted; unless no tree has those.
fn minor(graph: &Graph, fixed: &[(u32, bool)]) -> Option<Graph> {
    let (mut groups, mut is_free) = (Groups::new(graph.vertices), vec![true; graph.edges.len()]);
    for &(edge, is_required) in fixed.iter().unique() {
        let (ends, was_free) =
            (graph.edges[edge as usize], std::mem::take(&mut is_free[edge as usize]));
        (was_free && (!is_required || groups.join(ends.from, ends.to))).then_some(())?;
    }
    let leaders = (0..graph.vertices as u32).map(|it| groups.leader(it)).collect_vec();
    let kept = leaders.iter().copied().sorted_unstable().dedup().collect_vec();
    let number = |vertex: u32| kept.partition_point(|&it| it < leaders[vertex as usize]) as u32;
    let free = graph.edges.iter().zip(is_free).filter(|it| it.1);
    Some(Graph::unweighted(kept.len(), false, free.map(|(it, _)| (number(it.from), number(it.to)))))
}

pub fn spanning_trees(
    graph: &Graph,
    fixed: &[(u32, bool)],
    control: &Control,
) -> Result<BigUint, Limit> {
    let _memory = control.reserve(3 * working_bytes(graph))?;
    let Some(graph) = &minor(graph, fixed) else { return Ok(BigUint::ZERO) };
    let links = Links::both_ways(graph);
    let Some(remote) = (graph.vertices > 0)
        .then(|| links.distances(0, None))
        .and_then(|it| it.iter().position_max())
    else {
        return Ok(1u8.into());
    };
    let distances = links.distances(remote as u32, None);
    if distances.contains(&FAR) {
        return Ok(BigUint::ZERO);
    }
    // This order keeps the entries near the diagonal.
    let order =
        (0..graph.vertices).sorted_by_key(|&it| std::cmp::Reverse(distances[it])).collect_vec();
    let mut places = vec![0; graph.vertices];
    order.iter().enumerate().for_each(|(place, &vertex)| places[vertex] = place);
    let row = |(at, &vertex): (usize, &usize)| {
        let others = links.of(vertex as u32).iter().map(|link| places[link.to as usize]);
        let others = others.filter(|&it| it != at);
        Row::new(at, others.clone().count() as u64, others.map(|column| (column, true)))
    };
    determinant(&order[..order.len() - 1].iter().enumerate().map(row).collect_vec(), control)
}
