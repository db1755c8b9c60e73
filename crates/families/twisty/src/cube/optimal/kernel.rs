//! Expanding many nodes at a time, so that lookups do not wait for each other.

use std::array::from_fn;

use unriddle_engines::deepen::{Stack, Tree};
use unriddle_math::ranking::members;
use unriddle_runtime::Halt;

use super::bounds::{Bounds, Far};
use super::node::{LONGEST, Node, Rules};
use super::packed::Instructions;
use crate::cube::turn::Turn;

const BATCH: usize = 32;
/// A prefetch waits for its page's address. With the work of finding an entry between each two, few
/// would wait together. So they are started in bursts.
const PREFETCHES: usize = 8;
const MOST_CHILDREN: usize = (BATCH * Turn::COUNT).next_power_of_two();

/// A child that is not yet made. Most fail after two lookups, and never are.
#[derive(Clone, Copy, Default)]
struct Child {
    /// The turns that are still open to the side that the present lookups limit.
    turns: u32,
    /// The codes that were read, the latest lowest.
    codes: u16,
    parent: u8,
    turn: u8,
    left: u8,
}

pub struct Kernel<'a, I> {
    cpu: I,
    bounds: &'a Bounds,
    /// Without it, children are tested one by one.
    pub far: Option<Far<'a>>,
    rules: &'a Rules<'a>,
    length: u8,
    /// [`Rules::permitted`], by the moves left, the axis and the far table's code.
    permitted: [[[u32; 4]; 4]; 32],
    children: Box<[Child; MOST_CHILDREN]>,
    entries: Box<[usize; MOST_CHILDREN]>,
}

/// The views that a turn changes, in the order of the lookups. On the other side it changes
/// nothing that the bound of its own axis depends on.
#[inline(always)]
fn changed_view(stage: usize, turn: u8) -> usize {
    if stage < 2 { 3 + axis_after(turn, stage as u8 + 1) } else { stage - 2 }
}

/// The axis that is `offset` after the turn's, read from a constant.
#[inline(always)]
fn axis_after(turn: u8, offset: u8) -> usize {
    const AXES: u64 = {
        let (mut axes, mut turn) = (0, 0);
        while turn < 32 {
            axes |= (Turn(turn).axis() as u64) << (2 * turn);
            turn += 1;
        }
        axes
    };
    (AXES >> (6 * offset) >> (2 * turn) & 3) as usize
}

impl<'a, I: Instructions> Kernel<'a, I> {
    pub fn new(cpu: I, bounds: &'a Bounds, rules: &'a Rules<'a>, length: u8) -> Self {
        const { assert!(LONGEST < 32) };
        let bound = |code: usize| bounds.far().map_or(0, |far| far.bound(code as u8));
        let permitted = from_fn(|left| {
            from_fn(|axis| from_fn(|code| rules.permitted(axis % 3, bound(code), left as u8)))
        });
        let children = Box::new([Child::default(); MOST_CHILDREN]);
        let entries = Box::new([0; MOST_CHILDREN]);
        Self { cpu, bounds, far: bounds.far(), rules, length, permitted, children, entries }
    }

    #[inline(always)]
    fn expand_batch(&mut self, batch: &[Node], stack: &mut Stack<Node>) -> u64 {
        let Self { cpu, bounds, far, rules, .. } = *self;
        let (mut tried, mut len) = (0, 0);
        for (parent, node) in batch.iter().enumerate() {
            // At the base and below, the far table alone would prune too little.
            if far.is_none_or(|far| node.left <= far.base + 1) {
                for turn in members(node.turns.into()).filter(|&it| rules.costs[it] <= node.left) {
                    let mut child = node.child(cpu, rules, turn);
                    tried += 1;
                    if child.passes(cpu, bounds, rules) {
                        stack.push(parent, node.step(turn), child);
                    }
                }
                continue;
            }
            let next = &rules.next[usize::from(node.inverted)];
            for turn in members(node.turns.into()) {
                let (left, axis) = (node.left - rules.costs[turn], axis_after(turn as u8, 0));
                let turns = next[turn] & rules.permitted(axis, node.bounds[3 + axis], left);
                let (parent, turn) = (parent as u8, turn as u8);
                self.children[len % MOST_CHILDREN] = Child { turns, codes: 0, parent, turn, left };
                len += 1;
            }
        }
        let Some(far) = far else { return tried };
        tried += len as u64;
        len = self.sift::<0>(batch, far, len);
        len = self.sift::<1>(batch, far, len);
        for child in &mut self.children[..len] {
            child.turns = batch[usize::from(child.parent)].next[1];
        }
        len = self.sift::<2>(batch, far, len);
        len = self.sift::<3>(batch, far, len);
        len = self.sift::<4>(batch, far, len);
        for child in &self.children[..len] {
            let (parent, turn) = (usize::from(child.parent), usize::from(child.turn));
            let mut node = batch[parent].child(cpu, rules, turn);
            for stage in 0..5 {
                let code = (child.codes >> (2 * (4 - stage)) & 3) as u8;
                node.bounds[changed_view(stage, child.turn)] = far.bound(code);
            }
            if node.steer(rules) {
                stack.push(parent, batch[parent].step(turn), node);
            }
        }
        tried
    }

    /// Looks up one view of each child, and keeps those that may still lead to a solution.
    #[inline(always)]
    fn sift<const STAGE: usize>(&mut self, batch: &[Node], far: Far<'_>, len: usize) -> usize {
        let (children, cpu, rules) = (&mut *self.children, self.cpu, self.rules);
        for (children, entries) in
            children[..len].chunks(PREFETCHES).zip(self.entries.chunks_mut(PREFETCHES))
        {
            for (child, entry) in children.iter().zip(&mut *entries) {
                let (parent, view) =
                    (&batch[usize::from(child.parent)], changed_view(STAGE, child.turn));
                *entry = far.entry(cpu, &parent.view_after(cpu, rules, view, child.turn.into()));
            }
            entries[..children.len()].iter().for_each(|&entry| far.prefetch(entry));
        }
        let mut kept = 0;
        for (index, &entry) in self.entries[..len].iter().enumerate() {
            let (mut child, code) = (children[index], far.code(entry));
            let axis = changed_view(STAGE, child.turn) - if STAGE < 2 { 3 } else { 0 };
            child.turns &= self.permitted[usize::from(child.left) % 32][axis][usize::from(code)];
            child.codes = child.codes << 2 | u16::from(code);
            children[kept % MOST_CHILDREN] = child;
            kept += usize::from(child.turns != 0);
        }
        kept
    }
}

impl<I: Instructions> Tree for Kernel<'_, I> {
    type Node = Node;

    const WIDTH: usize = BATCH;
    /// The openings are the subtrees.
    const SUBTREE_NODES: u64 = u64::MAX;

    fn expand(&mut self, parents: &mut Vec<Node>, stack: &mut Stack<Node>) -> Result<u64, Halt> {
        Ok(self.cpu.run(
            #[inline(always)]
            || self.expand_batch(parents, stack),
        ))
    }

    #[inline]
    fn is_leaf(&self, node: &Node) -> bool {
        node.is_solved()
    }

    fn next_length(&self) -> Option<u64> {
        Some((self.length + self.rules.stride).into())
    }
}
