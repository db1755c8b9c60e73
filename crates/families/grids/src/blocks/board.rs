//! A picture of pieces, walls and empty cells.

use std::str::FromStr;

use unriddle_runtime::Error;
use unriddle_runtime::text::{is_separator, quoted};

use crate::rows::{self, Row, common_width, invalid};

/// A set of cells is one `u128`.
pub const MOST_CELLS: usize = 128;
pub const EMPTY: char = '.';
pub const WALL: char = '#';
/// The letter and the change of row and column of each direction.
pub const STEPS: [(char, isize, isize); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];

/// A picture such as `ABBC/ABBC/DEEF/DGHF/I..J`. The cells of one letter or digit are a piece, `.`
/// or `o` is empty, and `#` or `x` is a wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) cols: usize,
    pub(super) cells: Vec<char>,
}

impl Board {
    pub(super) fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    pub(super) fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.cols, cell % self.cols)
    }

    /// The cell this far away, if it is on the board.
    pub(super) fn shifted(&self, cell: usize, (down, across): (isize, isize)) -> Option<usize> {
        let (row, col) = self.place(cell);
        let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(across)?);
        (row < self.rows() && col < self.cols).then(|| row * self.cols + col)
    }

    pub(super) fn neighbour(&self, cell: usize, direction: usize) -> Option<usize> {
        self.shifted(cell, (STEPS[direction].1, STEPS[direction].2))
    }

    /// In reading order. The first is the piece's anchor.
    pub(super) fn cells_of(&self, name: char) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == name).collect()
    }

    /// The names of the pieces, in the order of their anchors.
    pub(super) fn names(&self) -> Vec<char> {
        let mut names = Vec::new();
        for &name in &self.cells {
            if name != EMPTY && name != WALL && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// The rows and columns of a piece's cells, counted from its anchor.
    pub(super) fn shape(&self, name: char) -> Vec<(isize, isize)> {
        let signed = |&cell: &usize| ((cell / self.cols) as isize, (cell % self.cols) as isize);
        let places: Vec<_> = self.cells_of(name).iter().map(signed).collect();
        places.iter().map(|(row, col)| (row - places[0].0, col - places[0].1)).collect()
    }

    /// The walls alone.
    pub(super) fn emptied(&self) -> Self {
        let cells = self.cells.iter().map(|&cell| if cell == WALL { WALL } else { EMPTY });
        Self { cols: self.cols, cells: cells.collect() }
    }

    fn is_joined(&self, name: char) -> bool {
        let cells = self.cells_of(name);
        let (mut reached, mut next) = (vec![cells[0]], 0);
        while let Some(&cell) = reached.get(next) {
            next += 1;
            for other in (0..4).filter_map(|direction| self.neighbour(cell, direction)) {
                if self.cells[other] == name && !reached.contains(&other) {
                    reached.push(other);
                }
            }
        }
        reached.len() == cells.len()
    }
}

/// A word above or below a board of capitals, such as `Easy`, may happen to have its width.
fn refuse_title(rows: &[Row<'_>]) -> Result<(), Error> {
    let small =
        |row: &str| row.chars().filter(|&it| it.is_lowercase() && !"ox".contains(it)).count();
    let worded: Vec<_> = rows.iter().filter(|row| small(row.1) > 0).collect();
    match worded[..] {
        [row @ (number, word)]
            if small(word) >= 2
                && word.trim().chars().all(char::is_alphanumeric)
                && rows.len() > 2
                && [rows.first(), rows.last()].contains(&Some(row)) =>
        {
            invalid(format!(
                "row {number}, {}, looks like a title; remove it, or if it holds pieces, write the \
                 board on one line with / between rows",
                quoted(word.trim())
            ))
        }
        _ => Ok(()),
    }
}

fn is_file_name(text: &str) -> bool {
    [".txt", ".csv"].iter().any(|extension| text.ends_with(extension))
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut cells, mut widths) = (Vec::new(), Vec::new());
        if is_file_name(text) {
            return invalid(format!("{} is no picture; read a board with --file", quoted(text)));
        }
        let rows = rows::split_signs(text);
        rows::check_gaps(&rows)?;
        if text.trim().contains(['\n', '\r']) {
            refuse_title(&rows)?;
        }
        for (number, row) in rows {
            let before = cells.len();
            for sign in row.chars().filter(|&sign| !is_separator(sign)) {
                cells.push(match sign {
                    '.' | 'o' => EMPTY,
                    '#' | 'x' => WALL,
                    _ if sign.is_alphanumeric() && sign != '0' => sign,
                    _ => {
                        return invalid(format!(
                            "row {number} has {}; write a letter for a piece, . for an empty cell \
                             and # for a wall",
                            quoted(&sign.to_string())
                        ));
                    }
                });
                if cells.len() > MOST_CELLS {
                    return invalid(format!("a board has {MOST_CELLS} cells at most"));
                }
            }
            widths.extend(Some((number, cells.len() - before)).filter(|row| row.1 > 0));
        }
        let mut board = Self { cols: common_width(widths.into_iter())?, cells };
        // Collections of Rush Hour give a board as 36 characters in a row.
        if board.cols == 36 && board.rows() == 1 {
            board.cols = 6;
        }
        match board.names().into_iter().find(|&name| !board.is_joined(name)) {
            Some(_) if board.rows() == 1 && text.chars().all(char::is_lowercase) => {
                invalid(format!(
                    "{} is not a picture of a board, such as ABBC/ABBC/DEEF/DGHF/I..J",
                    quoted(text)
                ))
            }
            Some(name) => invalid(format!(
                "the cells of {name} are not joined; give each piece a letter of its own"
            )),
            None => Ok(board),
        }
    }
}

impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rows: Vec<String> = self.cells.chunks(self.cols).map(String::from_iter).collect();
        let text = rows.join("/");
        write!(f, "{text}{}", if is_file_name(&text) { "/" } else { "" })
    }
}
