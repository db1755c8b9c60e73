//! The pieces, how many there are of each, and their letters.

use std::fmt;

use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use indexmap::map::Entry;
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Fault, Halt, Intake};

use super::shape::Shape;

const MOST_PIECES: usize = 10_000;
/// In all the pieces together, with copies counted once.
pub const MOST_CUBES: usize = 100_000;
/// A cube in each of 24 orientations, with its colour and without.
const CUBE_BYTES: usize = 2 * 24 * 16;
const LARGEST_SHOWN: i32 = 30;

/// How often a piece is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Copies {
    pub least: u32,
    pub most: u32,
}

impl Copies {
    pub const ONE: Self = Self { least: 1, most: 1 };
    pub const ANY: Self = Self { least: 0, most: u32::MAX };

    /// What is left after some are used.
    pub fn less(self, used: u32) -> Self {
        Self { least: self.least.saturating_sub(used), most: self.most.saturating_sub(used) }
    }
}

impl fmt::Display for Copies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ANY => write!(f, "any"),
            Self { least, most: u32::MAX } => write!(f, "{least}.."),
            Self { least, most } if least == most => write!(f, "{least}"),
            Self { least, most } => write!(f, "{least}..{most}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub name: String,
    /// What pictures call its copies. There is one at least, and no other piece has them.
    pub letters: Vec<char>,
    pub shape: Shape,
    pub copies: Copies,
}

/// Its name, and its picture if that is small.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the piece {}", quoted(&self.name))?;
        let volume = self.shape.sides().into_iter().fold(1, i32::saturating_mul);
        if volume <= LARGEST_SHOWN { write!(f, " ({})", self.shape) } else { Ok(()) }
    }
}

/// The signs that pieces may be given. `x` and `o` have other meanings in a board.
pub fn spare_letters() -> impl Iterator<Item = char> + Clone {
    let ascii = ('A'..='Z').chain('a'..='z').chain('2'..='9').filter(|&it| !"XxOo".contains(it));
    ascii.chain(('À'..='ʯ').chain('\u{4e00}'..=char::MAX).filter(|it| it.is_alphabetic()))
}

pub fn too_many_cubes() -> Fault {
    Fault::too_large(format!("the limit is {} cells in all the pieces", grouped(MOST_CUBES)))
}

/// Collects pieces. Those that can be turned into each other become copies of one.
pub struct Bag {
    pub one_sided: bool,
    pieces: IndexMap<Shape, Piece, RandomState>,
    added: usize,
    cubes: usize,
}

impl Bag {
    pub fn new(one_sided: bool) -> Self {
        Self { one_sided, pieces: IndexMap::default(), added: 0, cubes: 0 }
    }

    /// A piece with an empty name is called by its letter.
    pub fn add(
        &mut self,
        (name, shape): (String, Shape),
        copies: Copies,
        intake: &mut Intake,
    ) -> Result<(), Halt> {
        (self.added, self.cubes) = (self.added + 1, self.cubes + shape.size());
        if self.added > MOST_PIECES {
            Err(Fault::too_large(format!("the limit is {} pieces", grouped(MOST_PIECES))))?;
        }
        if self.cubes > MOST_CUBES {
            Err(too_many_cubes())?;
        }
        intake.keep(shape.size() * CUBE_BYTES)?;
        let letters = Vec::from_iter(initial(&name));
        match self.pieces.entry(shape.canonical(self.one_sided)) {
            Entry::Vacant(place) => drop(place.insert(Piece { name, letters, shape, copies })),
            Entry::Occupied(mut place) => {
                let piece = place.get_mut();
                piece.letters.extend(letters);
                piece.copies.least = piece.copies.least.saturating_add(copies.least);
                piece.copies.most = piece.copies.most.saturating_add(copies.most);
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Vec<Piece> {
        let mut pieces = Vec::from_iter(self.pieces.into_values());
        let mut taken = HashSet::default();
        // A name of one letter has the first claim to it.
        for is_short in [true, false] {
            for piece in pieces.iter_mut().filter(|it| (it.name.len() == 1) == is_short) {
                piece.letters.retain(|&letter| taken.insert(letter));
            }
        }
        let mut spare = spare_letters().filter(|letter| !taken.contains(letter));
        for piece in pieces.iter_mut().filter(|piece| piece.letters.is_empty()) {
            piece.letters.extend(spare.next());
        }
        for piece in pieces.iter_mut().filter(|piece| piece.name.is_empty()) {
            piece.name = piece.letters[0].into();
        }
        pieces
    }
}

fn initial(name: &str) -> Option<char> {
    let first = name.chars().next()?;
    match name.len() {
        1 => first.is_ascii_alphanumeric().then_some(first),
        _ if !first.is_ascii_alphabetic() => None,
        // A mirror image has the small letter.
        _ if name.ends_with('\'') => Some(first.to_ascii_lowercase()),
        _ => Some(first.to_ascii_uppercase()),
    }
}
