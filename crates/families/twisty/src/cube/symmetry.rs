//! The places of corners and edges, and the 48 rotations and reflections that move them.

use std::array::from_fn;
use std::sync::LazyLock;

use super::turn::Turn;

const U: u8 = 0;
const R: u8 = 1;
const F: u8 = 2;
const D: u8 = 3;
const L: u8 = 4;
const B: u8 = 5;

/// The faces of each corner, clockwise from its U or D face.
pub const CORNER_FACES: [[u8; 3]; 8] =
    [[U, R, F], [U, F, L], [U, L, B], [U, B, R], [D, F, R], [D, L, F], [D, B, L], [D, R, B]];
/// The faces of each edge. The last four are the slice between U and D.
#[rustfmt::skip]
pub const EDGE_FACES: [[u8; 2]; 12] = [
    [U, R], [U, F], [U, L], [U, B], [D, R], [D, F], [D, L], [D, B], [F, R], [F, L], [B, L], [B, R],
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// Where each face goes.
    pub faces: [u8; 6],
    pub mirrors: bool,
    /// Where each place goes, and onto which of that place's faces its first one goes.
    pub corners: [(usize, u8); 8],
    pub edges: [(usize, u8); 12],
}

static ALL: LazyLock<[Symmetry; 48]> = LazyLock::new(|| {
    const AXES: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [2, 0, 1], [1, 0, 2], [1, 2, 0], [2, 1, 0]];
    from_fn(|index| {
        let reversed = |face: usize| (index >> (face % 3) ^ (face / 3)) as u8 & 1;
        Symmetry::new(from_fn(|face| AXES[index / 8][face % 3] + 3 * reversed(face)))
    })
});

impl Symmetry {
    /// The identity comes first, and the first 16 keep the axis of U and D. Number `16 * axis` is
    /// a rotation that takes that axis there.
    pub fn all() -> &'static [Self; 48] {
        &ALL
    }

    /// The rotation that turns the whole cube as a clockwise quarter turn does this face.
    pub fn about(face: u8) -> Self {
        let mut faces = [0, 1, 2, 3, 4, 5];
        for corner in CORNER_FACES {
            if let Some(at) = corner.iter().position(|&other| other == face) {
                faces[usize::from(corner[(at + 1) % 3])] = corner[(at + 2) % 3];
            }
        }
        Self::new(faces)
    }

    fn new(faces: [u8; 6]) -> Self {
        fn locate<const N: usize>(places: &[[u8; N]], image: [u8; N]) -> (usize, u8) {
            let same = |place: &[u8; N]| image.iter().all(|face| place.contains(face));
            let place = places.iter().position(same).expect("a symmetry keeps neighbours");
            (place, places[place].iter().take_while(|&&face| face != image[0]).count() as u8)
        }
        let image = |face: u8| faces[usize::from(face)];
        let corners = CORNER_FACES.map(|corner| locate(&CORNER_FACES, corner.map(image)));
        let edges = EDGE_FACES.map(|edge| locate(&EDGE_FACES, edge.map(image)));
        let (place, twist) = corners[0];
        let mirrors = CORNER_FACES[place][usize::from(twist + 1) % 3] != image(CORNER_FACES[0][1]);
        Self { faces, mirrors, corners, edges }
    }

    /// The number of the symmetry that undoes this one.
    pub fn inverse(&self) -> usize {
        let undoes =
            |other: &Self| (0..).zip(self.faces).all(|(f, g)| other.faces[g as usize] == f);
        Self::all().iter().position(undoes).expect("the symmetries are a group")
    }

    pub fn turn(&self, turn: Turn) -> Turn {
        let moved = Turn::new(self.faces[usize::from(turn.face())], turn.quarters());
        if self.mirrors { moved.inverse() } else { moved }
    }
}
