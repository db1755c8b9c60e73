//! The 15-puzzle and its kin, of any size and to any goal.

mod answers;
mod attempt;
pub mod board;
pub mod bounds;
pub mod cells;
pub mod census;
pub mod check;
pub mod fast;
pub mod goal;
pub mod labels;
mod methods;
pub mod model;
pub mod moves;
pub mod multi_tile;
pub mod notation;
mod options;
pub mod patterns;
pub mod picture;
mod posed;
mod requests;
mod settings;
mod spec;
mod task;
mod trace;
mod typed;

pub use attempt::Slide;
pub use board::{Board, Shape};
pub use bounds::Heuristic;
pub use check::Solvability;
pub use goal::Goal;
pub use moves::Metric;
pub use settings::{Settings, Solution};
use unriddle_runtime::{Census, Report};
