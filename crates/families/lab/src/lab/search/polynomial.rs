//! Polynomials in x with exact coefficients, read from text such as `(x - 2)^2 + x/3`.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use unriddle_runtime::text::quoted;

const MOST_CHARACTERS: usize = 500;
const MOST_DEGREE: usize = 100;
const MOST_BITS: u64 = 10_000;

#[derive(Clone, Debug)]
pub struct Polynomial {
    /// From the constant term up.
    numerators: Vec<BigInt>,
    /// Positive.
    denominator: BigInt,
}

impl Polynomial {
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = text
            .to_lowercase()
            .replace("**", "^")
            .replace('−', "-")
            .replace('²', "^2")
            .replace('³', "^3");
        if text.len() > MOST_CHARACTERS {
            return Err(format!("a polynomial has {MOST_CHARACTERS} characters at most"));
        }
        let mut reader = Reader { rest: text.trim() };
        let sum = reader.sum()?;
        if reader.rest.is_empty() { Ok(sum) } else { Err(reader.expected("+, -, *, / or ^")) }
    }

    /// The value at `x / unit`, times the positive number that [`scale`](Self::scale) gives.
    pub fn scaled_value(&self, x: i128, unit: i128) -> BigInt {
        let (mut value, mut power) = (BigInt::zero(), BigInt::one());
        for numerator in self.numerators.iter().rev() {
            value = value * x + numerator * &power;
            power *= unit;
        }
        value
    }

    pub fn scale(&self, unit: i128) -> BigInt {
        BigInt::from(unit).pow(self.numerators.len() as u32 - 1) * &self.denominator
    }

    fn constant(numerator: BigInt, denominator: BigInt) -> Self {
        Self { numerators: vec![numerator], denominator }
    }

    fn negated(self) -> Self {
        Self { numerators: self.numerators.into_iter().map(|it| -it).collect(), ..self }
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

struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn takes(&mut self, mark: char) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn expected(&self, what: &str) -> String {
        let place = if self.rest.is_empty() { "the end".into() } else { quoted(self.rest) };
        format!("expected {what} at {place}; give a polynomial in x, such as \"(x - 2)^2 + x/3\"")
    }

    fn sum(&mut self) -> Result<Polynomial, String> {
        let mut sum = self.product()?;
        while self.rest.starts_with(['+', '-']) {
            sum = sum.plus(&self.product()?)?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Polynomial, String> {
        let mut product = self.power()?;
        loop {
            if self.takes('*') || self.rest.starts_with(['x', '(']) {
                product = product.times(&self.power()?)?;
            } else if self.takes('/') {
                let Polynomial { numerators, denominator } = self.power()?;
                let divisor = match &numerators[..] {
                    [divisor] if !divisor.is_zero() => divisor,
                    _ => return Err("a polynomial divides only by numbers other than 0".into()),
                };
                product = product
                    .times(&Polynomial::constant(denominator * divisor.signum(), divisor.abs()))?;
            } else {
                return Ok(product);
            }
        }
    }

    fn power(&mut self) -> Result<Polynomial, String> {
        if self.takes('-') {
            return self.power().map(Polynomial::negated);
        }
        self.takes('+');
        if self.rest.starts_with('-') {
            return self.power();
        }
        let base = self.atom()?;
        if !self.takes('^') {
            return Ok(base);
        }
        let fault = self.expected(&format!("an exponent from 0 to {MOST_DEGREE}"));
        let exponent = self.number().parse().ok().filter(|&it| it <= MOST_DEGREE).ok_or(fault)?;
        (0..exponent)
            .try_fold(Polynomial::constant(1.into(), 1.into()), |power, _| power.times(&base))
    }

    fn atom(&mut self) -> Result<Polynomial, String> {
        if self.takes('x') {
            return Ok(Polynomial { numerators: vec![0.into(), 1.into()], denominator: 1.into() });
        }
        if self.takes('(') {
            let inner = self.sum()?;
            return if self.takes(')') { Ok(inner) } else { Err(self.expected("`)`")) };
        }
        let (fault, number) = (self.expected("x, a number or `(`"), self.number());
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let numerator = [whole, fraction].concat().parse().map_err(|_| fault)?;
        Ok(Polynomial::constant(numerator, BigInt::from(10).pow(fraction.len() as u32)))
    }

    fn number(&mut self) -> &'a str {
        let after = self.rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let number = &self.rest[..self.rest.len() - after.len()];
        self.rest = after.trim_start();
        number
    }
}
