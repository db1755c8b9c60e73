//! Rubik's Cube.

mod answers;
mod attempt;
mod census;
pub mod coordinates;
pub mod cubies;
mod facelets;
mod layout;
mod moves;
pub mod optimal;
pub mod picture;
mod question;
mod recipe;
mod requests;
mod settings;
mod spec;
mod state;
mod stickers;
pub mod symmetry;
pub mod turn;
pub mod two_phase;
mod typed;

pub use attempt::Cube;
pub use moves::Moves;
pub use question::Step;
pub use settings::{Settings, Solution};
pub use state::State;
use unriddle_runtime::Census;

pub use crate::metric::Metric;
