//! The sets of a diagram in order of weight.
//!
//! With the lightest completion of every node known, a set is the few places where it leaves that
//! completion. Each set that is reported queues those with one later detour.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::index::make_room;
use super::zdd::{ACCEPT, FIRST, Node, REJECT, Zdd};

/// A set, as the last node where it makes a detour and the reported set that it follows up to there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Detour {
    follows: usize,
    at: u32,
}

impl Zdd {
    /// Gives every set and its weight to `each`, lightest first. `weight` is that of a level's
    /// edge; it may be negative, and must fit in 96 bits.
    pub fn lightest(
        &self,
        weight: impl Fn(u32) -> i128,
        control: &Control,
        each: &mut dyn FnMut(&[u32], i128) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let (mut ranking, meter) = (Ranking::new(self, weight, control)?, &mut control.meter());
        while let Some((set, total)) = ranking.next(self, meter)? {
            if each(set, total).is_break() {
                break;
            }
        }
        Ok(())
    }
}

/// A place in the list of one diagram's sets by weight. It cannot go on after a stop.
pub struct Ranking<Weight> {
    weight: Weight,
    /// Of the lightest completion of each node.
    least: Vec<i128>,
    queue: BinaryHeap<Reverse<(i128, Detour)>>,
    reported: Vec<Detour>,
    detours: Vec<u32>,
    set: Vec<u32>,
    memory: Reservation,
}

impl<Weight: Fn(u32) -> i128> Ranking<Weight> {
    pub fn new(zdd: &Zdd, weight: Weight, control: &Control) -> Result<Self, Limit> {
        let (least, queue, reported, detours, set) = Default::default();
        let (mut meter, memory) = (control.meter(), control.reserve(0)?);
        let mut all = Self { weight, least, queue, reported, detours, set, memory };
        make_room(&mut all.least, zdd.nodes.len(), &mut all.memory)?;
        all.least.resize(FIRST, 0);
        for &node in &zdd.nodes[FIRST..] {
            meter.tick(1)?;
            let [skipping, taking] = all.arcs(node);
            all.least.push(skipping.min(taking));
        }
        let first = (all.least[zdd.root as usize], Detour { follows: 0, at: REJECT });
        all.queue.extend((!zdd.is_empty()).then_some(Reverse(first)));
        Ok(all)
    }

    fn arcs(&self, Node { level, next: [skip, take] }: Node) -> [i128; 2] {
        let skipping = if skip == REJECT { i128::MAX } else { self.least[skip as usize] };
        [skipping, (self.weight)(level) + self.least[take as usize]]
    }

    pub fn next(&mut self, zdd: &Zdd, meter: &mut Meter) -> Result<Option<(&[u32], i128)>, Limit> {
        let Some(Reverse((total, detour))) = self.queue.pop() else { return Ok(None) };
        let mut link = detour;
        while link.at != REJECT {
            self.detours.push(link.at);
            link = self.reported[link.follows];
        }
        self.set.clear();
        let mut at = zdd.root;
        while at > ACCEPT {
            meter.tick(1)?;
            let node = zdd.nodes[at as usize];
            let ([skipping, taking], queue) = (self.arcs(node), &mut self.queue);
            let mut take = taking < skipping;
            if self.detours.last() == Some(&at) {
                self.detours.pop();
                take = !take;
            } else if self.detours.is_empty() && node.next[0] != REJECT {
                if queue.len() == queue.capacity() {
                    self.memory.grow((queue.len() * size_of::<(i128, Detour)>()) as u64)?;
                    queue.try_reserve_exact(queue.len()).map_err(|_| Limit::Memory)?;
                }
                let detour = Detour { follows: self.reported.len(), at };
                queue.push(Reverse((total + (taking - skipping).abs(), detour)));
            }
            if take {
                self.set.push(node.level);
            }
            at = node.next[usize::from(take)];
        }
        make_room(&mut self.reported, 1, &mut self.memory)?;
        self.reported.push(detour);
        Ok(Some((&self.set, total)))
    }
}
