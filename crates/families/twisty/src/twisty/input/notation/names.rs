//! Which layers each name of the notation turns.

use std::ops::Range;

use super::layers::Layers;

/// Layers, counted from 0 at a face, and how far they go clockwise about that face.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub face: usize,
    pub layers: Range<usize>,
    pub amount: i64,
}

/// The ways to write the turn of `depth` layers, and last that of the deepest alone.
pub fn at_depth(face: &str, depth: usize) -> Vec<String> {
    let lower = face.to_lowercase();
    let mut names = vec![format!("{depth}{face}w"), format!("{depth}{lower}")];
    if depth == 2 {
        names.extend([format!("{face}w"), lower]);
    }
    names.push(format!("{depth}{face}"));
    names
}

/// A name such as `3f` is understood where a definition has it, but never added: `(3f)` is a length.
pub fn is_offered(name: &str) -> bool {
    !matches!(name.as_bytes(), [b'0'..=b'9', .., last] if *last != b'w' && last.is_ascii_lowercase())
}

pub fn of(puzzle: &Layers) -> Vec<(String, Span)> {
    let (solid, size, mut names) = (&puzzle.solid, puzzle.size(), Vec::new());
    let mut add = |name: &str, face: &str, layers: Range<usize>, amount: i64| {
        names.push((name.into(), Span { face: solid.face(face), layers, amount }));
    };
    solid.names.iter().for_each(|face| add(face, face, 0..1, 1));
    add("y", "U", 0..size, 1);
    if !puzzle.is_cube() {
        // All but one face turns by two fifths, about the face opposite to that one.
        for (name, kept, amount) in
            [("R++", "L", -2), ("R--", "L", 2), ("D++", "U", -2), ("D--", "U", 2)]
        {
            add(name, kept, 1..size, amount);
        }
        return names;
    }
    add("x", "R", 0..size, 1);
    add("z", "F", 0..size, 1);
    for (name, face) in [("M", "L"), ("E", "D"), ("S", "F")].into_iter().filter(|_| size % 2 == 1) {
        add(name, face, size / 2..size / 2 + 1, 1);
    }
    for (face, depth) in itertools::iproduct!(solid.names, 2..size) {
        if let [wide @ .., single] = &at_depth(face, depth)[..] {
            wide.iter().for_each(|name| add(name, face, 0..depth, 1));
            add(single, face, depth - 1..depth, 1);
        }
    }
    names
}
