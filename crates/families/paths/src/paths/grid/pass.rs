//! One pass over the board for a few moduli, which can stop and resume at any group.

use std::time::Duration;
use unriddle_runtime::platform::Instant;

use serde::{Deserialize, Serialize};
use unriddle_runtime::{Control, Fault, Halt, Journal, Snapshot, Stats, Table};

use super::brackets::Brackets;
use super::chunks::{Offsets, state_count};
use super::join::{Join, Joiner};
use super::lanes::{Lanes, add};
use super::window::{Sweep, Window};

/// Far past any machine's memory, and small enough that no size below overflows.
pub const MOST_WIDTH: usize = 36;
const WINDOW_COLUMNS: usize = 7;
/// More lanes than this take more memory for little gain.
pub const MOST_LANES: usize = 4;
pub const SETS_PER_UNIT: u64 = 64;
/// How long threads run before progress is shown and a checkpoint is considered.
const SLICE: Duration = Duration::from_millis(200);
/// The version of [`Stage`] and of the arrays' layout in a checkpoint.
const FORMAT: u32 = 1;

/// A grid, turned so that its rows are the short way.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub width: usize,
    pub rows: u64,
}

impl Board {
    pub fn new(rows: u32, cols: u32) -> Self {
        Self { width: rows.min(cols).max(1) as usize, rows: rows.max(cols).into() }
    }

    pub fn states(self) -> u64 {
        state_count(self.width)
    }

    /// The states of the plain array, the opened one, and the copy that keeps the bottom half where
    /// it has a row fewer than the top.
    pub fn array_states(self, halves: bool) -> [u64; 3] {
        let copied = halves && self.rows % 2 == 1;
        [self.states(), state_count(self.width - 1), if copied { self.states() } else { 0 }]
    }

    pub fn array_bytes(self, lanes: usize, halves: bool) -> u64 {
        if self.width > MOST_WIDTH {
            return u64::MAX;
        }
        self.array_states(halves).iter().sum::<u64>() * 4 * lanes as u64
    }

    pub fn least_bytes(self) -> u64 {
        self.array_bytes(1, false).saturating_add(self.table_bytes())
    }

    pub fn table_bytes(self) -> u64 {
        let width = self.width.min(MOST_WIDTH);
        Offsets::bytes(width) + Brackets::bytes(width)
    }
}

/// How a pass is arranged and how far it has come. With the arrays, this is its checkpoint.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    format: u32,
    little_endian: bool,
    /// One lane each.
    pub units: Vec<u64>,
    /// Whether it sweeps half the board and joins, or sweeps it all.
    pub halves: bool,
    pub window_columns: usize,
    /// The windows that are done, counted through all rows. The join comes after the last.
    pub windows: u64,
    /// The groups of the next window that are done, or the units of the join.
    pub groups: u64,
    /// The join's sums so far.
    pub sums: Vec<u32>,
}

impl Stage {
    /// The quickest arrangement that fits `memory`, for the first of the units that are left.
    pub fn first(board: Board, left: &[u64], memory: u64) -> Self {
        // Passes of even size are no more in number, and take less memory.
        let most = left.len().div_ceil(left.len().div_ceil(MOST_LANES));
        let fitting = (1..=most).rev().find(|&lanes| board.array_bytes(lanes, true) <= memory);
        Self::new(&left[..fitting.unwrap_or(1)], fitting.is_some(), WINDOW_COLUMNS)
    }

    /// The start of a pass.
    pub fn new(units: &[u64], halves: bool, window_columns: usize) -> Self {
        Self {
            format: FORMAT,
            little_endian: cfg!(target_endian = "little"),
            sums: vec![0; units.len()],
            units: units.to_vec(),
            halves,
            window_columns,
            windows: 0,
            groups: 0,
        }
    }

    pub fn resume(
        journal: &mut Journal,
        pending: &[u64],
    ) -> Result<Option<(Self, Snapshot)>, Fault> {
        let Some(snapshot) = journal.snapshot() else { return Ok(None) };
        let stage = Self::deserialize(&snapshot.meta).ok().filter(|stage| {
            (stage.format, stage.little_endian) == (FORMAT, cfg!(target_endian = "little"))
                && (1..=MOST_LANES).contains(&stage.units.len())
                && stage.sums.len() == stage.units.len()
                && stage.window_columns >= 2
                && pending.starts_with(&stage.units)
        });
        let unknown =
            || Fault::malformed("the checkpoint holds a sweep that this release cannot resume");
        Ok(Some((stage.ok_or_else(unknown)?, snapshot)))
    }
}

pub struct Pass<'a> {
    pub board: Board,
    pub brackets: &'a Brackets,
    pub offsets: &'a Offsets,
    /// The units of this run that are done, and all of them.
    pub progress: (usize, usize),
    pub control: &'a Control,
}

impl Pass<'_> {
    /// The count's remainder for each of the stage's units.
    pub fn run(
        &self,
        stage: Stage,
        snapshot: Option<Snapshot>,
        journal: &mut Journal,
        stats: &mut Stats,
    ) -> Result<Vec<u32>, Halt> {
        match stage.units.len() {
            1 => self.run_lanes::<1>(stage, snapshot, journal, stats),
            2 => self.run_lanes::<2>(stage, snapshot, journal, stats),
            3 => self.run_lanes::<3>(stage, snapshot, journal, stats),
            _ => self.run_lanes::<MOST_LANES>(stage, snapshot, journal, stats),
        }
    }

    fn run_lanes<const L: usize>(
        &self,
        mut stage: Stage,
        snapshot: Option<Snapshot>,
        journal: &mut Journal,
        stats: &mut Stats,
    ) -> Result<Vec<u32>, Halt> {
        let Board { width, rows } = self.board;
        let modulus = |lane: usize| u32::try_from(journal.modulus(*stage.units.get(lane)?)?).ok();
        let moduli: Lanes<L> = std::array::from_fn(|lane| modulus(lane).unwrap_or(1));
        let array = |states: u64| Table::zeroed(states * 4 * L as u64, self.control);
        let [plain, opened, bottom] = self.board.array_states(stage.halves).map(array);
        let mut arrays = [plain?, opened?, bottom?];
        let bytes = self.board.array_bytes(L, stage.halves);
        stats.memory_bytes = stats.memory_bytes.max(bytes);
        match snapshot {
            Some(mut snapshot) => {
                arrays.iter_mut().try_for_each(|array| snapshot.read_blob(array.as_mut_slice()))?
            }
            // The path comes down into the first cell.
            None => counts::<L>(&mut arrays[0])[0] = moduli.map(|modulus| 1 % modulus),
        }

        let windows = Window::cover(width, stage.window_columns);
        let per_row = windows.len() as u64;
        let all_windows = per_row * if stage.halves { rows.div_ceil(2) } else { rows };
        let join = stage.halves.then(|| Join::new(width, self.brackets));
        let mut pause_at = Instant::now() + SLICE;
        while stage.windows < all_windows + u64::from(stage.halves) {
            // Work that has begun is always finished, so what is done is a whole number of groups.
            let may_go_on = || Instant::now() < pause_at && self.control.check().is_ok();
            let groups = match &join {
                Some(join) if stage.windows == all_windows => {
                    self.join(join, &arrays, moduli, &mut stage, may_go_on)
                }
                _ => {
                    let [plain, opened, bottom] = arrays.each_mut().map(counts::<L>);
                    if (stage.windows, stage.groups) == (all_windows - per_row, 0)
                        && !bottom.is_empty()
                    {
                        bottom.copy_from_slice(plain);
                    }
                    let window = windows[(stage.windows % per_row) as usize];
                    let mut sweep =
                        Sweep::new([plain, opened], self.offsets, self.brackets, moduli, window);
                    let groups = sweep.groups(stage.groups);
                    stage.groups +=
                        self.run_while(groups, may_go_on, || (), |(), group| group.advance()).0;
                    window.groups()
                }
            };
            if stage.groups >= groups {
                (stage.windows, stage.groups) = (stage.windows + 1, 0);
                let row_ended =
                    stage.windows.is_multiple_of(per_row) && stage.windows <= all_windows;
                stats.nodes += if row_ended { self.board.states() * width as u64 } else { 0 };
                continue;
            }
            let stopped = self.control.check();
            if journal.snapshot_due(bytes) || stopped.is_err() && journal.keeps_checkpoint() {
                let meta = serde_json::to_value(&stage).unwrap_or_default();
                journal.save_snapshot(meta, &arrays.each_ref().map(Table::as_slice::<u8>))?;
            }
            stopped?;
            let (done, all) = (self.progress.0 as u64, self.progress.1 as u64);
            let steps = done * (all_windows + 1) + stage.units.len() as u64 * stage.windows;
            self.control.progress("sweeping the grid", steps, Some(all * (all_windows + 1)));
            pause_at = Instant::now() + SLICE;
        }
        if !stage.halves {
            // The path goes down out of the last cell.
            let last = counts::<L>(&mut arrays[0])[self.offsets.chunk(1 << (width - 1)).start];
            stage.sums.iter_mut().zip(last).for_each(|(sum, remainder)| *sum = remainder);
        }
        Ok(stage.sums)
    }

    /// Does some units of the join. Returns how many there are in all.
    fn join<const L: usize>(
        &self,
        join: &Join<'_>,
        [top, _, bottom]: &[Table; 3],
        moduli: Lanes<L>,
        stage: &mut Stage,
        may_go_on: impl Fn() -> bool + Send,
    ) -> u64 {
        let (width, same) = (self.board.width, bottom.bytes() == 0);
        let [top, bottom] =
            [top, if same { top } else { bottom }].map(|array| array.as_slice().as_chunks::<L>().0);
        let units = (1u64 << width).div_ceil(SETS_PER_UNIT);
        let meet_sets = |joiner: &mut Joiner<L>, unit: u64| {
            let sets = unit * SETS_PER_UNIT..((unit + 1) * SETS_PER_UNIT).min(1 << width);
            for set in sets.filter(|set| set.count_ones() % 2 == 1) {
                let turned = set.reverse_bits() >> (64 - width);
                // With equal halves, a set and its mirror image give the same number.
                let times =
                    if same { u32::from(set <= turned) + u32::from(set < turned) } else { 1 };
                if times > 0 {
                    let chunks =
                        [&top[self.offsets.chunk(set)], &bottom[self.offsets.chunk(turned)]];
                    join.meet(joiner, set.count_ones() as usize, chunks, times, moduli);
                }
            }
        };
        let (done, joiners) =
            self.run_while(stage.groups..units, may_go_on, Joiner::new, meet_sets);
        stage.groups += done;
        for joiner in joiners {
            for ((sum, remainder), modulus) in
                stage.sums.iter_mut().zip(joiner.remainders(moduli)).zip(moduli)
            {
                [*sum] = add([*sum], [remainder], [modulus]);
            }
        }
        units
    }

    /// Does units in order, on all threads, until told to pause. Returns how many were done.
    fn run_while<U, S: Send>(
        &self,
        units: impl Iterator<Item = U> + Send,
        may_go_on: impl Fn() -> bool + Send,
        new_state: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, U) + Sync,
    ) -> (u64, Vec<S>) {
        let mut done = 0;
        let units = units.take_while(move |_| may_go_on()).inspect(|_| done += 1);
        let (states, Ok(())) = self.control.for_each_unit(units, new_state, |state, unit| {
            work(state, unit);
            Ok::<_, std::convert::Infallible>(())
        });
        (done, states)
    }
}

fn counts<const L: usize>(array: &mut Table) -> &mut [Lanes<L>] {
    array.as_mut_slice().as_chunks_mut().0
}
