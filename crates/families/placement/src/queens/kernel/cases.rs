//! The cases of a count: which rows each half holds, with the symmetry that each case stands for.
//!
//! Checkpoints and parts rely on this numbering, so a change to it is a new plan.

use num_integer::Integer;

use unriddle_math::ranking::pascal;

use super::quadrant::{LONG_DIAGONALS, mirror_south};

/// One half of the board, seen as the western one.
#[derive(Clone, Copy, Debug)]
pub struct Half {
    /// The rows of each quadrant, counted outward from the centre.
    pub north: u32,
    pub south: u32,
    /// The diagonals that none of its queens may take.
    pub blocked: u64,
    /// If not 0, the half also holds the middle row's queen, within this distance of the centre.
    pub middle_reach: u32,
}

impl Half {
    /// From north to south.
    pub fn mirrored(self) -> Self {
        Self { north: self.south, south: self.north, blocked: mirror_south(self.blocked), ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub west: Half,
    pub east: Half,
    /// How many solutions a match stands for, by the number of long diagonals that the western
    /// half takes. An odd board uses only the first.
    pub weights: [u64; 3],
}

#[derive(Clone, Copy, Debug)]
pub struct Cases {
    n: u32,
    pub count: u64,
    /// Coprime to the count. It mixes the cases, so that any run of them is a fair sample.
    stride: u64,
}

impl Cases {
    pub fn new(n: u32) -> Self {
        let side = u64::from(n / 2);
        let off_centre = if n % 2 == 1 { side.saturating_sub(1) } else { 0 };
        let count = binomial(2 * side, side) * (2 + off_centre) / 2;
        let stride = (count * 618 / 1000..).find(|stride| stride.gcd(&count) == 1).unwrap_or(1);
        Self { n, count, stride }
    }

    /// None where another case stands for this one.
    pub fn get(&self, number: u64) -> Option<Case> {
        let side = self.n / 2;
        let number = (u128::from(number) * u128::from(self.stride) % u128::from(self.count)) as u64;
        let splits = binomial(2 * u64::from(side), side.into());
        match number.checked_sub(splits) {
            None => self.split(subset(2 * side, side, number)),
            Some(rest) => {
                let (distance, rank) = rest.div_rem(&(splits / 2));
                Some(self.off_centre(2 + distance as u32, subset(2 * side - 1, side, rank)))
            }
        }
    }

    fn half(&self, rows: u32, blocked: u64) -> Half {
        let side = self.n / 2;
        Half { north: rows & ((1 << side) - 1), south: rows >> side, blocked, middle_reach: 0 }
    }

    fn all_rows(&self) -> u32 {
        ((1u64 << (self.n / 2 * 2)) - 1) as u32
    }

    /// An even board, or an odd one with a queen in the centre.
    fn split(&self, rows: u32) -> Option<Case> {
        let others = rows ^ self.all_rows();
        let mirrored = |rows| {
            let half = self.half(rows, 0);
            half.north << (self.n / 2) | half.south
        };
        let share = |own: u32, image: u32| u64::from(own <= image) + u64::from(own < image);
        let north_south = share(rows, mirrored(rows));
        let east_west = share(rows, others.min(mirrored(others)));
        // Reflections in the long diagonals move the queens of those diagonals to the west. The
        // mirror from east to west is left for boards that have none.
        let (blocked, weights) = match self.n % 2 {
            0 => (0, [east_west, 2, 4]),
            _ => (LONG_DIAGONALS, [east_west; 3]),
        };
        let weights = weights.map(|weight| weight * north_south);
        let (west, east) = (self.half(rows, blocked), self.half(others, LONG_DIAGONALS));
        (weights != [0; 3]).then_some(Case { west, east, weights })
    }

    /// The middle column's queen is north of the centre, and the middle row's is west and nearer.
    /// Just one of a solution's eight images is so.
    fn off_centre(&self, distance: u32, eastern: u32) -> Case {
        let taken = 1 << (distance - 1);
        let eastern = with_gap(eastern, taken);
        let blocked = 0b1010 << (4 * distance);
        let west = self.half(self.all_rows() ^ eastern ^ taken, blocked);
        let west = Half { middle_reach: distance - 1, ..west };
        Case { west, east: self.half(eastern, blocked), weights: [8; 3] }
    }
}

/// Moves the bits from `gap` on up by one.
#[inline(always)]
pub fn with_gap(set: u32, gap: u32) -> u32 {
    set + (set & gap.wrapping_neg())
}

/// From a table, since a GPU takes hundreds of thousands of cases a second.
fn binomial(of: u64, chosen: u64) -> u64 {
    static PASCAL: [[u32; 33]; 33] = pascal();
    PASCAL[chosen as usize][of as usize].into()
}

/// The set of this rank among those of `size` bits below `bits`, in numerical order.
fn subset(bits: u32, mut size: u32, mut rank: u64) -> u32 {
    let mut set = 0;
    for bit in (0..bits).rev() {
        let without = binomial(u64::from(bit), size.into());
        if rank >= without {
            (set, size, rank) = (set | 1 << bit, size - 1, rank - without);
        }
    }
    set
}
