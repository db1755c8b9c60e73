//! The value of every position of a game.

use std::collections::HashSet;
use std::hash::Hash;

use unriddle_runtime::Reservation;

use super::explorer::{Id, Moves};
use super::{Outcome, Value};
use crate::states::{Store, hash};

/// 0 for a draw. Otherwise one more than the plies, and negative for a loss.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Packed(i32);

impl Packed {
    pub const DRAW: Self = Self(0);

    pub fn at_end(outcome: Outcome) -> Self {
        Self(outcome as i32 - Outcome::Draw as i32)
    }

    pub fn before_move(self) -> Self {
        Self(-self.0 - self.0.signum())
    }

    pub fn is_win(self) -> bool {
        self.0 > 0
    }

    pub fn unpack(self) -> Value {
        let outcome = [Outcome::Loss, Outcome::Draw, Outcome::Win][(self.0.signum() + 1) as usize];
        Value::new(outcome, u64::from(self.0.unsigned_abs()).checked_sub(1))
    }
}

/// The exact value of every position that can be reached, from
/// [`Analysis::retrograde`](super::Analysis::retrograde).
pub struct Tablebase<P> {
    pub(super) store: Store<P>,
    pub(super) moves: Moves,
    pub(super) values: Vec<Packed>,
    /// The table counts against the memory limit for as long as it is kept.
    pub(super) _reservation: Option<Reservation>,
}

impl<P> std::fmt::Debug for Tablebase<P> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tablebase").field("positions", &self.values.len()).finish_non_exhaustive()
    }
}

impl<P: Clone + Eq + Hash> Tablebase<P> {
    /// Every position with its value, breadth first from the start.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = (&P, Value)> {
        self.store.states.iter().zip(self.values.iter().map(|value| value.unpack()))
    }

    /// The value for the player to move, or `None` if the position cannot be reached.
    pub fn value(&self, position: &P) -> Option<Value> {
        self.id(position).map(|id| self.values[id as usize].unpack())
    }

    /// The result of each move, in the game's order, with its value for the player who makes it.
    /// There are none if the position cannot be reached.
    pub fn move_values(&self, position: &P) -> Vec<(P, Value)> {
        let targets = self.id(position).map_or(&[][..], |id| self.moves.from(id));
        targets.iter().map(|&next| (self.position(next), self.value_of_move(next))).collect()
    }

    /// The positions of a game of best play from this one, which comes first. Among equal moves it
    /// takes the first. A drawn line stops at the end, or at the first position that repeats.
    /// It is empty if the position cannot be reached.
    pub fn best_line(&self, position: &P) -> Vec<P> {
        let ids = self.id(position).into_iter().flat_map(|id| self.line_from(id));
        ids.map(|id| self.position(id)).collect()
    }

    pub(super) fn line_from(&self, id: Id) -> impl Iterator<Item = Id> {
        let mut drawn = HashSet::new();
        std::iter::successors(Some(id), move |&id| {
            let repeats = self.values[id as usize] == Packed::DRAW && !drawn.insert(id);
            let moves = self.moves.from(id).iter().copied().filter(|_| !repeats);
            moves.rev().max_by_key(|&next| self.value_of_move(next))
        })
    }

    fn id(&self, position: &P) -> Option<Id> {
        self.store.find(position, hash(position)).map(|id| id as Id)
    }

    fn position(&self, id: Id) -> P {
        self.store.states[id as usize].clone()
    }

    pub(super) fn value_of_move(&self, target: Id) -> Value {
        self.values[target as usize].unpack().before_move()
    }
}
