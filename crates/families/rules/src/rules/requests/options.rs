//! The options of `rules`.

use serde::Serialize;
use unriddle_engines::{game, search};
use unriddle_request::OptionKind::List;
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
