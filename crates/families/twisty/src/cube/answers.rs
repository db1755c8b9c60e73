//! The parts of the cube's answers.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::parts::Drawing;
use unriddle_request::shortest::{self, Terms};
use unriddle_request::{Answer, Part, Whole};
use unriddle_runtime::text::{grouped, lines};

use super::stickers::Colours;
use super::{Metric, Settings, Solution, picture};

pub fn terms(settings: &Settings) -> Terms {
    let unit = if settings.metric == Metric::Qtm { "quarter turn" } else { "move" };
    Terms { unit, has_costs: settings.costs.is_some(), slack: settings.slack, ..Terms::PLAIN }
}

#[derive(Clone, Serialize, JsonSchema, Part)]
pub struct Particulars {
    /// The sum of the moves' costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<u64>,
    /// Where the step is solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<String>,
    /// The free turn before the moves, which may be empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    auf_before: Option<String>,
    /// The free turn after them.
    #[serde(skip_serializing_if = "Option::is_none")]
    auf_after: Option<String>,
}

impl Particulars {
    pub fn of(solution: &Solution) -> Self {
        let [auf_before, auf_after] = solution.auf.clone().map_or([None, None], |it| it.map(Some));
        Self { cost: solution.cost, side: solution.side.clone(), auf_before, auf_after }
    }

    pub fn counted(cost: Option<u64>, side: Option<String>) -> Self {
        Self { cost, side, auf_before: None, auf_after: None }
    }
}

pub fn written(solution: &Solution) -> shortest::Solution {
    let Solution { moves, length, lower_bound, optimal, .. } = solution;
    let written = shortest::Solution::new(moves.join(" "), *length, Some(*lower_bound));
    shortest::Solution { optimal: *optimal, ..written }
}

/// The answer, in words that have the free turns in brackets, and any cost, and the side if that was
/// open. They read back as moves.
pub fn particular(answer: Answer, solution: &Solution, tells_side: bool) -> Answer {
    let free = |turn: &String| (!turn.is_empty()).then(|| format!("({turn})"));
    let [before, after] = solution.auf.as_ref().map_or([None, None], |it| it.each_ref().map(free));
    let moves = before.into_iter().chain(solution.moves.clone()).chain(after).join(" ");
    let side = solution.side.iter().filter(|_| tells_side).map(|side| format!("on {side}"));
    let remarks =
        side.chain(solution.cost.map(|cost| format!("costs {}", grouped(cost)))).join(", ");
    let line = if remarks.is_empty() { moves } else { format!("{moves}  // {remarks}") };
    let answer = answer.and(Particulars::of(solution));
    let Some(plain) = answer.part::<shortest::Solution>().filter(|it| it.moves.as_str() != line)
    else {
        return answer;
    };
    let mut summary = plain.summary.clone();
    if solution.cost.is_some() {
        summary = summary.replace("shortest", "cheapest");
    }
    let words =
        shortest::Solution { moves: line.trim().to_owned().into(), summary, ..plain.clone() }
            .words();
    answer.as_row(words)
}

pub fn drawing(colours: Colours) -> Drawing {
    Drawing::of(Ok(colours), picture::svg)
}

/// The cube, unfolded.
#[derive(Serialize, JsonSchema)]
pub struct Net {
    pub solvable: bool,
    /// The facelets, with `?` for each that the goal never needs, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needed: Option<String>,
    #[serde(skip)]
    pub facelets: String,
    #[serde(skip)]
    pub colours: Colours,
}

impl Net {
    fn text(&self, is_coloured: bool) -> String {
        let facelets = self.solvable.then(|| self.facelets.clone());
        lines(facelets.into_iter().chain([picture::net(&self.colours, is_coloured)]))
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
