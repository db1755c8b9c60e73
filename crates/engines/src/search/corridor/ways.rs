//! Counting and listing the solutions of a corridor, whose states are numbers.

use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::HashMap;
use num_bigint::BigUint;
use unriddle_runtime::{Control, Halt, Limit};

use super::Visitor;
use crate::ledger::Ledger;

/// Of an entry in a hash table, with its count and the head of its list.
const BYTES_PER_WALK: usize = 192;

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: u32,
    pub cost: u64,
}

/// The start is 0, and only goals lead nowhere.
#[derive(Default)]
pub struct Ways {
    /// No solution costs more.
    pub most: u64,
    /// The least cost from each state to a goal.
    pub left: Vec<u64>,
    pub edges: Vec<Edge>,
    /// Where the edges of each state end.
    pub ends: Vec<usize>,
}

impl Ways {
    pub fn from(&self, id: u32) -> Range<usize> {
        id.checked_sub(1).map_or(0, |before| self.ends[before as usize])..self.ends[id as usize]
    }

    pub fn is_goal(&self, id: u32) -> bool {
        self.left[id as usize] == 0
    }

    /// Whether a walk that is at this state, at this cost, can still become a solution.
    fn is_in_time(&self, id: u32, cost: u64) -> bool {
        cost.saturating_add(self.left[id as usize]) <= self.most
    }

    /// A walk could come back only to the last few of its states, since a round trip uses up slack.
    /// So walks that agree in those have the same ways on, and are counted together.
    pub fn count(&self, control: &Control) -> Result<BigUint, Limit> {
        let (mut ledger, mut meter) = (Ledger::new(control), control.meter());
        let bytes = |walk: &[u32]| BYTES_PER_WALK + size_of_val(walk);
        let (mut by_cost, mut total) = (BTreeMap::<u64, HashMap<_, _>>::new(), BigUint::ZERO);
        by_cost.entry(0).or_default().insert(vec![0], BigUint::from(1u8));
        while let Some((cost, walks)) = by_cost.pop_first() {
            for (walk, ways) in walks {
                let last = walk[walk.len() - 1];
                if self.is_goal(last) {
                    total += &ways;
                }
                for &Edge { to, cost: more } in &self.edges[self.from(last)] {
                    let cost = cost.saturating_add(more);
                    meter.tick(walk.len() as u64)?;
                    if !self.is_in_time(to, cost) || walk.contains(&to) {
                        continue;
                    }
                    let may_recur = |&id: &u32| self.is_in_time(id, cost + 1);
                    let mut next = Vec::from_iter(walk.iter().copied().filter(may_recur));
                    next.sort_unstable();
                    next.push(to);
                    let size = bytes(&next);
                    let sum = by_cost.entry(cost).or_default().entry(next).or_default();
                    ledger.hold(if *sum == BigUint::ZERO { size } else { 0 })?;
                    *sum += &ways;
                }
                ledger.release(bytes(&walk));
            }
        }
        Ok(total)
    }

    /// A walk depth first for each cost in turn.
    pub fn list(&self, control: &Control, visit: &mut Visitor<'_, u32>) -> Result<(), Halt> {
        if self.is_goal(0) {
            return visit(&[0], 0).map(drop);
        }
        let (mut ledger, mut meter) = (Ledger::new(control), control.meter());
        let (mut is_on_path, mut wanted) = (ledger.filled(false, self.left.len())?, self.left[0]);
        while wanted <= self.most {
            let (mut path, mut stack, mut next) = (vec![0], vec![(self.from(0), 0u64)], u64::MAX);
            is_on_path[0] = true;
            while let Some((edges, cost)) = stack.last_mut() {
                meter.tick(1)?;
                let Some(Edge { to, cost: more }) = edges.next().map(|at| self.edges[at]) else {
                    stack.pop();
                    path.pop().into_iter().for_each(|id| is_on_path[id as usize] = false);
                    continue;
                };
                let cost = cost.saturating_add(more);
                match cost.saturating_add(self.left[to as usize]) {
                    _ if is_on_path[to as usize] => {}
                    least if least > wanted => next = next.min(least),
                    _ => {
                        is_on_path[to as usize] = true;
                        ledger.push(&mut stack, (self.from(to), cost))?;
                        path.push(to);
                        if cost == wanted && visit(&path, cost)?.is_break() {
                            return Ok(());
                        }
                    }
                }
            }
            ledger.free(stack);
            wanted = next;
        }
        Ok(())
    }
}
