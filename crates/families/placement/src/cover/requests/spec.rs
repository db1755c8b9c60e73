//! The verbs and options of `cover`.

use serde::Serialize;
use unriddle_request::OptionKind::{OldChoice, Picture};
use unriddle_request::shared_options::{CHECKPOINT, COMPARE, DEVICE, LIMIT, MOD, PART};
use unriddle_request::values::HEADER;
use unriddle_request::{Argument, FamilySpec, Group, OptionSpec, Shape, VerbSpec};

pub const ALGORITHM: OptionSpec = OptionSpec::new(
    "algorithm",
    OldChoice(&["auto", "backtrack"]),
    "The tuned search, or plain backtracking [default: auto]",
);
pub const FORMAT: OptionSpec = OptionSpec::new(
    "format",
    OldChoice(&["dlx", "matrix", "sets"]),
    "How the problem is written, where the text leaves a doubt",
);
pub const TREE: OptionSpec =
    OptionSpec::new("svg", Picture, "Draw the tree of the search, with its dead ends");

const PROBLEM: Argument = Argument::new(
    "FILE",
    "Knuth's DLX format, a 0/1 matrix or a list of sets; or the text, with / between lines",
)
.or_file();
const CLAIM: Argument = Argument::new(
    "OPTIONS|FILE",
    "The chosen options, each as its items, on lines of their own or parted by /",
)
.shaped(Shape::Joined("\n"))
.or_field("options")
.or_file();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Count,
    List,
    Verify,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "cover",
    group: Group::Counting,
    about: "Exact cover, with secondary items and colours",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Find one exact cover",
            example: "unriddle cover solve \"a b c/c/a b/a/b c\"",
            arguments: &[PROBLEM],
            options: &[ALGORITHM, COMPARE, TREE, FORMAT, HEADER.spec],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the exact covers",
            example: "unriddle cover count \"p q | s/p s/q s/p/q\"",
            arguments: &[PROBLEM],
            options: &[
                MOD,
                PART,
                CHECKPOINT,
                DEVICE.spec,
                ALGORITHM,
                COMPARE,
                TREE,
                FORMAT,
                HEADER.spec,
            ],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the exact covers, as they are found",
            example: "unriddle cover list \"a b c/c/a b/a/b c\" --limit 2",
            arguments: &[PROBLEM],
            options: &[LIMIT, ALGORITHM, FORMAT, HEADER.spec],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check a cover, and name its first fault",
            example: "unriddle cover verify \"a b c/c/a b/a/b c\" \"a b/c\"",
            arguments: &[PROBLEM, CLAIM],
            options: &[FORMAT, HEADER.spec],
            answers: &[],
        },
    ],
};
