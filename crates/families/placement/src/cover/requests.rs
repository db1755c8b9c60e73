//! Turning requests into searches, and their results into answers.

use std::sync::Arc;

use unriddle_request::parts::{Input, Method};
use unriddle_request::solutions::{self, Verb};
use unriddle_request::{Answer, Family, FamilySpec, Job, Named, Sink, Status, compare, values};
use unriddle_runtime::{Control, Halt, Stats};

use super::Problem;
use super::answers::{ChosenOptions, tree};
use super::check::{check, find_options, read_claim};
use super::reading::{self, Draft, Reading};
use super::search::{Algorithm, Search};
use super::spec::{ALGORITHM, FORMAT, SPEC};
use crate::counting::Counting;

/// The family, for a solver to register.
#[derive(Clone, Copy, Debug, Default)]
pub struct ExactCover;

impl Family for ExactCover {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let (options, control) = (job.options, job.control);
        let settings = Counting::read(job)?;
        let search = Search { algorithm: options.choice(&ALGORITHM).unwrap_or_default(), settings };
        let reading = Reading { format: options.choice(&FORMAT), header: values::header(options) };
        let Draft { problem, mut intake } = reading::read(job.arguments[0], reading, control)?;
        let problem = &Arc::new(problem);
        let mut send = |answer: Answer| sink(answer.and(Input { input: reading::input(problem) }));
        let verb = job.verb();
        match verb {
            Verb::Solve | Verb::Count => {}
            Verb::List => {
                return solutions::list(job, sink, |sink| {
                    Ok(search.list(problem, control, &mut Stats::default(), &mut |cover| {
                        sink(Answer::solved(ChosenOptions::new(problem, &cover.options, verb)))
                    })?)
                });
            }
            Verb::Verify => {
                let claim = read_claim(problem, job.arguments[1], &mut intake)?;
                let found = find_options(problem, &claim);
                let _ =
                    send(match found.and_then(|cover| check(problem, &cover).map(|()| cover)) {
                        Ok(cover) => Answer::solved(ChosenOptions::new(problem, &cover, verb)),
                        Err(fault) => Answer::rejected("Not valid", fault),
                    });
                return Ok(());
            }
        }
        let ask = if verb == Verb::Count { count } else { solve };
        if solutions::compares(options, &ALGORITHM.spec)? {
            let methods = [Algorithm::Backtrack, Algorithm::Auto].map(|it| (it.name(), it));
            let result = if verb == Verb::Count { "count" } else { "result" };
            return compare::table(result, methods, control, &mut send, |algorithm, control| {
                let answer = ask(problem, &Search { algorithm, ..search.clone() }, control)?;
                Ok(Some(answer.and(Method::of(algorithm))))
            });
        }
        let answer = ask(problem, &search, control)?;
        let tree = (answer.status() != Status::Stopped).then(|| tree(problem.clone()));
        let _ = send(answer.and_some(tree));
        Ok(())
    }
}

fn solve(problem: &Problem, search: &Search, control: &Control) -> Result<Answer, Halt> {
    solutions::solve(
        |stats| Ok(search.first(problem, control, stats)?),
        |cover| ChosenOptions::new(problem, &cover.options, Verb::Solve),
    )
}

fn count(problem: &Problem, search: &Search, control: &Control) -> Result<Answer, Halt> {
    let ended = solutions::timed(|stats| search.count(problem, control, stats));
    solutions::tally(ended, ("cover", ""), search.settings.modulus.as_ref())
}
