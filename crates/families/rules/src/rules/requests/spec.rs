//! The verbs and options of `rules`.

use serde::Serialize;
use unriddle_request::OptionKind::{List, OldChoice};
use unriddle_request::shared_options::{
    COMPARE, DEVICE, HINT, LIMIT, MAX_LENGTH, MOD, PLAYED, SECOND, SVG, TRACE,
};
use unriddle_request::{Argument, FamilySpec, Group, OptionSpec, Shape, VerbSpec};

pub const SET: OptionSpec = OptionSpec::new(
    "set",
    List("NAME=VALUE"),
    "Replace a constant of the file, as in \"cap=[8,5]\"; may be repeated",
)
.shaped(Shape::Settings);
pub const START: OptionSpec =
    OptionSpec::new("start", List("STATE"), "Start elsewhere, as in \"jug=[2,3]\"")
        .shaped(Shape::Settings);
pub const ALGORITHM: OptionSpec = OptionSpec::new(
    "algorithm",
    OldChoice(&[
        "auto",
        "bfs",
        "dfs",
        "iddfs",
        "bidirectional",
        "dijkstra",
        "astar",
        "idastar",
        "retrograde",
        "alpha-beta",
        "proof-number",
    ]),
    "The search method; astar and idastar use the file's `bound`, and the last three are for two players [default: auto]",
);

const FILE: Argument =
    Argument::new("FILE", "A rule file, or the name of a bundled puzzle such as jugs").or_file();
const SETTINGS: Argument =
    Argument::new("SETTINGS", "As for --set; this is what a line of a batch holds")
        .shaped(Shape::Settings)
        .or_field("state")
        .optional()
        .per_line();
const MOVES: Argument =
    Argument::new("MOVES", "Such as \"fill(1) pour(1,2)\"").shaped(Shape::Sequence);
const NAME: Argument = Argument::new("NAME", "The puzzle whose rule file to print").optional();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Count,
    List,
    Census,
    Hardest,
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
            options: &[SET, START, MAX_LENGTH, ALGORITHM, COMPARE, TRACE, SVG],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the shortest solutions",
            example: "unriddle rules count missionaries --set n=5 --set k=3",
            arguments: &[FILE, SETTINGS],
            options: &[SET, START, MAX_LENGTH, MOD, DEVICE.spec],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the shortest solutions",
            example: "unriddle rules list wolf",
            arguments: &[FILE, SETTINGS],
            options: &[SET, START, MAX_LENGTH, LIMIT],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Census,
            about: "Count the states at each number of moves from the start",
            example: "unriddle rules census hanoi --set pegs=4",
            arguments: &[FILE, SETTINGS],
            options: &[SET, START, MAX_LENGTH, SVG],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Hardest,
            about: "Find the reachable state that is farthest from a goal",
            example: "unriddle rules hardest shunting",
            arguments: &[FILE, SETTINGS],
            options: &[SET, START, SVG],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Replay moves, and name the first fault",
            example: "unriddle rules verify jugs \"fill(1) pour(1,2)\" --set target=2",
            arguments: &[FILE, SETTINGS, MOVES],
            options: &[SET, START],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Play,
            about: "Try the puzzle yourself, or play a game against the program, with hints",
            example: "unriddle rules play wolf",
            arguments: &[FILE, SETTINGS],
            options: &[SET, START, PLAYED, HINT, SECOND],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Examples,
            about: "List the bundled puzzles, or print one's rule file",
            example: "unriddle rules examples jugs",
            arguments: &[NAME],
            options: &[],
            answers: &[],
        },
    ],
};
