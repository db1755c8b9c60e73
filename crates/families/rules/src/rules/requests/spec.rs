//! The verbs and options of `rules`.

use serde::Serialize;
use unriddle_request::game::{Played, Turn};
use unriddle_request::parts::{Count, Effort, Method};
use unriddle_request::shared_options::{
    COMPARE, COUNTING, DISTINCT_MOVES, HINT, LIMIT, MAX_LENGTH, PLAYED, SECOND, SLACK, SVG, TRACE,
};
use unriddle_request::shortest::levels::{Drawn, WISHING};
use unriddle_request::shortest::{Layers, Length, Reason, Solution, Stop};
use unriddle_request::{Argument, FamilySpec, Group, Shape, VerbSpec, answers};

use super::answers::{Changes, Claimed, Cost, Mistake, RuleFile};
use super::boards::{Boards, Lurd};
use super::explain::Explanation;
use super::game::{Decided, GameEnd, Standing};
use super::levels::{HardestState, Numbered, RandomState};
use super::opponent::Place;
use super::options::{ALGORITHM, CELLS, EVERY_MOVE, LEVELS, SET, START};
use super::play::PuzzleTurn;
use super::solving::{Doubt, Visited};
use crate::rules::examples::Example;

const FILE: Argument = Argument::new(
    "FILE",
    "A rule file, a planning task, or the name of a bundled puzzle such as jugs",
)
.or_file();
const SETTINGS: Argument =
    Argument::new("SETTINGS", "As for --set; this is what a line of a batch holds")
        .shaped(Shape::Settings)
        .or_field("state")
        .optional()
        .per_line();
const MOVES: Argument = Argument::new("MOVES", "Such as \"fill(1) pour(1,2)\", or a file of them")
    .shaped(Shape::Sequence)
    .or_file();
const NAME: Argument = Argument::new("NAME", "The puzzle whose rule file to print").optional();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Count,
    List,
    Census,
    Hardest,
    Random,
    Explain,
    Verify,
    Play,
    Examples,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "rules",
    group: Group::Shortest,
    about: "Your own puzzle from a rule file, and the classics: jugs, river crossings, Hanoi",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Find a shortest solution, or who wins a game",
            example: "unriddle rules solve jugs",
            arguments: &[FILE, SETTINGS],
            options: &[&[
                SET,
                START,
                LEVELS,
                MAX_LENGTH,
                ALGORITHM.spec,
                EVERY_MOVE,
                COMPARE,
                TRACE,
                CELLS,
                SVG,
            ]],
            answers: answers![
                RuleFile, Solution, Changes, Method, Effort;
                Mistake, Cost, Stop, Doubt, Visited, Decided, Standing, Boards, Lurd, Numbered
            ],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the shortest solutions",
            example: "unriddle rules count missionaries --set n=5 --set k=3",
            arguments: &[FILE, SETTINGS],
            options: &[&[SET, START, LEVELS, MAX_LENGTH, SLACK, DISTINCT_MOVES], COUNTING],
            answers: answers![RuleFile, Count, Effort; Mistake, Cost, Length, Reason, Stop, Numbered],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the shortest solutions",
            example: "unriddle rules list wolf",
            arguments: &[FILE, SETTINGS],
            options: &[&[SET, START, MAX_LENGTH, SLACK, DISTINCT_MOVES, LIMIT]],
            answers: answers![RuleFile, Solution, Cost; Mistake, Stop],
        },
        VerbSpec {
            verb: &Verb::Census,
            about: "Count the states at each number of moves from the start",
            example: "unriddle rules census hanoi --set pegs=4",
            arguments: &[FILE, SETTINGS],
            options: &[&[SET, START, MAX_LENGTH, SVG]],
            answers: answers![RuleFile, Layers, Effort; Mistake, Stop],
        },
        VerbSpec {
            verb: &Verb::Hardest,
            about: "Find the start, or else the reachable state, that is farthest from a goal",
            example: "unriddle rules hardest shunting",
            arguments: &[FILE, SETTINGS],
            options: &[&[SET, START, CELLS, SVG]],
            answers: answers![RuleFile, HardestState, Solution, Cost, Effort; Mistake, Boards, Lurd],
        },
        VerbSpec {
            verb: &Verb::Random,
            about: "Make starts whose shortest solution has a chosen length",
            example: "unriddle rules random sokoban --length 20..30 --count 3 --seed 1",
            arguments: &[FILE, SETTINGS],
            options: &[&[SET, START, CELLS], WISHING],
            answers: answers![RuleFile, RandomState, Drawn; Mistake],
        },
        VerbSpec {
            verb: &Verb::Explain,
            about: "Say what the solver derives from the rules, and why its answer is proved",
            example: "unriddle rules explain lights",
            arguments: &[FILE, SETTINGS],
            options: &[&[SET, START]],
            answers: answers![RuleFile, Explanation, Effort; Mistake],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Replay moves, and name the first fault",
            example: "unriddle rules verify jugs \"fill(1) pour(1,2)\" --set target=2",
            arguments: &[FILE, SETTINGS, MOVES],
            options: &[&[SET, START]],
            answers: answers![RuleFile, Length; Mistake, Claimed, Cost, Played, GameEnd],
        },
        VerbSpec {
            verb: &Verb::Play,
            about: "Try the puzzle yourself, or play a game against the program, with hints",
            example: "unriddle rules play wolf",
            arguments: &[FILE, SETTINGS],
            options: &[&[SET, START, PLAYED, HINT, SECOND, CELLS]],
            answers: answers![RuleFile, Played; Mistake, PuzzleTurn, Cost, Turn<Place>],
        },
        VerbSpec {
            verb: &Verb::Examples,
            about: "List the bundled puzzles, or print one's rule file",
            example: "unriddle rules examples jugs",
            arguments: &[NAME],
            options: &[],
            answers: answers![Example],
        },
    ],
};
