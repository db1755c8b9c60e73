//! The code as a strip, as the disc of a rotary encoder, and as a path on a hypercube.

use std::f64::consts::TAU;
use std::ops::Range;

use serde::Serialize;
use unriddle_draw::sketch::{ACCENT, INK, PALE, Point, Sketch, TINTS};
use unriddle_math::gray::encode;
use unriddle_request::parts::Drawing;

const MARGIN: f64 = 40.0;
/// How each bit moves a corner of the hypercube, chosen so that no two corners overlap.
const AXES: [Point; 6] =
    [(170.0, 0.0), (0.0, 170.0), (70.0, 55.0), (330.0, 84.0), (150.0, 370.0), (780.0, 45.0)];

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    #[default]
    Strip,
    Disc,
    Hypercube,
}

pub fn drawing(view: View, bits: usize) -> Drawing {
    let (most, draw): (usize, fn(usize) -> String) = match view {
        View::Strip => (10, strip),
        View::Disc => (10, disc),
        View::Hypercube => (AXES.len(), hypercube),
    };
    let few = (bits <= most).then_some(bits);
    let few = few.ok_or_else(|| format!("this picture shows {most} bits at most"));
    Drawing::of(few, move |&bits| draw(bits))
}

/// The runs of indices whose words have this bit set.
fn runs(bit: usize, bits: usize) -> impl Iterator<Item = Range<f64>> {
    let starts = (1u32 << bit..1 << bits).step_by(4 << bit);
    starts.map(move |start| f64::from(start)..f64::from((start + (2 << bit)).min(1 << bits)))
}

fn strip(bits: usize) -> String {
    const ROW: f64 = 32.0;
    let (mut sketch, words) = (Sketch::default(), f64::from(1u32 << bits));
    let (cell, left) = ((1024.0 / words).min(ROW), 1.5 * MARGIN);
    for bit in 0..bits {
        let top = MARGIN + (bits - 1 - bit) as f64 * ROW;
        sketch.caption(&format!("bit {}", bit + 1), (12.0, top + ROW / 2.0));
        for run in runs(bit, bits) {
            let size = ((run.end - run.start) * cell, ROW);
            sketch.rectangle((left + run.start * cell, top), size, INK, "none");
        }
        sketch.rectangle((left, top), (words * cell, ROW), "none", PALE);
    }
    for index in (0..1u32 << bits).step_by((ROW / cell) as usize) {
        let middle = left + (f64::from(index) + 0.5) * cell;
        sketch.label(&index.to_string(), (middle, MARGIN - 12.0), 12.0);
    }
    sketch.finish(left + words * cell + MARGIN, 2.0 * MARGIN + bits as f64 * ROW)
}

/// The words run clockwise from the top, with the lowest bit outermost.
fn disc(bits: usize) -> String {
    const RADIUS: f64 = 280.0;
    const MIDDLE: f64 = RADIUS + MARGIN;
    let (mut sketch, words) = (Sketch::default(), f64::from(1u32 << bits));
    let track = RADIUS / (bits + 1) as f64;
    let at = |index: f64, radius: f64| {
        let (sine, cosine) = (TAU * index / words).sin_cos();
        (MIDDLE + radius * sine, MIDDLE - radius * cosine)
    };
    for bit in 0..bits {
        let outer = RADIUS - bit as f64 * track;
        for run in runs(bit, bits) {
            let length = run.end - run.start;
            let pieces = (180.0 * length / words).ceil();
            let arc = (0..=pieces as u32).map(|it| run.start + length * f64::from(it) / pieces);
            let back = arc.clone().rev().map(|index| at(index, outer - track));
            let outline: Vec<Point> = arc.map(|index| at(index, outer)).chain(back).collect();
            sketch.polygon(&outline, INK, "none");
        }
    }
    for ring in 1..=bits + 1 {
        sketch.circle((MIDDLE, MIDDLE), ring as f64 * track, "none", PALE);
    }
    for index in (0..1u32 << bits).step_by(1 << bits.saturating_sub(5)) {
        let edge = f64::from(index);
        sketch.line(&[at(edge, track), at(edge, RADIUS)], PALE, 0.5);
        sketch.label(&index.to_string(), at(edge + 0.5, RADIUS + 18.0), 12.0);
    }
    sketch.finish(2.0 * MIDDLE, 2.0 * MIDDLE)
}

fn hypercube(bits: usize) -> String {
    let mut sketch = Sketch::default();
    let at = |word: u64| {
        let axes = AXES.iter().enumerate().filter(|(bit, _)| (word >> bit) & 1 == 1);
        axes.fold((MARGIN, MARGIN), |(x, y), (_, axis)| (x + axis.0, y + axis.1))
    };
    for word in 0..1 << bits {
        for bit in (0..bits).filter(|bit| (word >> bit) & 1 == 0) {
            sketch.line(&[at(word), at(word | (1 << bit))], PALE, 1.0);
        }
    }
    sketch.line(&Vec::from_iter((0..1 << bits).map(encode).map(at)), ACCENT, 3.0);
    for word in 0..1 << bits {
        sketch.circle(at(word), 22.0, if word == 0 { TINTS[0] } else { "white" }, INK);
        sketch.label(&format!("{word:0bits$b}"), at(word), if bits > 4 { 10.0 } else { 13.0 });
    }
    let (right, bottom) = at((1 << bits) - 1);
    sketch.finish(right + MARGIN, bottom + MARGIN)
}
