//! A solution, a bound on one, and the question that they answer.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_runtime::Limit;
use unriddle_runtime::text::grouped;

use super::Terms;
use crate::{Named, Part, WordList};

/// Moves that reach the goal.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Solution {
    pub moves: WordList,
    /// The number of moves, in the metric.
    pub length: u64,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
    /// No solution is shorter than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<u64>,
    /// What stands above the moves, such as `7 moves, proved shortest`. A listing has none.
    #[serde(skip)]
    pub summary: String,
}

impl Solution {
    /// `moves` are parted by spaces. It is optimal if it meets the bound.
    pub fn new(moves: String, length: u64, lower_bound: Option<u64>) -> Self {
        let optimal = lower_bound == Some(length);
        Self { moves: moves.into(), length, optimal, lower_bound, summary: String::new() }
    }
}

impl Part for Solution {
    fn words(&self) -> String {
        match (self.summary.as_str(), self.moves.as_str()) {
            ("", moves) => moves.into(),
            (summary, "") => format!("{summary}."),
            (summary, moves) => format!("{summary}:\n{moves}"),
        }
    }
}

/// What a search that was stopped has proved.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Stop {
    /// No solution is shorter than this.
    pub(crate) lower_bound: u64,
    pub(super) optimal: bool,
    #[serde(skip)]
    pub(super) limit: Limit,
    #[serde(skip)]
    pub(super) terms: Terms,
}

impl Part for Stop {
    fn words(&self) -> String {
        let bound = match self.lower_bound {
            0 => String::new(),
            least if self.terms.has_costs => {
                format!(" A solution costs at least {}.", grouped(least))
            }
            least => format!(" A solution takes at least {}.", self.terms.size(least)),
        };
        format!("Stopped by {}.{bound}", self.limit)
    }
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Guide {
    /// The lower bound that guided the search.
    pub heuristic: &'static str,
}

#[derive(Debug, Serialize, JsonSchema, Part)]
#[words(words.clone())]
pub struct Length {
    /// The number of moves, in the metric.
    pub length: u64,
    #[serde(skip)]
    pub words: String,
}

impl Length {
    pub fn of(length: u64) -> Self {
        Self { length, words: String::new() }
    }
}

#[derive(Debug, Serialize, JsonSchema, Part)]
#[words("0 solutions: {reason}.")]
pub struct Reason {
    /// Why the count is 0.
    pub reason: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema, Part)]
pub struct Goal {
    /// What must be reached.
    pub goal: String,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema, Part)]
pub struct Measure {
    /// What counts as one move.
    pub metric: &'static str,
}

impl Measure {
    pub fn of(metric: impl Named) -> Self {
        Self { metric: metric.name() }
    }
}
