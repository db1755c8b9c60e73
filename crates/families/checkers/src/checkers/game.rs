//! The record of a game, and the rules that end one.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::game::Outcome;

use super::moves::Move;
use super::position::{Position, Side};
use crate::kernel::MOST_QUIET_PLIES;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The player to move has no piece or no move, and has lost.
    NoMove,
    /// A draw: the position has arisen three times, with the same player to move.
    Repetition,
    /// A draw: in 40 moves by each side, nothing was captured and no man was moved.
    FortyMoves,
}

impl Ending {
    /// For the player to move.
    pub(super) fn outcome(self) -> Outcome {
        if self == Self::NoMove { Outcome::Loss } else { Outcome::Draw }
    }

    /// In words that follow a colon.
    pub(super) fn words(self, mover: Side) -> String {
        match self {
            Self::NoMove => format!("{} has won, since {mover} has no move", mover.other()),
            Self::Repetition => "it is a draw, since the position arose three times".into(),
            Self::FortyMoves => {
                "it is a draw, after 40 moves each with no capture and no man moved".into()
            }
        }
    }
}

/// A starting position, and legal moves from it. It displays as PDN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) tags: Vec<(String, String)>,
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// The numbers of moves after which a position was set.
    setups: Vec<usize>,
    quiet_plies: usize,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        let (tags, moves, setups) = Default::default();
        Self { tags, positions: vec![start], moves, setups, quiet_plies: 0 }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The moves of both sides, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each position that a PDN text sets in the middle of the game, with the number of moves before
    /// it. The later moves are made from there.
    pub fn setups(&self) -> impl Iterator<Item = (usize, Position)> {
        self.setups.iter().map(|&ply| (ply, self.positions[ply]))
    }

    /// The value of a tag, such as `Event`, in a game that was read from PDN.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// Whether the rules end the game in its present position.
    pub fn ending(&self) -> Option<Ending> {
        let present = self.position();
        if present.legal_moves().is_empty() {
            Some(Ending::NoMove)
        } else if self.reversible().iter().filter(|&&it| it == present).count() >= 3 {
            Some(Ending::Repetition)
        } else {
            (self.quiet_plies >= MOST_QUIET_PLIES as usize).then_some(Ending::FortyMoves)
        }
    }

    /// The positions since the last capture or move of a man, which alone can recur.
    pub(super) fn reversible(&self) -> &[Position] {
        &self.positions[self.moves.len() - self.quiet_plies..]
    }

    /// Replaces the present position, which before any move is the start.
    pub(super) fn set_up(&mut self, position: Position) {
        let ply = self.moves.len();
        (self.positions[ply], self.quiet_plies) = (position, 0);
        if ply > 0 && self.setups.last() != Some(&ply) {
            self.setups.push(ply);
        }
    }

    /// The move must be legal.
    pub(super) fn push(&mut self, step: Move) {
        let before = self.position();
        let is_quiet = !step.is_capture() && before.piece(step.start()).is_some_and(|it| it.king);
        self.quiet_plies = if is_quiet { self.quiet_plies + 1 } else { 0 };
        self.positions.push(before.after(&step));
        self.moves.push(step);
    }
}
