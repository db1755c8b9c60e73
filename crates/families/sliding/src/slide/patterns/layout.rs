//! Where a pattern table keeps each position.
//!
//! A position of a group is the set of cells that its tiles fill, the region of free cells that
//! holds the blank, and the order of the tiles. A set and a region make a *block*, which holds one
//! bit for each order. Every move changes the colour of one tile's cell on a chessboard, so blocks
//! are even or odd. The even ones come first.

use unriddle_math::ranking::{binomial, members, subsets};
use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, Limit, Reservation, Table};

use super::orders::{MOST_TILES, Orders};
use crate::slide::Shape;

/// Floods through sets of cells.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    all: u64,
    cols: usize,
    first_col: u64,
    dark: u64,
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        let select = |keep: fn(usize, usize) -> bool| {
            let kept =
                (0..shape.cells()).filter(|&cell| keep(cell / shape.cols, cell % shape.cols));
            kept.map(|cell| 1 << cell).sum()
        };
        Self {
            all: select(|_, _| true),
            cols: shape.cols,
            first_col: select(|_, col| col == 0),
            dark: select(|row, col| (row + col) % 2 == 1),
        }
    }

    pub fn beside(self, cells: u64) -> u64 {
        let sideways = (cells << 1 & !self.first_col) | (cells & !self.first_col) >> 1;
        (sideways | cells << self.cols | cells >> self.cols) & self.all
    }

    #[inline]
    pub fn is_odd(self, filled: u64) -> bool {
        (filled & self.dark).count_ones() % 2 == 1
    }

    /// The connected regions of the cells that are not filled.
    pub fn regions(self, filled: u64) -> impl Iterator<Item = u64> {
        let mut free = self.all & !filled;
        std::iter::from_fn(move || {
            let (mut region, mut grown) = (0, free & free.wrapping_neg());
            while grown != region {
                region = grown;
                grown |= self.beside(region) & free;
            }
            free &= !region;
            (region != 0).then_some(region)
        })
    }
}

/// The layout of every table for groups of one size on one shape.
#[derive(Debug)]
pub struct Layout {
    pub shape: Shape,
    pub grid: Grid,
    pub tiles: usize,
    pub orders: Orders,
    pub blocks: usize,
    pub even_blocks: usize,
    /// A record for each set: its first block in 4 bytes, then a byte for each cell's region.
    records: Table,
    record_size: usize,
    /// The rank of a set of up to 32 cells is the sum of an entry for each half of its mask.
    half_ranks: [Vec<u32>; 2],
    low_bits: usize,
    /// `binomials[i][cell]` is what a set's tile number `i` adds to its rank.
    binomials: Box<[[u32; 64]; MOST_TILES]>,
    _memory: Reservation,
}

impl Layout {
    /// The numbers of even and of odd blocks.
    pub fn count_blocks(shape: Shape, tiles: usize) -> [usize; 2] {
        let (grid, mut counts) = (Grid::new(shape), [0; 2]);
        for set in subsets(shape.cells(), tiles) {
            counts[usize::from(grid.is_odd(set))] += grid.regions(set).count();
        }
        counts
    }

    fn half_bits(cells: usize) -> [usize; 2] {
        if cells <= 32 { [cells / 2, cells - cells / 2] } else { [0, 0] }
    }

    fn side_bytes(shape: Shape, tiles: usize) -> u64 {
        Orders::bytes(tiles)
            + Self::half_bits(shape.cells()).map(|bits| 4 << bits).iter().sum::<u64>()
    }

    pub fn bytes(shape: Shape, tiles: usize) -> u64 {
        binomial(shape.cells(), tiles) * (4 + shape.cells() as u64) + Self::side_bytes(shape, tiles)
    }

    pub fn new(shape: Shape, tiles: usize, control: &Control) -> Result<Self, Limit> {
        let memory = control.reserve(Self::side_bytes(shape, tiles))?;
        let (cells, grid) = (shape.cells(), Grid::new(shape));
        let record_size = 4 + cells;
        let mut records = Table::zeroed(binomial(cells, tiles) * record_size as u64, control)?;
        let [even_blocks, odd_blocks] = Self::count_blocks(shape, tiles);
        let (mut next_block, mut meter) = ([0, even_blocks as u32], control.meter());
        let each_record = records.as_mut_slice::<u8>().chunks_exact_mut(record_size);
        for (record, set) in each_record.zip(subsets(cells, tiles)) {
            meter.tick(1)?;
            let next = &mut next_block[usize::from(grid.is_odd(set))];
            record[..4].copy_from_slice(&next.to_le_bytes());
            *next += 1;
            for (region, number) in grid.regions(set).zip(0..).skip(1) {
                members(region).for_each(|cell| record[4 + cell] = number);
                *next += 1;
            }
        }

        let choose = |i: usize| std::array::from_fn(|cell| binomial(cell, i + 1) as u32);
        let binomials: Box<[[u32; 64]; MOST_TILES]> = Box::new(std::array::from_fn(choose));
        let [low_bits, high_bits] = Self::half_bits(cells);
        let share = |part: u64, first: usize| {
            members(part).zip(binomials.iter().skip(first)).map(|(cell, row)| row[cell]).sum()
        };
        let low = (0..1 << low_bits).map(|part| share(part, 0));
        let high = (0..1u64 << high_bits)
            .map(|part| share(part << low_bits, tiles.saturating_sub(part.count_ones() as usize)));
        Ok(Self {
            shape,
            grid,
            tiles,
            orders: Orders::new(tiles, shape.cols),
            blocks: even_blocks + odd_blocks,
            even_blocks,
            records,
            record_size,
            half_ranks: [low.collect(), high.collect()],
            low_bits,
            binomials,
            _memory: memory,
        })
    }

    pub fn block_index(&self) -> Blocks<'_> {
        Blocks {
            records: self.records.as_slice(),
            half_ranks: [&self.half_ranks[0], &self.half_ranks[1]],
            binomials: &self.binomials,
            record_size: self.record_size as u32,
            low_bits: self.low_bits as u32,
        }
    }

    pub fn block(&self, set: u64, blank: usize) -> usize {
        let blocks = self.block_index();
        blocks.block(blocks.record(set, self.low_bits > 0), blank)
    }

    /// Every move that the blank can make from a region: the tile's cell, then the blank's.
    pub fn moves(&self, set: u64, region: u64) -> impl Iterator<Item = (usize, usize)> {
        let grid = self.grid;
        members(set).flat_map(move |from| {
            members(grid.beside(1 << from) & region).map(move |to| (from, to))
        })
    }
}

/// The part of a [`Layout`] that finds blocks.
#[derive(Clone, Copy)]
pub struct Blocks<'a> {
    records: &'a [u8],
    half_ranks: [&'a [u32]; 2],
    binomials: &'a [[u32; 64]; MOST_TILES],
    record_size: u32,
    low_bits: u32,
}

impl Blocks<'_> {
    /// `narrow` promises a board of 32 cells at most.
    #[inline(always)]
    pub fn record(&self, set: u64, narrow: bool) -> usize {
        let rank = if narrow {
            let [low, high] = self.half_ranks;
            low[set as usize & ((1 << self.low_bits) - 1)] + high[set as usize >> self.low_bits]
        } else {
            members(set).zip(self.binomials).map(|(cell, row)| row[cell]).sum()
        };
        (rank * self.record_size) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, record: usize, blank: usize) {
        prefetch(self.records, record);
        prefetch(self.records, record + 4 + blank);
    }

    #[inline(always)]
    pub fn block(&self, record: usize, blank: usize) -> usize {
        let region = self.records[record + 4 + blank % 64];
        let first =
            u32::from_le_bytes(bytemuck::pod_read_unaligned(&self.records[record..record + 4]));
        first as usize + usize::from(region)
    }
}

/// How many members of the set come before a cell.
#[inline(always)]
pub fn place(set: u64, cell: usize) -> usize {
    (set & ((1 << cell) - 1)).count_ones() as usize
}

/// Moves a tile of `set`. Returns the new set, and the tile's places before and after, as `from * 8 + to`.
#[inline(always)]
pub fn slide(set: u64, from: usize, to: usize) -> (u64, usize) {
    let after = set ^ (1 << from | 1 << to);
    (after, place(set, from) * MOST_TILES + place(after, to))
}
