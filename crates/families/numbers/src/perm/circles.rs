//! Two permutations that come from going round a circle: Josephus's, and the golden one.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use unriddle_math::arrange::rotation::Rotation;
use unriddle_math::arrange::{josephus as elimination, ratio};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Control, Error, Halt, Verdict, invalid, verdict};

use super::multiplier::{self, Bounds, Fault};
use super::orders::checked_size;

/// Hours of work.
const MOST_ROUNDS: f64 = 1e12;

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
    check_circle(&checked_size(n)?.into(), step)?;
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
        return Err(invalid("--nth: the turns count from 1 to N").into());
    }
    if *step > BigUint::ONE && elimination::rounds(n, step, turn) > MOST_ROUNDS {
        let limit = grouped(MOST_ROUNDS);
        let cause = format!("this takes over {limit} rounds; the step or the turn must be smaller");
        return Err(invalid(cause).into());
    }
    let mut meter = control.meter();
    meter.set_stage("going round");
    Ok(elimination::nth_out(n, step, turn, &mut meter)? + 1u8)
}

fn check_circle(n: &BigUint, step: &BigUint) -> Result<(), Error> {
    match (n.bits(), step.bits()) {
        (0, _) => Err(invalid("N: a circle needs 1 person or more")),
        (_, 0) => Err(invalid("STEP: the step must be 1 or more")),
        _ => Ok(()),
    }
}

/// The numbers 1 to n, sorted by the fractional parts of their products with a multiplier.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Golden {
    /// Of equal fractional parts, the smaller number comes first.
    pub order: Vec<u32>,
    /// The ways in which neighbours in the order differ: three at most, by rising size of step.
    pub gaps: Vec<Gap>,
    pub(super) fraction: f64,
}

/// One way in which a member of a [`Golden`] order is followed by the next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gap {
    /// The next member less this one.
    pub step: i64,
    /// How often this happens.
    pub times: u32,
    /// By how much the fractional part rises.
    pub length: f64,
}

pub fn rotated(n: u32, multiplier: &str, control: &Control) -> Result<Golden, Halt> {
    if checked_size(n)? == 0 {
        return Err(invalid("N: there must be 1 point or more").into());
    }
    let fault =
        |cause: &str| invalid(format!("the multiplier {}: {cause}", quoted(multiplier))).into();
    for bits in [256, 2048, 16_384] {
        control.check()?;
        let bounds = match multiplier::evaluate(multiplier, bits) {
            Ok(bounds) => bounds,
            Err(Fault::TooRough) => continue,
            Err(Fault::Bad(cause)) => return Err(fault(&cause)),
        };
        if let Some((rotation, gaps)) = settled(n, &bounds) {
            let _memory = control.reserve(4 * u64::from(n))?;
            let mut order = Vec::with_capacity(n as usize);
            let mut meter = control.meter();
            for point in rotation.order() {
                meter.tick(1)?;
                order.push(point);
            }
            return Ok(Golden { order, gaps, fraction: fractional_part(&bounds.low, &bounds) });
        }
    }
    Err(fault("it cannot be told from a fraction; if it is one, write it so"))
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
