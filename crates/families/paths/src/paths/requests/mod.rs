//! Turning requests into typed calls, and their results into answers.

mod answers;
pub mod counting;
mod counts;
pub mod query;
mod routes;
pub mod settings;
mod spec;
pub mod verify;

use std::sync::Arc;

use unriddle_graphs::options::reading;
use unriddle_request::{Answer, Job, Options, Sink, Stateless, finish, parts, solutions};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Fault, Halt, Intake};

use self::settings::Settings;
use self::spec::{ALL_PAIRS, CYCLES, FROM, HAMILTONIAN, MAX_LENGTH, SPEC, TO, Verb};
use super::input::{self, Input};
use super::methods::Method;
use super::strip;

pub const PATHS: Stateless =
    Stateless { has_gpu_path: cfg!(feature = "gpu"), ..Stateless::new(&SPEC, answer) };

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let verb = job.verb();
    let with_routes = match verb {
        Verb::Recurrence => {
            return finish(sink, recurrence(job.arguments[0].trim(), job.control)?);
        }
        Verb::Verify => routes::check,
        Verb::Count | Verb::List | Verb::Sample | Verb::Best => routes::find,
    };
    let (settings, counts) = (read_settings(job.options), verb == Verb::Count);
    settings.check()?;
    let (mut reading, intake) = (reading(job.options), &mut Intake::new(job.control));
    (reading.needs_weights, reading.may_be_path) = (!counts, true);
    let network = &Arc::new(match input::read(job.arguments[0], &reading, intake)? {
        input if counts => return counts::answer(&input, settings, job, sink),
        Input::Network(network) => network,
        sizes => sizes.network(intake)?.into_owned(),
    });
    let sink = &mut |answer: Answer| sink(answer.and(parts::Input::of(&network.text)));
    with_routes(network, &settings, job, sink)
}

fn recurrence(text: &str, control: &Control) -> Result<Answer, Halt> {
    let refusal = |_| {
        let (text, most) = (quoted(text), strip::MOST_ROWS);
        Fault::malformed(format!("{text} is not a number of rows from 1 to {most}"))
    };
    let rows: u32 = text.parse().map_err(refusal)?;
    let (strip, stats) = solutions::timed(|_| strip::recurrence(rows, control));
    let (strip, subject) = (strip?, format!("the corner-to-corner paths on {rows}xn"));
    let answer = strip.sequence.answer(&subject, 1, strip.states).and(parts::Input::of(rows));
    Ok(answer.and(parts::Method::of(Method::Recurrence)).with_stats(stats))
}

fn read_settings(options: &Options) -> Settings {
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
    }
}
