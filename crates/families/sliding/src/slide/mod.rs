//! The 15-puzzle and its kin, of any size and to any goal.

mod answers;
mod attempt;
mod board;
mod bounds;
mod cells;
mod census;
mod check;
mod fast;
mod goal;
mod labels;
mod methods;
mod model;
mod moves;
mod multi_tile;
mod notation;
mod patterns;
mod picture;
mod posed;
mod requests;
mod settings;
mod solver;
mod spec;
#[cfg(test)]
mod tests;
mod trace;
mod typed;

pub use board::Board;
use board::Shape;
pub use bounds::Heuristic;
pub use check::Solvability;
pub use goal::Goal;
pub use moves::Metric;
use settings::Count;
pub use settings::{Settings, Solution};
pub use solver::Slide;
use unriddle_runtime::{Census, Report};
