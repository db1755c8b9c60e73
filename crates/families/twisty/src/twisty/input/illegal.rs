//! The places where a bandaged puzzle's pieces cannot be.

use unriddle_input::Fault;
use unriddle_input::text::quoted;

use super::refuse;
use crate::twisty::puzzle::{Piece, Puzzle};

impl Puzzle {
    /// Keeps the pieces with this label out of a set's `position`, which counts from 1.
    pub(super) fn forbid(&mut self, set: usize, position: usize, label: u32) -> Result<(), Fault> {
        let set = &self.sets[set];
        let (name, size) = (quoted(&set.name), set.slots.len());
        if !(1..=size).contains(&position) {
            return refuse(format!("the set {name} has slots from 1 to {size}, so not {position}"));
        }
        let Some(kind) = set.kinds.iter().position(|kind| kind.label == label) else {
            return refuse(format!("the set {name} has no piece {label}"));
        };
        let rule = (set.slots.start + position - 1, kind as u8);
        if self.solved[rule.0].kind == rule.1 {
            let piece = self.piece_in(rule.0, &self.solved);
            return refuse(format!("the solved state is illegal: it has {piece}"));
        }
        if let Err(place) = self.illegal.binary_search(&rule) {
            self.illegal.insert(place, rule);
        }
        Ok(())
    }

    pub(super) fn check_legal(&self, state: &[Piece]) -> Result<(), Fault> {
        let refusal = |piece| refuse(format!("this state is illegal: it has {piece}"));
        self.illegal_piece(state).map_or(Ok(()), refusal)
    }

    /// The first piece that is where it cannot be, in words.
    pub(super) fn illegal_piece(&self, state: &[Piece]) -> Option<String> {
        let &(slot, _) = self.illegal.iter().find(|&&(slot, kind)| state[slot].kind == kind)?;
        Some(self.piece_in(slot, state))
    }

    fn piece_in(&self, slot: usize, state: &[Piece]) -> String {
        let (set, label) = (self.set_of(slot), self.kind_of(slot, state[slot]).label);
        format!("the piece {label} in slot {} of {}", slot - set.slots.start + 1, quoted(&set.name))
    }
}
