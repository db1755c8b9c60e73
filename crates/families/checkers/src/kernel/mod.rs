//! The tuned side of checkers. It speaks of a move as the board that it leads to.

pub mod board;
pub mod endgames;
mod perft;
mod player;
pub mod proof;

pub use board::Board;
pub use endgames::{Endgames, MOST_PIECES, Material, Oracle, Summary, survey};
pub use perft::{Sharing, perft};
pub use player::{Advice, MOST_QUIET_PLIES, Network, Player, Question, WIN, advise, network};
pub use proof::{Solution, solve};
