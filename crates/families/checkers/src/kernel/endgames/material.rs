//! How many pieces of each kind there are: the positions of one material are a slice.

use itertools::iproduct;
use schemars::JsonSchema;
use serde::Serialize;

use super::super::board::Board;

/// The most pieces of a database. Its longest win must fit a byte, and with seven it barely would.
pub const MOST_PIECES: u32 = 6;
const RADIX: usize = MOST_PIECES as usize + 1;

/// "Own" is the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, JsonSchema)]
pub struct Material {
    pub own_kings: u32,
    pub own_men: u32,
    #[serde(rename = "opp_kings")]
    pub other_kings: u32,
    #[serde(rename = "opp_men")]
    pub other_men: u32,
}

impl Material {
    pub(super) const PLACES: usize = RADIX.pow(4);

    /// Every material of up to `pieces` pieces with some on each side, by their number.
    pub fn all(pieces: u32) -> Vec<Self> {
        let mut all = Vec::new();
        for total in 2..=pieces {
            for own in (1..total).rev() {
                for (own_men, other_men) in iproduct!(0..=own, 0..=total - own) {
                    let (own_kings, other_kings) = (own - own_men, total - own - other_men);
                    all.push(Self { own_kings, own_men, other_kings, other_men });
                }
            }
        }
        all
    }

    #[inline(always)]
    pub fn of(Board { own, other, kings }: Board) -> Self {
        Self {
            own_kings: (own & kings).count_ones(),
            own_men: (own & !kings).count_ones(),
            other_kings: (other & kings).count_ones(),
            other_men: (other & !kings).count_ones(),
        }
    }

    #[inline(always)]
    pub fn counts(self) -> [u32; 4] {
        [self.own_kings, self.own_men, self.other_kings, self.other_men]
    }

    pub fn pieces(self) -> u32 {
        self.counts().iter().sum()
    }

    /// With the other player to move.
    pub(super) fn passed(self) -> Self {
        let [other_kings, other_men, own_kings, own_men] = self.counts();
        Self { own_kings, own_men, other_kings, other_men }
    }

    /// Play passes to and fro between a slice and its passed twin, so they are built together.
    pub(super) fn pair(self) -> Vec<Self> {
        let mut pair = vec![self.max(self.passed()), self.min(self.passed())];
        pair.dedup();
        pair
    }

    /// Those of [`Self::pairs`] that play can reach from here.
    pub(super) fn reachable_pairs(self, pieces: u32) -> Vec<Self> {
        let can_become = |from: Self, to: Self| {
            (to.own_men <= from.own_men && to.other_men <= from.other_men)
                && to.own_men + to.own_kings <= from.own_men + from.own_kings
                && to.other_men + to.other_kings <= from.other_men + from.other_kings
        };
        let mut pairs = Self::pairs(pieces);
        pairs.retain(|&to| can_become(self, to) || can_become(self.passed(), to));
        pairs
    }

    /// The first of each pair of up to `pieces` pieces, each after those that it can reach.
    pub fn pairs(pieces: u32) -> Vec<Self> {
        let mut pairs = Self::all(pieces);
        pairs.retain(|&material| material >= material.passed());
        pairs.sort_by_key(|material| (material.pieces(), material.own_men + material.other_men));
        pairs
    }

    #[inline(always)]
    pub(super) fn place(self) -> usize {
        self.counts().into_iter().fold(0, |place, count| place * RADIX + count as usize)
    }

    /// The version covers the numbering of positions, and the coding of their values.
    pub(super) fn table_name(self) -> String {
        let Self { own_kings, own_men, other_kings, other_men } = self;
        format!("checkers-v1-{own_kings}k{own_men}m-{other_kings}k{other_men}m")
    }
}
