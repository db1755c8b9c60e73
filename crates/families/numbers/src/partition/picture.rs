//! A split as bars.

use std::f64::consts::LOG2_10;

use num_traits::ToPrimitive;
use unriddle_draw::heaps::{self, Heap};
use unriddle_request::Exact;

use super::weight::Weight;

const MOST_WEIGHTS: usize = 20_000;
const MOST_HEAPS: usize = 500;

/// A line marks the target, or else an equal share.
pub fn draw(
    (weights, target): (&[Weight], Option<&Weight>),
    (heaps, sums): (&[Vec<usize>], &[Exact]),
    caption: &str,
) -> Result<String, String> {
    if weights.len() > MOST_WEIGHTS || heaps.len() > MOST_HEAPS {
        return Err(format!("a picture shows 20,000 weights and {MOST_HEAPS} heaps at most"));
    }
    // Lengths are relative, so that weights beyond the range of a float have one.
    let longest = weights.iter().chain(target).map(logarithm).fold(f64::MIN, f64::max);
    let length = |weight: &Weight| (logarithm(weight) - longest).exp2();
    let share = || weights.iter().map(length).sum::<f64>() / heaps.len() as f64;
    let piece = |&item: &usize| {
        let label = weights[item - 1].to_string().replace("sqrt(", "√").replace([')', '*'], "");
        (length(&weights[item - 1]), label)
    };
    let bar = |(heap, sum): (&Vec<usize>, &Exact)| Heap {
        pieces: heap.iter().map(piece).collect(),
        note: sum.to_string(),
    };
    let bars = Vec::from_iter(heaps.iter().zip(sums).map(bar));
    Ok(heaps::draw(&bars, target.map_or_else(share, length), caption))
}

fn logarithm(weight: &Weight) -> f64 {
    let shift = weight.digits.bits().saturating_sub(64);
    let leading =
        (&weight.digits >> shift).to_f64().unwrap_or(0.0) * (weight.radicand as f64).sqrt();
    leading.log2() + shift as f64 - f64::from(weight.places) * LOG2_10
}
