//! The heights of an `octile-corner` map, whose cliffs lie between open tiles.

use super::grid::Place;

/// Both lists have a row and a column more than the map has tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relief {
    pub width: usize,
    /// The digit at each corner.
    pub heights: Vec<u8>,
    /// Whether the tile below and right of each corner slopes to meet its four corners. Any other
    /// is level, at the height of that corner.
    pub ramps: Vec<bool>,
}

impl Relief {
    /// The height that a tile has at one of its corners.
    fn height(&self, tile: Place, corner: Place) -> u8 {
        let (row, col) = if self.ramps[tile.0 * self.width + tile.1] { corner } else { tile };
        self.heights[row * self.width + col]
    }

    /// Whether two tiles that are side by side have the same heights along their common edge.
    fn meet(&self, one: Place, other: Place) -> bool {
        let first = one.max(other);
        let second = if one.0 == other.0 { (first.0 + 1, first.1) } else { (first.0, first.1 + 1) };
        [first, second].iter().all(|&corner| self.height(one, corner) == self.height(other, corner))
    }

    /// Whether a step crosses no cliff. A diagonal one needs all four edges at its corner.
    pub fn allows(&self, from: Place, to: Place) -> bool {
        if from.0 == to.0 || from.1 == to.1 {
            return self.meet(from, to);
        }
        let beside = [(from.0, to.1), (to.0, from.1)];
        beside.iter().all(|&tile| self.meet(from, tile) && self.meet(tile, to))
    }

    /// The rows of heights, then those of terrain.
    pub fn text(&self, is_open: impl Fn(Place) -> bool) -> String {
        let rows = self.heights.len() / self.width;
        let mut text = format!("type octile-corner/height {rows}/width {}/map", self.width);
        for row in self.heights.chunks(self.width) {
            text.push('/');
            text.extend(row.iter().map(|&digit| char::from(digit)));
        }
        for (row, ramps) in self.ramps.chunks(self.width).enumerate() {
            let sign = |(col, &is_ramp)| {
                [['O', 'o'], ['G', 'g']][usize::from(is_open((row, col)))][usize::from(is_ramp)]
            };
            text.push('/');
            text.extend(ramps.iter().enumerate().map(sign));
        }
        text
    }
}
