//! The unfolded cube, as text and as a picture. U is white and F is green.

use itertools::Itertools;
use unriddle_draw::sketch::{INK, Sketch};

use super::facelets::in_net;
use super::stickers::Colours;
use super::turn::FACE_LETTERS;

/// For each face, its colour in SVG and among a terminal's 256.
const COLOURS: [(&str, u8); 7] = [
    ("#ffffff", 231),
    ("#d62828", 196),
    ("#2a9d4a", 34),
    ("#ffd500", 226),
    ("#ff8c00", 208),
    ("#1f63d6", 33),
    ("#9a9a9a", 246),
];
/// The last of those, for a sticker that does not matter.
pub const GREY: u8 = 6;

pub fn svg(colours: &Colours) -> String {
    let (mut sketch, (cell, gap)) = (Sketch::default(), (30, 6));
    let at = |index: usize| (gap + index * cell + index / 3 * gap) as f64;
    for (place, face) in colours.iter().copied().enumerate() {
        let ((row, col), colour) = (in_net(place), COLOURS[usize::from(face)].0);
        sketch.rectangle((at(col), at(row)), (cell as f64, cell as f64), colour, INK);
    }
    sketch.finish(at(12), at(9))
}

/// The letters stay under the colours, so that the net can be copied and read back.
pub fn net(colours: &Colours, coloured: bool) -> String {
    let mut rows = vec![vec![String::from("  "); 12]; 9];
    for (place, face) in colours.map(usize::from).into_iter().enumerate() {
        let ((row, col), letter) = (in_net(place), FACE_LETTERS.get(face).unwrap_or(&'?'));
        rows[row][col] = match coloured {
            true => format!("\x1b[38;5;16;48;5;{}m{letter} \x1b[0m", COLOURS[face].1),
            false => format!("{letter} "),
        };
    }
    let line = |row: &Vec<String>| row.chunks(3).map(<[_]>::concat).join(" ").trim_end().to_owned();
    rows.iter().map(line).join("\n")
}
