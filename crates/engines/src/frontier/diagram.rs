//! The whole family, as a reduced zero-suppressed decision diagram.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rand::Rng;
use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::index::{Index, hash, make_room, release};
use super::{Spec, Step, limbs};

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

/// A family of sets, each given as the rising list of the levels that it takes.
pub struct Diagram {
    pub(super) nodes: Vec<Node>,
    pub(super) root: u32,
    /// The sets below node `i` number `counts[bounds[i]..bounds[i + 1]]`.
    counts: Vec<u64>,
    bounds: Vec<usize>,
    /// The states that were stepped over an edge.
    pub steps: u64,
    memory: Reservation,
}

impl Diagram {
    /// The sets of `spec`, or those with `max_length` edges at most.
    pub fn build<const W: usize>(
        spec: &impl Spec<W>,
        max_length: Option<u32>,
        control: &Control,
    ) -> Result<Self, Limit> {
        let end = Node { level: u32::MAX, next: [REJECT; 2] };
        let mut diagram = Self {
            nodes: vec![end; FIRST],
            root: REJECT,
            counts: vec![1],
            bounds: vec![0, 0, 1],
            steps: 0,
            memory: control.reserve(64)?,
        };
        let mut meter = control.meter();
        match spec.root() {
            Step::Reject => {}
            Step::Accept => diagram.root = ACCEPT,
            Step::Next(root) => {
                let levels = diagram.unfold(spec, root, max_length, control)?;
                diagram.reduce(levels, &mut meter)?;
                diagram.count_nodes(&mut meter)?;
            }
        }
        Ok(diagram)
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
        for level in 0..spec.levels() {
            control.progress("building the diagram", level as u64, Some(spec.levels() as u64));
            let later = (spec.levels() - level - 1) as u32;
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
                        let Some(budget) = budget.checked_sub(take.into()) else { continue };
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
        let (nodes, memory) = (&mut self.nodes, &mut self.memory);
        let (mut below, mut here, mut index) = (vec![], vec![], Index::default());
        while let Some(mut arcs) = levels.pop() {
            let (level, first) = (levels.len() as u32, nodes.len());
            index.reset(arcs.len(), memory)?;
            here.clear();
            make_room(&mut here, FIRST + arcs.len(), memory)?;
            here.extend([REJECT, ACCEPT]);
            for arc in &arcs {
                meter.tick(1)?;
                let next = arc.map(|to| if to <= ACCEPT { to } else { below[to as usize] });
                if next[1] == REJECT {
                    here.push(next[0]);
                    continue;
                }
                let hash = hash(&[u64::from(next[0]) << 32 | u64::from(next[1])], 0);
                let id = match index.find(hash, |id| nodes[first + id].next == next) {
                    Ok(id) => first + id,
                    Err(place) => {
                        index.put(place, hash, nodes.len() - first);
                        make_room(nodes, 1, memory)?;
                        nodes.push(Node { level, next });
                        nodes.len() - 1
                    }
                };
                here.push(u32::try_from(id).map_err(|_| Limit::Memory)?);
            }
            release(&mut arcs, memory)?;
            std::mem::swap(&mut below, &mut here);
        }
        self.root = below.get(FIRST).copied().unwrap_or(REJECT);
        release(&mut levels, memory)?;
        release(&mut below, memory)?;
        release(&mut here, memory)?;
        index.release(memory)
    }

    fn count_nodes(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        make_room(&mut self.bounds, self.nodes.len(), &mut self.memory)?;
        let mut sum = vec![];
        for node in &self.nodes[FIRST..] {
            sum.clear();
            for next in node.next {
                limbs::add_growing(&mut sum, self.limbs(next));
            }
            meter.tick(sum.len() as u64)?;
            make_room(&mut self.counts, sum.len(), &mut self.memory)?;
            self.counts.extend(&sum);
            self.bounds.push(self.counts.len());
        }
        Ok(())
    }

    fn limbs(&self, node: u32) -> &[u64] {
        &self.counts[self.bounds[node as usize]..self.bounds[node as usize + 1]]
    }

    /// The most memory that building took.
    pub fn peak_bytes(&self) -> u64 {
        self.memory.peak()
    }

    /// The number of sets.
    pub fn count(&self) -> BigUint {
        limbs::to_big(self.limbs(self.root))
    }

    /// One set, each with exactly the same chance, unless there is none.
    pub fn sample(&self, rng: &mut impl Rng) -> Option<Vec<u32>> {
        let (total, count) = (self.count(), self.limbs(self.root));
        let spare_bits = count.last()?.leading_zeros();
        // Drawing again, where a remainder would be biased, succeeds half of the time at least.
        let mut rank = loop {
            let mut draw: Vec<u64> = count.iter().map(|_| rng.next_u64()).collect();
            draw[count.len() - 1] >>= spare_bits;
            let rank = limbs::to_big(&draw);
            if rank < total {
                break rank;
            }
        };
        let (mut at, mut set) = (self.root, vec![]);
        while at > ACCEPT {
            let Node { level, next: [skip, take] } = self.nodes[at as usize];
            let skipping = limbs::to_big(self.limbs(skip));
            if rank < skipping {
                at = skip;
            } else {
                rank -= skipping;
                set.push(level);
                at = take;
            }
        }
        Some(set)
    }

    /// Gives every set to `each`, in time proportional to its size.
    pub fn list(
        &self,
        control: &Control,
        each: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let (mut meter, mut set) = (control.meter(), vec![]);
        let mut pending = vec![(self.root, 0)];
        while let Some((mut at, size)) = pending.pop() {
            meter.tick(1)?;
            set.truncate(size);
            while at > ACCEPT {
                let Node { level, next: [skip, take] } = self.nodes[at as usize];
                if skip != REJECT {
                    pending.push((skip, set.len()));
                }
                set.push(level);
                at = take;
            }
            if at == ACCEPT && each(&set).is_break() {
                break;
            }
        }
        Ok(())
    }
}
