//! The steps of backtracking by columns, for a trace.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::backtrack::{Backtrack, Node};
use unriddle_request::Part;
use unriddle_runtime::Control;
use unriddle_runtime::text::grouped;

use super::board::{Board, Square};
use super::methods::clash_of_given;
use super::model::Plain;
use super::symmetry::Symmetries;
use crate::least::Least;

/// The whole search for 10 queens fits.
const MOST_STEPS: usize = 50_000;

/// How much of the search a trace follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    FirstSolution,
    Whole { distinct: bool },
}

#[derive(Serialize, JsonSchema)]
pub struct QueenTrace {
    /// The first steps of the search.
    trace: QueenSteps,
}

#[derive(Serialize, JsonSchema)]
struct QueenSteps {
    steps: Vec<QueenStep>,
    /// Whether more would follow.
    truncated: bool,
}

/// A queen that is placed, once those of its column and beyond are taken back.
#[derive(Serialize, JsonSchema)]
struct QueenStep {
    row: u32,
    col: u32,
    /// `open`, `dead_end` or `solution`.
    outcome: &'static str,
}

impl QueenStep {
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

impl QueenTrace {
    pub fn of(board: &Board, extent: Extent, control: &Control) -> Self {
        let symmetries = &Symmetries::of(board, extent == Extent::Whole { distinct: true });
        // Given queens that clash end the job before any search. The root is no step.
        let most = if clash_of_given(board).is_some() { 0 } else { MOST_STEPS + 2 };
        let tree = Backtrack::new(Least(Plain::new(board, true), symmetries), &control.overtime())
            .tree(most, |_, queens| queens.last().copied());
        let nodes = tree.verdict.solved();
        let mut steps = Vec::from_iter(nodes.iter().flatten().filter_map(QueenStep::of));
        let solution = steps.iter().position(|step| step.outcome == "solution");
        if let (Extent::FirstSolution, Some(at)) = (extent, solution) {
            steps.truncate(at + 1);
        }
        let truncated = steps.len() > MOST_STEPS || nodes.is_none();
        steps.truncate(MOST_STEPS);
        Self { trace: QueenSteps { steps, truncated } }
    }
}

impl Part for QueenTrace {
    fn words(&self) -> String {
        let QueenSteps { steps, truncated } = &self.trace;
        let cut = || format!("(only the first {} steps are shown)", grouped(steps.len()));
        steps.iter().map(QueenStep::line).chain(truncated.then(cut)).join("\n")
    }
}
