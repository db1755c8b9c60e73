//! Labelled marks round a circle.

use std::f64::consts::TAU;

use crate::{ACCENT, INK, PALE, centred, circle, page, path, strokes, text};

const COLOURS: [&str; 3] = ["#2563eb", ACCENT, "#15803d"];
const MARGIN: f64 = 56.0;
const LINE: usize = 18;

#[derive(Clone, Debug)]
pub struct Mark {
    /// The share of a turn, clockwise from the top.
    pub turn: f64,
    pub outside: String,
    pub inside: String,
    /// The line of the key whose colour the arc to the next mark has.
    pub arc: Option<usize>,
}

/// The marks are in clockwise order. The key has three lines at most.
pub fn draw(caption: &str, key: &[String], marks: &[Mark]) -> String {
    let radius = (marks.len() as f64 * 7.0).max(170.0);
    let top = LINE * (key.len() + 1);
    let (x, y) = (radius + MARGIN, radius + MARGIN + top as f64);
    let at = |turn: f64, out: f64| {
        let (sin, cos) = (TAU * turn).sin_cos();
        ((x + (radius + out) * sin).round(), (y - (radius + out) * cos).round())
    };
    let mut arcs = strokes(PALE).add(circle((x, y), radius));
    for pair in marks.windows(2) {
        let Some(colour) = pair[0].arc.and_then(|line| COLOURS.get(line)) else { continue };
        let (from, to) = (at(pair[0].turn, 0.0), at(pair[1].turn, 0.0));
        let long = u8::from(pair[1].turn - pair[0].turn > 0.5);
        let arc = format!("M{} {}A{radius} {radius} 0 {long} 1 {} {}", from.0, from.1, to.0, to.1);
        arcs = arcs.add(path(arc).set("stroke", *colour).set("stroke-width", 4));
    }
    let mut labels = centred();
    for mark in marks {
        labels = labels.add(circle(at(mark.turn, 0.0), 4.0));
        for (label, out, colour) in [(&mark.outside, 20.0, INK), (&mark.inside, -20.0, ACCENT)] {
            let (x, y) = at(mark.turn, out);
            labels = labels.add(text(label, x as usize, y as usize + 4).set("fill", colour));
        }
    }
    let side = (2.0 * x) as usize;
    let mut page = page(side.max(2 * LINE + 7 * caption.chars().count()), side + top);
    for (line, (words, colour)) in key.iter().zip(COLOURS).enumerate() {
        page = page.add(text(words, LINE, LINE * (line + 2) + 4).set("fill", colour));
    }
    page.add(text(caption, LINE, LINE + 4)).add(arcs).add(labels).to_string() + "\n"
}
