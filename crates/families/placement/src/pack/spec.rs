//! The verbs and options of `pack`.

use unriddle_request::OptionKind::{Flag, Number, Several};
use unriddle_request::parts::{Effort, Input};
use unriddle_request::shared_options::{DISTINCT, LIMIT, LONG_COUNTING, SVG};
use unriddle_request::solutions::Verb;
use unriddle_request::{
    Argument, Cells, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers, tally_and,
};

use super::answers::{Dlx, Packed, RuledOut};

pub const PIECES: OptionSpec = OptionSpec::new(
    "pieces",
    Several("LIST|FILE"),
    "A file of pictures, or a list such as pentominoes, soma, 2*tetrominoes, 25*Y or any*domino",
)
.shaped(Shape::Joined(", "))
.or_file();
pub const ONE_SIDED: OptionSpec =
    OptionSpec::new("one_sided", Flag, "Pieces may not be turned over");
pub const PROBLEM: OptionSpec =
    OptionSpec::new("problem", Number, "Which problem of a BurrTools file, from 1");
pub const DLX: OptionSpec =
    OptionSpec::new("dlx", Flag, "Print the exact-cover problem, and do not search");

pub const BOARD: Argument = Argument::new(
    "BOARD|FILE",
    "A size such as 6x10 or 3x4x5, a picture of cells (.) and holes (#), or a BurrTools file",
)
.shaped(Shape::SizeOrBoard(Cells::Characters(&[])))
// BurrTools saves its comments in the system's own encoding.
.lossy()
.or_file();
pub const PACKING: Argument =
    Argument::new("PACKING|FILE", "A picture with a letter for each piece, as solve prints it")
        .shaped(Shape::Board(Cells::Characters(&[])))
        .or_field("packing")
        .or_file();
const PUZZLE: &[OptionSpec] = &[PIECES, ONE_SIDED, PROBLEM];

pub static SPEC: FamilySpec = FamilySpec {
    name: "pack",
    group: Group::Counting,
    about: "Pack polyominoes and polycubes into flat and solid boards",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Find one packing",
            example: "unriddle pack solve 3x3x3 --pieces soma",
            arguments: &[BOARD],
            options: &[PUZZLE, &[SVG, DLX]],
            answers: answers![Input, Effort; Packed, Dlx],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the packings",
            example: "unriddle pack count 3x3x3 --pieces soma --distinct",
            arguments: &[BOARD],
            options: &[PUZZLE, &[DISTINCT, DLX], LONG_COUNTING],
            answers: tally_and![; RuledOut, Dlx],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the packings, as they are found",
            example: "unriddle pack list 3x4 --pieces \"any*domino\" --distinct",
            arguments: &[BOARD],
            options: &[PUZZLE, &[DISTINCT, LIMIT, SVG]],
            answers: answers![Packed],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check a packing, and name its first fault",
            example: "unriddle pack verify 2x3 AAB/ABB --pieces \"2*L3\"",
            arguments: &[BOARD, PACKING],
            options: &[PUZZLE, &[SVG]],
            answers: answers![Packed, Input],
        },
    ],
};
