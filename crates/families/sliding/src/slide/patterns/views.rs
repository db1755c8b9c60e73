//! The loaded tables of one tier, and the ways to look at a board through them.

use std::sync::Arc;

use unriddle_runtime::Table;

use super::table::{PatternTable, Position};
use super::{Frame, MOST_CELLS};

/// One group of tiles. Its table may be that of its mirror image.
#[derive(Debug)]
pub struct Look {
    pub tiles: u64,
    pub table: Arc<PatternTable>,
    /// Where the table sees each cell, and each tile's home.
    pub cells: [u8; MOST_CELLS],
}

/// A split of the tiles, as places in [`Patterns::looks`]. Their distances add up to a bound.
pub type View = [u16];

/// A view of the catalogue.
pub type Split = [u16; SPLIT_GROUPS];
pub const SPLIT_GROUPS: usize = 4;

#[derive(Debug)]
pub struct Patterns {
    pub(super) frame: Frame,
    pub looks: Vec<Look>,
    /// Two or four. The highest bound counts.
    pub views: Vec<Box<View>>,
    /// Many more, if the tier has them.
    pub catalogue: Vec<Split>,
    pub automaton: Table,
}

impl Look {
    /// The group's position and distance on a solvable board of the frame.
    pub fn at(&self, frame: Frame, tiles: &[u8]) -> (Position, u16) {
        let own = (0..).zip(tiles).filter(|&(_, tile)| self.tiles >> tile & 1 == 1);
        let seen = |cell: usize| self.cells[cell];
        let position =
            self.table.position(own.map(|(cell, &tile)| (seen(cell), seen(tile.into()))));
        (position, self.table.distance(position, seen(frame.blank_in(tiles)).into()))
    }
}

impl Patterns {
    /// They repeat if there are fewer.
    pub fn usual_views<const VIEWS: usize>(&self) -> [&View; VIEWS] {
        std::array::from_fn(|view| &*self.views[view % self.views.len()])
    }

    /// The bound for a solvable board of the frame, worked out afresh.
    pub fn bound(&self, tiles: &[u8]) -> u64 {
        let distance = |&look: &u16| self.looks[usize::from(look)].at(self.frame, tiles).1;
        self.views.iter().map(|view| view.iter().map(distance).sum()).fold(0, u16::max).into()
    }
}
