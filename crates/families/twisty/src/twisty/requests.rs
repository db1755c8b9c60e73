//! Turning requests into calls.

use std::ops::ControlFlow;
use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_input::Fault;
use unriddle_request::parts::Input;
use unriddle_request::shared_options::{MAX_LENGTH, SLACK, TABLES};
use unriddle_request::shortest::{Layout, Measure, Terms, not_a_solution};
use unriddle_request::{Answer, Family, FamilySpec, Job, Quota, Sink, Whole, finish};
use unriddle_runtime::{Halt, Intake, Report};

use super::answers::{RandomState, Reached, Scramble, Setup, written};
use super::attempt::Attempt;
use super::input::scrambles::Scrambles;
use super::input::state;
use super::session::Session;
use super::spec::{ANY_ORIENTATION, FAST, METRIC, MOVES, SCRAMBLE, SPEC, Verb};
use super::{Settings, Twisty};

const TERMS: Terms = Terms::PLAIN;

#[doc(hidden)]
impl Family for Twisty {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let settings = &Settings {
            moves: job.options.text(&MOVES).map(String::from),
            metric: job.options.choice(&METRIC).unwrap_or_default(),
            any_orientation: job.options.flag(&ANY_ORIENTATION),
            fast: job.options.flag(&FAST),
            max_length: job.options.number(&MAX_LENGTH),
            slack: job.options.number(&SLACK).unwrap_or(0),
            tables: job.options.number(&TABLES),
        };
        let intake = &mut Intake::new(job.control);
        let puzzle = self.read(job.arguments[0], intake)?;
        let session = &self.session_within(&puzzle, settings, intake)?;
        let generators = session.generators.iter().map(|it| it.turn.name(&puzzle)).collect();
        let setup = Setup { puzzle: puzzle.name.clone(), generators };
        let sink = &mut |answer: Answer| sink(answer.and(setup.clone()));
        let whole = |answer: Answer| answer.and(Input::of(&puzzle.name));
        let ask: &Ask<'_> = match job.verb() {
            Verb::Solve => &|attempt, _, send| {
                let Report { verdict, stats, .. } = attempt.solve()?;
                Ok(send(TERMS.solve(verdict.map(written)).with_stats(stats)))
            },
            Verb::Count => &|attempt, _, send| {
                Ok(send(TERMS.asked(job.options).count(attempt.count()?, job.modulus)))
            },
            Verb::List => &|attempt, _, send| {
                let mut quota = Quota::of(job.options);
                let each = |solution| quota.spend(|| send(Answer::solved(written(solution))));
                let verdict = attempt.list(each)?.verdict;
                Ok(TERMS.settled(verdict).map_or_else(send, |_| ControlFlow::Continue(())))
            },
            Verb::Verify => &|attempt, moves, send| {
                let verified = session.verify(&attempt.start.state, moves, job.control)?;
                Ok(send(verified.map_or_else(not_a_solution, |length| TERMS.valid(length, ""))))
            },
            Verb::Order => {
                let order = Whole::of(session.order(job.control)?);
                return finish(sink, whole(Answer::solved(Reached { order })));
            }
            Verb::Census => {
                let report = session.census(settings.max_length, job.control)?;
                let answer = TERMS.census(report, "state", Layout::FromGoal);
                return finish(sink, whole(answer.and(Measure::of(settings.metric))));
            }
            Verb::Random => {
                let mut random = ChaCha8Rng::seed_from_u64(job.options.seed());
                return job.send_several(sink, &mut || {
                    let state = state::write(&puzzle, &session.random(&mut random, job.control)?);
                    Ok(whole(Answer::solved(RandomState { state })))
                });
            }
        };
        answer_starts(session, settings, job, sink, ask)
    }

    fn build_tables(&self, _job: &Job<'_>) -> Result<Vec<String>, Halt> {
        let cause = "twisty's tables depend on the moves, so `twisty solve` builds them";
        Err(Fault::malformed(format!("{cause}, as large as its option `tables` allows")).into())
    }
}

/// Answers one start, given any moves that follow it.
type Ask<'a> = dyn Fn(Attempt<'_>, &str, &mut Sink<'_>) -> Result<ControlFlow<()>, Halt> + 'a;

/// The start, and for `verify` the solution.
fn texts<'a>(job: &Job<'a>) -> Result<(&'a str, String), Fault> {
    let (rest, verifies) = (&job.arguments[1..], job.verb::<Verb>() == Verb::Verify);
    let rest = if rest == [""] { &[] } else { rest };
    match (job.options.text(&SCRAMBLE), rest) {
        (Some(scramble), _) if verifies || rest.is_empty() => Ok((scramble, rest.join(" "))),
        (Some(_), _) => {
            Err(Fault::malformed("give either a state or this, not both").in_option(SCRAMBLE.name))
        }
        (None, [start, moves @ ..]) if moves.is_empty() != verifies => Ok((start, moves.join(" "))),
        (None, _) => {
            let fault = Fault::malformed("the start is missing").advising("give a state");
            Err(fault.settled_by(SCRAMBLE.name, &[]))
        }
    }
}

/// `solve` and `count` take a file of several scrambles.
fn answer_starts(
    session: &Arc<Session>,
    settings: &Settings,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
    ask: &Ask<'_>,
) -> Result<(), Halt> {
    let (text, moves) = texts(job)?;
    let (jobs_to_come, control) = (job.jobs_to_come, job.control);
    let place = |fault: Fault| match job.options.text(&SCRAMBLE) {
        Some(_) => fault.in_option(SCRAMBLE.name),
        None => fault.in_argument("STATE"),
    };
    let scrambles = Scrambles::of(text, &mut Intake::new(control))?;
    let mut scrambles = scrambles.filter(|_| matches!(job.verb(), Verb::Solve | Verb::Count));
    for number in 1u64.. {
        let intake = &mut Intake::new(control);
        let start = match &mut scrambles {
            Some(scrambles) => scrambles.read(&session.puzzle, intake),
            None => state::read(&session.puzzle, text, intake),
        };
        let start = &start.map_err(|halt| halt.placed(place))?;
        let input = Input { input: state::write(&session.puzzle, &start.state) };
        let send = &mut |answer: Answer| {
            let answer = answer.and(input.clone()).and(Measure::of(settings.metric));
            sink(answer.and_some(scrambles.is_some().then_some(Scramble { number })))
        };
        let flow = ask(Attempt { session, start, settings, jobs_to_come, control }, &moves, send)?;
        if flow.is_break() || scrambles.as_ref().and_then(Scrambles::line).is_none() {
            break;
        }
        control.check()?;
    }
    Ok(())
}
