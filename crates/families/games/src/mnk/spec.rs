//! The verbs and options of `mnk`.

use serde::Serialize;
use unriddle_request::OptionKind::{Flag, Number};
use unriddle_request::game::turn_parts;
use unriddle_request::parts::{Effort, Input, Method};
use unriddle_request::shared_options::{COMPARE, HINT, PLAYED, SECOND, SVG};
use unriddle_request::{
    Argument, Cells, ChoiceSpec, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers,
};

use super::answers::{BoardInPlay, Depths, InARow, Prospect, Proved, Totals};

pub const K: OptionSpec = OptionSpec::new(
    "k",
    Number,
    "This many in a row wins, or more [default: the shorter side, but 5 at most]",
);
pub const OUTCOME_ONLY: OptionSpec = OptionSpec::new(
    "outcome_only",
    Flag,
    "Prove who wins and find one winning move, without valuing every move",
);
pub const ALGORITHM: ChoiceSpec<Algorithm> = ChoiceSpec::new(
    "algorithm",
    &[Algorithm::Auto, Algorithm::Retrograde, Algorithm::MagicSquare],
    "The method [default: auto]",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    Auto,
    Retrograde,
    MagicSquare,
}

const BOARD: Argument = Argument::new(
    "SIZE|BOARD",
    "A size such as 3x3, or rows of X, O and . split by / or lines. X moves first",
)
.shaped(Shape::SizeOrBoard(Cells::Characters(&[(0, '.'), (1, 'X'), (-1, 'O'), (2, 'O')])))
.or_field("board");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Census,
    Play,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "mnk",
    group: Group::Games,
    about: "Tic-tac-toe, and k in a row on any board",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Prove who wins, and the value of each move",
            example: "unriddle mnk solve X.O/.X./... --k 3",
            arguments: &[BOARD],
            options: &[&[K, OUTCOME_ONLY, ALGORITHM.spec, COMPARE, SVG]],
            answers: answers![Proved, Prospect, Method, Effort, Input, InARow],
        },
        VerbSpec {
            verb: &Verb::Census,
            about: "Count the positions after each number of moves, and the games",
            example: "unriddle mnk census 3x3 --k 3",
            arguments: &[BOARD],
            options: &[&[K]],
            answers: answers![Totals, Depths, Effort, Input, InARow],
        },
        VerbSpec {
            verb: &Verb::Play,
            about: "Play against the program",
            example: "unriddle mnk play 3x3 --k 3",
            arguments: &[BOARD],
            options: &[&[K, SECOND, PLAYED, HINT, SVG]],
            answers: &turn_parts::<BoardInPlay, InARow>(),
        },
    ],
};
