//! The verbs and options of `blocks`.

use serde::Serialize;
use unriddle_request::OptionKind::{Flag, Text};
use unriddle_request::parts::{Count, Effort, Method};
use unriddle_request::shared_options::{
    COMPARE, COUNTING, DISTINCT_MOVES, LIMIT, MAX_LENGTH, SLACK, SVG, TRACE,
};
use unriddle_request::shortest::levels::{Drawn, WISHING};
use unriddle_request::shortest::{Layers, Length, Reason, Solution, Stop};
use unriddle_request::{
    Argument, Cells, ChoiceSpec, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers,
};

use super::Metric;
use super::answers::{Boards, HardestBoard, Posed, RandomBoard};
use crate::searching::ALGORITHM;

const PIECES: Shape = Shape::Board(Cells::Characters(&[(0, '.')]));

pub const GOAL: OptionSpec = OptionSpec::new(
    "goal",
    Text("BOARD"),
    "A picture with only the pieces that matter [default with --lengthwise: the target at the exit]",
).shaped(PIECES);
pub const METRIC: ChoiceSpec<Metric> = ChoiceSpec::new(
    "metric",
    &[Metric::Step, Metric::Slide, Metric::Piece],
    "One move takes a piece one cell, along a straight line, or along any path [default: piece]",
);
pub const LENGTHWISE: OptionSpec =
    OptionSpec::new("lengthwise", Flag, "Pieces slide only along their length, as in Rush Hour");

pub const TARGET: OptionSpec = OptionSpec::new(
    "target",
    Text("CAR"),
    "With --lengthwise, the car that must get out [default: X, or else A]",
);

pub const ALL_STARTS: OptionSpec = OptionSpec::new(
    "all_starts",
    Flag,
    "Range over every placement of the pieces, and not only those that moves can reach",
);

const BOARD: Argument = Argument::new(
    "BOARD",
    "Rows split by / or lines: a letter for each piece, . or o if empty, # or x for a wall",
)
.or_field("board")
.shaped(PIECES);
const MOVES: Argument =
    Argument::new("MOVES", "Pieces and directions: A:RR G:DL, or A+2 B-1").shaped(Shape::Sequence);
const POSING: &[OptionSpec] = &[GOAL, METRIC.spec, LENGTHWISE, TARGET];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Count,
    List,
    Census,
    Hardest,
    Random,
    Verify,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "blocks",
    group: Group::Shortest,
    about: "Sliding-block puzzles, such as Klotski and Rush Hour",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Find a shortest solution",
            example: "unriddle blocks solve ABBC/ABBC/DEEF/DGHF/I..J --goal ..../..../..../.BB./.BB.",
            arguments: &[BOARD],
            options: &[POSING, &[MAX_LENGTH, ALGORITHM.spec, COMPARE, TRACE, SVG]],
            answers: answers![Posed, Solution, Method, Effort; Stop, Boards],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the shortest solutions",
            example: "unriddle blocks count GBBoLo/GHIoLM/GHIAAM/CCCKoM/ooJKDD/EEJFFo --lengthwise",
            arguments: &[BOARD],
            options: &[POSING, &[MAX_LENGTH, SLACK, DISTINCT_MOVES], COUNTING],
            answers: answers![Posed, Count, Effort; Length, Reason, Stop],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the shortest solutions",
            example: "unriddle blocks list ..B./AAB./..../.CC. --lengthwise --metric step",
            arguments: &[BOARD],
            options: &[POSING, &[MAX_LENGTH, SLACK, DISTINCT_MOVES, LIMIT]],
            answers: answers![Posed, Solution; Stop],
        },
        VerbSpec {
            verb: &Verb::Census,
            about: "Count the boards at each distance from this one",
            example: "unriddle blocks census ABBC/ABBC/DEEF/DGHF/I..J",
            arguments: &[BOARD],
            options: &[POSING, &[MAX_LENGTH]],
            answers: answers![Posed, Layers, Effort; Stop],
        },
        VerbSpec {
            verb: &Verb::Hardest,
            about: "Find the reachable board that is farthest from the goal",
            example: "unriddle blocks hardest ..B./AAB./..../.CC. --lengthwise",
            arguments: &[BOARD],
            options: &[POSING, &[ALL_STARTS]],
            answers: answers![Posed, HardestBoard, Effort],
        },
        VerbSpec {
            verb: &Verb::Random,
            about: "Make boards of these pieces, with solutions of a chosen length",
            example: "unriddle blocks random ..B./AAB./..../.CC. --lengthwise --length 3..4 --seed 1",
            arguments: &[BOARD],
            options: &[POSING, WISHING],
            answers: answers![Posed, RandomBoard, Drawn],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Replay a solution, and name its first fault",
            example: "unriddle blocks verify AAB./..B./.... \"B:D A:RR\" --lengthwise",
            arguments: &[BOARD, MOVES],
            options: &[POSING, &[SVG]],
            answers: answers![Posed, Length],
        },
    ],
};
