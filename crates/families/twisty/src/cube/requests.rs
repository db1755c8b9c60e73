//! Turning requests into typed calls.

use unriddle_request::parts::Input;
use unriddle_request::shared_options::{MAX_LENGTH, SLACK, TABLES};
use unriddle_request::shortest::{Goal, Layout, Measure, not_a_solution};
use unriddle_request::{
    Answer, Family, FamilySpec, Job, Options, Quota, Sink, VerbSpec, Whole, finish,
};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Error, Fault, Halt, Intake, Limit, Report, Verdict};

use super::answers::{self, Net, RandomCube, Repetition, drawing, written};
use super::attempt::{Attempt, USUAL_LENGTH};
use super::spec::{DEPTH, GOAL, METRIC, OPTIMAL, SCRAMBLE, SPEC, Verb};
use super::{Cube, Metric, Moves, Settings, State};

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
        let (terms, metric) = (answers::terms(settings.metric), settings.metric);
        let (state, moves) = match job.arguments.first() {
            Some(text) => State::read(text, intake)?,
            None => Default::default(),
        };
        let mut attempt = Attempt::new(self, &state, settings, job.control);
        attempt.jobs_to_come = job.jobs_to_come;
        let echo = |answer: Answer| {
            let answer =
                answer.and(Input::of(&state)).and(Goal { goal: settings.goal.to_string() });
            answer.and(Measure::of(metric)).and(drawing(state.clone()))
        };
        let answer = match job.verb() {
            Verb::Solve => {
                let Report { verdict, stats, .. } = attempt.solve()?;
                echo(terms.solve(verdict.map(written)).with_stats(stats))
            }
            Verb::Count => echo(terms.asked(job.options).count(attempt.count()?, job.modulus)),
            Verb::List => {
                let mut quota = Quota::of(job.options);
                let send = &mut |it| quota.spend(|| sink(echo(Answer::solved(written(it)))));
                let Err(end) = terms.settled(attempt.list(send)?.verdict) else { return Ok(()) };
                echo(end)
            }
            Verb::Verify => {
                let moves = Moves::read(job.arguments[1], intake);
                let moves = moves.map_err(|halt| halt.placed(|it| it.in_argument("MOVES")))?;
                let too_long = || Fault::too_large("a solution has under 2^64 moves");
                echo(match moves.verify(&state, &settings.goal) {
                    Verdict::Impossible { reason } => not_a_solution(reason),
                    _ => terms.valid(moves.length(metric).ok_or_else(too_long)?, ""),
                })
            }
            Verb::Show => show(state),
            Verb::Order => order(state, moves),
            Verb::Random => return self.random(settings, job, sink),
            Verb::Census => self.census_request(settings, job)?,
        };
        finish(sink, answer)
    }

    /// The optimal solver shares the threads within a cube, and may change its tables.
    fn runs_side_by_side(&self, verb: &VerbSpec, options: &Options) -> bool {
        let is_loose =
            |most| most >= USUAL_LENGTH.into() && options.choice(&METRIC) != Some(Metric::Qtm);
        verb.get::<Verb>() == Verb::Solve
            && !options.flag(&OPTIMAL)
            && options.number(&MAX_LENGTH).is_none_or(is_loose)
    }

    fn build_tables(&self, job: &Job<'_>) -> Result<Vec<String>, Halt> {
        let size = job.arguments[0].trim();
        if !["", "3", "3x3", "3x3x3"].contains(&size) {
            return Err(Fault::malformed(format!("the cube is 3x3x3, not {}", quoted(size))).into());
        }
        let Settings { metric, optimal, tables, .. } =
            settings(job.options, &mut Intake::new(job.control))?;
        let bytes = tables.unwrap_or(USUAL_TABLES);
        Ok(match optimal || metric == Metric::Qtm {
            true => self.optimal.prepare(metric, bytes, job.control)?,
            false => self.two_phase.prepare((), bytes, job.control)?,
        })
    }
}

fn settings(options: &Options, intake: &mut Intake) -> Result<Settings, Halt> {
    let goal = options.text(&GOAL).filter(|goal| !goal.trim().eq_ignore_ascii_case("solved"));
    let goal = goal.map(|goal| State::read(goal, intake)).transpose();
    Ok(Settings {
        goal: goal.map_err(|halt| halt.placed(|it| it.in_option(GOAL.name)))?.unwrap_or_default().0,
        metric: options.choice(&METRIC).unwrap_or_default(),
        optimal: options.flag(&OPTIMAL),
        max_length: options.number(&MAX_LENGTH),
        slack: options.number(&SLACK).unwrap_or(0),
        tables: options.number(&TABLES),
    })
}

fn show(state: State) -> Answer {
    let fault = state.towards(&State::default()).err();
    let net = Net { solvable: fault.is_none(), state: state.clone() };
    let answer = match fault {
        Some(reason) => Answer::impossible(reason).and(net),
        None => Answer::solved(net),
    };
    answer.and(Input::of(&state)).and(drawing(state))
}

fn order(state: State, moves: Option<Moves>) -> Answer {
    if let Err(reason) = state.towards(&State::default()) {
        return Answer::impossible(reason);
    }
    let order = Whole::of(moves.map_or_else(|| state.order(), |it| it.order()));
    Answer::solved(Repetition { facelets: state.to_string(), order }).and(drawing(state))
}

impl Cube {
    /// No census of the cube can be whole, so it must be told where to end.
    fn census_request(&self, settings: &Settings, job: &Job<'_>) -> Result<Answer, Halt> {
        let depth = job.options.number(&DEPTH);
        let last = depth.into_iter().chain(settings.max_length).min().ok_or_else(|| {
            Fault::malformed("the cubes are too many to count all").settled_by(DEPTH.name, &["6"])
        })?;
        let Report { verdict, stats, .. } = self.census(last, settings, job.control)?;
        let verdict = match verdict.map(|census| census.map(|state| state.to_string())) {
            Verdict::Solved(census) if depth != Some(last) => {
                Verdict::Stopped { limit: Limit::Length, lower_bound: 0, best: Some(census) }
            }
            verdict => verdict,
        };
        let terms = answers::terms(settings.metric);
        let answer = terms.census(Report::new(verdict, stats), "cube", Layout::NearGoal);
        Ok(answer.and(Measure::of(settings.metric)))
    }

    fn random(&self, settings: &Settings, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let mut states = State::random(job.options.seed());
        job.send_several(sink, &mut || {
            let state = states.next().expect("random cubes never end");
            let scramble =
                job.options.flag(&SCRAMBLE).then(|| self.scramble(&state, settings, job));
            let cube = RandomCube { facelets: state.to_string(), scramble: scramble.transpose()? };
            Ok(Answer::solved(cube).and(drawing(state)))
        })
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
