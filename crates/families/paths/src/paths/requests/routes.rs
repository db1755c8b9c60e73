//! The verbs that answer with routes: `list`, `sample`, `best` and `verify`.

use std::sync::Arc;

use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_request::{Answer, Job, Sink, finish, parts, solutions};
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Halt, Intake, Limit, Stats};

use super::answers::{PathOrCycle, Wording};
use super::conditions::Conditions;
use super::query::Query;
use super::settings::{Settings, Subject};
use super::spec::{HEAVIEST, LISTER, Verb};
use super::{linkage, verify};
use crate::paths::graph::Graph;
use crate::paths::input::Network;
use crate::paths::links::working_bytes;
use crate::paths::methods::{self, Method, PATIENCE, lightest};
use crate::paths::question::Each;
use crate::paths::sweep::{self, Diagram};

pub fn check(
    network: &Arc<Network>,
    settings: &Settings,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let ((question, goals), mut intake) = (&settings.question(network)?, Intake::new(job.control));
    intake.keep(verify::BYTES_PER_EDGE * network.graph.edges.len())?;
    let (conditions, text) = (Conditions::new(network, settings)?, job.arguments[1]);
    let subject =
        Subject::of(question, goals, network).with(conditions.as_ref(), question, network);
    let wording = Wording::Valid { noun: subject.noun };
    let answer = match &conditions {
        Some(conditions) => {
            linkage::check(conditions, (question, goals), (network, wording), text, job.control)?
        }
        None => verify::check(network, question, goals, text)
            .map(|route| Answer::solved(PathOrCycle::new(route, network, wording))),
    };
    finish(sink, answer.unwrap_or_else(|fault| Answer::rejected("Not valid", fault)))
}

pub fn find(
    network: &Arc<Network>,
    settings: &Settings,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let (verb, control, intake) = (job.verb::<Verb>(), job.control, &mut Intake::new(job.control));
    let (query, heaviest) = (Query::new(network, settings, intake)?, job.options.flag(&HEAVIEST));
    let shows_edges = has_parallels(&network.graph, intake)?;
    let wording = Wording::Found { shows_cost: verb == Verb::Best, shows_edges };
    if let Some(conditions) = &query.conditions {
        let sink = &mut |answer: Answer| sink(answer.and(parts::Method::of(Method::Frontier)));
        return linkage::find(&query, conditions, (network, wording), job, sink);
    }
    let (graph, question, start) = (&*query.graph, &query.question, Instant::now());
    let ends = lightest::ends(graph, question).filter(|_| verb == Verb::Best && !heaviest);
    // A search says at once that the colours leave no route.
    let searches = verb == Verb::List && job.options.choice(&LISTER) != Some(Method::Frontier)
        || ends.is_some()
        || {
            let mut intake = intake.fresh();
            intake.keep(working_bytes(graph) as usize)?;
            methods::unbalanced(graph, question)
        };
    let mut stats = Stats::default();
    let diagram = (!searches).then(|| {
        let order = sweep::choose_order(graph, question, control)?;
        Diagram::build(graph, question, &order, control, &mut stats)
    });
    let find = |each: &mut Each<'_>| match (diagram.transpose()?, verb) {
        (None, _) if let Some(ends) = ends => Ok(lightest::list(graph, ends, control, each)?),
        (None, _) => methods::list(graph, question, PATIENCE, control, each),
        (Some(diagram), Verb::Best) => diagram.best(heaviest, control, &mut |it, _| each(it)),
        (Some(diagram), Verb::Sample) => {
            let random = &mut ChaCha8Rng::seed_from_u64(job.options.seed());
            while diagram.sample(random).is_some_and(|route| each(route).is_continue()) {
                control.check()?;
            }
            Ok(())
        }
        (Some(diagram), _) => diagram.list(control, each),
    };
    let method = parts::Method::of(if searches { Method::Search } else { Method::Frontier });
    let sink = &mut |answer: Answer| {
        stats.seconds = start.elapsed().as_secs_f64();
        sink(answer.and(method).with_stats(stats.clone()))
    };
    solutions::list(job, sink, |sink| {
        query.send(find, &mut |route| {
            sink(Answer::solved(PathOrCycle::new(route, network, wording)))
        })
    })
}

pub fn has_parallels(graph: &Graph, intake: &Intake) -> Result<bool, Limit> {
    let mut intake = intake.fresh();
    intake.keep(size_of::<[u32; 2]>() * graph.edges.len())?;
    let pairs = graph.edges.iter().map(|edge| graph.pair(edge)).sorted_unstable();
    Ok(pairs.dedup().count() < graph.edges.len())
}
