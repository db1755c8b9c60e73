//! Collecting edges within the limits, whatever their format.

use unriddle_input::Fault;
use unriddle_runtime::{Halt, Intake};

use super::look_alikes::{self, Spelling};
use super::names::NameTable;
use super::refusals::{check_limits, malformed};
use super::repeats::{self, Listing};
use super::weight::Weights;
use super::{Names, Network, Reading, Repeats};
use crate::graph::{Edge, Graph};

/// What the text says of an edge's direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Unsaid,
    Directed,
    Undirected,
}

impl Way {
    pub fn of(is_directed: bool) -> Self {
        if is_directed { Self::Directed } else { Self::Undirected }
    }
}

pub struct Builder<'a> {
    pub reading: &'a Reading,
    pub intake: &'a mut Intake,
    pub names: NameTable,
    /// How many vertices there are, if they have numbers from 1 in place of names.
    pub numbered: Option<u32>,
    pub weights: Weights<'a>,
    pub listing: Listing,
    pub spelling: Spelling,
    edges: Vec<Edge>,
    lines: Vec<u32>,
    /// The first line with each [`Way`].
    ways: [Option<usize>; 3],
}

impl<'a> Builder<'a> {
    pub fn new(reading: &'a Reading, intake: &'a mut Intake) -> Self {
        Self {
            reading,
            intake,
            names: NameTable::default(),
            numbered: None,
            weights: Weights::new(reading),
            listing: Listing::Edges,
            spelling: Spelling::Exact,
            edges: Vec::new(),
            lines: Vec::new(),
            ways: [None; 3],
        }
    }

    pub fn vertex(&mut self, line: usize, name: &str) -> Result<u32, Halt> {
        self.names.add(line, name, self.intake)
    }

    /// Adds an edge between two names.
    pub fn join(
        &mut self,
        line: usize,
        [from, to]: [&str; 2],
        way: Way,
        weight: Option<&str>,
    ) -> Result<(), Halt> {
        let ends = [self.vertex(line, from)?, self.vertex(line, to)?];
        self.add(line, ends, way, weight)
    }

    pub fn add(
        &mut self,
        line: usize,
        [from, to]: [u32; 2],
        way: Way,
        weight: Option<&str>,
    ) -> Result<(), Halt> {
        // Each edge may yet prove to be listed twice.
        check_limits(0, self.edges.len() as u64 / 2)?;
        self.ways[way as usize].get_or_insert(line);
        let weight = self.weights.units(line, weight, &mut self.edges, &self.lines)?;
        self.intake.push(&mut self.edges, Edge { from, to, weight })?;
        Ok(self.intake.push(&mut self.lines, line as u32)?)
    }

    /// Whether the text or an option has said if the edges are directed.
    pub fn has_ways(&self) -> bool {
        self.reading.directed || self.ways[1..] != [None; 2]
    }

    fn is_directed(&self) -> Result<bool, Fault> {
        match (self.ways, self.reading.directed) {
            ([_, Some(arc), Some(edge)], _) => {
                let cause = format!("this edge is undirected, but line {arc} has a directed one");
                Err(malformed(edge, cause).advising("write it as two directed edges"))
            }
            ([_, _, Some(edge)], true) => {
                Err(malformed(edge, "the text says that this edge is undirected")
                    .in_option("directed"))
            }
            ([Some(edge), Some(arc), _], false) => {
                let cause = format!("this edge has no arrow, unlike line {arc}");
                Err(malformed(edge, cause).advising("add one").settled_by("directed", &[]))
            }
            ([_, arc, _], asked) => Ok(!self.edges.is_empty() && (asked || arc.is_some())),
        }
    }

    /// The network, with no text yet.
    pub fn settle(mut self) -> Result<(Network, &'a mut Intake), Halt> {
        let directed = self.is_directed()?;
        let vertices = self.numbered.map_or(self.names.len(), |count| count as usize);
        if vertices == 0 && self.numbered.is_none() {
            return Err(Fault::malformed("the graph has no edges").into());
        }
        let weight_decimals = self.weights.finish()?;
        let mut graph = Graph { vertices, edges: self.edges, directed, weight_decimals };
        let names = match self.numbered {
            Some(count) => Names::Numbers(count),
            None => {
                let (rule, names) = (self.reading.look_alikes, &self.names);
                if rule.is_none()
                    && let Some(doubt) = look_alikes::doubt(names, self.spelling, self.intake)?
                {
                    return Err(doubt.into());
                }
                let leaders = match rule {
                    Some(Repeats::Merge) => look_alikes::leaders(names, self.intake)?,
                    _ => (0..vertices as u32).collect(),
                };
                self.names.reorder(&renumber(&mut graph, &leaders));
                Names::listed(self.names, self.intake)?
            }
        };
        let Self { lines, listing, reading, intake, .. } = self;
        let turned = repeats::settle(&mut graph, &lines, &names, listing, reading, intake)?;
        check_limits(0, graph.edges.len() as u64)?;
        intake.release(size_of::<u32>() * lines.capacity());
        Ok((Network { turned, ..Network::new(graph, names, String::new()) }, intake))
    }

    pub fn finish(self) -> Result<Network, Halt> {
        self.settle().and_then(|(network, intake)| network.spelled(intake))
    }
}

/// Replaces each vertex by its leader, and numbers those as the canonical text does: in the order
/// of the edges, with lone vertices last. Returns the old number of each.
fn renumber(graph: &mut Graph, leaders: &[u32]) -> Vec<u32> {
    let (mut numbers, mut order) = (vec![u32::MAX; leaders.len()], Vec::new());
    let mut number = |vertex: u32| {
        let leader = leaders[vertex as usize];
        if numbers[leader as usize] == u32::MAX {
            numbers[leader as usize] = order.len() as u32;
            order.push(leader);
        }
        numbers[leader as usize]
    };
    for edge in &mut graph.edges {
        (edge.from, edge.to) = (number(edge.from), number(edge.to));
    }
    graph.vertices =
        (0..leaders.len() as u32).map(number).max().map_or(0, |last| last as usize + 1);
    order
}
