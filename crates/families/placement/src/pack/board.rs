//! The space to be filled.

use std::fmt;

use unriddle_runtime::Fault;
use unriddle_runtime::text::grouped;

use super::shape::{Point, drawn};

/// In the box around a board, with its holes.
const MOST_CELLS: u64 = 1_000_000;

pub fn check_volume(sides: [u64; 3]) -> Result<(), Fault> {
    match sides.into_iter().fold(1, u64::saturating_mul) <= MOST_CELLS {
        true => Ok(()),
        false => Err(Fault::too_large(format!("the limit is {} cells", grouped(MOST_CELLS)))),
    }
}

/// A value at each point of a box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    pub sides: Point,
    /// Layer by layer, and in each row by row.
    pub values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(sides: Point, value: T) -> Self {
        Self { sides, values: vec![value; sides.iter().product::<i32>() as usize] }
    }

    fn index(&self, [layer, row, col]: Point) -> usize {
        ((layer * self.sides[1] + row) * self.sides[2] + col) as usize
    }

    pub fn get(&self, point: Point) -> Option<T> {
        let is_inside = (0..3).all(|axis| (0..self.sides[axis]).contains(&point[axis]));
        is_inside.then(|| self[point])
    }

    /// In ascending order of the points.
    pub fn iter(&self) -> impl Iterator<Item = (Point, T)> {
        let [_, rows, cols] = self.sides;
        let point = move |at: i32| [at / cols / rows, at / cols % rows, at % cols];
        (0..).map(point).zip(self.values.iter().copied())
    }

    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { sides: self.sides, values: self.values.iter().copied().map(convert).collect() }
    }

    /// `ROW,COL` from 1, and then the layer if there are several.
    pub fn place(&self, [layer, row, col]: Point) -> String {
        match self.sides[0] {
            1 => format!("{},{}", row + 1, col + 1),
            _ => format!("{},{},{}", row + 1, col + 1, layer + 1),
        }
    }

    /// `ROWSxCOLS`, and then the layers if there are several.
    pub fn size(&self) -> String {
        self.place(self.sides.map(|side| side - 1)).replace(',', "x")
    }
}

impl<T: Copy> std::ops::Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.values[self.index(point)]
    }
}

impl<T: Copy> std::ops::IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let index = Grid::index(self, point);
        &mut self.values[index]
    }
}

impl Grid<char> {
    pub fn in_lines(&self) -> String {
        drawn(self.sides, ["\n", " | "], |point| self[point])
    }
}

/// On one line.
impl fmt::Display for Grid<char> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&drawn(self.sides, ["/", "|"], |point| self[point]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Hole,
    /// The colour is 0 for none.
    Cell {
        is_optional: bool,
        colour: u8,
    },
}

impl Spot {
    pub const PLAIN: Self = Self::Cell { is_optional: false, colour: 0 };

    pub fn is_optional(self) -> bool {
        matches!(self, Self::Cell { is_optional: true, .. })
    }

    pub fn sign(self) -> char {
        match self {
            Self::Hole => '#',
            Self::Cell { is_optional: true, .. } => '?',
            Self::Cell { .. } => '.',
        }
    }
}

pub type Board = Grid<Spot>;
