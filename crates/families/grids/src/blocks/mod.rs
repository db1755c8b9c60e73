//! Sliding-block puzzles, such as Klotski and Rush Hour.

mod answers;
mod board;
mod exit;
mod frame;
mod levels;
mod model;
mod moves;
mod notation;
mod placements;
mod puzzle;
mod requests;
mod search;
mod settings;
mod spec;

pub use board::Board;
pub use requests::BLOCKS;
pub use search::{Solution, count, hardest, random, solve};
pub use settings::{Metric, Settings};
