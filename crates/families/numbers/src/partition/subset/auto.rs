//! Choosing among the methods.
//!
//! Differencing leaves a few small numbers, whose best subset is found exactly. Each rung of the
//! ladder leaves more of them. Many weights soon meet the bound in this way, and otherwise the
//! ladder gives ever better subsets until the whole problem is hardly dearer than the next rung.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use unriddle_runtime::Limit;

use super::differencing::Reduction;
use super::{Best, Goal, Method, table};
use crate::partition::instance::Items;
use crate::partition::work::Work;

/// A rung is worth climbing if the whole problem has this many bits more.
const MARGIN: usize = 8;

/// Proves the best subset, unless that takes as long as a problem of more than `effort` items.
pub fn search(best: &mut Best<'_>, effort: usize, work: &mut Work<'_>) -> Result<(), Limit> {
    if !best.proved {
        best.offer(most_items(best.goal));
    }
    let (goal, bits) = (best.goal, bits(best.goal.items));
    for size in [12, 20, 26].into_iter().chain((32..).step_by(4)) {
        if best.proved || size > effort {
            break;
        }
        if table_is_cheaper(goal, size, work) {
            return table::search(best, work);
        }
        if bits < (size + MARGIN) as f64 || size + MARGIN > goal.items.len() {
            return best.search(Method::FourLists, work);
        }
        let reduction = Reduction::new(goal, size, work)?;
        let Some(reduced) = &reduction.goal() else { continue };
        let mut rung = Best::first_fit(reduced);
        let ended = rung.search(Method::FourLists, work);
        best.offer(reduction.expand(&rung.members, goal.items.len()));
        ended?;
    }
    Ok(())
}

fn table_is_cheaper(goal: &Goal<'_>, size: usize, work: &Work<'_>) -> bool {
    let Some(last) = table::last_sum(goal) else { return false };
    let steps = last as f64 * (1.0 + table::bundles(goal).len() as f64 / 64.0);
    steps < 32.0 * (size as f64 / 2.0).exp2()
        && table::bytes(last) < work.control.memory_available()
}

/// About the logarithm of the number of distinct sums.
fn bits(items: &Items<'_>) -> f64 {
    let mut classes: BTreeMap<u64, (f64, BigInt, &BigInt)> = BTreeMap::new();
    for run in items.runs() {
        let value = &items.values[run.start];
        let class = classes.entry(items.radical(run.start)).or_insert((0.0, BigInt::ZERO, value));
        *class = (class.0 + ((run.len() + 1) as f64).log2(), &class.1 + value * run.len(), value);
    }
    // Multiples of a root are most often small multiples of the least one.
    let bits = |(bits, total, least): (f64, BigInt, &BigInt)| match (total / least).to_f64() {
        Some(multiples) if items.has_roots() && multiples < 4096.0 && bits < 16.0 => {
            bits.min((multiples + 1.0).log2())
        }
        _ => bits,
    };
    classes.into_values().map(bits).sum()
}

/// As many items as can fit, each then changed for as heavy a one as fits. This settles weights
/// that are nearly equal, where differencing does badly.
fn most_items(goal: &Goal<'_>) -> Vec<usize> {
    let values = &goal.items.values;
    let lightest = values.len() - goal.heaviest.len()..values.len();
    let mut room = &goal.ceiling - values[lightest.clone()].iter().sum::<BigInt>();
    let mut free = 0;
    let raise = |item: usize| {
        let most = &values[item] + &room;
        let heavier = free + values[free..item].partition_point(|value| *value > most);
        (room, free) = (most - &values[heavier], heavier + 1);
        heavier
    };
    lightest.map(raise).collect()
}
