//! The tuned search. It answers one question: can this player force a line?

mod lines;
mod memo;
mod node;
mod pairing;
mod proof;
mod question;
mod search;

use unriddle_runtime::{Control, Limit};

use super::position::Position;
pub use question::{Prover, Reach};
use search::Search;

pub fn prover<'a>(board: &Position, control: &'a Control) -> Result<Box<dyn Prover + 'a>, Limit> {
    Ok(match board.cells.len() {
        ..=64 => Box::new(Search::<1>::new(board, control)?),
        65..=256 => Box::new(Search::<4>::new(board, control)?),
        _ => Box::new(Search::<10>::new(board, control)?),
    })
}
