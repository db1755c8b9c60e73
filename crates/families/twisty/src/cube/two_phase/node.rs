//! A node of phase 1: its turns, and the coset that they reach.

use super::ball::{Ball, Probe, Space};
use super::coset::{Coset, Cosets};
use crate::cube::turn::{ALL_TURNS, Turn, Turns, followers};

/// No shorter sequence leaves the subgroup and comes back.
pub const SHORTEST_EXCURSION: u8 = 5;
const UNGUIDED: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Node {
    /// Five bits for each turn, with the last one lowest.
    path: u128,
    pub coset: Coset,
    pub root: u16,
    /// The turns that may come next, and in the top byte how many phase 1 has still to make. That
    /// keeps a node to 32 bytes.
    future: u32,
    /// Set where no turn may be wasted.
    pub guide: u32,
}

impl Node {
    pub fn new(root: usize, coset: Coset, remaining: u8) -> Self {
        let future = ALL_TURNS | u32::from(remaining) << 24;
        Self { path: 0, coset, root: root as u16, future, guide: UNGUIDED }
    }

    #[inline(always)]
    pub fn child(&self, cosets: &Cosets, turn: Turn) -> Self {
        Self {
            path: self.path << 5 | u128::from(turn.0),
            coset: cosets.step(self.coset, turn),
            root: self.root,
            future: followers(turn) | u32::from(self.remaining() - 1) << 24,
            guide: UNGUIDED,
        }
    }

    /// It makes one tree of all the roots, so that they share batches.
    pub fn above_roots(self) -> Self {
        Self { future: u32::MAX, ..self }
    }

    #[inline(always)]
    pub fn remaining(&self) -> u8 {
        (self.future >> 24) as u8
    }

    /// The last `count` turns, in order.
    #[inline(always)]
    pub fn turns(&self, count: u8) -> impl DoubleEndedIterator<Item = Turn> {
        (0..count).rev().map(|back| Turn((self.path >> (5 * back)) as u8 % 32))
    }

    #[inline(always)]
    pub fn next_turns(&self, cosets: &Cosets, ball: &Ball<'_>) -> Turns {
        if self.guide == UNGUIDED {
            return self.future & ALL_TURNS;
        }
        let symmetry = cosets.class(self.coset).first_symmetry();
        self.future & ALL_TURNS & cosets.preimage(symmetry, ball.guide(self.guide))
    }

    /// The node, if the subgroup may be entered by the last of the turns that remain.
    #[inline(always)]
    pub fn kept(mut self, distance: u8, ball: &Ball<'_>, probe: Probe) -> Option<Self> {
        let remaining = self.remaining();
        if distance == remaining {
            self.guide = ball.locate_guide(probe);
        } else if distance > remaining || distance == 0 && remaining < SHORTEST_EXCURSION {
            return None;
        }
        Some(self)
    }
}
