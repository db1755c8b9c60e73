//! The options of `slide`.

use unriddle_engines::search::Algorithm;
use unriddle_request::OptionKind::{Flag, Text};
use unriddle_request::{Cells, ChoiceSpec, OptionSpec, Shape, shortest};

use super::moves::Notation;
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
