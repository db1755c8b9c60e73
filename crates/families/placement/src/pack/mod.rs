//! Packing polyominoes and polycubes into a board, posed as exact cover.

mod answers;
mod board;
mod check;
mod layout;
mod obstacles;
pub mod orbits;
mod packing;
mod picture;
mod pieces;
mod pivot;
mod posing;
mod puzzle;
mod reading;
mod requests;
mod search;
mod shape;
mod spec;
mod symmetry;
mod typed;

pub use packing::{Packing, PlacedPiece};
pub use puzzle::Puzzle;
pub use requests::PACK;
pub use typed::{Settings, count, list, problem, solve, verify};
