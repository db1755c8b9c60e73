//! The whole family, as a reduced zero-suppressed decision diagram.

use std::ops::ControlFlow;

use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::index::{Index, hash, make_room, release};
use super::{Forecast, Spec, Step};

pub(super) const REJECT: u32 = 0;
pub(super) const ACCEPT: u32 = 1;
/// The number of the first node that is not one of those two.
pub(super) const FIRST: usize = 2;
/// The parents whose children are all prefetched before any is looked up.
const BATCH: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub level: u32,
    /// After skipping, and after taking. Both have lower numbers, and the second never rejects.
    pub next: [u32; 2],
}

#[inline(always)]
pub(super) fn hash_pair([first, second]: [u32; 2]) -> u64 {
    hash(&[u64::from(first) << 32 | u64::from(second)], 0)
}

/// A family of sets, each given as the rising list of the levels that it takes.
pub struct Zdd {
    pub(super) nodes: Vec<Node>,
    pub(super) root: u32,
    /// The states that were stepped over an edge.
    pub steps: u64,
    pub(super) memory: Reservation,
}

impl Zdd {
    pub(super) fn empty(control: &Control) -> Result<Self, Limit> {
        let nodes = vec![Node { level: u32::MAX, next: [REJECT; 2] }; FIRST];
        Ok(Self { nodes, root: REJECT, steps: 0, memory: control.reserve(64)? })
    }

    /// The sets of `spec`, or those with `max_length` edges at most.
    pub fn build<const W: usize>(
        spec: &impl Spec<W>,
        max_length: Option<u32>,
        control: &Control,
    ) -> Result<Self, Limit> {
        let mut zdd = Self::empty(control)?;
        match spec.root() {
            Step::Reject => {}
            Step::Accept => zdd.root = ACCEPT,
            Step::Next(root) => {
                let levels = zdd.unfold(spec, root, max_length, control)?;
                zdd.reduce(levels, &mut control.meter())?;
            }
        }
        Ok(zdd)
    }

    /// The arcs of each level, with each level's states numbered from `FIRST`. A state is paired
    /// with the edges that it may still take, so that every walk obeys the bound.
    fn unfold<const W: usize>(
        &mut self,
        spec: &impl Spec<W>,
        root: [u64; W],
        max_length: Option<u32>,
        control: &Control,
    ) -> Result<Vec<Vec<[u32; 2]>>, Limit> {
        let (memory, mut meter) = (&mut self.memory, control.meter());
        let (mut levels, mut index) = (vec![], Index::default());
        let (mut states, mut next) = (vec![], Vec::<([u64; W], u32)>::new());
        let mut children = Vec::with_capacity(2 * BATCH);
        make_room(&mut levels, spec.levels(), memory)?;
        make_room(&mut states, 1, memory)?;
        states.push((root, max_length.unwrap_or(u32::MAX)));
        let mut forecast = Forecast::new(spec, size_of::<[u32; 2]>(), max_length.is_some());
        for level in 0..spec.levels() {
            control.progress("building the diagram", level as u64, Some(spec.levels() as u64));
            let (later, lengthens) = ((spec.levels() - level - 1) as u32, spec.lengthens(level));
            let mut arcs = vec![];
            make_room(&mut arcs, states.len(), memory)?;
            index.reset(states.len(), memory)?;
            for parents in states.chunks(BATCH) {
                meter.tick(parents.len() as u64)?;
                let hash_of = |id: usize| hash(&next[id].0, next[id].1);
                index.make_room(next.len(), 2 * BATCH, hash_of, memory)?;
                make_room(&mut next, 2 * BATCH, memory)?;
                for &(key, budget) in parents {
                    let mut ends = [REJECT; 2];
                    for take in [false, true] {
                        let Some(budget) = budget.checked_sub((take && lengthens).into()) else {
                            continue;
                        };
                        match spec.step(level, key, take) {
                            Step::Reject => {}
                            Step::Accept => ends[usize::from(take)] = ACCEPT,
                            Step::Next(key) => {
                                let budget = max_length.map_or(u32::MAX, |_| budget.min(later));
                                let hash = hash(&key, budget);
                                index.prefetch(hash);
                                children.push((arcs.len(), take, (key, budget), hash));
                            }
                        }
                    }
                    arcs.push(ends);
                }
                for (parent, take, state, hash) in children.drain(..).filter(|_| later > 0) {
                    let id = match index.find(hash, |id| next[id] == state) {
                        Ok(id) => id,
                        Err(place) => {
                            let needed = || spec.still_needed(level + 1, &state.0);
                            if max_length.is_some() && needed() > state.1 {
                                continue;
                            }
                            index.put(place, hash, next.len());
                            next.push(state);
                            next.len() - 1
                        }
                    };
                    arcs[parent][usize::from(take)] = (FIRST + id) as u32;
                }
            }
            self.steps += states.len() as u64;
            if let Some(forecast) = &mut forecast {
                forecast.check(level, next.len(), memory.bytes(), control)?;
            }
            levels.push(arcs);
            std::mem::swap(&mut states, &mut next);
            next.clear();
        }
        release(&mut states, memory)?;
        release(&mut next, memory)?;
        index.release(memory)?;
        Ok(levels)
    }

    /// Drops dead ends and edges that cannot be taken, and shares equal nodes.
    fn reduce(&mut self, mut levels: Vec<Vec<[u32; 2]>>, meter: &mut Meter) -> Result<(), Limit> {
        let (mut below, mut here, mut index) = (vec![], vec![], Index::default());
        while let Some(mut arcs) = levels.pop() {
            let (level, first) = (levels.len() as u32, self.nodes.len());
            index.reset(arcs.len(), &mut self.memory)?;
            here.clear();
            make_room(&mut here, FIRST + arcs.len(), &mut self.memory)?;
            here.extend([REJECT, ACCEPT]);
            for arc in &arcs {
                meter.tick(1)?;
                let next = arc.map(|to| if to <= ACCEPT { to } else { below[to as usize] });
                here.push(self.number(Node { level, next }, &mut index, first)?);
            }
            release(&mut arcs, &mut self.memory)?;
            std::mem::swap(&mut below, &mut here);
        }
        self.root = below.get(FIRST).copied().unwrap_or(REJECT);
        let memory = &mut self.memory;
        release(&mut levels, memory)?;
        release(&mut below, memory)?;
        release(&mut here, memory)?;
        index.release(memory)
    }

    /// Adds the node unless another stands for it. `index` has those of its level, from `first` on.
    #[inline(always)]
    pub(super) fn number(
        &mut self,
        node: Node,
        index: &mut Index,
        first: usize,
    ) -> Result<u32, Limit> {
        let (nodes, [skip, take]) = (&mut self.nodes, node.next);
        if take == REJECT {
            return Ok(skip);
        }
        let hash = hash_pair(node.next);
        let id = match index.find(hash, |id| nodes[first + id].next == node.next) {
            Ok(id) => first + id,
            Err(place) => {
                index.put(place, hash, nodes.len() - first);
                make_room(nodes, 1, &mut self.memory)?;
                nodes.push(node);
                nodes.len() - 1
            }
        };
        u32::try_from(id).map_err(|_| Limit::Memory)
    }

    /// Without the two ends.
    pub fn node_count(&self) -> usize {
        self.nodes.len() - FIRST
    }

    pub fn is_empty(&self) -> bool {
        self.root == REJECT
    }

    pub fn contains(&self, mut set: &[u32]) -> bool {
        let mut at = self.root;
        while at > ACCEPT {
            let Node { level, next } = self.nodes[at as usize];
            let takes = set.first() == Some(&level);
            (at, set) = (next[usize::from(takes)], &set[usize::from(takes)..]);
        }
        at == ACCEPT && set.is_empty()
    }

    /// Gives every set to `each`, in time proportional to its size.
    pub fn list(
        &self,
        control: &Control,
        each: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let (mut meter, mut walk) = (control.meter(), Walk::new(self));
        while let Some(set) = walk.next(self) {
            meter.tick(1)?;
            if each(set).is_break() {
                break;
            }
        }
        Ok(())
    }
}

/// A place in the list of one diagram's sets.
pub struct Walk {
    /// Nodes still to be visited, each with how much of the set lies above it.
    pending: Vec<(u32, usize)>,
    set: Vec<u32>,
}

impl Walk {
    pub fn new(zdd: &Zdd) -> Self {
        Self { pending: Vec::from_iter((!zdd.is_empty()).then_some((zdd.root, 0))), set: vec![] }
    }

    pub fn next(&mut self, zdd: &Zdd) -> Option<&[u32]> {
        let (mut at, size) = self.pending.pop()?;
        self.set.truncate(size);
        while at > ACCEPT {
            let Node { level, next: [skip, take] } = zdd.nodes[at as usize];
            if skip != REJECT {
                self.pending.push((skip, self.set.len()));
            }
            self.set.push(level);
            at = take;
        }
        Some(&self.set)
    }
}
