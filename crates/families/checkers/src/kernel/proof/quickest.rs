//! The least number of plies of a win, by a search that leaves out no move.

use foldhash::HashMap;
use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::super::board::Board;
use super::super::endgames::Oracle;
use super::super::player::Network;

/// For an entry of the map, and the room that it grows by.
const BYTES_PER_ANSWER: u64 = 128;

/// The mover wins if the plies to the end are odd. So "does it end within n plies, in a number as
/// odd as n?" asks of a win for odd n, and of a loss for even n. No answer depends on the path.
struct Quickest<'a> {
    oracle: &'a Oracle,
    /// For a board and an oddness, the most plies that are too few, and the least that are enough.
    answers: HashMap<(Board, bool), (i32, i32)>,
    memory: Reservation,
    meter: Meter<'a>,
}

/// Best play from a board whose game is known to end within `enough` plies.
pub fn line(
    mut board: Board,
    enough: i32,
    oracle: &Oracle,
    control: &Control,
) -> Result<Vec<Board>, Limit> {
    let (memory, meter) = (control.reserve(0)?, control.meter());
    let mut search = Quickest { oracle, answers: HashMap::default(), memory, meter };
    let (mut plies, mut line) = (enough % 2, Vec::new());
    while plies < enough && !search.ends_within(board, plies)? {
        plies += 2;
    }
    for left in (0..plies).rev() {
        // The winner's move ends the game in time, and the loser's ends it no sooner.
        let (wins, within) = if left % 2 == 0 { (true, left) } else { (false, left - 2) };
        for next in board.distinct_successors() {
            if search.ends_within(next, within)? == wins {
                board = next;
                break;
            }
        }
        line.push(board);
    }
    Ok(line)
}

impl Quickest<'_> {
    fn ends_within(&mut self, board: Board, plies: i32) -> Result<bool, Limit> {
        self.meter.tick(1)?;
        let wins = plies % 2 != 0;
        if let Some(entry) = self.oracle.probe(board) {
            let is_soon = |it: u8| i32::from(it) <= plies && (it % 2 == 1) == wins;
            return Ok(entry.plies().is_some_and(is_soon));
        }
        let (too_few, enough) = self.answers.get(&(board, wins)).copied().unwrap_or((-1, i32::MAX));
        if plies <= too_few || plies >= enough {
            return Ok(plies >= enough);
        }
        let mut moves = board.distinct_successors();
        if plies > 4 {
            moves.sort_by_cached_key(|&next| Network::trained().evaluate(next));
        }
        let mut ends = !wins;
        for next in moves {
            if self.ends_within(next, plies - 1)? == wins {
                ends = wins;
                break;
            }
        }
        if plies > 2 {
            self.memory.resize(self.answers.len() as u64 * BYTES_PER_ANSWER)?;
            self.answers
                .insert((board, wins), if ends { (too_few, plies) } else { (plies, enough) });
        }
        Ok(ends)
    }
}
