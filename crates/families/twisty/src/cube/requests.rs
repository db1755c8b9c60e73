//! Turning requests into typed calls.

use unriddle_request::shared_options::{COUNT, MAX_LENGTH, SVG, TABLES};
use unriddle_request::{Answer, Family, FamilySpec, Job, Options, Quota, Sink};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Error, Halt, Intake, Limit, Verdict};

use super::answers::{self, Wording};
use super::attempt::{Attempt, USUAL_LENGTH};
use super::spec::{DEPTH, GOAL, METRIC, OPTIMAL, SCRAMBLE, SPEC};
use super::{Cube, Metric, Moves, Settings, State, picture};
use crate::placed;

/// What `tables build` builds when the user names no size.
const USUAL_TABLES: u64 = 512 << 20;

#[doc(hidden)]
impl Family for Cube {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let intake = &mut Intake::new(job.control);
        let settings = &settings(job.options, intake)?;
        let _ = sink(match job.old_verb {
            "random" => return self.random(settings, job, sink),
            "census" => self.census_request(settings, job)?,
            "order" => order(job.arguments[0], intake)?,
            _ => return self.answer_for_state(settings, job, sink),
        });
        Ok(())
    }

    /// The optimal solver shares the threads within a cube, and may change its tables.
    fn runs_side_by_side(&self, verb: &unriddle_request::VerbSpec, options: &Options) -> bool {
        let verb = verb.name();
        let is_loose = |most| most >= USUAL_LENGTH.into() && options.text(&METRIC) != Some("qtm");
        verb == "solve"
            && !options.flag(&OPTIMAL)
            && options.number(&MAX_LENGTH).is_none_or(is_loose)
    }

    fn build_tables(&self, job: &Job<'_>) -> Result<Vec<String>, Halt> {
        let size = job.arguments[0].trim();
        if !["", "3", "3x3", "3x3x3"].contains(&size) {
            return Err(Error::Invalid(format!("the cube is 3x3x3, not {}", quoted(size))).into());
        }
        let Settings { metric, optimal, tables, .. } =
            settings(job.options, &mut Intake::new(job.control))?;
        let bytes = tables.unwrap_or(USUAL_TABLES);
        Ok(match optimal || metric == Metric::Qtm {
            true => self.optimal.0.prepare(metric, bytes, job.control)?,
            false => self.two_phase.library.prepare((), bytes, job.control)?,
        })
    }
}

fn settings(options: &Options, intake: &mut Intake) -> Result<Settings, Halt> {
    let goal = options.text(&GOAL).filter(|goal| !goal.trim().eq_ignore_ascii_case("solved"));
    let goal = goal.map(|goal| State::read(goal, intake)).transpose();
    Ok(Settings {
        goal: placed(goal, |fault| fault.in_option(GOAL.name))?.unwrap_or_default().0,
        metric: options.old_choice(&METRIC).unwrap_or_default(),
        optimal: options.flag(&OPTIMAL),
        max_length: options.number(&MAX_LENGTH),
        tables: options.number(&TABLES),
    })
}

fn order(text: &str, intake: &mut Intake) -> Result<Answer, Halt> {
    let (state, moves) = State::read(text, intake)?;
    Ok(match state.towards(&State::default()) {
        Err(reason) => Answer::impossible(&reason),
        Ok(_) => answers::order(moves.map_or_else(|| state.order(), |it| it.order()), &state),
    })
}

fn drawn(answer: Answer, state: &State, job: &Job<'_>) -> Answer {
    if job.options.flag(&SVG) { answer.with_svg(picture::svg(state)) } else { answer }
}

impl Cube {
    /// No census of the cube can be whole, so it must be told where to end.
    fn census_request(&self, settings: &Settings, job: &Job<'_>) -> Result<Answer, Error> {
        let depth = job.options.number(&DEPTH);
        let last = depth.into_iter().chain(settings.max_length).min().ok_or_else(|| {
            Error::Invalid("the cubes are too many to count all; give --depth N, such as 6".into())
        })?;
        let mut report = self.census(last, settings, job.control)?;
        report.verdict = match report.verdict {
            Verdict::Solved(census) if depth != Some(last) => {
                Verdict::Stopped { limit: Limit::Length, lower_bound: 0, best: Some(census) }
            }
            verdict => verdict,
        };
        Ok(answers::census(&report, settings.metric))
    }

    fn answer_for_state(
        &self,
        settings: &Settings,
        job: &Job<'_>,
        sink: &mut Sink<'_>,
    ) -> Result<(), Halt> {
        let state = &State::read(job.arguments[0], &mut Intake::new(job.control))?.0;
        let wording = Wording { state, settings };
        let mut attempt = Attempt::new(self, state, settings, job.control);
        attempt.jobs_to_come = job.jobs_to_come;
        let answer = match job.old_verb {
            "show" => answers::show(state),
            "count" => wording.count(&attempt.count()?),
            "verify" => {
                let moves = Moves::read(job.arguments[1], &mut Intake::new(job.control));
                wording.verify(&placed(moves, |fault| fault.in_argument("MOVES"))?)?
            }
            "list" => {
                let mut quota = Quota::of(job.options);
                let report = attempt
                    .list(&mut |solution| quota.spend(|| sink(wording.listed(&solution))))?;
                let Some(answer) = wording.unsolved(&report.verdict) else { return Ok(()) };
                answer
            }
            _ => wording.solve(&attempt.solve()?),
        };
        let _ = sink(drawn(answer, state, job));
        Ok(())
    }

    fn random(&self, settings: &Settings, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let states = State::random(job.options.seed());
        for (_, state) in (0..job.options.number(&COUNT).unwrap_or(1)).zip(states) {
            job.control.check()?;
            let scramble =
                job.options.flag(&SCRAMBLE).then(|| self.scramble(&state, settings, job));
            if sink(drawn(answers::random(&state, scramble.transpose()?), &state, job)).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// The same seed must give the same moves, so neither threads nor the cache have a say.
    fn scramble(&self, state: &State, settings: &Settings, job: &Job<'_>) -> Result<String, Halt> {
        let settings = Settings {
            goal: state.clone(),
            tables: settings.tables.or(Some(0)),
            ..Settings::default()
        };
        match self.solve(&State::default(), &settings, &job.control.clone().threads(1))?.verdict {
            Verdict::Solved(solution) => Ok(solution.moves.join(" ")),
            Verdict::Stopped { limit, .. } => Err(limit.into()),
            Verdict::Impossible { reason } => Err(Error::Failed(reason).into()),
        }
    }
}
