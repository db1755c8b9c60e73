//! The verbs and options of `knight`.

use unriddle_request::OptionKind::{Flag, Text};
use unriddle_request::parts::{Effort, Input, Method};
use unriddle_request::shared_options::{BFILE, COMPARE, LIMIT, LONG_COUNTING, SEED, SVG};
use unriddle_request::solutions::Verb;
use unriddle_request::{
    Argument, Cells, ChoiceSpec, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers, tally_and,
};

use super::answers::{KnightsTour, Tours};
use super::solve::Algorithm::{self, Auto, Backtrack, Divide, Posa, Warnsdorff};
use crate::paths::sweep::PLAN;

pub const CLOSED: OptionSpec =
    OptionSpec::new("closed", Flag, "Only tours whose last square is a move from the first");
pub const FROM: OptionSpec = OptionSpec::new(
    "from",
    Text("ROW,COL"),
    "The first square, counting from 1,1 at the top left, or as in chess, such as b1",
)
.shaped(Shape::Square);
pub const ALGORITHM: ChoiceSpec<Algorithm> = ChoiceSpec::new(
    "algorithm",
    &[Auto, Backtrack, Warnsdorff, Posa, Divide],
    "The method; warnsdorff and posa may give up [default: auto]",
);

const SIZE: Argument = Argument::new("SIZE", "ROWSxCOLS, such as 8x8").shaped(Shape::Size);

pub static SPEC: FamilySpec = FamilySpec {
    name: "knight",
    group: Group::Counting,
    about: "Knight's tours, open and closed",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Find a tour, or say why there is none",
            example: "unriddle knight solve 8x8 --closed",
            arguments: &[SIZE],
            options: &[&[CLOSED, FROM, ALGORITHM.spec, COMPARE, SEED, SVG]],
            answers: answers![KnightsTour, Input, Method, Effort],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the tours; one and its reverse count once",
            example: "unriddle knight count 6x6 --closed",
            arguments: &[Argument::new("SIZE", "ROWSxCOLS, or a range such as 3x1..46")
                .shaped(Shape::Size)
                .or_range()],
            options: &[&[CLOSED, FROM, BFILE], LONG_COUNTING, &[PLAN.spec]],
            answers: tally_and![Tours],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the tours, one per line",
            example: "unriddle knight list 5x6 --closed",
            arguments: &[SIZE],
            options: &[&[CLOSED, FROM, LIMIT, SVG]],
            answers: answers![KnightsTour, Input],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Replay a tour, and name its first fault",
            example: "unriddle knight verify 3x4 \"1,1 2,3 3,1 1,2 2,4 3,2 1,3 3,4 2,2 1,4 3,3 2,1\"",
            arguments: &[
                SIZE,
                Argument::new(
                    "TOUR|FILE",
                    "Squares such as 2,3 or b1, a numbered grid, or this program's output",
                )
                .shaped(Shape::SquaresOrBoard(Cells::Numbers(".")))
                .or_field("tour")
                .or_file(),
            ],
            options: &[&[CLOSED, FROM, SVG]],
            answers: answers![KnightsTour, Input],
        },
    ],
};
