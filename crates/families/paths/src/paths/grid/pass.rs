//! One pass over the board, which can stop and resume at any run of groups.

use std::convert::Infallible;
use std::time::Duration;

use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Halt, Journal, Limit, Snapshot, Stats, Table};

use super::arithmetic::{Arithmetic, MOST_WORDS, Moduli, Whole};
use super::brackets::Brackets;
use super::chunks::Offsets;
use super::join::{Join, Joiner};
use super::stage::{Board, SETS_PER_UNIT, Stage};
use super::window::{GROUPS_PER_RUN, Sweep, Window};

/// How long threads run before progress is shown and a checkpoint is considered.
const SLICE: Duration = Duration::from_millis(200);
/// The counts that a thread copies at a time.
const COPIED: usize = 1 << 19;

pub struct Pass<'a> {
    pub board: Board,
    pub brackets: &'a Brackets,
    pub offsets: &'a Offsets,
    /// The units of this run that are done, and all of them.
    pub progress: (usize, usize),
    pub control: &'a Control,
}

struct Work<'a> {
    stage: Stage,
    /// For each of its units.
    moduli: Vec<u32>,
    windows: Vec<Window>,
    /// The plain one, the opened one, and the copy of the bottom half.
    arrays: [Table; 3],
    pause_at: Instant,
    journal: &'a mut Journal,
    stats: &'a mut Stats,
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
        let Board { width, rows } = self.board;
        let modulus = |&unit: &u64| u32::try_from(journal.modulus(unit)?).ok();
        let moduli = Vec::from_iter(stage.units.iter().map(|unit| modulus(unit).unwrap_or(1)));
        let windows = Window::cover(width, stage.window_columns);
        let (per_row, last_row) =
            (windows.len() as u64, if stage.halves { self.board.half() } else { rows });
        let (is_whole, lanes, word_bytes) =
            (stage.is_whole(), moduli.len(), if stage.is_whole() { 8 } else { 4 });
        // Those of a count in this row, from 1. The join goes with the last.
        let words = |row: u64| match is_whole {
            true => self.board.limbs(row.min(last_row)).ok_or(Limit::Memory),
            false => Ok(lanes),
        };
        let first_row = last_row.min(stage.windows / per_row + 1);
        let mut size = words(first_row)?;
        let array = |states: u64| Table::zeroed(states * word_bytes * size as u64, self.control);
        let [plain, opened, bottom] = self.board.array_states(stage.halves).map(array);
        let mut arrays = [plain?, opened?, bottom?];
        stats.memory_bytes = stats.memory_bytes.max(stage.bytes(self.board));
        match snapshot {
            Some(mut snapshot) => {
                arrays.iter_mut().try_for_each(|array| snapshot.read_blob(array.as_mut_slice()))?
            }
            // The path comes down into the first cell.
            None if is_whole => arrays[0].as_mut_slice::<u64>()[0] = 1,
            None => arrays[0]
                .as_mut_slice()
                .iter_mut()
                .zip(&moduli)
                .for_each(|(lane, modulus): (&mut u32, _)| *lane = 1 % modulus),
        }
        let pause_at = Instant::now() + SLICE;
        let mut work = Work { stage, moduli, windows, arrays, pause_at, journal, stats };
        for row in first_row..=last_row {
            let needed = words(row)?;
            if needed > size {
                work.arrays = self.widened(work.arrays, size, needed)?;
                size = needed;
            }
            match size {
                1 => self.row::<1>(&mut work, row, last_row),
                2 => self.row::<2>(&mut work, row, last_row),
                3 => self.row::<3>(&mut work, row, last_row),
                _ => self.row::<MOST_WORDS>(&mut work, row, last_row),
            }?;
        }
        if work.stage.halves {
            return Ok(work.stage.sums);
        }
        // The path goes down out of the last cell.
        let last = self.offsets.chunk(1 << (width - 1)).start;
        Ok(work.arrays[0].as_slice()[last * size..][..size].to_vec())
    }

    /// Between two rows, only the plain array holds anything.
    fn widened(
        &self,
        [plain, opened, bottom]: [Table; 3],
        from: usize,
        to: usize,
    ) -> Result<[Table; 3], Limit> {
        drop((opened, bottom));
        let array = |states: u64| Table::zeroed(states * 8 * to as u64, self.control);
        let [states, opened, bottom] = self.board.array_states(true);
        let mut wider = array(states)?;
        self.copy::<u64>(&plain, from, &mut wider, to);
        drop(plain);
        Ok([wider, array(opened)?, array(bottom)?])
    }

    /// From counts of so many words, to the lowest words of those in `target`.
    fn copy<W: bytemuck::Pod + Send + Sync>(
        &self,
        source: &Table,
        from: usize,
        target: &mut Table,
        to: usize,
    ) {
        let pieces = source
            .as_slice::<W>()
            .chunks(COPIED * from)
            .zip(target.as_mut_slice().chunks_mut(COPIED * to));
        self.run_while(
            pieces,
            || true,
            || (),
            |(), (source, target)| match from {
                _ if from == to => target.copy_from_slice(source),
                _ => (0..from).for_each(|word| {
                    target
                        .chunks_exact_mut(to)
                        .zip(source.chunks_exact(from))
                        .for_each(|(it, old)| it[word] = old[word])
                }),
            },
        );
    }

    fn row<const N: usize>(
        &self,
        work: &mut Work<'_>,
        row: u64,
        last_row: u64,
    ) -> Result<(), Halt> {
        match work.moduli.first_chunk::<N>() {
            Some(&moduli) if !work.stage.is_whole() => {
                self.row_in(Moduli(moduli), work, row, last_row)
            }
            _ => self.row_in::<_, N>(Whole, work, row, last_row),
        }
    }

    /// Finishes a row, and after the last one of a half board also the join.
    fn row_in<A: Arithmetic<N>, const N: usize>(
        &self,
        sums: A,
        work: &mut Work<'_>,
        row: u64,
        last_row: u64,
    ) -> Result<(), Halt> {
        let Work { stage, moduli, windows, arrays, pause_at, journal, stats } = work;
        let (per_row, width) = (windows.len() as u64, self.board.width);
        let join = (stage.halves && row == last_row).then(|| Join::new(width, self.brackets));
        while stage.windows < row * per_row + u64::from(join.is_some()) {
            // Work that has begun is always finished, so what is done is a whole number of groups.
            let may_go_on = || Instant::now() < *pause_at && self.control.check().is_ok();
            let groups = match &join {
                Some(join) if stage.windows == row * per_row => {
                    self.join(join, arrays, (sums, moduli), stage, may_go_on)
                }
                _ => {
                    let ([plain, opened, bottom], number) = (&mut *arrays, stage.windows % per_row);
                    if row == last_row && (number, stage.groups) == (0, 0) {
                        self.copy::<A::Word>(plain, N, bottom, N);
                    }
                    let (window, arrays) =
                        (windows[number as usize], [plain, opened].map(A::counts));
                    let mut sweep = Sweep::new(arrays, self.offsets, self.brackets, sums, window);
                    let runs = sweep.runs(stage.groups..window.groups());
                    let (done, _) = self.run_while(runs, may_go_on, || (), |(), run| run.advance());
                    stage.groups += done * GROUPS_PER_RUN;
                    window.groups()
                }
            };
            if stage.groups >= groups {
                (stage.windows, stage.groups) = (stage.windows + 1, 0);
                continue;
            }
            let stopped = self.control.check();
            let is_due = journal.snapshot_due(arrays.iter().map(Table::bytes).sum());
            if is_due || stopped.is_err() && journal.keeps_checkpoint() {
                let meta = serde_json::to_value(&stage).unwrap_or_default();
                journal.save_snapshot(meta, &arrays.each_ref().map(Table::as_slice::<u8>))?;
            }
            stopped?;
            let ((done, all), steps) = (self.progress, last_row * per_row + 1);
            let done = done as u64 * steps + stage.units.len() as u64 * stage.windows;
            self.control.progress("sweeping the grid", done, Some(all as u64 * steps));
            *pause_at = Instant::now() + SLICE;
        }
        stats.nodes += self.board.states() * width as u64;
        Ok(())
    }

    /// Does some units of the join. Returns how many there are in all.
    fn join<A: Arithmetic<N>, const N: usize>(
        &self,
        join: &Join<'_>,
        [top, _, bottom]: &[Table; 3],
        (sums, moduli): (A, &[u32]),
        stage: &mut Stage,
        may_go_on: impl Fn() -> bool + Send,
    ) -> u64 {
        let (width, same) = (self.board.width, bottom.bytes() == 0);
        let [top, bottom] =
            [top, if same { top } else { bottom }].map(|array| array.as_slice().as_chunks::<N>().0);
        let units = (1u64 << width).div_ceil(SETS_PER_UNIT);
        let meet_sets = |joiner: &mut Joiner<[A::Word; N]>, unit: u64| {
            let sets = unit * SETS_PER_UNIT..((unit + 1) * SETS_PER_UNIT).min(1 << width);
            for set in sets.filter(|set| set.count_ones() % 2 == 1) {
                let turned = set.reverse_bits() >> (64 - width);
                // With equal halves, a set and its mirror image give the same number.
                let times =
                    if same { u32::from(set <= turned) + u32::from(set < turned) } else { 1 };
                if times > 0 {
                    let chunks =
                        [&top[self.offsets.chunk(set)], &bottom[self.offsets.chunk(turned)]];
                    join.meet(joiner, set.count_ones() as usize, chunks, times, sums);
                }
            }
        };
        let (done, joiners) =
            self.run_while(stage.groups..units, may_go_on, Joiner::new, meet_sets);
        stage.groups += done;
        for joiner in joiners {
            for (lane, (sum, &modulus)) in stage.sums.iter_mut().zip(moduli).enumerate() {
                let remainder = (A::total(&joiner.sums, lane) + *sum) % modulus;
                *sum = remainder.iter_u32_digits().next().unwrap_or(0);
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
            Ok::<_, Infallible>(())
        });
        (done, states)
    }
}
