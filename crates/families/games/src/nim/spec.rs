//! The verbs and options of `nim`.

use unriddle_request::OptionKind::{Flag, List, Number, Text};
use unriddle_request::shared_options::{HINT, PLAYED, SECOND, SVG};
use unriddle_request::values::{COLUMN, DECIMAL, HEADER, TOTALS};
use unriddle_request::{Argument, FamilySpec, OptionSpec, VerbSpec};

use crate::amounts::UPTO;

pub const TAKE: OptionSpec = OptionSpec::new(
    "take",
    List("AMOUNTS"),
    "What may be taken: numbers, ranges such as 1..5, squares, primes, fibonacci, powers-of-two \
     and prime-powers [default: any amount]",
);
pub const OCTAL: OptionSpec =
    OptionSpec::new("octal", Text("CODE"), "An octal game, such as 0.77 for Kayles");
pub const MISERE: OptionSpec = OptionSpec::new("misere", Flag, "Whoever moves last loses");
pub const GRUNDY: OptionSpec =
    OptionSpec::new("grundy", Flag, "Give Grundy values even where they are costly");
pub const BFILE: OptionSpec =
    OptionSpec::new("bfile", Flag, "Print the Grundy values as an OEIS b-file");
pub const LOOK_UPTO: OptionSpec =
    OptionSpec::new("upto", Number, "Look at no larger heap [default: a fixed effort]");

const HEAPS: Argument = Argument::new("HEAP...", "The sizes, such as 3 4 5 or 10^100");

pub static SPEC: FamilySpec = FamilySpec {
    name: "nim",
    about: "Nim, subtraction games and octal games",
    verbs: &[
        VerbSpec {
            name: "solve",
            about: "Say who wins, and list every winning move",
            example: "unriddle nim solve 3 4 5",
            arguments: &[HEAPS],
            options: &[TAKE, OCTAL, MISERE, GRUNDY, COLUMN, HEADER, DECIMAL, TOTALS],
        },
        VerbSpec {
            name: "table",
            about: "List the losing heaps and the Grundy values",
            example: "unriddle nim table --take squares --upto 40",
            arguments: &[],
            options: &[TAKE, OCTAL, MISERE, UPTO, GRUNDY, BFILE, SVG],
        },
        VerbSpec {
            name: "period",
            about: "Prove how the Grundy values repeat",
            example: "unriddle nim period --octal 0.77",
            arguments: &[],
            options: &[TAKE, OCTAL, MISERE, LOOK_UPTO],
        },
        VerbSpec {
            name: "play",
            about: "Play against the program: 2:5 takes 5 from heap 2",
            example: "unriddle nim play 3 4 5",
            arguments: &[HEAPS],
            options: &[TAKE, OCTAL, MISERE, SECOND, PLAYED, HINT, COLUMN, HEADER, DECIMAL, TOTALS],
        },
    ],
};
