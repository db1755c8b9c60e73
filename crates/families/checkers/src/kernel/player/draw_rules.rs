//! What a win of the databases is worth in a game, which repetition and the rule of 40 moves can end.
//!
//! Those rules only add draws. The quickest win repeats no position, so of the earlier ones it need
//! only avoid those that have arisen twice.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;
use unriddle_runtime::{Control, Limit, Meter, Outcome, Reservation, Value};

use super::super::board::Board;
use super::super::endgames::{Entry, Oracle};
use super::search::MOST_QUIET_PLIES;

/// For an entry of the map, and the room that it grows by.
const BYTES_PER_POSITION: u64 = 144;

/// A board, and whether the would-be winner is to move.
type Turn = (Board, bool);

#[derive(Clone, Copy)]
struct Win {
    /// The game ends within these.
    plies: u32,
    /// It holds after up to so many quiet plies.
    most_quiet: u32,
}

#[derive(Clone, Copy, Default)]
struct Known {
    win: Option<Win>,
    /// The fewest quiet plies after which it is known to be a draw.
    drawn_from: Option<u32>,
}

struct Race<'a> {
    oracle: &'a Oracle,
    /// To reach one of these is a draw.
    barred: Vec<Turn>,
    /// A win of so many plies cannot pass through a barred position.
    clear_plies: u32,
    known: HashMap<Turn, Known>,
    memory: Reservation,
    meter: Meter<'a>,
}

/// The value of the last of `boards`, which has a move and this `entry`, and moves that keep it.
pub fn settle(
    oracle: &Oracle,
    entry: Entry,
    boards: &[Board],
    quiet: u32,
    control: &Control,
) -> Result<(Value, Vec<Board>), Limit> {
    let (board, wins) = (boards[boards.len() - 1], entry.outcome() == Outcome::Win);
    let best_moves = oracle.best_moves(board).unwrap_or_default();
    let turns = boards.iter().rev().copied().zip([wins, !wins].into_iter().cycle());
    let barred = Vec::from_iter(turns.take(quiet as usize + 1).duplicates());
    let clear_plies = barred.iter().filter_map(|&turn| plies(oracle, turn)).min();
    let mut race = Race {
        oracle,
        barred,
        clear_plies: clear_plies.unwrap_or(u32::MAX),
        known: HashMap::default(),
        memory: control.reserve(0)?,
        meter: control.meter(),
    };
    if entry.plies().is_none_or(|plies| race.is_unhindered(plies.into(), quiet)) {
        return Ok((entry.value(), best_moves));
    }
    let (win, chosen) = race.choose((board, wins), quiet)?;
    let value = win.map(|win| Value::new(entry.outcome(), Some(win.plies.into())));
    Ok((value.unwrap_or(Entry::DRAW.value()), chosen.map_or(best_moves, |next| vec![next])))
}

/// Those of the databases, if the would-be winner wins by them.
fn plies(oracle: &Oracle, (board, wins): Turn) -> Option<u32> {
    oracle.probe(board)?.plies().filter(|plies| (plies % 2 == 1) == wins).map(u32::from)
}

impl Race<'_> {
    fn is_unhindered(&self, plies: u32, quiet: u32) -> bool {
        quiet + plies <= MOST_QUIET_PLIES && plies <= self.clear_plies
    }

    fn win(&mut self, turn: Turn, quiet: u32) -> Result<Option<Win>, Limit> {
        let Some(plies) = plies(self.oracle, turn) else { return Ok(None) };
        if self.barred.contains(&turn) {
            return Ok(None);
        }
        if self.is_unhindered(plies, quiet) {
            return Ok(Some(Win { plies, most_quiet: MOST_QUIET_PLIES - plies }));
        }
        let mut known = self.known.get(&turn).copied().unwrap_or_default();
        if quiet >= known.drawn_from.unwrap_or(MOST_QUIET_PLIES) {
            return Ok(None);
        }
        if known.win.is_some_and(|win| quiet <= win.most_quiet) {
            return Ok(known.win);
        }
        let (win, _) = self.choose(turn, quiet)?;
        match win {
            Some(_) => known.win = win,
            None => known.drawn_from = Some(quiet),
        }
        self.memory.resize(self.known.len() as u64 * BYTES_PER_POSITION)?;
        self.known.insert(turn, known);
        Ok(win)
    }

    /// Also gives the winner's move that wins, or the loser's that draws or else lasts longest.
    fn choose(
        &mut self,
        (board, wins): Turn,
        quiet: u32,
    ) -> Result<(Option<Win>, Option<Board>), Limit> {
        let mut moves = board.distinct_successors();
        self.meter.tick(moves.len() as u64)?;
        let length = |&next: &Board| plies(self.oracle, (next, !wins));
        match wins {
            true => moves.sort_by_cached_key(length),
            false => moves.sort_by_cached_key(|next| Reverse(length(next))),
        }
        let (mut all, mut chosen) = (Win { plies: 0, most_quiet: MOST_QUIET_PLIES - 1 }, None);
        for next in moves {
            let resets = board.makes_progress(next);
            let Some(win) = self.win((next, !wins), if resets { 0 } else { quiet + 1 })? else {
                if wins {
                    continue;
                }
                return Ok((None, Some(next)));
            };
            if !resets {
                all.most_quiet = all.most_quiet.min(win.most_quiet - 1);
            }
            if win.plies >= all.plies {
                (all.plies, chosen) = (win.plies + 1, Some(next));
            }
            if wins {
                break;
            }
        }
        Ok((chosen.map(|_| all), chosen))
    }
}
