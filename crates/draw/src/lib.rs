//! Self-contained SVG pictures from plain data.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod automaton;
pub mod bars;
pub mod board;
pub mod cycles;
pub mod dial;
pub mod frames;
pub mod graph;
pub mod heaps;
pub mod maze;
pub mod plot;
pub mod regions;
pub mod route;
pub mod search_tree;
pub mod sketch;
pub mod tiles;
pub mod tree;

use std::fmt::Display;

use svg::Document;
use svg::node::Value;
use svg::node::element::{Circle, Group, Line, Marker, Path, Polyline, Rectangle, Text};

pub const INK: &str = "#1f2933";
pub const PALE: &str = "#b8c1cc";
pub const ACCENT: &str = "#c2410c";
const BRIGHT: &str = "#d64545";
/// A little more than the advance of common monospace fonts at 13 pixels.
const CHARACTER: usize = 8;

pub type Point = (f64, f64);
type Pixel = (usize, usize);

/// A white page, so that the picture reads the same in a dark viewer. It sets the usual lettering.
fn page(width: usize, height: usize) -> Document {
    let page = Document::new().set("font-family", "sans-serif").set("font-size", 13);
    let page = page.set("width", width).set("height", height).set("viewBox", (0, 0, width, height));
    page.set("fill", INK).add(rectangle(0, 0, width, height).set("fill", "white"))
}

/// Its shapes are only outlined, in this colour.
fn strokes(colour: &str) -> Group {
    Group::new().set("fill", "none").set("stroke", colour)
}

/// Its texts are centred on their points.
fn centred() -> Group {
    Group::new().set("text-anchor", "middle")
}

fn path(outline: impl Into<Value>) -> Path {
    Path::new().set("d", outline)
}

fn rectangle(x: usize, y: usize, width: usize, height: usize) -> Rectangle {
    Rectangle::new().set("x", x).set("y", y).set("width", width).set("height", height)
}

fn circle<T: Into<Value>>((x, y): (T, T), radius: impl Into<Value>) -> Circle {
    Circle::new().set("cx", x).set("cy", y).set("r", radius)
}

fn segment((x1, y1): Pixel, (x2, y2): Pixel) -> Line {
    Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2)
}

fn polyline<T: Display>(
    points: impl Iterator<Item = (T, T)>,
    colour: &str,
    width: f64,
) -> Polyline {
    let points: String = points.map(|(x, y)| format!("{x},{y} ")).collect();
    let line = Polyline::new().set("points", points).set("fill", "none").set("stroke", colour);
    line.set("stroke-width", width).set("stroke-linejoin", "round")
}

/// The head of an arrow, for the attribute `marker-end`.
fn tip(id: &str, colour: &str) -> Marker {
    let marker = Marker::new().set("id", id).set("orient", "auto").set("refX", 9).set("refY", 4);
    (marker.set("markerUnits", "userSpaceOnUse").set("markerWidth", 9).set("markerHeight", 8))
        .add(path("M0 0L9 4L0 8z").set("fill", colour))
}

/// The characters in the longest of these lines.
fn columns<S: AsRef<str>>(lines: impl IntoIterator<Item = S>) -> usize {
    lines.into_iter().map(|line| line.as_ref().chars().count()).max().unwrap_or(0)
}

/// The `svg` crate escapes markup, but lets through characters that XML forbids.
fn text(content: &str, x: usize, y: usize) -> Text {
    let forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    Text::new(content.replace('\t', " ").replace(forbidden, "\u{fffd}")).set("x", x).set("y", y)
}
