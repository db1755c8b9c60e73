//! Counting a small subproblem on bitsets, which are packed tighter as options fall away.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod counted;
mod frame;
#[cfg(target_feature = "simd128")]
mod simd128;
mod table;

use unriddle_runtime::{Control, Limit, Meter, Reservation};

use self::counted::MOST_COUNTED_BYTES;
pub use self::counted::Trail;
pub use self::frame::Effort;
use self::frame::{Frame, Shared, Tier};
use self::table::{Residue, Row, Table};
use super::advisor::{CLASSES, MOST_OPTIONS, Mean, tier};
use super::matrix::Matrix;
use super::sparse::Board;

/// Bounds the stacks and columns of all the tiers.
const BYTES_PER_OPTION: usize = 2048;
const BYTES_PER_COLUMN: usize = 2048;

pub struct Dense {
    residue: Residue,
    /// Frames of 1, 2, 4 and more words.
    tiers: [Box<dyn Tier>; 7],
    /// The nodes below a position, for each class of its live options.
    sizes: [Mean; CLASSES],
    pub may_use_vectors: bool,
    _memory: Reservation,
}

impl Dense {
    pub fn new(matrix: &Matrix, control: &Control) -> Result<Self, Limit> {
        let bytes = BYTES_PER_OPTION * matrix.options().min(MOST_OPTIONS)
            + BYTES_PER_COLUMN * matrix.claims.min(table::MOST_COLUMNS);
        // With multiplicities, an option can be stacked at many depths, and with all the counters.
        let stacked = if matrix.repeated.is_empty() { 0 } else { MOST_COUNTED_BYTES };
        Ok(Self {
            _memory: control.reserve((bytes + stacked) as u64)?,
            residue: Residue::new(matrix),
            tiers: [
                Box::new(Frame::<1>::default()),
                Box::new(Frame::<2>::default()),
                Box::new(Frame::<4>::default()),
                Box::new(Frame::<8>::default()),
                Box::new(Frame::<16>::default()),
                Box::new(Frame::<32>::default()),
                Box::new(Frame::<64>::default()),
            ],
            sizes: [Mean::default(); CLASSES],
            may_use_vectors: true,
        })
    }

    /// Counts the covers that complete an open position, and tells whether it got to the end.
    pub fn count(
        &mut self,
        board: &Board<'_>,
        effort: &mut Effort,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let tiers = self.tiers.get_mut(..=tier(board.live_count()));
        let Some([smaller @ .., frame]) = tiers else { return Ok(false) };
        let (rows, needs) = frame.root();
        if !self.residue.take_from(board, rows, needs) {
            return Ok(false);
        }
        needs.extend(effort.trail.as_ref().map(|_| -1));
        let (residue, sizes, may_use_vectors) =
            (&self.residue, &mut self.sizes, self.may_use_vectors);
        frame.count(smaller, &mut Shared { residue, sizes, effort, meter, may_use_vectors })?;
        Ok(!effort.is_spent())
    }

    /// The further options of each cover that the last count found.
    pub fn covers(&self, trail: &Trail) -> Vec<Vec<u32>> {
        let made = |place: i16| trail.moves.get(usize::try_from(place).ok()?);
        let moves = |end: i16| std::iter::successors(made(end), |it| made(it.0));
        trail
            .ends
            .iter()
            .map(|&end| moves(end).map(|it| self.residue.option_of(it.1)).collect())
            .collect()
    }
}

impl<const W: usize> Tier for Frame<W> {
    fn root(&mut self) -> (&mut Vec<Row>, &mut Vec<i16>) {
        (&mut self.table.rows, &mut self.notes.batch)
    }

    fn count(
        &mut self,
        smaller: &mut [Box<dyn Tier>],
        shared: &mut Shared<'_, '_>,
    ) -> Result<(), Limit> {
        #[cfg(target_arch = "x86_64")]
        if shared.may_use_vectors
            && let Some(ended) = avx2::try_search(self, smaller, shared)
        {
            return ended;
        }
        #[cfg(target_feature = "simd128")]
        if shared.may_use_vectors {
            return simd128::search(self, smaller, shared);
        }
        self.search(smaller, shared, Table::glance, Table::fewest)
    }
}
