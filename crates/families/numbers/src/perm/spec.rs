//! The verbs and options of `perm`.

use unriddle_runtime::OptionKind::Text;
use unriddle_runtime::shared_options::{COUNT, SEED, SVG};
use unriddle_runtime::{Argument, FamilySpec, OptionSpec, VerbSpec};

pub const ELEMENT: OptionSpec = OptionSpec::new(
    "element",
    Text("PERMUTATION"),
    "The permutation to look for, or a list of them for one answer each",
);
pub const POINTS: OptionSpec =
    OptionSpec::new("points", Text("POINTS"), "The points that must each stay, such as 1,2");

const PERMUTATION: Argument =
    Argument { name: "PERMUTATION", help: "One-line notation, \"2 3 1\", or cycles, \"(1 2 3)\"" };
const FACTORS: Argument = Argument { name: "PERMUTATION...", ..PERMUTATION };
const GENERATORS: Argument = Argument { name: "GENERATOR...", ..PERMUTATION };
const EXPONENT: Argument = Argument { name: "EXPONENT", help: "A whole number of either sign" };

pub static SPEC: FamilySpec = FamilySpec {
    name: "perm",
    about: "Permutations, and the groups that they generate",
    verbs: &[
        VerbSpec {
            name: "cycles",
            about: "Give a permutation's cycles, order, parity and inversions",
            example: "unriddle perm cycles \"5 4 6 9 7 8 10 2 3 1\"",
            arguments: &[PERMUTATION],
            options: &[SVG],
        },
        VerbSpec {
            name: "compose",
            about: "Do permutations one after another, from the left",
            example: "unriddle perm compose \"(1 2)\" \"(2 3)\"",
            arguments: &[FACTORS],
            options: &[SVG],
        },
        VerbSpec {
            name: "inverse",
            about: "Undo a permutation",
            example: "unriddle perm inverse \"2 3 1\"",
            arguments: &[PERMUTATION],
            options: &[SVG],
        },
        VerbSpec {
            name: "power",
            about: "Repeat a permutation any number of times",
            example: "unriddle perm power \"(1 2 3 4 5)\" -2",
            arguments: &[PERMUTATION, EXPONENT],
            options: &[SVG],
        },
        VerbSpec {
            name: "order",
            about: "Count the elements of the group that permutations generate",
            example: "unriddle perm order \"(1 2)\" \"(1 2 3 4 5)\"",
            arguments: &[GENERATORS],
            options: &[],
        },
        VerbSpec {
            name: "contains",
            about: "Tell whether the group holds a permutation",
            example: "unriddle perm contains \"(1 2 3)\" \"(2 3 4)\" --element \"(1 2)(3 4)\"",
            arguments: &[GENERATORS],
            options: &[ELEMENT],
        },
        VerbSpec {
            name: "orbits",
            about: "Tell which points the group can take to which",
            example: "unriddle perm orbits \"(1 2)\" \"(2 3)(5 6)\"",
            arguments: &[GENERATORS],
            options: &[],
        },
        VerbSpec {
            name: "stabiliser",
            about: "Find the subgroup that fixes some points",
            example: "unriddle perm stabiliser \"(1 2)\" \"(1 2 3 4 5)\" --points 1,2",
            arguments: &[GENERATORS],
            options: &[POINTS],
        },
        VerbSpec {
            name: "random",
            about: "Draw uniformly random elements of the group",
            example: "unriddle perm random \"(1 2 3)\" \"(3 4 5)\" --count 3 --seed 1",
            arguments: &[GENERATORS],
            options: &[COUNT, SEED],
        },
    ],
};
