//! The weights on a common scale, and the integers that stand for them in a search.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Range;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Signed, Zero};
use unriddle_input::decimal::decimal_text;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Fault, Halt, Reservation};

use super::amount::{Amount, Term, cut_short};
use super::weight::Weight;

pub const MOST_WEIGHTS: usize = 5_000_000;
const MOST_HEAPS: usize = 1_000_000;
/// For the lists of a weight or a heap, in the heuristics and in the answer.
const BYTES_EACH: u64 = 300;

/// What to make of the weights.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How many heaps. The default is 2.
    pub heaps: usize,
    /// Find the subset whose sum is closest to this without going over. `heaps` must then be 2.
    pub target: Option<Weight>,
    /// The heaps' numbers of items differ by one at most. It takes no target, and no roots.
    pub equal_sizes: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { heaps: 2, target: None, equal_sizes: false }
    }
}

/// Every term is to be divided by `10^places`.
pub struct Instance {
    pub terms: Vec<Term>,
    pub target: Option<Term>,
    pub places: u32,
    /// Two if there is a target: the subset, and the rest.
    pub heaps: usize,
    pub equal_sizes: bool,
    _memory: Reservation,
}

/// What 1 stands for among the integers of a search.
pub enum Unit {
    /// Every weight is a whole multiple of this.
    Common(Term),
    /// `2^-bits`. The integers are too small, by less than their coefficients.
    Binary(u64),
}

impl Instance {
    pub fn new(weights: &[Weight], settings: &Settings, control: &Control) -> Result<Self, Halt> {
        check(weights.len(), settings)?;
        if settings.equal_sizes && weights.iter().any(|weight| weight.radicand != 1) {
            return Err(Fault::malformed("it takes no roots").in_option("equal_sizes").into());
        }
        let all = || weights.iter().chain(&settings.target);
        let places = all().map(|weight| weight.places).max().unwrap_or(0);
        let bytes = all().map(|weight| weight.digits.bits() / 2 + 2 * u64::from(places));
        let count = (weights.len() + settings.heaps) as u64;
        let memory = control.reserve(bytes.sum::<u64>() + BYTES_EACH * count)?;
        let (mut powers, mut meter) = (HashMap::new(), control.meter());
        let mut term = |weight: &Weight| {
            // Only long factorings are cut off, so that a stopped run has a split to show.
            if weight.radicand > u32::MAX.into() {
                meter.tick(1)?;
            }
            let zeros = places - weight.places;
            let power = powers.entry(zeros).or_insert_with(|| BigUint::from(10u8).pow(zeros));
            Ok::<_, Halt>(Term::new((&weight.digits * &*power).into(), weight.radicand))
        };
        Ok(Self {
            terms: weights.iter().map(&mut term).collect::<Result<_, _>>()?,
            target: settings.target.as_ref().map(term).transpose()?,
            places,
            heaps: settings.heaps,
            equal_sizes: settings.equal_sizes,
            _memory: memory,
        })
    }

    /// The weights that matter, heaviest first, with their places in the list and their unit.
    pub fn items(&self) -> (Items<'_>, Vec<usize>, Unit) {
        let most = self.target.as_ref().map(Term::square);
        let matters = |&place: &usize| {
            let term = &self.terms[place];
            !term.coefficient.is_zero() && most.as_ref().is_none_or(|most| term.square() <= *most)
        };
        let places: Vec<usize> = (0..self.terms.len()).filter(matters).collect();
        let terms: Vec<&Term> = places.iter().map(|&place| &self.terms[place]).collect();
        let unit = Unit::of(&terms);
        let mut values: Vec<_> = terms.iter().map(|term| unit.value(term)).zip(places).collect();
        values.sort_by(|a, b| b.0.cmp(&a.0));
        let (values, places): (Vec<_>, Vec<_>) = values.into_iter().unzip();
        let items = match unit {
            Unit::Common(_) => Items::whole(values),
            Unit::Binary(_) => {
                let errors = terms.iter().copied().chain(&self.target).map(|it| &it.coefficient);
                let terms = places.iter().map(|&place| &self.terms[place]).collect();
                Items::with_roots(values, terms, errors.sum::<BigInt>() + 1)
            }
        };
        (items, places, unit)
    }

    /// A decimal that is at most `count` units, and at least 0.
    pub fn decimal(&self, count: &BigInt, unit: &Unit) -> String {
        match unit {
            _ if !count.is_positive() => "0".into(),
            Unit::Common(unit) => unit.multiple(count).decimal(self.places),
            Unit::Binary(bits) => {
                let digits = count.magnitude() * BigUint::from(5u8).pow(*bits as u32);
                cut_short(&decimal_text(digits, self.places + *bits as u32))
            }
        }
    }
}

impl Unit {
    fn of(terms: &[&Term]) -> Self {
        let radical = terms.first().map_or(1, |term| term.radical);
        let coefficients = terms.iter().map(|term| &term.coefficient);
        if terms.iter().any(|term| term.radical != radical) {
            // Two weights that differ do so by 1 / (2 * the larger) at least, so these bits put
            // the weights in their true order.
            return Self::Binary(2 * coefficients.sum::<BigInt>().bits() + 128);
        }
        let common = |all: BigInt, next| if all.is_one() { all } else { all.gcd(next) };
        let divisor = coefficients.fold(BigInt::ZERO, common);
        Self::Common(Term { coefficient: divisor.max(BigInt::one()), radical })
    }

    /// How many units a term holds, rounded down.
    pub fn value(&self, term: &Term) -> BigInt {
        let Term { coefficient, radical } = term;
        match self {
            Self::Common(unit) if unit.radical == *radical => coefficient / &unit.coefficient,
            Self::Common(unit) => (term.square() / unit.radical).sqrt() / &unit.coefficient,
            Self::Binary(bits) => coefficient * (BigInt::from(*radical) << (2 * bits)).sqrt(),
        }
    }
}

fn check(weights: usize, settings: &Settings) -> Result<(), Fault> {
    Err(if weights == 0 {
        Fault::malformed("there are no weights").advising("give some, such as 8 7 6 5 4")
    } else if weights > MOST_WEIGHTS {
        Fault::too_large(format!("there are over {} weights", grouped(MOST_WEIGHTS)))
    } else if !(1..=MOST_HEAPS).contains(&settings.heaps) {
        Fault::from(format!("give a number from 1 to {}", grouped(MOST_HEAPS))).in_option("heaps")
    } else if settings.target.is_some() && settings.heaps != 2 {
        Fault::between("target", "picks one subset, so it cannot be combined with", "heaps")
    } else if settings.target.is_some() && settings.equal_sizes {
        Fault::conflict("target", "equal_sizes")
    } else {
        return Ok(());
    })
}

/// Positive integers, largest first. Either they are the weights, or they approximate roots.
pub struct Items<'a> {
    pub values: Vec<BigInt>,
    pub total: BigInt,
    /// More than the error of a sum in which each value, and the target, has a factor from -1 to 1.
    /// It is 0 where the values are the weights.
    pub slack: BigInt,
    /// Empty where the values are the weights.
    terms: Vec<&'a Term>,
}

impl<'a> Items<'a> {
    pub fn whole(values: Vec<BigInt>) -> Self {
        Self::with_roots(values, Vec::new(), BigInt::ZERO)
    }

    pub fn with_roots(values: Vec<BigInt>, terms: Vec<&'a Term>, slack: BigInt) -> Self {
        Self { total: values.iter().sum(), values, slack, terms }
    }

    /// Some of the values, given in order, as weights of their own.
    pub fn part(&self, members: &[usize]) -> Items<'static> {
        Items::whole(members.iter().map(|&item| self.values[item].clone()).collect())
    }

    pub(super) fn len(&self) -> usize {
        self.values.len()
    }

    pub fn has_roots(&self) -> bool {
        !self.terms.is_empty()
    }

    pub fn radical(&self, item: usize) -> u64 {
        self.terms.get(item).map_or(1, |term| term.radical)
    }

    pub fn sum(&self, members: &[usize]) -> BigInt {
        members.iter().map(|&item| &self.values[item]).sum()
    }

    /// The true sum. Only for roots.
    pub fn exact(&self, members: &[usize]) -> Amount {
        members.iter().map(|&item| self.terms[item]).collect()
    }

    /// Compares two quantities by their integers, or by `exactly` if those are within `slacks`.
    pub fn compare(
        &self,
        (first, second): (&BigInt, &BigInt),
        slacks: usize,
        exactly: impl FnOnce() -> Ordering,
    ) -> Ordering {
        if self.has_roots() && (first - second).abs() <= &self.slack * slacks {
            return exactly();
        }
        first.cmp(second)
    }

    /// The stretches of equal weights.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let stretch = |equal: &[BigInt]| {
            end += equal.len();
            end - equal.len()..end
        };
        self.values.chunk_by(|a, b| a == b).map(stretch).collect()
    }
}
