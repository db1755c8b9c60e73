//! The parts of the answers about a twisty puzzle.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::shortest::Solution;
use unriddle_request::{Part, Whole};
use unriddle_runtime::text::{counted, grouped};

pub fn written(moves: Vec<String>) -> Solution {
    Solution::new(moves.join(" "), moves.len() as u64, Some(moves.len() as u64))
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Setup {
    /// The puzzle's name.
    pub puzzle: String,
    /// The allowed moves.
    pub generators: Vec<String>,
}

impl Part for Setup {}

#[derive(Serialize, JsonSchema)]
pub struct Scramble {
    /// Which scramble of the file this answers, from 1.
    pub number: u64,
}

impl Part for Scramble {}

#[derive(Serialize, JsonSchema)]
pub struct Reached {
    /// How many states the moves reach.
    pub order: Whole,
}

impl Part for Reached {
    fn words(&self) -> String {
        format!("{} can be reached.", counted(grouped(&self.order), "state"))
    }
}

#[derive(Serialize, JsonSchema)]
pub struct RandomState {
    pub state: String,
}

impl Part for RandomState {
    fn words(&self) -> String {
        self.state.clone()
    }
}
