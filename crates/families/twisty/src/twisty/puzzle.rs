//! A validated definition, and the plain way to move its pieces.
//!
//! A slot with `m` twists has `m` stickers, so a move is just a permutation of all the stickers.

use std::ops::Range;

use itertools::Itertools;
use unriddle_math::permutation::Permutation;

use super::input::Notation;

/// A puzzle's pieces, its solved state and its moves.
///
/// Parse one from the text of a `.tws` or KPuzzle JSON file, or from a name such as `2x2x2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) name: String,
    #[doc(hidden)]
    pub sets: Vec<Set>,
    pub(super) slots: Vec<Slot>,
    pub(crate) stickers: Vec<Sticker>,
    #[doc(hidden)]
    pub solved: State,
    #[doc(hidden)]
    pub moves: Vec<Move>,
    /// Slots, each with a kind of piece that no move may leave there.
    pub(super) illegal: Vec<(usize, u8)>,
    pub(super) notation: Notation,
}

/// Slots that hold pieces of one shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    pub name: String,
    pub slots: Range<usize>,
    pub twists: u8,
    pub kinds: Vec<Kind>,
}

/// Identical pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// Its number in the definition.
    pub label: u32,
    /// How many twists can be told apart. It divides the set's number.
    pub twists: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub set: u16,
    pub first_sticker: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sticker {
    pub slot: u16,
    pub twist: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub kind: u8,
    pub twist: u8,
}

/// The piece in each slot.
pub type State = Box<[Piece]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub name: String,
    pub stickers: Permutation,
    /// False for rotations, aliases and the names that the notation adds.
    pub by_default: bool,
}

/// `x`, `y`, `z`, and capitals before a `v`, turn the whole puzzle.
pub(super) fn is_rotation(name: &str) -> bool {
    let is_grip =
        |grip: &str| !grip.is_empty() && grip.chars().all(|c| c.is_ascii_uppercase() || c == '_');
    matches!(name.strip_suffix(['2', '\'']).unwrap_or(name), "x" | "y" | "z")
        || name.strip_suffix('v').is_some_and(is_grip)
}

impl Puzzle {
    /// One with no pieces and no moves yet.
    pub(crate) fn unnamed() -> Self {
        let (sets, slots, stickers, solved, moves, illegal, notation) = Default::default();
        Self { name: "unnamed".into(), sets, slots, stickers, solved, moves, illegal, notation }
    }

    pub(super) fn find_move(&self, name: &str) -> Option<usize> {
        self.moves.iter().position(|it| it.name == name)
    }

    /// Generators of the ways to hold the whole puzzle, or none if none is known.
    pub(super) fn rotations(&self) -> Vec<Permutation> {
        let rotations = self.moves.iter().filter(|it| is_rotation(&it.name)).map(|it| &it.stickers);
        rotations.filter(|it| !it.is_identity()).unique().cloned().collect()
    }

    pub(super) fn is_legal(&self, state: &[Piece]) -> bool {
        self.illegal.iter().all(|&(slot, kind)| state[slot].kind != kind)
    }

    pub(super) fn set_of(&self, slot: usize) -> &Set {
        &self.sets[usize::from(self.slots[slot].set)]
    }

    pub(crate) fn kind_of(&self, slot: usize, piece: Piece) -> Kind {
        self.set_of(slot).kinds[usize::from(piece.kind)]
    }

    /// Where the piece in `slot` has its first sticker.
    pub(crate) fn sticker_of(&self, slot: usize, piece: Piece) -> u16 {
        self.slots[slot].first_sticker + u16::from(piece.twist)
    }

    /// Makes `images` take one slot's stickers to another's, the first twist to the second.
    pub(super) fn carry(&self, images: &mut [u32], from: (usize, u32), to: (usize, u32)) {
        let twists = u32::from(self.set_of(from.0).twists);
        let [source, target] = [from.0, to.0].map(|at| u32::from(self.slots[at].first_sticker));
        for turned in 0..twists {
            images[(source + (from.1 + turned) % twists) as usize] =
                target + (to.1 + turned) % twists;
        }
    }

    pub(super) fn identity(&self) -> Permutation {
        Permutation::identity(self.stickers.len())
    }

    /// The images of the identity, for [`Self::carry`] to change.
    pub(super) fn unmoved(&self) -> Vec<u32> {
        (0..self.stickers.len() as u32).collect()
    }

    pub(super) fn moved(&self, state: &[Piece], by: &Permutation) -> State {
        let mut next = State::from(state);
        self.move_into(state, by, &mut next);
        next
    }

    pub(super) fn move_into(&self, state: &[Piece], by: &Permutation, next: &mut [Piece]) {
        for (slot, &piece) in state.iter().enumerate() {
            let to = self.stickers[by.image(self.sticker_of(slot, piece).into()) as usize];
            let twist = to.twist % self.kind_of(slot, piece).twists;
            next[usize::from(to.slot)] = Piece { twist, ..piece };
        }
    }

    /// Whether every piece and every twist can be told apart, so that a state is a permutation.
    pub(super) fn is_distinct(&self) -> bool {
        self.sets.iter().all(|set| {
            set.kinds.len() == set.slots.len() && set.kinds.iter().all(|it| it.twists == set.twists)
        })
    }
}
