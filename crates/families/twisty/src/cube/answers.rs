//! The parts of the cube's answers.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::parts::Drawing;
use unriddle_request::shortest::{self, Terms};
use unriddle_request::{Part, Whole};
use unriddle_runtime::text::lines;

use super::{Metric, Solution, State, picture};

pub fn terms(metric: Metric) -> Terms {
    let unit = if metric == Metric::Qtm { "quarter turn" } else { "move" };
    Terms { unit, ..Terms::PLAIN }
}

pub fn written(Solution { moves, length, lower_bound, .. }: Solution) -> shortest::Solution {
    shortest::Solution::new(moves.join(" "), length, Some(lower_bound))
}

pub fn drawing(state: State) -> Drawing {
    Drawing::of(Ok(state), picture::svg)
}

/// The cube, unfolded.
#[derive(Serialize, JsonSchema)]
pub struct Net {
    pub solvable: bool,
    #[serde(skip)]
    pub state: State,
}

impl Net {
    fn text(&self, is_coloured: bool) -> String {
        let facelets = self.solvable.then(|| self.state.to_string());
        lines(facelets.into_iter().chain([picture::net(&self.state, is_coloured)]))
    }
}

impl Part for Net {
    fn words(&self) -> String {
        self.text(false)
    }

    fn coloured_words(&self) -> Option<String> {
        Some(self.text(true))
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words("Order {order}.")]
pub struct Repetition {
    /// The cube that the moves make.
    pub facelets: String,
    /// How often they must be made to restore it.
    pub order: Whole,
}

#[derive(Serialize, JsonSchema, Part)]
#[words("{}", scramble.as_ref().unwrap_or(facelets))]
pub struct RandomCube {
    pub facelets: String,
    /// Moves that make it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scramble: Option<String>,
}
