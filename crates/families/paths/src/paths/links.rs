//! Adjacency lists and distances.

use crate::paths::graph::Graph;

pub const FAR: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    pub to: u32,
    pub edge: u32,
}

/// The edges at each vertex, in the graph's order. A loop appears once.
pub struct Links {
    starts: Vec<usize>,
    links: Vec<Link>,
}

impl Links {
    pub fn forward(graph: &Graph) -> Self {
        Self::new(graph, true, !graph.directed)
    }

    pub fn backward(graph: &Graph) -> Self {
        Self::new(graph, !graph.directed, true)
    }

    pub fn both_ways(graph: &Graph) -> Self {
        Self::new(graph, true, true)
    }

    fn new(graph: &Graph, along: bool, against: bool) -> Self {
        let arcs = (0..graph.edges.len() as u32).zip(&graph.edges).flat_map(|(edge, ends)| {
            let against = against && !(along && ends.from == ends.to);
            let along = along.then_some((ends.from, Link { to: ends.to, edge }));
            along.into_iter().chain(against.then_some((ends.to, Link { to: ends.from, edge })))
        });
        let mut starts = vec![0; graph.vertices + 1];
        for (from, _) in arcs.clone() {
            starts[from as usize] += 1;
        }
        for vertex in 0..graph.vertices {
            starts[vertex + 1] += starts[vertex];
        }
        let mut links = vec![Link::default(); starts[graph.vertices]];
        for (from, link) in arcs.rev() {
            starts[from as usize] -= 1;
            links[starts[from as usize]] = link;
        }
        Self { starts, links }
    }

    pub fn vertices(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn of(&self, vertex: u32) -> &[Link] {
        &self.links[self.starts[vertex as usize]..self.starts[vertex as usize + 1]]
    }

    /// The fewest edges from `source` to each vertex, never passing through `barrier`.
    pub fn distances(&self, source: u32, barrier: Option<u32>) -> Vec<u32> {
        let mut distances = vec![FAR; self.vertices()];
        self.spread(source, barrier, &mut distances);
        distances
    }

    /// Fills in those of the same distances that are `FAR`.
    pub fn spread(&self, source: u32, barrier: Option<u32>, distances: &mut [u32]) {
        let links = |vertex| if Some(vertex) == barrier { &[] } else { self.of(vertex) };
        spread(source, distances, |vertex| links(vertex).iter().map(|link| link.to));
    }
}

/// Breadth first from `source`, through the vertices whose distances are `FAR`.
pub fn spread<I: Iterator<Item = u32>>(
    source: u32,
    distances: &mut [u32],
    next: impl Fn(u32) -> I,
) {
    distances[source as usize] = 0;
    let mut queue = std::collections::VecDeque::from([source]);
    while let Some(vertex) = queue.pop_front() {
        for other in next(vertex) {
            if distances[other as usize] == FAR {
                distances[other as usize] = distances[vertex as usize] + 1;
                queue.push_back(other);
            }
        }
    }
}

/// A generous size for the lists, copies and marks that one stage keeps of a graph.
pub fn working_bytes(graph: &Graph) -> u64 {
    64 * (graph.vertices + graph.edges.len()) as u64
}
