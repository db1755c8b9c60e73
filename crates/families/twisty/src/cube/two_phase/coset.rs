//! The state of phase 1: twists, flips, and the places of the four slice edges.

use std::array::from_fn;
use std::sync::LazyLock;

use unriddle_math::ranking::subsets;

use super::ball::Space;
use crate::cube::coordinates::{
    Class, Classes, SYMMETRIES, TWIST_CLASSES, TWISTS, dealt, images, twist, twisted,
};
use crate::cube::cubies::Cubies;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{ALL_TURNS, Turn, Turns, turn_set};

const FLIPS: usize = 1 << 11;

/// The last corner's twist and the last edge's flip follow from the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coset {
    twist: u16,
    flip: u16,
    slice: u16,
}

pub struct Cosets {
    twist_turns: Vec<[u16; Turn::COUNT]>,
    flip_turns: Vec<[u16; Turn::COUNT]>,
    slice_turns: Vec<[u16; Turn::COUNT]>,
    twist_classes: Classes,
    flip_images: Vec<[u16; SYMMETRIES]>,
    /// The slice's image, above 11 bits for the flips that the symmetry adds in such a coset.
    slice_images: Vec<[u32; SYMMETRIES]>,
    /// By the set of places that hold slice edges.
    slice_numbers: Vec<u16>,
    /// For each symmetry, and each six bits of a set of turns, the turns that it maps to those.
    preimages: [[[Turns; 64]; 3]; SYMMETRIES],
}

pub static COSETS: LazyLock<Cosets> = LazyLock::new(Cosets::new);

fn flip(cube: &Cubies) -> u16 {
    cube.flips[..11].iter().rev().fold(0, |number, &flip| 2 * number + u16::from(flip))
}

fn slice_places(cube: &Cubies) -> usize {
    cube.edges.iter().rev().fold(0, |places, &edge| 2 * places + usize::from(edge >= 8))
}

fn flipped(number: usize) -> Cubies {
    let flips = number | (number.count_ones() as usize % 2) << 11;
    Cubies { flips: from_fn(|place| (flips >> place & 1) as u8), ..Cubies::SOLVED }
}

/// Turns and symmetries act on flips as affine maps, so the rows of single bits give the rest.
fn flip_table<const N: usize>(row: impl Fn(&Cubies) -> [u16; N]) -> Vec<[u16; N]> {
    let mut rows: Vec<[u16; N]> = Vec::with_capacity(FLIPS);
    for number in 0..FLIPS {
        rows.push(match number & number.wrapping_sub(1) {
            0 => row(&flipped(number)),
            rest => from_fn(|at| rows[rest][at] ^ rows[number - rest][at] ^ rows[0][at]),
        });
    }
    rows
}

impl Cosets {
    fn new() -> Self {
        let symmetries = Symmetry::all();
        let (mut slice_numbers, mut slices) = (vec![0; 1 << 12], Vec::new());
        for places in subsets(12, 4) {
            slice_numbers[places as usize] = slices.len() as u16;
            slices.push(Cubies { edges: dealt(places, 8), ..Cubies::SOLVED });
        }
        let slice = |cube: &Cubies| slice_numbers[slice_places(cube)];
        let slice_image = |image: Cubies| u32::from(slice(&image)) << 11 | u32::from(flip(&image));
        let preimage = |symmetry: &Symmetry, set: usize| {
            turn_set(|turn| set >> symmetry.turn(turn).0 & 1 == 1)
        };
        Self {
            twist_turns: (0..TWISTS).map(|number| twisted(number).turned(twist)).collect(),
            flip_turns: flip_table(|cube| cube.turned(flip)),
            slice_turns: slices.iter().map(|cube| cube.turned(slice)).collect(),
            twist_classes: TWIST_CLASSES.clone(),
            flip_images: flip_table(|cube| images(cube, |image| flip(&image))),
            slice_images: slices.iter().map(|cube| images(cube, slice_image)).collect(),
            preimages: from_fn(|symmetry| {
                from_fn(|part| from_fn(|bits| preimage(&symmetries[symmetry], bits << (6 * part))))
            }),
            slice_numbers,
        }
    }

    pub fn of(&self, cube: &Cubies) -> Coset {
        let slice = self.slice_numbers[slice_places(cube)];
        Coset { twist: twist(cube), flip: flip(cube), slice }
    }

    /// The turns that this symmetry maps to the given ones.
    #[inline(always)]
    pub fn preimage(&self, symmetry: usize, turns: Turns) -> Turns {
        let ([low, middle, high], turns) = (&self.preimages[symmetry], turns as usize);
        low[turns % 64] | middle[(turns >> 6) % 64] | high[(turns >> 12) % 64]
    }
}

impl Space for Cosets {
    type State = Coset;
    const TURNS: Turns = ALL_TURNS;
    const GUIDED: bool = true;

    fn goal(&self) -> Coset {
        self.of(&Cubies::SOLVED)
    }

    #[inline(always)]
    fn step(&self, coset: Coset, turn: Turn) -> Coset {
        Coset {
            twist: self.twist_turns[usize::from(coset.twist)][turn.index()],
            flip: self.flip_turns[usize::from(coset.flip)][turn.index()],
            slice: self.slice_turns[usize::from(coset.slice)][turn.index()],
        }
    }

    #[inline(always)]
    fn class(&self, coset: Coset) -> Class {
        self.twist_classes.of_value[usize::from(coset.twist)]
    }

    /// From the top: 8 bits for the twist's class, 9 for the slice and 11 for the flip.
    #[inline(always)]
    fn key(&self, coset: Coset, class: Class, symmetry: usize) -> u32 {
        let flip = self.flip_images[usize::from(coset.flip)][symmetry];
        let edges = self.slice_images[usize::from(coset.slice)][symmetry] ^ u32::from(flip);
        u32::from(class.number) << 20 | edges
    }

    fn state(&self, key: u32) -> Coset {
        let twist = self.twist_classes.least[key as usize >> 20];
        Coset { twist, flip: key as u16 % (1 << 11), slice: (key >> 11) as u16 % (1 << 9) }
    }
}
