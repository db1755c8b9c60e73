//! What the user says about a graph's text, and the options that say it.

use serde::{Deserialize, Serialize};
use unriddle_input::decimal::Mark;
use unriddle_request::OptionKind::{Flag, Text};
use unriddle_request::values::header;
pub use unriddle_request::values::{DECIMAL, HEADER};
use unriddle_request::{ChoiceSpec, OptionSpec, Options, Shape};

use self::Format::*;

pub const DIRECTED: OptionSpec =
    OptionSpec::new("directed", Flag, "Each edge leads from its first vertex to its second");
pub const FORMAT: ChoiceSpec<Format> = ChoiceSpec::new(
    "format",
    &[
        Size, Picture, Edges, Matrix, Adjacency, Dimacs, Dot, Graphml, Gml, Graph6, Sparse6,
        Digraph6,
    ],
    "How the graph is written [default: told from the text]",
);
pub const REPEATS: ChoiceSpec<Repeats> = ChoiceSpec::new(
    "repeats",
    &[Repeats::Merge, Repeats::Keep],
    "Whether an edge that is written twice is one edge or two [default: merge if every edge is in \
     both directions, keep if none is]",
);
pub const LOOK_ALIKES: ChoiceSpec<Repeats> = ChoiceSpec::new(
    "look_alikes",
    &[Repeats::Merge, Repeats::Keep],
    "Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two",
);
pub const COLUMNS: OptionSpec = OptionSpec::new(
    "columns",
    Text("NAMES"),
    "The two columns that hold an edge's ends, by header or by number from 1, such as 2,3",
)
.shaped(Shape::Joined(","));
pub const WEIGHT: OptionSpec = OptionSpec::new(
    "weight",
    Text("NAME"),
    "The column or attribute that holds the weights, or `none` for 1 each",
);
pub const DEFAULT_WEIGHT: OptionSpec =
    OptionSpec::new("default_weight", Text("W"), "The weight of an edge that has none");

pub fn reading(options: &Options) -> Reading {
    let text = |option| options.text(option).map(String::from);
    Reading {
        format: options.choice(&FORMAT),
        header: header(options),
        directed: options.flag(&DIRECTED),
        repeats: options.choice(&REPEATS),
        look_alikes: options.choice(&LOOK_ALIKES),
        columns: text(&COLUMNS),
        weight: text(&WEIGHT),
        default_weight: text(&DEFAULT_WEIGHT),
        decimal_comma: options.choice(&DECIMAL).map(|mark| mark == Mark::Comma),
        ..Reading::default()
    }
}

/// A way to write a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// A full grid, such as `8x8`.
    Size,
    /// A grid with holes, drawn in characters.
    Picture,
    /// A row for each edge.
    Edges,
    /// An adjacency matrix, or a Matrix Market file.
    Matrix,
    /// The neighbours of each vertex.
    Adjacency,
    /// DIMACS, or PACE.
    Dimacs,
    /// Graphviz's language.
    Dot,
    /// GraphML.
    Graphml,
    /// GML.
    Gml,
    /// nauty's format for simple graphs.
    Graph6,
    /// nauty's format for sparse graphs and multigraphs.
    Sparse6,
    /// nauty's format for directed graphs.
    Digraph6,
}

/// What to make of something that is written twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Repeats {
    /// It is one.
    Merge,
    /// They are two.
    Keep,
}

/// How a graph is written. What is not set is told from the text, or else the text is refused.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The format.
    pub format: Option<Format>,
    /// Whether a table starts with a header row.
    pub header: Option<bool>,
    /// Whether each edge leads only from its first vertex to its second.
    pub directed: bool,
    /// What to make of an edge that is written twice.
    pub repeats: Option<Repeats>,
    /// What to make of names such as `Lyon` and `lyon`, or `7` and `7.0`.
    pub look_alikes: Option<Repeats>,
    /// The two columns that hold an edge's ends, by header or by number from 1, such as `2,3`.
    pub columns: Option<String>,
    /// The column or attribute that holds the weights, or `none`.
    pub weight: Option<String>,
    /// The weight of an edge that has none.
    pub default_weight: Option<String>,
    /// Whether a comma, and not a point, stands before a weight's decimals.
    pub decimal_comma: Option<bool>,
    /// Whether the answer shows weights, so that a doubt about them matters.
    #[doc(hidden)]
    pub needs_weights: bool,
    /// Whether the weights are the chances that edges work.
    #[doc(hidden)]
    pub wants_chances: bool,
    /// Whether no answer shows a parallel edge, so that a repeated one raises no doubt.
    #[doc(hidden)]
    pub hides_parallels: bool,
    /// Whether the text could be the name of a file that was not found.
    #[doc(hidden)]
    pub may_be_path: bool,
}

impl Reading {
    pub(crate) fn drops_weights(&self) -> bool {
        self.weight.as_deref() == Some("none")
    }

    pub(crate) fn weight_name(&self) -> Option<&str> {
        self.weight.as_deref().filter(|_| !self.drops_weights())
    }
}
