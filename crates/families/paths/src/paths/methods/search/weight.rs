//! How many paths share a state: a machine integer until it overflows.

use num_bigint::BigUint;
use unriddle_runtime::Limit;

pub enum Stop {
    Overflow,
    Limit(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

pub trait Weight: Clone + Default + Send + Sync + From<u8> + Into<BigUint> {
    /// Whether the digits are held apart from the value.
    const ON_HEAP: bool;

    fn add(&mut self, other: &Self) -> Result<(), Stop>;
    fn times(&self, factor: u64) -> Result<Self, Stop>;
}

impl Weight for u128 {
    const ON_HEAP: bool = false;

    #[inline(always)]
    fn add(&mut self, other: &Self) -> Result<(), Stop> {
        *self = self.checked_add(*other).ok_or(Stop::Overflow)?;
        Ok(())
    }

    #[inline(always)]
    fn times(&self, factor: u64) -> Result<Self, Stop> {
        self.checked_mul(factor.into()).ok_or(Stop::Overflow)
    }
}

impl Weight for BigUint {
    const ON_HEAP: bool = true;

    fn add(&mut self, other: &Self) -> Result<(), Stop> {
        *self += other;
        Ok(())
    }

    fn times(&self, factor: u64) -> Result<Self, Stop> {
        Ok(self * factor)
    }
}
