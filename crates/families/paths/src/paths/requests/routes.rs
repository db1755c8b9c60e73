//! The verbs that answer with routes: `list`, `sample`, `best` and `verify`.

use std::ops::ControlFlow;
use unriddle_runtime::platform::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_request::shared_options::{COUNT, LIMIT, SVG};
use unriddle_request::{Answer, Job, Sink};
use unriddle_runtime::text::counted;
use unriddle_runtime::{Control, Halt, Intake, Limit, Stats};

use super::query::Query;
use super::settings::{Settings, Subject};
use super::spec::{HEAVIEST, LISTER};
use super::{drawing, verify};
use crate::paths::count;
use crate::paths::graph::Graph;
use crate::paths::input::{Network, decimal_text};
use crate::paths::question::{Question, Route};
use crate::paths::sweep::{self, Diagram};

pub fn answer(
    network: &Network,
    settings: &Settings,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let (question, goals) = &settings.question(network)?;
    let intake = &mut Intake::new(job.control);
    let wording = Wording::new(network, job, intake)?;
    let subject = Subject::of(question, goals, network);
    if job.old_verb == "verify" {
        intake.keep(verify::BYTES_PER_EDGE * network.graph.edges.len())?;
        let answer = match verify::check(network, question, goals, job.arguments[1]) {
            Ok(route) => {
                let (noun, length) = (subject.noun, counted(route.edges.len(), "edge"));
                let cost =
                    wording.weighted.then(|| format!(", at a cost of {}", wording.cost(&route)));
                let text = format!("Valid: a {noun} of {length}{}.", cost.unwrap_or_default());
                wording.route(&route).with_text(text)
            }
            Err(fault) => Answer::impossible(&fault).with_text(format!("Not valid: {fault}.")),
        };
        let _ = sink(answer.with("input", &network.text));
        return Ok(());
    }

    let mut wanted = match job.old_verb {
        "list" => job.options.number(&LIMIT).unwrap_or(u64::MAX),
        _ => job.options.number(&COUNT).unwrap_or(1),
    };
    if wanted == 0 {
        return Ok(());
    }
    let (query, control) = (Query::new(network, settings, intake)?, job.control);
    let (graph, question, start) = (&*query.graph, &query.question, Instant::now());
    let heaviest = job.old_verb == "best" && job.options.flag(&HEAVIEST);
    let ends =
        count::lightest::ends(graph, question).filter(|_| job.old_verb == "best" && !heaviest);
    // A search says at once that the colours leave no route.
    let searches = job.old_verb == "list" && job.options.text(&LISTER) != Some("frontier")
        || ends.is_some()
        || {
            let bytes = count::working_bytes(graph) as usize;
            intake.keep(bytes)?;
            let is_unbalanced = count::unbalanced(graph, question);
            intake.release(bytes);
            is_unbalanced
        };
    let mut stats = Stats::default();
    let diagram = (!searches).then(|| diagram(graph, question, control, &mut stats)).transpose();
    let mut send = |answer: Answer| {
        stats.seconds = start.elapsed().as_secs_f64();
        let algorithm = if searches { "search" } else { "frontier" };
        sink(answer.with("input", &network.text).with("algorithm", algorithm).with("stats", &stats))
    };
    let (mut found, mut replayed) = (false, Ok(()));
    let each = &mut |route: Route| {
        let Ok(route) = query.accept(route).map_err(|error| replayed = Err(error)) else {
            return ControlFlow::Break(());
        };
        (found, wanted) = (true, wanted - 1);
        send(wording.route(&route))?;
        if wanted > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let ended = diagram.and_then(|diagram| match (diagram, job.old_verb) {
        (None, _) => match ends {
            Some(ends) => Ok(count::lightest::list(graph, ends, control, each)?),
            None => count::list(graph, question, control, each),
        },
        (Some(diagram), "list") => diagram.list(control, each),
        (Some(diagram), "best") => diagram.best(heaviest, control, &mut |route, _| each(route)),
        (Some(diagram), _) => {
            let seed = job.options.seed();
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            while diagram.sample(&mut random).is_some_and(|route| each(route).is_continue()) {
                control.check()?;
            }
            Ok(())
        }
    });
    replayed?;
    let _ = match ended {
        Err(Halt::Limit(limit)) => send(Answer::stopped(limit)),
        Ok(()) if !found => send(Answer::impossible(&subject.absence())),
        ended => return ended,
    };
    Ok(())
}

fn diagram(
    graph: &Graph,
    question: &Question,
    control: &Control,
    stats: &mut Stats,
) -> Result<Diagram, Halt> {
    Diagram::build(graph, question, &sweep::choose_order(graph, question, control)?, control, stats)
}

struct Wording<'a> {
    network: &'a Network,
    weighted: bool,
    shows_cost: bool,
    /// Whether two routes may have the same vertices.
    shows_edges: bool,
    draws: bool,
}

impl<'a> Wording<'a> {
    fn new(network: &'a Network, job: &Job<'_>, intake: &mut Intake) -> Result<Self, Limit> {
        let graph = &network.graph;
        let (weighted, bytes) = (graph.is_weighted(), size_of::<[u32; 2]>() * graph.edges.len());
        intake.keep(bytes)?;
        let mut pairs = Vec::from_iter(graph.edges.iter().map(|edge| graph.pair(edge)));
        pairs.sort_unstable();
        let shows_edges = !pairs.is_sorted_by(|a, b| a < b);
        intake.release(bytes);
        let mut draws = job.options.flag(&SVG);
        if draws && let Err(refusal) = drawing::check_size(network) {
            job.control.notice(&refusal);
            draws = false;
        }
        Ok(Self { network, weighted, shows_cost: job.old_verb == "best", shows_edges, draws })
    }

    fn cost(&self, route: &Route) -> String {
        let graph = &self.network.graph;
        let weights = route.edges.iter().map(|&edge| i128::from(graph.edges[edge as usize].weight));
        decimal_text(weights.sum(), graph.weight_decimals)
    }

    fn route(&self, route: &Route) -> Answer {
        let names = &self.network.names;
        let path: Vec<String> = route.vertices.iter().map(|&vertex| names.name(vertex)).collect();
        let moves: Vec<String> = route.vertices.iter().map(|&vertex| names.word(vertex)).collect();
        let edges: Vec<u32> = route.edges.iter().map(|edge| edge + 1).collect();
        let (moves, cost) = (moves.join(" "), self.cost(route));

        let mut notes = Vec::from_iter(self.shows_cost.then(|| format!("cost {cost}")));
        if self.shows_edges && !edges.is_empty() {
            notes.push(format!(
                "edges {}",
                edges.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
            ));
        }
        let text = match notes.is_empty() {
            true => moves.clone(),
            false => format!("{moves}{}{})", verify::NOTE, notes.join("; ")),
        };
        let answer = (Answer::old_solved(text).with("path", path).with_words("moves", moves))
            .with("length", edges.len())
            .with("edges", edges)
            .with("cost", cost.parse::<serde_json::Number>().ok())
            // Most readers of JSON keep only 15 digits of a number.
            .with("exact_cost", cost);
        if self.draws { answer.with_svg(drawing::draw(self.network, route)) } else { answer }
    }
}
