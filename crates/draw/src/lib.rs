//! Self-contained SVG pictures from plain data.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod automaton;
pub mod bars;
pub mod board;
pub mod cycles;
pub mod dial;
pub mod discs;
pub mod graph;
pub mod heaps;
pub mod maze;
pub mod net;
pub mod plot;
pub mod route;
pub mod search_tree;
pub mod sketch;
pub mod tiles;
pub mod tree;

use svg::Document;
use svg::node::element::{Rectangle, Text};

const INK: &str = "#1f2933";

/// A white page, so that the picture reads the same in a dark viewer.
fn page(width: usize, height: usize) -> Document {
    Document::new()
        .set("width", width)
        .set("height", height)
        .set("viewBox", (0, 0, width, height))
        .add(rectangle(0, 0, width, height).set("fill", "white"))
}

fn rectangle(x: usize, y: usize, width: usize, height: usize) -> Rectangle {
    Rectangle::new().set("x", x).set("y", y).set("width", width).set("height", height)
}

/// The `svg` crate escapes markup, but lets through characters that XML forbids.
fn text(content: &str, x: usize, y: usize) -> Text {
    let forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    Text::new(content.replace('\t', " ").replace(forbidden, "\u{fffd}")).set("x", x).set("y", y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let label = String::from("<b>&\u{1}");
        let node = tree::Node {
            parent: None,
            label: label.clone(),
            note: label.clone(),
            highlighted: true,
        };
        let tile = tiles::Tile { label, start: (0, 0), shifts: Vec::new() };
        for picture in [tree::draw(&[node]), tiles::draw(1, 1, &[tile])] {
            assert!(picture.contains("&lt;b&gt;&amp;\u{fffd}"));
            assert!(!picture.contains("<b>") && !picture.contains('\u{1}'));
        }
    }
}
