//! One thread's depth-first search, a batch of nodes at a time.

use std::ops::ControlFlow;

use unriddle_runtime::{Control, Halt, Limit, Meter};

use super::stack::{Stack, Step};
use super::tree::{Subtree, Tree};

/// As with a thread's own stack, the memory limit does not count this much.
const UNCOUNTED_BYTES: u64 = 1 << 20;
/// Beyond this, the places of links would not fit in 32 bits.
const MOST_BYTES: u64 = 16 << 30;
/// A tree that is still narrow at this depth is not worth sharing.
const DEEPEST_SPLIT: usize = 64;

pub struct Walker<'a, T: Tree> {
    pub tree: T,
    width: usize,
    control: &'a Control,
    meter: Meter<'a>,
    pub nodes: u64,
    /// The most that its stack has taken.
    pub bytes: u64,
}

impl<'a, T: Tree> Walker<'a, T> {
    pub fn new(tree: T, width: usize, control: &'a Control) -> Self {
        Self { tree, width, control, meter: control.meter(), nodes: 0, bytes: 0 }
    }

    /// Gives `found` the solutions in order, until it or `is_wanted` says to stop. Returns how many
    /// nodes were expanded.
    pub fn walk(
        &mut self,
        subtree: &Subtree<T::Node>,
        is_wanted: impl Fn() -> bool,
        found: &mut dyn FnMut(&[Step]) -> ControlFlow<()>,
    ) -> Result<u64, Halt> {
        self.tree.enter(subtree)?;
        let (mut stack, mut batch) = (Stack::new(subtree.root.clone()), Vec::new());
        let (mut path, mut expanded) = (subtree.path.clone(), 0);
        let (mut memory, mut bytes) = (self.control.reserve(0)?, 0);
        while !stack.nodes.is_empty() && is_wanted() {
            // A leaf waits until it is on top, so that it keeps its place in the order.
            let top = stack.nodes.iter().rev().take(self.width.min(T::WIDTH));
            let width = top.take_while(|node| !self.tree.is_leaf(node)).count();
            if width == 0 {
                path.truncate(subtree.path.len());
                if let Some(leaf) = stack.pop(&mut path)
                    && self.tree.accepts(&leaf, &path)?
                    && found(&path).is_break()
                {
                    break;
                }
                self.meter.tick(1)?;
                continue;
            }
            expanded += width as u64;
            self.expand(width, &mut stack, &mut batch)?;
            if stack.bytes() > bytes {
                bytes = Some(stack.bytes()).filter(|&it| it < MOST_BYTES).ok_or(Limit::Memory)?;
                memory.resize(bytes.saturating_sub(UNCOUNTED_BYTES))?;
                self.bytes = self.bytes.max(bytes);
            }
        }
        Ok(expanded)
    }

    /// Goes breadth first until there are about `wanted` subtrees, which stay in order.
    pub fn split(&mut self, layer: &mut Vec<Subtree<T::Node>>, wanted: usize) -> Result<(), Halt> {
        for _ in 0..DEEPEST_SPLIT {
            if layer.len() >= wanted {
                break;
            }
            let mut above = std::mem::take(layer).into_iter();
            while let Some(subtree) = above.next() {
                if layer.len() + above.len() >= 2 * wanted || self.tree.is_leaf(&subtree.root) {
                    layer.push(subtree);
                    continue;
                }
                self.tree.enter(&subtree)?;
                let (mut stack, mut path) = (Stack::new(subtree.root), subtree.path.clone());
                self.expand(1, &mut stack, &mut Vec::new())?;
                while let Some(root) = stack.pop(&mut path) {
                    let path = std::mem::replace(&mut path, subtree.path.clone());
                    layer.push(Subtree { path, root });
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn expand(
        &mut self,
        width: usize,
        stack: &mut Stack<T::Node>,
        batch: &mut Vec<T::Node>,
    ) -> Result<(), Halt> {
        stack.take_batch(width, batch);
        let tried = self.tree.expand(batch, stack)?;
        self.nodes += tried;
        Ok(self.meter.tick(tried.max(1))?)
    }
}
