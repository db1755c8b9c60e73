//! Rubik's Cube.

mod answers;
mod attempt;
mod census;
mod cubies;
mod facelets;
mod layout;
mod moves;
mod optimal;
mod picture;
mod places;
mod recipe;
mod replay;
mod requests;
mod settings;
mod solver;
mod spec;
mod state;
mod stickers;
mod symmetry;
#[cfg(test)]
mod tests;
mod turn;
mod two_phase;
mod typed;

pub use moves::Moves;
use settings::Count;
pub use settings::{Settings, Solution};
pub use solver::Cube;
pub use state::State;
use unriddle_runtime::Census;

pub use crate::metric::Metric;
