//! Solving a board one edge at a time, until what is left is small enough to search.

use std::collections::VecDeque;

use unriddle_math::permutation::inverse;
use unriddle_runtime::{Limit, Meter, Reservation};

use super::beam;
use super::puzzle::{BYTES_PER_STEP, Puzzle};
use crate::slide::{Metric, Shape};

pub(super) const MOST_FINISH_CELLS: usize = 16;

/// A row and a column of a [`View`].
type Place = (isize, isize);

/// The unsolved rectangle, turned so that the edge being solved is its row 0.
#[derive(Clone, Copy)]
struct View {
    origin: isize,
    /// What one row down, and one column right, add to a cell's number.
    strides: (isize, isize),
    rows: isize,
    cols: isize,
}

impl View {
    fn cell(self, (row, col): Place) -> usize {
        (self.origin + row * self.strides.0 + col * self.strides.1) as usize
    }

    fn place(self, shape: Shape, cell: usize) -> Place {
        let (origin, here) = (shape.place(self.origin as usize), shape.place(cell));
        let (down, across) =
            (origin.0.abs_diff(here.0) as isize, origin.1.abs_diff(here.1) as isize);
        if self.strides.1.abs() == 1 { (down, across) } else { (across, down) }
    }

    fn flipped(self) -> Self {
        let origin = self.cell((self.rows - 1, 0)) as isize;
        Self { origin, strides: (-self.strides.0, self.strides.1), ..self }
    }

    fn transposed(self) -> Self {
        Self { strides: (self.strides.1, self.strides.0), rows: self.cols, cols: self.rows, ..self }
    }

    fn without_edge(self) -> Self {
        Self { origin: self.origin + self.strides.0, rows: self.rows - 1, ..self }
    }
}

struct Reducer {
    puzzle: Puzzle,
    /// The cell of each tile.
    cells: Vec<u32>,
    start: u32,
    path: Vec<u32>,
    view: View,
    /// The blank's place in the view.
    blank: Place,
    /// How many cells at the start of row 0 must be left alone.
    locked: isize,
}

/// The blank's path, unless it would have more than `longest` steps.
pub(super) fn solve(
    puzzle: Puzzle,
    metric: Metric,
    longest: usize,
    mut memory: Reservation,
    meter: &mut Meter,
) -> Result<Option<Vec<u32>>, Limit> {
    let (rows, cols) = (puzzle.shape.rows as isize, puzzle.shape.cols as isize);
    let mut reducer = Reducer {
        cells: inverse(&puzzle.homes),
        start: puzzle.blank as u32,
        path: Vec::new(),
        view: View { origin: 0, strides: (cols, 1), rows, cols },
        blank: (0, 0),
        locked: 0,
        puzzle,
    };
    loop {
        let small = (reducer.view.rows * reducer.view.cols) as usize <= MOST_FINISH_CELLS;
        if small && reducer.finish(metric, meter)? {
            return Ok(Some(reducer.path));
        }
        // Only an unsolvable board gets down to 2x2 unfinished.
        let Some(view) = reducer.next_edge() else { return Ok(None) };
        reducer.view = view;
        reducer.blank = view.place(reducer.puzzle.shape, reducer.puzzle.blank);
        for col in 0..view.cols - 1 {
            let before = reducer.path.len();
            reducer.locked = col;
            if col + 2 < view.cols {
                reducer.carry(view.cell((0, col)), (0, col), |_| false);
            } else {
                reducer.place_last_two();
            }
            let steps = reducer.path.len();
            if steps > longest {
                return Ok(None);
            }
            meter.tick(1 + steps.abs_diff(before) as u64)?;
            if steps as u64 * BYTES_PER_STEP > memory.bytes() {
                memory.resize(steps as u64 * BYTES_PER_STEP)?;
            }
        }
        reducer.view = view.without_edge();
    }
}

impl Reducer {
    /// An edge that is solved already, or else one across the longer side. It never holds the
    /// blank's home.
    fn next_edge(&self) -> Option<View> {
        let (view, puzzle) = (self.view, &self.puzzle);
        let blank_home = puzzle.homes[puzzle.blank] as usize;
        let solved = |view: &View| {
            (0..view.cols)
                .map(|col| view.cell((0, col)))
                .all(|cell| puzzle.homes[cell] as usize == cell)
        };
        let depth = |view: &View| view.place(puzzle.shape, blank_home).0;
        [view, view.flipped(), view.transposed(), view.transposed().flipped()]
            .into_iter()
            .filter(|view| view.rows > 2 && depth(view) > 0)
            .max_by_key(|view| (solved(view), view.rows, depth(view)))
    }

    fn place_of(&self, tile: usize) -> Place {
        self.view.place(self.puzzle.shape, self.cells[tile] as usize)
    }

    fn is_free(&self, (row, col): Place) -> bool {
        let first = if row == 0 { self.locked } else { 0 };
        (0..self.view.rows).contains(&row) && (first..self.view.cols).contains(&col)
    }

    fn step(&mut self, to: Place) {
        let (from, cell) = (self.puzzle.blank, self.view.cell(to));
        self.cells.swap(self.puzzle.homes[from] as usize, self.puzzle.homes[cell] as usize);
        self.puzzle.step(cell);
        self.blank = to;
        let undoes = match self.path[..] {
            [] => false,
            [_] => self.start == cell as u32,
            [.., before, _] => before == cell as u32,
        };
        if undoes {
            self.path.pop();
        } else {
            self.path.push(cell as u32);
        }
    }

    /// The one or two free places beside `from` that are nearer to `to`, the longer way first.
    fn towards(&self, from: Place, to: Place) -> impl Iterator<Item = Place> {
        let (down, right) = (to.0 - from.0, to.1 - from.1);
        let mut places = [(from.0 + down.signum(), from.1), (from.0, from.1 + right.signum())];
        if right.abs() > down.abs() {
            places.reverse();
        }
        places.into_iter().filter(move |&place| place != from && self.is_free(place))
    }

    /// Brings the blank to one of the eight cells round `tile`, helping tiles on the way if it can.
    fn approach(&mut self, tile: Place) {
        while (self.blank.0 - tile.0).abs().max((self.blank.1 - tile.1).abs()) > 1 {
            let ways = self.towards(self.blank, tile);
            let best = ways.min_by_key(|&place| self.puzzle.change(self.view.cell(place)));
            self.step(best.expect("the locked cells are a corner, which blocks one way at most"));
        }
    }

    /// Takes the blank round `tile` by the shortest way to a `wanted` place. Always taking the
    /// shortest makes a carried tile zigzag, at three steps a cell instead of five.
    fn circle(&mut self, tile: Place, wanted: impl Fn(Place) -> bool) {
        const RING: [Place; 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];
        let ring = RING.map(|(down, right)| (tile.0 + down, tile.1 + right));
        let start = ring.iter().position(|&place| place == self.blank).expect("the blank is near");
        let along = |turn: usize, steps: usize| ring[(start + turn * steps) % 8];
        let reach = |turn| {
            let mut open = (0..8).take_while(|&steps| self.is_free(along(turn, steps)));
            Some((open.find(|&steps| wanted(along(turn, steps)))?, turn))
        };
        let (steps, turn) =
            [1, 7].into_iter().filter_map(reach).min().expect("three rows leave a way round");
        (1..=steps).for_each(|step| self.step(along(turn, step)));
    }

    /// Carries `tile` to `target`, or until its place is `near_enough`.
    fn carry(&mut self, tile: usize, target: Place, near_enough: impl Fn(Place) -> bool) {
        let mut place = self.place_of(tile);
        while place != target && !near_enough(place) {
            self.approach(place);
            let ways = {
                let mut ways = self.towards(place, target);
                [ways.next(), ways.next()]
            };
            self.circle(place, |next| ways.contains(&Some(next)));
            let next = self.blank;
            self.step(place);
            place = next;
        }
    }

    /// The last two tiles of an edge cannot go in one by one. They are gathered with the blank in
    /// the 3x2 corner, where a search over the places of those three finishes the edge.
    fn place_last_two(&mut self) {
        let left = self.locked;
        let tiles = [left, left + 1].map(|col| self.view.cell((0, col)));
        if tiles.iter().all(|&tile| self.cells[tile] as usize == tile) {
            return;
        }
        let inside = |(row, col): Place| row < 3 && col >= left;
        if !(inside(self.blank) && tiles.iter().all(|&tile| inside(self.place_of(tile)))) {
            self.carry(tiles[1], (0, left), |_| false);
            self.locked += 1;
            self.carry(tiles[0], (1, left), inside);
            if !inside(self.blank) {
                let tile = self.place_of(tiles[0]);
                self.approach(tile);
                self.circle(tile, inside);
            }
        }
        let slot = |(row, col): Place| (row * 2 + col - left) as usize;
        let start = [self.blank, self.place_of(tiles[0]), self.place_of(tiles[1])].map(slot);
        for slot in corner_path(start) {
            self.step((slot as isize / 2, left + slot as isize % 2));
        }
    }

    /// Solves the whole view by beam search, if that finds a way.
    fn finish(&mut self, metric: Metric, meter: &mut Meter) -> Result<bool, Limit> {
        let view = self.view;
        let shape = Shape { rows: view.rows as usize, cols: view.cols as usize };
        let place = |inner: usize| (inner as isize / view.cols, inner as isize % view.cols);
        let inner = |cell: usize| {
            let (row, col) = view.place(self.puzzle.shape, cell);
            (row * view.cols + col) as usize
        };
        let home = |cell| inner(self.puzzle.homes[view.cell(place(cell))] as usize) as u32;
        let homes = (0..shape.cells()).map(home).collect();
        let rest = Puzzle { shape, homes, blank: inner(self.puzzle.blank) };
        let Some(path) = beam::search(&rest, metric, meter)? else { return Ok(false) };
        path.into_iter().for_each(|cell| self.step(place(cell as usize)));
        Ok(true)
    }
}

/// The blank's shortest path on a 3x2 board that takes two tiles to cells 0 and 1. A state is the
/// cell of the blank and of each of the two.
fn corner_path(start: [usize; 3]) -> Vec<usize> {
    let mut parents = [[[None; 6]; 6]; 6];
    let mut open = VecDeque::new();
    let mut state = start;
    while state[1..] != [0, 1] {
        for cell in (Shape { rows: 3, cols: 2 }).neighbours(state[0]) {
            let [first, second] =
                [state[1], state[2]].map(|at| if at == cell { state[0] } else { at });
            let parent = &mut parents[cell][first][second];
            if parent.is_none() {
                *parent = Some(state);
                open.push_back([cell, first, second]);
            }
        }
        state = open.pop_front().expect("three other tiles can take up any parity");
    }
    let back = |&[blank, first, second]: &[usize; 3]| parents[blank][first][second];
    let line = std::iter::successors(Some(state), back).take_while(|&state| state != start);
    let mut path: Vec<_> = line.map(|state| state[0]).collect();
    path.reverse();
    path
}
