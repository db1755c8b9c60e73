//! Turning requests into searches, and their results into answers.

use std::sync::Arc;

use unriddle_request::parts::{Input, Method};
use unriddle_request::solutions::{self, Verb};
use unriddle_request::{Answer, Job, Named, Sink, Stateless, Status, compare, finish, values};
use unriddle_runtime::{Control, Halt, Stats};

use super::answers::{ChosenOptions, tree};
use super::check::{check, find_options, read_claim};
use super::reading::{self, Draft, Reading};
use super::search::{Algorithm, Cover, Search};
use super::spec::{ALGORITHM, FORMAT, SPEC};
use crate::counting::Counting;

pub const EXACT_COVER: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, control) = (job.options, job.control);
    let settings = Counting::read(job)?;
    let search = Search { algorithm: options.choice(&ALGORITHM).unwrap_or_default(), settings };
    let reading = Reading { format: options.choice(&FORMAT), header: values::header(options) };
    let Draft { problem, mut intake } = reading::read(job.arguments[0], reading, control)?;
    let problem = &Arc::new(problem);
    let (verb, input) = (job.verb(), || Input { input: reading::input(problem) });
    let chosen = |cover: Vec<usize>| ChosenOptions::new(problem, cover, verb);
    let ask = |search: &Search, control: &Control| match verb {
        Verb::Count => {
            let ended = solutions::timed(|stats| search.count(problem, control, stats));
            solutions::tally(ended, ("cover", ""), job.modulus)
        }
        _ => solutions::solve(
            |stats| Ok(search.first(problem, control, stats)?),
            |cover| chosen(cover.options),
        ),
    };
    let answer = match verb {
        Verb::List => {
            return solutions::list(job, sink, |sink| {
                let each = &mut |cover: Cover| sink(Answer::solved(chosen(cover.options)));
                Ok(search.list(problem, control, &mut Stats::default(), each)?)
            });
        }
        Verb::Verify => {
            let claim = read_claim(problem, job.arguments[1], &mut intake)?;
            match find_options(problem, &claim).and_then(|it| check(problem, &it).map(|()| it)) {
                Ok(cover) => Answer::solved(chosen(cover)),
                Err(fault) => Answer::rejected("Not valid", fault),
            }
        }
        Verb::Solve | Verb::Count if solutions::compares(options, &ALGORITHM.spec)? => {
            let methods = [Algorithm::Backtrack, Algorithm::Auto].map(|it| (it.name(), it));
            let result = if verb == Verb::Count { "count" } else { "result" };
            return compare::table(result, methods, control, sink, |algorithm, control| {
                let answer = ask(&Search { algorithm, ..search.clone() }, control)?;
                Ok(Some(answer.and(Method::of(algorithm)).and(input())))
            });
        }
        Verb::Solve | Verb::Count => {
            let answer = ask(&search, control)?;
            let tree = (answer.status() != Status::Stopped).then(|| tree(problem.clone()));
            answer.and_some(tree)
        }
    };
    finish(sink, answer.and(input()))
}
