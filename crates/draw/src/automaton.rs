//! States on a circle, with labelled arrows.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use crate::{ACCENT, Point, centred, circle, columns, page, path, strokes, text, tip};

const MARGIN: f64 = 100.0;
const GREY: &str = "#64748b";

/// The point at `distance` from `from`, on the way to `to`.
fn towards(from: Point, to: Point, distance: f64) -> Point {
    let share = distance / (to.0 - from.0).hypot(to.1 - from.1);
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// The first state is the start. Each arrow is a pair of states with a label.
pub fn draw(caption: &str, states: &[String], arrows: &BTreeMap<(usize, usize), String>) -> String {
    let longest = columns(states);
    let dot = (longest as f64 * 4.0 + 8.0).max(18.0);
    let radius = (states.len() as f64 * (dot + 10.0)).max(90.0);
    let centre = radius + dot + MARGIN;
    let at = |state: usize, turned: f64, out: f64| {
        let (sin, cos) = (TAU * state as f64 / states.len() as f64 + turned).sin_cos();
        (centre - (radius + out) * cos, centre - (radius + out) * sin)
    };
    let label = |words: &str, (x, y): Point| text(words, x as usize, y as usize + 4);
    let mut lines = strokes(GREY);
    let mut labels = centred();
    for (&(from, to), letters) in arrows {
        let (start, end) = (at(from, 0.0, 0.0), at(to, 0.0, 0.0));
        let (first, second, middle) = if from == to {
            let (spread, out) = (32.0 / radius, dot + 50.0);
            (at(from, -spread, out), at(from, spread, out), at(from, 0.0, out))
        } else {
            // Bowed, so that the arrow back takes the other side.
            let (dx, dy) = (end.0 - start.0, end.1 - start.1);
            let off =
                |along, out| (start.0 + dx * along + dy * out, start.1 + dy * along - dx * out);
            (off(0.3, 0.1), off(0.7, 0.1), off(0.4, 0.075 + 9.0 / dx.hypot(dy)))
        };
        let [a, b, c, d] = [towards(start, first, dot), first, second, towards(end, second, dot)]
            .map(|(x, y)| format!("{x:.0} {y:.0}"));
        lines = lines.add(path(format!("M{a}C{b} {c} {d}")).set("marker-end", "url(#tip)"));
        labels = labels.add(label(letters, middle).set("fill", ACCENT));
    }
    for (state, name) in states.iter().enumerate() {
        let (x, y) = at(state, 0.0, 0.0);
        let disc = circle((x.round(), y.round()), dot);
        let disc = disc.set("fill", if state == 0 { "#bbf7d0" } else { "#f7e8c6" });
        labels = labels.add(disc).add(label(name, (x, y)));
    }
    let side = (2.0 * centre) as usize;
    let page = page(side.max(32 + 8 * caption.chars().count()), side).add(tip("tip", GREY));
    let page = page.set("font-family", "monospace");
    page.add(text(caption, 16, 22)).add(lines).add(labels).to_string() + "\n"
}
