//! The moves between numbered positions.

use unriddle_runtime::Limit;

use super::explorer::{Account, Id};

/// The moves from each position, one list after another.
pub(super) struct Moves {
    /// One more than there are positions.
    pub starts: Vec<u32>,
    pub targets: Vec<Id>,
}

impl Moves {
    #[inline]
    pub fn from(&self, id: Id) -> &[Id] {
        &self.targets[self.starts[id as usize] as usize..self.starts[id as usize + 1] as usize]
    }

    /// The moves into each of `count` positions, given those out of each.
    pub fn reversing<'a>(
        count: usize,
        moves_from: impl Fn(Id) -> &'a [Id],
        account: &mut Account<'_>,
    ) -> Result<Self, Limit> {
        let mut starts = account.ledger.filled(0u32, count + 1)?;
        for targets in (0..count as Id).map(&moves_from) {
            targets.iter().for_each(|&target| starts[target as usize] += 1);
            account.meter.tick(1 + targets.len() as u64)?;
        }
        (1..=count).for_each(|id| starts[id] += starts[id - 1]);
        // Each list is filled from its end, which leaves its start behind.
        let mut targets = account.ledger.filled(0, starts[count] as usize)?;
        for source in 0..count as Id {
            for &target in moves_from(source) {
                starts[target as usize] -= 1;
                targets[starts[target as usize] as usize] = source;
            }
            account.meter.tick(1 + moves_from(source).len() as u64)?;
        }
        Ok(Self { starts, targets })
    }

    pub fn free(self, account: &mut Account<'_>) {
        account.ledger.free(self.starts);
        account.ledger.free(self.targets);
    }
}
