//! A square of numbers, some of which may be missing.

use std::fmt;

use itertools::Either::{Left, Right};
use itertools::Itertools;
use unriddle_math::rectangle::Symmetry;
use unriddle_runtime::text::{Display, counted, grouped};
use unriddle_runtime::{Error, Fault};

pub const BLANK: u32 = 0;
pub(super) const MOST_ORDER: usize = 2000;

/// A square of numbers, where 0 is a blank. It need not be magic.
///
/// It parses from every form of square that the command line reads, and displays on one line.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Display)]
#[words("{}", self.shown("/"))]
pub struct Square {
    pub(super) order: usize,
    /// Row by row.
    #[doc(hidden)]
    pub cells: Vec<u32>,
}

impl Square {
    /// A square of blanks, with `order` rows.
    pub fn blank(order: usize) -> Result<Self, Error> {
        check_order(order)?;
        Ok(Self { order, cells: vec![BLANK; order * order] })
    }

    /// The square with these rows, where 0 is a blank.
    pub fn from_rows(rows: &[impl AsRef<[u32]>]) -> Result<Self, Error> {
        Ok(Self::checked(rows)?)
    }

    pub(super) fn checked(rows: &[impl AsRef<[u32]>]) -> Result<Self, Fault> {
        let order = rows.len();
        check_order(order)?;
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != order) {
            let (cells, rows) = (counted(rows[row].as_ref().len(), "cell"), counted(order, "row"));
            return Err(Fault::malformed(format!(
                "row {} has {cells}, but the square has {rows}; write each blank as `.`",
                row + 1
            )));
        }
        Ok(Self { order, cells: rows.iter().flat_map(AsRef::as_ref).copied().collect() })
    }

    /// The number of rows.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The rows from the top, where 0 is a blank.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.cells.chunks(self.order)
    }

    /// Each filled cell's index, and its number.
    #[doc(hidden)]
    pub fn givens(&self) -> impl Iterator<Item = (usize, u32)> {
        self.cells.iter().copied().enumerate().filter(|&(_, number)| number != BLANK)
    }

    pub(super) fn blanks(&self) -> usize {
        self.cells.len() - self.givens().count()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.givens().next().is_none()
    }

    pub(super) fn place(&self, cell: usize) -> String {
        format!("row {}, column {}", cell / self.order + 1, cell % self.order + 1)
    }

    /// The canonical text of the question: an order, or a square.
    pub(super) fn input(&self) -> String {
        match self.order {
            order if self.is_blank() => order.to_string(),
            1 => format!("{self}/"),
            _ => self.to_string(),
        }
    }

    /// In aligned columns, a row to a line.
    pub(super) fn grid(&self) -> String {
        let width = self.cells.len().to_string().len();
        format!("{:>width$}", self.shown("\n"))
    }

    /// A width applies to each cell.
    fn shown(&self, between_rows: &'static str) -> impl fmt::Display {
        let cell = |&number: &u32| if number == BLANK { Left('.') } else { Right(number) };
        self.rows().map(move |row| row.iter().map(cell).format(" ")).format(between_rows)
    }

    /// The rotations and reflections that move no filled cell. They are the ones that turn one
    /// completion into another, and above order 1 none but the identity leaves it as it is.
    /// Unless squares are to be `distinct`, it is the identity alone.
    pub(super) fn symmetries(&self, distinct: bool) -> Vec<Symmetry> {
        let size = (self.order, self.order);
        let all = (0..if distinct && self.order > 1 { 8 } else { 1 }).map(Symmetry);
        all.filter(|it| self.givens().all(|(cell, _)| it.of_cell(size, cell) == cell)).collect()
    }

    /// The image under these symmetries that comes first, read row by row.
    pub(super) fn least_image(&self, symmetries: &[Symmetry]) -> Self {
        let size = (self.order, self.order);
        let image = |symmetry: &Symmetry| {
            (0..self.cells.len()).map(|at| self.cells[symmetry.of_cell(size, at)]).collect()
        };
        Self { order: self.order, cells: symmetries.iter().map(image).min().unwrap_or_default() }
    }
}

pub fn check_order(order: usize) -> Result<(), Fault> {
    let refusal = || format!("the order must be from 1 to {}", grouped(MOST_ORDER));
    if (1..=MOST_ORDER).contains(&order) { Ok(()) } else { Err(refusal().into()) }
}

/// What each line must sum to.
pub(super) fn magic_sum(order: usize) -> i64 {
    let order = order as i64;
    order * (order * order + 1) / 2
}
