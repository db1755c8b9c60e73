//! Turning requests into typed calls, and their results into answers.

pub(crate) mod answers;
pub(crate) mod conditions;
pub mod counting;
mod counts;
mod lettering;
pub(crate) mod linkage;
mod numberlink;
pub mod query;
mod recurrence;
pub(crate) mod routes;
pub mod settings;
pub(crate) mod spec;
pub mod verify;

use std::sync::Arc;

use unriddle_graphs::options::reading;
use unriddle_request::{Answer, Job, Options, Sink, Stateless, finish, parts};
use unriddle_runtime::{Halt, Intake};

use self::numberlink::Numberlink;
use self::settings::Settings;
use self::spec::{
    ALL_PAIRS, AVOID, AVOID_EDGE, CYCLES, FROM, HAMILTONIAN, MAX_LENGTH, MIN_LENGTH, PAIR, SPEC,
    THROUGH, THROUGH_EDGE, TO, Verb,
};
use super::input::{self, Format, Input};

pub const PATHS: Stateless =
    Stateless { has_gpu_path: cfg!(feature = "gpu"), ..Stateless::new(&SPEC, answer) };

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let verb = job.verb();
    let with_routes = match verb {
        Verb::Recurrence => return finish(sink, recurrence::answer(job)?),
        Verb::Verify => routes::check,
        Verb::Count | Verb::List | Verb::Sample | Verb::Best => routes::find,
    };
    let (mut settings, counts) = (read_settings(job.options), verb == Verb::Count);
    let (mut reading, intake) = (reading(job.options), &mut Intake::new(job.control));
    (reading.needs_weights, reading.may_be_path) = (!counts, true);
    let is_picture = reading.format.is_none_or(|it| it == Format::Picture);
    let lettered = if is_picture { Numberlink::of(job.arguments[0])? } else { None };
    if let Some(lettered) = &lettered {
        job.options
            .refuse(&[PAIR, FROM, TO, CYCLES, ALL_PAIRS], "the picture's letters are the ends")?;
        (settings.pairs, reading.format) = (lettered.pairs.clone(), Some(Format::Picture));
    }
    settings.check()?;
    let mut input =
        input::read(lettered.as_ref().map_or(job.arguments[0], |it| &it.grid), &reading, intake)?;
    if let (Input::Network(network), Some(lettered)) = (&mut input, lettered) {
        network.text = lettered.text;
    }
    let network = &Arc::new(match input {
        input if counts => return counts::answer(&input, settings, job, sink),
        Input::Network(network) => network,
        sizes => sizes.network(intake)?.into_owned(),
    });
    let sink = &mut |answer: Answer| sink(answer.and(parts::Input::of(&network.text)));
    with_routes(network, &settings, job, sink)
}

pub(crate) fn read_settings(options: &Options) -> Settings {
    let texts = |option| options.texts(option).into_iter().map(String::from).collect();
    let goals = options.texts(&TO);
    let others = goals.iter().filter(|&goal| *goal != goals[0]);
    Settings {
        from: options.text(&FROM).map(String::from),
        to: goals.first().map(|&goal| goal.into()),
        also_to: others.map(|&goal| goal.into()).collect(),
        all_pairs: options.flag(&ALL_PAIRS),
        cycles: options.flag(&CYCLES),
        hamiltonian: options.flag(&HAMILTONIAN),
        max_length: options.number(&MAX_LENGTH),
        min_length: options.number(&MIN_LENGTH).unwrap_or(0),
        through: texts(&THROUGH),
        avoid: texts(&AVOID),
        through_edges: texts(&THROUGH_EDGE),
        avoid_edges: texts(&AVOID_EDGE),
        pairs: texts(&PAIR),
    }
}
