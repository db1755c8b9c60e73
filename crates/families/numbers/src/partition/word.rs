//! The integers of the inner loops: machine words where they fit.

use std::hash::Hash;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::instance::Items;

pub trait Word: Integer + Clone + Default + Hash + Send + Sync + From<i64> + Into<BigInt> {
    /// Without the sign.
    const BITS: u64;

    /// The nearest word.
    fn from_big(number: &BigInt) -> Self;
    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    /// Of a word that is not negative.
    fn length(&self) -> u64;
    /// The low bits of the word shifted right. For a negative word, any number will do.
    fn bucket(&self, shift: u64) -> usize;

    fn times(&self, factor: usize) -> Self {
        self.clone() * Self::from(factor as i64)
    }

    /// Rounded down.
    fn over(&self, divisor: usize) -> Self {
        self.div_floor(&Self::from(divisor as i64))
    }
}

macro_rules! machine_word {
    ($type:ty, $convert:ident) => {
        impl Word for $type {
            const BITS: u64 = <$type>::BITS as u64 - 1;

            fn from_big(number: &BigInt) -> Self {
                let end = if *number < BigInt::ZERO { Self::MIN } else { Self::MAX };
                number.$convert().unwrap_or(end)
            }
            #[inline]
            fn plus(&self, other: &Self) -> Self {
                self + other
            }
            #[inline]
            fn minus(&self, other: &Self) -> Self {
                self - other
            }
            fn length(&self) -> u64 {
                (Self::BITS - self.leading_zeros()).into()
            }
            #[inline]
            fn bucket(&self, shift: u64) -> usize {
                (self >> shift) as usize
            }
        }
    };
}

machine_word!(i64, to_i64);
machine_word!(i128, to_i128);

impl Word for BigInt {
    const BITS: u64 = u64::MAX;

    fn from_big(number: &BigInt) -> Self {
        number.clone()
    }
    fn plus(&self, other: &Self) -> Self {
        self + other
    }
    fn minus(&self, other: &Self) -> Self {
        self - other
    }
    fn length(&self) -> u64 {
        self.bits()
    }
    fn bucket(&self, shift: u64) -> usize {
        (self >> shift).iter_u64_digits().next().unwrap_or(0) as usize
    }
}

/// The sums that are still of interest, with both ends.
#[derive(Clone, Debug)]
pub struct Window<W> {
    pub low: W,
    pub high: W,
}

impl<W: Word> Window<W> {
    pub fn is_empty(&self) -> bool {
        self.low > self.high
    }

    #[inline]
    pub fn holds(&self, sum: &W) -> bool {
        self.low <= *sum && *sum <= self.high
    }
}

/// The leading bits of the items' values.
pub struct Keys<W> {
    pub of: Vec<W>,
    pub total: W,
    pub shift: u64,
    /// A sum of keys falls short of the shifted sum of the values by this much at most.
    pub loss: W,
    /// What a word takes in memory.
    pub bytes: u64,
}

impl<W: Word> Keys<W> {
    /// The total leaves `headroom` bits of a word free.
    pub fn new(items: &Items<'_>, headroom: u64) -> Self {
        let shift = (items.total.bits() + headroom).saturating_sub(W::BITS);
        let of: Vec<W> = items.values.iter().map(|value| W::from_big(&(value >> shift))).collect();
        let total = of.iter().fold(W::default(), |sum, key| sum.plus(key));
        let digits = if W::BITS == u64::MAX { total.length() / 8 + 24 } else { 0 };
        let loss = W::from(if shift > 0 { of.len() as i64 } else { 0 });
        Self { of, total, shift, loss, bytes: size_of::<W>() as u64 + digits }
    }

    pub fn key(&self, value: &BigInt) -> W {
        W::from_big(&(value >> self.shift))
    }
}
