//! Completing a board: local search and exact search take turns, each longer than the last.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::backtrack::Backtrack;
use unriddle_runtime::{Control, Limit, Stats, Verdict};

use super::board::Board;
use super::constrained::Constrained;
use super::model::Placing;
use super::repair;

/// A generous bound on what either search holds, the engine's stacks aside.
pub const BYTES_PER_ROW: u64 = 96;

/// Only the exact search says that there is no solution. The result is the same on every run. The
/// given queens must not attack each other.
pub fn complete(
    board: &Board,
    control: &Control,
    stats: &mut Stats,
) -> Result<Verdict<Vec<u32>>, Limit> {
    let _memory = control.reserve(BYTES_PER_ROW * u64::from(board.size))?;
    let to_place = u64::from(board.size) - board.given.len() as u64;
    let (mut random, mut exact) = (ChaCha8Rng::seed_from_u64(0), None);
    let mut most_nodes = 2 * to_place + 2;
    loop {
        // A node of the exact search costs about as much as a few swaps for each queen to place.
        let most_swaps = most_nodes.saturating_mul(to_place / 16 + 1);
        let mut meter = control.meter();
        meter.set_stage("repairing, swaps");
        let repaired = repair::attempt(board, most_swaps, &mut random, &mut meter);
        stats.nodes += meter.steps();
        if let Some(rows) = repaired? {
            return Ok(Verdict::Solved(rows));
        }

        let model = match &mut exact {
            Some(model) => model,
            None => exact.insert(Constrained::new(board, control)?),
        };
        if let Some(reason) = model.starved_line() {
            return Ok(Verdict::Impossible { reason });
        }
        model.seed = random.random();
        match first(model.clone(), most_nodes, control, stats) {
            Verdict::Stopped { limit: Limit::Time, .. } => control.check()?,
            verdict => return Ok(verdict),
        }
        most_nodes = most_nodes.saturating_add(most_nodes / 2);
    }
}

/// The model's first solution. Passing `most_nodes` counts as passing the time limit.
pub fn first(
    model: impl Placing,
    most_nodes: u64,
    control: &Control,
    stats: &mut Stats,
) -> Verdict<Vec<u32>> {
    let mut search = Backtrack::new(model, control).max_nodes(most_nodes);
    let outcome = search.first_as(|model, _| model.rows().to_vec());
    stats.nodes += outcome.stats.nodes;
    stats.memory_bytes = stats.memory_bytes.max(outcome.stats.memory_bytes);
    outcome.verdict
}
