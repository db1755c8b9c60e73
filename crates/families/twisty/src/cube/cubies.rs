//! The plain model: which piece is in each place, and how it is turned.

use std::array::from_fn;
use std::sync::LazyLock;

use super::symmetry::{CORNER_FACES, EDGE_FACES, Symmetry};
use super::turn::Turn;

/// The piece in place `p` shows its face `n` on the place's face `n + twists[p]`; edges likewise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cubies {
    pub corners: [u8; 8],
    pub twists: [u8; 8],
    pub edges: [u8; 12],
    pub flips: [u8; 12],
}

static TURNS: LazyLock<[Cubies; Turn::COUNT]> = LazyLock::new(|| {
    Turn::table(|turn| {
        let (rotation, mut quarter) = (Symmetry::about(turn.face()), Cubies::SOLVED);
        for piece in (0..8).filter(|&piece| CORNER_FACES[piece].contains(&turn.face())) {
            let (place, twist) = rotation.corners[piece];
            (quarter.corners[place], quarter.twists[place]) = (piece as u8, twist);
        }
        for piece in (0..12).filter(|&piece| EDGE_FACES[piece].contains(&turn.face())) {
            let (place, flip) = rotation.edges[piece];
            (quarter.edges[place], quarter.flips[place]) = (piece as u8, flip);
        }
        (0..turn.quarters()).fold(Cubies::SOLVED, |cube, _| cube.then(&quarter))
    })
});

impl Cubies {
    pub const SOLVED: Self = Self {
        corners: [0, 1, 2, 3, 4, 5, 6, 7],
        twists: [0; 8],
        edges: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        flips: [0; 12],
    };

    pub fn of(turn: Turn) -> &'static Self {
        &TURNS[turn.index()]
    }

    /// This cube after the turns that make `other` from the solved one.
    #[must_use]
    pub fn then(&self, other: &Self) -> Self {
        let (corner, edge) = (other.corners.map(usize::from), other.edges.map(usize::from));
        Self {
            corners: corner.map(|from| self.corners[from]),
            twists: from_fn(|place| (self.twists[corner[place]] + other.twists[place]) % 3),
            edges: edge.map(|from| self.edges[from]),
            flips: from_fn(|place| self.flips[edge[place]] ^ other.flips[place]),
        }
    }

    #[must_use]
    pub fn after(&self, turns: &[Turn]) -> Self {
        turns.iter().fold(*self, |cube, &turn| cube.then(Self::of(turn)))
    }

    /// Something of the cube after each turn.
    pub fn turned<T>(&self, read: impl Fn(&Self) -> T) -> [T; Turn::COUNT] {
        Turn::table(|turn| read(&self.then(Self::of(turn))))
    }

    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut inverse = Self::SOLVED;
        for (place, piece) in self.corners.map(usize::from).into_iter().enumerate() {
            (inverse.corners[piece], inverse.twists[piece]) =
                (place as u8, (3 - self.twists[place]) % 3);
        }
        for (place, piece) in self.edges.map(usize::from).into_iter().enumerate() {
            (inverse.edges[piece], inverse.flips[piece]) = (place as u8, self.flips[place]);
        }
        inverse
    }
}

impl Symmetry {
    /// The cube that the images of this cube's turns make.
    pub fn cube(&self, cube: &Cubies) -> Cubies {
        let mut image = Cubies::SOLVED;
        for (from, &(place, offset)) in self.corners.iter().enumerate() {
            let (piece, own) = self.corners[usize::from(cube.corners[from])];
            let twist = cube.twists[from] << u8::from(self.mirrors);
            (image.corners[place], image.twists[place]) =
                (piece as u8, (3 + offset + twist - own) % 3);
        }
        for (from, &(place, offset)) in self.edges.iter().enumerate() {
            let (piece, own) = self.edges[usize::from(cube.edges[from])];
            (image.edges[place], image.flips[place]) =
                (piece as u8, offset ^ own ^ cube.flips[from]);
        }
        image
    }
}
