//! A board, with the queens that stand on it and the squares where none may.

use foldhash::HashSet;
use itertools::Itertools;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Error, Fault};

/// A row and a column, counted from 1 at the top left.
pub type Square = (u32, u32);

const LARGEST_EMPTY: u32 = 100_000_000;
const LARGEST_MARKED: u32 = 1_000_000;

/// A square board that wants a queen in every column. It parses from all that the command line
/// reads, but for a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: u32,
    pub(super) given: HashSet<Square>,
    pub(super) blocked: HashSet<Square>,
}

impl Board {
    /// An empty board of `size` rows and columns, from 1 to 100 million.
    pub fn new(size: u64) -> Result<Self, Error> {
        Ok(Self::empty(size)?)
    }

    pub(super) fn empty(size: u64) -> Result<Self, Fault> {
        let Ok(size @ 1..=LARGEST_EMPTY) = u32::try_from(size) else {
            let most = grouped(LARGEST_EMPTY);
            return Err(Fault::malformed(format!("a board has from 1 to {most} rows, not {size}")));
        };
        Ok(Self { size, given: HashSet::default(), blocked: HashSet::default() })
    }

    /// Puts a queen that every solution must keep. Rows and columns count from 1.
    pub fn give(&mut self, row: u32, col: u32) -> Result<(), Error> {
        Ok(self.mark((row, col), true)?)
    }

    /// Forbids a square to queens, which still attack through it.
    pub fn block(&mut self, row: u32, col: u32) -> Result<(), Error> {
        Ok(self.mark((row, col), false)?)
    }

    pub(super) fn mark(&mut self, (row, col): Square, is_given: bool) -> Result<(), Fault> {
        self.require_at_most(LARGEST_MARKED, "a board with given or blocked squares")?;
        let Self { size, given, blocked } = self;
        let (marks, others) = if is_given { (given, blocked) } else { (blocked, given) };
        Err(Fault::malformed(if ![row, col].iter().all(|line| (1..=*size).contains(line)) {
            format!("{row},{col} is off the board, whose rows and columns run from 1 to {size}")
        } else if others.contains(&(row, col)) {
            format!("{row},{col} is both given and blocked")
        } else {
            marks.insert((row, col));
            return Ok(());
        }))
    }

    pub(super) fn require_at_most(&self, most: u32, what: &str) -> Result<(), Fault> {
        let refusal =
            || format!("{what} may have {} rows at most, not {}", grouped(most), self.size);
        if self.size <= most { Ok(()) } else { Err(Fault::too_large(refusal())) }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.given.is_empty() && self.blocked.is_empty()
    }

    /// The row of the given queen in each column, or 0. Of two in a column it keeps either.
    pub(super) fn given_rows(&self) -> Vec<u32> {
        let mut rows = vec![0; self.size as usize];
        self.given.iter().for_each(|&(row, col)| rows[col as usize - 1] = row);
        rows
    }

    /// The rows, and the columns, that have no given queen.
    pub(super) fn open_lines(&self) -> [Vec<u32>; 2] {
        let (rows, cols): (HashSet<u32>, HashSet<u32>) = self.given.iter().copied().unzip();
        [rows, cols].map(|taken| (1..=self.size).filter(|line| !taken.contains(line)).collect())
    }

    /// The square's two diagonals, numbered together below `4 * size`.
    #[inline]
    pub(super) fn diagonals(&self, (row, col): Square) -> [usize; 2] {
        [row + col - 1, 3 * self.size + row - col].map(|diagonal| diagonal as usize)
    }

    /// How many given queens stand on each diagonal.
    pub(super) fn diagonal_loads(&self) -> Vec<u32> {
        let mut loads = vec![0; 4 * self.size as usize];
        self.given.iter().flat_map(|&queen| self.diagonals(queen)).for_each(|at| loads[at] += 1);
        loads
    }
}

pub fn sorted(squares: &HashSet<Square>) -> Vec<Square> {
    squares.iter().copied().sorted_unstable().collect()
}

/// The squares of the queens, from the row in each column.
pub fn squares(rows: &[u32]) -> impl Iterator<Item = Square> + Clone {
    rows.iter().copied().zip(1..)
}

/// The canonical text, such as `8 given 1,1 blocked 2,3 4,4`.
impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.size)?;
        for (word, squares) in [(" given", &self.given), (" blocked", &self.blocked)] {
            f.write_str(if squares.is_empty() { "" } else { word })?;
            sorted(squares).iter().try_for_each(|(row, col)| write!(f, " {row},{col}"))?;
        }
        Ok(())
    }
}
