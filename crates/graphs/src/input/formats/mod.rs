//! The formats that are no plain rows of cells.

pub mod dimacs;
pub mod dot;
mod dot_tokens;
pub mod gml;
pub mod graph6;
pub mod graphml;
pub mod market;
pub mod pasted;
pub mod picture;

use unriddle_input::Fault;

use crate::input::refusals::malformed;

fn second_graph(line: usize) -> Fault {
    malformed(line, "more follows the graph").advising("give one graph at a time")
}

/// How many lines end in the text.
fn line_ends(text: &str) -> usize {
    let count = |end| text.bytes().filter(|&byte| byte == end).count();
    count(b'\n').max(count(b'\r'))
}
