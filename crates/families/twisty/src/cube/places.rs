//! The places of corners and edges, by the faces that meet there.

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
