//! The free cells, and every placement of a piece on them, as numbers.

use std::cmp::Reverse;
use std::ops::Range;

use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Fault, Halt, Intake};

use super::board::{Grid, Spot};
use super::pieces::Copies;
use super::puzzle::{Placed, Puzzle};
use super::shape::{Point, minus, plus};

/// The cells of all placements together.
const MOST_ENTRIES: usize = 20_000_000;

/// A limit on the optional cells that stay empty makes the *gap* one more piece, of one cell. It
/// has the last number among the pieces and among the orientations.
pub struct Layout<'a> {
    pub puzzle: &'a Puzzle,
    /// Along the short sides first, so that a search in this order has a narrow front.
    pub cells: Vec<Point>,
    pub numbers: Grid<Option<u32>>,
    /// Of each piece, without those that are given.
    pub copies: Vec<Copies>,
    /// The orientation of each placement, and where its cells end in `entries`.
    placements: Vec<(u32, u32)>,
    entries: Vec<u32>,
    /// Where each orientation's placements start, and then their end. They ascend by first cell.
    starts: Vec<u32>,
    _intake: Intake,
}

impl<'a> Layout<'a> {
    pub fn new(puzzle: &'a Puzzle, control: &Control) -> Result<Self, Halt> {
        let (board, mut intake) = (&puzzle.board, Intake::new(control));
        intake.keep(board.values.len() * 32)?;
        let mut axes = [0, 1, 2];
        axes.sort_by_key(|&axis| Reverse(board.sides[axis]));
        let order = |point: &Point| axes.map(|axis| point[axis]);

        let mut copies = Vec::from_iter(puzzle.pieces.iter().map(|piece| piece.copies));
        let mut is_free = board.map(|spot| spot != Spot::Hole);
        for (_, Placed { cells, piece }) in &puzzle.given {
            copies[*piece] = copies[*piece].less(1);
            cells.iter().for_each(|&cell| is_free[cell] = false);
        }
        let mut cells = Vec::from_iter(is_free.iter().filter(|it| it.1).map(|it| it.0));
        cells.sort_unstable_by_key(order);
        let mut numbers = Grid::filled(board.sides, None);
        cells.iter().zip(0..).for_each(|(&cell, number)| numbers[cell] = Some(number));

        let (mut placements, mut entries, mut starts) = (Vec::new(), Vec::new(), vec![0]);
        for ((shape, &piece), orientation) in puzzle.orientations.iter().zip(0..) {
            let mut cubes = shape.cubes().to_vec();
            cubes.sort_unstable_by_key(|cube| order(&cube.0));
            let room = minus(board.sides, shape.sides());
            let may_fit = copies[piece].most > 0 && room.iter().all(|&spare| spare >= 0);
            for &first in if may_fit { &cells[..] } else { &[] } {
                intake.tick()?;
                let (shift, start) = (minus(first, cubes[0].0), entries.len());
                if (0..3).any(|axis| !(0..=room[axis]).contains(&shift[axis])) {
                    continue;
                }
                for &(cube, colour) in &cubes {
                    let point = plus(cube, shift);
                    match numbers[point].filter(|_| puzzle.admits(point, colour)) {
                        Some(cell) => intake.push(&mut entries, cell)?,
                        None => break,
                    }
                }
                if entries.len() < start + cubes.len() {
                    entries.truncate(start);
                    continue;
                }
                intake.push(&mut placements, (orientation, entries.len() as u32))?;
                if entries.len() > MOST_ENTRIES {
                    let most = grouped(MOST_ENTRIES);
                    let cause =
                        format!("the limit is {most} cells in all placements of the pieces");
                    return Err(Fault::too_large(cause).into());
                }
            }
            starts.push(placements.len() as u32);
        }
        if let Some(most) = puzzle.most_gaps {
            copies.push(Copies { least: 0, most });
            for (_, cell) in cells.iter().zip(0..).filter(|it| board[*it.0].is_optional()) {
                intake.push(&mut entries, cell)?;
                let gap = (puzzle.orientations.len() as u32, entries.len() as u32);
                intake.push(&mut placements, gap)?;
            }
            starts.push(placements.len() as u32);
        }
        Ok(Self { puzzle, cells, numbers, copies, placements, entries, starts, _intake: intake })
    }

    pub fn placements(&self) -> Range<u32> {
        0..self.placements.len() as u32
    }

    /// Those of one orientation.
    pub fn placements_held(&self, orientation: usize) -> Range<u32> {
        self.starts[orientation]..self.starts[orientation + 1]
    }

    /// In ascending order.
    pub fn cells_of(&self, placement: u32) -> &[u32] {
        let start = placement.checked_sub(1).map_or(0, |before| self.placements[before as usize].1);
        &self.entries[start as usize..self.placements[placement as usize].1 as usize]
    }

    pub fn orientation_of(&self, placement: u32) -> usize {
        self.placements[placement as usize].0 as usize
    }

    pub fn piece_of(&self, placement: u32) -> usize {
        let held = self.puzzle.orientations.get_index(self.orientation_of(placement));
        held.map_or(self.puzzle.pieces.len(), |(_, &piece)| piece)
    }

    pub fn size_of(&self, piece: usize) -> usize {
        self.puzzle.pieces.get(piece).map_or(1, |piece| piece.shape.size())
    }

    /// The placement of this orientation that starts at this cell, which must exist.
    pub fn find(&self, orientation: usize, first: u32) -> u32 {
        let Range { start, end } = self.placements_held(orientation);
        let size = self.cells_of(start).len();
        let held = &self.placements[start as usize..end as usize];
        start + held.partition_point(|&(_, end)| self.entries[end as usize - size] < first) as u32
    }

    pub fn is_optional(&self, cell: u32) -> bool {
        self.puzzle.board[self.cells[cell as usize]].is_optional()
    }

    /// Whether every packing has a placement on it, if only a gap.
    pub fn is_always_covered(&self, cell: u32) -> bool {
        !self.is_optional(cell) || self.puzzle.most_gaps.is_some()
    }

    /// The given pieces and these, without the gaps.
    pub fn placed(&self, placements: &[u32]) -> Vec<Placed> {
        let mut all = Vec::from_iter(self.puzzle.given.iter().map(|given| given.1.clone()));
        for &placement in placements {
            let points = self.cells_of(placement).iter().map(|&cell| self.cells[cell as usize]);
            let (mut cells, piece) = (Vec::from_iter(points), self.piece_of(placement));
            cells.sort_unstable();
            all.extend((piece < self.puzzle.pieces.len()).then_some(Placed { cells, piece }));
        }
        all
    }
}
