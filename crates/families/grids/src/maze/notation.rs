//! A maze, and its text.

use std::borrow::Cow;
use std::str::FromStr;

use unriddle_runtime::Error;
use unriddle_runtime::text::{is_separator, quoted};

use super::grid::{Grid, Place};
use super::{drawn, moving_ai};
use crate::rows::{self, Row, common_width, invalid};

/// A maze, parsed from a picture with `#` for walls, a drawing with `+-|`, or a MovingAI map.
/// It displays as text that parses to the same maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(super) grid: Grid,
    pub(super) form: Form,
    /// The tiles marked as the start and the end.
    pub(super) marks: Marks,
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
    pub fn read(&mut self, mark: char, number: usize, place: Place) -> Result<(), Error> {
        let shown = quoted(&mark.to_string());
        let (end, name) = match mark.to_ascii_uppercase() {
            'S' | 'A' => (0, "start"),
            'E' | 'G' | 'T' | 'F' | 'B' => (1, "end"),
            _ => {
                return invalid(format!(
                    "row {number} has {shown}; write # for a wall, . or a space for an open \
                     cell, S for the start and E for the end"
                ));
            }
        };
        if self.0[1 - end] == Some(place) {
            return invalid(format!(
                "the start and the end in row {number} share a cell; put a + at each cell's corners"
            ));
        }
        match self.0[end].replace(place) {
            Some(_) => invalid(format!("{shown} in row {number} marks a second {name}")),
            None => Ok(()),
        }
    }
}

impl Maze {
    /// Its rows and columns of cells.
    pub fn size(&self) -> (usize, usize) {
        (self.grid.rows / self.stride(), self.grid.cols / self.stride())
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
        if self.form == Form::Map {
            write!(f, "type octile/height {}/width {}/map/", self.grid.rows, self.grid.cols)?;
        }
        let end = |place| self.marks.0.iter().position(|&mark| mark == Some(place));
        f.write_str(&self.rows(|place| Some(['S', 'E'][end(place)?])).join("/"))
    }
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rows = rows::split(text);
        let Some((_, first)) = rows.first() else { return invalid("the maze is empty") };
        let first = first.trim_start();
        if first.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("type")) {
            moving_ai::read_map(&rows)
        } else if first.starts_with('+') {
            drawn::read(&without_margin(rows))
        } else if text.contains('.') {
            read_picture(&if rows.len() == 1 { rows::split_signs(text) } else { rows }, b'.')
        } else {
            read_picture(&without_margin(rows), b' ')
        }
    }
}

fn without_margin(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let indent = |row: &str| row.len() - row.trim_start_matches(' ').len();
    let margin = rows.iter().filter(|row| !row.1.is_empty()).map(|row| indent(row.1)).min();
    rows.iter_mut().for_each(|row| row.1 = row.1.get(margin.unwrap_or(0)..).unwrap_or(""));
    rows
}

/// Where the floor is dots, spaces only separate cells. Where it is spaces, rows may end early.
fn read_picture(rows: &[Row<'_>], floor: u8) -> Result<Maze, Error> {
    let (mut marks, mut tidy, mut cross) = (Marks::default(), Vec::new(), None);
    // A row with nothing but walls and floor has no gap, and large mazes have few others.
    let mut others = Vec::new();
    for &(number, row) in rows {
        let mut bytes = Cow::Borrowed(row.as_bytes());
        // A fold does not stop early, so it is compiled to vector code.
        if !bytes.iter().fold(true, |plain, &byte| plain & ((byte == b'#') | (byte == floor))) {
            others.push((number, row));
            cross = cross.or(row.contains(['X', 'x']).then_some(number));
            let cells = row.chars().filter(|&cell| floor == b' ' || !is_separator(cell));
            let read = |(col, cell)| match cell {
                '#' | '█' | 'X' | 'x' => Ok(b'#'),
                '.' | ' ' => Ok(floor),
                _ => marks.read(cell, number, (tidy.len(), col)).map(|()| floor),
            };
            bytes = Cow::Owned(cells.enumerate().map(read).collect::<Result<_, _>>()?);
        }
        if !bytes.is_empty() {
            tidy.push((number, bytes));
        } else if floor == b' ' {
            return invalid(format!("row {number} is blank; delete it, or write . for open cells"));
        }
    }
    if floor == b'.' {
        rows::check_gaps(&others)?;
    }
    if let Some(number) = cross.filter(|_| rows.iter().any(|row| row.1.contains(['#', '█']))) {
        return invalid(format!(
            "the X in row {number} may be a wall or the end; write # for a wall and E for the end"
        ));
    }
    let widths = tidy.iter().map(|(number, bytes)| (*number, bytes.len()));
    let cols = match floor {
        b' ' => widths.map(|row| row.1).max().unwrap_or(0),
        _ => common_width(widths)?,
    };
    let mut grid = Grid::new(tidy.len(), cols)?;
    for (row, (_, bytes)) in tidy.iter().enumerate() {
        grid.open_row(row, bytes, |byte| byte == floor);
        (bytes.len()..cols).for_each(|col| grid.open((row, col)));
    }
    Ok(Maze { grid, form: Form::Picture, marks })
}
