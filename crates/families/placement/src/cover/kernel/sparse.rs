//! A position as sparse sets: linear in memory, and a move costs only what it removes.

use unriddle_math::bits::BitSlice;
use unriddle_runtime::{Control, Limit, Reservation};

use super::matrix::{Cell, Matrix, Order};
use super::minima::Minima;

/// The size of a covered item.
const COVERED: u32 = u32::MAX;
/// What a move costs beside its cells, in the units of `Board::work`.
const WORK_PER_MOVE: u64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Solved,
    Dead,
    /// The item to branch on, which has this many options.
    Open {
        item: u32,
        options: u32,
    },
}

/// What `undo` needs.
#[derive(Clone, Copy, Debug)]
struct Move {
    option: u32,
    removed: u32,
    window: (u32, u32),
}

#[derive(Debug)]
pub struct Board<'a> {
    pub matrix: &'a Matrix,
    /// The matrix's columns, each with its live cells first. The last removed comes next, so
    /// growing the size brings it back.
    columns: Vec<u32>,
    places: Vec<u32>,
    sizes: Vec<u32>,
    minima: Minima,
    /// How many chosen options hold each item.
    holders: Vec<u32>,
    /// A bit for each option that may still be chosen.
    live: Vec<u64>,
    /// The words of `live` before the first are empty, and those from the second on are untouched.
    window: (u32, u32),
    removed: Vec<u32>,
    moves: Vec<Move>,
    pub uncovered: usize,
    /// Roughly the cells touched so far. It is the same on every machine.
    pub work: u64,
    _memory: Reservation,
}

impl<'a> Board<'a> {
    pub fn new(matrix: &'a Matrix, control: &Control) -> Result<Self, Limit> {
        // With the stacks of a search that goes as deep as there are primary items.
        let (cells, options) = (matrix.cells.len(), matrix.options());
        let bytes = 8 * cells + 16 * options + 12 * matrix.claims + 128 * matrix.primaries;
        let memory = control.reserve(bytes as u64)?;
        let mut places = vec![0; cells];
        (0..).zip(&matrix.columns).for_each(|(place, &cell)| places[cell as usize] = place);
        let mut live = vec![0u64; options.div_ceil(64)];
        (0..options).for_each(|option| live.set(option));
        Ok(Self {
            matrix,
            columns: matrix.columns.clone(),
            places,
            sizes: matrix.column_starts.windows(2).map(|ends| ends[1] - ends[0]).collect(),
            minima: Minima::new(matrix.primaries),
            holders: vec![0; matrix.items],
            live,
            window: (0, 0),
            removed: Vec::new(),
            moves: Vec::new(),
            uncovered: matrix.primaries,
            work: 0,
            _memory: memory,
        })
    }

    pub fn outlook(&mut self) -> Outlook {
        let cap = if self.matrix.order == Order::Fewest { COVERED } else { 2 };
        match self.minima.first_least(&self.sizes, cap) {
            None => Outlook::Solved,
            Some(item) if self.sizes[item] == 0 => Outlook::Dead,
            Some(item) => Outlook::Open { item: item as u32, options: self.sizes[item] },
        }
    }

    /// Appends the live options of an uncovered item, in order.
    pub fn options_of(&self, item: u32, out: &mut Vec<u32>) {
        let (start, before) = (self.matrix.column_starts[item as usize] as usize, out.len());
        let cells = &self.columns[start..][..self.sizes[item as usize] as usize];
        out.extend(cells.iter().map(|&cell| self.matrix.cells[cell as usize].option));
        out[before..].sort_unstable();
    }

    pub fn make(&mut self, option: u32) {
        let matrix = self.matrix;
        self.moves.push(Move { option, removed: self.removed.len() as u32, window: self.window });
        self.work += WORK_PER_MOVE;
        for &Cell { item, claim, .. } in matrix.row(option) {
            let index = item as usize;
            self.holders[index] += 1;
            if self.holders[index] > 1 {
                continue;
            }
            let start = matrix.column_starts[index] as usize;
            // Backwards, since a removal swaps with the last.
            for place in (start..start + self.sizes[index] as usize).rev() {
                let rival = matrix.cells[self.columns[place] as usize];
                if claim == item || claim != rival.claim {
                    self.remove(rival.option);
                }
            }
            if index < matrix.primaries {
                self.sizes[index] = COVERED;
                self.uncovered -= 1;
            }
        }
        while self.live.get(self.window.0 as usize) == Some(&0) {
            self.window.0 += 1;
        }
    }

    #[inline]
    fn remove(&mut self, option: u32) {
        let matrix = self.matrix;
        self.removed.push(option);
        self.live.unset(option as usize);
        self.window.1 = self.window.1.max(option / 64 + 1);
        self.work += matrix.span(option).len() as u64;
        for (cell, &Cell { item, .. }) in matrix.span(option).zip(matrix.row(option)) {
            let item = item as usize;
            self.sizes[item] -= 1;
            self.minima.touch(item);
            let (place, last) = (self.places[cell], matrix.column_starts[item] + self.sizes[item]);
            let other = std::mem::replace(&mut self.columns[last as usize], cell as u32);
            self.columns[place as usize] = other;
            (self.places[other as usize], self.places[cell]) = (place, last);
        }
    }

    pub fn undo(&mut self) {
        let (Some(last), matrix) = (self.moves.pop(), self.matrix) else { return };
        for cell in matrix.row(last.option) {
            let item = cell.item as usize;
            self.holders[item] -= 1;
            if item < matrix.primaries {
                self.sizes[item] = 0;
                self.uncovered += 1;
            }
        }
        for option in self.removed.drain(last.removed as usize..) {
            self.live.set(option as usize);
            for cell in matrix.row(option) {
                self.sizes[cell.item as usize] += 1;
                self.minima.touch(cell.item as usize);
            }
        }
        self.window = last.window;
    }

    pub fn depth(&self) -> usize {
        self.moves.len()
    }

    pub fn undo_to(&mut self, depth: usize) {
        (depth..self.depth()).for_each(|_| self.undo());
    }

    /// The chosen options, by their numbers in the problem.
    pub fn chosen(&self) -> impl Iterator<Item = usize> {
        self.moves.iter().map(|made| self.matrix.numbers[made.option as usize] as usize)
    }

    pub fn live_count(&self) -> usize {
        self.matrix.options() - self.removed.len()
    }

    pub fn live_options(&self) -> impl Iterator<Item = u32> {
        let first = self.window.0;
        let options = self.live[first as usize..].ones().take(self.live_count());
        options.map(move |option| 64 * first + option as u32)
    }

    /// The set of live options: where its window starts, and the words in that. Unless the
    /// position is dead this is the whole subproblem, whose items are those of the live options.
    pub fn key(&self) -> (u32, &[u64]) {
        let (start, end) = self.window;
        (start, &self.live[start as usize..end.max(start) as usize])
    }
}
