//! Routes with side conditions, and the paths of several pairs at once.

use std::sync::Arc;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::{Answer, Exact, Job, Part, Sink};
use unriddle_runtime::{Control, Halt};

use super::answers::{PathOrCycle, Wording, cost_of, drawn};
use super::conditions::Conditions;
use super::lettering::Lettering;
use super::query::Query;
use super::verify;
use crate::graph::send_sets;
use crate::paths::input::Network;
use crate::paths::question::{Ends, Question, Route};
use crate::paths::sweep::walk;

#[derive(Serialize, JsonSchema)]
pub struct Linkage {
    /// For each pair, the names of its path's vertices, in order.
    paths: Vec<Vec<String>>,
    /// The number of all their edges.
    length: usize,
    /// The place of each of those in the graph's list, from 1.
    edges: Vec<u32>,
    /// The sum of their weights. Most readers of JSON keep only 15 digits of it.
    cost: Option<serde_json::Number>,
    /// The same, with every digit.
    exact_cost: Exact,
    /// For a picture of letters, its rows with each path in its letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(skip)]
    text: String,
    #[serde(skip)]
    network: Arc<Network>,
    #[serde(skip)]
    wording: Wording,
}

/// The network's own picture, if it has the letter of each path where that starts.
fn filled(network: &Network, routes: &[Route]) -> Option<String> {
    let ends = |route: &Route| Some([*route.vertices.first()?, *route.vertices.last()?]);
    let pairs = routes.iter().map(ends).collect::<Option<Vec<_>>>()?;
    Some(Lettering::of(network, &pairs)?.filled(routes))
}

impl Linkage {
    fn new(routes: &[Route], network: &Arc<Network>, wording: Wording) -> Self {
        let (names, edges) =
            (&network.names, routes.iter().flat_map(|it| it.edges.clone()).collect_vec());
        let cost = cost_of(&network.graph, &edges);
        Self {
            paths: routes
                .iter()
                .map(|it| it.vertices.iter().map(|&it| names.name(it)).collect())
                .collect(),
            text: routes
                .iter()
                .map(|it| it.vertices.iter().map(|&it| names.word(it)).join(" "))
                .join(" / "),
            length: edges.len(),
            edges: edges.into_iter().map(|edge| edge + 1).collect(),
            cost: cost.parse().ok(),
            exact_cost: cost.into(),
            board: filled(network, routes),
            network: network.clone(),
            wording,
        }
    }
}

impl Part for Linkage {
    fn words(&self) -> String {
        let line = self.wording.tell(&self.text, &self.edges, &self.exact_cost, &self.network);
        self.board.iter().fold(line, |line, board| format!("{line}\n{board}"))
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        Some(drawn(&self.network, &[], &self.edges))
    }
}

fn between(pair: [u32; 2]) -> Question {
    Question { ends: Ends::Between(pair[0], pair[1]), hamiltonian: false, max_length: None }
}

fn answer(
    conditions: &Conditions,
    mut routes: Vec<Route>,
    network: &Arc<Network>,
    wording: Wording,
) -> Answer {
    match conditions.pairs.len() {
        0 | 1 if filled(network, &routes).is_none() => {
            Answer::solved(PathOrCycle::new(routes.remove(0), network, wording))
        }
        _ => Answer::solved(Linkage::new(&routes, network, wording)),
    }
}

pub fn find(
    query: &Query<'_>,
    conditions: &Conditions,
    (network, wording): (&Arc<Network>, Wording),
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let Query { graph, question, subject, added_edges, .. } = query;
    let (rule, none) = (
        &conditions.rule(graph, question, *added_edges),
        format!("there is no {}{}", subject.noun, subject.qualifiers),
    );
    send_sets((graph, rule), none, job, sink, &|edges| {
        Ok(answer(conditions, routes(query, conditions, &edges)?, network, wording))
    })
}

/// The network's routes that a set of the rule makes, once they are checked.
pub fn routes(
    query: &Query<'_>,
    conditions: &Conditions,
    edges: &[u32],
) -> Result<Vec<Route>, String> {
    let Query { network, graph, question, added_edges, .. } = query;
    let mut questions = conditions.pairs.iter().map(|&pair| between(pair)).collect_vec();
    questions.extend(questions.is_empty().then_some(Question { hamiltonian: false, ..*question }));
    let numbered = edges.iter().map(|&edge| (edge, graph.edges[edge as usize])).collect_vec();
    let mut routes =
        questions.iter().map(|it| walk(&numbered, it.ends, graph.directed)).collect_vec();
    if routes.iter().map(|route| route.edges.len()).sum::<usize>() != edges.len() {
        return Err("some edges lie on no route".into());
    }
    for (route, question) in routes.iter_mut().zip(&questions) {
        verify::replay(graph, question, route).map_err(|error| error.to_string())?;
        route.vertices.truncate(route.vertices.len() - added_edges);
        route.edges.truncate(route.edges.len() - added_edges);
    }
    conditions.check(network, &routes, question.max_length).map(|()| routes)
}

/// The answer for a claim, or its first fault. A Numberlink's may be its picture, filled in.
pub fn check(
    conditions: &Conditions,
    (question, goals): (&Question, &[u32]),
    (network, wording): (&Arc<Network>, Wording),
    text: &str,
    control: &Control,
) -> Result<Result<Answer, String>, Halt> {
    let listed = |text: &str| listed(conditions, (question, goals), network, text);
    let is_cell = |word: &str| word.split(',').map(|it| it.parse::<u32>().is_ok()).eq([true; 2]);
    let (names, rows): (Vec<_>, Vec<_>) =
        text.lines().partition(|line| line.split_whitespace().any(is_cell));
    let picture = &rows.concat();
    let routes =
        match Lettering::of(network, &conditions.pairs).filter(|_| !picture.trim().is_empty()) {
            None => listed(text),
            Some(lettering) => match lettering.regions(picture) {
                Err(fault) => Err(fault),
                Ok(regions) if names.is_empty() => lettering.trace(regions, conditions, control)?,
                Ok(regions) => listed(&names.join("\n")).and_then(|routes| {
                    let agrees = lettering.regions(&lettering.filled(&routes))? == regions;
                    agrees.then_some(routes).ok_or("the picture does not show these paths".into())
                }),
            },
        };
    Ok(routes.and_then(|routes| {
        conditions.check(network, &routes, question.max_length)?;
        Ok(answer(conditions, routes, network, wording))
    }))
}

/// The paths of several pairs are parted by `/`, and come in the order of the pairs.
fn listed(
    Conditions { pairs, .. }: &Conditions,
    (question, goals): (&Question, &[u32]),
    network: &Network,
    text: &str,
) -> Result<Vec<Route>, String> {
    if pairs.is_empty() {
        let question = &Question { hamiltonian: false, ..*question };
        return Ok(vec![verify::check(network, question, goals, text)?]);
    }
    let texts = verify::without_note(text).split(" / ").collect_vec();
    if texts.len() != pairs.len() {
        return Err(format!(
            "it needs a path for each of the {} pairs, parted by ` / `",
            pairs.len()
        ));
    }
    let route =
        |(&pair, text): (&[u32; 2], &str)| verify::check(network, &between(pair), &pair[1..], text);
    pairs.iter().zip(texts).map(route).collect()
}
