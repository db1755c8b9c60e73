//! Quick splits, without a proof.

use std::collections::BinaryHeap;

use num_bigint::BigInt;
use unriddle_runtime::Limit;

use super::Heaps;
use crate::partition::instance::Items;
use crate::partition::work::Work;

/// Each item goes to the first heap with room up to an equal share, or else to the lightest.
pub fn first_fit(items: &Items<'_>, count: usize) -> Heaps {
    fill(items, count, &(&items.total / count))
}

/// The same with any share. With none, each item goes to the lightest heap.
pub fn fill(items: &Items<'_>, count: usize, share: &BigInt) -> Heaps {
    let (mut loads, leaves) = (vec![BigInt::ZERO; count], count.next_power_of_two());
    // A tournament: each node names the lightest heap below it. Spare leaves repeat the last heap.
    let mut tree: Vec<usize> =
        (0..2 * leaves).map(|at| at.saturating_sub(leaves).min(count - 1)).collect();
    (1..leaves).rev().for_each(|node| tree[node] = tree[2 * node]);
    let mut heaps = vec![Vec::new(); count];
    for (item, value) in items.values.iter().enumerate() {
        let (most, mut node) = ((share - value).max(loads[tree[1]].clone()), 1);
        while node < leaves {
            node = 2 * node + usize::from(loads[tree[2 * node]] > most);
        }
        heaps[tree[node]].push(item);
        loads[tree[node]] += value;
        while node > 1 {
            node /= 2;
            let (left, right) = (tree[2 * node], tree[2 * node + 1]);
            tree[node] = if loads[left] <= loads[right] { left } else { right };
        }
    }
    heaps
}

/// Karmarkar and Karp's method: the two partial splits with the widest ranges are joined, the
/// heaviest heap of one to the lightest of the other.
pub fn differencing(items: &Items<'_>, count: usize, work: &mut Work<'_>) -> Result<Heaps, Limit> {
    // A partial split lists its heaps that are not empty, heaviest first, each by one of its items.
    let range = |split: &[(BigInt, usize)]| match split.get(count - 1) {
        Some(lightest) => &split[0].0 - &lightest.0,
        None => split[0].0.clone(),
    };
    let alone = items.values.iter().cloned().zip(0..).map(|heap| vec![heap]);
    let mut splits: BinaryHeap<_> = alone.map(|split| (range(&split), split)).collect();
    let mut joined = Vec::new();
    let mut heap_of = vec![0; items.len()];
    while let Some((_, mut split)) = splits.pop() {
        let Some((_, other)) = splits.pop() else {
            split.iter().enumerate().for_each(|(heap, &(_, item))| heap_of[item] = heap);
            break;
        };
        work.tick(split.len() + other.len())?;
        let before = split.len();
        for (place, (load, item)) in (0..count).rev().zip(other) {
            if place < before {
                split[place].0 += load;
                joined.push((item, split[place].1));
            } else {
                split.push((load, item));
            }
        }
        split.sort_by(|a, b| b.0.cmp(&a.0));
        splits.push((range(&split), split));
    }
    joined.into_iter().rev().for_each(|(item, leader)| heap_of[item] = heap_of[leader]);
    let mut heaps = vec![Vec::new(); count];
    heap_of.into_iter().enumerate().for_each(|(item, heap)| heaps[heap].push(item));
    Ok(heaps)
}
