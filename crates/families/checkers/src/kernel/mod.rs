//! The tuned side of checkers. It speaks of a move as the placement that it leads to.

pub mod board;
pub mod endgames;
mod perft;
pub mod player;
pub mod proof;

pub use board::{Board, Placement};
pub use endgames::{Endgames, MOST_PIECES, Material, Oracle, Selection, Summary};
pub use perft::{Perft, Sharing, perft, perft_by_plan};
pub use player::{Advice, Network, Player, Question, Thought, advise, network};
pub use proof::{Solution, solve};
