//! Checkpoints inside a pass. They are the processor's, so either device resumes the other's.
//!
//! There, the remainders of one count lie together. Here, each modulus has arrays of its own.

use std::time::Duration;
use unriddle_runtime::platform::Instant;

use unriddle_runtime::text::size;
use unriddle_runtime::{Control, Error, Halt, Journal, Snapshot, Table};

use super::card::{Card, card_and_lane};
use crate::paths::grid::pass::{Board, MOST_LANES, Stage};

/// The counts that are copied at once.
const BATCH: usize = 1 << 20;
/// A guess at the disk's speed.
const BYTES_PER_SECOND: u64 = 400_000_000;

pub fn load(
    mut snapshot: Snapshot,
    board: Board,
    stage: &Stage,
    cards: &[Card<'_>],
    control: &Control,
) -> Result<(), Halt> {
    let lanes = stage.units.len();
    for (array, states) in board.array_states(stage.halves).into_iter().enumerate() {
        let bytes = states * 4 * lanes as u64;
        let mut table = Table::zeroed(bytes, control).inspect_err(|_| {
            control.notice(&format!("resuming this checkpoint needs {} more memory", size(bytes)));
        })?;
        snapshot.read_blob(table.as_mut_slice())?;
        for (index, batch) in table.as_slice::<u32>().chunks(BATCH * lanes).enumerate() {
            for unit in 0..lanes {
                let counts: Vec<u32> = batch[unit..].iter().step_by(lanes).copied().collect();
                let (card, lane) = card_and_lane(cards, unit);
                card.arrays.write(card.start(lane, array) + index * BATCH, &counts)?;
            }
        }
    }
    Ok(())
}

/// Saves a pass when that is worth its time.
pub struct Saver {
    since: Instant,
    lacks_memory: bool,
}

impl Saver {
    pub fn new() -> Self {
        Self { since: Instant::now(), lacks_memory: false }
    }

    pub fn consider(
        &mut self,
        board: Board,
        stage: &Stage,
        stopping: bool,
        cards: &[Card<'_>],
        journal: &mut Journal,
        control: &Control,
    ) -> Result<(), Error> {
        let lanes = stage.units.len().min(MOST_LANES);
        let bytes = board.array_bytes(lanes, stage.halves);
        // A GPU often does a whole pass in less time than its arrays take to write.
        let repays = self.since.elapsed() >= Duration::from_secs(bytes / BYTES_PER_SECOND);
        let due = journal.snapshot_due(bytes) || stopping && repays && journal.keeps_checkpoint();
        if !due || self.lacks_memory {
            return Ok(());
        }
        let table = |states: u64| Table::zeroed(states * 4 * lanes as u64, control);
        let [Ok(plain), Ok(opened), Ok(copy)] = board.array_states(stage.halves).map(table) else {
            let needed = size(bytes);
            control.notice(&format!("saving inside a pass needs {needed} of memory: not saved"));
            self.lacks_memory = true;
            return Ok(());
        };
        let mut tables = [plain, opened, copy];
        for (array, table) in tables.iter_mut().enumerate() {
            for (index, batch) in table.as_mut_slice::<u32>().chunks_mut(BATCH * lanes).enumerate()
            {
                let mut counts = vec![0; batch.len() / lanes];
                for unit in 0..lanes {
                    let (card, lane) = card_and_lane(cards, unit);
                    card.arrays.read(card.start(lane, array) + index * BATCH, &mut counts)?;
                    let places = batch[unit..].iter_mut().step_by(lanes);
                    places.zip(&counts).for_each(|(place, &count)| *place = count);
                }
            }
        }
        let mut saved = stage.clone();
        saved.units.truncate(lanes);
        saved.sums.truncate(lanes);
        let meta = serde_json::to_value(&saved).unwrap_or_default();
        journal.save_snapshot(meta, &tables.each_ref().map(Table::as_slice::<u8>))?;
        self.since = Instant::now();
        Ok(())
    }
}
