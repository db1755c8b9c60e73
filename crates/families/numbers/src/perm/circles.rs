//! Two permutations that come from going round a circle: Josephus's, and the golden one.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_math::arrange::rotation::Rotation;
use unriddle_math::arrange::{josephus as elimination, ratio};
use unriddle_math::formula::Formula;
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Control, Error, Fault, Halt, Verdict, verdict};

use super::multiplier::{Bounds, Obstacle};
use super::permutation::MOST_MADE;
use crate::asking::at_most;

/// Hours of work.
const MOST_ROUNDS: f64 = 1e12;
const MOST_PARTS: usize = 50;

/// The people 1 to `n` stand in a circle, and every `step`-th of those who remain goes out. Returns
/// them in the order in which they go.
pub fn josephus(
    n: u32,
    step: impl Into<BigUint>,
    control: &Control,
) -> Result<Verdict<Vec<u32>>, Error> {
    verdict(going_out(n, &step.into(), &control.started()))
}

pub fn going_out(n: u32, step: &BigUint, control: &Control) -> Result<Vec<u32>, Halt> {
    check_circle(&at_most("N", &n.into(), MOST_MADE)?.into(), step)?;
    let _memory = control.reserve(5 * u64::from(n))?;
    let mut order = elimination::order(n, step, &mut control.meter())?;
    order.iter_mut().for_each(|person| *person += 1);
    Ok(order)
}

/// The `turn`-th person to go out of such a circle, of any size. Turn `n` gives the survivor.
pub fn josephus_nth(
    n: impl Into<BigUint>,
    step: impl Into<BigUint>,
    turn: impl Into<BigUint>,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    verdict(nth_out(&n.into(), &step.into(), &turn.into(), &control.started()))
}

pub fn nth_out(
    n: &BigUint,
    step: &BigUint,
    turn: &BigUint,
    control: &Control,
) -> Result<BigUint, Halt> {
    check_circle(n, step)?;
    if turn.bits() == 0 || turn > n {
        return Err(Fault::malformed("the turns count from 1 to N").in_option("nth").into());
    }
    if *step > BigUint::ONE && elimination::rounds(n, step, turn) > MOST_ROUNDS {
        let limit = grouped(MOST_ROUNDS);
        let cause = format!("this takes over {limit} rounds; the step or the turn must be smaller");
        return Err(Fault::too_large(cause).into());
    }
    let mut meter = control.meter();
    meter.set_stage("going round");
    Ok(elimination::nth_out(n, step, turn, &mut meter)? + 1u8)
}

fn check_circle(n: &BigUint, step: &BigUint) -> Result<(), Fault> {
    match (n.bits(), step.bits()) {
        (0, _) => Err(Fault::malformed("a circle needs 1 person or more").in_argument("N")),
        (_, 0) => Err(Fault::malformed("the step must be 1 or more").in_argument("STEP")),
        _ => Ok(()),
    }
}

/// One way in which a member of the golden order is followed by the next.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Gap {
    /// The next member less this one.
    pub step: i64,
    /// How often this happens.
    pub times: u32,
    /// By how much the fractional part rises.
    pub length: f64,
}

/// The order of 1 to n by the fractional parts of their products with a multiplier, its gaps, and
/// the multiplier's own fractional part. `n` is positive.
pub fn rotated(
    n: u32,
    multiplier: &str,
    control: &Control,
) -> Result<(Rotation, Vec<Gap>, f64), Halt> {
    let fault = |cause: &str| {
        Fault::malformed(format!("{}: {cause}", quoted(multiplier))).in_option("multiplier")
    };
    let advised = |cause: String| fault(&cause).advising("write phi, 3/7, pi, e or (1+sqrt(5))/2");
    let formula = &Formula::parse(multiplier, MOST_PARTS).map_err(advised)?;
    for bits in [256, 2048, 16_384] {
        control.check()?;
        let bounds = match Bounds::of(formula, bits) {
            Ok(bounds) => bounds,
            Err(Obstacle::TooRough) => continue,
            Err(Obstacle::Bad(cause)) => return Err(fault(cause).into()),
        };
        if let Some((rotation, gaps)) = settled(n, &bounds) {
            return Ok((rotation, gaps, fractional_part(&bounds.low, &bounds)));
        }
    }
    Err(fault("it cannot be told from a fraction; if it is one, write it so").into())
}

fn fractional_part(above: &BigInt, bounds: &Bounds) -> f64 {
    ratio(above.mod_floor(&bounds.below.clone().into()).magnitude(), &bounds.below)
}

/// What every number within the bounds gives, if they agree.
fn settled(n: u32, bounds: &Bounds) -> Option<(Rotation, Vec<Gap>)> {
    let ends = [&bounds.low, &bounds.high];
    let [rotation, other] = ends.map(|end| Rotation::new(n, end, &bounds.below));
    if rotation != other || (ends[1] - ends[0]).magnitude() << 64 > bounds.below {
        return None;
    }
    let gap = |(step, times): (i64, u32)| {
        let [length, other] = ends.map(|end| fractional_part(&(end * step), bounds));
        ((length - other).abs() <= 1e-14 * length).then_some(Gap { step, times, length })
    };
    Some((rotation, rotation.steps().into_iter().map(gap).collect::<Option<_>>()?))
}
