//! Every way to split the tiles into compact groups of one size.

use itertools::Itertools;
use unriddle_math::ranking::{members, subsets};

use super::Frame;

/// The groups of one size that are compact, each with its *spread*: the sum of the distances
/// between its cells. The blank's neighbours count as adjacent, and are never parted.
pub struct Groups {
    frame: Frame,
    groups: Vec<(u64, usize)>,
}

impl Groups {
    pub fn new(frame: Frame, size: usize, most_spread: usize) -> Self {
        let (cells, blank) = (frame.shape.cells(), 1 << frame.blank);
        let beside: u64 = frame.shape.neighbours(frame.blank).map(|cell| 1 << cell).sum();
        let apart = |a: usize, b: usize| match beside >> a & beside >> b & 1 {
            1 => 1,
            _ => frame.shape.distance(a, b),
        };
        let apart = (0..cells).map(|a| (0..a).map(|b| apart(a, b)).collect_vec()).collect_vec();
        let spread = |group: u64| {
            let to_lower =
                |a: usize| members(group & !(!0 << a)).map(|b| apart[a][b]).sum::<usize>();
            (group, members(group).map(to_lower).sum())
        };
        let whole =
            subsets(cells, size).filter(|it| [0, beside].contains(&(it & (beside | blank))));
        Self { frame, groups: whole.map(spread).filter(|it| it.1 <= most_spread).collect() }
    }

    /// The splits whose groups have this spread at most, the most compact first.
    pub fn splits(&self, most_spread: usize) -> Vec<Vec<u64>> {
        let groups = self.groups.iter().filter(|it| it.1 <= most_spread);
        let groups = groups.into_group_map_by(|it| it.0.trailing_zeros());
        let (mut open, mut whole) = (vec![(1 << self.frame.blank, 0, Vec::new())], Vec::new());
        while let Some((taken, total, split)) = open.pop() {
            let first = u64::trailing_ones(taken);
            let free = groups.get(&first).into_iter().flatten().filter(|it| it.0 & taken == 0);
            for &&(group, spread) in free {
                open.push((taken | group, total + spread, [&split[..], &[group]].concat()));
            }
            whole.extend((first as usize == self.frame.shape.cells()).then_some((total, split)));
        }
        whole.into_iter().sorted().map(|(_, split)| split).collect()
    }
}
