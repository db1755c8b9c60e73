//! Who wins a position of `nim` or `wythoff`.

use num_bigint::BigUint;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::game::Outcome;
use unriddle_request::Part;
use unriddle_runtime::text::{counted, strings};

use crate::amounts::{Amount, paragraph};

/// Who wins from a position, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<M> {
    /// For the player to move. It is never a draw.
    pub outcome: Outcome,
    /// Every move that keeps the win, unless `truncated`.
    pub winning_moves: Vec<M>,
    /// Whether there are too many winning moves to list, so that only the first are given.
    pub truncated: bool,
    /// The Grundy value, where it was found.
    pub grundy: Option<BigUint>,
}

#[derive(Serialize, JsonSchema)]
pub struct WhoWins {
    /// For the player to move.
    outcome: Outcome,
    winning_moves: Vec<String>,
    /// Whether there are more winning moves than are listed.
    truncated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<Amount>,
}

impl WhoWins {
    pub fn of(solution: &Solution<impl std::fmt::Display>) -> Self {
        let winning_moves = strings(&solution.winning_moves);
        let grundy = solution.grundy.as_ref().map(Amount::of);
        Self { outcome: solution.outcome, winning_moves, truncated: solution.truncated, grundy }
    }
}

impl Part for WhoWins {
    fn words(&self) -> String {
        let moves = counted(self.winning_moves.len(), "winning move");
        let heading = match (self.outcome, self.winning_moves.len()) {
            (Outcome::Win, 0) => "The player to move has no move, and so has won.".into(),
            (Outcome::Win, _) if self.truncated => {
                format!("The player to move wins. The first {moves}:")
            }
            (Outcome::Win, _) => format!("The player to move wins, with {moves}:"),
            _ => "The player to move loses.".into(),
        };
        let grundy = self.grundy.as_ref().map(|grundy| format!("\nGrundy value: {grundy}"));
        paragraph(&heading, self.winning_moves.iter()) + &grundy.unwrap_or_default()
    }
}
