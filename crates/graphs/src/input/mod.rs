//! Reading a graph in any of the formats that people bring.
//!
//! Each reader streams its edges into a `Builder`, which holds the rules that all formats share.

mod builder;
mod file_name;
mod formats;
mod look_alikes;
mod names;
mod network;
mod refusals;
mod repeats;
mod table;
mod weight;

use std::borrow::Cow;

use unriddle_input::Fault;
use unriddle_input::text::quoted;
pub use unriddle_input::{Size, Sizes};
use unriddle_runtime::{Halt, Intake};

use self::builder::{Builder, Way};
use self::file_name::{has_extension, may_be_path};
use self::formats::{dimacs, dot, gml, graph6, graphml, market, pasted, picture};
pub use self::names::{Names, parse_cell};
pub use self::network::Network;
use self::refusals::check_limits;
use super::graph::{Edge, Graph};
pub use crate::options::{Format, Reading, Repeats};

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

/// Keep the intake for as long as the input.
pub fn read(text: &str, reading: &Reading, intake: &mut Intake) -> Result<Input, Halt> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(Fault::malformed("the graph is empty").into());
    }
    let format = reading.format.map_or_else(|| detect(text, reading), |it| Ok(Some(it)))?;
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

/// The size counts vertices.
fn full_grid(size: Size, intake: &mut Intake) -> Result<Network, Halt> {
    check_limits(size.rows.saturating_mul(size.cols), 0)?;
    let (rows, cols) = (size.rows as u32, size.cols as u32);
    intake.keep((rows * cols) as usize * (size_of::<u32>() + 2 * size_of::<Edge>()))?;
    let names = Names::Cells(size, (0..rows * cols).collect());
    let network = Network::new(Graph::grid(rows, cols), names, size.to_string());
    Ok(Network { from: Some(0), to: Some(rows * cols - 1), ..network })
}

/// Every edge that is written without a space holds one of these.
const JOINERS: [char; 12] = [',', ';', '|', '-', '–', '—', '→', '←', '↔', '>', '"', ':'];

/// `None` for rows and pasted data, whose readers tell edges, matrices and adjacency lists apart.
fn detect(text: &str, reading: &Reading) -> Result<Option<Format>, Fault> {
    let word = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace));
    let is_bits = |word: &str| word.contains('/') && word.bytes().all(|it| b"01/".contains(&it));
    Ok(Some(match (graph6::detect(text), picture::resembles(text)) {
        _ if Sizes::resembles(text) => Format::Size,
        _ if text.trim_start().get(..9).is_some_and(|it| it.eq_ignore_ascii_case("*vertices")) => {
            let fault = Fault::malformed("Pajek's format is not read");
            return Err(fault.advising("save the graph as GraphML, GML or a list of edges"));
        }
        _ if graphml::resembles(text) => Format::Graphml,
        _ if gml::resembles(text) => Format::Gml,
        _ if dot::resembles(text) => Format::Dot,
        _ if dimacs::resembles(text) => Format::Dimacs,
        (Some(_), true) if word.is_some() => {
            let doubt = Fault::ambiguous(quoted(text.trim()), "a picture", "graph6");
            return Err(doubt.settled_by("format", &["picture", "graph6"]));
        }
        (_, true) => Format::Picture,
        (Some(format), _) => format,
        _ if word.is_some_and(|it| has_extension(it) || !it.contains(JOINERS) && !is_bits(it)) => {
            let cause = "is not a file, a size such as 8x8, or a graph";
            return Err(Fault::malformed(format!("{} {cause}", quoted(text.trim()))));
        }
        _ if reading.may_be_path && may_be_path(text) => {
            let doubt = Fault::ambiguous(quoted(text), "a file that does not exist", "edges");
            return Err(doubt.advising("check the path").settled_by("format", &["edges"]));
        }
        _ => return Ok(None),
    }))
}
