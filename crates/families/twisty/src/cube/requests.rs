//! Turning requests into typed calls.

use std::array::from_fn;
use std::ops::ControlFlow;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_request::parts::Input;
use unriddle_request::shared_options::{MAX_LENGTH, SLACK, TABLES};
use unriddle_request::shortest::{self, Layout, Measure, not_a_solution};
use unriddle_request::{
    Answer, Family, FamilySpec, Job, Options, Quota, Sink, VerbSpec, Whole, finish,
};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Error, Fault, Halt, Intake, Limit, Report, Verdict};

use super::answers::{
    self, Net, Particulars, RandomCube, Repetition, drawing, particular, written,
};
use super::attempt::USUAL_LENGTH;
use super::picture::GREY;
use super::question::{Case, Goal, Question};
use super::spec::{
    AUF, COSTS, DEPTH, DISTINCT, GOAL, METRIC, MOVES, NISS, OPTIMAL, SCRAMBLE, SIDE, SPEC, STEP,
    Verb,
};
use super::stickers::Colours;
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
        let mut settings = settings(job.options, intake)?;
        if job.verb::<Verb>() == Verb::List
            && job.options.has(&MAX_LENGTH)
            && !job.options.has(&SLACK)
        {
            settings.slack = u64::MAX;
        }
        let is_each =
            settings.side.as_ref().is_some_and(|it| it.trim().eq_ignore_ascii_case("each"));
        settings.side = if is_each { Some("all".into()) } else { settings.side };
        let question = &*self.question(&settings, intake)?;
        let (start, moves) = match job.arguments.first() {
            Some(text) => State::read(text, intake)?,
            None => Default::default(),
        };
        let case = Case {
            solvers: self,
            question,
            start: &start,
            jobs_to_come: job.jobs_to_come,
            control: job.control,
        };
        let answer = match job.verb() {
            Verb::Show => show(&start, question),
            Verb::Order => order(start, moves),
            Verb::Random => return self.random(question, job, sink),
            Verb::Census => self.census_request(&settings, job)?,
            _ if !is_each => return respond(case, question.goals.len() > 1, job, sink).map(drop),
            _ => {
                for goal in &question.goals {
                    let question = &*self.question(
                        &Settings { side: goal.side.clone(), ..settings.clone() },
                        intake,
                    )?;
                    if respond(Case { question, ..case }, true, job, sink)?.is_break() {
                        break;
                    }
                }
                return Ok(());
            }
        };
        finish(sink, answer)
    }

    /// The searches for a shortest solution share the threads within a cube, and may change their tables.
    fn runs_side_by_side(&self, verb: &VerbSpec, options: &Options) -> bool {
        let is_loose =
            |most| most >= USUAL_LENGTH.into() && options.choice(&METRIC) != Some(Metric::Qtm);
        verb.get::<Verb>() == Verb::Solve
            && ![OPTIMAL, STEP.spec, MOVES, AUF].iter().any(|it| options.has(it))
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
    let text = |option| options.text(option).map(String::from);
    let goal = text(&GOAL).filter(|goal| !goal.trim().eq_ignore_ascii_case("solved"));
    let partial_goal = goal.as_ref().map_or(Ok(None), |goal| Goal::partial(goal, intake))?;
    let goal = goal.filter(|_| partial_goal.is_none());
    let goal = goal.map(|goal| State::read(&goal, intake)).transpose();
    Ok(Settings {
        goal: goal.map_err(|halt| halt.placed(|it| it.in_option(GOAL.name)))?.unwrap_or_default().0,
        partial_goal,
        step: options.choice(&STEP),
        side: text(&SIDE),
        moves: text(&MOVES),
        costs: text(&COSTS),
        auf: options.flag(&AUF),
        niss: options.flag(&NISS),
        distinct: options.flag(&DISTINCT),
        metric: options.choice(&METRIC).unwrap_or_default(),
        optimal: options.flag(&OPTIMAL),
        max_length: options.number(&MAX_LENGTH),
        slack: options.number(&SLACK).unwrap_or(0),
        tables: options.number(&TABLES),
    })
}

/// Answers `solve`, `count`, `list` or `verify`.
fn respond(
    case: Case<'_>,
    tells_side: bool,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<ControlFlow<()>, Halt> {
    let (Case { question, start, .. }, settings) = (case, &case.question.settings);
    let (terms, colours) = (answers::terms(settings), shown(start, question));
    let mut send = |answer: Answer| {
        let goal = shortest::Goal { goal: question.goals[0].name.clone() };
        sink(
            answer
                .and(Input::of(start))
                .and(goal)
                .and(Measure::of(settings.metric))
                .and(drawing(colours)),
        )
    };
    let side = question.goals[0].side.clone().filter(|_| question.goals.len() == 1);
    let placed = |answer: Answer| match side.as_ref().filter(|_| tells_side) {
        Some(side) => {
            let words = format!("On {side}: {answer}");
            answer.as_row(words)
        }
        None => answer,
    };
    let answer = match job.verb() {
        Verb::Solve => {
            let Report { verdict, stats, .. } = case.solve()?;
            let solution = verdict.found().cloned();
            let answer = terms.solve(verdict.map(|it| written(&it))).with_stats(stats);
            solution.iter().fold(answer, |answer, it| particular(answer, it, tells_side))
        }
        Verb::Count => {
            let report = case.count()?;
            let cost = report.verdict.found().map(|it| it.1).filter(|_| terms.has_costs);
            placed(terms.count(report, job.modulus)).and(Particulars::counted(cost, side.clone()))
        }
        Verb::List => {
            let (mut quota, mut flow) = (Quota::of(job.options), ControlFlow::Continue(()));
            let report = case.list(&mut |it| {
                quota.spend(|| {
                    flow = send(particular(Answer::solved(written(&it)), &it, tells_side));
                    flow
                })
            })?;
            let Err(end) = terms.settled(report.verdict) else { return Ok(flow) };
            placed(end)
        }
        _ => {
            let verified = question.verify(start, job.arguments[1], &mut Intake::new(job.control));
            placed(match verified.map_err(|halt| halt.placed(|it| it.in_argument("MOVES")))? {
                Err(reason) => not_a_solution(reason),
                Ok(solution) => {
                    let side = solution
                        .side
                        .iter()
                        .filter(|_| question.goals.len() > 1)
                        .map(|it| format!(", on {it}"));
                    let cost = solution.cost.map(|it| format!(", at a cost of {}", grouped(it)));
                    terms
                        .valid(solution.length, &side.chain(cost).collect::<String>())
                        .and(Particulars::of(&solution))
                }
            })
        }
    };
    Ok(send(answer))
}

/// The cube's colours, with grey for the stickers that the goal never needs.
fn shown(state: &State, question: &Question) -> Colours {
    let homes = state.stickers();
    from_fn(|place| if question.needed[homes.source(place)] { state.colours[place] } else { GREY })
}

fn show(state: &State, question: &Question) -> Answer {
    let (fault, colours) = (state.towards(&State::default()).err(), shown(state, question));
    let facelets = state.to_string();
    let marked = facelets.chars().zip(colours).map(|(own, it)| if it == GREY { '?' } else { own });
    let needed = colours.contains(&GREY).then(|| marked.collect());
    let net = Net { solvable: fault.is_none(), needed, facelets, colours };
    let answer = match fault {
        Some(reason) => Answer::impossible(reason).and(net),
        None => Answer::solved(net),
    };
    answer.and(Input::of(state)).and(drawing(colours))
}

fn order(state: State, moves: Option<Moves>) -> Answer {
    if let Err(reason) = state.towards(&State::default()) {
        return Answer::impossible(reason);
    }
    let order = Whole::of(moves.map_or_else(|| state.order(), |it| it.order()));
    Answer::solved(Repetition { facelets: state.to_string(), order }).and(drawing(state.colours))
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
        let terms = answers::terms(settings);
        let answer = terms.census(Report::new(verdict, stats), "cube", Layout::NearGoal);
        Ok(answer.and(Measure::of(settings.metric)))
    }

    fn random(&self, question: &Question, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let (settings, seed) = (&question.settings, job.options.seed());
        if question.goals.len() > 1 {
            return Err(Fault::malformed("name just one side").in_option(SIDE.name).into());
        }
        let (mut states, mut random) = (State::random(seed), ChaCha8Rng::seed_from_u64(seed));
        job.send_several(sink, &mut || {
            let state = match settings.step {
                Some(_) => question.goals[0].random(&mut random),
                None => states.next().expect("random cubes never end"),
            };
            let scramble =
                job.options.flag(&SCRAMBLE).then(|| self.scramble(&state, settings, job));
            let cube = RandomCube { facelets: state.to_string(), scramble: scramble.transpose()? };
            Ok(Answer::solved(cube).and(drawing(state.colours)))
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
