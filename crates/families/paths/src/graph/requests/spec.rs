//! The verbs and options of `graph`.

use serde::Serialize;
use unriddle_graphs::options::{
    COLUMNS, DECIMAL, DEFAULT_WEIGHT, FORMAT, HEADER, LOOK_ALIKES, REPEATS, WEIGHT,
};
use unriddle_math::recurrence::ProvedRecurrence;
use unriddle_request::OptionKind::{File, Number, Several, Text};
use unriddle_request::parts::{self, Effort, Input};
use unriddle_request::shared_options::{CHECKPOINT, COUNT, LIMIT, LONG_COUNTING, SEED, SVG};
use unriddle_request::{
    Argument, ChoiceSpec, FamilySpec, Group, OptionSpec, PartSpec, Shape, VerbSpec, answers,
    tally_and,
};

use super::answers::{Reliability, Subgraph};
use crate::paths::requests::answers::Lengths;
use crate::paths::requests::spec::{
    AVOID_EDGE, BEST_COUNT, BY_LENGTH, GRAPH, HEAVIEST, MAX_LENGTH, MIN_LENGTH, THROUGH_EDGE,
};
use crate::paths::sweep::PLAN;

/// A kind of subgraph, as a set of edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// It joins all the vertices, and has no cycle.
    #[default]
    SpanningTrees,
    /// It has no cycle.
    Forests,
    /// Its edges share no vertex.
    Matchings,
    /// Its edges share no vertex, and cover all.
    PerfectMatchings,
    /// It joins all the vertices.
    Connected,
    /// The edges within the parts, when the vertices are split into connected parts.
    Partitions,
}

pub const KIND: ChoiceSpec<Kind> = ChoiceSpec::new(
    "kind",
    &[
        Kind::SpanningTrees,
        Kind::Forests,
        Kind::Matchings,
        Kind::PerfectMatchings,
        Kind::Connected,
        Kind::Partitions,
    ],
    "Which subgraphs are meant",
);
pub const PARTS: OptionSpec =
    OptionSpec::new("parts", Number, "For partitions: the number of connected parts");
pub const MIN_WEIGHT: OptionSpec =
    OptionSpec::new("min_weight", Number, "For partitions: the least that a part's vertices weigh");
pub const MAX_WEIGHT: OptionSpec =
    OptionSpec::new("max_weight", Number, "For partitions: the most that a part's vertices weigh");
pub const VERTEX_WEIGHTS: OptionSpec = OptionSpec::new(
    "vertex_weights",
    File,
    "A line for each vertex, with its name and a whole weight [default: 1 each]",
);
pub const PROBABILITY: OptionSpec = OptionSpec::new(
    "probability",
    Text("P"),
    "The chance that each edge works [default: its weight]",
);
pub const TERMINAL: OptionSpec = OptionSpec::new(
    "terminal",
    Several("VERTEX"),
    "One of the vertices that must stay connected [default: all]",
)
.shaped(Shape::Joined(","));

const EDGES: Argument = Argument::new(
    "EDGES",
    "Edges such as \"a-b b-c\", or for a partition its parts, such as \"a b / c\"",
)
.shaped(Shape::Sequence)
.or_field("subgraph");
const ROWS: Argument = Argument::new("ROWS", "The strip's height in vertices");
const FOUND: &[PartSpec] = answers![Subgraph, Input, Effort];
const READING: &[OptionSpec] = &[
    FORMAT.spec,
    HEADER.spec,
    REPEATS.spec,
    LOOK_ALIKES.spec,
    COLUMNS,
    WEIGHT,
    DEFAULT_WEIGHT,
    DECIMAL.spec,
];
const QUESTION: &[OptionSpec] = &[
    KIND.spec,
    PARTS,
    MIN_WEIGHT,
    MAX_WEIGHT,
    VERTEX_WEIGHTS,
    THROUGH_EDGE,
    AVOID_EDGE,
    MIN_LENGTH,
    MAX_LENGTH,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Count,
    List,
    Sample,
    Best,
    Verify,
    Reliability,
    Recurrence,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "graph",
    group: Group::Counting,
    about: "Spanning trees, forests, matchings, partitions and reliability, in any graph",
    verbs: &[
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the subgraphs of a kind exactly",
            example: "unriddle graph count 8x8 --kind perfect-matchings",
            arguments: &[GRAPH],
            options: &[QUESTION, READING, &[BY_LENGTH], LONG_COUNTING, &[PLAN.spec]],
            answers: tally_and![parts::Method; Lengths],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the subgraphs of a kind",
            example: "unriddle graph list 2x3 --kind perfect-matchings",
            arguments: &[GRAPH],
            options: &[QUESTION, READING, &[LIMIT, SVG]],
            answers: FOUND,
        },
        VerbSpec {
            verb: &Verb::Sample,
            about: "Pick subgraphs uniformly at random",
            example: "unriddle graph sample 4x4 --kind partitions --parts 2 --seed 1",
            arguments: &[GRAPH],
            options: &[QUESTION, READING, &[COUNT, SEED, SVG]],
            answers: FOUND,
        },
        VerbSpec {
            verb: &Verb::Best,
            about: "Find the lightest or heaviest subgraphs",
            example: "unriddle graph best \"a-b 2/b-c 1.5/a-c 4\" --kind spanning-trees",
            arguments: &[GRAPH],
            options: &[QUESTION, READING, &[BEST_COUNT, HEAVIEST, SVG]],
            answers: FOUND,
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check a subgraph, and name its first fault",
            example: "unriddle graph verify \"a-b/b-c/a-c\" \"a-b b-c\" --kind spanning-trees",
            arguments: &[GRAPH, EDGES],
            options: &[QUESTION, READING, &[SVG]],
            answers: answers![Subgraph, Input],
        },
        VerbSpec {
            verb: &Verb::Reliability,
            about: "Give the chance that a network stays connected when edges fail",
            example: "unriddle graph reliability 4x4 --probability 0.9",
            arguments: &[GRAPH],
            options: &[&[PROBABILITY, TERMINAL], READING, &[CHECKPOINT]],
            answers: answers![Reliability, Input, Effort],
        },
        VerbSpec {
            verb: &Verb::Recurrence,
            about: "Give the minimal recurrence for the subgraphs of a strip",
            example: "unriddle graph recurrence 2 --kind spanning-trees",
            arguments: &[ROWS],
            options: &[&[KIND.spec, PARTS]],
            answers: answers![ProvedRecurrence, Input, Effort],
        },
    ],
};
