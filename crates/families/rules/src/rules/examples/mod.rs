//! The classic puzzles, as rule files.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::Part;

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Example {
    pub name: &'static str,
    /// One line, for a list.
    pub about: &'static str,
    /// The rule file.
    pub text: &'static str,
}

impl Part for Example {
    fn words(&self) -> String {
        self.text.trim_end().into()
    }
}

macro_rules! examples {
    ($($name:literal: $about:literal,)*) => {
        &[$(Example { name: $name, about: $about, text: include_str!(concat!($name, ".rules")) }),*]
    };
}

pub const ALL: &[Example] = examples! {
    "jugs": "Measure water with unmarked jugs",
    "missionaries": "Missionaries and cannibals cross a river",
    "opposite-banks": "Missionaries and cannibals swap banks, and few can row",
    "jealous": "Jealous husbands and their wives cross a river",
    "wolf": "A farmer ferries a wolf, a goat and a cabbage",
    "bridge": "Cross a bridge with one torch, in the least time",
    "hanoi": "The Tower of Hanoi, with any number of pegs",
    "lights": "Lights Out, on a board of any shape",
    "pegs": "Peg solitaire, on a triangle or any other board",
    "shunting": "Make up a train from trucks in sidings",
    "triangle": "Swap two trucks by way of a spur that the engine cannot enter",
    "sokoban": "Push boxes onto their goals, in the fewest steps",
    "ricochet": "Robots slide until they hit something; bring one to the target",
    "water-sort": "Pour coloured water until each tube holds one colour",
    "pancake": "Sort a stack by turning over its top",
    "topspin": "Sort a ring by reversing a few neighbours at a time",
    "divisors": "Two players add divisors to a number, in a race to 1990",
    "connect-four": "Two players drop discs, to get four in a row",
    "domineering": "Two players place dominoes, one upright and the other flat",
    "hex": "Two players each try to join their two sides of a board",
};
