//! A maze, its text, and what the readers of its forms share.

use unriddle_input::Fault;
use unriddle_input::lines::Line;
use unriddle_input::text::quoted;
use unriddle_runtime::{Halt, Intake};

use super::grid::{Grid, Place};
use super::relief::Relief;

/// A maze, parsed from a picture with `#` for walls, a drawing with `+-|`, or a MovingAI map.
/// It displays as text that parses to the same maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(super) grid: Grid,
    pub(super) form: Form,
    /// The tiles marked as the start and the end.
    pub(super) marks: Marks,
    pub(super) relief: Option<Relief>,
    /// The cost of entering each tile, row by row, if the maze was read with costs.
    pub(super) tolls: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Picture,
    /// Walls lie between cells. Cells are the tiles at odd places, and a move crosses two tiles.
    Drawn,
    Map,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks(pub [Option<Place>; 2]);

impl Marks {
    /// Takes note of a character that is neither wall nor floor, in the row of this number.
    pub fn read(&mut self, mark: char, number: usize, place: Place) -> Result<(), Fault> {
        let shown = quoted(&mark.to_string());
        let refuse =
            |cause: String, advice| Err(Fault::malformed(cause).at_row(number).advising(advice));
        let (end, name) = match mark.to_ascii_uppercase() {
            'S' | 'A' => (0, "start"),
            'E' | 'G' | 'T' | 'F' | 'B' => (1, "end"),
            _ => {
                let advice = "write # for a wall, . or a space for an open cell, S for the start and E for the end";
                return refuse(format!("it has {shown}"), advice);
            }
        };
        if self.0[1 - end] == Some(place) {
            let advice = "put a + at each cell's corners";
            return refuse("the start and the end share a cell".into(), advice);
        }
        match self.0[end].replace(place) {
            Some(_) => refuse(format!("{shown} marks a second {name}"), "mark only one"),
            None => Ok(()),
        }
    }
}

impl Maze {
    /// Its rows and columns of cells.
    pub fn size(&self) -> (usize, usize) {
        (self.grid.rows / self.stride(), self.grid.cols / self.stride())
    }

    pub(super) fn tiles(&self) -> usize {
        self.grid.rows * self.grid.cols
    }

    pub(super) fn toll(&self, (row, col): Place) -> u8 {
        self.tolls.get(row * self.grid.cols + col).copied().unwrap_or(1)
    }

    /// The tiles that a move crosses.
    pub(super) fn stride(&self) -> usize {
        if self.form == Form::Drawn { 2 } else { 1 }
    }

    /// The tile of a cell that counts from 1.
    pub(super) fn tile(&self, (row, col): (usize, usize)) -> Place {
        (row * self.stride() - 1, col * self.stride() - 1)
    }

    pub(super) fn cell(&self, (row, col): Place) -> (usize, usize) {
        (row / self.stride() + 1, col / self.stride() + 1)
    }

    /// The rows, with `mark` for the open tiles that have one.
    pub(super) fn rows(&self, mark: impl Fn(Place) -> Option<char>) -> Vec<String> {
        let tile = |place: Place| match (self.form, self.grid.is_open(place)) {
            (Form::Drawn, true) => mark(place).unwrap_or(' '),
            (_, true) if self.toll(place) > 1 => {
                mark(place).unwrap_or((b'0' + self.toll(place)).into())
            }
            (_, true) => mark(place).unwrap_or('.'),
            (Form::Drawn, false) => [['+', '-'], ['|', '#']][place.0 % 2][place.1 % 2],
            (Form::Picture, false) => '#',
            (Form::Map, false) => '@',
        };
        let row = |row| (0..self.grid.cols).map(|col| tile((row, col))).collect();
        (0..self.grid.rows).map(row).collect()
    }
}

impl std::fmt::Display for Maze {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Some(relief) = &self.relief {
            return f.write_str(&relief.text(|place| self.grid.is_open(place)));
        }
        if self.form == Form::Map {
            write!(f, "type octile/height {}/width {}/map/", self.grid.rows, self.grid.cols)?;
        }
        let end = |place| self.marks.0.iter().position(|&mark| mark == Some(place));
        f.write_str(&self.rows(|place| Some(['S', 'E'][end(place)?])).join("/"))
    }
}

/// What the reader of each form is given. It goes through the rows more than once, and keeps none.
pub trait Rows<'a>: Iterator<Item = Line<'a>> + Clone {}

impl<'a, T: Iterator<Item = Line<'a>> + Clone> Rows<'a> for T {}

/// The rows without the spaces that all of them start with.
pub fn without_margin<'a, R: Rows<'a>>(
    rows: R,
    intake: &mut Intake,
) -> Result<impl Rows<'a> + use<'a, R>, Halt> {
    let mut margin = usize::MAX;
    for row in rows.clone().filter(|row| !row.text.is_empty()) {
        intake.tick()?;
        margin = margin.min(row.text.len() - row.text.trim_start_matches(' ').len());
        if margin == 0 {
            break;
        }
    }
    Ok(rows.map(move |row| Line { text: row.text.get(margin..).unwrap_or(""), ..row }))
}

pub fn count<'a>(mut rows: impl Rows<'a>, intake: &mut Intake) -> Result<usize, Halt> {
    rows.try_fold(0, |count, _| Ok(intake.tick().map(|()| count + 1)?))
}
