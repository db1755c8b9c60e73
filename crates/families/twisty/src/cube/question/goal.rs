//! Goals in which only some stickers matter.

use std::array::from_fn;

use itertools::Itertools;
use unriddle_input::Fault;
use unriddle_math::ranking::members;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Halt, Intake};

use crate::cube::facelets::{letters, piece_places};
use crate::cube::stickers::{Colours, Stickers, centres};
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::FACE_LETTERS;
use crate::cube::{State, layout};
use crate::lettering::Lettering;

/// The label that every sticker has.
pub const ANY: u8 = u8::MAX;
const UNKNOWN: char = '?';
/// It stands for a `?` where only letters are read.
const UNKNOWN_LETTER: char = 'Ø';
/// The corners come first, and then the edges.
pub const PIECES: usize = 20;
const KINDS: [std::ops::Range<usize>; 2] = [0..8, 8..PIECES];

/// For each place and piece, a bit for each twist with which the piece may lie there.
pub type Fits = [[u8; PIECES]; PIECES];

/// It is met if each place holds a sticker with the wanted label, in any one of the patterns.
#[derive(Clone, Debug)]
pub struct Goal {
    /// Of each sticker of the solved cube. Most are its colour.
    pub labels: [u8; 54],
    pub patterns: Vec<[u8; 54]>,
    /// Its step, or else its facelets.
    pub name: String,
    pub side: Option<String>,
}

pub fn colour(place: usize) -> u8 {
    place as u8 / 9
}

impl Goal {
    pub fn whole(state: &State) -> Self {
        Self::of_colours(state.colours)
    }

    fn of_colours(colours: Colours) -> Self {
        let letter = |&face: &u8| *FACE_LETTERS.get(usize::from(face)).unwrap_or(&UNKNOWN);
        let name = colours.iter().map(letter).collect();
        Self { labels: from_fn(colour), patterns: vec![colours], name, side: None }
    }

    /// The text with `?` for each sticker that does not matter, if it is such facelets. Other signs stand
    /// for one where just they make up 54, and one in a comment does not.
    pub fn partial(text: &str, intake: &mut Intake) -> Result<Option<String>, Halt> {
        const BLANKS: [char; 4] = ['.', '-', '_', '*'];
        let signs = text.chars().filter(|it| !it.is_whitespace()).take(55).collect_vec();
        let has_blanks =
            signs.len() == 54 && signs.iter().all(|it| it.is_alphabetic() || BLANKS.contains(it));
        let text = if has_blanks { text.replace(BLANKS, "?") } else { text.into() };
        let lettering = Lettering::of(&text.replace(UNKNOWN, &UNKNOWN_LETTER.to_string()), intake)?;
        Ok(lettering.is_some_and(|it| it.signs().contains(&UNKNOWN_LETTER)).then_some(text))
    }

    pub fn read(text: &str, intake: &mut Intake) -> Result<Self, Halt> {
        let lettering = Lettering::of(&text.replace(UNKNOWN, &UNKNOWN_LETTER.to_string()), intake)?;
        let symbols = lettering.as_ref().map(layout::in_order).unwrap_or_default();
        let count = symbols.len();
        let symbols = <[char; 54]>::try_from(symbols)
            .map_err(|_| Fault::malformed(format!("a cube has 54 facelets, and this has {count}")))?
            .map(|it| it.to_ascii_uppercase());
        let given = centres(&symbols);
        let agrees = |all: &[char; 6]| {
            all.iter().all_unique()
                && given
                    .iter()
                    .zip(all)
                    .all(|(it, own)| *own != UNKNOWN_LETTER && [UNKNOWN_LETTER, *own].contains(it))
                && symbols.iter().all(|it| *it == UNKNOWN_LETTER || all.contains(it))
        };
        // A centre may be left out if its colour is not used.
        let filled = from_fn(|face| {
            if given[face] == UNKNOWN_LETTER { char::from(face as u8) } else { given[face] }
        });
        let schemes = [filled, FACE_LETTERS, layout::USUAL_COLOURS].into_iter().filter(agrees);
        let face =
            |all: [char; 6], it| all.iter().position(|own| *own == it).map_or(ANY, |it| it as u8);
        let readings = schemes.map(|all| symbols.map(|it| face(all, it))).unique().exactly_one();
        let mut colours = readings.map_err(|_| {
            Fault::malformed("the centres must differ, and tell the face of each letter")
                .advising("give all six, or use the letters URFDLB")
        })?;
        (0..6).for_each(|face| colours[9 * face + 4] = face as u8);
        let goal = Self::of_colours(colours);
        let fits = goal.fits(&colours);
        let is_empty = |fits: &Fits| (0..PIECES).find(|&place| fits[place] == [0; PIECES]);
        let cause = match (is_empty(&goal.loose_fits(&colours)), is_empty(&fits)) {
            (Some(place), _) => {
                format!("no piece has the colours that it wants at {}", quoted(&piece_name(place)))
            }
            (_, Some(place)) => format!(
                "it wants more {} of some colours than a cube has",
                if place < 8 { "corners" } else { "edges" }
            ),
            _ => return Ok(goal),
        };
        Err(Fault::malformed(format!("no cube can meet this goal: {cause}")).into())
    }

    /// The places that are wrong in the nearest pattern. `cube` has its centres at home.
    pub fn wrong_places(&self, cube: &Stickers) -> Vec<usize> {
        let labels = cube.apply(&self.labels);
        let wrong = |wanted: &[u8; 54]| {
            (0..54).filter(|&at| ![ANY, labels[at]].contains(&wanted[at])).collect_vec()
        };
        self.patterns.iter().map(wrong).min_by_key(Vec::len).unwrap_or_default()
    }

    pub fn is_met(&self, cube: &Stickers) -> bool {
        let labels = cube.apply(&self.labels);
        let has = |(&wanted, &label): (&u8, &u8)| wanted == ANY || wanted == label;
        self.patterns.iter().any(|wanted| wanted.iter().zip(&labels).all(has))
    }

    fn loose_fits(&self, wanted: &[u8; 54]) -> Fits {
        from_fn(|place| {
            from_fn(|piece| {
                let (places, own) = (piece_places(place), piece_places(piece));
                let suits = |twist: &usize| {
                    let mut there = own.iter().zip(places.iter().cycle().skip(*twist));
                    there.all(|(&own, &at)| [ANY, self.labels[own]].contains(&wanted[at]))
                };
                let twists = 0..if places.len() == own.len() { own.len() } else { 0 };
                twists.filter(suits).map(|twist| 1 << twist).sum()
            })
        })
    }

    /// It leaves out a piece where the others could then not fill the other places.
    pub fn fits(&self, wanted: &[u8; 54]) -> Fits {
        let (loose, mut fits) = (self.loose_fits(wanted), [[0; PIECES]; PIECES]);
        for kind in KINDS {
            let mut known = vec![None; 1 << kind.len()];
            completes(&loose, &kind, 0, &mut known, &mut fits);
        }
        fits
    }

    /// For each sticker of the solved cube, whether the goal may need it.
    pub fn needed(&self) -> [bool; 54] {
        let (wanted, mut needed) = (&self.patterns[0], from_fn(|place| place % 9 == 4));
        for (place, row) in self.fits(wanted).iter().enumerate() {
            for (piece, twist) in
                (0..PIECES).flat_map(|it| members(row[it].into()).map(move |twist| (it, twist)))
            {
                let there = piece_places(place).iter().cycle().skip(twist);
                piece_places(piece)
                    .iter()
                    .zip(there)
                    .for_each(|(&own, &at)| needed[own] |= wanted[at] != ANY);
            }
        }
        needed
    }
}

/// Whether the pieces that are not `used` can fill the remaining places. It keeps each fit that helps.
fn completes(
    loose: &Fits,
    kind: &std::ops::Range<usize>,
    used: usize,
    known: &mut [Option<bool>],
    fits: &mut Fits,
) -> bool {
    let place = kind.start + used.count_ones() as usize;
    if let Some(answer) = known[used].or((place == kind.end).then_some(true)) {
        return answer;
    }
    let mut any = false;
    for (bit, piece) in kind.clone().enumerate().filter(|(bit, _)| used >> bit & 1 == 0) {
        if loose[place][piece] != 0 && completes(loose, kind, used | 1 << bit, known, fits) {
            (fits[place][piece], any) = (loose[place][piece], true);
        }
    }
    *known[used].insert(any)
}

/// Such as `UF`.
pub fn piece_name(place: usize) -> String {
    letters(&piece_places(place).iter().map(|&at| colour(at)).collect_vec())
}

/// What fits in the image of a goal.
pub fn image(fits: &Fits, symmetry: &Symmetry) -> Fits {
    let edges = symmetry.edges.iter().map(|&(place, offset)| (8 + place, offset));
    let (moved, mut image) =
        (symmetry.corners.iter().copied().chain(edges).collect_vec(), [[0; PIECES]; PIECES]);
    for (place, piece) in (0..PIECES).cartesian_product(0..PIECES) {
        let ((to, offset), (renamed, own), twists) =
            (moved[place], moved[piece], piece_places(place).len() as u8);
        for twist in members(fits[place][piece].into()).map(|it| it as u8) {
            let twist = if symmetry.mirrors { twists - twist } else { twist };
            image[to][renamed] |= 1 << ((twists + offset + twist - own) % twists);
        }
    }
    image
}
