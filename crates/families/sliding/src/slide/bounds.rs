//! Lower bounds on the moves that remain. None counts the blank, which would overestimate.

use std::sync::Arc;

use itertools::iproduct;
use serde::{Deserialize, Serialize};
use unriddle_engines::tables::Loaded;

use super::cells::Cells;
use super::labels::{Kinds, Labels};
use super::multi_tile::MultiTileTables;
use super::patterns::{self, Frame, Patterns};
use super::{Board, Metric, Shape};

/// The lower bound that guides a search. Each is stronger than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Heuristic {
    /// The tiles that are not home.
    Misplaced,
    /// The rows and columns between each tile and its home.
    Manhattan,
    /// Manhattan, and two moves for each tile that must leave its line to let others pass.
    LinearConflict,
    /// Tables of the exact moves that groups of tiles need. For boards of up to 64 cells.
    Patterns,
}

pub enum Tables {
    None,
    SingleTile(Arc<Loaded<Patterns>>),
    MultiTile(Arc<Loaded<MultiTileTables>>),
}

pub struct Bound {
    heuristic: Heuristic,
    pub metric: Metric,
    shape: Shape,
    pub blank_home: usize,
    /// Each cell's row and column, to keep division out of the search.
    pub places: Vec<(u32, u32)>,
    tables: Tables,
    /// The tables' cell for each of the board's.
    frame_cells: Vec<u8>,
    pub kinds: Option<Kinds>,
}

impl Bound {
    /// A bound without tables, where `Patterns` is linear conflict. It holds however identical
    /// tiles share their homes, and any heuristic above `Manhattan` is then that.
    pub fn plain(goal: &Board, metric: Metric, heuristic: Heuristic, labels: Labels<'_>) -> Self {
        let kinds = labels.leave_a_choice(goal.shape).then(|| Kinds::new(&labels.on(goal)));
        let (shape, blank_home) = (goal.shape, goal.blank());
        let places = iproduct!(0..shape.rows as u32, 0..shape.cols as u32).collect();
        let (tables, frame_cells) = (Tables::None, Vec::new());
        Self { heuristic, metric, shape, blank_home, places, tables, frame_cells, kinds }
    }

    /// Tables are for distinct tiles only.
    pub fn with_tables(self, goal: &Board, tables: Tables) -> Self {
        Self { tables, frame_cells: Frame::of(goal).1, ..self }
    }

    /// A board as a search holds it.
    pub fn state<C: Cells>(&self, board: &Board, goal: &Board) -> C {
        let mut homes = board.destinations(goal);
        homes.iter_mut().for_each(|home| *home = self.first_alike(*home as usize) as u32);
        C::from_homes(&homes)
    }

    #[inline]
    fn first_alike(&self, home: usize) -> usize {
        self.kinds.as_ref().map_or(home, |kinds| kinds.first[home] as usize)
    }

    #[inline]
    pub fn of(&self, state: &impl Cells) -> u64 {
        let in_frame = |bound: &dyn Fn(&[u8]) -> u64| {
            let mut framed = [0; patterns::MOST_CELLS];
            for (cell, &place) in self.frame_cells.iter().enumerate() {
                framed[usize::from(place)] = self.frame_cells[state.home(cell)];
            }
            bound(&framed[..self.frame_cells.len()])
        };
        match (&self.tables, self.heuristic) {
            (Tables::SingleTile(patterns), _) => in_frame(&|framed| patterns.bound(framed)),
            (Tables::MultiTile(tables), _) => {
                in_frame(&|framed| tables.bound(framed)).max(self.in_moves(self.manhattan(state)))
            }
            (_, Heuristic::Misplaced) => self.misplaced(state),
            (_, heuristic) if heuristic == Heuristic::Manhattan || self.kinds.is_some() => {
                self.in_moves(self.manhattan(state))
            }
            _ => {
                let ([vertical, sideways], [in_rows, in_cols]) =
                    (self.manhattan(state), self.conflicts(state));
                self.in_moves([vertical + 2 * in_rows, sideways + 2 * in_cols])
            }
        }
    }

    /// The moves that it takes for tiles to make so many steps along columns and along rows.
    #[inline]
    fn in_moves(&self, [vertical, sideways]: [u64; 2]) -> u64 {
        if self.metric == Metric::Stm {
            return vertical + sideways;
        }
        let vertical = vertical.div_ceil(self.shape.rows.max(2) as u64 - 1);
        let sideways = sideways.div_ceil(self.shape.cols.max(2) as u64 - 1);
        // In a shortest solution, the two kinds of move take turns.
        (vertical + sideways).max((2 * vertical.max(sideways)).saturating_sub(1))
    }

    fn misplaced(&self, state: &impl Cells) -> u64 {
        let astray =
            |&cell: &usize| ![self.first_alike(cell), self.blank_home].contains(&state.home(cell));
        let tiles = (0..self.places.len()).filter(astray).count() as u64;
        match self.metric {
            Metric::Stm => tiles,
            Metric::Mtm => tiles.div_ceil(self.shape.rows.max(self.shape.cols).max(2) as u64 - 1),
        }
    }

    #[inline(always)]
    fn manhattan(&self, state: &impl Cells) -> [u64; 2] {
        if let Some(kinds) = &self.kinds {
            return kinds.steps(state, self.blank_home);
        }
        let steps = |(cell, &(row, col)): (usize, &(u32, u32))| {
            let (home_row, home_col) = self.places[state.home(cell)];
            [row.abs_diff(home_row), col.abs_diff(home_col)].map(u64::from)
        };
        // Taking the blank off afterwards spares a branch.
        let all = self.places.iter().enumerate().map(steps);
        let all = all.fold([0; 2], |sum, steps| [sum[0] + steps[0], sum[1] + steps[1]]);
        let blank = state.find(self.blank_home);
        let blank = steps((blank, &self.places[blank]));
        [all[0] - blank[0], all[1] - blank[1]]
    }

    /// The tiles that must leave their home rows, and their home columns: of those already in their
    /// home line, only a longest run in the right order can stay.
    fn conflicts(&self, state: &impl Cells) -> [u64; 2] {
        let Shape { rows, cols } = self.shape;
        let (mut small, mut large) = ([0; 16], Vec::new());
        let run_ends: &mut [usize] = if rows.max(cols) <= small.len() {
            &mut small
        } else {
            large.resize(rows.max(cols), 0);
            &mut large
        };
        [true, false].map(|in_rows| {
            let (lines, length, across, along) =
                if in_rows { (rows, cols, cols, 1) } else { (cols, rows, 1, cols) };
            let mut leaving = 0;
            for line in 0..lines {
                let mut longest = 0;
                for home in (0..length).map(|place| state.home(line * across + place * along)) {
                    let (row, col) = self.places[home];
                    let home_line = if in_rows { row } else { col };
                    if home_line as usize == line && home != self.blank_home {
                        let run = run_ends[..longest].partition_point(|&end| end < home);
                        run_ends[run] = home;
                        leaving += u64::from(run < longest);
                        longest = longest.max(run + 1);
                    }
                }
            }
            leaving
        })
    }
}
