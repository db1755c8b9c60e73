//! The options of `rules`.

use serde::Serialize;
use unriddle_engines::{game, search};
use unriddle_request::OptionKind::{File, Flag, List};
use unriddle_request::{ChoiceSpec, OptionSpec, Shape};

pub const SET: OptionSpec = OptionSpec::new(
    "set",
    List("NAME=VALUE"),
    "Replace a constant of the file, or the first value of a variable, as in \"cap=[8,5]\"; may be repeated",
)
.shaped(Shape::Settings);
pub const START: OptionSpec =
    OptionSpec::new("start", List("STATE"), "Start elsewhere, as in \"jug=[2,3]\"")
        .shaped(Shape::Settings);
pub const LEVELS: OptionSpec = OptionSpec::new(
    "levels",
    File,
    "Answer for each picture in this file, such as a Sokoban collection, as the constant `level`",
)
.plural();
pub const EVERY_MOVE: OptionSpec = OptionSpec::new(
    "every_move",
    Flag,
    "In a large game, value every first move, however long that takes",
);
pub const CELLS: OptionSpec = OptionSpec::new(
    "cells",
    Flag,
    "With --json, also give each board as rows of cells, and in play what each move would change",
);
pub const ALGORITHM: ChoiceSpec<Option<AnyAlgorithm>> = ChoiceSpec::new(
    "algorithm",
    &CHOICES,
    "The search method; astar and idastar use the file's `bound`, and the last three are for two players [default: auto]",
);

const CHOICES: [Option<AnyAlgorithm>; 11] = {
    let (mut all, mut at) = ([None; 11], 0);
    while at < 10 {
        all[at + 1] = Some(match at {
            ..7 => AnyAlgorithm::Search(search::Algorithm::ALL[at]),
            _ => AnyAlgorithm::Game(game::Algorithm::ALL[at - 7]),
        });
        at += 1;
    }
    all
};

/// A method for puzzles, or for games.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
pub enum AnyAlgorithm {
    Search(search::Algorithm),
    Game(game::Algorithm),
}
