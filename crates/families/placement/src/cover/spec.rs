//! The verbs and options of `cover`.

use unriddle_request::OptionKind::Picture;
use unriddle_request::parts::{Drawing, Effort, Input, Method};
use unriddle_request::shared_options::{COMPARE, LIMIT, LONG_COUNTING};
use unriddle_request::solutions::Verb;
use unriddle_request::values::HEADER;
use unriddle_request::{
    Argument, ChoiceSpec, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers, tally_and,
};

use super::answers::ChosenOptions;
use super::reading::Format;
use super::search::Algorithm;

pub const ALGORITHM: ChoiceSpec<Algorithm> = ChoiceSpec::new(
    "algorithm",
    &[Algorithm::Auto, Algorithm::Backtrack],
    "The tuned search, or plain backtracking [default: auto]",
);
pub const FORMAT: ChoiceSpec<Format> = ChoiceSpec::new(
    "format",
    &[Format::Dlx, Format::Matrix, Format::Sets],
    "How the problem is written, where the text leaves a doubt",
);
const TREE: OptionSpec =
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
            options: &[&[ALGORITHM.spec, COMPARE, TREE, FORMAT.spec, HEADER.spec]],
            answers: answers![ChosenOptions, Input, Effort; Method, Drawing],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the exact covers",
            example: "unriddle cover count \"p q | s/p s/q s/p/q\"",
            arguments: &[PROBLEM],
            options: &[&[ALGORITHM.spec, COMPARE, TREE, FORMAT.spec, HEADER.spec], LONG_COUNTING],
            answers: tally_and![; Method, Drawing],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the exact covers, as they are found",
            example: "unriddle cover list \"a b c/c/a b/a/b c\" --limit 2",
            arguments: &[PROBLEM],
            options: &[&[LIMIT, ALGORITHM.spec, FORMAT.spec, HEADER.spec]],
            answers: answers![ChosenOptions],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check a cover, and name its first fault",
            example: "unriddle cover verify \"a b c/c/a b/a/b c\" \"a b/c\"",
            arguments: &[PROBLEM, CLAIM],
            options: &[&[FORMAT.spec, HEADER.spec]],
            answers: answers![ChosenOptions, Input],
        },
    ],
};
