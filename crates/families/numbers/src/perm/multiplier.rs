//! A real number from a formula, between proved bounds that are as close as is asked.

use num_bigint::{BigInt, BigUint};
use num_traits::{Signed, Zero};
use unriddle_runtime::text::quoted;

const MOST_CHARACTERS: usize = 10_000;
const MOST_OPERANDS: usize = 50;

/// From `low / below` to `high / below`. They are equal for a fraction.
#[derive(Clone, Debug)]
pub struct Bounds {
    pub low: BigInt,
    pub high: BigInt,
    pub below: BigUint,
}

pub enum Fault {
    Bad(String),
    /// Closer bounds may tell a divisor, or what is under a root, from 0.
    TooRough,
}

impl Bounds {
    fn exact(above: impl Into<BigInt>, below: impl Into<BigUint>) -> Self {
        let low = above.into();
        Self { high: low.clone(), low, below: below.into() }
    }

    fn negated(self) -> Self {
        Self { low: -self.high, high: -self.low, below: self.below }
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

    fn inverse(self) -> Result<Self, Fault> {
        let (product, below) = (&self.low * &self.high, BigInt::from(self.below));
        if self.low.is_zero() && self.high.is_zero() {
            return Err(Fault::Bad("it divides by 0".into()));
        }
        if !product.is_positive() {
            return Err(Fault::TooRough);
        }
        Ok(Self { low: &below * self.low, high: below * self.high, below: product.into_parts().1 })
    }

    fn root(self, bits: usize) -> Result<Self, Fault> {
        if self.high.is_negative() {
            return Err(Fault::Bad("it takes the root of a negative number".into()));
        }
        if self.low.is_negative() {
            return Err(Fault::TooRough);
        }
        let scale = BigInt::from(&self.below << (2 * bits));
        let square = self.high * &scale;
        let high = square.sqrt();
        let high = &high + u8::from(&high * &high < square);
        Ok(Self { low: (self.low * scale).sqrt(), high, below: self.below << bits })
    }

    /// A sum of terms in units of 2^-bits, each wrong by less than 2, up to the first that is 0.
    /// Those that follow come to less than 4.
    fn series(terms: impl Iterator<Item = BigInt>, bits: usize) -> Self {
        let (mut sum, mut error) = (BigInt::ZERO, 4u64);
        for term in terms.take_while(|term| !term.is_zero()) {
            sum += term;
            error += 2;
        }
        Self { low: &sum - error, high: sum + error, below: BigUint::ONE << bits }
    }

    fn e(bits: usize) -> Self {
        let terms = (0..).scan(BigInt::ONE << bits, |term, k: u32| {
            *term /= k.max(1);
            Some(term.clone())
        });
        Self::series(terms, bits)
    }

    /// Machin's formula, 16 arctan(1/5) - 4 arctan(1/239).
    fn pi(bits: usize) -> Self {
        let arctan = |factor: i32, x: i32| {
            let first = (BigInt::from(factor) << bits) / x;
            let powers = std::iter::successors(Some(first), |power| Some(power / -(x * x)));
            Self::series(powers.zip((1u32..).step_by(2)).map(|(power, odd)| power / odd), bits)
        };
        arctan(16, 5).plus(arctan(-4, 239))
    }
}

/// Evaluates a formula such as `(1+sqrt(5))/2`, with roots and constants good to about `bits` bits.
pub fn evaluate(text: &str, bits: usize) -> Result<Bounds, Fault> {
    if text.len() > MOST_CHARACTERS {
        return Err(Fault::Bad(format!("it has over {MOST_CHARACTERS} characters")));
    }
    let text = text.to_lowercase().replace('−', "-");
    let mut reader = Reader { rest: &text, bits, operands: 0 };
    let value = reader.sum()?;
    if reader.rest.trim().is_empty() { Ok(value) } else { Err(reader.unexpected()) }
}

struct Reader<'a> {
    rest: &'a str,
    bits: usize,
    operands: usize,
}

impl<'a> Reader<'a> {
    fn takes(&mut self, spellings: &[&str]) -> bool {
        let rest = spellings.iter().find_map(|it| self.rest.trim_start().strip_prefix(it));
        rest.map(|rest| self.rest = rest).is_some()
    }

    fn unexpected(&self) -> Fault {
        let place = match self.rest.trim() {
            "" => "it ends too soon".into(),
            rest => format!("{} has no place", quoted(rest)),
        };
        Fault::Bad(format!("{place}; write phi, 0.618, 3/7, pi, e or (1+sqrt(5))/2"))
    }

    fn sum(&mut self) -> Result<Bounds, Fault> {
        let mut sum = self.product()?;
        // A sign is read with its operand.
        while self.rest.trim_start().starts_with(['+', '-']) {
            sum = sum.plus(self.product()?);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Bounds, Fault> {
        let mut product = self.operand()?;
        loop {
            product = match () {
                () if self.takes(&["*", "×"]) => product.times(self.operand()?),
                () if self.takes(&["/"]) => product.times(self.operand()?.inverse()?),
                () => return Ok(product),
            };
        }
    }

    fn operand(&mut self) -> Result<Bounds, Fault> {
        self.operands += 1;
        if self.operands > MOST_OPERANDS {
            return Err(Fault::Bad(format!("it has over {MOST_OPERANDS} parts")));
        }
        match () {
            () if self.takes(&["+"]) => self.operand(),
            () if self.takes(&["-"]) => Ok(self.operand()?.negated()),
            () if self.takes(&["sqrt", "√"]) => self.operand()?.root(self.bits),
            () if self.takes(&["phi", "φ", "ϕ", "golden"]) => evaluate("(1+√5)/2", self.bits),
            () if self.takes(&["pi", "π"]) => Ok(Bounds::pi(self.bits)),
            () if self.takes(&["e"]) => Ok(Bounds::e(self.bits)),
            () if self.takes(&["("]) => {
                let inner = self.sum()?;
                if self.takes(&[")"]) { Ok(inner) } else { Err(self.unexpected()) }
            }
            () => self.decimal().ok_or_else(|| self.unexpected()),
        }
    }

    fn digits(&mut self) -> &'a str {
        let end = self.rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.rest.len());
        let (digits, rest) = self.rest.split_at(end);
        self.rest = rest;
        digits
    }

    fn decimal(&mut self) -> Option<Bounds> {
        self.rest = self.rest.trim_start();
        let whole = self.digits();
        let fraction = if self.takes(&["."]) { self.digits() } else { "" };
        let digits: BigInt = format!("{whole}{fraction}").parse().ok()?;
        let (mut up, mut down) = (0, fraction.len() as u32);
        if self.takes(&["e-"]) {
            down += u32::from(self.digits().parse::<u8>().ok()?);
        } else if self.takes(&["e+", "e"]) {
            up = self.digits().parse::<u8>().ok()?.into();
        }
        Some(Bounds::exact(digits * BigInt::from(10).pow(up), BigUint::from(10u8).pow(down)))
    }
}
