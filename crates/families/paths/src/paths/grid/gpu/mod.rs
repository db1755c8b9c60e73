//! The grid kernel on NVIDIA GPUs. `docs/methods/gpu-paths.md` describes it.

pub mod card;
pub mod gather;
pub mod kernels;
pub mod layout;
mod padding;
pub mod pass;
pub mod schedule;
mod splits;
pub mod tables;
mod tile;
mod trees;
pub mod tuning;

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use unriddle_gpu::{Device, Forecast};
use unriddle_runtime::text::size;
use unriddle_runtime::{Control, Error, Halt, Journal, Part, Snapshot, Stats};

use self::card::Card;
use self::layout::{Crew, Layout};
use self::pass::Pass;
use self::tables::Tables;
use self::tuning::Tuning;
use super::Traffic;
use super::arithmetic::MODULUS_LIMIT;
use super::stage::{Board, Stage};

/// The boards for which a GPU is considered unasked. A narrower one leaves it idle between launches,
/// and no GPU holds a wider one.
pub const WIDTHS: RangeInclusive<u32> = 15..=27;
/// For one state, cell and modulus, on a thread and on a multiprocessor.
const SECONDS_PER_STEP: [f64; 2] = [4e-10, 3e-10];
/// Of that time, for a thread that needs no moduli.
const SHARE_FOR_WHOLE_NUMBERS: f64 = 0.45;

pub fn forecast(rows: u32, cols: u32, modulus: Option<&BigUint>, part: Option<Part>) -> Forecast {
    let board = Board::new(rows, cols);
    let cells = board.half() * board.width as u64;
    // The plan has the exact number, but that of a long board takes seconds to make.
    let moduli = match modulus.is_some_and(|modulus| *modulus <= MODULUS_LIMIT.into()) {
        true => 1,
        false => 1 + cells / 19,
    };
    let steps =
        board.states() as f64 * cells as f64 * moduli.div_ceil(part.map_or(1, |it| it.of)) as f64;
    let [mut thread_seconds, multiprocessor_seconds] = SECONDS_PER_STEP.map(|it| it * steps);
    if moduli > 1 && part.is_none() && board.limbs(board.half()).is_some() {
        thread_seconds *= SHARE_FOR_WHOLE_NUMBERS;
    }
    Forecast { thread_seconds, multiprocessor_seconds }
}

pub struct Run<'a> {
    pub journal: &'a mut Journal,
    pub control: &'a Control,
    pub stats: &'a mut Stats,
    pub traffic: &'a mut Traffic,
}

impl Run<'_> {
    /// Works out the journal's pending remainders on these devices, of which there is one at least.
    pub fn count(self, rows: u32, cols: u32, devices: &[Device]) -> Result<(), Halt> {
        self.count_tuned(Board::new(rows, cols), devices, Tuning::USUAL)
    }

    pub fn count_tuned(
        mut self,
        board: Board,
        devices: &[Device],
        tuning: Tuning,
    ) -> Result<(), Halt> {
        if cfg!(not(all(target_endian = "little", target_pointer_width = "64"))) {
            return Err(Error::Failed("the GPU needs a 64-bit little-endian host".into()).into());
        }
        let shared = devices.iter().map(Device::most_shared_bytes);
        let tuning = Tuning { shared_bytes: shared.fold(tuning.shared_bytes, u32::min), ..tuning };
        let ended = self.all_passes(board, devices, tuning);
        self.journal.save()?;
        ended
    }

    fn all_passes(&mut self, board: Board, devices: &[Device], tuning: Tuning) -> Result<(), Halt> {
        let pending = self.journal.pending();
        let mut done = 0;
        if let Some((stage, snapshot)) = Stage::resume(self.journal, &pending)? {
            if stage.is_whole() {
                let cause = "only the processor can resume this checkpoint, which has no moduli";
                return Err(Error::Failed(cause.into()).into());
            }
            done = stage.units.len();
            let layout = Layout::resuming(board, &stage, tuning);
            let crew = layout.crew(devices, done, done).inspect_err(|_| {
                self.control.notice("resuming needs room for all the arrays in the checkpoint");
            })?;
            self.passes(&layout, &crew, vec![(stage, Some(snapshot))], (0, pending.len()))?;
        }
        let left = &pending[done..];
        if left.is_empty() {
            return Ok(());
        }
        let arranged = |halves| {
            let layout = Layout::new(board, halves, tuning);
            layout.crew(devices, 1, left.len()).map(|crew| (layout, crew))
        };
        let (layout, crew) = arranged(true).or_else(|_| arranged(false))?;
        let stage = |units| (Stage::new(units, layout.halves, tuning.window_columns), None);
        let stages = left.chunks(crew.devices.len() * crew.lanes).map(stage).collect();
        self.passes(&layout, &crew, stages, (done, pending.len()))
    }

    /// Passes that share their tables and their allocations.
    fn passes(
        &mut self,
        layout: &Layout,
        crew: &Crew,
        stages: Vec<(Stage, Option<Snapshot>)>,
        mut progress: (usize, usize),
    ) -> Result<(), Halt> {
        let Self { journal, control, stats, traffic } = self;
        let tables = &Tables::new(layout, control).inspect_err(|_| {
            let needed = Tables::bytes(layout);
            if needed > control.memory_available() {
                control.notice(&format!("the GPU's tables need {} of main memory", size(needed)));
            }
        })?;
        let card = |device| Card::new(device, crew.lanes, layout, tables);
        let cards = &mut crew.devices.iter().map(card).collect::<Result<Vec<_>, _>>()?;
        let bytes = layout.working_bytes(crew.lanes) * cards.len() as u64;
        stats.memory_bytes = stats.memory_bytes.max(bytes);
        stats.table_bytes = layout.table_bytes();
        for (stage, snapshot) in stages {
            control.check()?;
            let units = stage.units.clone();
            let mut pass = Pass { layout, tables, cards, progress, control, stats, traffic };
            let remainders = pass.run(stage, snapshot, journal)?;
            progress.0 += units.len();
            journal.record_all(units.into_iter().zip(remainders.into_iter().map(Into::into)))?;
        }
        Ok(())
    }
}
