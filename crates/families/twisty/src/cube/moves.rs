//! Sequences of face, wide, slice and whole-cube turns, and what they do to the stickers.

use unriddle_runtime::{Error, Halt, Intake};

use super::recipe::Recipe;
use super::stickers::{Layers, Stickers};
use super::symmetry::Symmetry;
use super::turn::{FACE_LETTERS, Turn};
use crate::algorithm::{Algorithm, Element};
use crate::metric::Metric;

/// One move. A slice is seen from L, D or F, and a rotation from R, U or F, as their names are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub layers: Layers,
    pub face: u8,
    /// 1, 2 or 3.
    pub quarters: u8,
}

impl Move {
    /// `None` for whole revolutions.
    pub fn new(layers: Layers, face: u8, quarters: i64) -> Option<Self> {
        let is_reversed = match layers {
            Layers::Slice => [0, 1, 5].contains(&face),
            Layers::All => face >= 3,
            Layers::Outer | Layers::Wide => false,
        };
        let quarters = quarters.rem_euclid(4) as u8;
        let (face, turned) =
            if is_reversed { ((face + 3) % 6, 4 - quarters) } else { (face, quarters) };
        (quarters > 0).then_some(Self { layers, face, quarters: turned })
    }

    /// All that it makes when it is repeated, by their quarter turns.
    pub fn powers(self) -> impl Iterator<Item = Self> {
        (1..=3)
            .filter(move |it| self.quarters != 2 || *it == 2)
            .map(move |quarters| Self { quarters, ..self })
    }

    pub fn stickers(self) -> Stickers {
        Stickers::turn(self.layers, self.face, self.quarters.into())
    }

    fn moved(self, face: u8, sign: i64) -> Self {
        Self::new(self.layers, face, sign * i64::from(self.quarters)).unwrap_or(self)
    }

    /// The move of the same pieces after a rotation.
    pub fn carried(self, rotation: &Stickers) -> Self {
        self.moved(rotation.face_after(self.face), 1)
    }

    pub fn mirrored(self, symmetry: &Symmetry) -> Self {
        self.moved(symmetry.faces[usize::from(self.face)], if symmetry.mirrors { -1 } else { 1 })
    }

    pub fn length(self, metric: Metric) -> u64 {
        let turns = match self.layers {
            Layers::Slice if metric != Metric::Stm => 2,
            Layers::All => 0,
            _ => 1,
        };
        turns * u64::from(Turn::new(self.face, self.quarters).cost(metric))
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Self {
        Self { layers: Layers::Outer, face: turn.face(), quarters: turn.quarters() }
    }
}

impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let face = usize::from(self.face);
        let (letter, wide) = match self.layers {
            Layers::Outer => (FACE_LETTERS[face], ""),
            Layers::Wide => (FACE_LETTERS[face], "w"),
            Layers::Slice => (['E', 'M', 'S'][face % 3], ""),
            Layers::All => (['y', 'x', 'z'][face % 3], ""),
        };
        write!(f, "{letter}{wide}{}", ["", "2", "'"][usize::from(self.quarters) - 1])
    }
}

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

    /// Each move as it is written, whatever the brackets around it do.
    pub(super) fn written(&self) -> impl Iterator<Item = Move> {
        self.written.moves().filter_map(|(&(layers, face), amount)| Move::new(layers, face, amount))
    }

    /// The sum over its moves when written out, unless that passes 64 bits.
    pub(super) fn total(&self, cost: &dyn Fn(Move) -> u64) -> Option<u64> {
        self.written
            .length(|&(layers, face), amount| Move::new(layers, face, amount).map_or(0, cost))
    }

    /// The moves that it takes when written out, unless that passes 64 bits. A wide turn is one face
    /// turn, a rotation is none, and a slice is two but in the slice metric.
    pub fn length(&self, metric: Metric) -> Option<u64> {
        self.total(&|turn| turn.length(metric))
    }

    /// How often it must be done to bring every sticker back, those of the centres too.
    pub fn order(&self) -> u64 {
        let powers = std::iter::successors(Some(self.effect), |it| Some(it.then(&self.effect)));
        1 + powers.take_while(|power| *power != Stickers::unmoved()).count() as u64
    }
}
