//! A cube that is made of real pieces, whether or not turns can solve it.

use std::array::from_fn;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_math::permutation::is_odd;
use unriddle_runtime::text::{Display, counted};
use unriddle_runtime::{Error, Halt, Intake, Verdict};

use super::cubies::Cubies;
use super::recipe::Recipe;
use super::stickers::{Colours, Stickers};
use super::turn::FACE_LETTERS;
use super::{Moves, facelets, layout};
use crate::algorithm::Element;
use crate::lettering::Lettering;

/// A cube as it is held, with its colours named after their centres. The default is solved.
///
/// It parses from 54 facelets or from a scramble, and displays as facelets in the order URFDLB.
#[derive(Clone, Debug, Display)]
#[words("{}", facelets::letters(colours))]
pub struct State {
    #[doc(hidden)]
    pub colours: Colours,
    #[doc(hidden)]
    pub pieces: Cubies,
    /// Turns that make it from the solved cube, where those are known.
    #[doc(hidden)]
    pub recipe: Recipe,
}

impl State {
    /// Uniformly random solvable cubes, without end. The same seed gives the same ones.
    pub fn random(seed: u64) -> impl Iterator<Item = Self> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        std::iter::repeat_with(move || {
            let mut cube = Cubies::SOLVED;
            cube.corners.shuffle(&mut random);
            cube.edges.shuffle(&mut random);
            cube.twists = from_fn(|_| random.random_range(0..3));
            cube.flips = from_fn(|_| random.random_range(0..2));
            // Each solvable cube comes from exactly twelve of the ways to put the pieces together.
            let (twist, flipped, swapped) = invariants(&cube);
            cube.twists[0] = (cube.twists[0] + 3 - twist) % 3;
            cube.flips[0] ^= u8::from(flipped);
            cube.edges.swap(0, swapped.into());
            Self::from_pieces(cube)
        })
    }

    /// The cube as it is held after these moves.
    #[must_use]
    pub fn after(&self, moves: &Moves) -> Self {
        let colours = facelets::by_centres(&moves.effect.apply(&self.colours));
        let recipe = self.recipe.then(&moves.recipe).as_held();
        Self { recipe, ..Self::from_colours(&colours) }
    }

    /// The cube, and the moves if the text is a scramble.
    pub(super) fn read(text: &str, intake: &mut Intake) -> Result<(Self, Option<Moves>), Halt> {
        let lettering = Lettering::of(text, intake)?;
        if let Some(colours) = lettering.as_ref().map_or(Ok(None), layout::read)? {
            return Ok((Self::from_colours(&colours), None));
        }
        let moves = Moves::read(text, intake)?;
        Ok((Self::default().after(&moves), Some(moves)))
    }

    fn from_colours(colours: &Colours) -> Self {
        let pieces = facelets::to_pieces(colours).expect("the pieces are whole");
        let recipe = if pieces == Cubies::SOLVED { Recipe::EMPTY } else { Recipe::UNKNOWN };
        Self { colours: *colours, pieces, recipe }
    }

    #[doc(hidden)]
    pub fn from_pieces(pieces: Cubies) -> Self {
        let recipe = if pieces == Cubies::SOLVED { Recipe::EMPTY } else { Recipe::UNKNOWN };
        Self { colours: facelets::from_pieces(&pieces), pieces, recipe }
    }

    pub(super) fn stickers(&self) -> Stickers {
        Stickers(facelets::homes(&self.pieces))
    }

    /// A cube whose solutions take this one to `goal`, or why there are none.
    #[doc(hidden)]
    pub fn towards(&self, goal: &Self) -> Result<Cubies, String> {
        let cube = goal.pieces.inverse().then(&self.pieces);
        let (twist, flipped, swapped) = invariants(&cube);
        let faults = [
            (twist == 1, "a corner is twisted clockwise"),
            (twist == 2, "a corner is twisted anticlockwise"),
            (flipped, "an edge is flipped"),
            (swapped, "two pieces are swapped, which is the wrong parity"),
        ];
        let faults: Vec<_> = faults.iter().filter(|fault| fault.0).map(|fault| fault.1).collect();
        let beside = if goal.pieces == Cubies::SOLVED { "" } else { "compared with the goal, " };
        if faults.is_empty() { Ok(cube) } else { Err(format!("{beside}{}", faults.join(" and "))) }
    }

    /// The first wrong sticker, unless `effect` takes this cube to `goal`, however it is then held.
    pub(super) fn fault_after(&self, effect: &Stickers, goal: &Self) -> Option<String> {
        let end = effect.upright().apply(&self.colours);
        let mut wrong = (0..54).filter(|&place| end[place] != goal.colours[place]);
        let first = wrong.next()?;
        let [found, wanted] = [end, goal.colours].map(|it| FACE_LETTERS[usize::from(it[first])]);
        Some(format!(
            "the moves leave {} wrong; the first is {}, which is {found} and should be {wanted}",
            counted(1 + wrong.count(), "sticker"),
            facelets::place_name(first)
        ))
    }

    /// How often its scramble, in face turns, must be done to bring every piece back.
    #[doc(hidden)]
    pub fn order(&self) -> u64 {
        let powers = std::iter::successors(Some(self.pieces), |it| Some(it.then(&self.pieces)));
        1 + powers.take_while(|power| *power != Cubies::SOLVED).count() as u64
    }
}

impl Moves {
    /// `Solved` if the moves take `start` to `goal`, however the cube is held at the end, and
    /// otherwise `Impossible`, with the first wrong sticker.
    pub fn verify(&self, start: &State, goal: &State) -> Verdict<()> {
        let fault = start.fault_after(&self.effect, goal);
        fault.map_or(Verdict::Solved(()), |reason| Verdict::Impossible { reason })
    }
}

/// What no turn changes: the sum of the twists, of the flips, and of the two parities.
fn invariants(cube: &Cubies) -> (u8, bool, bool) {
    let swapped = is_odd(&cube.corners.map(u32::from)) != is_odd(&cube.edges.map(u32::from));
    (cube.twists.iter().sum::<u8>() % 3, cube.flips.iter().sum::<u8>() % 2 == 1, swapped)
}

impl Default for State {
    fn default() -> Self {
        Self {
            colours: from_fn(|place| place as u8 / 9),
            pieces: Cubies::SOLVED,
            recipe: Recipe::EMPTY,
        }
    }
}

impl std::str::FromStr for State {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| Ok(Self::read(text, intake)?.0))
    }
}

/// How a cube was made is no part of it.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.colours == other.colours
    }
}

impl Eq for State {}

impl std::hash::Hash for State {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.colours.hash(hasher);
    }
}
