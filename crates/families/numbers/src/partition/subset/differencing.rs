//! Karmarkar and Karp's method: put the two largest numbers on opposite sides, and go on with their
//! difference.

use std::collections::BinaryHeap;

use num_bigint::BigInt;
use num_traits::{Signed, Zero};
use unriddle_runtime::Limit;

use super::{Best, Goal};
use crate::partition::amount::Amount;
use crate::partition::instance::Items;
use crate::partition::work::Work;

/// A smaller problem, each of whose answers is one of the whole.
///
/// A subset gives each item a sign, and `offset` plus the signed sum is twice its excess over the
/// target. The offset is differenced like any number, but its sign is not free.
pub struct Reduction {
    pub items: Items<'static>,
    /// For each of the items, the original one that gives it its sign.
    leaders: Vec<usize>,
    offset: BigInt,
    /// The items that were set against the offset, and are in the subset.
    taken: Vec<usize>,
    /// An item, and the one that it is opposite to.
    opposites: Vec<(usize, usize)>,
    halves: bool,
}

impl Reduction {
    /// Differences until at most `size` numbers are left.
    pub fn new(goal: &Goal<'_>, size: usize, work: &mut Work<'_>) -> Result<Self, Limit> {
        let mut offset = &goal.items.total - goal.ceiling.clone().min(goal.target.clone()) * 2u8;
        let halves = goal.halves && offset.bits() <= 1;
        if halves {
            offset.set_zero();
        }
        let mut numbers: BinaryHeap<_> = goal.items.values.iter().cloned().zip(0..).collect();
        let (mut taken, mut opposites) = (Vec::new(), Vec::new());
        while numbers.len() > size
            && let Some((largest, leader)) = numbers.pop()
        {
            work.tick(1)?;
            if numbers.peek().is_none_or(|next| offset.magnitude() >= next.0.magnitude()) {
                taken.extend(offset.is_negative().then_some(leader));
                offset += if offset.is_negative() { largest } else { -largest };
            } else if let Some((next, follower)) = numbers.pop() {
                opposites.push((follower, leader));
                numbers.extend((largest != next).then(|| (largest - next, leader)));
            }
        }
        let (values, leaders) = numbers.into_sorted_vec().into_iter().rev().unzip();
        Ok(Self { items: Items::whole(values), leaders, offset, taken, opposites, halves })
    }

    /// `None` if even the empty subset passes the target.
    pub fn goal(&self) -> Option<Goal<'_>> {
        if self.halves {
            return Some(Goal::halves(&self.items));
        }
        let doubled = &self.items.total - &self.offset;
        (!doubled.is_negative()).then(|| Goal::new(&self.items, doubled / 2, Amount::default()))
    }

    /// The subset of `count` original items that these members stand for.
    pub fn expand(&self, members: &[usize], count: usize) -> Vec<usize> {
        let mut inside = vec![false; count];
        let leaders = members.iter().map(|&member| &self.leaders[member]);
        leaders.chain(&self.taken).for_each(|&item| inside[item] = true);
        for &(follower, leader) in self.opposites.iter().rev() {
            inside[follower] = !inside[leader];
        }
        (0..count).filter(|&item| inside[item]).collect()
    }
}

/// The plain heuristic. A subset that passes its target gives up its lightest items.
pub fn run(best: &mut Best<'_>, work: &mut Work<'_>) -> Result<(), Limit> {
    let (goal, items) = (best.goal, best.goal.items);
    let mut members = Reduction::new(goal, 0, work)?.expand(&[], items.len());
    let mut sum = items.sum(&members);
    while !goal.halves
        && goal.compare_with_target(&members, &sum).is_gt()
        && let Some(lightest) = members.pop()
    {
        sum -= &items.values[lightest];
    }
    best.offer(members);
    Ok(())
}
