//! Exact numbers with one square root, as people write them: `0.1`, `1e-12`, `(1+√5)/2`.

use std::fmt;
use std::str::FromStr;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};
use unriddle_input::whole;
use unriddle_math::formula::Formula;
use unriddle_runtime::text::quoted;

/// A little over 2,000 digits.
const MOST_BITS: u64 = 6700;
const MOST_PLAIN_DIGITS: usize = 300_000;
const TOO_LONG: Fault = "it needs over 2,000 digits";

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
        let radicand = if surd.is_zero() { BigInt::zero() } else { radicand };
        let [rational, surd, denominator] = [rational, surd, denominator].map(|it| it / &common);
        Self { rational, surd, radicand, denominator }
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
        let Self { radicand, .. } = self;
        let (rational, denominator) = (&other.rational * radicand, &other.denominator * radicand);
        let other = Self::new(rational, &other.surd * root, radicand.clone(), denominator);
        Ok((radicand.clone(), other))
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

/// A number from 0 up, in decimal, in binary after `0b`, in hexadecimal after `0x`, or as an
/// expression such as `10^30`.
pub fn whole(text: &str) -> Result<BigUint, String> {
    let plain = text.trim().to_lowercase().replace('_', "");
    let prefixed = |(prefix, radix)| Some((plain.strip_prefix(prefix)?, radix));
    if plain.len() > MOST_PLAIN_DIGITS {
        return Err(format!("{} has over 300,000 digits", quoted(text)));
    }
    let number = match [("0b", 2), ("0x", 16)].into_iter().find_map(prefixed) {
        Some((digits, radix)) => BigUint::parse_bytes(digits.as_bytes(), radix),
        None => whole::parse(&plain, whole::MOST_POWER_BITS),
    };
    if let Some(number) = number {
        return Ok(number);
    }
    let number: Surd = text.parse()?;
    let fraction = number.fraction().filter(|(_, denominator)| denominator.is_one());
    (fraction.and_then(|(numerator, _)| numerator.to_biguint()))
        .ok_or_else(|| format!("{} is not a whole number from 0 up", quoted(text.trim())))
}

impl FromStr for Surd {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = Formula::parse(text, usize::MAX).and_then(|formula| Ok(value(&formula)?));
        let shown = quoted(text.trim());
        read.map_err(|cause| format!("{shown} is no number that can be read: {cause}"))
    }
}

fn value(formula: &Formula) -> Result<Surd, Fault> {
    let fold = |all: &[Formula], start: u8, join: fn(&Surd, &Surd) -> Result<Surd, Fault>| {
        all.iter().try_fold(Surd::integer(start), |so_far, it| bounded(join(&so_far, &value(it)?)?))
    };
    bounded(match formula {
        Formula::Fraction(above, below) => {
            Surd::new(above.clone(), 0.into(), 0.into(), below.clone())
        }
        Formula::Sum(terms) => fold(terms, 0, Surd::plus)?,
        Formula::Product(factors) => fold(factors, 1, Surd::times)?,
        Formula::Inverse(divisor) => Surd::integer(1).over(&value(divisor)?)?,
        Formula::Root(square) => value(square)?.root()?,
        Formula::Power(both) => match value(&both[1])?.fraction() {
            Some((exponent, below)) if below.is_one() => raised(&value(&both[0])?, exponent)?,
            _ => return Err("an exponent must be whole"),
        },
        Formula::X | Formula::Pi | Formula::E => return Err("it has more than square roots"),
    })
}

fn bounded(value: Surd) -> Result<Surd, Fault> {
    if value.bits() > MOST_BITS { Err(TOO_LONG) } else { Ok(value) }
}

fn raised(base: &Surd, exponent: &BigInt) -> Result<Surd, Fault> {
    let times = exponent.magnitude().to_u32().ok_or(TOO_LONG)?;
    let mut power = Surd::integer(1);
    for bit in (0..u32::BITS - times.leading_zeros()).rev() {
        power = power.times(&power)?;
        power = bounded(if (times >> bit) & 1 == 1 { power.times(base)? } else { power })?;
    }
    if exponent.is_negative() { Surd::integer(1).over(&power) } else { Ok(power) }
}
