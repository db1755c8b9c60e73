//! The playing program.

mod deepening;
pub mod network;
mod search;
mod transpositions;

use std::time::Duration;
use unriddle_runtime::platform::Instant;

use unriddle_engines::game::Value;
use unriddle_runtime::{Control, Limit, Stats};

use super::board::Board;
use super::endgames::{Endgames, Entry, MOST_PIECES, Oracle};
pub use deepening::{Player, Question, Thought};
pub use network::Network;
pub use search::{MOST_QUIET_PLIES, WIN};

/// The search leaves some of its time for the answer to be made.
const SHARE_OF_TIME: f64 = 0.97;
/// A forced move is searched only for its score and line.
const NODES_FOR_FORCED_MOVE: u64 = 20_000;
/// The search of a second or so seldom trades off more pieces than this.
const PIECES_IN_SIGHT: u32 = 10;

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
    let wanted = (time.as_secs_f64() * 24e6).clamp(1e5, 1e9) as u64;
    wanted.min(control.memory_available() / 2)
}

/// Searches until the control's time limit, which it must have. `boards` ends with the present
/// position, which must have a move. Only the memory limit leaves it without advice.
pub fn advise(
    endgames: &Endgames,
    boards: &[Board],
    quiet_plies: u32,
    tables: Option<u64>,
    control: &Control,
) -> Result<Advice, Limit> {
    let (board, time) = (boards[boards.len() - 1], control.time_left().unwrap_or_default());
    let thinking = control.shortened(time.mul_f64(SHARE_OF_TIME));
    let worth = if tables.is_some() { Duration::MAX } else { time / 2 };
    let pieces = if board.pieces() > MOST_PIECES + PIECES_IN_SIGHT { 4 } else { MOST_PIECES };
    let loading = control.shortened(time * 3 / 4);
    let oracle = endgames.best_within(board, pieces, tables, worth, &loading);

    let (began, known) = (Instant::now(), oracle.probe(board));
    let candidates = oracle.best_moves(board).unwrap_or_else(|| board.distinct_successors());
    let mut player = Player::new(Network::trained(), table_bytes(time, control), control)?;
    // Among moves that all draw, the evaluation picks the one that leaves most room for error.
    let no_oracle = Oracle::default();
    let is_settled = candidates.len() == 1 || known.is_some_and(|it| it != Entry::DRAW);
    let question = Question {
        boards,
        quiet_plies,
        oracle: if known.is_some() { &no_oracle } else { &oracle },
        candidates: &candidates,
        most_nodes: if is_settled { NODES_FOR_FORCED_MOVE } else { u64::MAX },
        enough_plies: 0,
    };
    let thought = player.think(question, &thinking);
    let (score, value) = match known {
        Some(entry) => (search::score_of(entry, 0), Some(entry.value())),
        None => (thought.score, thought.value()),
    };
    let mut stats = Stats::default();
    (stats.nodes, stats.table_bytes) = (thought.nodes, oracle.bytes);
    stats.seconds = began.elapsed().as_secs_f64();
    let line = player.line(thought.best, &oracle);
    Ok(Advice { line, score, depth: thought.depth, value, stats })
}
