//! The verbs of `lab`. Each has a folder of its own, with its options and its answers.

use unriddle_request::{FamilySpec, Group, Job, Sink, Stateless, finish};
use unriddle_runtime::Halt;

use super::verb::Verb;
use super::{beatty, celebrity, gray, guess, ricochet, search, select, sort};

static SPEC: FamilySpec = FamilySpec {
    name: "lab",
    group: Group::Numbers,
    about: "The classic algorithms, to run, count and see",
    verbs: &[
        sort::VERB,
        select::VERB,
        search::VERB,
        guess::VERB,
        celebrity::VERB,
        gray::VERB,
        beatty::VERB,
        ricochet::VERB,
    ],
};

pub const LAB: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let answer = match job.verb() {
        Verb::Sort => return sort::answer(job, sink),
        Verb::Select => return select::answer(job, sink),
        Verb::Search => return search::answer(job, sink),
        Verb::Guess => return guess::answer(job, sink),
        Verb::Gray => return gray::answer(job, sink),
        Verb::Celebrity => celebrity::answer(job)?,
        Verb::Beatty => beatty::answer(job)?,
        Verb::Ricochet => ricochet::answer(job)?,
    };
    finish(sink, answer)
}
