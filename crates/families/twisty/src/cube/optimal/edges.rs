//! What a table knows of the edges: where the slice's four are, their flips, and a little more.

use std::array::from_fn;

use unriddle_math::ranking::{subsets, unrank};

use super::packed::{EdgeSymmetry, Instructions};
use crate::cube::coordinates::{SYMMETRIES, dealt};
use crate::cube::cubies::Cubies;
use crate::cube::symmetry::Symmetry;

/// The sets of places that the slice's edges can take.
pub const SLICES: usize = 495;
pub const FLIPS: usize = 16;

/// The arrangements that are told apart within one set of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detail {
    /// The order of the slice's edges: not at all (1), its parity (2), up to a double swap (6),
    /// or fully (24).
    pub orders: usize,
    /// Which of the other edges belong to the D layer: not (1), or so (70).
    pub layerings: usize,
}

impl Detail {
    pub const NONE: Self = Self { orders: 1, layerings: 1 };

    pub const fn arrangements(self) -> usize {
        self.orders * self.layerings
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EdgeEntry {
    pub slice: usize,
    pub arrangement: usize,
    pub flips: usize,
}

pub struct Edges {
    pub detail: Detail,
    symmetries: [EdgeSymmetry; SYMMETRIES],
    /// By the first eleven places.
    slice_numbers: [u16; 2048],
    /// By the low bits of the four pieces, and then their high bits.
    order_numbers: [u8; 256],
    /// Already multiplied by the number of orders.
    layering_numbers: [u16; 256],
    slices: Vec<u64>,
    orders: Vec<[u8; 4]>,
    layerings: Vec<u64>,
}

impl Edges {
    pub fn new(detail: Detail) -> Self {
        let mut edges = Self {
            detail,
            symmetries: from_fn(|symmetry| (&Symmetry::all()[symmetry]).into()),
            slice_numbers: [0; 2048],
            order_numbers: [0; 256],
            layering_numbers: [0; 256],
            slices: subsets(12, 4).collect(),
            orders: Vec::new(),
            layerings: subsets(8, 4).collect(),
        };
        for (number, &set) in (0..).zip(&edges.slices) {
            edges.slice_numbers[set as usize % 2048] = number;
        }
        for (number, &set) in edges.layerings.iter().enumerate() {
            edges.layering_numbers[set as usize] =
                (number % detail.layerings * detail.orders) as u16;
        }
        // Each kind is a coset of a normal subgroup, so turns and symmetries keep kinds together.
        let kind = |order: [u8; 4]| match detail.orders {
            24 => order,
            6 => order.map(|piece| piece ^ order[0]),
            2 => [u8::from((order[1] ^ order[0]) % 3 + 1 == order[2] ^ order[0]); 4],
            _ => [0; 4],
        };
        for rank in 0..24 {
            let mut order = [0; 4];
            unrank(rank, 4, &mut order);
            let number =
                edges.orders.iter().take_while(|&&other| kind(other) != kind(order)).count();
            if number == edges.orders.len() {
                edges.orders.push(order);
            }
            let key = order.iter().rfold(0, |key, piece| key << 1 | piece & 1 | (piece & 2) << 3);
            edges.order_numbers[usize::from(key)] = number as u8;
        }
        edges
    }

    /// The entry of the image of these edges under a symmetry.
    #[inline(always)]
    pub fn entry(&self, cpu: impl Instructions, edges: [u8; 16], symmetry: usize) -> EdgeEntry {
        let [low, high, down, slice, flips] = cpu.edge_planes(edges, &self.symmetries[symmetry]);
        let slice = slice & 0xfff;
        let order = cpu.extract(low | high << 16, slice | slice << 16) as u8;
        let layering = cpu.extract(down, !slice) as u8;
        EdgeEntry {
            slice: self.slice_numbers[slice as usize % 2048].into(),
            arrangement: usize::from(self.layering_numbers[usize::from(layering)])
                + usize::from(self.order_numbers[usize::from(order)]),
            flips: cpu.extract(flips, slice) as usize,
        }
    }

    /// Some edges that have this entry.
    pub fn example(&self, entry: EdgeEntry) -> Cubies {
        let order = self.orders[entry.arrangement % self.detail.orders].map(|piece| 8 + piece);
        let others: [u8; 8] = dealt(self.layerings[entry.arrangement / self.detail.orders], 4);
        let (pieces, places) =
            ([others.as_slice(), &order].concat(), dealt(self.slices[entry.slice], 8));
        let flips = places.map(|at| (entry.flips << 8 >> at & 1) as u8);
        Cubies { edges: places.map(|at| pieces[usize::from(at)]), flips, ..Cubies::SOLVED }
    }
}
