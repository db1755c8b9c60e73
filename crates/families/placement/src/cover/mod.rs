//! Exact cover, with secondary items and colours.

mod answers;
mod check;
pub mod kernel;
pub mod model;
mod problem;
pub mod reading;
mod requests;
pub mod search;
mod spec;
mod typed;

pub use problem::Problem;
pub use reading::{Format, Reading};
pub use requests::EXACT_COVER;
pub use search::Cover;
pub use typed::{Settings, count, list, solve, verify};
