//! Exact numbers with one square root, as people write them: `0.1`, `1e-12`, `(1+√5)/2`.

mod notation;

use std::fmt;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

pub use notation::whole;

/// `(rational + surd·√radicand) / denominator` in lowest terms. The denominator is positive, and
/// the radicand is no square unless `surd` is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surd {
    rational: BigInt,
    surd: BigInt,
    radicand: BigInt,
    denominator: BigInt,
}

/// Why a value cannot be had.
type Fault = &'static str;

impl Surd {
    fn new(rational: BigInt, surd: BigInt, radicand: BigInt, denominator: BigInt) -> Self {
        let common = rational.gcd(&surd).gcd(&denominator) * denominator.signum();
        Self {
            radicand: if surd.is_zero() { BigInt::zero() } else { radicand },
            rational: rational / &common,
            surd: surd / &common,
            denominator: denominator / &common,
        }
    }

    pub fn integer(value: impl Into<BigInt>) -> Self {
        Self::new(value.into(), BigInt::zero(), BigInt::zero(), BigInt::one())
    }

    /// The numerator and the denominator, if the number is rational.
    pub fn fraction(&self) -> Option<(&BigInt, &BigInt)> {
        self.surd.is_zero().then_some((&self.rational, &self.denominator))
    }

    /// The floor of `factor` times the number.
    pub fn floor_times(&self, factor: &BigInt) -> BigInt {
        let surd = &self.surd * factor;
        let root = (&surd * &surd * &self.radicand).sqrt();
        // The root is not whole, so the floor of its negative is one further down.
        let root = if surd.is_negative() { -root - 1 } else { root };
        (&self.rational * factor + root).div_floor(&self.denominator)
    }

    fn bits(&self) -> u64 {
        let parts = [&self.rational, &self.surd, &self.radicand, &self.denominator];
        parts.into_iter().map(BigInt::bits).fold(0, u64::max)
    }

    /// The two numbers, written with the same radicand.
    fn aligned(&self, other: &Self) -> Result<(BigInt, Self), Fault> {
        let product = &self.radicand * &other.radicand;
        if product.is_zero() {
            return Ok((&self.radicand + &other.radicand, other.clone()));
        }
        let root = product.sqrt();
        if &root * &root != product {
            return Err("it mixes unlike square roots");
        }
        let other = Self::new(
            &other.rational * &self.radicand,
            &other.surd * root,
            self.radicand.clone(),
            &other.denominator * &self.radicand,
        );
        Ok((self.radicand.clone(), other))
    }

    pub fn plus(&self, other: &Self) -> Result<Self, Fault> {
        let (radicand, other) = self.aligned(other)?;
        let rational = &self.rational * &other.denominator + other.rational * &self.denominator;
        let surd = &self.surd * &other.denominator + other.surd * &self.denominator;
        Ok(Self::new(rational, surd, radicand, &self.denominator * other.denominator))
    }

    fn times(&self, other: &Self) -> Result<Self, Fault> {
        let (radicand, other) = self.aligned(other)?;
        let rational = &self.rational * &other.rational + &self.surd * &other.surd * &radicand;
        let surd = &self.rational * other.surd + &self.surd * other.rational;
        Ok(Self::new(rational, surd, radicand, &self.denominator * other.denominator))
    }

    pub fn over(&self, other: &Self) -> Result<Self, Fault> {
        let Self { rational, surd, radicand, denominator } = other;
        let norm = rational * rational - surd * surd * radicand;
        if norm.is_zero() {
            return Err("it divides by 0");
        }
        self.times(&Self::new(rational * denominator, -surd * denominator, radicand.clone(), norm))
    }

    fn root(&self) -> Result<Self, Fault> {
        let (numerator, denominator) = self.fraction().ok_or("it has a root inside a root")?;
        if numerator.is_negative() {
            return Err("it takes the root of a negative number");
        }
        let (mut surd, mut radicand) = (BigInt::one(), numerator * denominator);
        let root = radicand.sqrt();
        if &root * &root == radicand {
            return Ok(Self::new(root, BigInt::zero(), radicand, denominator.clone()));
        }
        // Only for looks: a square factor that stays inside does no harm.
        for factor in 2..1000u32 {
            while (&radicand % (factor * factor)).is_zero() {
                radicand /= factor * factor;
                surd *= factor;
            }
        }
        Ok(Self::new(BigInt::zero(), surd, radicand, denominator.clone()))
    }
}

impl fmt::Display for Surd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rational, surd, radicand, denominator } = self;
        let factor = if surd.abs().is_one() { String::new() } else { surd.abs().to_string() };
        let sign = if surd.is_negative() { "-" } else { "+" };
        match (rational.is_zero(), surd.is_zero()) {
            (_, true) => write!(f, "{rational}")?,
            (true, _) => write!(f, "{}{factor}√{radicand}", sign.trim_matches('+'))?,
            _ if denominator.is_one() => write!(f, "{rational}{sign}{factor}√{radicand}")?,
            _ => write!(f, "({rational}{sign}{factor}√{radicand})")?,
        }
        if denominator.is_one() { Ok(()) } else { write!(f, "/{denominator}") }
    }
}
