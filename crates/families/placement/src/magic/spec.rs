//! The verbs and options of `magic`.

use serde::Serialize;
use unriddle_request::OptionKind::{OldChoice, Picture};
use unriddle_request::shared_options::{
    BFILE, CHECKPOINT, COMPARE, DEVICE, DISTINCT, LIMIT, MOD, PART, SVG,
};
use unriddle_request::{Argument, Cells, FamilySpec, Group, OptionSpec, Shape, VerbSpec};

const NUMBERS: Shape = Shape::Board(Cells::Numbers("."));

pub const ALGORITHM: OptionSpec = OptionSpec::new(
    "algorithm",
    OldChoice(&["auto", "series", "propagate", "backtrack"]),
    "The counting method [default: auto]",
);
const TREE: OptionSpec =
    OptionSpec::new("svg", Picture, "Draw the tree of a small search by plain backtracking");

const PUZZLE: Argument = Argument::new(
    "ORDER|SQUARE|FILE",
    "The number of rows, or a partly filled square such as \"8 . ./. . 7/. . .\"",
)
.shaped(NUMBERS)
.or_field("square")
.or_file();
const PUZZLES: Argument = Argument {
    help: "The number of rows, a range such as 1..5, or a partly filled square such as \
           \"8 . ./. . 7/. . .\"",
    ..PUZZLE.or_range()
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Count,
    List,
    Verify,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "magic",
    group: Group::Counting,
    about: "Magic squares: construct, complete and count them",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Construct a magic square, or complete a partly filled one",
            example: "unriddle magic solve 6",
            arguments: &[PUZZLE],
            options: &[SVG],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the magic squares of an order, or the completions of a square",
            example: "unriddle magic count 4 --distinct",
            arguments: &[PUZZLES],
            options: &[
                DISTINCT,
                MOD,
                BFILE,
                PART,
                CHECKPOINT,
                DEVICE.spec,
                ALGORITHM,
                COMPARE,
                TREE,
            ],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the magic squares of an order, or the completions of a square",
            example: "unriddle magic list 4 --distinct --limit 3",
            arguments: &[PUZZLE],
            options: &[DISTINCT, LIMIT, SVG],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check a square, and name its first fault",
            example: "unriddle magic verify \"8 1 6/3 5 7/4 9 2\"",
            arguments: &[Argument::new("SQUARE|FILE", "Its rows, parted by / or on lines")
                .shaped(NUMBERS)
                .or_field("square")
                .or_file()],
            options: &[SVG],
            answers: &[],
        },
    ],
};
