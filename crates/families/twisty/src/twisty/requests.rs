//! Turning requests into calls.

use std::ops::ControlFlow;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_input::Fault;
use unriddle_request::shared_options::{COUNT, MAX_LENGTH, TABLES};
use unriddle_request::{Answer, Family, FamilySpec, Job, Quota, Sink};
use unriddle_runtime::{Error, Halt, Intake, Stats};

use super::attempt::Attempt;
use super::input::scrambles::Scrambles;
use super::input::start::Start;
use super::input::state;
use super::session::Session;
use super::spec::{METRIC, MOVES, SCRAMBLE, SPEC};
use super::{Settings, Twisty, answers, invalid};
use crate::placed;

#[doc(hidden)]
impl Family for Twisty {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let settings = &Settings {
            moves: job.options.text(&MOVES).map(String::from),
            metric: job.options.old_choice(&METRIC).unwrap_or_default(),
            max_length: job.options.number(&MAX_LENGTH),
            tables: job.options.number(&TABLES),
        };
        let intake = &mut Intake::new(job.control);
        let puzzle = self.read(job.arguments[0], intake)?;
        let session = &*self.session_within(&puzzle, settings, intake)?;
        let names: Vec<_> =
            session.generators.iter().map(|it| it.turn.name(&session.puzzle)).collect();
        let sink = &mut |answer: Answer| {
            sink(answer.with("puzzle", &session.puzzle.name).with("generators", &names))
        };
        let whole = |answer: Answer| answer.with("input", &session.puzzle.name);
        let _ = match job.old_verb {
            "order" => sink(whole(answers::order(&session.order(job.control)?))),
            "census" => {
                let stats = &mut Stats::default();
                let census =
                    answers::census(&session.census(settings.max_length, stats, job.control)?);
                sink(whole(census).with("metric", settings.metric).with("stats", stats))
            }
            "random" => {
                let seed = job.options.seed();
                let (mut random, mut flow) =
                    (ChaCha8Rng::seed_from_u64(seed), ControlFlow::Continue(()));
                for _ in 0..job.options.number(&COUNT).unwrap_or(1) {
                    job.control.check()?;
                    let text =
                        state::write(&session.puzzle, &session.random(&mut random, job.control)?);
                    flow = sink(whole(Answer::old_solved(&text)).with("state", text));
                    if flow.is_break() {
                        break;
                    }
                }
                flow
            }
            _ => return answer_for_state(session, settings, job, sink),
        };
        Ok(())
    }

    fn build_tables(&self, _job: &Job<'_>) -> Result<Vec<String>, Halt> {
        Err(invalid(
            "twisty's tables depend on the moves; `twisty solve --tables SIZE` builds them",
        )
        .into())
    }
}

/// The start, and for `verify` the solution.
fn texts<'a>(job: &Job<'a>) -> Result<(&'a str, String), Error> {
    let (rest, verifies) = (&job.arguments[1..], job.old_verb == "verify");
    let rest = if rest == [""] { &[] } else { rest };
    match (job.options.text(&SCRAMBLE), rest) {
        (Some(scramble), _) if verifies || rest.is_empty() => Ok((scramble, rest.join(" "))),
        (Some(_), _) => Err(invalid("give either a state or --scramble, not both")),
        (None, [start, moves @ ..]) if moves.is_empty() != verifies => Ok((start, moves.join(" "))),
        (None, _) => Err(invalid("the start is missing: give a state, or --scramble MOVES")),
    }
}

fn answer_for_state(
    session: &Session,
    settings: &Settings,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let (text, moves) = texts(job)?;
    let place = |fault: Fault| match job.options.text(&SCRAMBLE) {
        Some(_) => fault.in_option(SCRAMBLE.name),
        None => fault.in_argument("STATE"),
    };
    let scrambles = Scrambles::of(text, &mut Intake::new(job.control))?;
    let Some(mut scrambles) = scrambles.filter(|_| matches!(job.old_verb, "solve" | "count"))
    else {
        let intake = &mut Intake::new(job.control);
        let start = placed(state::read(&session.puzzle, text, intake), place)?;
        return answer_for_start(session, settings, job, (&start, &moves), sink).map(drop);
    };
    for number in 1u64.. {
        let intake = &mut Intake::new(job.control);
        let start = placed(scrambles.read(&session.puzzle, intake), place)?;
        let sink = &mut |answer: Answer| sink(answer.with("number", number));
        let flow = answer_for_start(session, settings, job, (&start, ""), sink)?;
        if flow.is_break() || scrambles.line().is_none() {
            break;
        }
        job.control.check()?;
    }
    Ok(())
}

fn answer_for_start(
    session: &Session,
    settings: &Settings,
    job: &Job<'_>,
    (start, moves): (&Start, &str),
    sink: &mut Sink<'_>,
) -> Result<ControlFlow<()>, Halt> {
    let input = state::write(&session.puzzle, &start.state);
    let mut send =
        |answer: Answer| sink(answer.with("input", &input).with("metric", settings.metric));
    let (jobs_to_come, control, stats) = (job.jobs_to_come, job.control, &mut Stats::default());
    let attempt = Attempt { session, start, settings, jobs_to_come, control };
    Ok(match job.old_verb {
        "verify" => send(answers::verify(session.verify(&start.state, moves, control)?)),
        "count" => send(answers::count(attempt.count(stats)?).with("stats", stats)),
        "list" => {
            let mut quota = Quota::of(job.options);
            let verdict =
                attempt.list(stats, |moves| quota.spend(|| send(answers::listed(&moves))))?;
            answers::settled(verdict).map_or_else(send, |_| ControlFlow::Continue(()))
        }
        _ => send(answers::solve(attempt.solve(stats)?).with("stats", stats)),
    })
}
