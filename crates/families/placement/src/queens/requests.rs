//! Turning requests into calls, and their results into answers.

use std::fmt::Write;

use unriddle_request::shared_options::{COMPARE, DISTINCT, SVG, TRACE};
use unriddle_request::{Answer, Family, FamilySpec, Job, Quota, Sink, compare, refuse_pairs};
use unriddle_runtime::text::counted;
use unriddle_runtime::{Control, Error, Halt, Intake, Stats, Verdict};

use super::board::Board;
use super::choices::Method;
use super::methods;
use super::options::{drawn, marked};
use super::spec::{SPEC, TREE};
use super::trace::{self, Extent};
use super::{claim, counts, notation, picture, verify};

/// A solution's rows, and two copies of their text.
const PRINTED_BYTES_PER_ROW: u64 = 24;

/// The family, for a solver to register.
#[derive(Clone, Copy, Debug, Default)]
pub struct Queens;

impl Family for Queens {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn has_gpu_path(&self) -> bool {
        cfg!(feature = "gpu")
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let intake = &mut Intake::new(job.control);
        let input = notation::read(job.arguments[0], intake)?;
        if job.old_verb == "count" {
            return counts::answer(input, job, sink);
        }
        let board = &marked(input.board()?, job)?;
        let _memory = job.control.reserve(PRINTED_BYTES_PER_ROW * u64::from(board.size))?;
        let input = board.to_string();
        let sink = &mut |answer: Answer| sink(answer.with("input", &input));
        match job.old_verb {
            "solve" => solve(board, job, sink),
            "list" => list(board, job, sink),
            _ => check(board, job, sink),
        }
    }
}

fn append_rows(mut text: String, rows: &[u32]) -> String {
    text.reserve(rows.len() * (rows.len().to_string().len() + 1));
    rows.iter().for_each(|row| _ = write!(text, "{row} "));
    text.pop();
    text
}

fn unsolved<T>(verdict: &Verdict<T>) -> Option<Answer> {
    match verdict {
        Verdict::Solved(_) => None,
        Verdict::Impossible { reason } => Some(Answer::impossible(reason)),
        Verdict::Stopped { limit, .. } => Some(Answer::stopped(*limit)),
    }
}

fn solve(board: &Board, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let method = trace::chosen_method(job.options)?;
    let (compares, tree) = (job.options.flag(&COMPARE), job.options.flag(&TREE));
    let comparing = ("--compare", compares);
    refuse_pairs(&[
        (comparing, ("--algorithm", method != Method::Auto)),
        (comparing, ("--svg", job.options.flag(&SVG))),
    ])?;
    if tree && !job.options.flag(&SVG) {
        return Err(Error::Invalid("--tree needs --svg PATH".into()).into());
    }
    let run = |method: Method, control: &Control| {
        let mut stats = Stats::default();
        let verdict = methods::solve(board, method, control, &mut stats)?;
        let result = match &verdict {
            Verdict::Solved(_) => "solved".into(),
            Verdict::Impossible { .. } => "impossible".into(),
            Verdict::Stopped { limit, .. } => format!("stopped by {limit}"),
        };
        let mut answer = unsolved(&verdict).unwrap_or_else(|| Answer::old_solved(""));
        if let Verdict::Solved(rows) = verdict {
            let heading = format!("{}, by the row in each column:\n", counted(rows.len(), "queen"));
            answer = answer.with_text(append_rows(heading, &rows));
            answer = answer.with_line(picture::text(board, &rows, " "));
            if !tree {
                answer = drawn(answer, job, || picture::svg(board, &rows));
            }
            answer = answer.with_numbers("rows", rows);
        }
        if job.options.flag(&TRACE) {
            answer = trace::add(answer, board, Extent::FirstSolution, control);
        }
        if compares {
            answer = answer.with_text(compare::row(method.name(), &stats, &result));
        } else if tree {
            answer = drawn(answer, job, || picture::tree(board, false, false, control));
        }
        Ok::<_, Halt>(answer.with("algorithm", method.name()).with("stats", stats))
    };
    if compares {
        use Method::{Astar, Auto, Backtrack, Constrained, Exhaustive};
        let methods = [Exhaustive, Backtrack, Astar, Constrained, Auto];
        let methods = methods.into_iter().filter(|method| method.check(board).is_ok());
        let row = |method, control: &Control| run(method, control).map(Some);
        return compare::run(compare::heading("result"), methods, job.control, sink, row);
    }
    let _ = sink(run(method, job.control)?);
    Ok(())
}

fn list(board: &Board, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let mut quota = Quota::of(job.options);
    let verdict = methods::list(board, job.options.flag(&DISTINCT), job.control, &mut |rows| {
        let answer = Answer::old_solved(append_rows(String::new(), rows));
        quota.spend(|| {
            sink(drawn(answer.with_numbers("rows", rows.to_vec()), job, || {
                picture::svg(board, rows)
            }))
        })
    })?;
    let _ = unsolved(&verdict).map(sink);
    Ok(())
}

fn check(board: &Board, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let intake = &mut Intake::new(job.control);
    let queens = claim::read_solution(job.arguments[1], board.size, intake)?;
    let _ = sink(match verify::fault(board, queens.iter().copied()) {
        Some(fault) => Answer::impossible(&fault).with_text(format!("Wrong: {fault}.")),
        None => {
            let mut rows = vec![0; queens.len()];
            queens.iter().for_each(|&(row, col)| rows[col as usize - 1] = row);
            let text = format!("Valid: {}, and no attacks.", counted(rows.len(), "queen"));
            drawn(Answer::old_solved(text), job, || picture::svg(board, &rows))
                .with_numbers("rows", rows)
        }
    });
    Ok(())
}
