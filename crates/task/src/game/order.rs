//! Learning which move to try first.
//!
//! A move's score adds a weight for each byte of the state. When a move succeeds after others have
//! failed, its weights rise and theirs fall, as in logistic regression.

use unriddle_runtime::{Control, Limit, Table};

use super::Arena;

/// Moves share weights past this many.
const MOST_WEIGHTS: usize = 1 << 22;
/// The rates were tuned on Connect Four, Domineering and Hex.
const LEAST_RATE: f32 = 0.003;
const MOST_RATE: f32 = 0.15;

pub struct Order {
    weights: Table,
    rows: usize,
}

/// A move's weights, for one of the players.
#[derive(Clone, Copy, Default)]
pub struct Row(usize);

#[inline]
fn features(state: &[u64]) -> impl Iterator<Item = usize> {
    let bytes = state.iter().flat_map(|word| word.to_le_bytes());
    bytes.enumerate().map(|(place, byte)| 256 * place + usize::from(byte))
}

impl Order {
    pub fn new(arena: &dyn Arena, control: &Control) -> Result<Self, Limit> {
        let width = 8 * 256 * arena.words();
        let most = MOST_WEIGHTS.min((control.memory_available() / 64) as usize);
        let rows = (2 * arena.move_numbers()).min(most / width).max(1);
        Ok(Self { weights: Table::zeroed(4 * (rows * width) as u64, control)?, rows })
    }

    #[inline]
    pub fn row(&self, number: u32, plies: usize) -> Row {
        let row = 2 * number as usize + plies % 2;
        Row(if row < self.rows { row } else { row % self.rows })
    }

    #[inline]
    pub fn score(&self, Row(row): Row, state: &[u64]) -> f32 {
        let weights = &self.weights.as_slice::<f32>()[row * 8 * 256 * state.len()..];
        features(state).fold(0.0, |sum, feature| sum + weights[feature])
    }

    /// A lesson counts for more if it took many nodes.
    pub fn rate(nodes: u64) -> f32 {
        (LEAST_RATE * (nodes as f32).sqrt()).min(MOST_RATE)
    }

    /// Each move comes with the score that it had.
    pub fn prefer(&mut self, better: (Row, f32), worse: (Row, f32), state: &[u64], rate: f32) {
        // This curve is much like the logistic one, and the same on every machine.
        let lead = (better.1 - worse.1) / 2.0;
        let step = rate * (0.5 - 0.5 * lead / (1.0 + lead * lead).sqrt());
        for (Row(row), step) in [(better.0, step), (worse.0, -step)] {
            let weights = &mut self.weights.as_mut_slice::<f32>()[row * 8 * 256 * state.len()..];
            features(state).for_each(|feature| weights[feature] += step);
        }
    }
}
