//! Who wins, and how soon.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::Serialize;

/// How a game ends for one player. A better outcome compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The other player wins.
    Loss,
    /// Nobody wins: the game ends level, or goes on for ever.
    Draw,
    /// This player wins.
    Win,
}

impl Outcome {
    /// The same outcome, as the other player sees it.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// What a position or a move is worth under best play. A better value compares as greater: the
/// quicker of two wins, and the slower of two losses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[schemars(rename = "GameValue")]
#[non_exhaustive]
pub struct Value {
    /// For the player to move.
    pub outcome: Outcome,
    /// The moves of both players until the end, when the winner hurries and the loser delays.
    /// `None` for a draw, and where the method does not measure it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plies: Option<u64>,
}

impl Value {
    /// A draw has no length, so its `plies` are dropped.
    pub fn new(outcome: Outcome, plies: Option<u64>) -> Self {
        Self { outcome, plies: plies.filter(|_| outcome != Outcome::Draw) }
    }

    /// The value of a move to a position of this value, for the player who makes the move.
    #[must_use]
    pub fn before_move(self) -> Self {
        Self::new(self.outcome.opposite(), self.plies.map(|plies| plies.saturating_add(1)))
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        // An unknown length counts as the longest.
        let length = |value: &Self| (value.plies.is_none(), value.plies);
        let longer = length(self).cmp(&length(other));
        let better = if self.outcome == Outcome::Win { longer.reverse() } else { longer };
        self.outcome.cmp(&other.outcome).then(better)
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
