//! The plain model: a sliding puzzle as a problem for the search engine.

use unriddle_engines::search::Problem;

use super::bounds::Bound;
use super::cells::Cells;
use super::labels::numbered_like;
use super::moves::Position;
use super::{Board, Metric};

pub struct Model<'a, C> {
    board: &'a Board,
    goal: &'a Board,
    bound: Bound,
    start: C,
    solved: C,
}

impl<'a, C: Cells> Model<'a, C> {
    pub fn new(board: &'a Board, goal: &'a Board, bound: Bound) -> Self {
        Self {
            start: bound.state(board, goal),
            solved: bound.state(goal, goal),
            board,
            goal,
            bound,
        }
    }

    pub fn board(&self, state: &C) -> Board {
        let homes = (0..self.bound.places.len()).map(|cell| state.home(cell));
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
            let tile = position.board.tiles[after.find(self.bound.blank_home)];
            position.push(tile, |_, _| {});
            tile
        };
        states.skip(1).map(named).collect()
    }

    /// Gives each state one move away, and whether that move ran along a column.
    #[inline]
    fn slides(&self, state: &C, mut visit: impl FnMut(C, bool)) {
        let (blank, places) = (state.find(self.bound.blank_home), &self.bound.places);
        let (row, col) = (places[blank].0 as usize, places[blank].1 as usize);
        let (rows, cols) = (self.goal.rows(), self.goal.cols());
        let most = if self.bound.metric == Metric::Mtm { usize::MAX } else { 1 };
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
