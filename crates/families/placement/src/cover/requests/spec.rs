//! The verbs and options of `cover`.

use unriddle_request::OptionKind::{Choice, Picture};
use unriddle_request::shared_options::{CHECKPOINT, COMPARE, DEVICE, LIMIT, MOD, PART};
use unriddle_request::values::HEADER;
use unriddle_request::{Argument, FamilySpec, OptionSpec, VerbSpec};

pub const ALGORITHM: OptionSpec = OptionSpec::new(
    "algorithm",
    Choice(&["auto", "backtrack"]),
    "The tuned search, or plain backtracking [default: auto]",
);
pub const FORMAT: OptionSpec = OptionSpec::new(
    "format",
    Choice(&["dlx", "matrix", "sets"]),
    "How the problem is written, where the text leaves a doubt",
);
pub const TREE: OptionSpec =
    OptionSpec::new("svg", Picture, "Draw the tree of the search, with its dead ends");

const PROBLEM: Argument = Argument::new(
    "FILE",
    "Knuth's DLX format, a 0/1 matrix or a list of sets; or the text, with / between lines",
);
const CLAIM: Argument = Argument::new(
    "OPTIONS|FILE",
    "The chosen options, each as its items, on lines of their own or parted by /",
);

pub static SPEC: FamilySpec = FamilySpec {
    name: "cover",
    about: "Exact cover, with secondary items and colours",
    verbs: &[
        VerbSpec {
            name: "solve",
            about: "Find one exact cover",
            example: "unriddle cover solve \"a b c/c/a b/a/b c\"",
            arguments: &[PROBLEM],
            options: &[ALGORITHM, COMPARE, TREE, FORMAT, HEADER],
        },
        VerbSpec {
            name: "count",
            about: "Count the exact covers",
            example: "unriddle cover count \"p q | s/p s/q s/p/q\"",
            arguments: &[PROBLEM],
            options: &[MOD, PART, CHECKPOINT, DEVICE, ALGORITHM, COMPARE, TREE, FORMAT, HEADER],
        },
        VerbSpec {
            name: "list",
            about: "List the exact covers, as they are found",
            example: "unriddle cover list \"a b c/c/a b/a/b c\" --limit 2",
            arguments: &[PROBLEM],
            options: &[LIMIT, ALGORITHM, FORMAT, HEADER],
        },
        VerbSpec {
            name: "verify",
            about: "Check a cover, and name its first fault",
            example: "unriddle cover verify \"a b c/c/a b/a/b c\" \"a b/c\"",
            arguments: &[PROBLEM, CLAIM],
            options: &[FORMAT, HEADER],
        },
    ],
};
