//! The verbs and options of `mnk`.

use unriddle_request::OptionKind::{Choice, Flag, Number};
use unriddle_request::shared_options::{COMPARE, HINT, PLAYED, SECOND, SVG};
use unriddle_request::{Argument, FamilySpec, OptionSpec, VerbSpec};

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
pub const METHODS: [&str; 3] = ["auto", "retrograde", "magic-square"];
pub const ALGORITHM: OptionSpec =
    OptionSpec::new("algorithm", Choice(&METHODS), "The method [default: auto]");

const BOARD: Argument = Argument::new(
    "SIZE|BOARD",
    "A size such as 3x3, or rows of X, O and . split by / or lines. X moves first",
);

pub static SPEC: FamilySpec = FamilySpec {
    name: "mnk",
    about: "Tic-tac-toe, and k in a row on any board",
    verbs: &[
        VerbSpec {
            name: "solve",
            about: "Prove who wins, and the value of each move",
            example: "unriddle mnk solve X.O/.X./... --k 3",
            arguments: &[BOARD],
            options: &[K, OUTCOME_ONLY, ALGORITHM, COMPARE, SVG],
        },
        VerbSpec {
            name: "census",
            about: "Count the positions after each number of moves, and the games",
            example: "unriddle mnk census 3x3 --k 3",
            arguments: &[BOARD],
            options: &[K],
        },
        VerbSpec {
            name: "play",
            about: "Play against the program",
            example: "unriddle mnk play 3x3 --k 3",
            arguments: &[BOARD],
            options: &[K, SECOND, PLAYED, HINT, SVG],
        },
    ],
};
