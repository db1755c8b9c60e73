//! The verbs and options of `checkers`.

use serde::Serialize;
use unriddle_request::OptionKind::{Flag, Text};
use unriddle_request::game::{Played, turn_parts};
use unriddle_request::parts::{Effort, Input};
use unriddle_request::shared_options::{BFILE, HINT, LONG_COUNTING, PLAYED, SECOND, SVG};
use unriddle_request::{
    Argument, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers, tally_and,
};

use super::answers::{
    Advised, Depth, GameNumber, LegalMoves, Pdn, Proved, Replayed, Slice, Slip, Standing,
};
use crate::kernel::Summary;

pub const FEN: OptionSpec =
    OptionSpec::new("fen", Text("FEN"), "Begin from this position [default: the usual start]");
pub const NO_HASH: OptionSpec =
    OptionSpec::new("no_hash", Flag, "Walk the whole tree, and remember no counts");
pub const CHECK: OptionSpec =
    OptionSpec::new("check", Flag, "Confirm every entry against its successors");
pub const PDN: OptionSpec = OptionSpec::new("pdn", Flag, "Print each game as clean PDN");

const START: Argument =
    Argument::new("FEN", "A position, such as B:W18,K10:B12,K22 [default: the usual start]")
        .optional();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Hint,
    Play,
    Verify,
    Show,
    Perft,
    Endgames,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "checkers",
    group: Group::Games,
    about: "English draughts: endgames, proofs, advice and game files",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Prove who wins, and show the line of play",
            example: "unriddle checkers solve B:WK13:BK1",
            arguments: &[Argument { help: "A position, such as B:W18,K10:B12,K22", ..START }],
            options: &[&[OptionSpec { help: "The position, in place of FEN", ..FEN }, PDN, SVG]],
            answers: answers![Proved, Pdn, Input, Effort],
        },
        VerbSpec {
            verb: &Verb::Hint,
            about: "Find a good move in any position, in one second or by --time-limit",
            example: "unriddle checkers hint --moves \"11-15 23-19\"",
            arguments: &[START],
            options: &[&[FEN, PLAYED, SVG]],
            answers: answers![Advised, Standing, Input, Effort],
        },
        VerbSpec {
            verb: &Verb::Play,
            about: "Play against the program, which thinks for one second or by --time-limit",
            example: "unriddle checkers play --second",
            arguments: &[START],
            options: &[&[FEN, SECOND, PLAYED, HINT, SVG]],
            answers: &turn_parts::<Standing, Pdn>(),
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Replay each game of a PDN file, and name its first illegal move",
            example: "unriddle checkers verify \"1. 11-15 22-18 2. 15x22\"",
            arguments: &[Argument::new(
                "FILE|MOVES",
                "Moves, which may follow a FEN; or a PDN file, with tags and comments in any \
                       encoding",
            )
            .shaped(Shape::Sequence)
            .or_file()
            .lossy()],
            options: &[&[FEN, PDN, SVG]],
            answers: answers![Replayed, Played, Standing, Pdn, Input, GameNumber; Slip],
        },
        VerbSpec {
            verb: &Verb::Show,
            about: "Draw a position, and list its legal moves",
            example: "unriddle checkers show B:W6,7,14,15:B2",
            arguments: &[START],
            options: &[&[FEN, PLAYED, SVG]],
            answers: answers![Standing, LegalMoves, Input],
        },
        VerbSpec {
            verb: &Verb::Perft,
            about: "Count the sequences of legal moves of a given length",
            example: "unriddle checkers perft 12",
            arguments: &[Argument::new("DEPTH", "In plies, or a range such as 1..12").or_range()],
            options: &[&[FEN, NO_HASH, BFILE], LONG_COUNTING],
            answers: tally_and![Depth],
        },
        VerbSpec {
            verb: &Verb::Endgames,
            about: "Count the wins, draws and losses in each slice of the endgame databases",
            example: "unriddle checkers endgames 4 --check",
            arguments: &[Argument::new(
                "PIECES",
                "The most pieces; or one slice, as the mover's kings and men and then the \
                       opponent's: 2,0,1,1",
            )],
            options: &[&[CHECK]],
            answers: answers![Summary, Slice],
        },
    ],
};
