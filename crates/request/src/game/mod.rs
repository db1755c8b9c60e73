//! What the games share: the answer to who wins, and a turn of `play`.

mod turn;
mod values;

pub use turn::{Hint, Match, Played, Reply, Turn, no_hint, refused, take_turn, turn_parts};
pub use values::{MoveValue, Valued, fares, in_plies, plies};
