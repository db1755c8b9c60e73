//! The best way to ask, whether the number is above the middle of those that are left, and how many
//! questions it takes beside random subsets.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::tree::{self, Node};
use unriddle_request::parts::Drawing;
use unriddle_request::{Exact, Part};
use unriddle_runtime::text::{counted, grouped};

const MOST_DRAWN: u64 = 128;
/// The fraction for random subsets has about n²/11 digits.
const MOST_EXACT: u64 = 1000;
const LONGEST_SHOWN_FRACTION: usize = 40;

/// The numbers that are still possible, with both ends.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub low: u64,
    pub high: u64,
}

impl Span {
    pub fn up_to(high: u64) -> Self {
        Self { low: 1, high }
    }

    /// What the next question compares with, unless one number is left.
    pub fn middle(self) -> Option<u64> {
        (self.low < self.high).then(|| self.low.midpoint(self.high))
    }

    pub fn narrowed(self, middle: u64, is_above: bool) -> Self {
        let Self { low, high } = self;
        if is_above {
            Self { low: low.max(middle + 1), high }
        } else {
            Self { low, high: high.min(middle) }
        }
    }
}

pub fn question(middle: u64) -> String {
    format!("Is it greater than {middle}?")
}

/// The tree of questions, with the way to the secret in colour.
pub fn drawing(numbers: u64, secret: Option<u64>) -> Drawing {
    let few = (numbers <= MOST_DRAWN).then_some(numbers);
    let few = few.ok_or_else(|| format!("a picture shows {MOST_DRAWN} numbers at most"));
    Drawing::of(few, move |&numbers| draw(numbers, secret))
}

fn draw(numbers: u64, secret: Option<u64>) -> String {
    let (mut nodes, mut stack) = (Vec::new(), vec![(Span::up_to(numbers), None, "")]);
    while let Some((span, parent, reply)) = stack.pop() {
        let mut label = format!("{reply}{}", span.low);
        if let Some(middle) = span.middle() {
            label = format!("{reply}>{middle}?");
            stack.push((span.narrowed(middle, true), Some(nodes.len()), "if yes:\n"));
            stack.push((span.narrowed(middle, false), Some(nodes.len()), "if no:\n"));
        }
        let highlighted = secret.is_some_and(|secret| (span.low..=span.high).contains(&secret));
        nodes.push(Node { parent, label, note: String::new(), highlighted });
    }
    tree::draw(&nodes)
}

/// What it takes to find one of n equally likely numbers.
#[derive(Serialize, JsonSchema, Part)]
#[words(
    "A number from 1 to {} takes {} at worst.\n\
     On average: {} by halving, and {} with random subsets.",
    grouped(numbers),
    counted(questions, "question"),
    worded(*average, Some(average_fraction)),
    worded(*expected, expected_fraction.as_ref())
)]
pub struct Analysis {
    /// The most questions that halving takes. No way of asking can promise fewer.
    pub questions: u32,
    /// The average for halving, which is also the least possible.
    pub average: f64,
    average_fraction: Exact,
    /// The average if each question asks about a subset that is drawn uniformly from all subsets.
    pub expected: f64,
    /// Given for up to 1,000 numbers.
    pub expected_fraction: Option<Exact>,
    #[serde(skip)]
    numbers: u64,
}

impl Analysis {
    /// `numbers` is positive.
    pub fn of(numbers: u64) -> Self {
        let (questions, all) = (most_questions(numbers), u128::from(numbers));
        // Each unused leaf of the full tree lets one number be found a question sooner.
        let total = all * u128::from(questions) - ((1 << questions) - all);
        Self {
            questions,
            average: total as f64 / all as f64,
            average_fraction: Exact::fraction(total / total.gcd(&all), all / total.gcd(&all)),
            expected: random(numbers - 1),
            expected_fraction: (numbers <= MOST_EXACT).then(|| exactly_random(numbers - 1)),
            numbers,
        }
    }
}

fn worded(value: f64, exact: Option<&Exact>) -> String {
    let decimal = format!("{value:.11}");
    let decimal = decimal.trim_end_matches('0').trim_end_matches('.');
    match exact.map(Exact::as_str).filter(|it| it.contains('/')) {
        Some(short) if short.len() <= LONGEST_SHOWN_FRACTION => format!("{short} = {decimal}"),
        _ => decimal.into(),
    }
}

pub(super) fn most_questions(numbers: u64) -> u32 {
    u64::BITS - (numbers - 1).leading_zeros()
}

/// A random subset parts each rival from the secret with chance 1/2, independently. This sums the
/// chances that some rival outlasts 0, 1, 2, … questions; no term is negative, so none cancel.
fn random(rivals: u64) -> f64 {
    let outlasts = |questions: i32| -(rivals as f64 * (-0.5f64.powi(questions)).ln_1p()).exp_m1();
    if rivals == 0 { 0.0 } else { (0..160).rev().map(outlasts).sum() }
}

/// The same by inclusion and exclusion: the sum of ±C(rivals, k)·2^k / (2^k - 1).
fn exactly_random(rivals: u64) -> Exact {
    let (mut numerator, mut denominator) = (BigInt::zero(), BigInt::one());
    let mut signed_binomial = -BigInt::one();
    for k in 1..=rivals {
        signed_binomial = -signed_binomial * (rivals + 1 - k) / k;
        let below = (BigInt::one() << k) - 1u8;
        let common = signed_binomial.gcd(&below);
        let (above, below) = ((&signed_binomial / &common) << k, below / common);
        // Only a factor that both denominators have can cancel, so no gcd is of two long numbers.
        let shared = (&denominator % &below).gcd(&below);
        denominator /= &shared;
        numerator = numerator * (&below / &shared) + above * &denominator;
        let cancelled = (&numerator % &shared).gcd(&shared);
        numerator /= &cancelled;
        denominator *= below / cancelled;
    }
    Exact::fraction(numerator, denominator)
}
