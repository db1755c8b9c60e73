//! The answers of `josephus` and `golden`.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::{Part, Whole};
use unriddle_runtime::text::{counted, lines};

use super::chance::rounded;
use super::circles::Gap;

#[derive(Serialize, JsonSchema)]
pub struct Survivor {
    /// The last to go out.
    pub survivor: u32,
}

impl Part for Survivor {}

#[derive(Serialize, JsonSchema)]
pub struct Person {
    pub person: Whole,
    /// The turn at which that person goes out.
    pub nth: Whole,
    #[serde(skip)]
    pub is_last: bool,
}

impl Part for Person {
    fn words(&self) -> String {
        match self.is_last {
            true => format!("Person {} is the last.", self.person),
            false => format!("Person {} goes out at turn {}.", self.person, self.nth),
        }
    }
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Gaps {
    /// The sizes of the steps, each once.
    pub gaps: Vec<u64>,
    /// The ways in which neighbours in the order differ: three at most, by rising size.
    pub steps: Vec<Gap>,
    pub multiplier: String,
}

impl Gaps {
    pub fn key(&self) -> impl Iterator<Item = String> {
        self.steps.iter().map(|Gap { step, times, length }| {
            format!("{step:+}: {}, an arc of {}", counted(times, "time"), rounded(*length))
        })
    }
}

impl Part for Gaps {
    fn words(&self) -> String {
        let sizes = Vec::from_iter(self.gaps.iter().map(u64::to_string)).join(", ");
        let heading = (!sizes.is_empty()).then(|| format!("Gaps between neighbours: {sizes}."));
        lines(heading.into_iter().chain(self.key()))
    }
}
