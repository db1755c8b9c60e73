//! One key for each class of up to 96 cubes that symmetries and inversion turn into each other.

use std::array::from_fn;
use std::sync::LazyLock;

use multiversion::multiversion;

use crate::cube::cubies::Cubies;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::Turn;

pub const KEY_BITS: u32 = 100;

/// For each of the 8 corners' places, 3 × piece + twist; then for the 12 edges', 2 × piece + flip.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Codes([u8; 20]);

/// What a symmetry or a turn does: each place takes the code of another, and recodes it.
struct Map {
    sources: [u8; 20],
    codes: [[u8; 32]; 20],
}

/// The shares are read as vectors, which must not straddle cache lines.
#[repr(C, align(64))]
pub struct Classes {
    /// By corner place and code, for each symmetry. A cube's eight add up to a number that depends
    /// only on the image's corners, so the least of these rules out most images at once.
    shares: [[[u32; 48]; 32]; 8],
    symmetries: [Map; 48],
    turns: [Map; Turn::COUNT],
}

pub static CLASSES: LazyLock<Box<Classes>> = LazyLock::new(|| {
    let symmetries = Symmetry::all().each_ref().map(|it| {
        let places = it.corners.iter().map(|to| to.0).chain(it.edges.iter().map(|to| 8 + to.0));
        let mut sources = [0; 20];
        (0..).zip(places).for_each(|(from, place)| sources[place] = from);
        Map::new(sources, |cube| it.cube(cube))
    });
    let turns = from_fn(|index| {
        let turn = Cubies::of(Turn(index as u8));
        let source =
            |place: usize| if place < 8 { turn.corners[place] } else { 8 + turn.edges[place - 8] };
        Map::new(from_fn(source), |cube| cube.then(turn))
    });
    let share = |map: &Map, from: usize, code: usize| {
        let place = map.sources.iter().take_while(|&&source| usize::from(source) != from).count();
        u32::from(map.codes[place][code]).wrapping_mul(25u32.wrapping_pow(place as u32))
    };
    let shares = from_fn(|from| from_fn(|code| from_fn(|it| share(&symmetries[it], from, code))));
    Box::new(Classes { symmetries, turns, shares })
});

impl Map {
    /// Finds the recoding by giving every place the same code.
    fn new(sources: [u8; 20], act: impl Fn(&Cubies) -> Cubies) -> Self {
        let images: [Codes; 32] =
            from_fn(|code| Codes::of(&act(&Codes([code as u8 % 24; 20]).cubies())));
        Self { sources, codes: from_fn(|place| images.map(|image| image.0[place])) }
    }

    #[inline(always)]
    fn apply(&self, cube: &Codes) -> Codes {
        let mut image = *cube;
        for (place, code) in image.0.iter_mut().enumerate() {
            *code = self.codes[place][usize::from(cube.0[usize::from(self.sources[place])] & 31)];
        }
        image
    }
}

impl Codes {
    pub fn of(cube: &Cubies) -> Self {
        Self(from_fn(|place| match place.checked_sub(8) {
            None => 3 * cube.corners[place] + cube.twists[place],
            Some(place) => 2 * cube.edges[place] + cube.flips[place],
        }))
    }

    pub fn cubies(&self) -> Cubies {
        Cubies {
            corners: from_fn(|place| self.0[place] / 3),
            twists: from_fn(|place| self.0[place] % 3),
            edges: from_fn(|place| self.0[8 + place] / 2),
            flips: from_fn(|place| self.0[8 + place] % 2),
        }
    }

    pub fn from_key(key: u128) -> Self {
        Self(from_fn(|place| (key >> (5 * place)) as u8 & 31))
    }

    #[inline(always)]
    pub fn key(&self) -> u128 {
        let packed = |codes: &[u8]| codes.iter().rfold(0, |key, &code| key << 5 | u64::from(code));
        u128::from(packed(&self.0[8..])) << 40 | u128::from(packed(&self.0[..8]))
    }

    #[inline(always)]
    fn inverse(&self) -> Self {
        let mut inverse = *self;
        for (place, &code) in (0..).zip(&self.0[..8]) {
            inverse.0[usize::from(code / 3)] = 3 * place + (3 - code % 3) % 3;
        }
        for (place, &code) in (0..).zip(&self.0[8..]) {
            inverse.0[8 + usize::from(code / 2)] = 2 * place + code % 2;
        }
        inverse
    }
}

impl Classes {
    /// The class's key, and the number of its cubes.
    #[inline(always)]
    fn class(&self, cube: &Codes) -> (u128, u8) {
        let both = [*cube, cube.inverse()];
        let mut sums = [[0u32; 48]; 2];
        for (sums, cube) in sums.iter_mut().zip(&both) {
            let shares: [_; 8] = from_fn(|at| &self.shares[at][usize::from(cube.0[at] & 31)]);
            for (image, sum) in sums.iter_mut().enumerate() {
                *sum = shares.iter().fold(0, |sum, shares| shares[image].wrapping_add(sum));
            }
        }
        let least = sums.as_flattened().iter().fold(u32::MAX, |least, &sum| least.min(sum));
        // Nearly always just one image has it. Each that does adds 256, and its own number.
        let marks = sums.as_flattened().iter().zip(256u32..);
        let marks: u32 = marks.map(|(&sum, mark)| if sum == least { mark } else { 0 }).sum();
        if let image @ ..96 = marks as usize - 256 {
            return (self.symmetries[image % 48].apply(&both[image / 48]).key(), 96);
        }
        let (mut key, mut ties) = (u128::MAX, 0);
        for (sums, cube) in sums.iter().zip(&both) {
            let mut left = (0..48).fold(0, |bits, it| bits | u64::from(sums[it] == least) << it);
            while left != 0 {
                let image = self.symmetries[left.trailing_zeros() as usize].apply(cube).key();
                ties = if image < key { 1 } else { ties + u8::from(image == key) };
                (key, left) = (key.min(image), left & (left - 1));
            }
        }
        (key, 96 / ties)
    }
}

/// The classes one turn from this one, two for each turn, each with its size above its key. A turn
/// before a cube is a turn after its inverse.
#[multiversion(targets("x86_64+avx2+bmi1", "aarch64+neon"))]
pub fn neighbours(classes: &Classes, key: u128, turns: &[Turn], found: &mut [u128]) {
    let cube = Codes::from_key(key);
    for (cube, found) in [cube, cube.inverse()].iter().zip(found.chunks_mut(turns.len())) {
        for (turn, found) in turns.iter().zip(found) {
            let (key, size) = classes.class(&classes.turns[turn.index()].apply(cube));
            *found = u128::from(size) << KEY_BITS | key;
        }
    }
}
