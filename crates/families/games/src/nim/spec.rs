//! The verbs and options of `nim`.

use serde::Serialize;
use unriddle_request::OptionKind::{Flag, List, Number, Text};
use unriddle_request::game::turn_parts;
use unriddle_request::parts::Input;
use unriddle_request::shared_options::{HINT, PLAYED, SECOND, SVG};
use unriddle_request::values::READING;
use unriddle_request::{Argument, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers};

use super::answers::{HeapsLeft, LosingHeaps, NimRules, NoPeriod, Periodic};
use crate::amounts::UPTO;
use crate::solution::WhoWins;

pub const TAKE: OptionSpec = OptionSpec::new(
    "take",
    List("AMOUNTS"),
    "What may be taken: numbers, ranges such as 1..5, squares, primes, fibonacci, powers-of-two \
     and prime-powers [default: any amount]",
)
.shaped(Shape::Joined(","));
pub const OCTAL: OptionSpec =
    OptionSpec::new("octal", Text("CODE"), "An octal game, such as 0.77 for Kayles");
pub const MISERE: OptionSpec = OptionSpec::new("misere", Flag, "Whoever moves last loses");
pub const GRUNDY: OptionSpec =
    OptionSpec::new("grundy", Flag, "Give Grundy values even where they are costly");
pub const BFILE: OptionSpec =
    OptionSpec::new("bfile", Flag, "Print the Grundy values as an OEIS b-file");
pub const LOOK_UPTO: OptionSpec =
    OptionSpec::new("upto", Number, "Look at no larger heap [default: a fixed effort]");

const HEAPS: Argument =
    Argument::new("HEAP", "The sizes, such as 3 4 5 or 10^100").shaped(Shape::Numbers).repeated();
const RULES: &[OptionSpec] = &[TAKE, OCTAL, MISERE];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Table,
    Period,
    Play,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "nim",
    group: Group::Games,
    about: "Nim, subtraction games and octal games",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Say who wins, and list every winning move",
            example: "unriddle nim solve 3 4 5",
            arguments: &[HEAPS],
            options: &[RULES, &[GRUNDY], READING],
            answers: answers![WhoWins, Input, NimRules],
        },
        VerbSpec {
            verb: &Verb::Table,
            about: "List the losing heaps and the Grundy values",
            example: "unriddle nim table --take squares --upto 40",
            arguments: &[],
            options: &[RULES, &[UPTO, GRUNDY, BFILE, SVG]],
            answers: answers![LosingHeaps, NimRules],
        },
        VerbSpec {
            verb: &Verb::Period,
            about: "Prove how the Grundy values repeat",
            example: "unriddle nim period --octal 0.77",
            arguments: &[],
            options: &[RULES, &[LOOK_UPTO]],
            answers: answers![Periodic, NimRules; NoPeriod],
        },
        VerbSpec {
            verb: &Verb::Play,
            about: "Play against the program: 2:5 takes 5 from heap 2",
            example: "unriddle nim play 3 4 5",
            arguments: &[HEAPS],
            options: &[RULES, &[SECOND, PLAYED, HINT], READING],
            answers: &turn_parts::<HeapsLeft, NimRules>(),
        },
    ],
};
