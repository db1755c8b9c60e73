//! The parts of the answers about a twisty puzzle.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::shortest::Solution;
use unriddle_request::{Part, Whole};
use unriddle_runtime::text::{counted, grouped};

pub fn written(solution: super::Solution) -> Solution {
    Solution::new(solution.moves.join(" "), solution.length, Some(solution.lower_bound))
}

#[derive(Clone, Serialize, JsonSchema, Part)]
pub struct Setup {
    /// The puzzle's name.
    pub puzzle: String,
    /// The allowed moves.
    pub generators: Vec<String>,
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Scramble {
    /// Which scramble of the file this answers, from 1.
    pub number: u64,
}

#[derive(Serialize, JsonSchema, Part)]
#[words("{} can be reached.", counted(grouped(order), "state"))]
pub struct Reached {
    /// How many states the moves reach.
    pub order: Whole,
}

#[derive(Serialize, JsonSchema, Part)]
#[words(state.clone())]
pub struct RandomState {
    pub state: String,
}
