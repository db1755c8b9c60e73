//! Polynomials in x with exact coefficients, read from text such as `(x - 2)^2 + x/3`.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use unriddle_math::formula::Formula;

/// The search steps through the multiples of 10^-`PLACES`.
pub const PLACES: u32 = 24;
pub const UNIT: i128 = 10i128.pow(PLACES);
const MOST_CHARACTERS: usize = 500;
const MOST_DEGREE: usize = 100;
const MOST_BITS: u64 = 10_000;

pub struct Polynomial {
    /// From the constant term up.
    numerators: Vec<BigInt>,
    /// Positive.
    denominator: BigInt,
}

impl Polynomial {
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.chars().count() > MOST_CHARACTERS {
            return Err(format!("a polynomial has {MOST_CHARACTERS} characters at most"));
        }
        let read = Formula::parse(text, usize::MAX).and_then(|formula| Self::of(&formula));
        read.map_err(|cause| format!("{cause}; give a polynomial in x, such as (x - 2)^2 + x/3"))
    }

    fn of(formula: &Formula) -> Result<Self, String> {
        let [zero, one] = [0, 1].map(|number| Self::constant(number.into(), 1.into()));
        match formula {
            Formula::Fraction(above, below) => Ok(Self::constant(above.clone(), below.clone())),
            Formula::X => Ok(Self { numerators: vec![0.into(), 1.into()], ..one }),
            Formula::Sum(all) => all.iter().try_fold(zero, |sum, it| sum.plus(&Self::of(it)?)),
            Formula::Product(all) => all.iter().try_fold(one, |so, it| so.times(&Self::of(it)?)),
            Formula::Inverse(divisor) => match Self::of(divisor)?.fraction() {
                Some((above, below)) if !above.is_zero() => {
                    Ok(Self::constant(below * above.signum(), above.abs()))
                }
                _ => Err("a polynomial divides only by numbers other than 0".into()),
            },
            Formula::Power(both) => {
                let (base, exponent) = (Self::of(&both[0])?, Self::of(&both[1])?);
                let is_it = |n: &usize| exponent.fraction().is_some_and(|it| *it.0 == it.1 * n);
                let times = (0..=MOST_DEGREE).find(is_it).ok_or("an exponent is from 0 to 100")?;
                (0..times).try_fold(one, |power, _| power.times(&base))
            }
            Formula::Pi | Formula::E | Formula::Root(_) => Err("a number is irrational".into()),
        }
    }

    /// The numerator and the denominator, if there is no x.
    fn fraction(&self) -> Option<(&BigInt, &BigInt)> {
        (self.numerators.len() == 1).then(|| (&self.numerators[0], &self.denominator))
    }

    /// The value at `x / UNIT`, times the positive number that [`scale`](Self::scale) gives.
    pub fn scaled_value(&self, x: i128) -> BigInt {
        let (mut value, mut power) = (BigInt::zero(), BigInt::one());
        for numerator in self.numerators.iter().rev() {
            value = value * x + numerator * &power;
            power *= UNIT;
        }
        value
    }

    pub fn scale(&self) -> BigInt {
        BigInt::from(UNIT).pow(self.numerators.len() as u32 - 1) * &self.denominator
    }

    fn constant(numerator: BigInt, denominator: BigInt) -> Self {
        Self { numerators: vec![numerator], denominator }
    }

    fn plus(&self, other: &Self) -> Result<Self, String> {
        let mut numerators =
            vec![BigInt::zero(); self.numerators.len().max(other.numerators.len())];
        for (term, factor) in [(self, &other.denominator), (other, &self.denominator)] {
            numerators.iter_mut().zip(&term.numerators).for_each(|(sum, it)| *sum += it * factor);
        }
        Self { numerators, denominator: &self.denominator * &other.denominator }.bounded()
    }

    fn times(&self, other: &Self) -> Result<Self, String> {
        let mut numerators =
            vec![BigInt::zero(); self.numerators.len() + other.numerators.len() - 1];
        for (power, factor) in self.numerators.iter().enumerate() {
            let sums = numerators[power..].iter_mut();
            sums.zip(&other.numerators).for_each(|(sum, it)| *sum += it * factor);
        }
        Self { numerators, denominator: &self.denominator * &other.denominator }.bounded()
    }

    fn bounded(self) -> Result<Self, String> {
        if self.numerators.len() > MOST_DEGREE + 1 {
            return Err(format!("the degree is above {MOST_DEGREE}"));
        }
        if self.numerators.iter().chain([&self.denominator]).any(|it| it.bits() > MOST_BITS) {
            return Err(format!("a coefficient has more than {MOST_BITS} bits"));
        }
        Ok(self)
    }
}
