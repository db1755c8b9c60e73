//! The verbs and options of `twisty`.

use serde::Serialize;
use unriddle_request::OptionKind::{Flag, List, Text};
use unriddle_request::parts::{Count, Effort, Input};
use unriddle_request::shared_options::{COUNT, COUNTING, LIMIT, MAX_LENGTH, SEED, SLACK};
use unriddle_request::shortest::{Layers, Length, Measure, Reason, Solution, Stop};
use unriddle_request::{
    Argument, ChoiceSpec, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers,
};

use super::Metric;
use super::answers::{RandomState, Reached, Scramble, Setup};

pub const MOVES: OptionSpec = OptionSpec::new(
    "moves",
    List("NAMES"),
    "The allowed moves, such as U,R2,x [default: all but rotations]",
)
.shaped(Shape::Joined(","));
pub const SCRAMBLE: OptionSpec =
    OptionSpec::new("scramble", Text("MOVES"), "Start from the state that these moves reach")
        .shaped(Shape::Sequence);
pub const ANY_ORIENTATION: OptionSpec =
    OptionSpec::new("any_orientation", Flag, "Take the puzzle as solved however it is held");
pub const FAST: OptionSpec = OptionSpec::new(
    "fast",
    Flag,
    "Give some solution at once, where a shortest one would take long",
);
pub const METRIC: ChoiceSpec<Metric> = ChoiceSpec::new(
    "metric",
    &[Metric::Htm, Metric::Qtm],
    "One move is any power of an allowed move (htm), or only it or its inverse (qtm) [default: htm]",
);

const PUZZLE: Argument = Argument::new(
    "NAME|FILE",
    "2x2x2, 3x3x3, 4x4x4, pyraminx, skewb, megaminx, square-1, a KPuzzle JSON file, or a .tws \
     file, with comments in any encoding",
)
.or_file()
.lossy();
const STATE: Argument = Argument::new(
    "STATE|FILE",
    "In place of --scramble: a state as `random` prints it, a scramble, or a file of one, \
           with comments in any encoding",
)
.shaped(Shape::Sequence)
.or_field("state")
.or_file()
.optional()
.per_line()
.lossy();
const SOLUTION: Argument = Argument::new("SOLUTION", "The moves to replay").shaped(Shape::Sequence);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Count,
    List,
    Order,
    Census,
    Random,
    Verify,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "twisty",
    group: Group::Shortest,
    about: "Any puzzle that permutes pieces, from a .tws or KPuzzle definition",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Find a shortest solution",
            example: "unriddle twisty solve 2x2x2 --moves U,R,F --scramble \"R U R' F2 U\"",
            arguments: &[PUZZLE, STATE],
            options: &[&[SCRAMBLE, MOVES, METRIC.spec, ANY_ORIENTATION, FAST, MAX_LENGTH]],
            answers: answers![Setup, Input, Measure, Solution, Effort; Stop, Scramble],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the shortest solutions, with commuting moves in one order",
            example: "unriddle twisty count 2x2x2 --scramble \"R2 U2 R2\"",
            arguments: &[PUZZLE, STATE],
            options: &[
                &[SCRAMBLE, MOVES, METRIC.spec, ANY_ORIENTATION, MAX_LENGTH, SLACK],
                COUNTING,
            ],
            answers: answers![Setup, Input, Measure, Count, Effort; Length, Reason, Stop, Scramble],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the shortest solutions, with commuting moves in one order",
            example: "unriddle twisty list 2x2x2 --scramble \"R2 U2 R2\"",
            arguments: &[PUZZLE, STATE],
            options: &[&[SCRAMBLE, MOVES, METRIC.spec, ANY_ORIENTATION, MAX_LENGTH, SLACK, LIMIT]],
            answers: answers![Setup, Input, Measure, Solution; Stop],
        },
        VerbSpec {
            verb: &Verb::Order,
            about: "Count the states that the moves reach",
            example: "unriddle twisty order pyraminx",
            arguments: &[PUZZLE],
            options: &[&[MOVES, METRIC.spec]],
            answers: answers![Setup, Input, Reached],
        },
        VerbSpec {
            verb: &Verb::Census,
            about: "Count the states at each distance from the solved one",
            example: "unriddle twisty census 2x2x2 --moves U,R,F",
            arguments: &[PUZZLE],
            options: &[&[MOVES, METRIC.spec, MAX_LENGTH]],
            answers: answers![Setup, Input, Measure, Layers, Effort],
        },
        VerbSpec {
            verb: &Verb::Random,
            about: "Make uniformly random solvable states",
            example: "unriddle twisty random pyraminx --count 10 --seed 1",
            arguments: &[PUZZLE],
            options: &[&[MOVES, COUNT, SEED]],
            answers: answers![Setup, Input, RandomState],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Replay a solution, and name its first fault",
            example: "unriddle twisty verify 2x2x2 --scramble \"R U\" \"U' R'\"",
            arguments: &[PUZZLE, STATE, SOLUTION],
            options: &[&[SCRAMBLE, MOVES, METRIC.spec, ANY_ORIENTATION]],
            answers: answers![Setup, Input, Measure, Length],
        },
    ],
};
