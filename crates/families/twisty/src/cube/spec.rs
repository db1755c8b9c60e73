//! The verbs and options of `cube`.

use serde::Serialize;
use unriddle_request::OptionKind::{Flag, List, Number, Text};
use unriddle_request::parts::{Count, Effort, Input};
use unriddle_request::shared_options::{COUNT, COUNTING, LIMIT, MAX_LENGTH, SEED, SLACK, SVG};
use unriddle_request::shortest::{Goal, Layers, Length, Measure, Reason, Solution, Stop};
use unriddle_request::{
    Argument, ChoiceSpec, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers,
};

use super::answers::{Net, Particulars, RandomCube, Repetition};
use super::{Metric, Step};

pub const GOAL: OptionSpec = OptionSpec::new(
    "goal",
    Text("STATE"),
    "The pattern to reach, as a scramble or facelets, with ? for any colour [default: solved]",
)
.shaped(Shape::Facelets);
pub const METRIC: ChoiceSpec<Metric> = ChoiceSpec::new(
    "metric",
    &[Metric::Htm, Metric::Qtm, Metric::Stm],
    "A half turn is one move (htm) or two (qtm); in stm a slice is one too [default: htm]",
);
pub const STEP: ChoiceSpec<Step> = ChoiceSpec::new(
    "step",
    &[
        Step::Cross,
        Step::Xcross,
        Step::Eo,
        Step::Eoline,
        Step::Block222,
        Step::Block223,
        Step::F2l,
        Step::Oll,
        Step::Dr,
        Step::Htr,
        Step::Corners,
        Step::Edges,
    ],
    "Solve just this part of the cube, in the fewest moves",
);
pub const SIDE: OptionSpec = OptionSpec::new(
    "side",
    List("FACES"),
    "Where the step is, such as U, FB or DFR; `all` takes the best, and `each` answers for every side",
)
.shaped(Shape::Joined(","));
pub const MOVES: OptionSpec = OptionSpec::new(
    "moves",
    List("NAMES"),
    "The allowed moves, such as R,U,F2 or <r,U,M> [default: the six faces]",
)
.shaped(Shape::Joined(","));
pub const COSTS: OptionSpec = OptionSpec::new(
    "costs",
    List("TURN=COST"),
    "Find the cheapest solution, at costs such as R=1,F2=3,B*=2; other turns cost 1",
)
.shaped(Shape::Settings);
pub const AUF: OptionSpec =
    OptionSpec::new("auf", Flag, "A turn of U before and after the moves is free");
pub const NISS: OptionSpec = OptionSpec::new(
    "niss",
    Flag,
    "Moves may be made on the inverse too; they stand in round brackets",
);
pub const DISTINCT: OptionSpec = OptionSpec::new(
    "distinct",
    Flag,
    "Take solutions as one if a symmetry of the case makes them alike",
);
const POSING: &[OptionSpec] = &[GOAL, STEP.spec, SIDE, MOVES, METRIC.spec, COSTS, AUF, NISS];
pub const OPTIMAL: OptionSpec =
    OptionSpec::new("optimal", Flag, "Prove that the solution is shortest");
pub const SCRAMBLE: OptionSpec =
    OptionSpec::new("scramble", Flag, "Give moves that make the cube, in place of its facelets");
pub const DEPTH: OptionSpec = OptionSpec::new(
    "depth",
    Number,
    "Count up to this distance, and take that as the whole answer",
);

const STATE: Argument =
    Argument::new("STATE", "A scramble such as \"R U R' U'\", or 54 facelets in the order URFDLB")
        .shaped(Shape::Facelets)
        .or_field("facelets");
const SEQUENCE: Argument =
    Argument::new("MOVES", "Moves such as \"R U2 [F, M']\"").shaped(Shape::Sequence);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Count,
    List,
    Verify,
    Show,
    Order,
    Random,
    Census,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "cube",
    group: Group::Shortest,
    about: "Rubik's Cube, in 20 moves at once, or in the fewest with a proof",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Find a solution of 20 face turns or fewer, or a shortest one",
            example: "unriddle cube solve \"R U R' U'\"",
            arguments: &[STATE],
            options: &[POSING, &[OPTIMAL, MAX_LENGTH, SVG]],
            answers: answers![Input, Goal, Measure, Solution, Effort; Stop, Particulars],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the shortest solutions",
            example: "unriddle cube count \"M2 E2 S2\"",
            arguments: &[STATE],
            options: &[POSING, &[OPTIMAL, MAX_LENGTH, SLACK, DISTINCT], COUNTING],
            answers: answers![Input, Goal, Measure, Count, Effort; Length, Reason, Stop, Particulars],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the shortest solutions, or with --max-length all up to that",
            example: "unriddle cube list \"M2 E2 S2\" --limit 3",
            arguments: &[STATE],
            options: &[POSING, &[OPTIMAL, MAX_LENGTH, SLACK, DISTINCT, LIMIT]],
            answers: answers![Input, Goal, Measure, Solution; Stop, Particulars],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Replay a solution on the stickers",
            example: "unriddle cube verify \"R U\" \"U' R'\"",
            arguments: &[STATE, SEQUENCE],
            options: &[POSING],
            answers: answers![Input, Goal, Measure, Length; Particulars],
        },
        VerbSpec {
            verb: &Verb::Show,
            about: "Unfold a cube, and tell whether it can be solved",
            example: "unriddle cube show \"R U R' U'\"",
            arguments: &[STATE],
            options: &[&[GOAL, STEP.spec, SIDE, SVG]],
            answers: answers![Input, Net],
        },
        VerbSpec {
            verb: &Verb::Order,
            about: "Tell how often moves must be repeated to restore the cube",
            example: "unriddle cube order \"R U\"",
            arguments: &[SEQUENCE],
            options: &[],
            answers: answers![Repetition],
        },
        VerbSpec {
            verb: &Verb::Random,
            about: "Make uniformly random solvable cubes",
            example: "unriddle cube random --count 10 --seed 1 --scramble",
            arguments: &[],
            options: &[&[STEP.spec, SIDE, COUNT, SEED, SCRAMBLE, SVG]],
            answers: answers![RandomCube],
        },
        VerbSpec {
            verb: &Verb::Census,
            about: "Count the cubes at each distance from the solved one",
            example: "unriddle cube census --depth 6",
            arguments: &[],
            options: &[&[DEPTH, METRIC.spec, MAX_LENGTH]],
            answers: answers![Layers, Measure, Effort],
        },
    ],
};
