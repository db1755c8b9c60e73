//! The verbs and options of `perm`.

use serde::Serialize;
use unriddle_request::OptionKind::{Flag, List, Number, Several, Text};
use unriddle_request::parts::{Count, Input};
use unriddle_request::shared_options::{BFILE, COUNT, COUNTING, LIMIT, SEED, SVG};
use unriddle_request::{
    Argument, ChoiceSpec, FamilySpec, Group, OptionSpec, Shape, VerbSpec, answers,
};

use super::answers::{Combination, Described, Element, Membership, Numbered, OneLine};
use super::answers::{Gaps, Orbits, Order, Person, Ranked, Stabiliser, Survivor};
use super::chance::{Distribution, Expectation, Simulated};

pub const ELEMENT: OptionSpec = OptionSpec::new(
    "element",
    Several("PERMUTATION"),
    "The permutation to look for, or a list of them for one answer each",
)
.shaped(Shape::Permutation);
pub const POINTS: OptionSpec =
    OptionSpec::new("points", List("POINTS"), "The points that must each stay, such as 1,2")
        .shaped(Shape::Joined(","));
pub const CHOOSE: OptionSpec = OptionSpec::new(
    "choose",
    Text("K"),
    "Combinations of K of the points, in place of permutations",
);
pub const OF: OptionSpec =
    OptionSpec::new("of", Text("N"), "Read the points as a combination, chosen from 1 to N");
pub const ZERO_BASED: OptionSpec = OptionSpec::new("zero_based", Flag, "Count ranks from 0, not 1");
pub const ALGORITHM: ChoiceSpec<Listing> = ChoiceSpec::new(
    "algorithm",
    &[Listing::Auto, Listing::Lexicographic, Listing::Heap, Listing::Adjacent],
    "The order: that of a dictionary, Heap's swaps, or swaps of neighbours [default: lexicographic]",
);
pub const NTH: OptionSpec = OptionSpec::new(
    "nth",
    Text("S"),
    "Only the S-th person out, or the `last`; N may then be huge",
);
pub const MULTIPLIER: OptionSpec = OptionSpec::new(
    "multiplier",
    Text("X"),
    "Such as 0.618, 3/7, pi or sqrt(2)-1 [default: phi, the golden ratio]",
);
pub const TRIALS: OptionSpec = OptionSpec::new(
    "trials",
    Number,
    "How many permutations to draw [default: 100,000, or fewer of over 100 points]",
);

const SIZE: Argument = Argument::new("N", "The number of points");
const PERMUTATION: Argument =
    Argument::new("PERMUTATION", "One-line notation, \"2 3 1\", or cycles, \"(1 2 3)\"")
        .shaped(Shape::Permutation)
        .or_field("permutation");
const FACTORS: Argument = PERMUTATION.repeated();
const GENERATORS: Argument = Argument { name: "GENERATOR", ..FACTORS };
const EXPONENT: Argument = Argument::new("EXPONENT", "A whole number of either sign");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Cycles,
    Compose,
    Inverse,
    Power,
    Order,
    Contains,
    Orbits,
    Stabiliser,
    Random,
    List,
    Count,
    Next,
    Rank,
    Unrank,
    Josephus,
    Golden,
    CycleCount,
    Boxes,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Listing {
    Auto,
    Lexicographic,
    Heap,
    Adjacent,
}

pub static SPEC: FamilySpec = FamilySpec {
    name: "perm",
    group: Group::Numbers,
    about: "Permutations, combinations and permutation groups",
    verbs: &[
        VerbSpec {
            verb: &Verb::Cycles,
            about: "Give a permutation's cycles, order, parity and inversions",
            example: "unriddle perm cycles \"5 4 6 9 7 8 10 2 3 1\"",
            arguments: &[PERMUTATION],
            options: &[&[SVG]],
            answers: answers![Element, Numbered, Described],
        },
        VerbSpec {
            verb: &Verb::Compose,
            about: "Do permutations one after another, from the left",
            example: "unriddle perm compose \"(1 2)\" \"(2 3)\"",
            arguments: &[FACTORS],
            options: &[&[SVG]],
            answers: answers![Element, Numbered],
        },
        VerbSpec {
            verb: &Verb::Inverse,
            about: "Undo a permutation",
            example: "unriddle perm inverse \"2 3 1\"",
            arguments: &[PERMUTATION],
            options: &[&[SVG]],
            answers: answers![Element, Numbered],
        },
        VerbSpec {
            verb: &Verb::Power,
            about: "Repeat a permutation any number of times",
            example: "unriddle perm power \"(1 2 3 4 5)\" -2",
            arguments: &[PERMUTATION, EXPONENT],
            options: &[&[SVG]],
            answers: answers![Element, Numbered],
        },
        VerbSpec {
            verb: &Verb::Order,
            about: "Count the elements of the group that permutations generate",
            example: "unriddle perm order \"(1 2)\" \"(1 2 3 4 5)\"",
            arguments: &[GENERATORS],
            options: &[],
            answers: answers![Order, Numbered],
        },
        VerbSpec {
            verb: &Verb::Contains,
            about: "Tell whether the group holds a permutation",
            example: "unriddle perm contains \"(1 2 3)\" \"(2 3 4)\" --element \"(1 2)(3 4)\"",
            arguments: &[GENERATORS],
            options: &[&[ELEMENT]],
            answers: answers![Membership, Numbered],
        },
        VerbSpec {
            verb: &Verb::Orbits,
            about: "Tell which points the group can take to which",
            example: "unriddle perm orbits \"(1 2)\" \"(2 3)(5 6)\"",
            arguments: &[GENERATORS],
            options: &[],
            answers: answers![Orbits, Numbered],
        },
        VerbSpec {
            verb: &Verb::Stabiliser,
            about: "Find the subgroup that fixes some points",
            example: "unriddle perm stabiliser \"(1 2)\" \"(1 2 3 4 5)\" --points 1,2",
            arguments: &[GENERATORS],
            options: &[&[POINTS]],
            answers: answers![Order, Stabiliser, Numbered],
        },
        VerbSpec {
            verb: &Verb::Random,
            about: "Draw uniformly random permutations, combinations, or elements of a group",
            example: "unriddle perm random 10 --count 3 --seed 1",
            arguments: &[Argument::new("N|GENERATOR", "A number of points, or permutations")
                .shaped(Shape::Permutation)
                .or_field("permutation")
                .repeated()],
            options: &[&[CHOOSE, COUNT, SEED]],
            answers: answers![; OneLine, Combination, Element, Numbered],
        },
        VerbSpec {
            verb: &Verb::List,
            about: "List the permutations or combinations of some points",
            example: "unriddle perm list 4 --algorithm adjacent",
            arguments: &[SIZE],
            options: &[&[CHOOSE, ALGORITHM.spec, LIMIT]],
            answers: answers![; OneLine, Combination],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Count the permutations or combinations of some points",
            example: "unriddle perm count 52 --choose 5",
            arguments: &[Argument::new("N", "The number of points, or a range, 0..20").or_range()],
            options: &[&[CHOOSE, BFILE], COUNTING],
            answers: answers![Count, Input],
        },
        VerbSpec {
            verb: &Verb::Next,
            about: "Give the next permutation or combination in dictionary order",
            example: "unriddle perm next \"1 3 4 2\"",
            arguments: &[PERMUTATION],
            options: &[&[OF]],
            answers: answers![Input; OneLine, Combination],
        },
        VerbSpec {
            verb: &Verb::Rank,
            about: "Give the place of a permutation or combination in dictionary order, from 1",
            example: "unriddle perm rank \"2 3 1\"",
            arguments: &[PERMUTATION],
            options: &[&[OF, ZERO_BASED]],
            answers: answers![Ranked, Input],
        },
        VerbSpec {
            verb: &Verb::Unrank,
            about: "Give the permutation or combination that has a rank",
            example: "unriddle perm unrank 10 1000000",
            arguments: &[
                SIZE,
                Argument::new("RANK", "Its place in dictionary order, from 1").optional(),
            ],
            options: &[&[CHOOSE, ZERO_BASED]],
            answers: answers![Ranked, Input; OneLine, Combination],
        },
        VerbSpec {
            verb: &Verb::Josephus,
            about: "Give the order in which people leave a circle, as every STEP-th goes out",
            example: "unriddle perm josephus 10 2",
            arguments: &[
                Argument::new("N", "The number of people"),
                Argument::new("STEP", "With 2, every second person goes out").optional(),
            ],
            options: &[&[NTH, SVG]],
            answers: answers![Input; OneLine, Survivor, Person],
        },
        VerbSpec {
            verb: &Verb::Golden,
            about: "Sort 1 to N by the fractional parts of their multiples, and give the three gaps",
            example: "unriddle perm golden 100",
            arguments: &[SIZE],
            options: &[&[MULTIPLIER, SVG]],
            answers: answers![OneLine, Gaps, Input],
        },
        VerbSpec {
            verb: &Verb::CycleCount,
            about: "Give the number of cycles of a random permutation, exact and simulated",
            example: "unriddle perm cycle-count 10 --seed 1",
            arguments: &[SIZE],
            options: &[&[TRIALS, SEED, SVG]],
            answers: answers![Expectation, Distribution, Input; Simulated],
        },
        VerbSpec {
            verb: &Verb::Boxes,
            about: "Give the chance that the keys in K broken boxes open all N, exact and simulated",
            example: "unriddle perm boxes 10 3 --seed 1",
            arguments: &[
                Argument::new("N", "The number of boxes, each locked with one of the keys inside"),
                Argument::new("K", "How many are broken").optional(),
            ],
            options: &[&[TRIALS, SEED]],
            answers: answers![Expectation, Input; Simulated],
        },
    ],
};
