//! English draughts, or checkers.

mod fen;
mod game;
mod moves;
mod pdn;
mod picture;
mod position;
mod referee;
mod requests;
mod typed;

pub use game::{Ending, Game};
pub use moves::Move;
pub use position::{Piece, Position, Side};
pub use typed::{Advice, Checkers, Settings, Solution, read_pdn};
