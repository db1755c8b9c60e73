//! Dynamic programming: one bit for each sum that can be made.

use std::ops::Range;

use num_traits::ToPrimitive;
use unriddle_runtime::Limit;

use super::{Best, Goal};
use crate::partition::work::Work;

const MOST_SUM: u64 = 1 << 40;

/// The greatest sum in the table, if the weights are small integers.
pub fn last_sum(goal: &Goal<'_>) -> Option<u64> {
    goal.ceiling.to_u64().filter(|&last| last <= MOST_SUM && !goal.items.has_roots())
}

pub fn bytes(last_sum: u64) -> u64 {
    4 * (last_sum + 64) + last_sum / 8 + 8
}

/// Equal items go in bundles of 1, 2, 4 and so on, which can make any number of them.
pub fn bundles(goal: &Goal<'_>) -> Vec<Range<usize>> {
    let mut bundles = Vec::new();
    for mut run in goal.items.runs().into_iter().rev() {
        let mut size = 1;
        while !run.is_empty() {
            bundles.push(run.start..run.end.min(run.start + size));
            (run.start, size) = (run.start + size, 2 * size);
        }
    }
    bundles
}

pub fn search(best: &mut Best<'_>, work: &mut Work<'_>) -> Result<(), Limit> {
    if best.proved {
        return Ok(());
    }
    let last = last_sum(best.goal).ok_or(Limit::Memory)?;
    let _memory = work.reserve(bytes(last))?;
    let (last, bundles) = (usize::try_from(last).map_err(|_| Limit::Memory)?, bundles(best.goal));
    let values = &best.goal.items.values;
    let weight = |bundle: &Range<usize>| {
        (&values[bundle.start] * bundle.len()).to_usize().unwrap_or(usize::MAX)
    };
    let mut made = vec![0u64; last / 64 + 1];
    // The bundle that first made each sum.
    let mut maker = vec![0u32; 64 * made.len()];
    let is_made = |made: &[u64], sum: usize| made[sum / 64] >> (sum % 64) & 1 == 1;
    made[0] = 1;
    let mut reach = 0;
    for (name, weight) in bundles.iter().map(weight).enumerate().filter(|it| it.1 <= last) {
        reach = last.min(reach + weight);
        let (words, bits) = (weight / 64, weight % 64);
        for to in (words..=reach / 64).rev() {
            work.tick(1)?;
            let below = if to > words { made[to - words - 1] >> 1 >> (63 - bits) } else { 0 };
            let mut new = (made[to - words] << bits | below) & !made[to];
            made[to] |= new;
            while new != 0 {
                maker[64 * to + new.trailing_zeros() as usize] = name as u32;
                new &= new - 1;
            }
        }
        if is_made(&made, last) {
            break;
        }
    }
    let mut sum = (0..=reach).rev().find(|&sum| is_made(&made, sum)).unwrap_or(0);
    let mut members = Vec::new();
    while sum > 0 {
        let bundle = &bundles[maker[sum] as usize];
        members.extend(bundle.clone());
        sum -= weight(bundle);
    }
    best.offer(members);
    best.proved = true;
    Ok(())
}
