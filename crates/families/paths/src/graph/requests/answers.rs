//! The parts of the answers of `graph`.

use std::sync::Arc;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_graphs::input::Network;
use unriddle_request::{Exact, Part};
use unriddle_runtime::Control;

use crate::graph::check::components;
use crate::graph::edge_words::word;
use crate::paths::requests::answers::{Wording, cost_of, drawn};

#[derive(Serialize, JsonSchema)]
pub struct Subgraph {
    /// Its edges, or a partition's parts, as `verify` reads them.
    subgraph: String,
    /// The two ends of each edge. Those of a partition lie within its parts.
    ends: Vec<[String; 2]>,
    /// The place of each of its edges in the graph's list, from 1.
    edges: Vec<u32>,
    /// The number of its edges.
    length: usize,
    /// For a partition, the vertices of each part.
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Vec<Vec<String>>>,
    /// The sum of its edges' weights. Most readers of JSON keep only 15 digits of it.
    cost: Option<serde_json::Number>,
    /// The same, with every digit.
    exact_cost: Exact,
    #[serde(skip)]
    network: Arc<Network>,
    #[serde(skip)]
    wording: Wording,
}

impl Subgraph {
    pub fn new(
        mut edges: Vec<u32>,
        is_partition: bool,
        network: &Arc<Network>,
        wording: Wording,
    ) -> Self {
        edges.sort_unstable();
        let Network { graph, names, .. } = &**network;
        let (cost, parts) =
            (cost_of(graph, &edges), is_partition.then(|| components(graph, &edges)));
        let subgraph = match &parts {
            Some(parts) => {
                parts.iter().map(|part| part.iter().map(|&it| names.word(it)).join(" ")).join(" / ")
            }
            None => edges.iter().map(|&edge| word(network, edge)).join(" "),
        };
        let ends = edges.iter().map(|&edge| graph.edges[edge as usize]);
        Self {
            subgraph,
            ends: ends.map(|it| [it.from, it.to].map(|end| names.name(end))).collect(),
            length: edges.len(),
            edges: edges.into_iter().map(|edge| edge + 1).collect(),
            parts: parts.map(|all| {
                all.iter().map(|part| part.iter().map(|&it| names.name(it)).collect()).collect()
            }),
            cost: cost.parse().ok(),
            exact_cost: cost.into(),
            network: network.clone(),
            wording,
        }
    }
}

/// It stands for a set of no edges, so that its line is not empty.
pub const NO_EDGES: &str = "(no edges)";

impl Part for Subgraph {
    fn words(&self) -> String {
        let text = if self.subgraph.is_empty() { NO_EDGES } else { &self.subgraph };
        self.wording.tell(text, &self.edges, &self.exact_cost, &self.network)
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        Some(drawn(&self.network, &[], &self.edges))
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words("It stays connected with probability {}, and fails with {}.", rounded(*probability, *is_open), rounded(*failure, *is_open))]
pub struct Reliability {
    /// That the terminals stay connected.
    pub probability: f64,
    /// That they do not. It is summed by itself, so that it keeps its digits however small it is.
    pub failure: f64,
    /// Whether both can happen, so that neither chance is truly 0.
    #[serde(skip)]
    pub is_open: bool,
}

/// To the 12 significant digits that are sure.
fn rounded(chance: f64, is_open: bool) -> String {
    let digits = format!("{chance:.11e}");
    if is_open && chance < 1e-300 {
        "under 1e-300".into()
    } else if chance < 1e-4 && chance > 0.0 {
        digits
    } else {
        digits.parse().unwrap_or(chance).to_string()
    }
}
