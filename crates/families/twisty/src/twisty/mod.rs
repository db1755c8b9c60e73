//! Any puzzle whose moves permute and twist pieces, from a `.tws` or KPuzzle definition.

mod answers;
mod attempt;
mod census;
mod generators;
mod input;
mod lookalikes;
mod marks;
mod model;
mod puzzle;
mod reach;
mod requests;
mod search;
mod session;
mod settings;
mod spec;
#[cfg(test)]
mod tests;
mod typed;

pub use puzzle::Puzzle;
pub use settings::Settings;
pub use typed::{Solution, Twisty};

use unriddle_runtime::{Census, invalid};

pub use crate::metric::Metric;
