//! Making a question smaller without changing its answer.

use std::sync::OnceLock;

use unriddle_math::group::Groups;
use unriddle_runtime::{Control, Halt, Journal, Stats};

use super::blocks::chain;
use crate::paths::graph::{Edge, Graph};
use crate::paths::links::{FAR, Links};
use crate::paths::question::{Counts, Ends, Question};
use crate::paths::sweep::{self, Order};

/// A graph with its own numbering, and what is asked of it.
#[derive(Clone, Debug)]
pub struct Piece {
    pub graph: Graph,
    pub question: Question,
    pub by_length: bool,
    /// Choosing it can take seconds, so that is part of the first sweep, and kept for the next.
    pub order: OnceLock<Order>,
}

impl Piece {
    /// These edges alone, with the vertices that they and the question name, in the same order.
    pub fn new(edges: impl Iterator<Item = Edge>, directed: bool, mut question: Question) -> Self {
        let mut edges: Vec<_> = edges.collect();
        let mut kept: Vec<_> = edges.iter().flat_map(|edge| [edge.from, edge.to]).collect();
        if let Ends::Between(from, to) = question.ends {
            kept.extend([from, to]);
        }
        kept.sort_unstable();
        kept.dedup();
        let renumber = |vertex| kept.partition_point(|&other| other < vertex) as u32;
        for edge in &mut edges {
            (edge.from, edge.to) = (renumber(edge.from), renumber(edge.to));
        }
        if let Ends::Between(from, to) = question.ends {
            question.ends = Ends::Between(renumber(from), renumber(to));
        }
        let longest = question.longest(kept.len()) as u64;
        question.max_length = question.max_length.filter(|&bound| bound < longest);
        let graph = Graph { vertices: kept.len(), edges, directed, weight_decimals: 0 };
        Self { graph, question, by_length: false, order: OnceLock::new() }
    }

    pub fn part_of(graph: &Graph, edges: &[u32], question: Question) -> Self {
        Self::new(edges.iter().map(|&edge| graph.edges[edge as usize]), graph.directed, question)
    }

    /// The most edges that a route may have.
    pub fn bound(&self) -> usize {
        let longest = self.question.longest(self.graph.vertices);
        self.question.max_length.map_or(longest, |bound| bound as usize)
    }

    pub fn sweep(
        &self,
        journal: Option<&mut Journal>,
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Counts, Halt> {
        let Self { graph, question, by_length, order } = self;
        let chosen = || sweep::choose_order(graph, question, control);
        let order = order.get().map_or_else(|| chosen().map(|it| order.get_or_init(|| it)), Ok)?;
        sweep::count(graph, question, order, *by_length, journal, control, stats)
    }

    /// Shrinks each run of pass-through vertices to one, which is exact where lengths play no part.
    /// Paths over all pairs can end inside a run, so they are left alone.
    pub fn shortened(self) -> Self {
        let Self { graph, question, .. } = &self;
        if self.by_length || question.ends == Ends::AllPairs || question.max_length.is_some() {
            return self;
        }
        let (forward, both) = (Links::forward(graph), Links::both_ways(graph));
        let passes_through = |vertex| {
            !matches!(question.ends, Ends::Between(from, to) if vertex == from || vertex == to)
                && both.of(vertex).len() == 2
                && both.of(vertex).iter().all(|link| link.to != vertex)
                && (!graph.directed || forward.of(vertex).len() == 1)
        };
        let mut runs = Groups::new(graph.vertices);
        let mut edges = graph.edges.clone();
        edges.retain(|e| {
            !(passes_through(e.from) && passes_through(e.to) && runs.join(e.from, e.to))
        });
        let rejoined = |e: Edge| Edge { from: runs.leader(e.from), to: runs.leader(e.to), ..e };
        Self::new(edges.into_iter().map(rejoined), graph.directed, *question)
    }
}

/// The graph without edges that no route can use, or `None` if there is plainly no route.
pub fn prune(graph: &Graph, question: &Question, by_length: bool) -> Option<Piece> {
    let bound = question.max_length.unwrap_or(u64::MAX);
    if question.hamiltonian && bound < question.longest(graph.vertices) as u64 {
        return None;
    }
    let keeps_loops =
        question.ends == Ends::Cycles && (!question.hamiltonian || graph.vertices == 1);
    let edges = graph.edges.iter().copied().filter(|edge| keeps_loops || edge.from != edge.to);
    let mut piece = Piece::new(edges, graph.directed, *question);
    // Each round can enable another, but a fixed number keeps the time linear.
    for _ in 0..3 {
        let useful = match piece.question.ends {
            Ends::Between(from, to) => edges_between(&piece, from, to)?,
            Ends::Cycles if graph.directed => edges_without_sources_and_sinks(&piece.graph),
            _ => break,
        };
        if useful.len() == piece.graph.edges.len() {
            break;
        }
        piece = Piece::part_of(&piece.graph, &useful, piece.question);
    }
    let lost_vertex = question.hamiltonian && piece.graph.vertices < graph.vertices;
    let none = lost_vertex || unbalanced(&piece.graph, &piece.question);
    (bound > 0 && !piece.graph.edges.is_empty() && !none).then_some(Piece { by_length, ..piece })
}

/// Whether two colours rule out a Hamiltonian route, which would have to alternate between them.
pub fn unbalanced(graph: &Graph, question: &Question) -> bool {
    if !question.hamiltonian || graph.vertices < 2 {
        return false;
    }
    let distances = Links::both_ways(graph).distances(0, None);
    let colour = |vertex: u32| if distances[vertex as usize].is_multiple_of(2) { 1 } else { -1 };
    if graph.edges.iter().any(|edge| colour(edge.from) == colour(edge.to)) {
        return false;
    }
    let surplus: i64 = (0..graph.vertices as u32).map(colour).sum();
    match question.ends {
        Ends::Between(from, to) => 2 * surplus != colour(from) + colour(to),
        Ends::AllPairs => surplus.abs() > 1,
        Ends::Cycles => surplus != 0,
    }
}

fn edges_between(piece: &Piece, from: u32, to: u32) -> Option<Vec<u32>> {
    let graph = &piece.graph;
    let before = Links::forward(graph).distances(from, Some(to));
    let after = Links::backward(graph).distances(to, Some(from));
    let usable = |tail: u32, head: u32| {
        let (before, after) = (before[tail as usize], after[head as usize]);
        let near = before.max(after) != FAR && before as usize + (after as usize) < piece.bound();
        near && tail != to && head != from
    };
    let mut edges: Vec<_> = chain(graph, from, to)?.into_iter().flat_map(|c| c.edges).collect();
    edges.retain(|&edge| {
        let Edge { from, to, .. } = graph.edges[edge as usize];
        usable(from, to) || (!graph.directed && usable(to, from))
    });
    edges.sort_unstable();
    Some(edges)
}

fn edges_without_sources_and_sinks(graph: &Graph) -> Vec<u32> {
    let mut dropped = vec![false; graph.edges.len()];
    let (forward, backward) = (Links::forward(graph), Links::backward(graph));
    for (along, against) in [(&forward, &backward), (&backward, &forward)] {
        let vertices = 0..graph.vertices as u32;
        let mut arrivals: Vec<_> = vertices.clone().map(|v| against.of(v).len()).collect();
        let mut sources: Vec<_> = vertices.filter(|&v| arrivals[v as usize] == 0).collect();
        while let Some(source) = sources.pop() {
            for link in along.of(source) {
                dropped[link.edge as usize] = true;
                arrivals[link.to as usize] -= 1;
                if arrivals[link.to as usize] == 0 {
                    sources.push(link.to);
                }
            }
        }
    }
    (0..graph.edges.len() as u32).filter(|&edge| !dropped[edge as usize]).collect()
}
