//! The options that say how a graph is written.

use unriddle_input::decimal::Mark;
use unriddle_request::OptionKind::{Flag, Text};
use unriddle_request::values::header;
pub use unriddle_request::values::{DECIMAL, HEADER};
use unriddle_request::{ChoiceSpec, OptionSpec, Options, Shape};

use crate::input::Format::{self, *};
use crate::input::{Reading, Repeats};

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
