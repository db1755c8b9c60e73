//! The scores of alpha-beta, and what it remembers of each position.
//!
//! A score is an evaluation, or a win or a loss in so many plies. One that a search of depth d
//! gives as a bound promises only this:
//!
//! - "at least a win in n" and "at most a loss in n" are true, whatever d is;
//! - any other bound is true of the games that can be forced to end in fewer than d plies.
//!
//! No score depends on the path to its position, so these hold however an entry is reached.

use super::{Outcome, Value};

pub(super) type Score = i64;

/// A win in no plies. Each ply takes 1 off.
pub(super) const WON: Score = 1 << 40;
const ANY_DEPTH: u32 = u32::MAX;

pub(super) fn score_at_end(outcome: Outcome) -> Score {
    WON * (outcome as Score - Outcome::Draw as Score)
}

/// The plies to the win or the loss, unless the score is an evaluation.
pub(super) fn plies(score: Score) -> Option<u64> {
    (score.abs() > WON / 2).then(|| WON.abs_diff(score.abs()))
}

pub(super) fn value(score: Score) -> Option<Value> {
    let outcome = if score > 0 { Outcome::Win } else { Outcome::Loss };
    plies(score).map(|plies| Value::new(outcome, Some(plies)))
}

/// The score with so many more plies to its end, which may be fewer than none.
pub(super) fn delayed(score: Score, more: Score) -> Score {
    if plies(score).is_some() { score - score.signum() * more } else { score }
}

/// A score that one of the players gets at least.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    score: Score,
    depth: u32,
}

impl Floor {
    const NONE: Self = Self { score: -WON, depth: ANY_DEPTH };

    pub fn at(self, depth: u32) -> Score {
        if self.depth >= depth { self.score } else { -WON }
    }

    pub fn raise(&mut self, score: Score, depth: u32) {
        let is_proved = plies(score).is_some_and(|plies| score > 0 || plies <= depth.into());
        let new = Self { score, depth: if is_proved { ANY_DEPTH } else { depth } };
        if (score, new.depth) > (self.at(depth), self.depth) {
            *self = new;
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// For the player to move.
    pub own: Floor,
    /// For the other player, so that its negative is an upper bound.
    pub other: Floor,
    pub evaluation: Option<i32>,
    /// The place of the move to try first, or `None` until the moves are sorted.
    pub best: Option<u32>,
}

impl Entry {
    pub const NEW: Self =
        Self { own: Floor::NONE, other: Floor::NONE, evaluation: None, best: None };
}
