//! Which nodes a round keeps.
//!
//! The last round of plain IDA* costs more than all the others. But near the goal the bound is
//! nearly exact and the tree is thin, so each round allows two extra moves there, at little cost.
//! That usually finds a solution of the next length, which the end of the round proves shortest.

use std::sync::OnceLock;

use unriddle_engines::deepen::Step;

/// A round is lenient at the depths where the last had its deepest one in this many nodes.
const LENIENT_SHARE: u64 = 40;

/// It keeps the nodes that may reach the goal within `length` moves, and from depth `lenient_from`
/// on, those that may reach it in two more.
#[derive(Clone, Debug)]
pub struct Horizon<'a> {
    length: u16,
    lenient_from: u16,
    /// A solution of two more moves. One is enough, so it ends the leniency.
    longer: &'a OnceLock<Vec<Step>>,
    /// The nodes expanded at each depth, without the lenient ones.
    by_depth: Vec<u64>,
}

impl<'a> Horizon<'a> {
    pub fn new(length: u16, lenient_from: Option<u16>, longer: &'a OnceLock<Vec<Step>>) -> Self {
        let (lenient_from, by_depth) = (lenient_from.unwrap_or(u16::MAX), usize::from(length) + 3);
        Self { length, lenient_from, longer, by_depth: vec![0; by_depth] }
    }

    /// For each depth, the most that it and a node's bound may add up to.
    #[inline(always)]
    pub fn lengths(&self) -> impl Fn(u16) -> u16 + use<> {
        let lenient_from = if self.longer.get().is_some() { u16::MAX } else { self.lenient_from };
        let length = self.length;
        move |depth| length + if depth >= lenient_from { 2 } else { 0 }
    }

    /// Notes a node that is expanded, with the sum of its depth and bound.
    #[inline(always)]
    pub fn count(&mut self, depth: u16, total: u16) {
        self.by_depth[usize::from(depth)] += u64::from(total <= self.length);
    }

    /// Whether a solution is within the length. A longer one is kept.
    pub fn accepts(&self, path: &[Step]) -> bool {
        let is_within = path.len() <= self.length.into();
        if !is_within {
            self.longer.get_or_init(|| path.to_vec());
        }
        is_within
    }

    /// Every solution has the parity of the first bound.
    pub fn next_length(&self) -> u64 {
        u64::from(self.length) + 2
    }

    /// The depth at which the next round turns lenient, from the horizons of all threads.
    pub fn next_lenient_from(all: &[Self]) -> Option<u16> {
        let at = |depth| all.iter().map(|it| it.by_depth[depth]).sum();
        let by_depth: Vec<u64> = (0..=all.first()?.length.into()).map(at).collect();
        let (allowed, mut deeper) = (by_depth.iter().sum::<u64>() / LENIENT_SHARE, 0);
        let last_strict = by_depth.iter().rposition(|nodes| {
            deeper += nodes;
            deeper > allowed
        });
        // The next round reaches about one move deeper.
        last_strict.map(|depth| depth as u16 + 3)
    }
}
