//! The size of a board: `8x8`, `8`, and the ranges `1..18` and `3x1..100`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text::quoted;
use crate::{Fault, range, whole};

const TIMES: [char; 4] = ['x', 'X', '×', '*'];

/// Neither side is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: u64,
    pub cols: u64,
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sizes {
    One(Size),
    /// A side that is not fixed runs through `indices`.
    Range {
        rows: Option<u64>,
        cols: Option<u64>,
        indices: RangeInclusive<u64>,
    },
}

impl Sizes {
    /// The numbers that a b-file gives the sizes. One size goes by its columns.
    pub fn indices(&self) -> RangeInclusive<u64> {
        match self {
            Self::One(size) => size.cols..=size.cols,
            Self::Range { indices, .. } => indices.clone(),
        }
    }

    pub fn at(&self, index: u64) -> Size {
        match *self {
            Self::One(size) => size,
            Self::Range { rows, cols, .. } => {
                Size { rows: rows.unwrap_or(index), cols: cols.unwrap_or(index) }
            }
        }
    }

    pub fn is_range(&self) -> bool {
        matches!(self, Self::Range { .. })
    }

    /// Whether every size has equal sides.
    pub fn are_square(&self) -> bool {
        let (first, last) = self.indices().into_inner();
        [self.at(first), self.at(last)].iter().all(|size| size.rows == size.cols)
    }

    /// Whether the text is meant as sizes, though it may not parse.
    pub fn resembles(text: &str) -> bool {
        let text = text.trim();
        let in_size = |c: char| c.is_ascii_digit() || c == '.' || c == ' ' || TIMES.contains(&c);
        let sides = || text.split(TIMES).flat_map(|side| side.split(".."));
        text.starts_with(|c: char| c.is_ascii_digit())
            && text.chars().all(in_size)
            && sides().all(|side| !side.trim().contains(' '))
    }
}

impl FromStr for Sizes {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let fault = |cause: &str| {
            Fault::malformed(format!("{} is not a size: {cause}", quoted(text.trim())))
        };
        // `8.0` or `1,000` may be a picture or a list.
        let side = |text: &str| match whole::small(text).filter(|_| !text.contains(['.', ','])) {
            Some(0) => Err(fault("a side is 1 at least")),
            Some(number) => Ok(number),
            None => Err(fault("write 8x8, 1..18 or 3x1..100, with whole numbers under 2^64")),
        };
        let along =
            |rows, cols, text| Ok(Self::Range { rows, cols, indices: range::read(text, side)? });
        let is_range = |text| range::ends(text).is_some();
        let (rows, cols) = match text.split_once(TIMES) {
            None if is_range(text) => return along(None, None, text),
            sides => sides.unwrap_or((text, text)),
        };
        match (is_range(rows), is_range(cols)) {
            (true, true) => Err(fault("only one side may be a range; for squares, write 1..18")),
            (true, false) => along(None, Some(side(cols)?), rows),
            (false, true) => along(Some(side(rows)?), None, cols),
            (false, false) => Ok(Self::One(Size { rows: side(rows)?, cols: side(cols)? })),
        }
    }
}
