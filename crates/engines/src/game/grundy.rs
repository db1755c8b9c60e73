//! Grundy values: the size of the Nim heap that plays like a position.

use std::hash::Hash;

use unriddle_runtime::{Error, Halt, Reservation};

use super::Outcome;
use super::explorer::{Account, Id, Moves};
use super::tablebase::Packed;
use crate::states::{Store, hash};

const UNSEEN: u32 = u32::MAX;
const ON_THE_PATH: u32 = u32::MAX - 1;

/// The Grundy value of every position that can be reached, from
/// [`Analysis::grundy`](super::Analysis::grundy). The player to move loses where it is 0.
pub struct GrundyTable<P> {
    pub(super) store: Store<P>,
    pub(super) values: Vec<u32>,
    /// The table counts against the memory limit for as long as it is kept.
    pub(super) _reservation: Reservation,
}

impl<P> std::fmt::Debug for GrundyTable<P> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("GrundyTable").field("start", &self.values[0]).finish_non_exhaustive()
    }
}

impl<P: Clone + Eq + Hash> GrundyTable<P> {
    /// Every position with its value, breadth first from the start.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = (&P, u32)> {
        self.store.states.iter().zip(self.values.iter().copied())
    }

    /// `None` if the position cannot be reached.
    pub fn value(&self, position: &P) -> Option<u32> {
        self.store.find(position, hash(position)).map(|id| self.values[id])
    }
}

/// Each position's value is the least number that no successor has. `ends` has the outcome of
/// each position without moves. The only error is that the game has no such values.
pub(super) fn values(
    moves: &Moves,
    ends: &[Packed],
    account: &mut Account<'_>,
) -> Result<Vec<u32>, Halt> {
    let undefined =
        |why| Err(Error::Invalid(format!("the game has no Grundy values: {why}")).into());
    let mut values = account.ledger.filled(UNSEEN, ends.len())?;
    // For each number, the last position that had it among its successors.
    let mut taken_by: Vec<Id> = Vec::new();
    let mut path: Vec<(Id, u32)> = account.ledger.filled((0, 0), 1)?;
    values[0] = ON_THE_PATH;
    while let Some((id, done)) = path.last_mut() {
        let (id, targets) = (*id, moves.from(*id));
        let rest = &targets[*done as usize..];
        if let Some(skipped) = rest.iter().position(|&next| values[next as usize] >= ON_THE_PATH) {
            *done += skipped as u32 + 1;
            if std::mem::replace(&mut values[rest[skipped] as usize], ON_THE_PATH) == ON_THE_PATH {
                return undefined("a position can repeat, so play need not end");
            }
            account.ledger.push(&mut path, (rest[skipped], 0))?;
            account.meter.tick(1)?;
            continue;
        }
        if targets.is_empty() && ends[id as usize] != Packed::at_end(Outcome::Loss) {
            return undefined("it can end other than by a loss for the player to move");
        }
        // No value exceeds its position's number of moves.
        while taken_by.len() <= targets.len() {
            account.ledger.push(&mut taken_by, Id::MAX)?;
        }
        targets.iter().for_each(|&next| taken_by[values[next as usize] as usize] = id);
        values[id as usize] = taken_by.iter().take_while(|&&taker| taker == id).count() as u32;
        account.meter.tick(1 + targets.len() as u64)?;
        path.pop();
    }
    account.ledger.free(path);
    account.ledger.free(taken_by);
    Ok(values)
}

/// Whether some position with a move is reached after both an odd and an even number of plies.
/// `movers` is scratch space, with a place for each position.
pub(super) fn has_shared_position(moves: &Moves, movers: &mut [u32]) -> bool {
    movers.fill(UNSEEN);
    movers[0] = 0;
    // Positions are numbered breadth first, so each is reached before it is left.
    (0..movers.len()).any(|id| {
        let other = movers[id] ^ 1;
        moves.from(id as Id).iter().any(|&next| {
            std::mem::replace(&mut movers[next as usize], other) == other ^ 1
                && !moves.from(next).is_empty()
        })
    })
}
