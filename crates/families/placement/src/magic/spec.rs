//! The verbs and options of `magic`.

use unriddle_request::OptionKind::Picture;
use unriddle_request::parts::{Drawing, Effort, Input, Method};
use unriddle_request::shared_options::{BFILE, COMPARE, DISTINCT, LIMIT, LONG_COUNTING, SVG};
use unriddle_request::solutions::Verb;
use unriddle_request::{
    Argument, Cells, ChoiceSpec, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers, tally_and,
};

use super::answers::{MagicSquare, MagicSum};
use super::counting::Algorithm::{self, Auto, Backtrack, Propagate, Series};
use crate::least::Distinct;

const NUMBERS: Shape = Shape::Board(Cells::Numbers("."));

pub const ALGORITHM: ChoiceSpec<Algorithm> = ChoiceSpec::new(
    "algorithm",
    &[Auto, Series, Propagate, Backtrack],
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
            options: &[&[SVG]],
            answers: answers![MagicSquare, Input, Effort],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the magic squares of an order, or the completions of a square",
            example: "unriddle magic count 4 --distinct",
            arguments: &[PUZZLES],
            options: &[&[DISTINCT, BFILE, ALGORITHM.spec, COMPARE, TREE], LONG_COUNTING],
            answers: tally_and![Distinct, Method; Drawing],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the magic squares of an order, or the completions of a square",
            example: "unriddle magic list 4 --distinct --limit 3",
            arguments: &[PUZZLE],
            options: &[&[DISTINCT, LIMIT, SVG]],
            answers: answers![MagicSquare, Input],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check a square, and name its first fault",
            example: "unriddle magic verify \"8 1 6/3 5 7/4 9 2\"",
            arguments: &[Argument::new("SQUARE|FILE", "Its rows, parted by / or on lines")
                .shaped(NUMBERS)
                .or_field("square")
                .or_file()],
            options: &[&[SVG]],
            answers: answers![MagicSum, Drawing, Input],
        },
    ],
};
