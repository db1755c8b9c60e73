//! The verbs and options of `magic`.

use unriddle_request::OptionKind::{Choice, Picture};
use unriddle_request::shared_options::{
    BFILE, CHECKPOINT, COMPARE, DEVICE, DISTINCT, LIMIT, MOD, PART, SVG,
};
use unriddle_request::{Argument, FamilySpec, OptionSpec, VerbSpec};

pub const ALGORITHM: OptionSpec = OptionSpec::new(
    "algorithm",
    Choice(&["auto", "series", "propagate", "backtrack"]),
    "The counting method [default: auto]",
);
const TREE: OptionSpec =
    OptionSpec::new("svg", Picture, "Draw the tree of a small search by plain backtracking");

const PUZZLE: Argument = Argument::new(
    "ORDER|SQUARE|FILE",
    "The number of rows, or a partly filled square such as \"8 . ./. . 7/. . .\"",
);
const PUZZLES: Argument = Argument {
    help: "The number of rows, a range such as 1..5, or a partly filled square such as \
           \"8 . ./. . 7/. . .\"",
    ..PUZZLE
};

pub static SPEC: FamilySpec = FamilySpec {
    name: "magic",
    about: "Magic squares: construct, complete and count them",
    verbs: &[
        VerbSpec {
            name: "solve",
            about: "Construct a magic square, or complete a partly filled one",
            example: "unriddle magic solve 6",
            arguments: &[PUZZLE],
            options: &[SVG],
        },
        VerbSpec {
            name: "count",
            about: "Count the magic squares of an order, or the completions of a square",
            example: "unriddle magic count 4 --distinct",
            arguments: &[PUZZLES],
            options: &[DISTINCT, MOD, BFILE, PART, CHECKPOINT, DEVICE, ALGORITHM, COMPARE, TREE],
        },
        VerbSpec {
            name: "list",
            about: "List the magic squares of an order, or the completions of a square",
            example: "unriddle magic list 4 --distinct --limit 3",
            arguments: &[PUZZLE],
            options: &[DISTINCT, LIMIT, SVG],
        },
        VerbSpec {
            name: "verify",
            about: "Check a square, and name its first fault",
            example: "unriddle magic verify \"8 1 6/3 5 7/4 9 2\"",
            arguments: &[Argument::new("SQUARE|FILE", "Its rows, parted by / or on lines")],
            options: &[SVG],
        },
    ],
};
