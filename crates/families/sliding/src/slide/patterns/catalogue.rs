//! Every way to split the tiles into compact groups of one size.

use itertools::Itertools;
use unriddle_math::ranking::{members, subsets};

use super::Frame;

/// The sum of the distances between a group's cells. The blank's neighbours count as adjacent.
pub fn spread(frame: Frame, group: u64) -> usize {
    let by_blank = |cell: usize| frame.shape.distance(cell, frame.blank) == 1;
    let apart = |(a, b)| if by_blank(a) && by_blank(b) { 1 } else { frame.shape.distance(a, b) };
    members(group).flat_map(|a| members(group & !(!0 << a)).map(move |b| (a, b))).map(apart).sum()
}

/// The splits whose groups have this spread at most, the most compact first. One group has all the
/// blank's neighbours.
pub fn splits(frame: Frame, size: usize, most_spread: usize) -> Vec<Vec<u64>> {
    let (cells, blank) = (frame.shape.cells(), 1 << frame.blank);
    let beside: u64 = frame.shape.neighbours(frame.blank).map(|cell| 1 << cell).sum();
    let is_compact = |&group: &u64| {
        [0, beside].contains(&(group & (beside | blank))) && spread(frame, group) <= most_spread
    };
    let groups =
        subsets(cells, size).filter(is_compact).into_group_map_by(|it| it.trailing_zeros());
    let (mut open, mut whole) = (vec![(blank, Vec::new())], Vec::new());
    while let Some((taken, split)) = open.pop() {
        let first = u64::trailing_ones(taken);
        for &group in groups.get(&first).into_iter().flatten().filter(|&it| it & taken == 0) {
            open.push((taken | group, [&split[..], &[group]].concat()));
        }
        whole.extend((first as usize == cells).then_some(split));
    }
    whole.sort_by_cached_key(|split| split.iter().map(|&it| spread(frame, it)).sum::<usize>());
    whole
}
