//! A position as sparse sets: linear in memory, and a move costs only what it removes.

use unriddle_math::bits::BitSlice;
use unriddle_runtime::{Control, Limit, Reservation};

use super::matrix::{Cell, Matrix, Order};
use super::minima::{Minima, degree};
use crate::cover::model::{MOST_CHOICES, NONE_OF_THESE, choose_among};

/// Stands for all live options together, once no item needs one.
const REST: u32 = u32::MAX;
/// What a move costs beside its cells, in the units of `Board::work`.
const WORK_PER_MOVE: u64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Solved,
    Dead,
    /// The item to branch on, and whether it leaves a choice.
    Open {
        item: u32,
        forks: bool,
    },
}

/// What `undo` needs.
#[derive(Clone, Copy, Debug)]
struct Move {
    choice: u32,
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
    /// How many more options each primary item needs.
    needs: Vec<u32>,
    /// A bit for each option that may still be chosen.
    live: Vec<u64>,
    /// The words of `live` before the first are empty, and those from the second on are untouched.
    window: (u32, u32),
    removed: Vec<u32>,
    moves: Vec<Move>,
    /// How many items need an option.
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
        let repeats =
            matrix.repeated.iter().map(|&item| u64::from(matrix.times[item as usize].most));
        let deeper = repeats.sum::<u64>().min(options as u64) * (128 + 4 * MOST_CHOICES as u64);
        let memory = control.reserve(bytes as u64 + deeper)?;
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
            needs: matrix.times.iter().map(|times| times.least).collect(),
            live,
            window: (0, 0),
            removed: Vec::new(),
            moves: Vec::new(),
            uncovered: matrix.times.iter().filter(|times| times.least > 0).count(),
            work: 0,
            _memory: memory,
        })
    }

    pub fn outlook(&mut self) -> Outlook {
        let cap = if self.matrix.order == Order::Fewest { u32::MAX } else { 2 };
        match self.minima.first_least(&self.sizes, &self.needs, cap) {
            None if self.live_count() == 0 => Outlook::Solved,
            None => Outlook::Open { item: REST, forks: true },
            Some((_, 0)) => Outlook::Dead,
            Some((item, degree)) => Outlook::Open { item: item as u32, forks: degree > 1 },
        }
    }

    /// Appends the choices at the outlook's item, as the plain model has them.
    pub fn choices(&self, item: u32, out: &mut Vec<u32>) {
        let (matrix, index) = (self.matrix, item as usize);
        if item == REST {
            return choose_among(self.live_options(), None, out);
        } else if matrix.times[index].is_repeated() {
            let degree = degree(self.sizes[index], self.needs[index]);
            let live = self.column(item).filter(|&option| self.live.has(option as usize));
            return choose_among(live, Some(degree as usize), out);
        }
        let (start, before) = (matrix.column_starts[index] as usize, out.len());
        let cells = &self.columns[start..][..self.sizes[index] as usize];
        out.extend(cells.iter().map(|&cell| matrix.cells[cell as usize].option));
        out[before..].sort_unstable();
    }

    /// The options of an item, live or not, in order.
    fn column(&self, item: u32) -> impl Iterator<Item = u32> + use<'a> {
        let matrix = self.matrix;
        matrix.column(item).iter().map(|&cell| matrix.cells[cell as usize].option)
    }

    fn row(&self, choice: u32) -> &'a [Cell] {
        if choice & NONE_OF_THESE == 0 { self.matrix.row(choice) } else { &[] }
    }

    /// Removes those of these rising options that are live, as far as `last`.
    fn forgo(&mut self, options: impl Iterator<Item = u32>, last: u32) {
        for option in options.take_while(|&option| option <= last) {
            self.work += 1;
            if self.live.has(option as usize) {
                self.remove(option);
            }
        }
    }

    pub fn make(&mut self, item: u32, choice: u32) {
        let matrix = self.matrix;
        self.moves.push(Move { choice, removed: self.removed.len() as u32, window: self.window });
        self.work += WORK_PER_MOVE;
        if item == REST {
            self.forgo(64 * self.window.0.., choice & !NONE_OF_THESE);
        } else if matrix.times[item as usize].is_repeated() {
            self.forgo(self.column(item), choice & !NONE_OF_THESE);
        }
        for &Cell { item, claim, .. } in self.row(choice) {
            let index = item as usize;
            self.holders[index] += 1;
            if let Some(need @ 1..) = self.needs.get_mut(index) {
                *need -= 1;
                self.uncovered -= usize::from(*need == 0);
            }
            if self.holders[index] != matrix.times.get(index).map_or(1, |times| times.most) {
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
        for cell in self.row(last.choice) {
            let item = cell.item as usize;
            self.holders[item] -= 1;
            if matrix.times.get(item).is_some_and(|times| self.holders[item] < times.least) {
                self.uncovered += usize::from(self.needs[item] == 0);
                self.needs[item] += 1;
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
        let taken = self.moves.iter().filter(|made| made.choice & NONE_OF_THESE == 0);
        taken.map(|made| self.matrix.numbers[made.choice as usize] as usize)
    }

    pub fn live_count(&self) -> usize {
        self.matrix.options() - self.removed.len()
    }

    pub fn live_options(&self) -> impl Iterator<Item = u32> {
        let first = self.window.0;
        let options = self.live[first as usize..].ones().take(self.live_count());
        options.map(move |option| 64 * first + option as u32)
    }

    /// How many more options a primary item needs, and how many more of its live ones it can take.
    pub fn wants(&self, item: u32) -> (u32, u32) {
        let item = item as usize;
        (self.needs[item], self.sizes[item].min(self.matrix.times[item].most - self.holders[item]))
    }

    pub fn key_words(&self) -> usize {
        self.window.1.saturating_sub(self.window.0) as usize + self.matrix.repeated.len()
    }

    /// The set of live options, as where its window starts and the words in that, and then what each item
    /// with a multiplicity wants. Unless the position is dead this is the whole subproblem, whose items
    /// are those of the live options.
    pub fn key<'k>(&'k self, spare: &'k mut Vec<u64>) -> (u32, &'k [u64]) {
        let (start, end) = self.window;
        let live = &self.live[start as usize..end.max(start) as usize];
        if self.matrix.repeated.is_empty() {
            return (start, live);
        }
        let wants = self.matrix.repeated.iter().map(|&item| self.wants(item));
        spare.clear();
        spare.extend(wants.map(|(need, room)| u64::from(need) << 32 | u64::from(room)));
        spare.extend(live);
        (start, spare)
    }
}
