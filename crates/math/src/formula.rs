//! Formulas as people write them, such as `(1+√5)/2`, `1e-12` or `(x - 2)^2`. Each user evaluates
//! them in an arithmetic of its own.

use num_bigint::BigInt;
use unriddle_runtime::text::quoted;

const MOST_BYTES: usize = 10_000;
const MOST_DEPTH: u32 = 64;
const MOST_EXPONENT: u32 = 2100;
const ROOTS: [&str; 2] = ["sqrt", "√"];
const GOLDEN: [&str; 4] = ["phi", "φ", "ϕ", "golden"];

#[derive(Clone, Debug)]
pub enum Formula {
    /// A numerator, and a positive denominator.
    Fraction(BigInt, BigInt),
    X,
    Pi,
    E,
    Sum(Vec<Self>),
    Product(Vec<Self>),
    Inverse(Box<Self>),
    Root(Box<Self>),
    Power(Box<[Self; 2]>),
}

impl Formula {
    /// Each number, name, root and pair of brackets is a part. The error is a clause about "it".
    pub fn parse(text: &str, most_parts: usize) -> Result<Self, String> {
        if text.len() > MOST_BYTES {
            return Err("it has over 10,000 characters".into());
        }
        let text = text.to_lowercase().replace(['−', '–'], "-");
        let text = &text.replace('²', "^2").replace('³', "^3");
        let mut reader = Reader { text, rest: text, depth: 0, parts: 0, most_parts };
        let sum = reader.sum()?;
        if reader.rest.trim().is_empty() { Ok(sum) } else { Err(reader.unexpected()) }
    }
}

/// π in units of 2^-bits, for 64 bits or more, by Machin's formula. Each arctangent has under
/// `bits / 4 + 1` terms that are each off by under 3 units, with a tail under 2, so the whole is off
/// by under `17·bits`.
pub fn pi(bits: u64) -> BigInt {
    let arctangent_of_inverse = |x: i32| -> BigInt {
        let powers =
            std::iter::successors(Some((BigInt::ONE << bits) / x), |it| Some(it / -(x * x)));
        let powers = powers.take_while(|power| power.bits() > 0);
        powers.zip((1u32..).step_by(2)).map(|(power, odd)| power / odd).sum()
    };
    arctangent_of_inverse(5) * 16u8 - arctangent_of_inverse(239) * 4u8
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
    depth: u32,
    parts: usize,
    most_parts: usize,
}

type Read = Result<Formula, String>;

impl Reader<'_> {
    fn sees(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.rest.trim_start().starts_with(word))
    }

    fn takes(&mut self, words: &[&str]) -> bool {
        let rest = words.iter().find_map(|word| self.rest.trim_start().strip_prefix(word));
        rest.map(|rest| self.rest = rest).is_some()
    }

    fn unexpected(&self) -> String {
        match self.rest.trim() {
            "" => "it ends too soon".into(),
            rest => format!("{} has no place", quoted(rest)),
        }
    }

    fn nested(&mut self, read: fn(&mut Self) -> Read) -> Read {
        if self.depth == MOST_DEPTH {
            return Err("it nests too deeply".into());
        }
        self.depth += 1;
        read(self).inspect(|_| self.depth -= 1)
    }

    fn sum(&mut self) -> Read {
        let mut terms = vec![self.product()?];
        // A sign is read with its operand.
        while self.sees(&["+", "-"]) {
            terms.push(self.product()?);
        }
        Ok(Formula::Sum(terms))
    }

    fn product(&mut self) -> Read {
        let mut factors = vec![self.power()?];
        loop {
            let is_implied = self.sees(&ROOTS) || self.sees(&GOLDEN) || self.sees(&["(", "x"]);
            // In a polynomial, `1/2x` can only be half of x.
            let has_divided = matches!(factors[..], [.., Formula::Inverse(_)]);
            factors.push(if is_implied && has_divided && !self.text.contains('x') {
                return Err("it needs brackets to show how far the divisor goes".into());
            } else if is_implied || self.takes(&["*", "×", "·"]) {
                self.power()?
            } else if self.takes(&["/"]) {
                Formula::Inverse(self.power()?.into())
            } else {
                return Ok(Formula::Product(factors));
            });
        }
    }

    fn power(&mut self) -> Read {
        if self.takes(&["-"]) {
            let minus = Formula::Fraction(BigInt::from(-1), BigInt::ONE);
            return Ok(Formula::Product(vec![minus, self.nested(Self::power)?]));
        } else if self.takes(&["+"]) {
            return self.nested(Self::power);
        }
        let base = self.atom()?;
        match self.takes(&["^", "**"]) {
            true => Ok(Formula::Power([base, self.nested(Self::power)?].into())),
            false => Ok(base),
        }
    }

    fn atom(&mut self) -> Read {
        self.parts += 1;
        match () {
            () if self.parts > self.most_parts => {
                Err(format!("it has over {} parts", self.most_parts))
            }
            () if self.takes(&ROOTS) => Ok(Formula::Root(self.nested(Self::atom)?.into())),
            () if self.takes(&GOLDEN) => Formula::parse("(1+√5)/2", usize::MAX),
            () if self.takes(&["pi", "π"]) => Ok(Formula::Pi),
            () if self.takes(&["e"]) => Ok(Formula::E),
            () if self.takes(&["x"]) => Ok(Formula::X),
            () if self.takes(&["("]) => {
                let inner = self.nested(Self::sum)?;
                if self.takes(&[")"]) { Ok(inner) } else { Err(self.unexpected()) }
            }
            () => self.decimal(),
        }
    }

    fn decimal(&mut self) -> Read {
        let text = self.rest.trim_start();
        let mut rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let mantissa = &text[..text.len() - rest.len()];
        let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits: BigInt = [whole, decimals].concat().parse().map_err(|_| self.unexpected())?;
        let (mut up, mut down) = (0, decimals.len() as u32);
        if let Some(signed) = rest.strip_prefix('e') {
            let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
            rest = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
            let size = match &unsigned[..unsigned.len() - rest.len()] {
                "" => return Err(self.unexpected()),
                size => size.parse::<u32>().ok().filter(|&size| size <= MOST_EXPONENT),
            };
            let side = if signed.starts_with('-') { &mut down } else { &mut up };
            *side += size.ok_or("it needs over 2,000 digits")?;
        }
        self.rest = rest;
        Ok(Formula::Fraction(digits * BigInt::from(10).pow(up), BigInt::from(10).pow(down)))
    }
}
