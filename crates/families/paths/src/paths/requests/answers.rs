//! The parts of the answers of `paths`.

use std::sync::Arc;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::route::{self, Layout};
use unriddle_input::decimal::decimal_text;
use unriddle_request::{Exact, Part, Whole, WordList};
use unriddle_runtime::Control;
use unriddle_runtime::text::{counted, grouped, joined, size};

use super::verify::NOTE;
use crate::paths::graph::Graph;
use crate::paths::grid::Traffic;
use crate::paths::input::Network;
use crate::paths::question::Route;

const MOST_DRAWN_CELLS: usize = 40_000;
const MOST_DRAWN_IN_RING: usize = 1000;

#[derive(Serialize, JsonSchema)]
pub struct Lengths {
    /// The count for each number of edges, from 0.
    pub lengths: Vec<Whole>,
}

impl Part for Lengths {
    fn words(&self) -> String {
        let rows = self.lengths.iter().enumerate().filter(|(_, count)| count.as_str() != "0");
        let rows: String = rows.map(|(length, count)| format!("\n{length:>6}  {count}")).collect();
        if rows.is_empty() { rows } else { format!("length  count{rows}") }
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words(
    "Stopped by the memory limit: {input} needs at least {}, and {} is allowed.",
    size(*memory_needed),
    size(*allowed)
)]
pub struct MemoryNeeded {
    /// The fewest bytes in which the grid kernel can count this.
    pub memory_needed: u64,
    #[serde(skip)]
    pub allowed: u64,
    #[serde(skip)]
    pub input: String,
}

#[derive(Serialize, JsonSchema, Part)]
pub struct GpuTraffic {
    pub traffic: Traffic,
}

/// How a route is put into words.
#[derive(Clone, Copy)]
pub enum Wording {
    /// Its edges are shown where two routes may have the same vertices.
    Found {
        shows_cost: bool,
        shows_edges: bool,
    },
    Valid {
        noun: &'static str,
    },
}

#[derive(Serialize, JsonSchema)]
pub struct PathOrCycle {
    /// The names of its vertices, in order. A cycle repeats the first at the end.
    path: Vec<String>,
    /// The same, each as one word.
    moves: WordList,
    /// The number of its edges.
    length: usize,
    /// The place of each of its edges in the graph's list, from 1.
    edges: Vec<u32>,
    /// The sum of their weights. Most readers of JSON keep only 15 digits of it.
    cost: Option<serde_json::Number>,
    /// The same, with every digit.
    exact_cost: Exact,
    #[serde(skip)]
    vertices: Vec<u32>,
    #[serde(skip)]
    network: Arc<Network>,
    #[serde(skip)]
    wording: Wording,
}

impl PathOrCycle {
    pub fn new(Route { vertices, edges }: Route, network: &Arc<Network>, wording: Wording) -> Self {
        let Network { graph, names, .. } = &**network;
        let cost = cost_of(graph, &edges);
        Self {
            path: vertices.iter().map(|&vertex| names.name(vertex)).collect(),
            moves: vertices.iter().map(|&vertex| names.word(vertex)).join(" ").into(),
            length: edges.len(),
            edges: edges.into_iter().map(|edge| edge + 1).collect(),
            cost: cost.parse().ok(),
            exact_cost: cost.into(),
            vertices,
            network: network.clone(),
            wording,
        }
    }
}

pub fn cost_of(graph: &Graph, edges: &[u32]) -> String {
    let weights = edges.iter().map(|&edge| i128::from(graph.edges[edge as usize].weight));
    decimal_text(weights.sum::<i128>(), graph.weight_decimals)
}

impl Wording {
    /// `text` is what was found. Its edges count from 1.
    pub fn tell(self, text: &str, edges: &[u32], cost: &Exact, network: &Network) -> String {
        match self {
            Self::Found { shows_cost, shows_edges } => {
                let cost = shows_cost.then(|| format!("cost {cost}"));
                let shows_edges = shows_edges && !edges.is_empty();
                let edges = shows_edges.then(|| format!("edges {}", joined(edges)));
                let note = cost.iter().chain(&edges).join("; ");
                if note.is_empty() { text.into() } else { format!("{text}{NOTE}{note})") }
            }
            Self::Valid { noun } => {
                let valid = format!("Valid: a {noun} of {}", counted(edges.len(), "edge"));
                let is_weighted = network.graph.is_weighted();
                if is_weighted { format!("{valid}, at a cost of {cost}.") } else { valid + "." }
            }
        }
    }
}

impl Part for PathOrCycle {
    fn words(&self) -> String {
        self.wording.tell(self.moves.as_str(), &self.edges, &self.exact_cost, &self.network)
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        Some(drawn(&self.network, &self.vertices, &self.edges))
    }
}

/// The network with some edges picked out, which count from 1. Any `route` walks along them.
pub fn drawn(
    Network { graph, names, .. }: &Network,
    route: &[u32],
    picked: &[u32],
) -> Result<String, String> {
    let most = if names.grid().is_some() { MOST_DRAWN_CELLS } else { MOST_DRAWN_IN_RING };
    if graph.vertices > most {
        return Err(format!("a picture of such a graph holds {} vertices at most", grouped(most)));
    }
    let layout = match names.grid() {
        Some((size, cells)) => {
            let (rows, cols) = (size.rows as usize, size.cols as usize);
            let cells = cells.iter().map(|&cell| (cell as usize / cols, cell as usize % cols));
            Layout::Grid { rows, cols, cells: cells.collect() }
        }
        None => {
            Layout::Ring { labels: (0..graph.vertices as u32).map(|it| names.name(it)).collect() }
        }
    };
    let edges = Vec::from_iter(graph.edges.iter().map(|it| (it.from as usize, it.to as usize)));
    let picked = Vec::from_iter(picked.iter().map(|&edge| edges[edge as usize - 1]));
    Ok(match route {
        [] => route::draw_with(&layout, &edges, &[], &picked),
        _ => route::draw(&layout, &edges, &Vec::from_iter(route.iter().map(|&it| it as usize))),
    })
}
