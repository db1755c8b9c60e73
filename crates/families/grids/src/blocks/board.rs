//! A picture of pieces, walls and empty cells.

use itertools::Itertools;
use unriddle_input::Fault;

/// A set of cells is one `u128`.
pub const MOST_CELLS: usize = 128;
pub const EMPTY: char = '.';
pub const WALL: char = '#';
pub const EMPTY_SIGNS: [char; 5] = ['.', 'o', '_', '·', '0'];
/// The letter and the change of row and column of each direction.
pub const STEPS: [(char, isize, isize); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];

/// A picture such as `ABBC/ABBC/DEEF/DGHF/I..J`. The cells of one letter or digit are a piece, `.`
/// or `o` is empty, and `#` or `x` is a wall.
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) cols: usize,
    pub(super) cells: Vec<char>,
    pub(super) exit: Option<Exit>,
    pub(super) doubts: Doubts,
}

/// Where a frame is open. Rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Left(usize),
    Right(usize),
    UpOrDown,
}

/// What the text may have meant otherwise.
#[derive(Clone, Debug, Default)]
pub(super) struct Doubts {
    /// A line that is left out, but may be a row.
    pub title: Option<Fault>,
    /// The cells that are written `x`, and those that are written `o`.
    pub crosses: u128,
    pub rings: u128,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.cols, &self.cells, self.exit) == (other.cols, &other.cells, other.exit)
    }
}

impl Eq for Board {}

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
        self.cells.iter().positions(|&cell| cell == name).collect()
    }

    /// The names of the pieces, in the order of their anchors.
    pub(super) fn names(&self) -> Vec<char> {
        self.cells.iter().copied().filter(|&name| name != EMPTY && name != WALL).unique().collect()
    }

    /// The rows and columns of a piece's cells, counted from its anchor.
    pub(super) fn shape(&self, name: char) -> Vec<(isize, isize)> {
        let signed = |&cell: &usize| ((cell / self.cols) as isize, (cell % self.cols) as isize);
        let places: Vec<_> = self.cells_of(name).iter().map(signed).collect();
        places.iter().map(|(row, col)| (row - places[0].0, col - places[0].1)).collect()
    }

    /// The directions back and forth along a piece, if it is a bar of two or more cells.
    pub(super) fn along(&self, name: char) -> Option<[usize; 2]> {
        let shape = self.shape(name);
        match (shape.iter().all(|cell| cell.0 == 0), shape.iter().all(|cell| cell.1 == 0)) {
            (true, false) => Some([2, 3]),
            (false, true) => Some([0, 1]),
            _ => None,
        }
    }

    /// The walls alone.
    pub(super) fn emptied(&self) -> Self {
        let cells = self.cells.iter().map(|&cell| if cell == WALL { WALL } else { EMPTY });
        Self { cols: self.cols, cells: cells.collect(), exit: self.exit, doubts: Doubts::default() }
    }

    /// The piece of this name, or else of the same letter in the other case.
    pub(super) fn piece_called(&self, name: char) -> Option<char> {
        let spellings = [name, name.to_ascii_uppercase(), name.to_ascii_lowercase()];
        let names = self.names();
        spellings.into_iter().find(|spelling| names.contains(spelling))
    }

    pub(super) fn is_joined(&self, name: char) -> bool {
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

pub fn is_file_name(text: &str) -> bool {
    [".txt", ".csv"].iter().any(|extension| text.ends_with(extension))
}

impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut rows: Vec<String> = self.cells.chunks(self.cols).map(String::from_iter).collect();
        match self.exit {
            Some(Exit::Left(row)) => rows[row].insert(0, '<'),
            Some(Exit::Right(row)) => rows[row].push('>'),
            Some(Exit::UpOrDown) => rows.push("-v-".into()),
            None => {}
        }
        let text = rows.join("/");
        write!(f, "{text}{}", if is_file_name(&text) { "/" } else { "" })
    }
}
