//! The steps of backtracking by columns, for `--trace`.

use serde::Serialize;
use unriddle_engines::backtrack::{Backtrack, Node};
use unriddle_request::shared_options::{COMPARE, TRACE};
use unriddle_request::{Answer, Options, refuse_pairs};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Error};

use super::board::{Board, Square};
use super::choices::Method;
use super::methods::clash_of_given;
use super::model::{Least, Plain};
use super::spec::ALGORITHM;
use super::symmetry::Symmetries;

/// The whole search for 10 queens fits.
const MOST_STEPS: usize = 50_000;

/// How much of the search a trace follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    FirstSolution,
    Whole { distinct: bool },
}

/// A queen that is placed, once those of its column and beyond are taken back.
#[derive(Serialize)]
struct Step {
    row: u32,
    col: u32,
    outcome: &'static str,
}

impl Step {
    fn of(node: &Node<Option<Square>>) -> Option<Self> {
        let outcome = match (node.is_solution, node.is_dead_end) {
            (true, _) => "solution",
            (_, true) => "dead_end",
            _ => "open",
        };
        node.label.map(|(row, col)| Self { row, col, outcome })
    }

    fn line(&self) -> String {
        let indent = "  ".repeat(self.col as usize - 1);
        let note = if self.outcome == "open" { "" } else { self.outcome }.replace('_', " ");
        format!("{indent}{},{}  {note}", self.row, self.col).trim_end().into()
    }
}

/// The method that the options choose. A trace is of `backtrack`, so it allows no other.
pub fn chosen_method(options: &Options) -> Result<Method, Error> {
    let trace = ("--trace", options.flag(&TRACE));
    refuse_pairs(&[(trace, ("--compare", options.flag(&COMPARE)))])?;
    match options.old_choice(&ALGORITHM).unwrap_or_default() {
        method if !trace.1 => Ok(method),
        Method::Auto | Method::Backtrack => Ok(Method::Backtrack),
        other => Err(Error::Invalid(format!("--trace is for backtrack, and not {}", other.name()))),
    }
}

/// Adds the first steps of the search that gave this answer.
pub fn add(answer: Answer, board: &Board, extent: Extent, control: &Control) -> Answer {
    let symmetries = &Symmetries::of(board, extent == Extent::Whole { distinct: true });
    // Given queens that clash end the job before any search. The root is no step.
    let most = if clash_of_given(board).is_some() { 0 } else { MOST_STEPS + 2 };
    let tree = Backtrack::new(Least(Plain::new(board, true), symmetries), &control.overtime())
        .tree(most, |_, queens| queens.last().copied());
    let nodes = tree.verdict.solved();
    let mut steps = Vec::from_iter(nodes.iter().flatten().filter_map(Step::of));
    let solution = steps.iter().position(|step| step.outcome == "solution");
    if let (Extent::FirstSolution, Some(at)) = (extent, solution) {
        steps.truncate(at + 1);
    }
    let truncated = steps.len() > MOST_STEPS || nodes.is_none();
    steps.truncate(MOST_STEPS);
    let mut answer = steps.iter().map(Step::line).fold(answer, Answer::with_line);
    if truncated {
        let shown = grouped(steps.len());
        answer = answer.with_line(format!("(only the first {shown} steps are shown)"));
    }
    answer.with("trace", serde_json::json!({ "steps": steps, "truncated": truncated }))
}
