//! The options that say how a graph is written.

use unriddle_runtime::OptionKind::{Choice, Flag};
use unriddle_runtime::{OptionSpec, Options};

use crate::input::Reading;

pub const DIRECTED: OptionSpec =
    OptionSpec::new("directed", Flag, "Each edge leads from its first vertex to its second");
pub const FORMAT: OptionSpec = OptionSpec::new(
    "format",
    Choice(&["size", "picture", "edges", "dimacs", "graph6"]),
    "How the graph is written [default: told from the text]",
);
pub const HEADER: OptionSpec = OptionSpec::new(
    "header",
    Choice(&["yes", "no"]),
    "Whether an edge list starts with a header row [default: told from the text]",
);

pub fn reading(options: &Options) -> Reading {
    Reading {
        format: options.choice(&FORMAT),
        header: options.text(&HEADER).map(|choice| choice == "yes"),
        directed: options.flag(&DIRECTED),
    }
}
