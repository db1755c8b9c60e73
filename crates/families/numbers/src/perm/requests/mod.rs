//! Turning requests into typed calls.

mod arguments;
mod circles;
mod dictionary;
mod groups;

use unriddle_request::parts::Input;
use unriddle_request::{Job, Sink, Stateless, finish};
use unriddle_runtime::{Fault, Halt};

use self::arguments::{numbers, positive_size, size};
use self::groups::Given;
use super::chance::{MOST_SIMULATED, Simulation};
use super::spec::{SPEC, TRIALS, Verb};
use crate::asking::whole;

pub const PERM: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (given, options, control) = (|| Given::read(job), job.options, job.control);
    let simulation = |n: &_| {
        let (points, trials) = (positive_size(n, MOST_SIMULATED)?, options.number(&TRIALS));
        Ok::<_, Fault>(Simulation { points, trials, seed: options.seed(), control })
    };
    let answer = match job.verb() {
        Verb::Cycles => given()?.cycles(),
        Verb::Compose => given()?.compose()?,
        Verb::Inverse => given()?.inverse(),
        Verb::Power => given()?.power()?,
        Verb::Order => given()?.order()?,
        Verb::Contains => return given()?.contains(sink),
        Verb::Orbits => given()?.orbits(),
        Verb::Stabiliser => given()?.stabiliser()?,
        Verb::Random if is_size(job.arguments) => return dictionary::random(job, sink),
        Verb::Random => return given()?.random(sink),
        Verb::List => return dictionary::list(job, sink),
        Verb::Count => return dictionary::count(job, sink),
        Verb::Next => dictionary::next(job)?,
        Verb::Rank => dictionary::rank(job)?,
        Verb::Unrank => dictionary::unrank(job)?,
        Verb::Josephus => circles::josephus(job)?,
        Verb::Golden => circles::golden(job)?,
        Verb::CycleCount => {
            let [n] = &numbers(job, ["N"])?;
            simulation(n)?.cycles()?.and(Input::of(n))
        }
        Verb::Boxes => {
            let [n, k] = &numbers(job, ["N", "K"])?;
            let answer = simulation(n)?.boxes(size("K", k, MOST_SIMULATED)?)?;
            answer.and(Input::of(format!("{n} {k}")))
        }
    };
    finish(sink, answer)
}

/// Elsewhere `21` is a permutation, but after `random` it is a size.
fn is_size(arguments: &[&str]) -> bool {
    matches!(arguments, [word] if whole("N", word).is_ok())
}
