//! Numbering the positions of a slice.
//!
//! The men choose a block, and the kings a place in it. Kings' moves stay within a block and its
//! twin for the other player, so that pair can be solved in cache. Blocks in which the two sides'
//! men would overlap are gaps.

use unriddle_math::ranking::pascal;

use super::super::board::{BACK_ROW, Board, CROWNING_ROW, SQUARES, each};
use super::material::Material;

pub const OWN_MEN: u64 = SQUARES & !CROWNING_ROW;
pub const OTHER_MEN: u64 = SQUARES & !BACK_ROW;

/// `CHOOSE[k][n]` is the number of ways to take k of n. Its sizes are powers of two, so that
/// masked indices need no checks.
static CHOOSE: [[u32; 64]; 8] = pascal();

fn choose(n: u32, k: u32) -> usize {
    CHOOSE[k as usize][n as usize] as usize
}

/// The place of `chosen` in the order of [`subsets`] of `among`.
#[inline(always)]
fn rank(chosen: u64, among: u64) -> usize {
    let term =
        |(bit, k): (u64, usize)| CHOOSE[k % 8][(among & (bit - 1)).count_ones() as usize % 64];
    each(chosen).zip(1..).map(term).sum::<u32>() as usize
}

/// Every way to take `size` of the squares, in ascending order as numbers.
#[inline(always)]
pub fn subsets(among: u64, size: u32) -> impl Iterator<Item = u64> {
    let lowest = move |count: u32| each(among).take(count as usize).sum::<u64>();
    std::iter::successors(Some(lowest(size)), move |&set| {
        // The carry runs through the squares that are not to be had.
        let first = set & set.wrapping_neg();
        let carried = (set | !among & !first.wrapping_sub(1)).checked_add(first)? & among;
        (carried != 0).then(|| carried | lowest(size - carried.count_ones()))
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub material: Material,
    other_men_ways: usize,
    pub other_kings_ways: usize,
    pub block: usize,
    pub len: usize,
}

impl Layout {
    pub fn new(material: Material) -> Self {
        let Material { own_kings, own_men, other_kings, other_men } = material;
        let free = 32 - own_men - other_men;
        let other_kings_ways = choose(free - own_kings, other_kings);
        let (other_men_ways, block) =
            (choose(28, other_men), choose(free, own_kings) * other_kings_ways);
        let len = choose(28, own_men) * other_men_ways * block;
        Self { material, other_men_ways, other_kings_ways, block, len }
    }

    #[inline(always)]
    pub fn block_start(&self, Board { own, other, kings }: Board) -> usize {
        (rank(own & !kings, OWN_MEN) * self.other_men_ways + rank(other & !kings, OTHER_MEN))
            * self.block
    }

    #[inline(always)]
    pub fn place_in_block(&self, Board { own, other, kings }: Board) -> usize {
        let free = SQUARES & !((own | other) & !kings);
        rank(own & kings, free) * self.other_kings_ways + rank(other & kings, free & !own)
    }

    #[inline(always)]
    pub fn place(&self, board: Board) -> usize {
        self.block_start(board) + self.place_in_block(board)
    }

    /// Each way to add the mover's kings to the men. With [`Self::other_kings`] inside, this
    /// goes through a block in order.
    #[inline(always)]
    pub fn own_kings(&self, men: Board) -> impl Iterator<Item = Board> + use<> {
        let add = move |kings| Board { own: men.own | kings, kings, ..men };
        subsets(men.empty(), self.material.own_kings).map(add)
    }

    #[inline(always)]
    pub fn other_kings(&self, rest: Board) -> impl Iterator<Item = Board> + use<> {
        let add =
            move |kings| Board { other: rest.other | kings, kings: rest.kings | kings, ..rest };
        subsets(rest.empty(), self.material.other_kings).map(add)
    }

    /// The men of each block that is no gap, in order.
    pub fn blocks(&self) -> impl Iterator<Item = Board> + use<> {
        let Material { own_men, other_men, .. } = self.material;
        subsets(OWN_MEN, own_men).flat_map(move |own| {
            subsets(OTHER_MEN & !own, other_men).map(move |other| Board { own, other, kings: 0 })
        })
    }
}
