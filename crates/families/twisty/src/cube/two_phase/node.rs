//! A node of phase 1: its turns, and the coset that they reach.

use super::ball::{Ball, Probe, Space};
use super::coset::{COSETS, Coset, Cosets};
use crate::cube::turn::{ALL_TURNS, Turn, Turns, each_turn, followers};

/// No shorter sequence leaves the subgroup and comes back.
pub const SHORTEST_EXCURSION: u8 = 5;
const UNGUIDED: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Node {
    /// Five bits for each turn, with the last one lowest.
    path: u128,
    pub coset: Coset,
    pub root: u16,
    allowed: Turns,
    /// Set where no turn may be wasted.
    guide: u32,
}

impl Node {
    pub fn new(root: usize, coset: Coset) -> Self {
        Self { path: 0, coset, root: root as u16, allowed: ALL_TURNS, guide: UNGUIDED }
    }

    #[inline(always)]
    pub fn child(&self, cosets: &Cosets, turn: Turn) -> Self {
        Self {
            path: self.path << 5 | u128::from(turn.0),
            coset: cosets.step(self.coset, turn),
            root: self.root,
            allowed: followers(turn),
            guide: UNGUIDED,
        }
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        each_turn(self.allowed).map(move |turn| self.child(&COSETS, turn))
    }

    /// The last `count` turns, in order.
    #[inline(always)]
    pub fn turns(&self, count: u8) -> impl DoubleEndedIterator<Item = Turn> {
        (0..count).rev().map(|back| Turn((self.path >> (5 * back)) as u8 % 32))
    }

    #[inline(always)]
    pub fn next_turns(&self, cosets: &Cosets, ball: &Ball<'_>) -> Turns {
        if self.guide == UNGUIDED {
            return self.allowed;
        }
        let symmetry = cosets.class(self.coset).first_symmetry();
        self.allowed & cosets.preimage(symmetry, ball.guide(self.guide))
    }

    /// The node, if the subgroup may be entered by the last of the turns that remain.
    #[inline(always)]
    pub fn kept(
        mut self,
        distance: u8,
        remaining: u8,
        ball: &Ball<'_>,
        probe: Probe,
    ) -> Option<Self> {
        if distance == remaining {
            self.guide = ball.locate_guide(probe);
        } else if distance > remaining || distance == 0 && remaining < SHORTEST_EXCURSION {
            return None;
        }
        Some(self)
    }
}
