//! The verbs of `lab`. Each has a folder of its own, with its options and its answers.

use unriddle_request::{Family, FamilySpec, Group, Job, Sink};
use unriddle_runtime::{Error, Halt};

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

/// The family `lab`.
#[derive(Debug)]
pub struct Lab;

impl Family for Lab {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        match job.old_verb {
            "sort" => sort::answer(job, sink),
            "select" => select::answer(job, sink),
            "search" => search::answer(job, sink),
            "guess" => guess::answer(job, sink),
            "celebrity" => celebrity::answer(job, sink),
            "gray" => gray::answer(job, sink),
            "beatty" => beatty::answer(job, sink),
            "ricochet" => ricochet::answer(job, sink),
            verb => Err(Error::Invalid(format!("lab has no verb {verb}")).into()),
        }
    }
}
