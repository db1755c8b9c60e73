//! The verbs of `lab`. Each has a folder of its own, with its options and its answers.

use unriddle_request::{Family, FamilySpec, Group, Job, Sink};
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

/// The family `lab`.
#[derive(Debug)]
pub struct Lab;

impl Family for Lab {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let answer = match job.verb() {
            Verb::Sort => sort::answer,
            Verb::Select => select::answer,
            Verb::Search => search::answer,
            Verb::Guess => guess::answer,
            Verb::Celebrity => celebrity::answer,
            Verb::Gray => gray::answer,
            Verb::Beatty => beatty::answer,
            Verb::Ricochet => ricochet::answer,
        };
        answer(job, sink)
    }
}
