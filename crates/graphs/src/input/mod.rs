//! Reading a graph in any of the formats that people bring.
//!
//! Each reader streams its edges into a [`Builder`], which holds the rules that all formats share.

mod builder;
mod canonical;
mod detect;
mod formats;
mod look_alikes;
mod names;
mod reading;
mod repeats;
mod table;
#[cfg(test)]
mod tests;
mod weight;

use std::borrow::Cow;

use unriddle_input::Fault;
use unriddle_input::text::grouped;
pub use unriddle_input::{Size, Sizes};
use unriddle_runtime::{Halt, Intake};

use self::builder::{Builder, Way};
use self::formats::{dimacs, dot, gml, graph6, graphml, market, pasted, picture};
pub use self::names::{Names, parse_cell};
pub use self::reading::{Format, Reading, Repeats};
pub use self::weight::decimal_text;
use super::graph::{Edge, Graph};

const MOST_VERTICES: u64 = 1_000_000;
const MOST_EDGES: u64 = 2_000_000;
/// Of brackets, subgraphs and elements.
const MOST_DEPTH: usize = 64;

#[derive(Clone, Debug)]
pub enum Input {
    /// Full grids, which are not built until something needs their edges.
    Sizes(Sizes),
    Network(Network),
}

impl Input {
    pub fn network(&self, intake: &mut Intake) -> Result<Cow<'_, Network>, Halt> {
        match self {
            Self::Network(network) => Ok(Cow::Borrowed(network)),
            Self::Sizes(Sizes::One(size)) => full_grid(*size, intake).map(Cow::Owned),
            Self::Sizes(_) => Err(Fault::malformed("only `paths count` takes a range of sizes"))?,
        }
    }
}

/// A graph, with all else that its text says.
#[derive(Clone, Debug)]
pub struct Network {
    pub graph: Graph,
    pub names: Names,
    /// One line that reads back as the same network, with no options.
    pub text: String,
    /// The [name](Self::name), if it is not the text.
    name: Option<String>,
    /// The parallel edges that the text reverses, lest they read back as one. In rising order.
    turned: Vec<u32>,
    pub from: Option<u32>,
    pub to: Option<u32>,
    pub max_length: Option<u64>,
}

impl Network {
    fn new(graph: Graph, names: Names, text: String) -> Self {
        Self {
            graph,
            names,
            text,
            name: None,
            turned: Vec::new(),
            from: None,
            to: None,
            max_length: None,
        }
    }

    /// The graph as it was written, without what only guides the reader. Checkpoints and parts hold
    /// it, so it never changes.
    pub fn name(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.text)
    }
}

/// Keep the intake for as long as the input.
pub fn read(text: &str, reading: &Reading, intake: &mut Intake) -> Result<Input, Halt> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(Fault::malformed("the graph is empty").into());
    }
    let format = reading.format.map_or_else(|| detect::format(text, reading), |it| Ok(Some(it)))?;
    check_options(format, reading)?;
    let mut builder = Builder::new(reading, intake);
    match format {
        Some(Format::Size) => return Ok(Input::Sizes(text.parse()?)),
        Some(Format::Picture) => return picture::read(text, intake).map(Input::Network),
        Some(Format::Dimacs) => return dimacs::read(text, builder).map(Input::Network),
        Some(format @ (Format::Graph6 | Format::Sparse6 | Format::Digraph6)) => {
            return graph6::read(text, format, builder).map(Input::Network);
        }
        Some(Format::Dot) => dot::read(text, &mut builder)?,
        Some(Format::Graphml) => graphml::read(text, &mut builder)?,
        Some(Format::Gml) => gml::read(text, &mut builder)?,
        _ if market::resembles(text) => market::read(text, &mut builder)?,
        _ => match pasted::find(text)? {
            Some(literal) => pasted::read(text, literal, &mut builder)?,
            None => table::read(text, &mut builder)?,
        },
    }
    builder.finish().map(Input::Network)
}

fn check_options(format: Option<Format>, reading: &Reading) -> Result<(), Fault> {
    let is_grid = matches!(format, Some(Format::Size | Format::Picture));
    let is_table =
        matches!(format, None | Some(Format::Edges | Format::Matrix | Format::Adjacency));
    let has_weights = reading.weight_name().is_some() || reading.default_weight.is_some();
    let (option, cause) = match () {
        _ if is_grid && reading.directed => ("directed", "a grid's edges have no direction"),
        _ if is_grid && has_weights => ("weight", "a grid has no weights"),
        _ if !is_table && reading.header.is_some() => ("header", "this format has no header"),
        _ if !is_table && reading.columns.is_some() => ("columns", "this format has no columns"),
        _ => return Ok(()),
    };
    Err(Fault::malformed(cause).in_option(option))
}

/// Each pair is an edge of its own, and each name is exact.
pub fn from_names(
    edges: impl IntoIterator<Item = (String, String)>,
    directed: bool,
    intake: &mut Intake,
) -> Result<Network, Halt> {
    let reading = Reading { directed, repeats: Some(Repeats::Keep), ..Reading::default() };
    let mut builder = Builder::new(&reading, intake);
    for (line, (from, to)) in (1..).zip(edges) {
        builder.join(line, [from.trim(), to.trim()], Way::Unsaid, None)?;
    }
    builder.finish()
}

fn malformed(line: usize, cause: impl Into<String>) -> Fault {
    Fault::malformed(cause).at_line(line)
}

fn too_deep(line: usize) -> Fault {
    Fault::too_large(format!("a graph's text nests {MOST_DEPTH} deep at most")).at_line(line)
}

fn check_limits(vertices: u64, edges: u64) -> Result<(), Fault> {
    let (most, what) = match (vertices > MOST_VERTICES, edges > MOST_EDGES) {
        (true, _) => (MOST_VERTICES, "vertices"),
        (_, true) => (MOST_EDGES, "edges"),
        _ => return Ok(()),
    };
    Err(Fault::too_large(format!("the graph is over the limit of {} {what}", grouped(most))))
}

/// The size counts vertices.
fn full_grid(size: Size, intake: &mut Intake) -> Result<Network, Halt> {
    check_limits(size.rows.saturating_mul(size.cols), 0)?;
    let (rows, cols) = (size.rows as u32, size.cols as u32);
    intake.keep((rows * cols) as usize * (size_of::<u32>() + 2 * size_of::<Edge>()))?;
    let names = Names::Cells { rows, cols, cells: (0..rows * cols).collect() };
    let network = Network::new(Graph::grid(rows, cols), names, size.to_string());
    Ok(Network { from: Some(0), to: Some(rows * cols - 1), ..network })
}
