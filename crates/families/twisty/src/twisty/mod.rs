//! Any puzzle whose moves permute and twist pieces, from a `.tws` or KPuzzle definition.

mod answers;
mod attempt;
mod census;
mod generators;
pub mod input;
mod lookalikes;
mod marks;
pub mod model;
mod puzzle;
pub mod reach;
mod requests;
pub mod search;
mod session;
mod settings;
mod spec;
mod typed;

pub use puzzle::Puzzle;
pub use settings::Settings;
pub use typed::{Solution, Twisty};

use unriddle_runtime::Census;

pub use crate::metric::Metric;
