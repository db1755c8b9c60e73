//! The verbs and options of `slide`.

use serde::Serialize;
use unriddle_request::parts::{Count, Effort, Input, Method};
use unriddle_request::shared_options::{
    COMPARE, COUNT, COUNTING, LIMIT, MAX_LENGTH, SEED, SLACK, SVG, TRACE,
};
use unriddle_request::shortest::{Goal, Guide, Layers, Length, Measure, Reason, Solution, Stop};
use unriddle_request::{Argument, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers};

use super::answers::{Parity, RandomBoard, Reading};
use super::options::{ALGORITHM, FAST, GOAL, HEURISTIC, METRIC, NOTATION, SIZE, TILES, TREE};
use super::trace::Traced;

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
            options: &[POSING, &[MAX_LENGTH, SLACK, HEURISTIC.spec], COUNTING],
            answers: answers![Input, Goal, Measure, Count, Effort; Length, Reason, Stop],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the shortest solutions",
            example: "unriddle slide list 087654321 --goal first --limit 3",
            arguments: &[BOARD],
            options: &[POSING, &[NOTATION.spec, MAX_LENGTH, SLACK, HEURISTIC.spec, LIMIT]],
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
