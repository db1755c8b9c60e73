//! Cycles of numbers, each as a ring of arrows.

use std::f64::consts::{PI, TAU};

use crate::{INK, centred, circle, page, path, strokes, text, tip};

const DOT: f64 = 16.0;
/// From one number to the next, in a straight line.
const STEP: f64 = 64.0;
const MARGIN: f64 = 28.0;
const WIDTH: f64 = 900.0;

/// The rings run clockwise from the top, and fill rows from the left. No cycle may be empty.
pub fn draw(cycles: &[Vec<u32>]) -> String {
    let mut arrows = strokes(INK).set("stroke-width", 1.5);
    let mut dots = centred();
    let (mut left, mut top, mut width, mut height) = (0.0, 0.0, MARGIN, MARGIN);
    for cycle in cycles {
        let count = cycle.len() as f64;
        let radius = if cycle.len() == 1 { 20.0 } else { STEP / 2.0 / (PI / count).sin() };
        let side = 2.0 * (radius + MARGIN);
        if left > 0.0 && left + side > WIDTH {
            (left, top) = (0.0, height);
        }
        let (x, y) = (left + side / 2.0, top + side / 2.0);
        let at = |angle: f64| (x + radius * angle.sin(), y - radius * angle.cos());
        let clear = 2.0 * ((DOT + 2.0) / 2.0 / radius).asin();
        for (place, number) in cycle.iter().enumerate() {
            let angle = TAU * place as f64 / count;
            let ends = [at(angle + clear), at(angle + TAU / count - clear)];
            let [from, to] = ends.map(|(x, y)| format!("{x:.1} {y:.1}"));
            let long = u8::from(cycle.len() == 1);
            let arc = format!("M{from}A{radius:.1} {radius:.1} 0 {long} 1 {to}");
            arrows = arrows.add(path(arc).set("marker-end", "url(#tip)"));
            let (x, y) = (at(angle).0.round() as usize, at(angle).1.round() as usize);
            let dot = circle((x, y), DOT).set("fill", "#f7e8c6");
            dots = dots.add(dot).add(text(&number.to_string(), x, y + 5));
        }
        left += side;
        (width, height) = (width.max(left), height.max(top + side));
    }
    let page = page(width.ceil() as usize, height.ceil() as usize);
    page.add(tip("tip", INK)).add(arrows).add(dots).to_string() + "\n"
}
