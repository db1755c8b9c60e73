//! Reading an expression by recursive descent.

use std::str::FromStr;

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed, ToPrimitive};
use unriddle_input::whole;
use unriddle_runtime::text::quoted;

use super::{Fault, Surd};

/// A little over 2,000 digits.
const MOST_BITS: u64 = 6700;
const MOST_BYTES: usize = 5000;
const MOST_DEPTH: u32 = 64;
const MOST_PLAIN_DIGITS: usize = 300_000;
const TOO_LONG: Fault = "it needs over 2,000 digits";
/// Stands for a message with the place where reading stopped.
const UNEXPECTED: Fault = "";
const ROOTS: [&str; 2] = ["sqrt", "√"];
const GOLDEN: [&str; 4] = ["phi", "φ", "ϕ", "golden"];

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
        let text = text.trim();
        let plain = text.to_lowercase().replace(['−', '–'], "-");
        let mut reader = Reader { rest: &plain, depth: 0 };
        let value = if plain.len() > MOST_BYTES { Err(TOO_LONG) } else { reader.sum() };
        let rest = reader.rest.trim_start();
        let cause = match value {
            Ok(value) if rest.is_empty() => return Ok(value),
            Err(cause) if cause != UNEXPECTED => cause.into(),
            _ if rest.is_empty() => "it ends too soon".into(),
            _ => {
                let place = plain.chars().count() - rest.chars().count() + 1;
                format!("character {place} starts nothing that is known here")
            }
        };
        Err(format!("{} is no number that can be read: {cause}", quoted(text)))
    }
}

struct Reader<'a> {
    rest: &'a str,
    depth: u32,
}

impl Reader<'_> {
    fn takes(&mut self, words: &[&str]) -> bool {
        let rest = words.iter().find_map(|word| self.rest.trim_start().strip_prefix(word));
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn sum(&mut self) -> Result<Surd, Fault> {
        let mut sum = self.product()?;
        while self.rest.trim_start().starts_with(['+', '-']) {
            sum = bounded(sum.plus(&self.product()?)?)?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Surd, Fault> {
        let (mut product, mut has_divided) = (self.power()?, false);
        loop {
            let starts = |word: &&str| self.rest.trim_start().starts_with(word);
            let is_implied = ROOTS.iter().chain(&GOLDEN).chain(&["("]).any(starts);
            product = bounded(if is_implied && has_divided {
                return Err("it needs brackets to show how far the divisor goes");
            } else if is_implied || self.takes(&["*", "×", "·"]) {
                has_divided = false;
                product.times(&self.power()?)?
            } else if self.takes(&["/"]) {
                has_divided = true;
                product.over(&self.power()?)?
            } else {
                return Ok(product);
            })?;
        }
    }

    fn nested(&mut self, read: fn(&mut Self) -> Result<Surd, Fault>) -> Result<Surd, Fault> {
        if self.depth == MOST_DEPTH {
            return Err("it nests too deeply");
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    fn power(&mut self) -> Result<Surd, Fault> {
        if self.takes(&["-"]) {
            return Ok(self.nested(Self::power)?.negated());
        } else if self.takes(&["+"]) {
            return self.nested(Self::power);
        }
        let base = self.atom()?;
        if !self.takes(&["^", "**"]) {
            return Ok(base);
        }
        match self.nested(Self::power)?.fraction() {
            Some((exponent, denominator)) if denominator.is_one() => raised(&base, exponent),
            _ => Err("an exponent must be whole"),
        }
    }

    fn atom(&mut self) -> Result<Surd, Fault> {
        if self.takes(&ROOTS) {
            bounded(self.nested(Self::atom)?.root()?)
        } else if self.takes(&GOLDEN) {
            Ok(Surd::new(1.into(), 1.into(), 5.into(), 2.into()))
        } else if self.takes(&["("]) {
            let value = self.nested(Self::sum)?;
            if self.takes(&[")"]) { Ok(value) } else { Err(UNEXPECTED) }
        } else {
            self.decimal()
        }
    }

    fn decimal(&mut self) -> Result<Surd, Fault> {
        let text = self.rest.trim_start();
        let mut rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let mantissa = &text[..text.len() - rest.len()];
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits: BigInt = format!("{whole}{fraction}").parse().map_err(|_| UNEXPECTED)?;
        let mut exponent = -BigInt::from(fraction.len());
        if let Some(signed) = rest.strip_prefix('e') {
            let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
            rest = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
            let written = &signed[..signed.len() - rest.len()];
            exponent += written.parse::<BigInt>().map_err(|_| UNEXPECTED)?;
        }
        self.rest = rest;
        bounded(Surd::integer(digits).times(&raised(&Surd::integer(10), &exponent)?)?)
    }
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
