//! Simple paths and cycles, on grids and in any graph.

pub mod grid;
pub(crate) mod links;
pub mod methods;
pub mod question;
pub mod requests;
pub mod strip;
pub mod sweep;
mod typed;

use unriddle_graphs::{graph, input};

pub use input::{Format, Reading, Repeats};
pub use requests::PATHS;
pub use requests::settings::Settings;
pub use typed::{Graph, Route, count, list};
