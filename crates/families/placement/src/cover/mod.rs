//! Exact cover, with secondary items and colours.

mod answers;
mod check;
mod kernel;
mod model;
mod problem;
mod reading;
mod requests;
mod search;
mod spec;
mod typed;

pub use problem::Problem;
pub use reading::{Format, Reading};
pub use requests::ExactCover;
pub use search::Cover;
pub use typed::{Settings, count, list, solve, verify};
