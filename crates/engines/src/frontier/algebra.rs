//! New families from old ones.
//!
//! Each operation finds its states from the top level down, and reduces them from the bottom up. So
//! nothing recurses, and the one hash table holds a single level, which mostly fits in the cache.

use std::hint::select_unpredictable as select;
use std::ops::RangeInclusive;

use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, Limit};

use super::index::{Index, make_room, release};
use super::zdd::{ACCEPT, FIRST, Node, REJECT, Zdd, hash_pair};

/// Which sets of two families are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Union,
    Intersection,
    Difference,
    SymmetricDifference,
}

/// The level of both ends.
const END: u32 = u32::MAX;
/// The states whose memory is all prefetched before any of it is read.
const BATCH: usize = 64;

/// What a state stands for. It is no enum, since a branch on it could not be predicted.
#[derive(Clone, Copy)]
struct Place<State> {
    /// No level before this one can be taken.
    level: u32,
    /// At the `END`, whether it is the family of the empty set, or else of no set.
    accepts: bool,
    state: State,
}

/// The family of `root`. `place` settles a state, and `branch` then gives those after skipping and
/// after taking its level. Unlike a [`Spec`](super::Spec), it pays nothing for the levels in between.
fn derive<const N: usize>(
    root: [u32; N],
    place: impl Fn([u32; N]) -> Place<[u32; N]>,
    branch: impl Fn(u32, [u32; N]) -> [[u32; N]; 2],
    control: &Control,
) -> Result<Zdd, Limit> {
    let (mut zdd, mut meter, memory) =
        (Zdd::empty(control)?, control.meter(), &mut control.reserve(0)?);
    meter.set_stage("deriving a family");
    // For each level: its states with repeats, each with the arc that leads to it.
    let mut queues = Vec::<Vec<([u32; N], u32)>>::new();
    // State `i` has the arcs `2 * i` and `2 * i + 1`. The two ends lend a spare one to the root.
    let mut arcs = vec![REJECT, REJECT, ACCEPT];
    let mut placed = [(0, root, 0); 2 * BATCH];
    let mut add_arcs = |children: &[_], arcs: &mut Vec<_>, queues: &mut Vec<_>, memory: &mut _| {
        // This loop does not branch on what it reads, so its cache misses overlap.
        let mut open = 0;
        for &child in children {
            let Place { level, accepts, state } = place(child);
            placed[open] = (level as usize, state, arcs.len() as u32);
            open += usize::from(level != END);
            arcs.push(u32::from(accepts));
        }
        for &(level, state, arc) in &placed[..open] {
            if level >= queues.len() {
                make_room(queues, level + 1 - queues.len(), memory)?;
                queues.resize_with(level + 1, Vec::new);
            }
            make_room(&mut queues[level], 1, memory)?;
            queues[level].push((state, arc));
        }
        Ok::<_, Limit>(())
    };
    add_arcs(&[root], &mut arcs, &mut queues, memory)?;
    let mut children = [[root; 2]; BATCH];
    let (mut firsts, mut states, mut index) = (vec![], vec![], Index::default());
    while let Some(mut queue) = queues.get_mut(firsts.len()).map(std::mem::take) {
        let (level, first) = (firsts.len() as u32, arcs.len() / 2);
        u32::try_from(arcs.len() + 2 * queue.len()).map_err(|_| Limit::Memory)?;
        states.clear();
        make_room(&mut states, queue.len(), memory)?;
        make_room(&mut firsts, 1, memory)?;
        firsts.push(first);
        index.reset(queue.len(), memory)?;
        for batch in queue.chunks(BATCH) {
            meter.tick(batch.len() as u64)?;
            batch.iter().for_each(|(state, _)| index.prefetch(hash_pair([state[0], state[1]])));
            for &(state, arc) in batch {
                let hash = hash_pair([state[0], state[1]]);
                let id = index.find(hash, |id| states[id] == state).unwrap_or_else(|place| {
                    index.put(place, hash, states.len());
                    states.push(state);
                    states.len() - 1
                });
                arcs[arc as usize] = (first + id) as u32;
            }
        }
        release(&mut queue, memory)?;
        make_room(&mut arcs, 2 * states.len(), memory)?;
        for parents in states.chunks(BATCH) {
            meter.tick(parents.len() as u64)?;
            children.iter_mut().zip(parents).for_each(|(both, &it)| *both = branch(level, it));
            add_arcs(children[..parents.len()].as_flattened(), &mut arcs, &mut queues, memory)?;
        }
    }
    // Once a state is reduced, its first arc holds its node.
    let mut end = arcs.len() / 2;
    make_room(&mut zdd.nodes, end, &mut zdd.memory)?;
    for (level, &first) in firsts.iter().enumerate().rev() {
        index.reset(end - first, memory)?;
        let first_node = zdd.nodes.len();
        let (below, mut nexts) = (std::mem::replace(&mut end, first), [[REJECT; 2]; BATCH]);
        for start in (first..below).step_by(BATCH) {
            let batch = start..below.min(start + BATCH);
            meter.tick(batch.len() as u64)?;
            for (state, next) in batch.clone().zip(&mut nexts) {
                *next = [0, 1].map(|take| arcs[2 * arcs[2 * state + take] as usize]);
                index.prefetch(hash_pair(*next));
            }
            for (state, &next) in batch.zip(&nexts) {
                let node = Node { level: level as u32, next };
                arcs[2 * state] = zdd.number(node, &mut index, first_node)?;
            }
        }
    }
    zdd.root = arcs[2 * arcs[2 * FIRST - 1] as usize];
    zdd.nodes.shrink_to_fit();
    zdd.memory.resize(size_of_val(&zdd.nodes[..]) as u64)?;
    Ok(zdd)
}

impl Zdd {
    /// The sets in any order, and perhaps repeated. Each must rise.
    pub fn of_sets(mut sets: Vec<Vec<u32>>, control: &Control) -> Result<Self, Limit> {
        let count = u32::try_from(sets.len()).map_err(|_| Limit::Memory)?;
        sets.iter_mut().for_each(|set| set.push(END));
        sets.sort_unstable();
        // A state is a run of sets, and the length of a beginning that they share.
        let place = |state @ [start, end, shared]: [u32; 3]| {
            let first = sets[start as usize..end as usize].first();
            let level = first.map_or(END, |set| set[shared as usize]);
            Place { level, accepts: first.is_some(), state }
        };
        let branch = |level, [start, end, shared]: [u32; 3]| {
            let run = &sets[start as usize..end as usize];
            let middle = start + run.partition_point(|set| set[shared as usize] == level) as u32;
            [[middle, end, shared], [start, middle, shared + 1]]
        };
        derive([0, count, 0], place, branch, control)
    }

    #[inline(always)]
    fn level(&self, node: u32) -> u32 {
        self.nodes[node as usize].level
    }

    /// Where skipping and taking a level lead from a node that is not above it.
    #[inline(always)]
    fn arcs(&self, node: u32, level: u32) -> [u32; 2] {
        let Node { level: own, next } = self.nodes[node as usize];
        next.iter().for_each(|&child| prefetch(&self.nodes, child as usize));
        select(own == level, next, [node, REJECT])
    }

    /// For a state that is a node of each diagram.
    #[inline(always)]
    fn place(&self, other: &Self, operation: Operation, state: [u32; 2]) -> Place<[u32; 2]> {
        let [left, right] = state.map(|node| node != REJECT);
        let (may_keep, keeps) = match operation {
            Operation::Union => (true, left | right),
            Operation::Intersection => (left & right, true),
            Operation::Difference => (left, !right),
            Operation::SymmetricDifference => (true, left ^ right),
        };
        let level = self.level(state[0]).min(other.level(state[1]));
        Place { level: select(may_keep, level, END), accepts: may_keep & keeps, state }
    }

    #[inline(always)]
    fn branch(&self, other: &Self, level: u32, [left, right]: [u32; 2]) -> [[u32; 2]; 2] {
        let (left, right) = (self.arcs(left, level), other.arcs(right, level));
        [[left[0], right[0]], [left[1], right[1]]]
    }

    pub fn combine(
        &self,
        other: &Self,
        operation: Operation,
        control: &Control,
    ) -> Result<Self, Limit> {
        let place = |state| self.place(other, operation, state);
        derive(
            [self.root, other.root],
            place,
            |level, state| self.branch(other, level, state),
            control,
        )
    }

    /// The sets that take so many of the marked levels.
    pub fn taking(
        &self,
        marked: &[bool],
        bounds: RangeInclusive<u32>,
        control: &Control,
    ) -> Result<Self, Limit> {
        let (least, most) = bounds.into_inner();
        let mut later = vec![0; marked.len() + 1];
        (0..marked.len()).rev().for_each(|at| later[at] = later[at + 1] + u32::from(marked[at]));
        // A state is a node, and the marked levels taken. Where no bound can be broken any more, that
        // number is made `least`, so that the states merge.
        let place = |[node, taken]: [u32; 2]| {
            let level = self.level(node);
            let reach = taken + later[marked.len().min(level as usize)];
            let may_keep = (taken <= most) & (reach >= least);
            Place {
                level: select(may_keep, level, END),
                accepts: may_keep & (node == ACCEPT),
                state: [node, select(reach <= most, taken.min(least), taken)],
            }
        };
        let branch = |level: u32, [node, taken]: [u32; 2]| {
            let [skip, take] = self.arcs(node, level);
            [[skip, taken], [take, taken + u32::from(marked[level as usize])]]
        };
        derive([self.root, 0], place, branch, control)
    }

    /// Gives each level its new number, in the same order. A level with none leaves every set.
    pub fn renumbered(mut self, numbers: &[Option<u32>], control: &Control) -> Result<Self, Limit> {
        for (dropped, _) in numbers.iter().enumerate().rev().filter(|it| it.1.is_none()) {
            // A state is the union of two nodes. Down to the dropped level, the second rejects.
            let place = |[first, second]: [u32; 2]| {
                let is_dropped = self.level(first) as usize == dropped;
                let [first, second] =
                    if is_dropped { self.nodes[first as usize].next } else { [first, second] };
                let state =
                    [first.max(second), if first == second { REJECT } else { first.min(second) }];
                self.place(&self, Operation::Union, state)
            };
            let branch = |level, state| self.branch(&self, level, state);
            self = derive([self.root, REJECT], place, branch, control)?;
        }
        for node in &mut self.nodes[FIRST..] {
            node.level = numbers[node.level as usize].expect("the others were dropped");
        }
        Ok(self)
    }
}
