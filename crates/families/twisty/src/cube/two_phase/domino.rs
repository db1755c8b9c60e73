//! The state of phase 2: a cube of the subgroup that U, D, R2, F2, L2 and B2 generate.

use std::array::from_fn;
use std::sync::LazyLock;

use unriddle_math::ranking::unrank;

use super::ball::Space;
use crate::cube::coordinates::{Class, Classes, SYMMETRIES};
use crate::cube::cubies::Cubies;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{Turn, Turns};

/// From the top, three bits each for B, L, D, F, R and U.
pub const DOMINO_TURNS: Turns = 0b010_010_111_010_010_111;
const ORDERS_OF_EIGHT: usize = 40320;

/// The orders of the corners, and of the edges of U and D. That of the slice edges is left out: it
/// is checked only when the rest is solved. Moving the pieces is quicker than a table of ranks
/// would be, since that would not stay in the processor's cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Domino {
    pub corners: [u8; 8],
    pub edges: [u8; 8],
}

pub struct Dominoes {
    /// Only the subgroup's turns make sense here.
    turns: [Domino; Turn::COUNT],
    corner_classes: Classes,
    edge_renamings: [Renaming; SYMMETRIES],
    ranks: Ranks,
}

pub static DOMINOES: LazyLock<Dominoes> = LazyLock::new(Dominoes::new);

/// The lexicographic rank of an order of eight is a sum of two parts, each decided by four pieces.
struct Ranks([[u16; 1 << 12]; 2]);

impl Ranks {
    fn new() -> Self {
        let (mut first, mut last) = ([0; 1 << 12], [0; 1 << 12]);
        for packed in 0..1 << 12 {
            let four: [u16; 4] = from_fn(|place| (packed >> (3 * place) & 7) as u16);
            for (place, &piece) in four.iter().enumerate() {
                let lower = |others: &[u16]| others.iter().filter(|&&it| it < piece).count() as u16;
                let lower_to_come = piece.saturating_sub(lower(&four[..place]));
                first[packed] += lower_to_come * [5040, 720, 120, 24][place];
                last[packed] += lower(&four[place..]) * [6, 2, 1, 0][place];
            }
        }
        Self([first, last])
    }

    /// Of an order with three bits for each place.
    #[inline(always)]
    fn of(&self, packed: u32) -> u16 {
        self.0[0][packed as usize % (1 << 12)] + self.0[1][(packed as usize >> 12) % (1 << 12)]
    }
}

#[inline(always)]
fn packed(order: [u8; 8]) -> u32 {
    let bytes = u64::from_le_bytes(order);
    let pairs = (bytes | bytes >> 5) & 0x003f_003f_003f_003f;
    let fours = (pairs | pairs >> 10) & 0x0fff_0000_0fff;
    (fours | fours >> 20) as u32
}

fn order_of_rank(rank: u16) -> [u8; 8] {
    let mut order = [0; 8];
    unrank(rank.into(), 8, &mut order);
    order
}

#[inline(always)]
fn picked(items: &[u8; 8], places: &[u8; 8]) -> [u8; 8] {
    let pick = |index: usize| u64::from(items[usize::from(places[index] % 8)]) << (8 * index);
    (0..8).fold(0, |bytes, index| bytes | pick(index)).to_le_bytes()
}

/// For each place and piece, its bits in the packed image of an order under one symmetry.
struct Renaming([[u32; 8]; 8]);

impl Renaming {
    fn new(places: &[(usize, u8)]) -> Self {
        Self(from_fn(|place| from_fn(|piece| (places[piece].0 as u32) << (3 * places[place].0))))
    }

    #[inline(always)]
    fn image(&self, order: [u8; 8]) -> u32 {
        (0..8).fold(0, |image, place| image | self.0[place][usize::from(order[place] % 8)])
    }
}

impl Domino {
    fn of(cube: &Cubies) -> Self {
        Self { corners: cube.corners, edges: from_fn(|place| cube.edges[place]) }
    }
}

impl Dominoes {
    fn new() -> Self {
        let (ranks, symmetries) = (Ranks::new(), Symmetry::all());
        let renamings: [_; SYMMETRIES] = from_fn(|index| Renaming::new(&symmetries[index].corners));
        let corner_classes = Classes::new(ORDERS_OF_EIGHT, |rank| {
            let order = order_of_rank(rank as u16);
            from_fn(|symmetry| ranks.of(renamings[symmetry].image(order)))
        });
        Self {
            turns: Turn::table(|turn| Domino::of(Cubies::of(turn))),
            corner_classes,
            edge_renamings: from_fn(|index| Renaming::new(&symmetries[index].edges)),
            ranks,
        }
    }
}

impl Space for Dominoes {
    type State = Domino;
    const TURNS: Turns = DOMINO_TURNS;
    const GUIDED: bool = false;

    #[inline(always)]
    fn goal(&self) -> Domino {
        Domino { corners: Cubies::SOLVED.corners, edges: [0, 1, 2, 3, 4, 5, 6, 7] }
    }

    #[inline(always)]
    fn step(&self, domino: Domino, turn: Turn) -> Domino {
        let turn = &self.turns[turn.index()];
        Domino {
            corners: picked(&domino.corners, &turn.corners),
            edges: picked(&domino.edges, &turn.edges),
        }
    }

    #[inline(always)]
    fn class(&self, domino: Domino) -> Class {
        self.corner_classes.of_value[usize::from(self.ranks.of(packed(domino.corners)))]
    }

    /// From the top: 12 bits for the corners' class, and 16 for the rank of the edges.
    #[inline(always)]
    fn key(&self, domino: Domino, class: Class, symmetry: usize) -> u32 {
        let edges = self.ranks.of(self.edge_renamings[symmetry].image(domino.edges));
        u32::from(class.number) << 16 | u32::from(edges)
    }

    fn state(&self, key: u32) -> Domino {
        let corners = order_of_rank(self.corner_classes.least[key as usize >> 16]);
        Domino { corners, edges: order_of_rank(key as u16) }
    }
}
