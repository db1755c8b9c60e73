//! Sliding-block puzzles, such as Klotski and Rush Hour.

mod answers;
mod board;
mod doubts;
mod exit;
mod frame;
mod goals;
mod model;
mod moves;
mod notation;
mod picture;
mod puzzle;
mod requests;
mod search;
mod settings;
mod spec;
mod titles;
mod typed;

pub use board::Board;
pub use requests::Blocks;
pub use settings::{Metric, Settings};
pub use typed::{Solution, count, hardest, solve};
