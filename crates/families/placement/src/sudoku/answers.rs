//! The parts of the answers of `sudoku`, and their pictures.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::regions::{self, Cell};
use unriddle_request::Part;
use unriddle_runtime::Control;

use super::grid::{BLANK, Grid};
use super::layout::Layout;
use super::solving::Solution;

/// A puzzle, with its rules.
pub struct Posed {
    pub puzzle: Grid,
    pub layout: Layout,
}

impl Posed {
    fn framed(&self, grid: &Grid) -> String {
        // A frame can show neither irregular regions, nor boxes that are whole rows.
        let boxes = self.layout.boxes.filter(|&(tall, wide)| tall > 1 && wide > 1);
        grid.framed(boxes.unwrap_or((grid.size, grid.size)))
    }

    fn picture(&self, grid: &Grid) -> Option<Result<String, String>> {
        let cell = |at: usize| Cell {
            text: if grid.cells[at] == BLANK { String::new() } else { grid.symbol(at) },
            region: self.layout.regions[at].into(),
            is_given: self.puzzle.cells[at] != BLANK,
            is_shaded: self.layout.units_of(at).any(|unit| unit >= 3 * grid.size),
        };
        Some(Ok(regions::draw(&Vec::from_iter((0..grid.cells.len()).map(cell)))))
    }
}

/// Its words are the grid on one line.
#[derive(Serialize, JsonSchema)]
pub struct Filled {
    /// The solution, row by row, in the symbols of the puzzle.
    grid: String,
    /// The same as rows of numbers. A symbol counts as its place among the symbols, from 1.
    #[serde(serialize_with = "rows")]
    #[schemars(with = "Vec<Vec<u8>>")]
    rows: Grid,
    #[serde(skip)]
    posed: Arc<Posed>,
}

fn rows<S: serde::Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(grid.rows())
}

impl Filled {
    pub fn new(grid: Grid, posed: &Arc<Posed>) -> Self {
        Self { grid: grid.line(), rows: grid, posed: posed.clone() }
    }
}

impl Part for Filled {
    fn words(&self) -> String {
        self.grid.clone()
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        self.posed.picture(&self.rows)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Solved {
    #[serde(flatten)]
    first: Filled,
    /// True only when it is proved that there is no other solution.
    unique: bool,
    /// Another solution, written as `grid` is.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "line")]
    #[schemars(with = "Option<String>")]
    second: Option<Grid>,
    #[serde(skip)]
    is_one_line: bool,
}

fn line<S: serde::Serializer>(grid: &Option<Grid>, serializer: S) -> Result<S::Ok, S::Error> {
    grid.as_ref().map(Grid::line).serialize(serializer)
}

impl Solved {
    pub fn new(solution: Solution, posed: &Arc<Posed>, is_one_line: bool) -> Self {
        let Solution { grid, unique, second } = solution;
        Self { first: Filled::new(grid, posed), unique, second, is_one_line }
    }
}

impl Part for Solved {
    fn words(&self) -> String {
        let Filled { grid: line, rows: grid, posed } = &self.first;
        match (&self.second, self.is_one_line) {
            (None, true) if self.unique => [line, " unique"].concat(),
            (None, true) => format!("{line} perhaps not unique"),
            (Some(second), true) => format!("{line} not unique: {second}"),
            (None, false) if self.unique => {
                format!("The solution is unique:\n{}", posed.framed(grid))
            }
            (None, false) => format!("A solution, perhaps not unique:\n{}", posed.framed(grid)),
            (Some(second), false) => {
                let (first, second) = (posed.framed(grid), posed.framed(second));
                format!("The solution is not unique. One is:\n{first}\nAnother is:\n{second}")
            }
        }
    }

    fn picture(&self, control: &Control) -> Option<Result<String, String>> {
        self.first.picture(control)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Valid {
    #[serde(flatten)]
    pub filled: Filled,
}

impl Part for Valid {
    fn words(&self) -> String {
        let Posed { puzzle, .. } = &*self.filled.posed;
        let has_clues = puzzle.cells.contains(&BLANK);
        format!("Valid: a full grid{}.", if has_clues { " that keeps every clue" } else { "" })
    }

    fn picture(&self, control: &Control) -> Option<Result<String, String>> {
        self.filled.picture(control)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct RandomPuzzle {
    /// The puzzle, row by row, with `.` for a blank.
    puzzle: String,
    /// How many of its cells are given.
    clues: usize,
    #[serde(flatten)]
    solution: Filled,
}

impl RandomPuzzle {
    pub fn new(posed: Posed, solution: Grid) -> Self {
        let (puzzle, clues) = (posed.puzzle.line(), posed.puzzle.clue_count());
        Self { puzzle, clues, solution: Filled::new(solution, &Arc::new(posed)) }
    }
}

impl Part for RandomPuzzle {
    fn words(&self) -> String {
        self.puzzle.clone()
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        self.solution.posed.picture(&self.solution.posed.puzzle)
    }
}
