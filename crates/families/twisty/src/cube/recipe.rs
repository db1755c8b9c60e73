//! Moves as plain face turns, simplified, so that a scramble can be undone as it was made.

use std::array::from_fn;

use super::stickers::{Layers, Stickers, centres};
use super::turn::{Turn, append};
use crate::algorithm::Element;

/// Far more than any solution has, so that a long scramble may still cancel to a short one.
const MOST_TURNS: usize = 1000;

/// Face turns, and then a rotation.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// Nothing if they are unknown or too many.
    turns: Option<Vec<Turn>>,
    /// For each face as the cube is held at the end, which it was at the start.
    faces: [u8; 6],
}

impl Recipe {
    pub const EMPTY: Self = Self { turns: Some(Vec::new()), ..Self::UNKNOWN };
    pub const UNKNOWN: Self = Self { turns: None, faces: [0, 1, 2, 3, 4, 5] };

    pub fn of(layers: Layers, face: u8, quarters: i64) -> Self {
        let (quarters, opposite) = (quarters.rem_euclid(4) as u8, (face + 3) % 6);
        if quarters == 0 {
            return Self::EMPTY;
        }
        let (own, other) = (Turn::new(face, quarters), Turn::new(opposite, quarters));
        let turns = match layers {
            Layers::Outer => return Self { turns: Some(vec![own]), ..Self::UNKNOWN },
            Layers::Wide => vec![other],
            Layers::Slice => vec![own.inverse(), other],
            Layers::All => Vec::new(),
        };
        let rotation = Stickers::turn(Layers::All, face, quarters.into());
        let faces = centres(&rotation.apply(&from_fn(|place| place as u8 / 9)));
        Self { turns: Some(turns), faces }
    }

    pub fn turns(&self) -> Option<&[Turn]> {
        self.turns.as_deref()
    }

    /// The same turns, named as the cube is held at the end, and no rotation.
    #[must_use]
    pub fn as_held(&self) -> Self {
        Self { turns: Some(Vec::new()), faces: self.inverse().faces }.then(self)
    }
}

impl Element for Recipe {
    fn then(&self, next: &Self) -> Self {
        let before = |face: u8| self.faces[usize::from(face)];
        let turns = self.turns().zip(next.turns()).map(|(first, second)| {
            let mut turns = Vec::with_capacity(first.len() + second.len());
            turns.extend(first);
            second
                .iter()
                .for_each(|it| append(&mut turns, Turn::new(before(it.face()), it.quarters())));
            turns
        });
        Self { turns: turns.filter(|it| it.len() <= MOST_TURNS), faces: next.faces.map(before) }
    }

    fn inverse(&self) -> Self {
        let mut faces = self.faces;
        (0..).zip(self.faces).for_each(|(face, from)| faces[usize::from(from)] = face);
        let turns = self.turns().map(|turns| turns.iter().rev().map(|it| it.inverse()).collect());
        Self { faces, ..Self::EMPTY }.then(&Self { turns, ..Self::UNKNOWN })
    }
}
