//! A sudoku as exact cover. There is an item for each cell, and for each value of each unit. An
//! option writes a value in a cell.

use std::cell::RefCell;
use std::sync::Arc;

use unriddle_runtime::Error;

use super::grid::{BLANK, Grid};
use super::layout::Layout;
use crate::cover::Problem;
use crate::cover::kernel::narrow::Narrow;

/// The problem, and the cell and value of each of its options. It leaves out the options that a
/// clue rules out.
pub fn pose(layout: &Layout, cells: &[u8]) -> Result<(Problem, Vec<(usize, u8)>), Error> {
    let size = layout.size;
    let mut names = Vec::from_iter((0..cells.len()).map(|cell| format!("p{cell}")));
    for unit in 0..layout.unit_count() {
        names.extend((1..=size).map(|value| format!("u{unit}#{value}")));
    }
    let mut problem = Problem::new();
    names.iter().try_for_each(|name| problem.add_primary(name))?;

    let items = |cell: usize, value: u8| {
        layout.units_of(cell).map(move |unit| cells.len() + unit * size + usize::from(value - 1))
    };
    let mut is_taken = vec![false; names.len()];
    for (cell, &clue) in cells.iter().enumerate().filter(|it| *it.1 != BLANK) {
        items(cell, clue).for_each(|item| is_taken[item] = true);
    }
    let mut options = Vec::new();
    for (cell, &clue) in cells.iter().enumerate() {
        let is_free = |value| clue == BLANK && items(cell, value).all(|item| !is_taken[item]);
        for value in (1..=size as u8).filter(|&value| value == clue || is_free(value)) {
            problem
                .add_option([cell].into_iter().chain(items(cell, value)).map(|it| &names[it]))?;
            options.push((cell, value));
        }
    }
    Ok((problem, options))
}

/// The problem of a blank grid, in which clues are given options.
pub struct Prepared {
    pub layout: Layout,
    pub narrow: Narrow,
    /// The cell and value of each option.
    options: Vec<(usize, u8)>,
}

impl Prepared {
    /// Preparing takes far longer than solving, so each thread keeps its last.
    pub fn shared(layout: &Layout) -> Result<Arc<Self>, Error> {
        thread_local! {
            static LAST: RefCell<Option<Arc<Prepared>>> = const { RefCell::new(None) };
        }
        LAST.with_borrow_mut(|last| match last {
            Some(prepared) if prepared.layout == *layout => Ok(prepared.clone()),
            _ => {
                let (problem, options) = pose(layout, &vec![BLANK; layout.regions.len()])?;
                let narrow = Narrow::new(&problem).expect("an item has 25 options at most");
                Ok(last.insert(Arc::new(Self { layout: layout.clone(), narrow, options })).clone())
            }
        })
    }

    pub fn option(&self, (cell, value): (usize, u8)) -> u32 {
        (cell * self.layout.size + usize::from(value - 1)) as u32
    }

    pub fn cell(&self, option: u32) -> usize {
        self.options[option as usize].0
    }

    /// The puzzle with just these options written in it.
    pub fn written(&self, puzzle: &Grid, options: &[u32]) -> Grid {
        written(puzzle, options.iter().map(|&option| self.options[option as usize]))
    }
}

pub fn written(puzzle: &Grid, values: impl Iterator<Item = (usize, u8)>) -> Grid {
    let mut cells = vec![BLANK; puzzle.cells.len()];
    values.for_each(|(cell, value)| cells[cell] = value);
    puzzle.with_cells(cells)
}
