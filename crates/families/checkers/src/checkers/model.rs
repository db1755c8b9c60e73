//! The plain rules as a game for the engine, which is the oracle for the databases and the proofs.

use unriddle_engines::game::Game;

use super::position::Position;

/// The game from this position, without the draw rules: only endless play is a draw.
impl Game for Position {
    type Position = Self;

    fn start(&self) -> Self {
        *self
    }

    fn successors(&self, position: &Self, visit: impl FnMut(Self)) {
        position.legal_moves().iter().map(|step| position.after(step)).for_each(visit);
    }
}
