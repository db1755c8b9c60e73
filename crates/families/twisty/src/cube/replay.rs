//! Replaying moves on the stickers, to see whether they reach a goal.

use unriddle_runtime::Verdict;
use unriddle_runtime::text::counted;

use super::facelets::place_name;
use super::stickers::{Layers, Stickers};
use super::turn::{FACE_LETTERS, Turn};
use super::{Moves, State};
use crate::algorithm::Element;

impl Moves {
    /// `Solved` if the moves take `start` to `goal`, however the cube is held at the end, and
    /// otherwise `Impossible`, with the first wrong sticker.
    pub fn verify(&self, start: &State, goal: &State) -> Verdict<()> {
        match fault(&self.effect, start, goal) {
            Some(reason) => Verdict::Impossible { reason },
            None => Verdict::Solved(()),
        }
    }
}

pub fn fault(effect: &Stickers, start: &State, goal: &State) -> Option<String> {
    let end = effect.upright().apply(&start.colours);
    let mut wrong = (0..54).filter(|&place| end[place] != goal.colours[place]);
    let first = wrong.next()?;
    let [found, wanted] = [end, goal.colours].map(|it| FACE_LETTERS[usize::from(it[first])]);
    Some(format!(
        "the moves leave {} wrong; the first is {}, which is {found} and should be {wanted}",
        counted(1 + wrong.count(), "sticker"),
        place_name(first)
    ))
}

pub fn effect_of(turns: &[Turn]) -> Stickers {
    turns.iter().fold(Stickers::unmoved(), |stickers, turn| {
        stickers.then(&Stickers::turn(Layers::Outer, turn.face(), turn.quarters().into()))
    })
}
