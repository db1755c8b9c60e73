//! The plain model: a sliding puzzle as a problem for the search engine.

use std::hash::Hash;

use unriddle_engines::search::Problem;

use super::bounds::Bound;
use super::labels::numbered_like;
use super::moves::Position;
use super::{Board, Metric};

/// A state: for each cell, the home of the tile (or the blank) that stands there.
pub trait Cells: Clone + Eq + Hash {
    fn from_homes(homes: &[u32]) -> Self;
    fn home(&self, cell: usize) -> usize;
    fn find(&self, home: usize) -> usize;
    fn swap(&mut self, a: usize, b: usize);
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// Up to 16 cells, four bits each. Cells past the board hold their own numbers.
impl Cells for u64 {
    fn from_homes(homes: &[u32]) -> Self {
        (0..16)
            .map(|cell| homes.get(cell).map_or(cell as u64, |&home| home.into()) << (4 * cell))
            .sum()
    }

    #[inline]
    fn home(&self, cell: usize) -> usize {
        (self >> (4 * cell) & 15) as usize
    }

    #[inline]
    fn find(&self, home: usize) -> usize {
        const ONES: u64 = u64::MAX / 15;
        let zero_where_found = self ^ (home as u64 * ONES);
        let marks = zero_where_found.wrapping_sub(ONES) & !zero_where_found & ONES << 3;
        marks.trailing_zeros() as usize / 4
    }

    #[inline]
    fn swap(&mut self, a: usize, b: usize) {
        let difference = (self.home(a) ^ self.home(b)) as u64;
        *self ^= difference << (4 * a) | difference << (4 * b);
    }
}

impl Cells for Box<[u32]> {
    fn from_homes(homes: &[u32]) -> Self {
        homes.into()
    }

    #[inline]
    fn home(&self, cell: usize) -> usize {
        self[cell] as usize
    }

    fn find(&self, home: usize) -> usize {
        self.iter().position(|&other| other as usize == home).unwrap_or_default()
    }

    fn swap(&mut self, a: usize, b: usize) {
        <[u32]>::swap(self, a, b);
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&**self) + 16
    }
}

/// Runs `$body` with `$cells` as the most compact state type for the board.
macro_rules! with_cells {
    ($board:expr, $cells:ident => $body:expr) => {
        if $board.shape.cells() <= 16 {
            type $cells = u64;
            $body
        } else {
            type $cells = Box<[u32]>;
            $body
        }
    };
}
pub(super) use with_cells;

pub struct Model<'a, C> {
    board: &'a Board,
    goal: &'a Board,
    metric: Metric,
    bound: &'a Bound,
    start: C,
    solved: C,
    blank_home: usize,
    /// Each cell's row and column, to keep division out of the search.
    places: Vec<(u32, u32)>,
}

impl<'a, C: Cells> Model<'a, C> {
    pub fn new(board: &'a Board, goal: &'a Board, metric: Metric, bound: &'a Bound) -> Self {
        Self {
            start: bound.state(board, goal),
            solved: bound.state(goal, goal),
            blank_home: goal.blank(),
            places: super::bounds::places(goal.shape),
            board,
            goal,
            metric,
            bound,
        }
    }

    pub fn board(&self, state: &C) -> Board {
        let homes = (0..self.places.len()).map(|cell| state.home(cell));
        let shape = self.goal.shape;
        match &self.bound.kinds {
            Some(kinds) => {
                let look = Board { shape, tiles: homes.map(|home| home as u32).collect() };
                numbered_like(&look, self.goal, &kinds.first)
            }
            None => Board { shape, tiles: homes.map(|home| self.goal.tiles[home]).collect() },
        }
    }

    /// The tile named by each move: the one whose cell the blank takes.
    pub fn moves<'s>(&self, states: impl Iterator<Item = &'s C>) -> Vec<u32>
    where
        C: 's,
    {
        let mut position = Position::new(self.board);
        let named = |after: &C| {
            let tile = position.tile_at(after.find(self.blank_home));
            position.push(tile, |_, _| {});
            tile
        };
        states.skip(1).map(named).collect()
    }

    /// Gives each state one move away, and whether that move ran along a column.
    #[inline]
    fn slides(&self, state: &C, mut visit: impl FnMut(C, bool)) {
        let blank = state.find(self.blank_home);
        let (row, col) = (self.places[blank].0 as usize, self.places[blank].1 as usize);
        let (rows, cols) = (self.goal.rows(), self.goal.cols());
        let most = if self.metric == Metric::Mtm { usize::MAX } else { 1 };
        let ways = [
            (-(cols as isize), row),
            (-1, col),
            (1, cols - 1 - col),
            (cols as isize, rows - 1 - row),
        ];
        for (way, (stride, room)) in ways.into_iter().enumerate() {
            for steps in 1..=room.min(most) {
                let (mut moved, mut cell) = (state.clone(), blank);
                for _ in 0..steps {
                    let next = cell.wrapping_add_signed(stride);
                    moved.swap(std::mem::replace(&mut cell, next), next);
                }
                visit(moved, way % 3 == 0);
            }
        }
    }
}

impl<C: Cells> Problem for Model<'_, C> {
    type State = C;

    fn start(&self) -> C {
        self.start.clone()
    }

    #[inline]
    fn successors(&self, state: &C, mut visit: impl FnMut(C, u64)) {
        self.slides(state, |moved, _| visit(moved, 1));
    }

    fn is_goal(&self, state: &C) -> bool {
        *state == self.solved
    }

    #[inline]
    fn lower_bound(&self, state: &C) -> u64 {
        self.bound.of(state)
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn goals(&self) -> Option<Vec<C>> {
        Some(vec![self.solved.clone()])
    }

    fn heap_bytes(&self, state: &C) -> usize {
        state.heap_bytes()
    }
}

/// The multi-tile puzzle without two moves in a row along one line, which one move would replace.
/// A state also holds whether the last move ran along a column.
pub struct Alternating<'a, C>(pub &'a Model<'a, C>);

impl<C: Cells> Problem for Alternating<'_, C> {
    type State = (C, Option<bool>);

    fn start(&self) -> Self::State {
        (self.0.start(), None)
    }

    fn successors(&self, (state, last): &Self::State, mut visit: impl FnMut(Self::State, u64)) {
        self.0.slides(state, |moved, vertical| {
            if *last != Some(vertical) {
                visit((moved, Some(vertical)), 1);
            }
        });
    }

    fn is_goal(&self, (state, _): &Self::State) -> bool {
        self.0.is_goal(state)
    }

    fn lower_bound(&self, (state, _): &Self::State) -> u64 {
        self.0.lower_bound(state)
    }

    fn heap_bytes(&self, (state, _): &Self::State) -> usize {
        state.heap_bytes()
    }
}
