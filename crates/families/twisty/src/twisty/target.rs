//! The ways in which a puzzle may count as solved.

use unriddle_math::permutation::Permutation;

use super::Puzzle;
use super::marks::Focus;
use super::puzzle::{Piece, State};

/// For each slot, the pieces that may lie there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Target(pub Vec<Vec<Piece>>);

impl Target {
    pub fn exactly(state: &[Piece]) -> Self {
        Self(state.iter().map(|&piece| vec![piece]).collect())
    }

    /// The one state that meets it, unless some slot has a choice.
    pub fn only_state(&self) -> Option<State> {
        self.0.iter().map(|pieces| (pieces.len() == 1).then(|| pieces[0])).collect()
    }

    #[inline]
    pub fn is_met(&self, state: &[Piece]) -> bool {
        self.0.iter().zip(state).all(|(pieces, piece)| pieces.contains(piece))
    }

    /// Whether the pieces of a focus may lie so, for all that they show.
    pub fn allows(&self, puzzle: &Puzzle, focus: &Focus, marks: &[u16]) -> bool {
        marks.iter().map(|&mark| puzzle.stickers[usize::from(mark)]).all(|sticker| {
            self.0[usize::from(sticker.slot)].iter().any(|piece| {
                focus.kind.is_none_or(|kind| kind == piece.kind)
                    && piece.twist % focus.twists == sticker.twist
            })
        })
    }

    #[must_use]
    pub fn moved(&self, puzzle: &Puzzle, by: &Permutation) -> Self {
        let mut slots = vec![Vec::new(); self.0.len()];
        for (slot, pieces) in self.0.iter().enumerate() {
            for &piece in pieces {
                let to = puzzle.stickers[by.image(puzzle.sticker_of(slot, piece).into()) as usize];
                let twist = to.twist % puzzle.kind_of(slot, piece).twists;
                slots[usize::from(to.slot)].push(Piece { twist, ..piece });
            }
        }
        slots.iter_mut().for_each(|pieces| pieces.sort_unstable_by_key(|it| (it.kind, it.twist)));
        Self(slots)
    }

    /// The targets, and all that the `changes` make of them, unless those are more than `most`.
    pub fn images(
        targets: Vec<Self>,
        puzzle: &Puzzle,
        changes: &[Permutation],
        most: usize,
    ) -> Option<Vec<Self>> {
        let mut known: std::collections::HashSet<Self> = targets.iter().cloned().collect();
        let (mut all, mut done) = (targets, 0);
        while done < all.len() {
            for change in changes {
                let image = all[done].moved(puzzle, change);
                all.extend(known.insert(image.clone()).then_some(image));
            }
            done += 1;
            (all.len() <= most).then_some(())?;
        }
        Some(all)
    }
}
