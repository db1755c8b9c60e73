//! Simple paths and cycles, on grids and in any graph.

mod count;
mod grid;
mod links;
pub(crate) mod question;
mod requests;
mod strip;
pub(crate) mod sweep;
mod typed;

pub(crate) use unriddle_graphs::graph;
use unriddle_graphs::input;

pub use input::{Format, Reading, Repeats};
pub use requests::Paths;
pub use requests::settings::Settings;
pub use typed::{Graph, Route, count, list};
