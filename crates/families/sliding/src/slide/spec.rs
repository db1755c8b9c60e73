//! The verbs and options of `slide`.

use serde::Serialize;
use unriddle_engines::search::Algorithm;
use unriddle_request::OptionKind::{Flag, Text};
use unriddle_request::parts::{Count, Effort, Input, Method};
use unriddle_request::shared_options::{
    COMPARE, COUNT, COUNTING, LIMIT, MAX_LENGTH, SEED, SVG, TRACE,
};
use unriddle_request::shortest::{Goal, Guide, Layers, Length, Measure, Reason, Solution, Stop};
use unriddle_request::{
    Argument, Cells, ChoiceSpec, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers, shortest,
};

use super::answers::{Parity, RandomBoard, Reading};
use super::moves::Notation;
use super::trace::Traced;
use super::{Heuristic, Metric};

pub const TILES: Shape = Shape::Board(Cells::Numbers("0"));

pub const GOAL: OptionSpec = OptionSpec::new(
    "goal",
    Text("GOAL"),
    "The board to reach: the blank `last` or `first`, a `spiral`, or any board, whose tiles may repeat [default: last]",
).shaped(TILES);
pub const SIZE: OptionSpec =
    OptionSpec::new("size", Text("ROWSxCOLS"), "The shape of a board given as a flat list")
        .shaped(Shape::Size);
pub const METRIC: ChoiceSpec<Metric> = ChoiceSpec::new(
    "metric",
    &[Metric::Stm, Metric::Mtm],
    "One move slides a single tile (stm), or any number along a line (mtm) [default: stm]",
);
pub const NOTATION: ChoiceSpec<Notation> = ChoiceSpec::new(
    "notation",
    &[Notation::Number, Notation::Tile, Notation::Blank],
    "A move is the tile's number, or the direction that the tile or the blank goes [default: number, or tile if some are identical]",
);
pub const ALGORITHM: ChoiceSpec<Option<Algorithm>> =
    shortest::algorithm(&shortest::choices(Algorithm::ALL));
pub const HEURISTIC: ChoiceSpec<Heuristic> = ChoiceSpec::new(
    "heuristic",
    &[Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::LinearConflict, Heuristic::Patterns],
    "The lower bound [default: patterns, or linear-conflict with --algorithm]",
);
pub const FAST: OptionSpec =
    OptionSpec::new("fast", Flag, "Give a good solution at once, which may not be shortest");
pub const TREE: OptionSpec =
    OptionSpec::new("tree", Flag, "With --svg, draw the search tree in place of the solution");

const BOARD: Argument =
    Argument::new("BOARD", "Rows split by / or lines, with 0 for the blank: \"8 6 7/2 5 4/3 0 1\"")
        .shaped(TILES)
        .or_field("board");
const SHAPE: Argument = Argument::new("SIZE", "ROWSxCOLS, such as 3x4").shaped(Shape::Size);
const MOVES: Argument =
    Argument::new("MOVES", "Tile numbers or directions").shaped(Shape::Sequence);
const POSING: &[OptionSpec] = &[GOAL, SIZE, METRIC.spec];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Check,
    Count,
    List,
    Census,
    Random,
    Verify,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "slide",
    group: Group::Shortest,
    about: "The 15-puzzle and its kin, of any size and to any goal",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Find a shortest solution",
            example: "unriddle slide solve \"8 6 7/2 5 4/3 0 1\"",
            arguments: &[BOARD],
            options: &[
                POSING,
                &[
                    NOTATION.spec,
                    FAST,
                    MAX_LENGTH,
                    ALGORITHM.spec,
                    HEURISTIC.spec,
                    COMPARE,
                    TRACE,
                    SVG,
                    TREE,
                ],
            ],
            answers: answers![
                Input, Goal, Measure, Solution, Method, Effort;
                Stop, Reading, Guide, Traced
            ],
        },
        VerbSpec {
            verb: &Verb::Check,
            about: "Tell whether a board can be solved, and why",
            example: "unriddle slide check \"1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0\"",
            arguments: &[BOARD],
            options: &[POSING],
            answers: answers![Input, Goal, Measure, Parity],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the shortest solutions",
            example: "unriddle slide count 087654321 --goal first",
            arguments: &[BOARD],
            options: &[POSING, &[MAX_LENGTH, HEURISTIC.spec], COUNTING],
            answers: answers![Input, Goal, Measure, Count, Effort; Length, Reason, Stop],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the shortest solutions",
            example: "unriddle slide list 087654321 --goal first --limit 3",
            arguments: &[BOARD],
            options: &[POSING, &[NOTATION.spec, MAX_LENGTH, HEURISTIC.spec, LIMIT]],
            answers: answers![Input, Goal, Measure, Solution; Reading, Stop],
        },
        VerbSpec {
            verb: &Verb::Census,
            about: "Count the boards at each distance from the goal",
            example: "unriddle slide census 3x3",
            arguments: &[SHAPE],
            options: &[&[GOAL, METRIC.spec, MAX_LENGTH]],
            answers: answers![Input, Goal, Measure, Layers, Effort],
        },
        VerbSpec {
            verb: &Verb::Random,
            about: "Make uniformly random solvable boards",
            example: "unriddle slide random 4x4 --count 10 --seed 1",
            arguments: &[SHAPE],
            options: &[&[GOAL, COUNT, SEED]],
            answers: answers![Input, Goal, RandomBoard],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Replay a solution, and name its first fault",
            example: "unriddle slide verify \"1 2 3/4 0 6/7 5 8\" \"5 8\"",
            arguments: &[BOARD, MOVES],
            options: &[POSING, &[NOTATION.spec, SVG]],
            answers: answers![Input, Goal, Measure, Length, Reading],
        },
    ],
};
