//! Golden-section search, on whole steps, where the ratio is that of two Fibonacci numbers.

use unriddle_runtime::Error;

/// The best of `count` places, whose values improve and then worsen. `right_is_better` compares
/// two places, of which one won the comparison before.
pub fn best(count: u128, right_is_better: &mut dyn FnMut(u128, u128) -> bool) -> u128 {
    let (mut short, mut long, mut start) = (1, 1, 0);
    while short + long <= count {
        (short, long) = (long, short + long);
    }
    // The best is among the `short + long - 1` places from `start` on.
    while short < long {
        let (left, right) = (start + short - 1, start + long - 1);
        if right < count && right_is_better(left, right) {
            start += short;
        }
        (short, long) = (long - short, short);
    }
    start
}

/// The place of the least value. Each step but the first takes one new value.
pub fn least<V: PartialOrd>(count: u128, mut value: impl FnMut(u128) -> V) -> u128 {
    let mut winner: Option<(u128, V)> = None;
    best(count, &mut |left, right| {
        let [left, right] = [left, right].map(|place| {
            winner.take_if(|it| it.0 == place).unwrap_or_else(|| (place, value(place)))
        });
        let right_wins = right.1 < left.1;
        winner = Some(if right_wins { right } else { left });
        right_wins
    })
}

/// Finds, to within `tolerance`, where a function that falls and then rises is least.
///
/// Rounding flattens a smooth minimum, so only about half the digits of a double can be found.
pub fn golden_section(
    mut function: impl FnMut(f64) -> f64,
    between: std::ops::RangeInclusive<f64>,
    tolerance: f64,
) -> Result<f64, Error> {
    let (low, high) = between.into_inner();
    if !((0.0..f64::INFINITY).contains(&(high - low)) && tolerance > 0.0) {
        let message = "golden-section search needs a finite, rising range and a positive tolerance";
        return Err(Error::Invalid(message.into()));
    }
    // Steps that doubles cannot tell apart would tie, and mislead the search.
    let finest = 4.0 * f64::EPSILON * low.abs().max(high.abs());
    let steps = ((high - low) / tolerance.max(finest)).ceil().max(1.0);
    let point = |step: u128| (low + (high - low) * (step as f64 / steps)).min(high);
    Ok(point(least(steps as u128 + 1, |step| function(point(step)))))
}
