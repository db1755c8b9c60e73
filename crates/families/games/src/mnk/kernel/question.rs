//! What the search can be asked.

use unriddle_runtime::{Limit, Stats};

use crate::mnk::position::{Player, Position};

/// What the attacker may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// Moves in all.
    pub(super) moves: u16,
    /// Moves that threaten nothing. With a limit on these only the best few are tried, so a win
    /// is still proved but a failure proves nothing.
    pub(super) quiet_moves: u16,
}

impl Reach {
    pub(super) const UNLIMITED: u16 = u16::MAX;
    pub const FULL: Self = Self::within(Self::UNLIMITED);

    pub const fn within(moves: u16) -> Self {
        Self { moves, quiet_moves: Self::UNLIMITED }
    }

    pub const fn narrow(quiet_moves: u16) -> Self {
        Self { moves: Self::UNLIMITED, quiet_moves }
    }

    pub(super) fn is_narrow(self) -> bool {
        self.quiet_moves != Self::UNLIMITED
    }

    pub(super) fn after_move(self, quiet: bool) -> Self {
        let less = |left: u16, used: bool| left - u16::from(used && left != Self::UNLIMITED);
        Self { moves: less(self.moves, true), quiet_moves: less(self.quiet_moves, quiet) }
    }
}

/// A search for one size of board and one `k`, which remembers what it has proved.
pub trait Prover {
    /// Whether `attacker` can force a line, or `None` if that takes more than `work`.
    fn wins(
        &mut self,
        position: &Position,
        attacker: Player,
        reach: Reach,
        work: u64,
    ) -> Result<Option<bool>, Limit>;

    /// The work so far. It counts the lines looked at, so it follows the time but repeats exactly.
    fn work(&self) -> u64;

    /// The nodes and the memory so far.
    fn stats(&self) -> Stats;
}
