//! A subproblem as columns of bits, with one bit for each of its options.
//!
//! Each claim, which is an item or an item in a colour, has a column: the options that it rules
//! out. A position is then only its live options, and a move clears a few columns from them.

use super::super::matrix::Matrix;
use super::super::sparse::Board;

pub const PLACE_BITS: u32 = 12;
pub const MOST_COLUMNS: usize = 1 << PLACE_BITS;
/// How many items share a vector.
pub const LANES: usize = 8;
const UNUSED: u16 = u16::MAX;

/// An option: where its columns are listed in the residue, and how many of them must be covered just once.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    start: u32,
    len: u16,
    pub primaries: u16,
}

/// The claims of a board's live options, numbered afresh as columns.
#[derive(Debug, Default)]
pub struct Residue {
    /// The column of each of the matrix's claims, and the other way round.
    column_of: Vec<u16>,
    claims: Vec<u32>,
    cells: Vec<u16>,
    /// Where each row starts in them, and its option.
    options: Vec<(u32, u32)>,
    /// In the matrix's order, which breaks ties.
    primaries: Vec<u16>,
    /// Each coloured claim's column, with that of its bare item.
    coloured: Vec<(u16, u16)>,
    /// For each [counter](super::counted): how many options it may take beyond those that it needs.
    pub slacks: Vec<i16>,
}

impl Residue {
    pub fn new(matrix: &Matrix) -> Self {
        Self { column_of: vec![UNUSED; matrix.claims], ..Self::default() }
    }

    /// Fails if there are too many columns. `needs` gets those of the counters.
    pub fn take_from(
        &mut self,
        board: &Board<'_>,
        rows: &mut Vec<Row>,
        needs: &mut Vec<i16>,
    ) -> bool {
        self.claims.drain(..).for_each(|claim| self.column_of[claim as usize] = UNUSED);
        self.cells.clear();
        self.options.clear();
        self.primaries.clear();
        self.coloured.clear();
        rows.clear();
        self.slacks.clear();
        needs.clear();
        let matrix = board.matrix;
        let looked_at = if matrix.repeated.is_empty() { 0 } else { usize::MAX };
        for cell in board.live_options().take(looked_at).flat_map(|option| matrix.row(option)) {
            let is_repeated =
                matrix.times.get(cell.item as usize).is_some_and(|it| it.is_repeated());
            if is_repeated
                && self.column_of[cell.item as usize] == UNUSED
                && board.wants(cell.item) != (1, 1)
            {
                if self.claims.len() == MOST_COLUMNS {
                    return false;
                }
                // Neither exceeds the live options.
                let (need, room) = board.wants(cell.item);
                self.column(cell.item);
                needs.push(need as i16);
                self.slacks.push((room - need) as i16);
            }
        }
        for option in board.live_options() {
            let (cells, start) = (matrix.row(option), self.cells.len() as u32);
            if self.claims.len() + 2 * cells.len() > MOST_COLUMNS {
                return false;
            }
            let mut primaries = 0;
            for cell in cells {
                let is_primary = (cell.item as usize) < matrix.primaries;
                let mut column = self.column_of[cell.claim as usize];
                if column == UNUSED {
                    column = self.column(cell.claim);
                    if is_primary {
                        self.primaries.push(column);
                    } else if cell.claim != cell.item {
                        let bare = self.column(cell.item);
                        self.coloured.push((column, bare));
                    }
                }
                self.cells.push(column);
                primaries += u16::from(is_primary && usize::from(column) >= self.slacks.len());
            }
            self.options.push((start, option));
            rows.push(Row { start, len: cells.len() as u16, primaries });
        }
        self.primaries.sort_unstable_by_key(|&column| self.claims[column as usize]);
        true
    }

    fn column(&mut self, claim: u32) -> u16 {
        let column = &mut self.column_of[claim as usize];
        if *column == UNUSED {
            *column = self.claims.len() as u16;
            self.claims.push(claim);
        }
        *column
    }

    pub fn option_of(&self, row: Row) -> u32 {
        self.options[self.options.partition_point(|it| it.0 < row.start)].1
    }

    #[inline(always)]
    pub fn columns_of(&self, row: Row) -> &[u16] {
        &self.cells[row.start as usize..][..row.len as usize]
    }
}

/// What one pass over the items tells of a position.
#[derive(Clone, Copy, Debug)]
pub struct Glance {
    /// How many items have a live option.
    pub supported: u32,
    /// The item that seems to have the fewest: their number less one, above its place in `items`,
    /// so that a covered item wraps to the top. Each column is folded into 32 bits before it is
    /// counted, which is seldom wrong for a small count, and then only makes a worse choice.
    pub scarcest: u32,
}

/// One word of `LANES` columns. It fills a cache line, since vectors that straddle two load slowly.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Halves(pub [[u32; LANES]; 2]);

/// The columns of up to `64 * W` options.
#[derive(Debug, Default)]
pub struct Table<const W: usize> {
    pub rows: Vec<Row>,
    pub columns: Vec<[u64; W]>,
    /// The columns of the uncovered primary items.
    pub items: Vec<u16>,
    /// Those columns again, for vector code: `LANES` items side by side, half a word at a time.
    pub blocks: Vec<[Halves; W]>,
}

impl<const W: usize> Table<W> {
    /// Fills all else from the rows, among which each uncovered item has an option.
    #[inline(always)]
    pub fn pack(&mut self, residue: &Residue) {
        self.columns.clear();
        self.columns.resize(residue.claims.len(), [0; W]);
        let columns = self.columns.as_mut_slice();
        for (word, rows) in (0..W).zip(self.rows.chunks(64)) {
            for (bit, &row) in rows.iter().enumerate() {
                for &column in residue.columns_of(row) {
                    columns[column as usize][word] |= 1 << bit;
                }
            }
        }
        // A bare item rules out all that hold it, and a colour all but its own.
        for &(colour, bare) in &residue.coloured {
            let (own, all) = (columns[colour as usize], &mut columns[bare as usize]);
            (0..W).for_each(|word| all[word] |= own[word]);
        }
        for &(colour, bare) in &residue.coloured {
            let (all, own) = (columns[bare as usize], &mut columns[colour as usize]);
            (0..W).for_each(|word| own[word] ^= all[word]);
        }

        self.items.resize(residue.primaries.len(), 0);
        let mut count = 0;
        for &column in &residue.primaries {
            self.items[count] = column;
            count += usize::from(columns[column as usize].iter().fold(0, |any, it| any | it) != 0);
        }
        self.items.truncate(count);
        self.blocks.clear();
        self.blocks.resize(count.div_ceil(LANES), [Halves::default(); W]);
        for (place, &column) in self.items.iter().enumerate() {
            let block = &mut self.blocks[place / LANES];
            for (Halves([low, high]), word) in block.iter_mut().zip(&columns[column as usize]) {
                (low[place % LANES], high[place % LANES]) = (*word as u32, (word >> 32) as u32);
            }
        }
    }

    #[inline(always)]
    pub fn glance(&self, live: &[u64; W]) -> Glance {
        let mut glance = Glance { supported: 0, scarcest: u32::MAX };
        for (place, &item) in (0..).zip(&self.items) {
            let column = &self.columns[item as usize];
            let any = (0..W).fold(0, |any, word| any | column[word] & live[word]);
            let count = (any as u32 | (any >> 32) as u32).count_ones();
            glance.supported += u32::from(count != 0);
            glance.scarcest = glance.scarcest.min(count.wrapping_sub(1) << PLACE_BITS | place);
        }
        glance
    }

    /// Like [`Glance::scarcest`], but by exact counts.
    #[inline(always)]
    pub fn fewest(&self, live: &[u64; W]) -> u32 {
        let keys = (0..).zip(&self.items).map(|(place, &item)| {
            let column = &self.columns[item as usize];
            let count: u32 = (0..W).map(|word| (column[word] & live[word]).count_ones()).sum();
            count.wrapping_sub(1) << PLACE_BITS | place
        });
        keys.min().unwrap_or(u32::MAX)
    }
}
