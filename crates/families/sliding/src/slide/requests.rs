//! Turning requests into typed calls.

use std::ops::ControlFlow;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_engines::search::Algorithm;
use unriddle_input::Fault;
use unriddle_request::shared_options::{COMPARE, COUNT, SVG, TABLES, TRACE};
use unriddle_request::{Answer, Family, FamilySpec, Job, Options, Quota, Sink, compare};
use unriddle_runtime::{Control, Error, Halt, Intake, Verdict};

use super::answers::{self, Wording};
use super::attempt::Attempt;
use super::check::random_board;
use super::moves::Notation;
use super::notation::parse_shape;
use super::patterns::{self, Frame};
use super::spec::{ALGORITHM, HEURISTIC, METRIC, NOTATION, SPEC, TREE};
use super::trace::{self, Trace};
use super::{Settings, Slide, picture, posed};

const LONG_SEARCH: Duration = Duration::from_secs(5);
const ADVICE: &str = "proving a shortest solution can take long; --fast gives a good one at once";
/// What `tables build` builds when the user names no size.
const USUAL_TABLES: u64 = 512 << 20;

#[doc(hidden)]
impl Family for Slide {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        match job.old_verb {
            "census" | "random" => self.answer_for_shape(job, sink),
            _ => self.answer_for_board(job, sink),
        }
    }

    fn runs_side_by_side(&self, verb: &unriddle_request::VerbSpec, options: &Options) -> bool {
        let verb = verb.name();
        let tuned =
            options.text(&ALGORITHM).is_none_or(|name| name == "auto") && !options.flag(&COMPARE);
        let single_tile = options.text(&METRIC) != Some("mtm");
        let tables = options.text(&HEURISTIC).is_none() && options.number(&TABLES) != Some(0);
        tuned && single_tile && (verb == "solve" || verb == "count" && tables)
    }

    fn build_tables(&self, job: &Job<'_>) -> Result<Vec<String>, Halt> {
        if job.arguments[0].is_empty() {
            return Err(Error::Invalid("SIZE is missing, such as 4x4".into()).into());
        }
        let shape = parse_shape(job.arguments[0])?;
        let goal = posed::settings(job.options, Some(shape), &mut Intake::new(job.control))?
            .goal
            .board(shape)?;
        if shape.is_line() || shape.cells() > patterns::MOST_CELLS {
            let message = "tables are for boards of 2 or more rows and columns, and up to 64 cells";
            return Err(Error::Invalid(message.into()).into());
        }
        let budget = job.options.number(&TABLES).unwrap_or(USUAL_TABLES);
        Ok(self.library.prepare(Frame::of(&goal).0, budget, job.control)?)
    }
}

impl Slide {
    fn answer_for_shape(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let shape = parse_shape(job.arguments[0])?;
        let settings = posed::settings(job.options, Some(shape), &mut Intake::new(job.control))?;
        if job.old_verb == "census" {
            let report = self.census(shape.rows, shape.cols, &settings, job.control)?;
            let _ = sink(answers::census(shape, &settings, &report));
            return Ok(());
        }
        let goal = settings.goal.board(shape)?;
        let mut random = ChaCha8Rng::seed_from_u64(job.options.seed());
        for _ in 0..job.options.number(&COUNT).unwrap_or(1) {
            job.control.check()?;
            if sink(answers::random(&random_board(&goal, &mut random), &settings)).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn answer_for_board(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let intake = &mut Intake::new(job.control);
        let (board, settings) = &posed::board(job.arguments[0], job.options, intake)?;
        let notation = job.options.old_choice(&NOTATION);
        let usual = if settings.labels.is_empty() { Notation::Number } else { Notation::Tile };
        if notation == Some(Notation::Number)
            && usual != Notation::Number
            && job.old_verb != "verify"
        {
            let fault = Fault::malformed("a number does not tell identical tiles apart");
            return Err(fault.settled_by(NOTATION.name, &["tile", "blank"]).into());
        }
        let wording = Wording { board, settings, notation: notation.unwrap_or(usual) };
        let attempt = || {
            let attempt = Attempt::new(self, board, settings, job.control)?;
            Ok::<_, Error>(Attempt { boards_to_come: job.jobs_to_come, ..attempt })
        };
        let _ = match job.old_verb {
            "check" => sink(wording.check(&self.check(board, settings)?)),
            "count" => sink(wording.count(&attempt()?.count()?)),
            "list" => {
                let mut quota = Quota::of(job.options);
                let report = attempt()?
                    .list(&mut |solution| quota.spend(|| sink(wording.listed(&solution))))?;
                wording.unsolved(&report.verdict).map_or(ControlFlow::Continue(()), sink)
            }
            "verify" => {
                let goal = settings.goal.board(board.shape)?;
                let verified =
                    settings.referee(board, &goal).verify(job.arguments[1], notation, intake)?;
                let answer = wording.verify(&verified);
                sink(match verified {
                    Ok(verified) => animated(answer, wording, &verified.moves, job),
                    Err(_) => answer,
                })
            }
            _ if job.options.flag(&COMPARE) => return self.compare(wording, job, sink),
            _ => sink(self.solve_request(
                wording,
                job,
                &job.control.advising(LONG_SEARCH, ADVICE),
            )?),
        };
        Ok(())
    }

    fn solve_request(
        &self,
        wording: Wording<'_>,
        job: &Job<'_>,
        control: &Control,
    ) -> Result<Answer, Error> {
        let (traced, wants_tree) = (job.options.flag(&TRACE), job.options.flag(&TREE));
        if wants_tree && (!job.options.flag(&SVG) || wording.settings.fast) {
            return Err(Error::Invalid(
                "--tree needs --svg PATH, and a search in place of --fast".into(),
            ));
        }
        if (traced || wants_tree) && wording.board.shape.cells() > trace::MOST_CELLS {
            let most = trace::MOST_CELLS;
            return Err(Error::Invalid(format!(
                "--trace and --tree are for boards of up to {most} cells"
            )));
        }
        if (traced || wants_tree) && !wording.settings.labels.is_empty() {
            return Err(Error::Invalid("--trace and --tree are not for identical tiles".into()));
        }
        let control = if wording.settings.fast { job.control } else { control };
        let mut attempt = Attempt::new(self, wording.board, wording.settings, control)?;
        attempt.boards_to_come = job.jobs_to_come;
        attempt.trace = (traced || wants_tree).then(|| Trace::new(wants_tree));
        let report = attempt.solve()?;
        let mut answer = wording.solve(&report, attempt.heuristic);
        if job.options.flag(&COMPARE) {
            answer = answer.with_text(wording.comparison_row(&report, attempt.heuristic));
        }
        let moves = match &report.verdict {
            Verdict::Solved(best) | Verdict::Stopped { best: Some(best), .. } => {
                Some(&best.moves[..])
            }
            _ => None,
        };
        if let Some(trace) = attempt.trace.as_ref().filter(|_| traced) {
            answer = trace.describe(answer, wording.board, moves.unwrap_or_default());
        }
        Ok(match (&attempt.trace, moves) {
            (Some(trace), _) if wants_tree && !trace.visits.is_empty() => {
                if trace.truncated {
                    control
                        .notice(&format!("the tree shows the first {} nodes", trace::MOST_VISITS));
                }
                answer.with_svg(trace.tree(wording.board, moves.unwrap_or_default()))
            }
            (_, Some(moves)) => animated(answer, wording, moves, job),
            _ => answer,
        })
    }

    fn compare(
        &self,
        wording: Wording<'_>,
        job: &Job<'_>,
        sink: &mut Sink<'_>,
    ) -> Result<(), Halt> {
        if wording.settings.fast || wording.settings.algorithm.is_some() {
            return Err(Error::Invalid(
                "--compare runs every method, so it takes no --algorithm or --fast".into(),
            )
            .into());
        }
        if !self.check(wording.board, wording.settings)?.solvable {
            let _ = sink(self.solve_request(wording, job, job.control)?);
            return Ok(());
        }
        let methods = Algorithm::ALL.iter().copied().map(Some).chain([None]);
        compare::run(
            answers::comparison_heading(),
            methods,
            job.control,
            sink,
            |algorithm, control| {
                let settings = &Settings { algorithm, ..wording.settings.clone() };
                Ok(Some(self.solve_request(Wording { settings, ..wording }, job, control)?))
            },
        )
    }
}

/// A solution too large to draw is still an answer.
fn animated(answer: Answer, wording: Wording<'_>, moves: &[u32], job: &Job<'_>) -> Answer {
    match job
        .options
        .flag(&SVG)
        .then(|| picture::animation(wording.board, moves, wording.settings.shown()))
    {
        Some(Ok(svg)) => answer.with_svg(svg),
        Some(Err(error)) => {
            job.control.notice(&error.to_string());
            answer
        }
        None => answer,
    }
}
