//! Exact cover, with secondary items and colours.

mod check;
mod dlx;
mod kernel;
mod model;
mod problem;
mod requests;
mod search;
mod typed;

pub use problem::Problem;
pub use requests::ExactCover;
pub use typed::{Cover, Settings, count, list, solve, verify};
