//! The verbs and options of `sudoku`.

use serde::Serialize;
use unriddle_request::OptionKind::{Flag, Text};
use unriddle_request::parts::{Effort, Input};
use unriddle_request::shared_options::{COUNT, LIMIT, LONG_COUNTING, SEED, SVG};
use unriddle_request::{
    Argument, Cells, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers, tally_and,
};

use super::answers::{Filled, RandomPuzzle, Solved, Valid};
use super::reading::is_remark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Count,
    List,
    Verify,
    Random,
}

pub const DIAGONALS: OptionSpec =
    OptionSpec::new("diagonals", Flag, "Each long diagonal also holds every symbol");
pub const BOXES: OptionSpec = OptionSpec::new(
    "boxes",
    Text("ROWSxCOLS"),
    "The shape of a box [default: nearly square, and no taller than wide]",
)
.shaped(Shape::Size);
pub const REGIONS: OptionSpec = OptionSpec::new(
    "regions",
    Text("GRID"),
    "Irregular regions in place of boxes: a label for each cell, such as AAAB/CABB/CCDB/CDDD",
)
.shaped(Shape::Board(Cells::Words));
pub const SYMBOLS: OptionSpec = OptionSpec::new(
    "symbols",
    Text("SIGNS"),
    "The digits or letters of the grid, in order, such as 0123456789ABCDEF [default: as the clues \
     show]",
);
const RULES: &[OptionSpec] = &[DIAGONALS, BOXES, REGIONS, SYMBOLS];

const NUMBERS: Shape = Shape::Board(Cells::Numbers("."));
const PUZZLE: Argument = Argument::new(
    "GRID|FILE",
    "81 characters, rows or a framed grid, with . 0 or _ for a blank; or a size such as 4x4",
)
.shaped(NUMBERS)
.or_field("puzzle")
.or_file()
.skipping(is_remark);
pub const CLAIM: Argument = Argument::new("SOLUTION|FILE", "The filled grid, if GRID is a puzzle")
    .shaped(NUMBERS)
    .or_field("grid")
    .or_file()
    .optional();

pub static SPEC: FamilySpec = FamilySpec {
    name: "sudoku",
    group: Group::Counting,
    about: "Sudoku from 4x4 to 25x25, with diagonals or irregular regions",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Solve a sudoku, and say whether the solution is unique",
            example: "unriddle sudoku solve 1.../..2./.3../...4",
            arguments: &[PUZZLE],
            options: &[RULES, &[SVG]],
            answers: answers![Solved, Input, Effort],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the solutions",
            example: "unriddle sudoku count 4x4",
            arguments: &[PUZZLE],
            options: &[RULES, LONG_COUNTING],
            answers: tally_and![],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the solutions, as they are found",
            example: "unriddle sudoku list 12../34../..../.... --limit 3",
            arguments: &[PUZZLE],
            options: &[RULES, &[LIMIT, SVG]],
            answers: answers![Filled, Input],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check a filled grid, and name its first fault",
            example: "unriddle sudoku verify 1234/3412/2143/4321",
            arguments: &[
                Argument { help: "A filled grid, or the puzzle", ..PUZZLE.or_field("grid") },
                CLAIM,
            ],
            options: &[RULES, &[SVG]],
            answers: answers![Valid, Input],
        },
        VerbSpec {
            verb: &Verb::Random,
            about: "Make puzzles with one solution and no needless clue",
            example: "unriddle sudoku random 9x9 --count 3 --seed 1",
            arguments: &[Argument::new(
                "SIZE|GRID|FILE",
                "A size, or cells that the solution must keep [default: 9x9]",
            )
            .shaped(NUMBERS)
            .or_field("grid")
            .or_file()
            .optional()],
            options: &[RULES, &[COUNT, SEED, SVG]],
            answers: answers![RandomPuzzle, Input],
        },
    ],
};
