//! The verbs and options of `partition`.

use serde::Serialize;
use unriddle_request::OptionKind::{Flag, Number, Text};
use unriddle_request::answers;
use unriddle_request::parts::{Effort, Method};
use unriddle_request::shared_options::{COMPARE, SVG, TRACE};
use unriddle_request::values::READING;
use unriddle_request::{Argument, ChoiceSpec, FamilySpec, Group, OptionSpec, Shape, VerbSpec};

use super::answers::{Bound, Trace, Weighed, Weights};
use super::solving::Algorithm::{self, Auto, Ckk, Dp, Ffd, Gray, Kk, Mitm, Snp, Ss};

pub const HEAPS: OptionSpec = OptionSpec::new("heaps", Number, "Make this many heaps [default: 2]");
pub const EQUAL_SIZES: OptionSpec =
    OptionSpec::new("equal_sizes", Flag, "The heaps' numbers of items differ by one at most");
pub const TARGET: OptionSpec = OptionSpec::new(
    "target",
    Text("T"),
    "Pick one subset, whose sum is closest to T without going over",
);
pub const SQRT: OptionSpec =
    OptionSpec::new("sqrt", Number, "Floyd's problem: the weights are the square roots of 1 to N");
pub const ALGORITHM: ChoiceSpec<Algorithm> = ChoiceSpec::new(
    "algorithm",
    &[Auto, Ffd, Kk, Ckk, Gray, Dp, Mitm, Ss, Snp],
    "First fit decreasing, Karmarkar-Karp or its complete form, Gray code, dynamic programming, \
     meeting in the middle, Schroeppel-Shamir, or sequential partitioning [default: auto]",
);

const WEIGHTS: &str = "Integers, decimals or roots such as sqrt(2), or a file that lists them";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Verify,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "partition",
    group: Group::Numbers,
    about: "Split weights into even heaps, or find the subset nearest a target",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Find the split with the least difference between its heaviest and lightest heap",
            example: "unriddle partition solve 8 7 6 5 4 --heaps 2",
            arguments: &[Argument::new("WEIGHT|FILE", WEIGHTS)
                .shaped(Shape::Numbers)
                .or_file()
                .optional()
                .repeated()],
            options: &[
                &[HEAPS, EQUAL_SIZES, TARGET, SQRT, ALGORITHM.spec, COMPARE, TRACE, SVG],
                READING,
            ],
            answers: answers![Weighed, Weights, Bound, Method, Effort; Trace],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Weigh a split, or name its first fault",
            example: "unriddle partition verify \"8 7 6 5 4\" \"1 2/3 4 5\"",
            arguments: &[
                Argument::new("WEIGHTS|FILE", WEIGHTS).shaped(Shape::Numbers).or_file().optional(),
                Argument::new(
                    "SPLIT",
                    "The item numbers of each heap, parted by /. Of two heaps, one is enough",
                )
                .or_field("heaps"),
            ],
            options: &[&[HEAPS, EQUAL_SIZES, TARGET, SQRT, SVG], READING],
            answers: answers![Weighed, Weights],
        },
    ],
};
