//! Any puzzle whose moves permute and twist pieces, from a `.tws` or KPuzzle definition.

mod answers;
mod attempt;
mod census;
mod classes;
mod fast;
pub(crate) mod generators;
pub(crate) mod hunt;
pub mod input;
mod lookalikes;
mod marks;
pub mod model;
pub(crate) mod puzzle;
pub mod reach;
mod requests;
pub mod search;
pub(crate) mod session;
mod settings;
mod shapes;
mod spec;
mod symmetry;
pub(crate) mod target;
mod typed;

pub use puzzle::Puzzle;
pub use settings::Settings;
pub use typed::{Solution, Twisty};

use unriddle_runtime::Census;

pub use crate::metric::Metric;
