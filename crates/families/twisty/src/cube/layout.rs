//! Finding the facelets in a text, and the order of their faces.

use std::array::from_fn;

use unriddle_input::Fault;

use super::facelets::{self, in_net};
use super::stickers::{Colours, centres};
use super::turn::FACE_LETTERS;
use crate::lettering::{self, AS_TURNS, Lettering, is_symbol};

/// So many bare letters are facelets, perhaps with a slip, and hardly a scramble.
const NEARLY_54: std::ops::RangeInclusive<usize> = 45..=63;
const NET_ROWS: [usize; 9] = [3, 3, 3, 12, 12, 12, 3, 3, 3];
const FACE_NAMES: [&str; 6] = ["up", "right", "front", "down", "left", "back"];
/// The usual colours, with white up and green in front.
pub const USUAL_COLOURS: [char; 6] = ['W', 'R', 'G', 'Y', 'O', 'B'];

/// The colours of the cube that the text shows, or nothing if the text is turns.
pub fn read(lettering: &Lettering) -> Result<Option<Colours>, Fault> {
    let all: Vec<char> = lettering.signs().filter(|&sign| is_symbol(sign)).collect();
    let placed = net(lettering).or_else(|| labelled(lettering));
    let cause = match real(placed.as_ref().unwrap_or(&all)) {
        Ok(colours) if placed.is_some() => return Ok(Some(colours)),
        Err(cause) if placed.is_some() => return Err(Fault::malformed(cause)),
        in_order => match one_reading(in_order.as_ref().ok(), &all)? {
            Some(colours) => return Ok(Some(colours)),
            None => in_order.err().unwrap_or_default(),
        },
    };
    let is_plain =
        |sign: char| sign.is_alphabetic() && is_symbol(sign) || " .,;/|-\"".contains(sign);
    let is_bare = lettering.signs().all(is_plain) || all.iter().all(char::is_ascii_digit);
    match lettering.stickers() {
        Some(letters) if !NEARLY_54.contains(&letters) => Err(lettering::doubt(letters)
            .advising(format!("only the 54 facelets of a 3x3x3 are read, and {AS_TURNS}"))),
        None if !is_bare || !NEARLY_54.contains(&all.len()) => Ok(None),
        _ if all.len() != 54
            && all.iter().all(|sign| "URFDLBMESXYZ".contains(sign.to_ascii_uppercase())) =>
        {
            Err(Fault::malformed(cause).advising(AS_TURNS))
        }
        _ => Err(Fault::malformed(cause)),
    }
}

/// The letters of a net, of named faces, or else of faces in the usual order.
pub fn in_order(lettering: &Lettering) -> Vec<char> {
    net(lettering).or_else(|| labelled(lettering)).unwrap_or_else(|| symbols(&lettering.0.concat()))
}

fn real(symbols: &[char]) -> Result<Colours, String> {
    let colours = facelets::colours(symbols)?;
    facelets::to_pieces(&colours).map(|_| colours)
}

fn symbols(text: &str) -> Vec<char> {
    text.chars().filter(|&sign| is_symbol(sign)).collect()
}

fn net(lettering: &Lettering) -> Option<Vec<char>> {
    let rows: Vec<Vec<char>> = lettering.0.iter().map(|line| symbols(line)).collect();
    let at = |(row, col): (usize, usize)| rows[row][if row / 3 == 1 { col } else { col - 3 }];
    rows.iter().map(Vec::len).eq(NET_ROWS).then(|| (0..54).map(in_net).map(at).collect())
}

/// Faces in any order, each after its name, as in `U: …` or `"front": …`.
fn labelled(lettering: &Lettering) -> Option<Vec<char>> {
    let text = lettering.0.join(" ");
    let parts: [&str; 7] = Vec::from_iter(text.split([':', '='])).try_into().ok()?;
    let (mut faces, mut named) = ([const { Vec::new() }; 6], None);
    for (place, part) in parts.into_iter().enumerate() {
        let part = part.trim_end_matches(|sign| !is_symbol(sign));
        let stickers = if place == 6 { part } else { part.trim_end_matches(is_symbol) };
        match named {
            Some(face) => faces[face] = symbols(stickers),
            None if stickers.contains(is_symbol) => return None,
            None => {}
        }
        let label = part[stickers.len()..].to_ascii_lowercase();
        named = FACE_NAMES.iter().position(|name| label == *name || label == name[..1]);
    }
    faces.iter().all(|face| face.len() == 9).then(|| faces.concat())
}

/// The cube that the faces make in the usual order, or in one that their centres tell.
fn one_reading(in_order: Option<&Colours>, symbols: &[char]) -> Result<Option<Colours>, Fault> {
    let Ok(symbols) = <[char; 54]>::try_from(symbols) else { return Ok(None) };
    let given = centres(&symbols).map(|symbol| symbol.to_ascii_uppercase());
    let reordered = told_centres(given).into_iter().filter_map(|wanted| {
        let sources = wanted.map(|centre| given.iter().position(|&it| it == centre));
        let moved = (0..54).map(|place| Some(symbols[9 * sources[place / 9]? + place % 9]));
        let order = (0..6).filter_map(|face| sources.iter().position(|&it| it == Some(face)));
        let order: String = order.map(|face| FACE_LETTERS[face]).collect();
        Some((real(&moved.collect::<Option<Vec<_>>>()?).ok()?, order))
    });
    let mut readings = in_order.map(|&it| (it, "URFDLB".into())).into_iter().chain(reordered);
    let Some((colours, order)) = readings.next() else { return Ok(None) };
    match readings.find(|(other, _)| *other != colours) {
        None => Ok(Some(colours)),
        Some((_, other)) => Err(Fault::ambiguous("the order of the faces", order, other)
            .advising("name each face, as in U: … R: …")),
    }
}

/// What the centres of U, R, F, D, L and B may be, if they are given in another order: their own
/// letters, or the usual colours, held in the usual way or with the first face up.
fn told_centres(given: [char; 6]) -> Vec<[char; 6]> {
    let usual = given.map(|centre| USUAL_COLOURS.iter().position(|&it| it == centre));
    let Some(up) = usual[0].filter(|_| !usual.contains(&None)) else { return vec![FACE_LETTERS] };
    let opposite = |face: usize| (face + 3) % 6;
    if (0..3).all(|face| usual[face].map(opposite) == usual[face + 3]) {
        return Vec::new();
    }
    // Clockwise around a corner, from the face that is up.
    let (right, front) = ((up + 1) % 3, (up + 2) % 3);
    let first = if up < 3 { (right, front) } else { (front, right) };
    let turned =
        std::iter::successors(Some(first), |&(right, front)| Some((opposite(front), right)));
    let held = turned.take(4).map(|(right, front)| {
        from_fn(|face| USUAL_COLOURS[([up, right, front][face % 3] + face / 3 * 3) % 6])
    });
    held.chain([USUAL_COLOURS]).collect()
}
