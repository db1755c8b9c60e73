//! Which game is played.

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Error, Fault};

use super::takes::Takes;

/// The bits of an octal digit: what a take may leave of its heap.
pub const NOTHING: u8 = 1;
pub const ONE_HEAP: u8 = 2;
pub const TWO_HEAPS: u8 = 4;

const MOST_DIGITS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Plain,
    Subtraction(Takes),
    /// The digit for each take from 0. The last is not 0, unless it is the only one.
    Octal(Vec<u8>),
}

impl Kind {
    pub fn take(amounts: &str) -> Result<Self, Fault> {
        amounts.parse().map(Self::Subtraction).map_err(|cause| Fault::from(cause).in_option("take"))
    }

    pub fn octal(code: &str) -> Result<Self, Fault> {
        let fault =
            |cause: &str| Fault::from(format!("{} {cause}", quoted(code))).in_option("octal");
        let (whole, fraction) = match code.trim() {
            "4" => ("4", ""),
            code => (code.split_once(['.', ',', '·']))
                .ok_or_else(|| fault("has no point; write a code such as 0.77"))?,
        };
        let mut digits = match whole {
            "" | "0" if !fraction.is_empty() => vec![0],
            "4" => vec![TWO_HEAPS],
            _ => return Err(fault("is not 0. or 4. followed by digits, such as 0.77")),
        };
        if !fraction.bytes().all(|digit| (b'0'..=b'7').contains(&digit)) {
            return Err(fault("has something other than the digits 0 to 7 after the point"));
        }
        digits.extend(fraction.trim_end_matches('0').bytes().map(|digit| digit - b'0'));
        if digits.len() > MOST_DIGITS + 1 {
            return Err(fault(&format!("has over {MOST_DIGITS} digits")));
        }
        Ok(Self::Octal(digits))
    }
}

/// The moves of a game, and who wins at its end. The default is plain Nim in normal play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(super) kind: Kind,
    #[doc(hidden)]
    pub misere: bool,
}

impl Rules {
    /// A subtraction game, such as `1,3,8`, `2..5` or `squares,7`.
    pub fn take(amounts: &str) -> Result<Self, Error> {
        Ok(Self { kind: Kind::take(amounts)?, misere: false })
    }

    /// An octal game, such as `0.77` or `4.3`.
    pub fn octal(code: &str) -> Result<Self, Error> {
        Ok(Self { kind: Kind::octal(code)?, misere: false })
    }

    /// The same moves, but whoever makes the last one loses.
    #[must_use]
    pub fn misere(self) -> Self {
        Self { misere: true, ..self }
    }

    #[doc(hidden)]
    pub fn splits(&self) -> bool {
        matches!(&self.kind, Kind::Octal(digits) if digits.iter().any(|it| it & TWO_HEAPS != 0))
    }

    /// The octal digit of a take, or `None` if it is too large to test for a prime.
    pub(super) fn digit(&self, take: &BigUint) -> Option<u8> {
        let allowed = match &self.kind {
            Kind::Octal(digits) => {
                return Some(*take.to_usize().and_then(|take| digits.get(take)).unwrap_or(&0));
            }
            _ if take.is_zero() => false,
            Kind::Plain => true,
            Kind::Subtraction(takes) => takes.contains(take)?,
        };
        Some(if allowed { NOTHING | ONE_HEAP } else { 0 })
    }

    /// Each amount that may be taken, ascending, with its octal digit.
    #[doc(hidden)]
    pub fn takes(&self) -> Box<dyn Iterator<Item = (BigUint, u8)> + '_> {
        let whole = |take| (take, NOTHING | ONE_HEAP);
        match &self.kind {
            Kind::Plain => Box::new((1u64..).map(BigUint::from).map(whole)),
            Kind::Subtraction(takes) => {
                let first = takes.after(&BigUint::ZERO);
                Box::new(std::iter::successors(first, |take| takes.after(take)).map(whole))
            }
            Kind::Octal(digits) => {
                let all = digits.iter().enumerate().filter(|(_, digit)| **digit != 0);
                Box::new(all.map(|(take, &digit)| (take.into(), digit)))
            }
        }
    }

    pub(super) fn range(&self) -> Option<Range> {
        match &self.kind {
            Kind::Plain => Some(Range { least: BigUint::one(), most: None }),
            Kind::Subtraction(takes) if takes.is_finite() && takes.ranges.len() == 1 => {
                let (least, most) = takes.ranges[0].clone();
                Some(Range { least, most: Some(most) })
            }
            _ => None,
        }
    }
}

/// Taking any amount from `least` to `most`, or without bound.
pub struct Range {
    pub least: BigUint,
    pub most: Option<BigUint>,
}

impl Range {
    pub fn period(&self) -> Option<BigUint> {
        self.most.as_ref().map(|most| most + &self.least)
    }

    /// Each period has `least` heaps of value 0, then as many of value 1, and so on.
    pub fn grundy(&self, heap: &BigUint) -> BigUint {
        self.period().map_or_else(|| heap.clone(), |period| heap % period) / &self.least
    }
}

pub fn octal_code(digits: &[u8]) -> String {
    let fraction: String = digits[1..].iter().map(u8::to_string).collect();
    format!("{}.{}", digits[0], if fraction.is_empty() { "0" } else { &fraction })
}
