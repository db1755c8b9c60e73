//! A maze with its ends and rules, checked: the plain model for the search engine.

use itertools::Itertools;
use unriddle_engines::search::Problem;
use unriddle_input::Fault;

use super::grid::{Place, moved};
use super::notation::{Form, Maze};
use super::{Directions, Settings};
use crate::searching::invalid;

const MOST_ENDS: usize = 1000;
/// With diagonals, the costs of the two kinds of move. Their ratio is a convergent of √2, so no
/// fraction of a smaller denominator lies between the two. Sums of fewer than `STRAIGHT` moves
/// therefore compare exactly as the true costs do, ties included.
pub const STRAIGHT: u64 = 1_311_738_121;
pub const DIAGONAL: u64 = 1_855_077_841;

/// Its places are tiles.
pub struct Question<'a> {
    pub maze: &'a Maze,
    pub from: Place,
    /// One at least, in the order given and without repeats. A route may end at any.
    pub ends: Vec<Place>,
    pub diagonals: bool,
    pub max_length: Option<u64>,
    pub slack: u64,
}

impl<'a> Question<'a> {
    pub fn new(maze: &'a Maze, settings: &Settings) -> Result<Self, Fault> {
        let diagonals = settings
            .directions
            .map_or(maze.form == Form::Map, |directions| directions == Directions::Eight);
        if diagonals && maze.form == Form::Drawn {
            return invalid("a maze drawn with +-| has a post at each corner, so no diagonals");
        }
        if diagonals && !maze.tolls.is_empty() {
            return invalid("a maze with costs has no diagonals");
        }
        let Some(corners) = maze.grid.corners() else { return invalid("the maze is all walls") };
        let tile = |name: &str, (row, col): (usize, usize)| {
            let (rows, cols) = maze.size();
            if !(1..=rows).contains(&row) || !(1..=cols).contains(&col) {
                let extent = format!("which runs from 1,1 to {rows},{cols}");
                return invalid(format!("the {name} {row},{col} is outside the maze, {extent}"));
            }
            match maze.grid.is_open(maze.tile((row, col))) {
                true => Ok(maze.tile((row, col))),
                false => invalid(format!("the {name} {row},{col} is a wall")),
            }
        };
        let from = settings.from.map(|cell| tile("start", cell)).transpose()?.or(maze.marks.0[0]);
        if settings.to_any.len() > MOST_ENDS {
            return Err(Fault::too_large(format!("a route has {MOST_ENDS} ends at most")));
        }
        let cells = settings.to.iter().chain(&settings.to_any).unique();
        let mut ends: Vec<_> = cells.map(|&cell| tile("end", cell)).collect::<Result<_, _>>()?;
        ends.extend(maze.marks.0[1].filter(|_| ends.is_empty()));
        // An end that is left out does not fall on the other one.
        let corner = |end: usize, is_taken: bool| corners[end ^ usize::from(is_taken)];
        if ends.is_empty() {
            ends.push(corner(1, from == Some(corners[1])));
        }
        let from = from.unwrap_or(corner(0, ends.contains(&corners[0])));
        let Settings { max_length, slack, .. } = *settings;
        Ok(Self { maze, from, ends, diagonals, max_length, slack })
    }
}

/// The cost of this many rows and columns with diagonals, if there are no walls.
#[inline(always)]
pub fn octile(down: usize, across: usize) -> u64 {
    down.max(across) as u64 * STRAIGHT + down.min(across) as u64 * (DIAGONAL - STRAIGHT)
}

impl Question<'_> {
    /// Where a move leads, if it is allowed.
    pub fn step(&self, from: Place, direction: u8) -> Option<Place> {
        let (grid, to) = (&self.maze.grid, moved(from, direction));
        let rounds_corners = || grid.is_open((from.0, to.1)) && grid.is_open((to.0, from.1));
        let allowed = grid.is_open(to)
            && (direction < 4 || self.diagonals && rounds_corners())
            && self.maze.relief.as_ref().is_none_or(|relief| relief.allows(from, to));
        allowed.then(|| if self.maze.stride() == 2 { moved(to, direction) } else { to })
    }

    /// The cost of a straight move.
    pub fn unit(&self) -> u64 {
        if self.diagonals { STRAIGHT } else { 1 }
    }
}

pub type State = (u32, u32);

pub fn state((row, col): Place) -> State {
    (row as u32, col as u32)
}

pub fn place((row, col): State) -> Place {
    (row as usize, col as usize)
}

impl Problem for Question<'_> {
    type State = State;

    fn start(&self) -> State {
        state(self.from)
    }

    fn successors(&self, &from: &State, mut visit: impl FnMut(State, u64)) {
        for direction in 0..if self.diagonals { 8 } else { 4 } {
            if let Some(to) = self.step(place(from), direction) {
                visit(
                    state(to),
                    if direction < 4 {
                        self.unit() * u64::from(self.maze.toll(to))
                    } else {
                        DIAGONAL
                    },
                );
            }
        }
    }

    fn is_goal(&self, &at: &State) -> bool {
        self.ends.contains(&place(at))
    }

    fn lower_bound(&self, &at: &State) -> u64 {
        let distance = |end: &Place| {
            let (down, across) = (place(at).0.abs_diff(end.0), place(at).1.abs_diff(end.1));
            match self.diagonals {
                true => octile(down, across),
                false => ((down + across) / self.maze.stride()) as u64,
            }
        };
        self.ends.iter().map(distance).min().unwrap_or(0)
    }

    fn is_reversible(&self) -> bool {
        self.maze.tolls.is_empty()
    }

    fn goals(&self) -> Option<Vec<State>> {
        Some(self.ends.iter().copied().map(state).collect())
    }
}
