//! Retrograde analysis: list every position, then work back from the ends.

use unriddle_runtime::{Halt, Limit};

use super::explorer::{Account, Explorer, Id};
use super::tablebase::{Moves, Packed, Tablebase};
use super::{Game, Outcome};

/// Enough positions that their successors' cache misses overlap.
const BATCH: usize = 32;

pub(super) fn analyse<G: Game>(
    game: &G,
    account: &mut Account<'_>,
) -> Result<Tablebase<G::Position>, Halt> {
    let mut explorer = Explorer::new(game, account)?;
    let mut moves = Moves { starts: account.ledger.filled(0, 1)?, targets: Vec::new() };
    let (mut values, mut decided) = (Vec::new(), Vec::new());
    while values.len() < explorer.len() {
        let ids = values.len()..explorer.len().min(values.len() + BATCH.max(G::LANES));
        for &end in explorer.expand_all(ids.clone(), &mut moves.targets, account)? {
            let end = u32::try_from(end).map_err(|_| Limit::Memory)?;
            account.ledger.push(&mut moves.starts, end)?;
        }
        for id in ids.start as Id..ids.end as Id {
            let ending = moves.from(id).is_empty().then(|| explorer.last_outcome(id));
            let value = Packed::at_end(ending.unwrap_or(Outcome::Draw));
            account.ledger.push(&mut values, value)?;
            if value != Packed::DRAW {
                account.ledger.push(&mut decided, id)?;
            }
        }
    }
    // A longest game then fits in a packed value.
    i32::try_from(values.len()).map_err(|_| Limit::Memory)?;
    work_back(&moves, &mut values, decided, account)?;
    account.ledger.free(explorer.endings);
    Ok(Tablebase { store: explorer.store, moves, values, _reservation: None })
}

/// Positions are decided in order of distance, so the first move found to win is the quickest,
/// and the last found to lose is the slowest. What is never decided is a draw.
fn work_back(
    moves: &Moves,
    values: &mut [Packed],
    mut decided: Vec<Id>,
    account: &mut Account<'_>,
) -> Result<(), Limit> {
    let unmoves = reversed(moves, account)?;
    // How many moves are not yet known to lose, or 0 once the position is decided.
    let mut hopes = account.ledger.filled(0, values.len())?;
    hopes.iter_mut().zip(0..).for_each(|(left, id)| *left = moves.from(id).len() as u32);
    let mut done = 0;
    while let Some(&id) = decided.get(done) {
        let (earlier, sources) = (values[id as usize].before_move(), unmoves.from(id));
        for &source in sources {
            let left = &mut hopes[source as usize];
            if *left > 0 {
                *left = if earlier.is_win() { 0 } else { *left - 1 };
                if *left == 0 {
                    values[source as usize] = earlier;
                    account.ledger.push(&mut decided, source)?;
                }
            }
        }
        account.meter.tick(1 + sources.len() as u64)?;
        done += 1;
    }
    for list in [hopes, decided, unmoves.starts, unmoves.targets] {
        account.ledger.free(list);
    }
    Ok(())
}

fn reversed(moves: &Moves, account: &mut Account<'_>) -> Result<Moves, Limit> {
    let mut starts = account.ledger.filled(0u32, moves.starts.len())?;
    for targets in moves.targets.chunks(1 << 12) {
        targets.iter().for_each(|&target| starts[target as usize] += 1);
        account.meter.tick(targets.len() as u64)?;
    }
    (1..starts.len()).for_each(|id| starts[id] += starts[id - 1]);
    // Each list is filled from its end, which leaves its start behind.
    let mut targets = account.ledger.filled(0, moves.targets.len())?;
    for source in 0..starts.len() as Id - 1 {
        for &target in moves.from(source) {
            starts[target as usize] -= 1;
            targets[starts[target as usize] as usize] = source;
        }
        account.meter.tick(moves.from(source).len() as u64)?;
    }
    Ok(Moves { starts, targets })
}
