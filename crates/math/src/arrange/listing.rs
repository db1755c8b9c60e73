//! Going through every order of some items, and writing one out.

/// Moves the items to their next order in the dictionary, and returns `false` if they are in the
/// last, which it leaves as it is. Equal items are not told apart.
pub fn next_permutation<T: Ord>(items: &mut [T]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let larger = items[pivot + 1..].partition_point(|item| *item > items[pivot]);
    items.swap(pivot, pivot + larger);
    items[pivot + 1..].reverse();
    true
}

/// Heap's method: the n! - 1 swaps of places, from 0, that take n items through every order.
pub fn heap_swaps(n: usize) -> impl Iterator<Item = (usize, usize)> {
    let mut counters = vec![0; n];
    std::iter::from_fn(move || {
        let place = (1..n).find(|&place| counters[place] < place)?;
        counters[..place].fill(0);
        counters[place] += 1;
        Some((if place % 2 == 0 { 0 } else { counters[place] - 1 }, place))
    })
}

/// Plain changes, or the Steinhaus-Johnson-Trotter order: the n! - 1 swaps of neighbouring places,
/// from 0, that take n items through every order.
pub fn adjacent_swaps(n: usize) -> impl Iterator<Item = (usize, usize)> {
    // Each item sweeps across the smaller ones: how far it has come, and whether rightwards.
    let mut sweeps = vec![(0, false); n];
    std::iter::from_fn(move || {
        let item = (1..n).rev().find(|&item| sweeps[item].0 < item)?;
        let mut parked_left = 0;
        for (done, rightwards) in &mut sweeps[item + 1..] {
            (*done, *rightwards) = (0, !*rightwards);
            parked_left += usize::from(*rightwards);
        }
        let (done, rightwards) = &mut sweeps[item];
        let left = parked_left + if *rightwards { *done } else { item - 1 - *done };
        *done += 1;
        Some((left, left + 1))
    })
}

/// Parted by spaces. They are written digit by digit, since there may be millions.
pub fn spaced(points: &[u32]) -> String {
    let width = points.iter().fold(1, |most, &point| point.max(most)).ilog10() as usize + 1;
    let mut text = Vec::with_capacity(points.len() * (width + 1));
    for &point in points.iter().rev() {
        let rests = std::iter::successors(Some(point), |&rest| (rest > 9).then_some(rest / 10));
        rests.for_each(|rest| text.push(b'0' + (rest % 10) as u8));
        text.push(b' ');
    }
    text.pop();
    text.reverse();
    String::from_utf8(text).unwrap_or_default()
}
