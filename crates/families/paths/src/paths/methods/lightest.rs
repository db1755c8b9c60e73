//! The lightest paths between two vertices where no weight is negative, after Yen and Lawler.
//!
//! The paths that are not yet given fall into branches: those that follow a given path up to some
//! vertex, and then leave it by a new edge. A branch is searched only when its bound is the least.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::{HashMap, HashSet};
use unriddle_runtime::{Control, Limit, Meter};

use crate::paths::graph::Graph;
use crate::paths::links::{Link, Links, working_bytes};
use crate::paths::question::{Each, Ends, Question, Route};

/// The ends, if this method answers the question.
pub fn ends(graph: &Graph, question: &Question) -> Option<(u32, u32)> {
    let Ends::Between(from, to) = question.ends else { return None };
    let unbounded = question.max_length.is_none_or(|most| most >= graph.vertices as u64 - 1);
    let applies = unbounded && !question.hamiltonian && graph.edges.iter().all(|e| e.weight >= 0);
    applies.then_some((from, to))
}

/// Branches are taken in the order of these fields.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    /// The weight of its lightest path, or until it is searched, a lower bound.
    weight: i128,
    unsearched: bool,
    /// The route whose first `depth` edges it shares. Once it is searched, its own lightest.
    route: usize,
    depth: usize,
    /// The edges that may not come next.
    banned: Vec<u32>,
}

/// Gives every path once, the lightest first, until `each` breaks.
pub fn list(
    graph: &Graph,
    (from, to): (u32, u32),
    control: &Control,
    each: &mut Each<'_>,
) -> Result<(), Limit> {
    let (mut memory, meter) = (control.reserve(3 * working_bytes(graph))?, &mut control.meter());
    let guide = Guide::new(graph, to, meter)?;
    let mut routes = vec![Route { vertices: vec![from], edges: Vec::new() }];
    let whole = Branch { weight: 0, unsearched: true, route: 0, depth: 0, banned: Vec::new() };
    let mut branches = BinaryHeap::from([Reverse(whole)]);
    while let Some(Reverse(mut branch)) = branches.pop() {
        let route = &routes[branch.route];
        meter.tick(route.vertices.len() as u64)?;
        if branch.unsearched {
            let Some(route) = guide.lightest(route, &branch, meter)? else { continue };
            memory.grow(128 + 16 * route.edges.len() as u64)?;
            let weight = route.edges.iter().map(|&edge| guide.weight(edge)).sum();
            (branch.unsearched, branch.route) = (false, routes.len());
            branches.push(Reverse(Branch { weight, ..branch }));
            routes.push(route);
            continue;
        }
        if each(route.clone()).is_break() {
            break;
        }
        let (mut passed, mut so_far) = (HashSet::new(), 0);
        for (depth, (&vertex, &edge)) in route.vertices.iter().zip(&route.edges).enumerate() {
            passed.insert(vertex);
            if depth >= branch.depth {
                let mut banned = std::mem::take(&mut branch.banned);
                banned.push(edge);
                let exits = guide.links.of(vertex);
                meter.tick(exits.len() as u64)?;
                let open = exits.iter().filter(|it| !passed.contains(&it.to));
                let open = open.filter(|link| !banned.contains(&link.edge));
                if let Some(rest) = open.filter_map(|link| guide.through(link)).min() {
                    memory.grow(192 + 8 * banned.len() as u64)?;
                    let (weight, route) = (so_far + rest, branch.route);
                    let next = Branch { weight, unsearched: true, route, depth, banned };
                    branches.push(Reverse(next));
                }
            }
            so_far += guide.weight(edge);
        }
    }
    Ok(())
}

/// The graph, with the weight of the lightest way from each vertex to the goal.
struct Guide<'a> {
    graph: &'a Graph,
    links: Links,
    goal: u32,
    left: Vec<Option<i128>>,
}

impl<'a> Guide<'a> {
    fn new(graph: &'a Graph, goal: u32, meter: &mut Meter) -> Result<Self, Limit> {
        let (backward, left) = (Links::backward(graph), vec![None; graph.vertices]);
        let mut guide = Self { graph, links: Links::forward(graph), goal, left };
        let mut queue = BinaryHeap::from([Reverse((0, goal))]);
        while let Some(Reverse((weight, vertex))) = queue.pop() {
            meter.tick(1)?;
            if guide.left[vertex as usize].is_none() {
                guide.left[vertex as usize] = Some(weight);
                let new =
                    backward.of(vertex).iter().filter(|l| guide.left[l.to as usize].is_none());
                queue.extend(new.map(|link| Reverse((weight + guide.weight(link.edge), link.to))));
            }
        }
        Ok(guide)
    }

    fn weight(&self, edge: u32) -> i128 {
        self.graph.edges[edge as usize].weight.into()
    }

    fn through(&self, link: &Link) -> Option<i128> {
        self.left[link.to as usize].map(|left| left + self.weight(link.edge))
    }

    /// The lightest path of a branch, by A*.
    fn lightest(
        &self,
        shared: &Route,
        branch: &Branch,
        meter: &mut Meter,
    ) -> Result<Option<Route>, Limit> {
        let (start, passed) = (shared.vertices[branch.depth], &shared.vertices[..branch.depth]);
        // The vertex and the edge by which each settled vertex was reached.
        let mut settled: HashMap<_, _> = passed.iter().map(|&vertex| (vertex, None)).collect();
        // Among equal estimates, the vertex that is farthest along comes first.
        let mut queue = BinaryHeap::from([(Reverse(0), 0, Reverse(start), None)]);
        while !settled.contains_key(&self.goal) {
            let Some((_, so_far, Reverse(vertex), step)) = queue.pop() else { return Ok(None) };
            meter.tick(1)?;
            if settled.try_insert(vertex, step).is_err() {
                continue;
            }
            for link in self.links.of(vertex) {
                if let Some(rest) = self.through(link)
                    && !settled.contains_key(&link.to)
                    && !(vertex == start && branch.banned.contains(&link.edge))
                {
                    let (next, step) = (so_far + self.weight(link.edge), Some((vertex, link.edge)));
                    queue.push((Reverse(so_far + rest), next, Reverse(link.to), step));
                }
            }
        }
        let back = std::iter::successors(settled[&self.goal], |(vertex, _)| settled[vertex]);
        let (vertices, edges): (Vec<_>, Vec<_>) = back.unzip();
        let vertices = passed.iter().chain(vertices.iter().rev()).chain([&self.goal]);
        let edges = shared.edges[..branch.depth].iter().chain(edges.iter().rev());
        Ok(Some(Route { vertices: vertices.copied().collect(), edges: edges.copied().collect() }))
    }
}
