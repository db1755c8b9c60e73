//! The verbs and options of `maze`.

use serde::Serialize;
use unriddle_request::OptionKind::{File, Flag, Number, Several, Text};
use unriddle_request::parts::{Count, Effort, Method};
use unriddle_request::shared_options::{
    COMPARE, COUNT, COUNTING, LIMIT, MAX_LENGTH, SEED, SLACK, SVG, TRACE,
};
use unriddle_request::shortest::{Length, Reason, Solution, Stop};
use unriddle_request::{Argument, Cells, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers};

use super::answers::{LeastCost, RandomMaze, RouteCost, Scenario, Trip, Visits};
use crate::searching::ALGORITHM;

pub const FROM: OptionSpec = OptionSpec::new(
    "from",
    Text("ROW,COL"),
    "The start [default: the cell marked S, or else the first open one]",
)
.shaped(Shape::Square);
pub const TO: OptionSpec = OptionSpec::new(
    "to",
    Several("ROW,COL"),
    "The end; repeat it for a route to any of several [default: the cell marked E, or else the last open one]",
).shaped(Shape::Square);
pub const DIRECTIONS: OptionSpec = OptionSpec::new(
    "directions",
    Number,
    "4, or 8 with diagonals that cost √2 [default: 8 for a MovingAI map, or else 4]",
);
pub const WALL: OptionSpec =
    OptionSpec::new("wall", Number, "Which digit is a wall in a matrix of 0 and 1");
pub const COSTS: OptionSpec = OptionSpec::new(
    "costs",
    Flag,
    "A digit from 1 to 9 is the cost of entering its cell; any other open cell costs 1",
);
pub const SCENARIOS: OptionSpec =
    OptionSpec::new("scenarios", File, "Answer each line of a MovingAI .scen file").plural();
pub const WALLS: OptionSpec = OptionSpec::new(
    "walls",
    Number,
    "Scatter walls on this percentage of the cells, in place of making corridors",
);

const MAZE: Argument = Argument::new(
    "MAZE|FILE",
    "A picture with # for walls, a drawing with +-|, a matrix of 0 and 1, or a MovingAI map; / may split rows",
).shaped(Shape::Board(Cells::Characters(&[(0, '.'), (1, '#')]))).or_field("maze").or_file();
const MOVES: Argument =
    Argument::new("MOVES", "Directions: U D L R UL UR DL DR").shaped(Shape::Sequence);
const POSING: &[OptionSpec] = &[FROM, TO, WALL, DIRECTIONS, COSTS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Count,
    List,
    Random,
    Verify,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "maze",
    group: Group::Shortest,
    about: "Shortest routes through mazes and game maps",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Find a shortest route",
            example: "unriddle maze solve \"S.#./#.../..#E\"",
            arguments: &[MAZE],
            options: &[POSING, &[SCENARIOS, MAX_LENGTH, ALGORITHM.spec, COMPARE, TRACE, SVG]],
            answers: answers![
                Trip, Solution, RouteCost, Method, Effort;
                Stop, LeastCost, Visits, Scenario
            ],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the shortest routes",
            example: "unriddle maze count \"S.../.#../...E\"",
            arguments: &[MAZE],
            options: &[POSING, &[MAX_LENGTH, SLACK], COUNTING],
            answers: answers![Trip, Count, Effort; Length, RouteCost, Reason, Stop, LeastCost],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the shortest routes",
            example: "unriddle maze list \"S.../.#../...E\" --limit 3",
            arguments: &[MAZE],
            options: &[POSING, &[MAX_LENGTH, SLACK, LIMIT]],
            answers: answers![Trip, Solution, RouteCost; Stop, LeastCost, Effort],
        },
        VerbSpec {
            verb: &Verb::Random,
            about: "Make uniformly random mazes that have a route",
            example: "unriddle maze random 21x41 --seed 1",
            arguments: &[Argument::new("SIZE", "ROWSxCOLS, with the walls").shaped(Shape::Size)],
            options: &[&[WALLS, COUNT, SEED]],
            answers: answers![RandomMaze],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Replay a route, and name its first fault",
            example: "unriddle maze verify \"S.#./#.../..#E\" \"R D R R D\"",
            arguments: &[MAZE, MOVES],
            options: &[POSING, &[SVG]],
            answers: answers![Trip, Length, RouteCost],
        },
    ],
};
