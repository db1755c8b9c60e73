//! Counting queens by joining quadrants into halves, and matching the halves in bulk.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod cases;
#[cfg(feature = "gpu")]
pub mod gpu;
pub mod halves;
pub mod matching;
pub mod quadrant;
mod rotations;
mod sorting;
pub mod vectors;
pub mod worker;

use unriddle_runtime::{Control, Halt, Journal, Plan, Rule, Stats, Tally};

use self::cases::{Case, Cases};
use self::halves::Board;
use self::matching::{WIDEST_CHUNK, WIDEST_KEY};
use self::quadrant::Quadrant;
use self::vectors::{Portable, Vectors};
use self::worker::Worker;
use crate::counting::Counting;

/// To backtrack on with a GPU. Past this, too few of the numbered starts are free of clashes.
pub const MOST_BACKTRACKED: u32 = 24;
/// A half board's diagonals then just fill a word.
pub const MOST_QUEENS: u32 = 32;

/// Counts the solutions, or one part's share of them. `n` is from 1 to [`MOST_QUEENS`].
pub fn count(n: u32, how: &Counting, control: &Control, stats: &mut Stats) -> Result<Tally, Halt> {
    let journal = Journal::open(plan(n, how), how.part, control)?;
    let quadrant = Quadrant::new(n, how.tables.unwrap_or(u64::MAX), control)?;
    stats.table_bytes = quadrant.table_bytes();
    let board = &Board::new(n, quadrant, control);
    let run = Run { board, journal, control, stats };
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = unriddle_runtime::platform::Avx2::detect() {
        return run.with(avx2);
    }
    run.with(Portable)
}

/// The units that are runs of cases. With `distinct`, those of the rotations follow them.
pub fn case_units(n: u32) -> u64 {
    Cases::new(n).count.min(if n <= 25 { 1 << 16 } else { 1 << 20 })
}

/// The cases of one of that many units.
pub fn cases_of(unit: u64, units: u64, cases: Cases) -> impl Iterator<Item = Case> {
    let numbers = unit * cases.count / units..(unit + 1) * cases.count / units;
    numbers.filter_map(move |number| cases.get(number))
}

pub fn plan(n: u32, counting: &Counting) -> Plan {
    let modulus = counting.modulus.clone();
    let (problem, units, rule) = match counting.distinct {
        true => (" distinct", rotations::units(n), Rule::Quotient { divisor: 8, modulus }),
        false => ("", 0, Rule::Sum { modulus }),
    };
    let problem = format!("queens {n}{problem}");
    Plan { name: "queens-halves", version: 1, problem, units: case_units(n) + units, rule }
}

pub struct Run<'a> {
    pub board: &'a Board,
    pub journal: Journal,
    pub control: &'a Control,
    pub stats: &'a mut Stats,
}

impl Run<'_> {
    pub fn with<V: Vectors>(self, vectors: V) -> Result<Tally, Halt> {
        // A case of this board has enough halves for so wide a key.
        let key = self.board.n.saturating_sub(12).min(WIDEST_KEY);
        match worker::shared_diagonals(self.board.n).saturating_sub(key).div_ceil(WIDEST_CHUNK) {
            ..=4 => self.in_chunks::<V, 4>(vectors),
            5 => self.in_chunks::<V, 5>(vectors),
            6 => self.in_chunks::<V, 6>(vectors),
            _ => self.in_chunks::<V, 7>(vectors),
        }
    }

    fn in_chunks<V: Vectors, const C: usize>(self, vectors: V) -> Result<Tally, Halt> {
        let Self { board, journal, control, stats } = self;
        let (cases, units) = (Cases::new(board.n), case_units(board.n));
        let memory = control.memory_available();
        let new_worker = || Worker::<V, C>::new(vectors, board, control);
        let ended = journal.sum_units(control, "counting", new_worker, |worker, unit| {
            if let Some(unit) = unit.checked_sub(units) {
                return Ok(rotations::count(board.n, unit, &mut control.meter())?.into());
            }
            let worker = worker.as_mut().map_err(|limit| *limit)?;
            let counts = cases_of(unit, units, cases).map(|case| worker.count(&case));
            Ok(counts.sum::<Result<u128, _>>()?.into())
        });
        let (tally, workers) = ended?;
        stats.memory_bytes = memory.saturating_sub(control.memory_available());
        stats.nodes = workers.iter().flatten().map(|worker| worker.halves).sum();
        Ok(tally)
    }
}
