//! The calls that a library user makes.

use std::ops::ControlFlow;

use itertools::Itertools;
use num_bigint::BigUint;
use serde_json::{Map, Value, json};
use unriddle_request::{Answer, Request, Status, run_request};
use unriddle_runtime::{Control, Error, Intake, Limit, Verdict};

use super::GRAPH;
use super::requests::spec::Kind;
use crate::paths::Graph;

/// Which subgraphs are meant. By default, all spanning trees.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The kind of subgraph.
    pub kind: Kind,
    /// For partitions, the number of connected parts.
    pub parts: Option<u64>,
    /// For partitions, the least that a part's vertices weigh.
    pub min_weight: Option<u64>,
    /// For partitions, the most that a part's vertices weigh.
    pub max_weight: Option<u64>,
    /// The name and the weight of every vertex. If there are none, each weighs 1.
    pub vertex_weights: Vec<(String, u64)>,
    /// Edges that must be used, each as `A:B`.
    pub through_edges: Vec<String>,
    /// Edges that must not be.
    pub avoid_edges: Vec<String>,
    /// Only those of this many edges at least.
    pub min_length: u64,
    /// Only those of this many edges at most.
    pub max_length: Option<u64>,
}

impl Settings {
    /// As a request holds them, so that one reader checks both.
    pub(super) fn options(&self) -> Map<String, Value> {
        let weights =
            self.vertex_weights.iter().map(|(name, it)| format!("{name} {it}\n")).join("");
        let options = [
            ("kind", json!(self.kind)),
            ("parts", json!(self.parts)),
            ("min_weight", json!(self.min_weight)),
            ("max_weight", json!(self.max_weight)),
            ("vertex_weights", json!(Some(weights).filter(|it| !it.is_empty()))),
            ("through_edge", json!(self.through_edges)),
            ("avoid_edge", json!(self.avoid_edges)),
            ("min_length", json!(Some(self.min_length).filter(|&it| it > 0))),
            ("max_length", json!(self.max_length)),
        ];
        options.into_iter().map(|(name, value)| (name.into(), value)).collect()
    }
}

/// Which vertices must stay connected, and how likely each edge is to work.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReliabilitySettings {
    /// The chance that each edge works. By default, an edge's weight is its chance.
    pub probability: Option<f64>,
    /// The names of the vertices that must stay connected. By default, all.
    pub terminals: Vec<String>,
}

/// Two chances that add up to 1. Each has 12 significant digits, however small it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reliability {
    /// That the terminals stay connected.
    pub probability: f64,
    /// That they do not.
    pub failure: f64,
}

/// Counts the subgraphs exactly. A count of 0 is `Solved`.
pub fn count(
    graph: &Graph,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    ask("count", graph, settings.options(), control, |it| it.field("count")?.as_str()?.parse().ok())
}

/// The chance that the network stays connected when its edges fail independently.
pub fn reliability(
    graph: &Graph,
    settings: &ReliabilitySettings,
    control: &Control,
) -> Result<Verdict<Reliability>, Error> {
    let probability = json!(settings.probability.map(|it| it.to_string()));
    let options =
        [("probability".into(), probability), ("terminal".into(), json!(settings.terminals))];
    ask("reliability", graph, Map::from_iter(options), control, |answer| {
        let chance = |name| answer.field(name)?.as_f64();
        Some(Reliability { probability: chance("probability")?, failure: chance("failure")? })
    })
}

/// Through a request, a call has the same methods and checkpoints as the command.
fn ask<T>(
    verb: &str,
    graph: &Graph,
    options: Map<String, Value>,
    control: &Control,
    read: impl Fn(&Answer) -> Option<T>,
) -> Result<Verdict<T>, Error> {
    let control = &control.started();
    let request = match graph.0.network(&mut Intake::new(control)) {
        Ok(network) => Request::new("graph", verb).argument(&network.text),
        Err(halt) => return halt.verdict(),
    };
    let request = options.into_iter().fold(request, |request, (name, it)| request.option(name, it));
    let mut last = None;
    run_request(&[&GRAPH], &request, control, &mut |answer| {
        last = Some(answer);
        ControlFlow::Continue(())
    });
    let answer = last.expect("every request has an answer");
    let is_met = |limit: &Limit| answer.field("limit") == Some(json!(limit));
    match [Limit::Time, Limit::Memory, Limit::Interrupt].into_iter().find(is_met) {
        Some(limit) => Ok(Err(limit).into()),
        None if answer.status() == Status::Invalid => Err(Error::Invalid(answer.to_string())),
        None => read(&answer).map(Verdict::Solved).ok_or_else(|| Error::Failed(answer.to_string())),
    }
}
