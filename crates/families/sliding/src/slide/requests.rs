//! Turning requests into typed calls.

use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_engines::search::Algorithm;
use unriddle_request::parts::Method;
use unriddle_request::shared_options::{COMPARE, SLACK, SVG, TABLES, TRACE};
use unriddle_request::shortest::{self, Guide, Layout, Measure};
use unriddle_request::{
    Answer, Family, FamilySpec, Job, Named, Options, Quota, Sink, VerbSpec, compare, finish,
};
use unriddle_runtime::{Fault, Halt, Intake, Verdict};

use super::answers::RandomBoard;
use super::attempt::Attempt;
use super::check::random_board;
use super::options::{ALGORITHM, FAST, HEURISTIC, METRIC, NOTATION, TREE};
use super::patterns::{self, Frame};
use super::posed::{self, Posed};
use super::spec::{SPEC, Verb};
use super::trace::{self, Trace};
use super::{Metric, Settings, Slide};

const LONG_SEARCH: Duration = Duration::from_secs(5);
const ADVICE: &str =
    "proving a shortest solution can take long; the option `fast` gives a good one at once";
/// What `tables build` builds when the user names no size.
const USUAL_TABLES: u64 = 512 << 20;

#[doc(hidden)]
impl Family for Slide {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let (intake, verb) = (&mut Intake::new(job.control), job.verb());
        let writes_moves = verb != Verb::Verify;
        let mut read =
            || Posed::read(job.arguments[0], job.options, writes_moves, intake).map(Arc::new);
        let answer = match verb {
            Verb::Census => census(job)?,
            Verb::Random => return random(job, sink),
            Verb::Solve if job.options.flag(&COMPARE) => return self.compare(&read()?, job, sink),
            Verb::Solve => self.solved(&read()?, job.options.choice(&ALGORITHM).flatten(), job)?,
            Verb::Check => {
                let posed = read()?;
                posed.check(posed.settings.check(&posed.board)?)
            }
            Verb::Count => {
                let posed = read()?;
                let mut report = self.attempt(&posed, job)?.count()?;
                let tip = posed.explain(&mut report.verdict);
                posed.echo(posed.settings.terms().count(report, job.modulus).and_some(tip))
            }
            Verb::List => {
                let (posed, mut quota) = (read()?, Quota::of(job.options));
                let send = &mut |solution| quota.spend(|| sink(posed.listed(solution)));
                let mut verdict = self.attempt(&posed, job)?.list(send)?.verdict;
                let tip = posed.explain(&mut verdict);
                let Err(answer) = posed.settings.terms().settled(verdict) else { return Ok(()) };
                posed.echo(answer.and_some(tip))
            }
            Verb::Verify => {
                let (posed, notation) = (read()?, job.options.choice(&NOTATION));
                let goal = posed.settings.goal.board(posed.board.shape)?;
                let referee = posed.settings.referee(&posed.board, &goal);
                posed.verify(referee.verify(job.arguments[1], notation, intake)?)
            }
        };
        finish(sink, answer)
    }

    fn runs_side_by_side(&self, verb: &VerbSpec, options: &Options) -> bool {
        let tuned = !options.has(&ALGORITHM.spec) && !options.flag(&COMPARE);
        let single_tile = options.choice(&METRIC) != Some(Metric::Mtm);
        let tables = !options.has(&HEURISTIC.spec) && options.number(&TABLES) != Some(0);
        let (verb, is_light): (Verb, _) = (verb.get(), tables && !options.has(&SLACK));
        tuned && single_tile && (verb == Verb::Solve || verb == Verb::Count && is_light)
    }

    fn build_tables(&self, job: &Job<'_>) -> Result<Vec<String>, Halt> {
        if job.arguments[0].is_empty() {
            return Err(Fault::malformed("SIZE is missing, such as 4x4").into());
        }
        let (shape, settings) = posed::shape(job)?;
        let goal = settings.goal.board(shape)?;
        if shape.is_line() || shape.cells() > patterns::MOST_CELLS {
            let message = "tables are for boards of 2 or more rows and columns, and up to 64 cells";
            return Err(Fault::malformed(message).into());
        }
        let budget = job.options.number(&TABLES).unwrap_or(USUAL_TABLES);
        Ok(self.library.prepare(Frame::of(&goal).0, budget, job.control)?)
    }
}

fn census(job: &Job<'_>) -> Result<Answer, Halt> {
    let (shape, settings) = posed::shape(job)?;
    let shown = |board| settings.shown().on(&board).to_string();
    let report =
        super::census::census(shape, &settings, job.control)?.map(|census| census.map(shown));
    let answer = settings.terms().census(report, "board", Layout::FromGoal);
    Ok(settings.echo(answer, shape).and(Measure::of(settings.metric)))
}

fn random(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (shape, settings) = posed::shape(job)?;
    let goal = settings.goal.board(shape)?;
    let mut random = ChaCha8Rng::seed_from_u64(job.options.seed());
    job.send_several(sink, &mut || {
        let board = settings.shown().on(&random_board(&goal, &mut random)).to_string();
        Ok(settings.echo(Answer::solved(RandomBoard { board }), shape))
    })
}

/// A trace to fill, if the job asks for its steps or its tree.
fn trace(posed: &Posed, options: &Options) -> Result<Option<Trace>, Fault> {
    options.refuse_with(&TREE, &[FAST])?;
    let wants_tree = options.flag(&TREE);
    if wants_tree && !options.flag(&SVG) {
        return Err(Fault::needs(&TREE, &SVG));
    }
    if posed.board.shape.cells() > trace::MOST_CELLS {
        let cause = format!("it is for boards of up to {} cells", trace::MOST_CELLS);
        options.refuse(&[TRACE, TREE], &cause)?;
    }
    if !posed.settings.labels.is_empty() {
        options.refuse(&[TRACE, TREE], "it is not for identical tiles")?;
    }
    Ok((options.flag(&TRACE) || wants_tree).then(|| Trace { wants_tree, ..Trace::default() }))
}

impl Slide {
    fn attempt<'a>(&'a self, posed: &'a Posed, job: &Job<'a>) -> Result<Attempt<'a>, Fault> {
        let attempt = Attempt::new(self, &posed.board, &posed.settings, job.control)?;
        Ok(Attempt { boards_to_come: job.jobs_to_come, ..attempt })
    }

    fn solved(
        &self,
        posed: &Arc<Posed>,
        algorithm: Option<Algorithm>,
        job: &Job<'_>,
    ) -> Result<Answer, Halt> {
        let (trace, compares) = (trace(posed, job.options)?, job.options.flag(&COMPARE));
        let settings = &Settings { algorithm, ..posed.settings.clone() };
        let advising = &job.control.advising(LONG_SEARCH, ADVICE);
        let control = if settings.fast || compares { job.control } else { advising };
        let mut attempt = Attempt { trace, control, settings, ..self.attempt(posed, job)? };
        let report = attempt.solve()?;
        let method = Method { algorithm: if settings.fast { FAST.name } else { algorithm.name() } };
        let heuristic = attempt.heuristic.map(|heuristic| heuristic.name());
        let is_row = compares && !matches!(report.verdict, Verdict::Impossible { .. });
        let moves = report.verdict.found().map_or(&[][..], |best| &best.moves);
        let shown = attempt.trace.map(|trace| trace.shown(&posed.board, moves));
        let answer = posed.solve(report.verdict).and(method).with_stats(report.stats);
        let answer = answer.and_some(heuristic.map(|heuristic| Guide { heuristic }));
        let answer = if is_row { compare::as_row(method.algorithm, answer) } else { answer };
        let Some((traced, tree)) = shown else { return Ok(answer) };
        Ok(answer.and_some(job.options.flag(&TRACE).then_some(traced)).and_some(tree))
    }

    fn compare(&self, posed: &Arc<Posed>, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        job.options.refuse_with(&COMPARE, &[ALGORITHM.spec, FAST])?;
        if !posed.settings.check(&posed.board)?.solvable {
            return finish(sink, self.solved(posed, None, job)?);
        }
        let (heading, methods) = (compare::heading("result"), shortest::then_auto(Algorithm::ALL));
        compare::run(heading, methods, job.control, sink, |algorithm, control| {
            self.solved(posed, algorithm, &Job { control, ..*job }).map(Some)
        })
    }
}
