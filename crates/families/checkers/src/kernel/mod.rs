//! The tuned side of checkers. It speaks of a move as the board that it leads to.

pub mod board;
pub mod endgames;
mod perft;
mod player;
pub mod proof;

pub use board::Board;
pub use endgames::{Endgames, MOST_PIECES, Material, Oracle, Summary, survey};
pub use perft::{Sharing, perft};
#[cfg(target_arch = "x86_64")]
pub use player::avx2;
pub use player::{
    Advice, MOST_QUIET_PLIES, Memory, Network, Player, Question, WIN, advise, network,
};
pub use proof::{Solution, solve};
