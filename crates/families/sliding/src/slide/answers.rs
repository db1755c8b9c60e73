//! Putting results into fields and words.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::parts::{Drawing, Input, Tip};
use unriddle_request::shortest::{self, Measure, Terms, not_a_solution};
use unriddle_request::{Answer, Named, Part};
use unriddle_runtime::Verdict;

use super::check::solvability;
use super::moves::{Notation, Verified, write_moves};
use super::options::{FAST, GOAL};
use super::posed::Posed;
use super::{Goal, Metric, Settings, Solution, Solvability, picture};

#[derive(Serialize, JsonSchema, Part)]
#[words(
    "A move is the direction that {} goes.",
    if *notation == Notation::Tile.name() { "a tile" } else { "the blank" }
)]
pub struct Reading {
    /// How the moves are written.
    notation: &'static str,
}

#[derive(Serialize, JsonSchema, Part)]
#[words(reason.iter().map(|reason| format!("Solvable: {reason}.")).collect())]
pub struct Parity {
    solvable: bool,
    /// The proof.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize, JsonSchema, Part)]
#[words(board.clone())]
pub struct RandomBoard {
    pub board: String,
}

impl Settings {
    pub(super) fn terms(&self) -> Terms {
        let unit = if self.metric == Metric::Mtm { "multi-tile move" } else { "move" };
        Terms { unit, tells_bound: true, slack: self.slack, ..Terms::PLAIN }
    }

    /// Adds the fields that restate the question.
    pub(super) fn echo(&self, answer: Answer, input: impl ToString) -> Answer {
        let goal = match &self.goal {
            Goal::Last => "last".into(),
            Goal::First => "first".into(),
            Goal::Spiral => "spiral".into(),
            Goal::Board(board) => self.shown().on(board).to_string(),
        };
        answer.and(Input::of(input)).and(shortest::Goal { goal })
    }
}

impl Posed {
    pub fn echo(&self, answer: Answer) -> Answer {
        let Self { board, settings, .. } = self;
        settings.echo(answer, settings.shown().on(board)).and(Measure::of(settings.metric))
    }

    /// Many sources put the blank first, so a board that is only impossible with it last says so.
    pub fn explain<T>(&self, verdict: &mut Verdict<T>) -> Option<Tip> {
        let (Verdict::Impossible { reason }, Goal::Last) = (verdict, &self.settings.goal) else {
            return None;
        };
        solvability(&self.board, &Goal::First.board(self.board.shape).ok()?).solvable.then(|| {
            *reason += "; it is solvable to the goal with the blank first";
            Tip::new(&GOAL, &["first"], "to aim at that")
        })
    }

    fn written(&self, Solution { moves, lower_bound, .. }: &Solution) -> shortest::Solution {
        let words = write_moves(&self.board, moves, self.notation);
        shortest::Solution::new(words, moves.len() as u64, Some(*lower_bound))
    }

    fn reading(&self) -> Option<Reading> {
        (!self.settings.labels.is_empty()).then(|| Reading { notation: self.notation.name() })
    }

    fn animation(self: &Arc<Self>, moves: Vec<u32>) -> Drawing {
        let posed = self.clone();
        Drawing::by(move |_| picture::animation(&posed.board, &moves, posed.settings.shown()))
    }

    pub fn solve(self: &Arc<Self>, mut verdict: Verdict<Solution>) -> Answer {
        let terms = self.settings.terms();
        let is_slow = matches!(verdict, Verdict::Stopped { .. }) && !self.settings.fast;
        let (tip, moves) = (self.explain(&mut verdict), verdict.found().map(|it| it.moves.clone()));
        let answer = self.echo(terms.solve(verdict.map(|it| self.written(&it))).and_some(tip));
        let Some(moves) = moves else { return answer };
        let tip = is_slow.then(|| Tip::new(&FAST, &[], "to get such a solution at once"));
        answer.and_some(self.reading()).and_some(tip).and(self.animation(moves))
    }

    pub fn listed(self: &Arc<Self>, solution: Solution) -> Answer {
        let answer = self.echo(Answer::solved(self.written(&solution)));
        self.reading().into_iter().fold(answer, Answer::quietly).and(self.animation(solution.moves))
    }

    pub fn check(&self, Solvability { solvable, reason }: Solvability) -> Answer {
        if solvable {
            return self.echo(Answer::solved(Parity { solvable, reason: Some(reason) }));
        }
        let mut verdict = Verdict::Impossible { reason };
        let tip = self.explain(&mut verdict);
        self.echo(Terms::PLAIN.solve(verdict).and_some(tip).and(Parity { solvable, reason: None }))
    }

    pub fn verify(self: &Arc<Self>, verified: Result<Verified, String>) -> Answer {
        self.echo(verified.map_or_else(not_a_solution, |Verified { moves, notation }| {
            let rider = match notation {
                Notation::Tile => ", read as the tiles' directions",
                Notation::Blank => ", read as the blank's directions",
                Notation::Number => "",
            };
            let answer = self.settings.terms().valid(moves.len() as u64, rider);
            answer.quietly(Reading { notation: notation.name() }).and(self.animation(moves))
        }))
    }
}
