//! People stand in a circle, and every k-th of those who remain goes out. The step k is positive.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;
use unriddle_runtime::{Limit, Meter};

use super::remaining::Remaining;

/// The people in the order in which they go out. `n` is below 2^31. The time does not depend on
/// the step, while that fits a word.
pub fn order(n: u32, step: &BigUint, meter: &mut Meter) -> Result<Vec<u32>, Limit> {
    let skipped: Vec<u64> = (step - 1u8).iter_u64_digits().rev().collect();
    let (mut circle, mut place) = (Remaining::all(n as usize), 0);
    let mut out = Vec::with_capacity(n as usize);
    for left in (1..=u64::from(n)).rev() {
        meter.tick(1 + skipped.len() as u64)?;
        place += match skipped[..] {
            [word] if word < left => word,
            [word] => word % left,
            _ => skipped.iter().fold(0, |high, &low| {
                ((u128::from(high) << 64 | u128::from(low)) % u128::from(left)) as u64
            }),
        };
        place -= if place >= left { left } else { 0 };
        out.push(place as u32);
    }
    for places in out.chunks_mut(1 << 12) {
        meter.tick(places.len() as u64)?;
        circle.take_at(places);
    }
    Ok(out)
}

/// The `turn`-th person out, where `1 <= turn <= n`.
pub fn nth_out(
    n: &BigUint,
    step: &BigUint,
    turn: &BigUint,
    meter: &mut Meter,
) -> Result<BigUint, Limit> {
    let left = n - turn + 1u8;
    match [n, step, &left].map(|number| number.to_u128().filter(|&it| it < 1 << 126)) {
        [Some(n), Some(step), Some(left)] if n.max(step) < 1 << 62 => {
            trace_back(n as u64, step as u64, left as u64, meter).map(BigUint::from)
        }
        [Some(n), Some(step), Some(left)] => trace_back(n, step, left, meter).map(BigUint::from),
        _ => trace_back(n.clone(), step.clone(), left, meter),
    }
}

/// About how many rounds [`nth_out`] takes: one for each person while the circle is smaller than
/// the step, and after that one for each lap.
pub fn rounds(n: &BigUint, step: &BigUint, turn: &BigUint) -> f64 {
    let float = |number: &BigUint| number.to_f64().unwrap_or(f64::INFINITY);
    let left = n - turn + 1u8;
    let laps_from = step.clamp(&left, n);
    let growth = super::ratio(&(n - laps_from), laps_from).ln_1p();
    let laps = float(step) * growth.min((n.bits() - laps_from.bits() + 1) as f64);
    (float(&(laps_from - &left)) + laps).min(float(turn))
}

/// Follows the next to go out of a circle of `size` back to the circle of `n`. Each person who is
/// put back moves that place on by a step, and all the moves of one lap are made at once. No value
/// exceeds 2n + step.
fn trace_back<T: Integer + Clone>(
    n: T,
    step: T,
    mut size: T,
    meter: &mut Meter,
) -> Result<T, Limit> {
    let skipped = step.clone() - T::one();
    if skipped.is_zero() {
        return Ok(n - size);
    }
    let mut place = skipped.clone() % size.clone();
    while size < n {
        meter.tick(1)?;
        let room = size.clone() - place.clone() - T::one();
        let within_lap = if room < skipped { T::zero() } else { room / skipped.clone() };
        let moves = (within_lap + T::one()).min(n.clone() - size.clone());
        size = size + moves.clone();
        place = place + moves * step.clone();
        if place >= size {
            place = place - size.clone();
        }
        if place >= size {
            place = place % size.clone();
        }
    }
    Ok(place)
}
