//! The first hit, by continued fractions.
//!
//! Mirror the box at each bounce, and the flight is a straight line. It meets an image of the
//! slit's side at every second row of boxes, each time `drift = 2·cot(angle)` further along, and
//! the images of the slit lie 1 apart. So the pellet leaves at the first return `k` for which
//! `k·drift` is within half a slit of a whole number. That `k` comes closer than all before it,
//! which makes it the denominator of a convergent of the drift.
//!
//! Every step is taken on a lower and an upper bound of the drift. If they part, the work starts
//! again with twice the bits. That ends: by Niven's theorem the drift is irrational, except at 45°
//! and 90°, where it is given exactly. For the same reason no pellet meets a corner of the box or
//! an edge of the slit.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::{Part, Whole};
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Control, Limit};

use super::shot::{Fraction, Shot};
use super::trigonometry::{Bounds, sine_and_cosine};
use crate::lab::digits;

const SHOWN_DIGITS: usize = 12;
const DOUBLE_DIGITS: usize = 18;

/// The way of a pellet from the slit back to the slit.
#[derive(Serialize, JsonSchema, Part)]
#[words("The pellet travels {decimal} and leaves after {}.", counted(grouped(bounces), "bounce"))]
pub struct Flight {
    /// In sides of the box. Past the range of a double, it is a string.
    pub distance: Distance,
    /// The distance, correctly rounded to 12 significant digits or 2 decimals, whichever is more.
    pub decimal: String,
    /// How often the pellet meets a wall.
    pub bounces: Whole,
    /// How often it comes back to the side of the slit, counting the time that it leaves.
    pub returns: Whole,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Distance {
    Double(f64),
    Decimal(String),
}

/// A return that comes closer to the middle of the slit than any before it.
#[derive(Serialize, JsonSchema)]
pub struct Approach {
    #[serde(rename = "return")]
    pub returns: String,
    /// How far from the middle it lands.
    pub miss: String,
}

/// The flight, and the approaches that lead to its end.
pub fn solve(shot: &Shot, control: &Control) -> Result<(Flight, Vec<Approach>), Limit> {
    let (angle, mut meter) = (shot.acute_angle(), control.meter());
    let mut bits = 128 + 2 * (shot.slit.denominator.bits() + angle.denominator.bits());
    loop {
        let [sine, cosine] = sine_and_cosine(&angle, bits, &mut meter)?;
        if let Some(drift) = drift(&angle, &sine, &cosine, bits) {
            let mut descent = Descent::new(drift, bits);
            let mut approaches = Vec::new();
            while let Some((approach, leaves)) = descent.step(&shot.slit) {
                meter.tick(1)?;
                // The first two convergents can both belong to the first return.
                approaches.pop_if(|last: &mut Approach| last.returns == approach.returns);
                approaches.push(approach);
                if leaves {
                    let Some(flight) = descent.flight(&sine) else { break };
                    return Ok((flight, approaches));
                }
            }
        }
        bits *= 2;
    }
}

fn drift(angle: &Fraction, sine: &Bounds, cosine: &Bounds, bits: u64) -> Option<Bounds> {
    for (degrees, drift) in [(45u8, 2), (90, 0)] {
        if angle.numerator == &angle.denominator * degrees {
            return Some([drift; 2].map(|drift| BigInt::from(drift) << bits));
        }
    }
    let bound = |end: usize| (&cosine[end] << (bits + 1)) / &sine[1 - end] + end;
    (sine[0].is_positive() && cosine[0].is_positive()).then(|| [0, 1].map(bound))
}

/// The value that both bounds give, if they give the same.
fn agreed<T: PartialEq>(of_bound: impl Fn(usize) -> T) -> Option<T> {
    Some(of_bound(0)).filter(|value| *value == of_bound(1))
}

struct Convergent {
    /// The boxes crossed sideways.
    boxes: BigInt,
    returns: BigInt,
    /// The distance of `returns·drift` from `boxes`, for each bound of the drift.
    miss: [BigInt; 2],
}

/// Euclid's algorithm on the drift and 1.
struct Descent {
    older: Convergent,
    newer: Convergent,
    one: BigInt,
}

impl Descent {
    fn new(drift: Bounds, bits: u64) -> Self {
        let one = BigInt::one() << bits;
        let older = Convergent { boxes: BigInt::zero(), returns: BigInt::one(), miss: drift };
        let miss = [one.clone(), one.clone()];
        let newer = Convergent { boxes: BigInt::one(), returns: BigInt::zero(), miss };
        Self { older, newer, one }
    }

    /// The next approach, and whether it is inside the slit, unless the bounds disagree. A miss of
    /// 0 is inside, so no later step divides by it.
    fn step(&mut self, slit: &Fraction) -> Option<(Approach, bool)> {
        let Self { older, newer, one } = self;
        let quotient = agreed(|end| older.miss[end].div_floor(&newer.miss[end]))?;
        older.boxes += &quotient * &newer.boxes;
        older.returns += &quotient * &newer.returns;
        for (miss, less) in older.miss.iter_mut().zip(&newer.miss) {
            *miss -= &quotient * less;
        }
        std::mem::swap(older, newer);
        let leaves =
            agreed(|end| &newer.miss[end] * &slit.denominator * 2u8 < &slit.numerator * &*one)?;
        let miss = agreed(|end| digits::rounded(&newer.miss[end], one, SHOWN_DIGITS))?;
        Some((Approach { returns: newer.returns.to_string(), miss }, leaves))
    }

    /// The flight that ends at the latest approach.
    fn flight(&self, sine: &Bounds) -> Option<Flight> {
        let rows = &self.newer.returns * 2u8;
        let height = &rows * &self.one;
        let distance = |digits| agreed(|end| digits::rounded(&height, &sine[end], digits));
        let (double, decimal) = (distance(DOUBLE_DIGITS)?.parse(), distance(SHOWN_DIGITS)?);
        let double = double.ok().filter(|it: &f64| it.is_finite()).map(Distance::Double);
        Some(Flight {
            distance: double.unwrap_or_else(|| Distance::Decimal(decimal.clone())),
            decimal,
            bounces: Whole::of(rows - 1u8 + &self.newer.boxes),
            returns: Whole::of(&self.newer.returns),
        })
    }
}
