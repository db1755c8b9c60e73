//! A real number from a formula, between proved bounds that are as close as is asked.

use num_bigint::{BigInt, BigUint};
use num_traits::{Signed, Zero};
use unriddle_math::formula::{Formula, pi};

/// From `low / below` to `high / below`. They are equal for a fraction.
pub struct Bounds {
    pub low: BigInt,
    pub high: BigInt,
    pub below: BigUint,
}

pub enum Obstacle {
    Bad(&'static str),
    /// Closer bounds may tell a divisor, or what is under a root, from 0.
    TooRough,
}

impl Bounds {
    fn exact(above: impl Into<BigInt>, below: impl Into<BigUint>) -> Self {
        let low = above.into();
        Self { high: low.clone(), low, below: below.into() }
    }

    fn plus(self, other: Self) -> Self {
        let below = &self.below * &other.below;
        let (mine, theirs) = (BigInt::from(self.below), BigInt::from(other.below));
        let low = self.low * &theirs + other.low * &mine;
        Self { low, high: self.high * theirs + other.high * mine, below }
    }

    fn times(self, other: Self) -> Self {
        let (a, b) = (&self, &other);
        let mut corners = [&a.low * &b.low, &a.low * &b.high, &a.high * &b.low, &a.high * &b.high];
        corners.sort();
        let [low, _, _, high] = corners;
        Self { low, high, below: self.below * other.below }
    }

    fn inverse(self) -> Result<Self, Obstacle> {
        let (product, below) = (&self.low * &self.high, BigInt::from(self.below));
        if self.low.is_zero() && self.high.is_zero() {
            return Err(Obstacle::Bad("it divides by 0"));
        }
        if !product.is_positive() {
            return Err(Obstacle::TooRough);
        }
        Ok(Self { low: &below * self.low, high: below * self.high, below: product.into_parts().1 })
    }

    fn root(self, bits: usize) -> Result<Self, Obstacle> {
        if self.high.is_negative() {
            return Err(Obstacle::Bad("it takes the root of a negative number"));
        }
        if self.low.is_negative() {
            return Err(Obstacle::TooRough);
        }
        let scale = BigInt::from(&self.below << (2 * bits));
        let square = self.high * &scale;
        let high = square.sqrt();
        let high = &high + u8::from(&high * &high < square);
        Ok(Self { low: (self.low * scale).sqrt(), high, below: self.below << bits })
    }

    /// A number in units of 2^-bits, which is off by under `17·bits` of them.
    fn near(units: BigInt, bits: usize) -> Self {
        Self { low: &units - 17 * bits, high: units + 17 * bits, below: BigUint::ONE << bits }
    }

    /// Fewer than `bits` terms are not 0. Each is off by under 2 units, and the tail by under 4.
    fn e(bits: usize) -> Self {
        let terms = (0..bits).scan(BigInt::ONE << bits, |term, k| {
            *term /= k.max(1);
            Some(term.clone())
        });
        Self::near(terms.sum(), bits)
    }

    /// Roots and constants are good to about `bits` bits.
    pub fn of(formula: &Formula, bits: usize) -> Result<Self, Obstacle> {
        let fold = |all: &[Formula], start: u8, join: fn(Self, Self) -> Self| {
            let start = Self::exact(start, 1u8);
            all.iter().try_fold(start, |so_far, it| Ok(join(so_far, Self::of(it, bits)?)))
        };
        match formula {
            Formula::Fraction(above, below) => {
                Ok(Self::exact(above.clone(), below.magnitude().clone()))
            }
            Formula::Pi => Ok(Self::near(pi(bits as u64), bits)),
            Formula::E => Ok(Self::e(bits)),
            Formula::Sum(terms) => fold(terms, 0, Self::plus),
            Formula::Product(factors) => fold(factors, 1, Self::times),
            Formula::Inverse(divisor) => Self::of(divisor, bits)?.inverse(),
            Formula::Root(square) => Self::of(square, bits)?.root(bits),
            Formula::X | Formula::Power(_) => Err(Obstacle::Bad("it may hold no x and no power")),
        }
    }
}
