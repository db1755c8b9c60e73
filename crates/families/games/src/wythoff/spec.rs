//! The verbs and options of `wythoff`.

use serde::Serialize;
use unriddle_request::OptionKind::{Flag, Number};
use unriddle_request::game::turn_parts;
use unriddle_request::parts::Input;
use unriddle_request::shared_options::{HINT, PLAYED, SECOND, SVG};
use unriddle_request::values::READING;
use unriddle_request::{Argument, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers};

use super::answers::{LosingPairs, PilesLeft, WythoffRules};
use crate::amounts::UPTO;
use crate::solution::WhoWins;

pub const DIFFER: OptionSpec = OptionSpec::new(
    "differ",
    Number,
    "The amounts taken from both piles may differ by less than this [default: 1]",
);
pub const EVEN: OptionSpec =
    OptionSpec::new("even", Flag, "From a single pile, only an even number may be taken");

const PILES: Argument = Argument::new("PILE", "Two sizes, such as 4 7 or 10^100 10^99")
    .shaped(Shape::Numbers)
    .repeated();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Table,
    Play,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "wythoff",
    group: Group::Games,
    about: "Wythoff's game: take from one pile, or as many from both",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Say who wins, and list every winning move",
            example: "unriddle wythoff solve 4 7",
            arguments: &[PILES],
            options: &[&[DIFFER, EVEN, SVG], READING],
            answers: answers![WhoWins, Input, WythoffRules],
        },
        VerbSpec {
            verb: &Verb::Table,
            about: "List the losing pairs",
            example: "unriddle wythoff table --upto 20",
            arguments: &[],
            options: &[&[DIFFER, EVEN, UPTO, SVG]],
            answers: answers![LosingPairs, WythoffRules],
        },
        VerbSpec {
            verb: &Verb::Play,
            about: "Play against the program: 3,5 leaves piles of 3 and 5",
            example: "unriddle wythoff play 9 12",
            arguments: &[PILES],
            options: &[&[DIFFER, EVEN, SECOND, PLAYED, HINT], READING],
            answers: &turn_parts::<PilesLeft, WythoffRules>(),
        },
    ],
};
