//! The brute-force twin that every method is tested against.

use std::collections::BTreeMap;

use unriddle_graphs::graph::Graph;
use unriddle_paths::paths::question::{Ends, Question, Route};

/// Every route, once, sorted. For small graphs only.
pub fn plain_routes(graph: &Graph, question: &Question) -> Vec<Route> {
    let mut by_edges = BTreeMap::new();
    let starts = (0..graph.vertices as u32).rev().filter(|&start| match question.ends {
        Ends::Between(from, _) => start == from,
        _ => true,
    });
    let mut open: Vec<_> = starts.map(|v| Route { vertices: vec![v], edges: vec![] }).collect();
    while let Some(route) = open.pop() {
        let (length, head) = (route.edges.len(), route.vertices[route.edges.len()]);
        let closed = length > 0 && head == route.vertices[0];
        let ends_well = match question.ends {
            Ends::Between(_, to) => !closed && head == to,
            Ends::AllPairs => !closed && length > 0,
            Ends::Cycles => closed,
        };
        let visited = route.vertices.len() - usize::from(closed);
        if ends_well && (!question.hamiltonian || visited == graph.vertices) {
            let mut edges = route.edges.clone();
            edges.sort_unstable();
            by_edges.entry(edges).or_insert_with(|| route.clone());
        }
        if closed || question.max_length == Some(length as u64) {
            continue;
        }
        for (id, edge) in (0..).zip(&graph.edges) {
            let next = match edge {
                _ if edge.from == head => edge.to,
                _ if edge.to == head && !graph.directed => edge.from,
                _ => continue,
            };
            if !route.vertices[1..].contains(&next) && !route.edges.contains(&id) {
                let mut longer = route.clone();
                longer.vertices.push(next);
                longer.edges.push(id);
                open.push(longer);
            }
        }
    }
    let mut routes: Vec<_> = by_edges.into_values().collect();
    routes.sort();
    routes
}
