//! The verbs and options of `queens`.

use unriddle_request::OptionKind::{Flag, List, Picture};
use unriddle_request::parts::{self, Drawing, Effort, Input};
use unriddle_request::shared_options::{
    BFILE, COMPARE, DISTINCT, LIMIT, LONG_COUNTING, SVG, TRACE,
};
use unriddle_request::solutions::Verb;
use unriddle_request::{
    Argument, Cells, ChoiceSpec, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers, tally_and,
};

use super::answers::QueenRows;
use super::choices::Method::{self, Astar, Auto, Backtrack, Constrained, Exhaustive, Kernel};
use super::trace::QueenTrace;
use crate::least::Distinct;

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
const ALGORITHM: ChoiceSpec<Method> = ChoiceSpec::new(
    "algorithm",
    &[Auto, Exhaustive, Backtrack, Astar, Constrained],
    "The method [default: auto]",
);
pub const COUNTER: ChoiceSpec<Method> = ChoiceSpec::new(
    ALGORITHM.spec.name,
    &[Auto, Exhaustive, Backtrack, Astar, Constrained, Kernel],
    ALGORITHM.spec.help,
);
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
const MARKS: &[OptionSpec] = &[GIVEN, BLOCKED];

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
            options: &[MARKS, &[ALGORITHM.spec, COMPARE, STEPS, SVG, TREE]],
            answers: answers![QueenRows, Input, parts::Method, Effort; QueenTrace, Drawing],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the solutions exactly",
            example: "unriddle queens count 12 --distinct",
            arguments: &[BOARDS],
            options: &[
                MARKS,
                &[DISTINCT, BFILE, COUNTER.spec, COMPARE, STEPS, WHOLE_TREE],
                LONG_COUNTING,
            ],
            answers: tally_and![Distinct, parts::Method; QueenTrace, Drawing],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the solutions, as they are found",
            example: "unriddle queens list 8 --distinct",
            arguments: &[BOARD],
            options: &[MARKS, &[DISTINCT, LIMIT, SVG]],
            answers: answers![QueenRows, Input],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check a solution, and name its first fault",
            example: "unriddle queens verify 4 \"2 4 1 3\"",
            arguments: &[BOARD, ROWS],
            options: &[MARKS, &[SVG]],
            answers: answers![QueenRows, Input],
        },
    ],
};
