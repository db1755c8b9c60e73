//! N queens on an NxN board, no two of which attack each other.

mod answers;
mod bitmask;
mod board;
mod choices;
mod claim;
mod complete;
mod constrained;
mod construct;
mod kernel;
mod methods;
mod model;
mod notation;
mod repair;
mod requests;
mod spec;
mod symmetry;
#[cfg(test)]
mod tests;
mod trace;
mod typed;
mod verify;

pub use board::Board;
pub use requests::Queens;
pub use typed::{Settings, count, list, solve, verify};
