//! Finding a square of numbers in a table, and what its cells are like.

use unriddle_runtime::Halt;

use super::heading::numbers_columns;
use super::rows::Entry;
use super::source::Table;
use crate::input::Builder;
use crate::input::weight::is_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Zero,
    /// Empty, or a word for nothing.
    Blank,
    Infinite,
    One,
    Number,
    Other,
}

pub fn classify(cell: &str) -> Cell {
    let is = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    match cell {
        "0" => Cell::Zero,
        "1" => Cell::One,
        _ if is(&[
            "inf",
            "infinity",
            "∞",
            "np.inf",
            "math.inf",
            "float('inf')",
            "float(\"inf\")",
        ]) =>
        {
            Cell::Infinite
        }
        _ if is(&["false"]) => Cell::Zero,
        _ if is(&["true"]) => Cell::One,
        _ if is(&["", "-", "–", "—", ".", "none", "null", "nan", "na", "n/a"]) => Cell::Blank,
        _ if !is_number(cell) => Cell::Other,
        _ if !cell
            .split(['e', 'E'])
            .next()
            .unwrap_or(cell)
            .contains(|c| ('1'..='9').contains(&c)) =>
        {
            Cell::Zero
        }
        _ if cell.parse() == Ok(1.0) => Cell::One,
        _ => Cell::Number,
    }
}

/// Where a matrix lies in a table.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The first row of cells.
    pub start: usize,
    pub side: usize,
    /// Whether the row above names the columns, and whether each row starts with its name.
    pub has_header: bool,
    pub has_stubs: bool,
    /// Whether a row is one word, such as `0110`.
    pub is_packed: bool,
}

impl Frame {
    pub fn cell<'e>(&self, row: &'e Entry<'_>, column: usize) -> &'e str {
        match self.is_packed {
            true => row.cell(0).get(column..=column).unwrap_or("?!"),
            false => row.cell(column + usize::from(self.has_stubs)),
        }
    }

    pub fn labels<'e>(&self, header: &'e Entry<'_>) -> impl Iterator<Item = &'e str> {
        header.cells[header.cells.len() - self.side..].iter().map(|cell| &**cell)
    }

    /// The frames that this first row allows.
    pub fn all(start: usize, first: &Entry<'_>) -> Vec<Self> {
        let width = first.cells.len();
        let bare =
            Self { start, side: width, has_header: false, has_stubs: false, is_packed: false };
        let headed = Self { start: start + 1, has_header: true, ..bare };
        let narrow = width.saturating_sub(1);
        if width == 1 {
            return vec![Self { side: first.cell(0).len(), is_packed: true, ..bare }];
        }
        // The corner above the rows' names holds no number.
        let cornered = Self { side: narrow, has_stubs: true, ..headed };
        let mut frames = Vec::from_iter((!is_number(first.cell(0))).then_some(cornered));
        if !(first.cell(0).is_empty() && numbers_columns(first)) {
            frames.extend([Self { has_stubs: true, ..headed }, bare, headed]);
            let stubbed = Self { side: narrow, has_stubs: true, ..bare };
            frames.extend((classify(first.cell(0)) == Cell::Other).then_some(stubbed));
        }
        frames
    }

    /// What the cells are like, if the rows fill this frame.
    pub fn survey(
        &self,
        table: &Table<'_, '_>,
        builder: &mut Builder<'_>,
    ) -> Result<Option<Survey>, Halt> {
        let header = self.has_header.then(|| &table.head[self.start - 1]);
        let (mut labels, mut rows) = (header.map(|it| self.labels(it)), 0);
        let mut survey = Survey { is_binary: true, ..Survey::default() };
        let width = self.side + usize::from(self.has_stubs);
        let fits = table.all(self.start, builder.intake, |row| {
            let label = labels.as_mut().and_then(Iterator::next);
            let is_full = match self.is_packed {
                true => {
                    row.cells.len() == 1
                        && row.cell(0).len() == width
                        && row.cell(0).bytes().all(|it| b"01".contains(&it))
                }
                false => row.cells.len() == width || row.cells.len() < width && row.ends_empty,
            };
            let is_labelled = !self.has_stubs || label.is_none_or(|label| label == row.cell(0));
            rows += 1;
            let is_plain = row.link.is_none() && row.attributes.is_none();
            is_plain
                && rows <= self.side
                && is_full
                && is_labelled
                && (0..self.side).all(|column| {
                    let cell = classify(self.cell(row, column));
                    survey.note(cell, column + 1 == rows, column == 0 || rows == self.side);
                    cell != Cell::Other
                })
        })?;
        Ok((fits && rows == self.side && rows > 0).then_some(survey))
    }
}

#[derive(Debug, Default)]
pub struct Survey {
    pub is_binary: bool,
    pub loops: usize,
    /// Loops at the first and the last vertex, where a grid of 0 and 1 would have its ends.
    pub corners: usize,
    /// What is off the diagonal.
    pub has_zero: bool,
    pub has_blank: bool,
    pub has_infinity: bool,
}

impl Survey {
    fn note(&mut self, cell: Cell, is_diagonal: bool, is_outer: bool) {
        self.is_binary &= cell != Cell::Number;
        match (cell, is_diagonal) {
            (Cell::One | Cell::Number, true) => {
                self.loops += 1;
                self.corners += usize::from(is_outer);
            }
            (Cell::Zero, false) => self.has_zero = true,
            (Cell::Blank, false) => self.has_blank = true,
            (Cell::Infinite, false) => self.has_infinity = true,
            _ => {}
        }
    }
}
