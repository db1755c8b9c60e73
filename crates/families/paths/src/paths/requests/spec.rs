//! The verbs and options of `paths`.

use serde::Serialize;
use unriddle_graphs::options::{
    COLUMNS, DECIMAL, DEFAULT_WEIGHT, DIRECTED, FORMAT, HEADER, LOOK_ALIKES, REPEATS, WEIGHT,
};
use unriddle_math::recurrence::ProvedRecurrence;
use unriddle_request::OptionKind::{Flag, Number, Several, Text};
use unriddle_request::parts::{self, Effort, Input};
use unriddle_request::shared_options::{BFILE, COMPARE, COUNT, LIMIT, LONG_COUNTING, SEED, SVG};
use unriddle_request::{
    Argument, Cells, ChoiceSpec, FamilySpec, Group, OptionSpec, PartSpec, Shape, VerbSpec, answers,
    tally_and,
};

use super::answers::{GpuTraffic, Lengths, MemoryNeeded, PathOrCycle};
use super::linkage::Linkage;
use crate::paths::methods::Method::{
    self, Auto, Cliques, Frontier, Grid, Middle, Recurrence, Search,
};
use crate::paths::sweep::PLAN;

pub const FROM: OptionSpec = OptionSpec::new(
    "from",
    Text("VERTEX"),
    "Where paths start; on a grid, ROW,COL [default: the first corner, or what the file says]",
)
.shaped(Shape::Joined(","));
pub const TO: OptionSpec = OptionSpec::new(
    "to",
    Several("VERTEX"),
    "Where paths end; given more than once, at any of them; `any` is every other vertex [default: the last corner, or what the file says]",
).shaped(Shape::Joined(","));
pub const ALL_PAIRS: OptionSpec = OptionSpec::new(
    "all_pairs",
    Flag,
    "Paths between any two vertices [default for a graph that names no ends]",
);
pub const CYCLES: OptionSpec = OptionSpec::new("cycles", Flag, "Cycles in place of paths");
pub const HAMILTONIAN: OptionSpec =
    OptionSpec::new("hamiltonian", Flag, "Only those that visit every vertex");
pub const MAX_LENGTH: OptionSpec =
    OptionSpec::new("max_length", Number, "Only those of this many edges at most");
pub const MIN_LENGTH: OptionSpec =
    OptionSpec::new("min_length", Number, "Only those of this many edges at least");
pub const THROUGH: OptionSpec = OptionSpec::new(
    "through",
    Several("VERTEX"),
    "Only those that visit this vertex; repeat it for more",
)
.shaped(Shape::Joined(","));
pub const AVOID: OptionSpec = OptionSpec::new(
    "avoid",
    Several("VERTEX"),
    "Only those that do not visit this vertex; repeat it for more",
)
.shaped(Shape::Joined(","));
pub const THROUGH_EDGE: OptionSpec = OptionSpec::new(
    "through_edge",
    Several("A:B"),
    "Only those that have this edge; repeat it for more",
)
.shaped(Shape::Joined(":"));
pub const AVOID_EDGE: OptionSpec = OptionSpec::new(
    "avoid_edge",
    Several("A:B"),
    "Only those that lack this edge; repeat it for more",
)
.shaped(Shape::Joined(":"));
pub const PAIR: OptionSpec = OptionSpec::new(
    "pair",
    Several("A:B"),
    "The ends of one of several paths that share no vertex; repeat it for each",
)
.shaped(Shape::Joined(":"));
pub const BY_LENGTH: OptionSpec =
    OptionSpec::new("by_length", Flag, "Also give the count for each number of edges");
pub const HEAVIEST: OptionSpec =
    OptionSpec::new("heaviest", Flag, "The heaviest in place of the lightest");
pub const ALGORITHM: ChoiceSpec<Method> = ChoiceSpec::new(
    "algorithm",
    &[Auto, Grid, Recurrence, Frontier, Search, Middle, Cliques, Method::BACKTRACK],
    "The counting method [default: auto]",
);
pub const LISTER: ChoiceSpec<Method> = ChoiceSpec::new(
    "algorithm",
    &[Auto, Search, Frontier],
    "A search starts at once; the frontier method never meets a dead end [default: search]",
);
pub const TRANSPOSITIONS: OptionSpec = OptionSpec::new(
    "transpositions",
    Flag,
    "With --algorithm backtrack, keep a table of positions already counted",
);
pub const BEST_COUNT: OptionSpec =
    OptionSpec::new("count", Number, "Give this many, best first [default: 1]").plural();

pub const GRAPH: Argument = Argument::new(
    "SIZE|FILE",
    "A grid's size in vertices, such as 8x8; or a picture, or a graph in any format",
)
.shaped(Shape::SizeOrBoard(Cells::Words))
.or_file();
const GRAPHS: Argument = Argument {
    help: "A grid's size in vertices, such as 8x8, or a range, such as 1..18 or 3x1..100; or a \
           picture, or a graph in any format",
    ..GRAPH.or_range()
};
const ROUTE: Argument = Argument::new(
    "PATH",
    "Vertices in order, parted by spaces; or a Numberlink picture that is filled in",
)
.shaped(Shape::Sequence)
.or_field("path");
const ROWS: Argument = Argument::new("ROWS", "The strip's height in vertices");

const FOUND: &[PartSpec] = answers![Input, parts::Method, Effort; PathOrCycle, Linkage];

/// The options that say which paths of which graph are meant.
const QUESTION: &[OptionSpec] = &[
    FROM,
    TO,
    ALL_PAIRS,
    CYCLES,
    HAMILTONIAN,
    DIRECTED,
    MAX_LENGTH,
    MIN_LENGTH,
    THROUGH,
    AVOID,
    THROUGH_EDGE,
    AVOID_EDGE,
    PAIR,
    FORMAT.spec,
    HEADER.spec,
    REPEATS.spec,
    LOOK_ALIKES.spec,
    COLUMNS,
    WEIGHT,
    DEFAULT_WEIGHT,
    DECIMAL.spec,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Count,
    List,
    Sample,
    Best,
    Verify,
    Recurrence,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "paths",
    group: Group::Counting,
    about: "Simple paths and cycles, on grids and in any graph",
    verbs: &[
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the paths or cycles exactly",
            example: "unriddle paths count 8x8",
            arguments: &[GRAPHS],
            options: &[
                QUESTION,
                &[BY_LENGTH, BFILE, ALGORITHM.spec, TRANSPOSITIONS, COMPARE],
                LONG_COUNTING,
                &[PLAN.spec],
            ],
            answers: tally_and![parts::Method; Lengths, MemoryNeeded, GpuTraffic],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the paths or cycles, as they are found",
            example: "unriddle paths list 12x12 --limit 3",
            arguments: &[GRAPH],
            options: &[QUESTION, &[LIMIT, LISTER.spec, SVG]],
            answers: FOUND,
        },
        VerbSpec {
            verb: &Verb::Sample,
            about: "Pick paths or cycles uniformly at random",
            example: "unriddle paths sample 8x8 --seed 1 --svg path.svg",
            arguments: &[GRAPH],
            options: &[QUESTION, &[COUNT, SEED, SVG]],
            answers: FOUND,
        },
        VerbSpec {
            verb: &Verb::Best,
            about: "Find the lightest or heaviest paths or cycles",
            example: "unriddle paths best \"a-b 2/b-c 1.5/a-c 4\" --from a --to c --count 2",
            arguments: &[GRAPH],
            options: &[QUESTION, &[BEST_COUNT, HEAVIEST, SVG]],
            answers: FOUND,
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check a path or cycle, and name its first fault",
            example: "unriddle paths verify 2x2 \"1,1 1,2 2,2\"",
            arguments: &[GRAPH, ROUTE],
            options: &[QUESTION, &[SVG]],
            answers: answers![Input; PathOrCycle, Linkage],
        },
        VerbSpec {
            verb: &Verb::Recurrence,
            about: "Give the minimal recurrence for the paths or cycles of a strip, by default from corner to corner",
            example: "unriddle paths recurrence 3",
            arguments: &[ROWS],
            options: &[&[ALL_PAIRS, CYCLES, HAMILTONIAN]],
            answers: answers![ProvedRecurrence, Input, parts::Method, Effort],
        },
    ],
};
