//! Sequences of face, wide, slice and whole-cube turns, and what they do to the stickers.

use unriddle_runtime::{Error, Halt, Intake};

use super::recipe::Recipe;
use super::stickers::{Layers, Stickers};
use super::turn::{FACE_LETTERS, Turn};
use crate::algorithm::{Algorithm, Element};
use crate::metric::Metric;

/// A sequence of moves. It parses from what cubers write, such as `[Rw U, M2]3 x'`.
#[derive(Clone, Debug)]
pub struct Moves {
    written: Algorithm<(Layers, u8)>,
    pub(super) effect: Stickers,
    pub(super) recipe: Recipe,
}

fn name_at(text: &str) -> Option<((Layers, u8), usize)> {
    let letter = text.chars().next()?;
    let face = |letter| Some(FACE_LETTERS.iter().position(|&face| face == letter)? as u8);
    let (layers, like, bytes) = match letter {
        'M' => (Layers::Slice, 'L', 1),
        'E' => (Layers::Slice, 'D', 1),
        'S' => (Layers::Slice, 'F', 1),
        'x' | 'X' => (Layers::All, 'R', 1),
        'y' | 'Y' => (Layers::All, 'U', 1),
        'z' | 'Z' => (Layers::All, 'F', 1),
        'a'..='z' => (Layers::Wide, letter.to_ascii_uppercase(), 1),
        _ if text[letter.len_utf8()..].starts_with(['w', 'W']) => (Layers::Wide, letter, 2),
        _ => (Layers::Outer, letter, 1),
    };
    Some(((layers, face(like)?), bytes))
}

impl std::str::FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| Self::read(text, intake))
    }
}

impl Moves {
    pub(super) fn read(text: &str, intake: &mut Intake) -> Result<Self, Halt> {
        let written = Algorithm::parse(text, &name_at, intake)?;
        let turn = |&(layers, face): &_, quarters| Stickers::turn(layers, face, quarters);
        let effect = written.evaluate(&Stickers::unmoved(), turn, 54, intake)?;
        let turn = |&(layers, face): &_, quarters| Recipe::of(layers, face, quarters);
        let recipe = written.evaluate(&Recipe::EMPTY, turn, 54, intake)?;
        Ok(Self { written, effect, recipe })
    }

    /// The face turns that it takes when written out, unless that passes 64 bits. A wide turn is
    /// one face turn, a slice is two, and a rotation is none.
    pub fn length(&self, metric: Metric) -> Option<u64> {
        self.written.length(|&(layers, face), quarters| {
            let turns = match layers {
                Layers::Outer | Layers::Wide => 1,
                Layers::Slice => 2,
                Layers::All => 0,
            };
            match quarters.rem_euclid(4) as u8 {
                0 => 0,
                quarters => turns * u64::from(Turn::new(face, quarters).cost(metric)),
            }
        })
    }

    /// How often it must be done to bring every sticker back, those of the centres too.
    pub fn order(&self) -> u64 {
        let powers = std::iter::successors(Some(self.effect), |it| Some(it.then(&self.effect)));
        1 + powers.take_while(|power| *power != Stickers::unmoved()).count() as u64
    }
}
