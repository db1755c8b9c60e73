//! Who wins a position: from the databases, or by a proof that ends in them.

mod prover;
mod quickest;
pub mod strategy;

use std::time::Duration;
use unriddle_runtime::platform::Instant;

use unriddle_engines::game::{Outcome, Value};
use unriddle_runtime::{Control, Limit, Stats};

use super::board::Board;
use super::endgames::{Endgames, LOOKED_UP, MOST_PIECES};
use prover::Prover;

const FIRST_ROUND: Duration = Duration::from_millis(20);
/// What follows the proof may take as long as the proof did, or else this long.
const LEAST_AFTERWORK: Duration = Duration::from_secs(2);
/// The quickest way is seldom found where the known one is longer than this.
const LONG_WIN: u64 = 40;

pub struct Solution {
    pub value: Value,
    /// Whether the value is exact. Otherwise its plies are enough, or unknown.
    pub optimal: bool,
    pub line: Vec<Board>,
    /// Those whose outcome is proved, for the player to move there, with plies only if exact.
    pub successors: Vec<(Board, Value)>,
    pub stats: Stats,
}

pub fn solve(
    endgames: &Endgames,
    board: Board,
    tables: Option<u64>,
    control: &Control,
) -> Result<Solution, Limit> {
    let (mut prover, mut round) = (Prover::default(), FIRST_ROUND);
    let (began, mut loading) = (Instant::now(), Duration::ZERO);
    let proof = loop {
        let is_eager = tables.is_some() || board.pieces() <= LOOKED_UP;
        let repaid = (16 * round).min(control.time_left().unwrap_or(Duration::MAX));
        let (worth, load_began) = (if is_eager { Duration::MAX } else { repaid }, Instant::now());
        prover.oracle = endgames.best_within(board, MOST_PIECES, tables, worth, control);
        loading += load_began.elapsed();
        if let Some(proof) = prover.attempt(board, round, control)? {
            break proof;
        }
        control.progress("looking for a proof", prover.nodes, None);
        round *= 2;
    };
    let afterwork = LEAST_AFTERWORK.max(began.elapsed() - loading);
    let mut value = proof.value;
    let mut optimal = value.outcome == Outcome::Draw || prover.oracle.probe(board).is_some();
    let mut line = prover.line(board, proof, control);
    let first = line.first().copied();
    if let (false, Some(enough)) = (optimal, value.plies) {
        let control = control.shortened(if enough > LONG_WIN { afterwork / 4 } else { afterwork });
        if let Ok(exact) = quickest::line(board, enough as i32, &prover.oracle, &control) {
            (value.plies, line, optimal) = (Some(exact.len() as u64), exact, true);
        }
    }

    let mut open = board.distinct_successors();
    let mut successors = Vec::new();
    let (afterwork, mut round) = (control.shortened(afterwork), FIRST_ROUND);
    loop {
        open.retain(|&next| {
            let follows = value.outcome == Outcome::Loss
                || [first.as_ref(), line.first()].contains(&Some(&next));
            let found = match prover.oracle.probe(next) {
                Some(entry) => Some(entry.value()),
                None if follows => Some(Value::new(value.outcome.opposite(), None)),
                None => (prover.attempt(next, round, &afterwork).ok().flatten())
                    .map(|proof| Value::new(proof.value.outcome, None)),
            };
            successors.extend(found.map(|found| (next, found)));
            found.is_none()
        });
        if open.is_empty() || afterwork.check().is_err() {
            break;
        }
        round *= 2;
    }
    let mut stats = Stats::default();
    (stats.nodes, stats.table_bytes) = (prover.nodes, prover.oracle.bytes);
    stats.seconds = (began.elapsed() - loading).as_secs_f64();
    Ok(Solution { value, optimal, line, successors, stats })
}
