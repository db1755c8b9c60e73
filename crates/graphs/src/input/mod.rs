//! Reading a graph in any of the formats that people bring.

mod dimacs;
mod doubts;
mod edge_list;
mod graph6;
mod heading;
mod names;
mod picture;
mod rows;
#[cfg(test)]
mod tests;
mod weight;

use std::borrow::Cow;

use serde::Deserialize;
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Error, invalid};
pub use unriddle_runtime::{Size, Sizes};

pub use self::edge_list::from_names;
pub use self::names::{Names, parse_cell};
pub use self::weight::decimal_text;
use super::graph::Graph;

const MOST_VERTICES: u64 = 1_000_000;
const MOST_EDGES: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Size,
    Picture,
    Edges,
    Dimacs,
    Graph6,
}

/// What the user says about the text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub format: Option<Format>,
    /// Whether an edge list starts with a header row.
    pub header: Option<bool>,
    pub directed: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// Full grids, which are not built until something needs their edges.
    Sizes(Sizes),
    Network(Network),
}

impl Input {
    pub fn network(&self) -> Result<Cow<'_, Network>, Error> {
        match self {
            Self::Network(network) => Ok(Cow::Borrowed(network)),
            Self::Sizes(Sizes::One(size)) => full_grid(*size).map(Cow::Owned),
            Self::Sizes(_) => Err(invalid("only `paths count` takes a range of sizes")),
        }
    }
}

/// A graph, with all else that its text says.
#[derive(Clone, Debug)]
pub struct Network {
    pub graph: Graph,
    pub names: Names,
    /// One line that reads back as the same network.
    pub text: String,
    pub from: Option<u32>,
    pub to: Option<u32>,
    pub max_length: Option<u64>,
    /// Choices that the reader made and the user should know of.
    pub notices: Vec<String>,
}

impl Network {
    fn new(graph: Graph, names: Names, text: String) -> Self {
        Self { graph, names, text, from: None, to: None, max_length: None, notices: Vec::new() }
    }
}

pub fn read(text: &str, reading: Reading) -> Result<Input, Error> {
    let text = text.trim_start_matches('\u{feff}');
    let unix = text.contains('\r').then(|| text.replace("\r\n", "\n").replace('\r', "\n"));
    let text = unix.as_deref().unwrap_or(text);
    if text.trim().is_empty() {
        return Err(invalid("the graph is empty"));
    }
    let format = reading.format.map_or_else(|| detect(text), Ok)?;
    if reading.directed && !matches!(format, Format::Edges | Format::Dimacs) {
        return Err(invalid("--directed is for an edge list or DIMACS, whose edges have an order"));
    }
    if reading.header.is_some() && format != Format::Edges {
        return Err(invalid("--header is for an edge list"));
    }
    Ok(Input::Network(match format {
        Format::Size => return Ok(Input::Sizes(text.parse()?)),
        Format::Picture => picture::read(text)?,
        Format::Edges => edge_list::read(text, reading)?,
        Format::Dimacs => dimacs::read(text, reading.directed)?,
        Format::Graph6 => graph6::read(text)?,
    }))
}

fn detect(text: &str) -> Result<Format, Error> {
    let word = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace));
    Ok(match (graph6::resembles(text), picture::resembles(text)) {
        _ if Sizes::resembles(text) => Format::Size,
        _ if dimacs::resembles(text) => Format::Dimacs,
        (true, true) if word.is_some() => {
            let message = "may be a picture or graph6; give --format picture or --format graph6";
            return Err(invalid(format!("{} {message}", quoted(text.trim()))));
        }
        (_, true) => Format::Picture,
        (true, _) => Format::Graph6,
        _ if word.is_some_and(|word| has_extension(word) || !word.contains(rows::JOINERS)) => {
            let formats = "a size such as 8x8, a picture, an edge list or graph6";
            return Err(invalid(format!("{} is not a file, {formats}", quoted(text.trim()))));
        }
        _ => Format::Edges,
    })
}

/// So that a mistyped `my-graph.txt` is not read as an edge.
fn has_extension(word: &str) -> bool {
    let known = ["txt", "csv", "tsv", "col", "dimacs", "gr", "g6", "edges", "edgelist", "dat"];
    word.rsplit_once('.')
        .is_some_and(|(_, end)| known.iter().any(|it| it.eq_ignore_ascii_case(end)))
}

/// The lines that are not blank, numbered from 1. A text of one line is split at `/`.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let one_line = !text.trim().contains('\n');
    let mut in_quotes = false;
    let ends_line = move |c| {
        in_quotes ^= c == '"';
        if one_line { c == '/' && !in_quotes } else { c == '\n' }
    };
    (1..).zip(text.split(ends_line)).filter(|(_, line)| !line.trim().is_empty())
}

fn at_line(line: usize, cause: impl std::fmt::Display) -> Error {
    invalid(format!("line {line}: {cause}"))
}

fn check_limits(vertices: u64, edges: u64) -> Result<(), Error> {
    let (most, what) = match (vertices > MOST_VERTICES, edges > MOST_EDGES) {
        (true, _) => (MOST_VERTICES, "vertices"),
        (_, true) => (MOST_EDGES, "edges"),
        _ => return Ok(()),
    };
    Err(invalid(format!("the graph is over the limit of {} {what}", grouped(most))))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The size counts vertices.
fn full_grid(size: Size) -> Result<Network, Error> {
    check_limits(size.rows.saturating_mul(size.cols), 0)?;
    let (rows, cols) = (size.rows as u32, size.cols as u32);
    let names = Names::Cells { rows, cols, cells: (0..rows * cols).collect() };
    let network = Network::new(Graph::grid(rows, cols), names, size.to_string());
    Ok(Network { from: Some(0), to: Some(rows * cols - 1), ..network })
}
