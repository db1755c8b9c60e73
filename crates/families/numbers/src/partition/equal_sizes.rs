//! Heaps whose numbers of items differ by one at most, as an ordinary split of other weights.
//!
//! Each item gains more than all of them weigh, so that a good split has equal sizes. Where the heaps
//! cannot all be as large, each also takes one far heavier marker, and some markers stand in for an item.

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Halt};

use super::instance::{Instance, Settings};
use super::solving::{Algorithm, Outcome, Problem};
use super::verify::{self, Split};
use super::weight::Weight;

/// The instance is that of the weights, none of which has a root.
pub fn solve(weights: &[Weight], instance: &Instance, control: &Control) -> Result<Outcome, Halt> {
    let (places, heaps) = (instance.places, instance.heaps);
    let _memory = control.reserve((weights.len() + heaps) as u64 * (64 + u64::from(places)))?;
    let scaled = weights.iter().map(|it| &it.digits * BigUint::from(10u8).pow(places - it.places));
    let (scaled, larger) = (Vec::from_iter(scaled), weights.len() % heaps);
    let gain = (scaled.iter().sum::<BigUint>() * 2u8).max(1u8.into());
    let marker = &gain * (2 * (weights.len() + heaps));
    let markers =
        (0..heaps).filter(|_| larger > 0).map(|heap| &marker + &gain * u8::from(heap >= larger));
    let all = scaled.iter().map(|it| it + &gain).chain(markers);
    let all = Vec::from_iter(all.map(|digits| Weight { digits, places, radicand: 1 }));
    let shifted = Instance::new(&all, &Settings { heaps, ..Settings::default() }, control)?;
    let mut outcome = Problem::new(&shifted).solve(Algorithm::Auto, control)?;
    let Split { mut heaps, optimal, lower_bound, .. } = outcome.split;
    heaps.iter_mut().for_each(|heap| heap.retain(|&item| item <= weights.len()));
    let failed = |fault| Error::Failed(format!("the split that was found is wrong: {fault}"));
    outcome.split =
        Split { optimal, lower_bound, ..verify::check(instance, heaps).map_err(failed)? };
    Ok(outcome)
}
