//! One pass over the board, with its moduli dealt to the devices, which keep in step.

use unriddle_runtime::platform::Instant;
use unriddle_runtime::text::size;
use unriddle_runtime::{Control, Error, Halt, Journal, Snapshot, Stats, Table};

use super::Traffic;
use super::card::{Card, card_and_lane};
use super::layout::Layout;
use super::padding::runs;
use super::tables::Tables;
use crate::paths::grid::stage::{MOST_LANES, SETS_PER_UNIT, Stage};

/// A guess at the disk's speed.
const BYTES_PER_SECOND: u64 = 400_000_000;

pub struct Pass<'a, 'b> {
    pub layout: &'a Layout,
    pub tables: &'a Tables,
    pub cards: &'a mut [Card<'b>],
    /// The units of this run that are done, and all of them.
    pub progress: (usize, usize),
    pub control: &'a Control,
    pub stats: &'a mut Stats,
    pub traffic: &'a mut Traffic,
}

impl Pass<'_, '_> {
    /// The count's remainder for each of the stage's units.
    pub fn run(
        &mut self,
        mut stage: Stage,
        snapshot: Option<Snapshot>,
        journal: &mut Journal,
    ) -> Result<Vec<u32>, Halt> {
        let (board, all_windows) = (self.layout.board, self.layout.all_windows());
        let modulus = |&unit: &u64| u32::try_from(journal.modulus(unit)?).ok();
        let moduli: Vec<u32> = stage.units.iter().map(|unit| modulus(unit).unwrap_or(1)).collect();
        let cards = self.cards.len();
        for (first, card) in self.cards.iter_mut().enumerate() {
            card.begin(moduli.iter().skip(first).step_by(cards).copied().collect())?;
        }
        if let Some(snapshot) = snapshot {
            self.load(snapshot, &stage)?;
        }
        self.wait()?;

        let steps = all_windows + u64::from(stage.halves);
        let saved_bytes = board.array_bytes(moduli.len().min(MOST_LANES), stage.halves);
        let (mut saved_at, mut can_save) = (Instant::now(), true);
        while stage.windows < steps {
            let start = Instant::now();
            let bytes = match stage.windows < all_windows {
                true => self.advance(&mut stage)?,
                false => self.join(&mut stage, &moduli)?,
            };
            self.traffic.bytes += bytes * moduli.len() as u64;
            self.traffic.seconds += start.elapsed().as_secs_f64();
            if stage.windows == steps {
                break;
            }
            let stopped = self.control.check();
            // A GPU often does a whole pass in less time than its arrays take to write.
            let repays = saved_at.elapsed().as_secs() >= saved_bytes / BYTES_PER_SECOND;
            let is_last_chance = stopped.is_err() && repays && journal.keeps_checkpoint();
            if (journal.snapshot_due(saved_bytes) || is_last_chance) && can_save {
                (can_save, saved_at) = (self.save(&stage, journal)?, Instant::now());
            }
            stopped?;
            let (done, all) = (self.progress.0 as u64, self.progress.1 as u64);
            let done = done * steps + moduli.len() as u64 * stage.windows;
            self.control.progress("sweeping the grid", done, Some(all * steps));
        }
        if !stage.halves {
            // The path goes down out of the last cell.
            let last = self.tables.offsets.chunk(1 << (board.width - 1)).start;
            for (unit, sum) in stage.sums.iter_mut().enumerate() {
                let (card, lane) = card_and_lane(self.cards, unit);
                card.arrays.read(card.start(lane, 0) + last, std::slice::from_mut(sum))?;
            }
        }
        Ok(stage.sums)
    }

    /// Checkpoints are the processor's, so either device resumes the other's. There, the remainders
    /// of one count lie together. Here, each modulus has arrays of its own.
    fn load(&self, mut snapshot: Snapshot, stage: &Stage) -> Result<(), Halt> {
        let (lanes, board, control) = (stage.units.len(), self.layout.board, self.control);
        for (array, states) in board.array_states(stage.halves).into_iter().enumerate() {
            let bytes = states * 4 * lanes as u64;
            let mut table = Table::zeroed(bytes, control).inspect_err(|_| {
                let needed = size(bytes);
                control.notice(&format!("resuming this checkpoint needs {needed} more memory"));
            })?;
            snapshot.read_blob(table.as_mut_slice())?;
            for unit in 0..lanes {
                let mut counts = table.as_slice::<u32>().iter().skip(unit).step_by(lanes);
                let (card, lane) = card_and_lane(self.cards, unit);
                for (run, places) in runs(&self.tables.offsets, self.layout.array_columns()[array])
                {
                    let mut padded = vec![0; run.len()];
                    places.zip(&mut counts).for_each(|(place, &count)| padded[place] = count);
                    card.arrays.write(card.start(lane, array) + run.start, &padded)?;
                }
            }
        }
        Ok(())
    }

    /// Tells whether there was memory for it.
    fn save(&self, stage: &Stage, journal: &mut Journal) -> Result<bool, Error> {
        let lanes = stage.units.len().min(MOST_LANES);
        let (board, control) = (self.layout.board, self.control);
        let table = |states: u64| Table::zeroed(states * 4 * lanes as u64, control);
        let [Ok(plain), Ok(opened), Ok(copy)] = board.array_states(stage.halves).map(table) else {
            let needed = size(board.array_bytes(lanes, stage.halves));
            control.notice(&format!("saving inside a pass needs {needed} of memory: not saved"));
            return Ok(false);
        };
        let mut tables = [plain, opened, copy];
        for (array, table) in tables.iter_mut().enumerate() {
            for unit in 0..lanes {
                let mut counts = table.as_mut_slice::<u32>().iter_mut().skip(unit).step_by(lanes);
                let (card, lane) = card_and_lane(self.cards, unit);
                for (run, places) in runs(&self.tables.offsets, self.layout.array_columns()[array])
                {
                    let mut padded = vec![0; run.len()];
                    card.arrays.read(card.start(lane, array) + run.start, &mut padded)?;
                    places.zip(&mut counts).for_each(|(place, count)| *count = padded[place]);
                }
            }
        }
        let mut saved = stage.clone();
        saved.units.truncate(lanes);
        saved.sums.truncate(lanes);
        let meta = serde_json::to_value(&saved).unwrap_or_default();
        journal.save_snapshot(meta, &tables.each_ref().map(Table::as_slice::<u8>))?;
        Ok(true)
    }

    fn wait(&self) -> Result<(), Error> {
        self.cards.iter().try_for_each(|card| card.device.wait())
    }

    /// Finishes a window. Gives the bytes moved for each modulus.
    fn advance(&mut self, stage: &mut Stage) -> Result<u64, Error> {
        let Layout { board, windows_per_row: per_row, .. } = *self.layout;
        let step = if stage.groups > 0 { per_row } else { stage.windows % per_row };
        let step = &self.tables.schedule.steps[step as usize];
        let copies = (stage.windows + per_row, stage.groups) == (self.layout.all_windows(), 0);
        for card in &*self.cards {
            if copies {
                card.keep_bottom()?;
            }
            card.advance(step)?;
        }
        self.wait()?;
        (stage.windows, stage.groups) = (stage.windows + 1, 0);
        if stage.windows.is_multiple_of(per_row) {
            self.stats.nodes += board.states() * board.width as u64;
        }
        Ok(step.bytes_moved + if copies { 8 * board.array_states(stage.halves)[2] } else { 0 })
    }

    /// Does a slice of the join. Its bytes are all given with the last.
    fn join(&mut self, stage: &mut Stage, moduli: &[u32]) -> Result<u64, Error> {
        let Layout { board, tuning, .. } = *self.layout;
        let all = (1u64 << board.width).div_ceil(SETS_PER_UNIT);
        let lanes = moduli.len().div_ceil(self.cards.len()) as u64;
        let slices = (board.states() * lanes).div_ceil(tuning.join_slice);
        let units = stage.groups.min(all)..all.min(stage.groups + all.div_ceil(slices));
        self.cards.iter().try_for_each(|card| card.join(&units))?;
        for (unit, (sum, &modulus)) in stage.sums.iter_mut().zip(moduli).enumerate() {
            let (card, lane) = card_and_lane(self.cards, unit);
            *sum = ((u64::from(*sum) + card.joined(lane)?) % u64::from(modulus)) as u32;
        }
        stage.groups = units.end;
        if units.end < all {
            return Ok(0);
        }
        (stage.windows, stage.groups) = (stage.windows + 1, 0);
        let [top, _, bottom] = board.array_states(true);
        Ok(4 * (top + bottom))
    }
}
