//! One pattern table, and reading distances from its single bits.
//!
//! A move of one of the group's tiles changes the distance by exactly 1, so a search that knows the
//! old distance needs only bit 1 of the new one to tell up from down.

use std::sync::Arc;

use unriddle_math::ranking::members;
use unriddle_runtime::Table;

use super::MOST_CELLS;
use super::layout::{Layout, place, slide};
use super::orders::MOST_TILES;

#[derive(Debug)]
pub struct PatternTable {
    pub layout: Arc<Layout>,
    /// The cells where the group's tiles belong.
    pub group: u64,
    pub bits: Table,
}

/// Where a group's tiles are.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub set: u64,
    pub order: u16,
}

/// Whether a neighbour whose table bit is `bit` lies farther from the goal than `distance`.
#[inline(always)]
pub fn is_farther(distance: u16, bit: u16) -> bool {
    (distance.wrapping_add(1) >> 1 ^ bit) & 1 == 0
}

impl PatternTable {
    /// From each of the group's tiles, as its cell and its home.
    #[inline(always)]
    pub fn position(&self, tiles: impl Iterator<Item = (u8, u8)>) -> Position {
        let (mut set, mut homes, mut order) = (0, [0; MOST_CELLS], [0; MOST_TILES]);
        for (cell, home) in tiles {
            (set, homes[usize::from(cell)]) = (set | 1 << cell, home);
        }
        for (cell, number) in members(set).zip(&mut order) {
            *number = place(self.group, homes[cell].into()) as u8;
        }
        Position { set, order: self.layout.orders.number(&order[..self.layout.tiles]) }
    }

    /// The lowest bit of the distance.
    #[inline(always)]
    pub fn parity(&self, set: u64) -> u16 {
        (self.layout.grid.is_odd(set) != self.layout.grid.is_odd(self.group)).into()
    }

    pub fn bit(&self, position: Position, blank: usize) -> u16 {
        let block = self.layout.block(position.set, blank);
        let word = block * self.layout.orders.words + usize::from(position.order >> 4);
        self.bits.as_slice::<u16>()[word] >> (position.order & 15) & 1
    }

    /// The whole distance, found by walking down to the goal. The position must be reachable.
    pub fn distance(&self, mut position: Position, mut blank: usize) -> u16 {
        let layout = &*self.layout;
        let mut low_bits = self.bit(position, blank) << 1 | self.parity(position.set);
        let mut distance = 0;
        loop {
            let region = layout.grid.regions(position.set).find(|region| region >> blank & 1 == 1);
            let nearer = layout.moves(position.set, region.unwrap_or(0)).find_map(|(from, to)| {
                let (set, passing) = slide(position.set, from, to);
                let next =
                    Position { set, order: layout.orders.moves().after(position.order, passing) };
                (!is_farther(low_bits, self.bit(next, from))).then_some((next, from))
            });
            // Only the goal has no nearer neighbour.
            let Some(step) = nearer else { return distance };
            (position, blank) = step;
            (distance, low_bits) = (distance + 1, (low_bits + 3) & 3);
        }
    }
}
