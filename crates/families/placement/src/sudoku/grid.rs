//! A grid, and how it is written.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Error, Fault};

use super::symbols::Symbols;

pub const BLANK: u8 = 0;
pub const SIZES: RangeInclusive<usize> = 4..=25;

/// A square of 4 to 25 rows, whose cells hold a number from 1, or 0 for a blank.
///
/// It parses from any form that the command line reads. It displays on one line, in the symbols
/// that it was written in.
#[derive(Clone, Debug)]
pub struct Grid {
    pub(super) size: usize,
    pub(super) cells: Vec<u8>,
    pub(super) symbols: Symbols,
    /// If its text had a frame, the fewest and the most boxes that a row was drawn with.
    pub(super) drawn_boxes: Option<(usize, usize)>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
    }
}

impl Eq for Grid {}

pub fn check_size(size: usize) -> Result<(), Fault> {
    let (least, most) = SIZES.into_inner();
    let cause = || format!("a sudoku has {least} to {most} rows, and not {}", grouped(size));
    match size {
        _ if size < least => Err(Fault::malformed(cause())),
        _ if size > most => Err(Fault::too_large(cause())),
        _ => Ok(()),
    }
}

impl Grid {
    /// A grid of this many rows, with no clue.
    pub fn blank(size: usize) -> Result<Self, Error> {
        Ok(Self::empty(size)?)
    }

    pub(super) fn empty(size: usize) -> Result<Self, Fault> {
        check_size(size)?;
        let cells = vec![BLANK; size * size];
        Ok(Self { size, cells, symbols: Symbols::usual(size), drawn_boxes: None })
    }

    /// A grid from its rows of numbers, with 0 for a blank.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self, Error> {
        let (mut grid, size) = (Self::empty(rows.len())?, rows.len());
        for (at, (row, cells)) in rows.iter().zip(grid.cells.chunks_mut(size)).enumerate() {
            let row = row.as_ref();
            if row.len() != size {
                let cause = format!("it has {}, and not {size}", counted(row.len(), "cell"));
                return Err(Fault::malformed(cause).at_row(at + 1).into());
            }
            if let Some(col) = row.iter().position(|&value| usize::from(value) > size) {
                let cause = format!("{} is not from 0 to {size}", row[col]);
                return Err(Fault::malformed(cause).at_cell(at + 1, col + 1).into());
            }
            cells.copy_from_slice(row);
        }
        Ok(grid)
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The rows, from the top. A symbol counts as its place among the symbols, from 1.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.size)
    }

    /// How many cells are not blank.
    pub fn clue_count(&self) -> usize {
        self.cells.iter().filter(|&&value| value != BLANK).count()
    }

    /// The cells that are not blank, with their values.
    pub(super) fn clues(&self) -> impl Iterator<Item = (usize, u8)> {
        self.cells.iter().copied().enumerate().filter(|&(_, value)| value != BLANK)
    }

    /// Other cells, written in the same way.
    pub(super) fn with_cells(&self, cells: Vec<u8>) -> Self {
        Self { cells, symbols: self.symbols.clone(), ..*self }
    }

    pub(super) fn symbol(&self, cell: usize) -> String {
        self.symbols.name(self.cells[cell])
    }

    pub(super) fn place(&self, cell: usize) -> String {
        format!("row {}, column {}", cell / self.size + 1, cell % self.size + 1)
    }

    /// The first clue that `filled` does not keep.
    pub(super) fn lost_clue(&self, filled: &Self) -> Option<usize> {
        // A fold does not stop early, so it is compiled to vector code.
        let pairs = self.cells.iter().zip(&filled.cells);
        let keeps = pairs.fold(true, |all, (&clue, &it)| all & ((clue == BLANK) | (clue == it)));
        if keeps && self.symbols == filled.symbols {
            return None;
        }
        let lost = self.clues().find(|&(cell, value)| {
            !self.symbols.means_same(value, &filled.symbols, filled.cells[cell])
        });
        lost.map(|(cell, _)| cell)
    }

    /// As it displays. Batches call this for every line, so it avoids the formatter.
    pub(super) fn line(&self) -> String {
        match self.symbols.spelled(&self.cells) {
            Some(line) => line,
            None => {
                let row = |row: &[u8]| row.iter().map(|&value| self.symbols.name(value)).join(" ");
                self.rows().map(row).join("/")
            }
        }
    }

    /// A line for each row, with a frame around boxes of so many rows and columns.
    pub(super) fn framed(&self, (tall, wide): (usize, usize)) -> String {
        let width = if self.symbols == Symbols::Numbers { 2 } else { 1 };
        let rule =
            format!("+{}", "-".repeat(wide * (width + 1) + 1)).repeat(self.size / wide) + "+";
        let cell = |&value: &u8| format!("{:>width$} ", self.symbols.name(value));
        let group = |cells: &[u8]| format!("| {}", cells.iter().map(cell).join(""));
        let row = |row: &[u8]| row.chunks(wide).map(group).join("") + "|\n";
        let band = |band: &[u8]| band.chunks(self.size).map(row).join("") + &rule;
        format!("{rule}\n{}", self.cells.chunks(tall * self.size).map(band).join("\n"))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line())
    }
}
