//! N queens on an NxN board, no two of which attack each other.

mod answers;
mod bitmask;
pub mod board;
pub mod choices;
pub mod claim;
mod complete;
mod constrained;
pub mod construct;
pub mod kernel;
pub mod methods;
mod model;
mod notation;
mod repair;
mod requests;
mod spec;
mod symmetry;
mod trace;
mod typed;
mod verify;

pub use board::Board;
pub use requests::QUEENS;
pub use typed::{Settings, count, list, solve, verify};
