//! Retrograde analysis: list every position, then work back from the ends.

use unriddle_runtime::{Halt, Limit};

use super::explorer::{Account, Explorer, Id, Moves};
use super::tablebase::{Packed, Tablebase};
use super::{Finding, Game, Outcome, Solution, grundy};

/// Enough positions that their successors' cache misses overlap.
const BATCH: usize = 32;

pub(super) fn analyse<G: Game>(
    game: &G,
    account: &mut Account<'_>,
) -> Result<Tablebase<G::Position>, Halt> {
    let mut table = list(game, account)?;
    work_back(&table.moves, &mut table.values, account)?;
    Ok(table)
}

/// If it is stopped, it leaves what it knew in `best`.
pub(super) fn solve<G: Game>(
    game: &G,
    every_move: bool,
    account: &mut Account<'_>,
    best: &mut Option<Solution<G::Position>>,
) -> Result<Solution<G::Position>, Halt> {
    let table = analyse(game, account)?;
    let mut solution = Solution::new(Finding::Proved(table.values[0].unpack()), Vec::new());
    table.line_from(0).try_for_each(|id| account.ledger.push(&mut solution.line, id))?;
    solution.grundy = match grundy::values(&table.moves, &table.values, account) {
        Ok(mut values) => {
            let start = values[0];
            solution.has_shared_position = grundy::has_shared_position(&table.moves, &mut values);
            Some(start)
        }
        Err(Halt::Error(_)) => None,
        Err(stop) => {
            *best = Some(solution.outline(&table.store.states));
            return Err(stop);
        }
    };
    if every_move {
        let first_moves = table.moves.from(0).iter();
        solution.move_values = first_moves.map(|&next| (next, table.value_of_move(next))).collect();
    }
    Ok(solution.with_positions(game, &table.store.states, account)?)
}

/// Every position and move. Only the positions without moves have their values yet.
pub(super) fn list<G: Game>(
    game: &G,
    account: &mut Account<'_>,
) -> Result<Tablebase<G::Position>, Halt> {
    let mut explorer = Explorer::new(game, account)?;
    let mut moves = Moves { starts: account.ledger.filled(0, 1)?, targets: Vec::new() };
    let mut values = Vec::new();
    while values.len() < explorer.store.len() {
        let ids = values.len()..explorer.store.len().min(values.len() + BATCH.max(G::LANES));
        for &end in explorer.expand_all(ids.clone(), &mut moves.targets, account)? {
            let end = u32::try_from(end).map_err(|_| Limit::Memory)?;
            account.ledger.push(&mut moves.starts, end)?;
        }
        for id in ids.start as Id..ids.end as Id {
            let ending = moves.from(id).is_empty().then(|| explorer.last_outcome(id));
            account.ledger.push(&mut values, Packed::at_end(ending.unwrap_or(Outcome::Draw)))?;
        }
    }
    // A longest game then fits in a packed value.
    i32::try_from(values.len()).map_err(|_| Limit::Memory)?;
    account.ledger.free(explorer.endings);
    Ok(Tablebase { store: explorer.store, moves, values, _reservation: None })
}

/// Positions are decided in order of distance, so the first move found to win is the quickest,
/// and the last found to lose is the slowest. What is never decided is a draw.
fn work_back(moves: &Moves, values: &mut [Packed], account: &mut Account<'_>) -> Result<(), Limit> {
    let unmoves = Moves::reversing(values.len(), |id| moves.from(id), account)?;
    // How many moves are not yet known to lose, or 0 once the position is decided.
    let mut hopes = account.ledger.filled(0, values.len())?;
    hopes.iter_mut().zip(0..).for_each(|(left, id)| *left = moves.from(id).len() as u32);
    let (mut decided, mut done) = (Vec::new(), 0);
    let mut ends = (0..values.len() as Id).filter(|&id| values[id as usize] != Packed::DRAW);
    ends.try_for_each(|id| account.ledger.push(&mut decided, id))?;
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
    unmoves.free(account);
    account.ledger.free(hopes);
    account.ledger.free(decided);
    Ok(())
}
