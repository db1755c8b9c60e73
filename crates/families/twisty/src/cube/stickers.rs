//! The cube as 54 stickers in space. It shares nothing with the pieces that the searches turn, so
//! it can check them.

use std::array::from_fn;
use std::sync::LazyLock;

use itertools::Itertools;

use crate::algorithm::{Element, power};

/// For each sticker, in the order of facelets, the face whose centre has its colour.
pub type Colours = [u8; 54];
type Vector = [i8; 3];

/// Each face's outward, rightward and downward direction; x runs to R, y to U and z to F.
const FRAMES: [[Vector; 3]; 6] = [
    [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
    [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
    [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
    [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
    [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
];

/// What turns, as seen from a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layers {
    Outer,
    Wide,
    Slice,
    All,
}

/// For each place, where its sticker came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stickers(pub [u8; 54]);

/// By layers, face and clockwise quarter turns.
static TURNS: LazyLock<[[[Stickers; 4]; 6]; 4]> = LazyLock::new(|| {
    [2..=3, 0..=3, 0..=0, -3..=3].map(|heights| {
        FRAMES.map(|[axis, ..]| {
            let quarter = Stickers(from_fn(|place| {
                let point = point(place);
                let height: i8 = (0..3).map(|i| axis[i] * point[i]).sum();
                let cross = |i: usize, j: usize| axis[i] * point[j] - axis[j] * point[i];
                let source = from_fn(|i| axis[i] * height + cross((i + 1) % 3, (i + 2) % 3));
                (if heights.contains(&height) { place_at(source) } else { place }) as u8
            }));
            from_fn(|quarters| power(&Stickers::unmoved(), &quarter, quarters as i64))
        })
    })
});

/// The cube spans -3 to 3, so the middle of every sticker has whole coordinates.
fn point(place: usize) -> Vector {
    let [out, right, down] = FRAMES[place / 9];
    let (row, col) = ((place % 9 / 3) as i8 - 1, (place % 3) as i8 - 1);
    from_fn(|i| 3 * out[i] + 2 * (col * right[i] + row * down[i]))
}

fn place_at(wanted: Vector) -> usize {
    (0..54).position(|place| point(place) == wanted).expect("a sticker is there")
}

/// The places of the stickers of the piece between these faces, in their order.
pub fn places_of<const N: usize>(faces: [u8; N]) -> [usize; N] {
    let outward = faces.map(|face| FRAMES[usize::from(face)][0]);
    outward
        .map(|own| place_at(from_fn(|i| own[i] + outward.iter().map(|it| 2 * it[i]).sum::<i8>())))
}

pub fn centres<T: Copy>(stickers: &[T; 54]) -> [T; 6] {
    from_fn(|face| stickers[9 * face + 4])
}

impl Stickers {
    pub fn unmoved() -> Self {
        Self(from_fn(|place| place as u8))
    }

    pub fn turn(layers: Layers, face: u8, quarters: i64) -> Self {
        TURNS[layers as usize][usize::from(face)][quarters.rem_euclid(4) as usize]
    }

    pub fn apply(&self, colours: &Colours) -> Colours {
        self.0.map(|from| colours[usize::from(from)])
    }

    pub fn source(&self, place: usize) -> usize {
        self.0[place].into()
    }

    /// Where a face's centre goes.
    pub fn face_after(&self, face: u8) -> u8 {
        centres(&self.0).iter().take_while(|&&from| from != 9 * face + 4).count() as u8
    }

    /// The 24 ways to turn the whole cube. The first is none.
    pub fn rotations() -> impl Iterator<Item = Self> {
        static ALL: LazyLock<Vec<Stickers>> = LazyLock::new(|| {
            let rotated = |bits: i64| {
                let about = |face: u8| Stickers::turn(Layers::All, face, bits >> (2 * face));
                (0..3).fold(Stickers::unmoved(), |stickers, face| stickers.then(&about(face)))
            };
            (0..64).map(rotated).unique_by(|it| it.0).collect()
        });
        ALL.iter().copied()
    }

    /// These turns, and then the rotation that brings the centres back.
    pub fn upright(&self) -> Self {
        let restores = |it: &Self| [4, 13].into_iter().all(|at| self.source(it.source(at)) == at);
        self.then(&Self::rotations().find(restores).expect("centres move as one"))
    }
}

impl Element for Stickers {
    fn then(&self, next: &Self) -> Self {
        Self(next.apply(&self.0))
    }

    fn inverse(&self) -> Self {
        let mut inverse = *self;
        (0..).zip(self.0).for_each(|(place, from)| inverse.0[usize::from(from)] = place);
        inverse
    }
}
