//! Turning requests into sweeps, and their results into answers.

mod answers;
pub(super) mod question;
mod recurrence;
pub(super) mod spec;

use std::ops::ControlFlow;
use std::sync::Arc;

use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_graphs::graph::Graph;
use unriddle_graphs::input::{self, Network};
use unriddle_graphs::options::{WEIGHT, reading};
use unriddle_input::decimal::{Decimal, decimal_text};
use unriddle_math::group::Groups;
use unriddle_request::shared_options::PART;
use unriddle_request::{Answer, Job, Sink, Stateless, Whole, finish, parts, solutions};
use unriddle_runtime::plans::sha256;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Error, Fault, Halt, Intake, Journal, Plan, Stats, Verdict};

use self::answers::{Reliability, Subgraph};
use self::question::Question;
use self::spec::{Kind, PROBABILITY, SPEC, TERMINAL, Verb};
use super::sets::{Rule, Shape};
use super::{check, determinant, edge_words, trees};
use crate::paths::requests::answers::{Lengths, Wording};
use crate::paths::requests::routes::has_parallels;
use crate::paths::requests::spec::{BY_LENGTH, HEAVIEST};
use crate::paths::sweep::{Division, Parting};

/// A probability has no more decimals than this.
const PLACES: u32 = 36;

pub const GRAPH: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let verb = job.verb();
    if verb == Verb::Recurrence {
        return finish(sink, recurrence::answer(job)?);
    }
    let (mut reading, intake) = (reading(job.options), &mut Intake::new(job.control));
    reading.needs_weights = verb != Verb::Count && !job.options.has(&PROBABILITY);
    (reading.may_be_path, reading.wants_chances) =
        (true, reading.needs_weights && verb == Verb::Reliability);
    let network =
        &Arc::new(input::read(job.arguments[0], &reading, intake)?.network(intake)?.into_owned());
    if network.graph.directed {
        return Err(
            Fault::malformed("this graph is directed, and only `paths` takes such a one").into()
        );
    }
    let sink = &mut |answer: Answer| sink(answer.and(parts::Input::of(&network.text)));
    if verb == Verb::Reliability {
        return finish(sink, reliability(network, job)?);
    }
    let question = &Question::new(network, job.options)?;
    let (is_partition, noun) = (question.kind == Kind::Partitions, question.kind.noun());
    let checked = |edges: Vec<u32>, wording| {
        check::subgraph(network, &question.rule, &edges)?;
        Ok::<_, String>(Answer::solved(Subgraph::new(edges, is_partition, network, wording)))
    };
    match verb {
        Verb::Count => finish(sink, count(network, question, job)?),
        Verb::Verify => {
            let answer = question
                .claimed(network, job.arguments[1])
                .and_then(|edges| checked(edges, Wording::Valid { noun }));
            finish(sink, answer.unwrap_or_else(|fault| Answer::rejected("Not valid", fault)))
        }
        _ => {
            let shows_edges = !is_partition && has_parallels(&network.graph, intake)?;
            let wording = Wording::Found { shows_cost: verb == Verb::Best, shows_edges };
            let none = format!("there is no {noun}{}", question.qualifiers);
            send_sets((&network.graph, &question.rule), none, job, sink, &|edges| {
                checked(edges, wording)
            })
        }
    }
}

/// Answers `list`, `sample` or `best`. `checked` makes an answer of a set's edges, or finds its fault.
pub fn send_sets(
    (graph, rule): (&Graph, &Rule),
    none: String,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
    checked: &dyn Fn(Vec<u32>) -> Result<Answer, String>,
) -> Result<(), Halt> {
    let (control, verb) = (job.control, job.spec.name());
    let sign = if job.options.flag(&HEAVIEST) { -1 } else { 1 };
    let random =
        &mut ChaCha8Rng::seed_from_u64(if verb == "sample" { job.options.seed() } else { 0 });
    let are_trees = Kind::SpanningTrees.shape().as_ref() == Some(&rule.shape)
        && (rule.min_size, rule.max_size) == (0, None);
    let is_direct = are_trees && (verb == "best" || verb == "sample" && rule.fixed.is_empty());
    let (sets, stats) = solutions::timed(|stats| {
        (!is_direct).then(|| rule.sets(graph, control, stats)).transpose()
    });
    solutions::list(job, &mut |answer| sink(answer.with_stats(stats.clone())), |sink| {
        let (mut sent, mut sound) = (0, Ok(()));
        let each = &mut |edges: Vec<u32>| {
            sent += 1;
            let flow = checked(edges).map(&mut *sink);
            flow.map_err(|fault| sound = Err(fault)).unwrap_or(ControlFlow::Break(()))
        };
        match (verb, sets?) {
            ("best", None) => trees::lightest(graph, &rule.fixed, sign, control, each)?,
            (_, None) => trees::sample(graph, random, control, each)?,
            ("best", Some(sets)) => {
                let weight = |level: u32| {
                    sets.edges[level as usize]
                        .map_or(0, |it| sign * i128::from(graph.edges[it as usize].weight))
                };
                sets.diagram
                    .lightest(weight, control, &mut |levels, _| each(sets.edges_of(levels)))?;
            }
            ("sample", Some(sets)) => {
                while sets
                    .diagram
                    .sample(random)
                    .is_some_and(|levels| each(sets.edges_of(&levels)).is_continue())
                {
                    control.check()?;
                }
            }
            (_, Some(sets)) => {
                sets.diagram.list(control, &mut |levels| each(sets.edges_of(levels)))?
            }
        }
        sound.map_err(|fault| Error::Failed(format!("an answer failed its own check: {fault}")))?;
        Ok(if sent == 0 { Verdict::Impossible { reason: none } } else { Verdict::Solved(sent) })
    })
}

fn count(
    network: &Network,
    Question { kind, rule, qualifiers }: &Question,
    job: &Job<'_>,
) -> Result<Answer, Halt> {
    let (graph, control, by_size) = (&network.graph, job.control, job.options.flag(&BY_LENGTH));
    let parting = Parting::read(job.options)?;
    let by_determinant =
        determinant::applies(network, rule) && parting.division != Some(Division::Split);
    let weights = match &rule.shape {
        Shape::Partition { weights: Some(weights), .. } => {
            format!(", by the weights {:?},", weights.of_vertex)
        }
        _ => String::new(),
    };
    let problem = format!(
        "{}s{qualifiers}{}{weights} in {}",
        kind.noun(),
        if by_size { ", by length," } else { "" },
        network.name()
    );
    job.options.refuse_with(&BY_LENGTH, &[PART])?;
    let (plan, mut sizes) = (Plan::sum("graph", problem, 1, job.modulus.cloned()), None);
    let tally = solutions::timed(|stats| {
        let (tally, by_length) = match by_determinant {
            true => parting.count(plan, None, by_size, control, |_, _| {
                Ok(determinant::count(network, rule, by_size, control)?)
            }),
            false => rule.tally(graph, plan, parting, by_size, control, stats),
        }?;
        sizes = by_length;
        Ok(tally)
    });
    let answer = solutions::tally(tally, (kind.noun(), qualifiers), job.modulus)?;
    let algorithm = if by_determinant { "determinant" } else { "frontier" };
    Ok(answer
        .and_some(sizes.map(|all| Lengths { lengths: all.iter().map(Whole::of).collect() }))
        .and(parts::Method { algorithm }))
}

/// Of failing and of working. The first is exact before it is rounded, so that it keeps its digits.
fn chances(units: i128, places: u32) -> Option<[f64; 2]> {
    let whole = 10i128.checked_pow(places).filter(|whole| (0..=*whole).contains(&units))?;
    Some([whole - units, units].map(|it| it as f64 / whole as f64))
}

fn reliability(network: &Network, job: &Job<'_>) -> Result<Answer, Halt> {
    let (graph, options) = (&network.graph, job.options);
    options.refuse_with(&PROBABILITY, &[WEIGHT])?;
    let shared = options.parsed(&PROBABILITY, |text| {
        let read = Decimal::parse(text.trim()).ok().filter(|it| it.places() <= PLACES.into());
        let refusal = || {
            Fault::malformed(format!(
                "{} is no probability from 0 to 1, such as 0.99",
                quoted(text)
            ))
        };
        read.and_then(|it| chances(it.scaled(PLACES)?, PLACES)).ok_or_else(refusal)
    })?;
    if shared.is_none() && !graph.is_weighted() {
        let fault = Fault::malformed("the edges have no probabilities as their weights");
        return Err(fault.settled_by(PROBABILITY.name, &["0.9"]).into());
    }
    let of_edge = (0..).zip(&graph.edges).map(|(number, edge)| {
        shared.or_else(|| chances(edge.weight.into(), graph.weight_decimals)).ok_or_else(|| {
            let (name, weight) = (
                quoted(&edge_words::word(network, number)),
                decimal_text(edge.weight, graph.weight_decimals),
            );
            Fault::malformed(format!(
                "the edge {name} has {weight}, which is no probability from 0 to 1"
            ))
        })
    });
    let (of_edge, terminals) = (of_edge.collect::<Result<Vec<_>, _>>()?, options.texts(&TERMINAL));
    let mut marked = vec![terminals.is_empty(); graph.vertices];
    for name in terminals {
        let vertex =
            network.names.find(name).map_err(|it| Fault::malformed(it).in_option(TERMINAL.name))?;
        marked[vertex as usize] = true;
    }
    let joins = |counts: fn(&[f64; 2]) -> bool| {
        let mut groups = Groups::new(graph.vertices);
        for (edge, _) in graph.edges.iter().zip(&of_edge).filter(|it| counts(it.1)) {
            groups.join(edge.from, edge.to);
        }
        marked.iter().positions(|&it| it).map(|vertex| groups.leader(vertex as u32)).all_equal()
    };
    let is_open = joins(|[_, works]| *works > 0.0) && !joins(|[fails, _]| *fails == 0.0);
    let find = |stats: &mut Stats| {
        let terminals = marked.iter().positions(|&it| it).collect_vec();
        let chance = shared.map_or(String::new(), |[_, works]| format!(" at {works}"));
        let digest = sha256(format!("{terminals:?} {of_edge:?}").as_bytes());
        let problem = format!(
            "reliability{chance} of {} vertices in {}, {}",
            terminals.len(),
            network.name(),
            &digest[..16]
        );
        let journal =
            &mut Journal::open(Plan::sum("reliability", problem, 1, None), None, job.control)?;
        let rule = Rule::of(Shape::Joining(marked));
        Ok(Verdict::Solved(rule.chances(graph, &of_edge, journal, job.control, stats)?))
    };
    solutions::solve(find, |[failure, probability]| Reliability {
        probability: probability.min(1.0),
        failure: failure.min(1.0),
        is_open,
    })
}
