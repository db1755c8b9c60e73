//! Sampling, listing and ranking.

use std::ops::ControlFlow;

use foldhash::HashMapExt;
use unriddle_engines::frontier;
use unriddle_runtime::{Control, Halt, Stats};

use super::distances::Distances;
use super::layout::{Layout, Order};
use super::mates::with_spec;
use crate::paths::graph::{Edge, Graph};
use crate::paths::question::{Each, Ends, Question, Route};

/// Every path or cycle that a question means.
pub struct Diagram {
    sets: frontier::Diagram,
    /// The edge of each level, with its number.
    edges: Vec<(u32, Edge)>,
    ends: Ends,
    directed: bool,
}

impl Diagram {
    pub fn build(
        graph: &Graph,
        question: &Question,
        order: &Order,
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Self, Halt> {
        let layout = Layout::new(graph, question, &order.edges, control)?;
        let distances = Distances::of(&layout, control)?;
        let sets = with_spec!(&layout, distances.as_ref(), |spec| {
            frontier::Diagram::build(spec, layout.bound, control)
        })?;
        stats.nodes += sets.steps;
        stats.memory_bytes = stats.memory_bytes.max(sets.peak_bytes());
        let edges =
            layout.levels.iter().map(|level| (level.edge, graph.edges[level.edge as usize]));
        Ok(Self { sets, edges: edges.collect(), ends: question.ends, directed: graph.directed })
    }

    pub fn count(&self) -> num_bigint::BigUint {
        self.sets.count()
    }

    /// Exactly uniform.
    pub fn sample(&self, rng: &mut impl rand::Rng) -> Option<Route> {
        self.sets.sample(rng).map(|levels| self.route(&levels))
    }

    /// Every route with its weight, the lightest or the heaviest first.
    pub fn best(
        &self,
        heaviest: bool,
        control: &Control,
        each: &mut dyn FnMut(Route, i128) -> ControlFlow<()>,
    ) -> Result<(), Halt> {
        let sign = if heaviest { -1 } else { 1 };
        let weight = |level: u32| sign * i128::from(self.edges[level as usize].1.weight);
        let mut report = |levels: &[u32], total: i128| each(self.route(levels), sign * total);
        Ok(self.sets.lightest(weight, control, &mut report)?)
    }

    pub fn list(&self, control: &Control, each: &mut Each<'_>) -> Result<(), Halt> {
        Ok(self.sets.list(control, &mut |levels| each(self.route(levels)))?)
    }

    fn route(&self, levels: &[u32]) -> Route {
        let edges = Vec::from_iter(levels.iter().map(|&level| self.edges[level as usize]));
        walk(&edges, self.ends, self.directed)
    }
}

/// The route that numbered edges make, among any others that do not touch it. Where there is a choice, it
/// starts at its lowest vertex, along the lower edge.
pub fn walk(edges: &[(u32, Edge)], ends: Ends, directed: bool) -> Route {
    const NONE: (u32, u32) = (u32::MAX, u32::MAX);
    // For each vertex: its degree, and the edges that can be walked from it with their ends.
    let mut exits = foldhash::HashMap::with_capacity(edges.len() + 1);
    for &(edge, Edge { from, to, .. }) in edges {
        for (here, exit) in [(from, (edge, to)), (to, if directed { NONE } else { (edge, from) })] {
            let (degree, ways) = exits.entry(here).or_insert((0u8, [NONE; 2]));
            *degree += 1;
            *ways = [ways[0].min(exit), ways[0].max(exit)];
        }
    }
    let start = match ends {
        Ends::Between(start, _) => Some(start),
        Ends::Cycles => exits.keys().min().copied(),
        Ends::AllPairs => {
            let ends = exits.iter().filter(|(_, (degree, ways))| *degree == 1 && ways[0] != NONE);
            ends.map(|(&vertex, _)| vertex).min()
        }
    };
    let mut route = Route { vertices: Vec::from_iter(start), edges: vec![] };
    for at in 0..edges.len() {
        let [first, second] = exits.get(&route.vertices[at]).map_or([NONE; 2], |it| it.1);
        let (edge, vertex) = if route.edges.last() == Some(&first.0) { second } else { first };
        if (edge, vertex) == NONE {
            break;
        }
        route.edges.push(edge);
        route.vertices.push(vertex);
    }
    route
}
