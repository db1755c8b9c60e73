//! The playing program.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
mod deepening;
mod draw_rules;
pub mod network;
mod search;
mod transpositions;

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use unriddle_runtime::platform::Instant;

use unriddle_engines::game::{Outcome, Value};
use unriddle_runtime::{Control, Limit, Stats};

use super::board::Board;
use super::endgames::{Endgames, LOOKED_UP, MOST_PIECES, Oracle};
pub use deepening::{Player, Question, Thought};
pub use network::Network;
pub use search::{MOST_QUIET_PLIES, WIN};

/// The search leaves some of its time for the answer to be made.
const SHARE_OF_TIME: f64 = 0.97;
/// A forced move is searched only for its score and line.
const NODES_FOR_FORCED_MOVE: u64 = 20_000;
/// The search of a second or so seldom trades off more pieces than this.
const PIECES_IN_SIGHT: u32 = 10;
/// The score of a win that only the rule of 40 moves could spoil.
const SURE_ESTIMATE: i32 = 1000;

/// A larger table is given back after its move.
const MOST_KEPT_BYTES: u64 = 64 << 20;

/// The player of the last advice. The next is often for a later move of the same game.
#[derive(Default)]
pub struct Memory(Mutex<Option<Player<'static>>>);

impl Memory {
    fn swap(&self, player: Option<Player<'static>>) -> Option<Player<'static>> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), player)
    }
}

pub struct Advice {
    pub line: Vec<Board>,
    /// In hundredths of a man. A proved win in n plies scores 30,000 - n.
    pub score: i32,
    pub depth: u32,
    pub value: Option<Value>,
    pub stats: Stats,
}

/// A table that a search of this long fills.
pub fn table_bytes(time: Duration, control: &Control) -> u64 {
    let wanted = (time.as_secs_f64() * 48e6).clamp(1e5, 1e9) as u64;
    wanted.min(control.memory_available() / 2)
}

/// Searches for the time that the control has left, which must be limited. `boards` ends with the
/// present position, which must have a move. Only the memory limit leaves it without advice.
pub fn advise(
    (endgames, memory): (&Endgames, &Memory),
    boards: &[Board],
    quiet_plies: u32,
    tables: Option<u64>,
    control: &Control,
) -> Result<Advice, Limit> {
    let (board, time) = (boards[boards.len() - 1], control.time_left().unwrap_or_default());
    let is_eager = tables.is_some() || board.pieces() <= LOOKED_UP;
    let worth = if is_eager { Duration::MAX } else { time / 2 };
    let pieces = if board.pieces() > MOST_PIECES + PIECES_IN_SIGHT { 4 } else { MOST_PIECES };
    // Off the clock, or a table that takes longer than a move would be begun and dropped at each.
    let untimed = control.lasting(Duration::MAX);
    let oracle = endgames.best_within(board, pieces, tables, worth, &untimed);

    let (began, thinking) = (Instant::now(), control.lasting(time.mul_f64(SHARE_OF_TIME)));
    let entry = oracle.probe(board);
    let settle = |entry| draw_rules::settle(&oracle, entry, boards, quiet_plies, &thinking).ok();
    let (known, keeping) = entry.and_then(settle).unzip();
    let candidates = keeping.or_else(|| oracle.best_moves(board));
    let candidates = candidates.unwrap_or_else(|| board.distinct_successors());
    let bytes = table_bytes(time, control);
    let kept = memory.swap(None).filter(|it| 2 * it.table_bytes() > bytes && entry.is_none());
    let mut player = kept.map_or_else(|| Player::new(Network::trained(), bytes, &untimed), Ok)?;
    // Among moves that all draw, the evaluation picks the one that leaves most room for error.
    let no_oracle = Oracle::default();
    let is_settled = candidates.len() == 1 || entry.is_some_and(|it| it.plies().is_some());
    let question = Question {
        boards,
        quiet_plies,
        oracle: if entry.is_some() { &no_oracle } else { &oracle },
        candidates: &candidates,
        most_nodes: if is_settled { NODES_FOR_FORCED_MOVE } else { u64::MAX },
        enough_plies: 0,
    };
    let thought = player.think(question, &thinking);
    let value = if entry.is_some() { known } else { in_time(thought, board, quiet_plies) };
    let score = match value {
        Some(value) => search::score_of(value.outcome, value.plies.unwrap_or(0) as i32),
        None if thought.value().is_some() => thought.score.signum() * SURE_ESTIMATE,
        None => thought.score,
    };
    let mut stats = Stats::default();
    (stats.nodes, stats.table_bytes) = (thought.nodes, oracle.bytes);
    stats.seconds = began.elapsed().as_secs_f64();
    let mut line = player.line(thought.best, &oracle);
    if entry.is_some_and(|entry| value != Some(entry.value())) {
        // The rest is the databases' play, which the draw rules upset.
        line.truncate(1);
    }
    if player.table_bytes() <= MOST_KEPT_BYTES && entry.is_none() {
        player.forget_proofs();
        memory.swap(Some(player));
    }
    Ok(Advice { line, score, depth: thought.depth, value, stats })
}

/// The search's tables forget the quiet plies, so its proof holds only if they cannot run out.
fn in_time(thought: Thought, board: Board, quiet_plies: u32) -> Option<Value> {
    let value = thought.value()?;
    let resets = value.outcome == Outcome::Win && board.makes_progress(thought.best);
    let room = if resets { MOST_QUIET_PLIES + 1 } else { MOST_QUIET_PLIES - quiet_plies };
    (value.plies? <= room.into()).then_some(value)
}
