//! Which cells must differ, and checking a grid with none of the solvers' code.

use unriddle_runtime::Fault;

use super::grid::{BLANK, Grid, SIZES};
use super::reading::read_regions;

/// The rules of a variant. By default they are the usual ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Each long diagonal also holds every symbol.
    pub diagonals: bool,
    /// The rows and columns of a box. By default it is nearly square, and no taller than wide.
    pub boxes: Option<(usize, usize)>,
    /// In place of boxes: a grid with the label of each cell's region, such as `AABB/ACCB/…`.
    pub regions: Option<String>,
}

/// A *unit* holds each symbol once. Units are numbered: the rows, the columns, the regions, and
/// then any diagonals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: usize,
    /// Of each cell.
    pub regions: Vec<u8>,
    /// The rows and columns of each region, if those are boxes.
    pub boxes: Option<(usize, usize)>,
    pub diagonals: bool,
}

impl Layout {
    pub fn of(grid: &Grid, settings: &Settings) -> Result<Self, Fault> {
        let (size, diagonals) = (grid.size, settings.diagonals);
        let (tall, wide) = match (&settings.regions, settings.boxes) {
            (Some(_), Some(_)) => return Err(Fault::conflict("regions", "boxes")),
            (Some(text), None) => {
                let regions = read_regions(text)?;
                let rows = regions.len().isqrt();
                if rows != size {
                    let cause = format!("it has {rows} rows, but the grid has {size}");
                    return Err(Fault::malformed(cause).in_option("regions"));
                }
                return Ok(Self { size, regions, boxes: None, diagonals });
            }
            (None, Some((tall, wide))) if tall.checked_mul(wide) != Some(size) => {
                let cause = format!("a box has {size} cells in this grid, and not {tall}x{wide}");
                return Err(Fault::malformed(cause).in_option("boxes"));
            }
            (None, Some(boxes)) => boxes,
            (None, None) => usual_boxes(grid)?,
        };
        let mut regions = Vec::with_capacity(size * size);
        for first in (0..size).map(|row| row / tall * tall) {
            (first..first + tall).for_each(|it| regions.resize(regions.len() + wide, it as u8));
        }
        Ok(Self { size, regions, boxes: Some((tall, wide)), diagonals })
    }

    pub fn unit_count(&self) -> usize {
        3 * self.size + 2 * usize::from(self.diagonals)
    }

    #[inline]
    pub fn units(&self, row: usize, col: usize) -> impl Iterator<Item = usize> + use<> {
        let size = self.size;
        let region = usize::from(self.regions[row * size + col]);
        let falling = (self.diagonals && row == col).then_some(3 * size);
        let rising = (self.diagonals && row + col + 1 == size).then_some(3 * size + 1);
        [row, size + col, 2 * size + region].into_iter().chain(falling).chain(rising)
    }

    pub fn units_of(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.units(cell / self.size, cell % self.size)
    }

    /// Names the first two cells that share a symbol and a unit.
    pub fn clash(&self, grid: &Grid) -> Option<String> {
        let mut held = [0u32; 3 * *SIZES.end() + 2];
        for (row, values) in grid.rows().enumerate() {
            for (col, &value) in values.iter().enumerate().filter(|it| *it.1 != BLANK) {
                let mut before = 0;
                self.units(row, col).for_each(|unit| {
                    before |= held[unit];
                    held[unit] |= 1 << value;
                });
                if before >> value & 1 == 1 {
                    return self.clash_at(grid, row * self.size + col);
                }
            }
        }
        None
    }

    fn clash_at(&self, grid: &Grid, cell: usize) -> Option<String> {
        let (first, unit) = self.units_of(cell).find_map(|unit| {
            let mut alike = (0..cell).filter(|&other| grid.cells[other] == grid.cells[cell]);
            Some((alike.find(|&other| self.units_of(other).any(|it| it == unit))?, unit))
        })?;
        let region = if self.boxes.is_some() { "in one box" } else { "in one region" };
        let unit = ["in one row", "in one column", region, "on one diagonal"][unit / self.size];
        let (symbol, first, second) = (grid.symbol(cell), grid.place(first), grid.place(cell));
        Some(format!("{symbol} is at both {first} and {second}, {unit}"))
    }

    /// Why `filled` is no solution of the puzzle, if it is none. It has the puzzle's size.
    pub fn fault(&self, puzzle: &Grid, filled: &Grid) -> Option<String> {
        if let Some(cell) = filled.cells.iter().position(|&value| value == BLANK) {
            return Some(format!("{} is blank", filled.place(cell)));
        }
        let changed = puzzle.lost_clue(filled).map(|cell| {
            let (found, clue) = (filled.symbol(cell), puzzle.symbol(cell));
            format!("{} is {found}, but its clue is {clue}", filled.place(cell))
        });
        changed.or_else(|| self.clash(filled))
    }
}

/// A frame that shows other boxes than these would pose another puzzle, so it is refused.
fn usual_boxes(grid: &Grid) -> Result<(usize, usize), Fault> {
    let size = grid.size;
    let Some(tall) = (2..=size.isqrt()).rfind(|&tall| size.is_multiple_of(tall)) else {
        let cause = format!("a grid of {size} rows has no boxes, unless they are its rows");
        let fault = Fault::malformed(cause).settled_by("regions", &[]);
        return Err(fault.or_by("boxes", &[&format!("1x{size}")]));
    };
    let usual = format!("{tall}x{}", size / tall);
    let fault = || Fault::malformed(format!("the frame does not show the usual boxes of {usual}"));
    // As many boxes stand side by side as each has rows.
    match grid.drawn_boxes.unwrap_or((tall, tall)) {
        drawn if drawn == (tall, tall) => Ok((tall, size / tall)),
        (fewest, most) if fewest == most && size.is_multiple_of(most) => {
            Err(fault().settled_by("boxes", &[&format!("{most}x{}", size / most)]))
        }
        _ => Err(fault().settled_by("regions", &[]).or_by("boxes", &[&usual])),
    }
}
