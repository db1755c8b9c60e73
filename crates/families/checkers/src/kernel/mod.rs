//! The tuned side of checkers. It speaks of a move as the placement that it leads to.

mod board;
mod endgames;
mod perft;
mod player;
mod proof;
#[cfg(test)]
mod tests;

pub use board::{Board, Placement};
pub use endgames::{Endgames, MOST_PIECES, Material, Oracle, Selection, Summary};
pub use perft::{Perft, Sharing, perft, perft_by_plan};
pub use player::{Advice, Network, Player, Question, Thought, advise, network};
pub use proof::{Solution, solve};
