//! The verbs and options of `words`.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_graphs::options::{COLUMNS, DIRECTED, FORMAT, HEADER, LOOK_ALIKES, REPEATS};
use unriddle_math::recurrence::ProvedRecurrence;
use unriddle_request::OptionKind::{File, List, Text};
use unriddle_request::answers;
use unriddle_request::parts::{Count, Effort, Input, Method};
use unriddle_request::shared_options::{BFILE, COMPARE, COUNT, COUNTING, LIMIT, SEED, SVG};
use unriddle_request::{
    Argument, ChoiceSpec, FamilySpec, Group, OptionSpec, Part, Shape, VerbSpec,
};

use super::counting::Method::{Recurrence, Step};
use super::{counting, equations::Equations};

pub const ALPHABET: OptionSpec = OptionSpec::new(
    "alphabet",
    Text("LETTERS"),
    "The letters: 01234, 0..12, a-z or red,green,blue [default: the graph's vertices]",
)
.shaped(Shape::Letters);
pub const STEPS: OptionSpec = OptionSpec::new(
    "steps",
    List("STEPS"),
    "By how much neighbours may differ, up or down: 1, or 0,2, or 0..3. With signs, as in +1,-2, \
     each goes one way",
)
.shaped(Shape::Joined(","));
pub const FORBID: OptionSpec = OptionSpec::new(
    "forbid",
    List("FACTORS"),
    "The runs of letters that may not occur: 01,10, or red.red,green.blue",
)
.shaped(Shape::Factors);
pub const GRAPH: OptionSpec =
    OptionSpec::new("graph", File, "Neighbours must be joined in the graph of this file");
pub const EDGES: OptionSpec = OptionSpec::new(
    "edges",
    Text("GRAPH"),
    "The same, with the graph written out: a-b/b-c, or 3x3",
);
pub const ALGORITHM: ChoiceSpec<Option<counting::Method>> = ChoiceSpec::new(
    "algorithm",
    &[None, Some(Step), Some(Recurrence)],
    "Add one letter at a time, or jump by the recurrence [default: auto]",
);

const LENGTH: Argument = Argument::new("N", "The number of letters in a word");

const RULES: &[OptionSpec] = &[
    ALPHABET,
    STEPS,
    FORBID,
    GRAPH,
    EDGES,
    DIRECTED,
    FORMAT.spec,
    HEADER.spec,
    REPEATS.spec,
    LOOK_ALIKES.spec,
    COLUMNS,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Count,
    List,
    Sample,
    Recurrence,
}

#[derive(Serialize, JsonSchema, Part)]
#[words(word.clone())]
pub struct Word {
    /// Letters of more than one character are joined by dots.
    pub word: String,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "words",
    group: Group::Counting,
    about: "Words that keep rules about steps, forbidden factors or a graph",
    verbs: &[
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the words of a length",
            example: "unriddle words count 17 --alphabet 01234 --steps 1",
            arguments: &[
                Argument::new("N", "A length such as 17 or 10^18, or a range, 0..20").or_range()
            ],
            options: &[RULES, &[BFILE, ALGORITHM.spec, COMPARE, SVG], COUNTING],
            answers: answers![Count, Input, Method, Effort],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the words of a length, in the order of the alphabet",
            example: "unriddle words list 4 --alphabet 01 --forbid 11",
            arguments: &[LENGTH],
            options: &[RULES, &[LIMIT, SVG]],
            answers: answers![Word; Input],
        },
        VerbSpec {
            verb: &Verb::Sample,
            about: "Draw uniformly random words of a length",
            example: "unriddle words sample 30 --alphabet 01234 --steps 1 --count 3 --seed 1",
            arguments: &[LENGTH],
            options: &[RULES, &[COUNT, SEED, SVG]],
            answers: answers![Word; Input],
        },
        VerbSpec {
            verb: &Verb::Recurrence,
            about: "Give the coupled equations of the counts, and their proved minimal recurrence",
            example: "unriddle words recurrence --alphabet 01234 --steps 1",
            arguments: &[Argument::new("ALPHABET", "The letters, in place of --alphabet")
                .shaped(Shape::Letters)
                .optional()],
            options: &[RULES, &[SVG]],
            answers: answers![ProvedRecurrence, Equations, Input, Effort],
        },
    ],
};
