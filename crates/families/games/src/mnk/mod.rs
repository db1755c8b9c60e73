//! Tic-tac-toe, and k in a row on a board of m rows and n columns.

mod answers;
mod census;
mod judge;
pub mod kernel;
pub mod model;
mod notation;
mod picture;
mod play;
mod position;
mod requests;
mod spec;
mod study;
mod typed;

pub use census::Census;
pub use position::{Cell, Player, Position};
pub use requests::MNK;
pub use typed::{Settings, Solution, census, solve};
