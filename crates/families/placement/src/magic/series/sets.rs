//! Sets of numbers, and the pivot that breaks their symmetry.

pub const MOST_ORDER: usize = 5;
pub const MOST_NUMBERS: usize = MOST_ORDER * MOST_ORDER;

/// Bit `i` stands for the number `i + 1`.
pub type Set = u32;

#[derive(Clone, Copy)]
pub struct Pivot {
    pub set: Set,
    order: usize,
}

impl Pivot {
    pub fn new(order: usize) -> Self {
        Self { set: if order % 2 == 1 { 1 << (order * order / 2) } else { 1 }, order }
    }

    /// The complement of a series through the pivot, where that also passes through it.
    pub fn image(self, series: Set) -> Set {
        let unused_bits = Set::BITS as usize - self.order.pow(2);
        if self.order % 2 == 1 { series.reverse_bits() >> unused_bits } else { series }
    }

    pub fn class(self, series: Set) -> Set {
        series.min(self.image(series))
    }
}
