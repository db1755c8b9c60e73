//! Checking a set of edges against its rule, with none of the sweep's code.

use itertools::Itertools;
use unriddle_graphs::graph::{Edge, Graph};
use unriddle_graphs::input::Network;
use unriddle_math::group::Groups;
use unriddle_runtime::text::{counted, quoted};

use super::edge_words::word;
use super::sets::{Rule, Shape};

/// The components that some edges make, each in rising order.
pub fn components(graph: &Graph, edges: &[u32]) -> Vec<Vec<u32>> {
    let links =
        edges.iter().map(|&edge| (graph.edges[edge as usize].from, graph.edges[edge as usize].to));
    unriddle_math::group::orbits::classes(graph.vertices, links)
}

/// The first way in which distinct edges break the side conditions that every shape has.
pub fn conditions(network: &Network, rule: &Rule, edges: &[u32]) -> Result<(), String> {
    if let Some(&(edge, is_required)) = rule.fixed.iter().find(|it| edges.contains(&it.0) != it.1) {
        let verb = if is_required { "lacks" } else { "uses" };
        return Err(format!("it {verb} the edge {}", quoted(&word(network, edge))));
    }
    let (size, count) = (edges.len() as u64, counted(edges.len(), "edge"));
    match rule.max_size {
        _ if size < rule.min_size => Err(format!("it has {count}, and needs {}", rule.min_size)),
        Some(most) if size > most => Err(format!("it has {count}, and may have {most}")),
        _ => Ok(()),
    }
}

/// The first way in which distinct edges are no subgraph of the rule.
pub fn subgraph(network: &Network, rule: &Rule, edges: &[u32]) -> Result<(), String> {
    let (graph, name) = (&network.graph, |vertex: u32| quoted(&network.names.name(vertex)));
    let (mut groups, mut degrees, mut closing) =
        (Groups::new(graph.vertices), vec![0; graph.vertices], None);
    for &edge in edges {
        let Edge { from, to, .. } = graph.edges[edge as usize];
        [from, to].into_iter().for_each(|end| degrees[end as usize] += 1);
        closing = closing.or((!groups.join(from, to)).then_some(edge));
    }
    let parts = components(graph, edges);
    let fault = match &rule.shape {
        Shape::Matching { is_perfect } => {
            (0..).zip(&degrees).find_map(|(vertex, &degree)| match degree {
                0 if *is_perfect => Some(format!("{} is not matched", name(vertex))),
                2.. => Some(format!("{} is matched twice", name(vertex))),
                _ => None,
            })
        }
        Shape::Subgraph { is_acyclic: true, .. } if let Some(edge) = closing => {
            Some(format!("the edge {} closes a cycle", quoted(&word(network, edge))))
        }
        Shape::Subgraph { is_connected: true, .. } if parts.len() > 1 => {
            Some(format!("it does not join {} to {}", name(parts[0][0]), name(parts[1][0])))
        }
        Shape::Partition { parts: wanted, .. } if parts.len() != *wanted as usize => {
            Some(format!("it has {}, and needs {wanted}", counted(parts.len(), "part")))
        }
        Shape::Partition { weights, .. } => {
            let inner =
                graph.edges.iter().filter(|it| groups.leader(it.from) == groups.leader(it.to));
            let lacking =
                (inner.count() > edges.len()).then(|| "it lacks an edge within a part".into());
            lacking.or(weights.iter().cartesian_product(&parts).find_map(|(weights, part)| {
                let weight: u128 =
                    part.iter().map(|&it| u128::from(weights.of_vertex[it as usize])).sum();
                let suits = (weights.least.into()..=weights.most.into()).contains(&weight);
                (!suits).then(|| format!("the part of {} weighs {weight}", name(part[0])))
            }))
        }
        _ => None,
    };
    fault.map_or_else(|| conditions(network, rule, edges), Err)
}
