//! The verbs and options of `queens`.

use serde::Serialize;
use unriddle_request::OptionKind::{Flag, List, OldChoice, Picture};
use unriddle_request::shared_options::{
    BFILE, CHECKPOINT, COMPARE, DEVICE, DISTINCT, LIMIT, MOD, PART, SVG, TRACE,
};
use unriddle_request::{Argument, Cells, FamilySpec, Group, OptionSpec, Shape, VerbSpec};

const CELLS: Cells = Cells::Characters(&[(0, '.'), (1, 'Q')]);

pub const GIVEN: OptionSpec = OptionSpec::new(
    "given",
    List("SQUARES"),
    "Queens that stand already, each ROW,COL or as in chess: \"5,2 d5\"",
)
.shaped(Shape::Squares);
pub const BLOCKED: OptionSpec =
    OptionSpec::new("blocked", List("SQUARES"), "Squares where no queen may stand")
        .shaped(Shape::Squares);
pub const TREE: OptionSpec = OptionSpec::new(
    "tree",
    Flag,
    "With --svg, draw the backtracking tree up to its first solution",
);
pub const ALGORITHM: OptionSpec = OptionSpec::new(
    "algorithm",
    OldChoice(&["auto", "exhaustive", "backtrack", "astar", "constrained"]),
    "The method [default: auto]",
);
const COUNTER: OptionSpec = OptionSpec {
    kind: OldChoice(&["auto", "exhaustive", "backtrack", "astar", "constrained", "kernel"]),
    ..ALGORITHM
};
const STEPS: OptionSpec = OptionSpec::new(
    TRACE.name,
    Flag,
    "Use the method backtrack, and show each queen that it places",
);
const WHOLE_TREE: OptionSpec = OptionSpec::new(SVG.name, Picture, "Draw the backtracking tree");

const BOARD: Argument = Argument::new(
    "SIZE|FILE",
    "A size, such as 8; or a picture, with Q for a queen and # for a blocked square",
)
.shaped(Shape::SizeOrBoard(CELLS))
.or_file();
const BOARDS: Argument = Argument {
    help: "A size, such as 8, or a range, such as 1..14; or a picture, with Q for a queen and # \
           for a blocked square",
    ..BOARD.or_range()
};
const ROWS: Argument =
    Argument::new("ROWS|FILE", "The row of the queen in each column, their squares, or a picture")
        .shaped(Shape::SquaresOrBoard(CELLS))
        .or_field("rows")
        .or_file();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Count,
    List,
    Verify,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "queens",
    group: Group::Counting,
    about: "N queens on an NxN board, no two of which attack each other",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Place the queens, or complete a board",
            example: "unriddle queens solve 8 --given \"b4 d5\"",
            arguments: &[BOARD],
            options: &[GIVEN, BLOCKED, ALGORITHM, COMPARE, STEPS, SVG, TREE],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the solutions exactly",
            example: "unriddle queens count 12 --distinct",
            arguments: &[BOARDS],
            options: &[
                GIVEN,
                BLOCKED,
                DISTINCT,
                MOD,
                BFILE,
                PART,
                CHECKPOINT,
                DEVICE.spec,
                COUNTER,
                COMPARE,
                STEPS,
                WHOLE_TREE,
            ],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the solutions, as they are found",
            example: "unriddle queens list 8 --distinct",
            arguments: &[BOARD],
            options: &[GIVEN, BLOCKED, DISTINCT, LIMIT, SVG],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check a solution, and name its first fault",
            example: "unriddle queens verify 4 \"2 4 1 3\"",
            arguments: &[BOARD, ROWS],
            options: &[GIVEN, BLOCKED, SVG],
            answers: &[],
        },
    ],
};
