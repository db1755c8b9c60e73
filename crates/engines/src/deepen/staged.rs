//! The tree of a model that gives only its moves and its lower bounds.

use unriddle_runtime::Halt;

use super::stack::{Stack, Step};
use super::tree::Tree;

/// Moves, and lower bounds that are each read in two parts, so that many reads can overlap.
pub trait Model {
    type State: Clone;

    /// Calls `visit` with each move to try, its result, and its cost, which is at least 1. A result
    /// may be left for `prefetch` and `bound` to finish, since most are dropped early.
    fn moves(&self, state: &Self::State, visit: impl FnMut(Step, Self::State, u64));

    /// How many bounds there are. They are read in turn, until one is too high.
    fn bounds(&self) -> usize;

    /// Starts to load what `bound` will read.
    fn prefetch(&self, which: usize, state: &mut Self::State);

    /// At most the least cost from here to a goal.
    fn bound(&self, which: usize, state: &mut Self::State) -> u64;

    /// Asked where the whole length is spent and every bound is 0.
    fn is_goal(&mut self, state: &Self::State, path: &[Step]) -> bool;
}

/// The paths of a model that cost exactly a round's length, in the order of its moves. A node is a
/// state and the cost that is left.
pub struct Staged<M: Model> {
    model: M,
    length: u64,
    /// The least by which a path was too long.
    excess: u64,
    /// Each has its cost that is left, the place of its parent, and its step.
    children: Vec<(M::State, u64, u32, Step)>,
    /// The places of the children that are still in the running.
    alive: Vec<u32>,
}

impl<M: Model> Staged<M> {
    pub fn new(model: M, length: u64) -> Self {
        Self { model, length, excess: u64::MAX, children: Vec::new(), alive: Vec::new() }
    }
}

impl<M: Model> Tree for Staged<M> {
    type Node = (M::State, u64);

    const WIDTH: usize = 32;

    #[inline(always)]
    fn expand(
        &mut self,
        parents: &mut Vec<Self::Node>,
        stack: &mut Stack<Self::Node>,
    ) -> Result<u64, Halt> {
        let Self { model, children, alive, .. } = self;
        let mut excess = self.excess;
        children.clear();
        for (parent, &(ref state, left)) in parents.iter().enumerate().rev() {
            model.moves(
                state,
                #[inline(always)]
                |step, child, cost| match left.checked_sub(cost) {
                    Some(left) => children.push((child, left, parent as u32, step)),
                    None => excess = excess.min(cost - left),
                },
            );
        }
        alive.clear();
        alive.extend(0..children.len() as u32);
        let (children, mut alive) = (&mut children[..], &mut alive[..]);
        for which in 0..model.bounds() {
            alive.iter().for_each(|&at| model.prefetch(which, &mut children[at as usize].0));
            // Arithmetic keeps or drops a child, since no branch could be foreseen.
            let mut kept = 0;
            for index in 0..alive.len() {
                let (state, left, ..) = &mut children[alive[index] as usize];
                let over = model.bound(which, state).saturating_sub(*left);
                excess = excess.min(if over == 0 { u64::MAX } else { over });
                alive[kept] = alive[index];
                kept += usize::from(over == 0);
            }
            alive = &mut alive[..kept];
        }
        for (state, left, parent, step) in alive.iter().rev().map(|&at| &children[at as usize]) {
            stack.push(*parent as usize, *step, (state.clone(), *left));
        }
        self.excess = excess;
        Ok(children.len() as u64)
    }

    #[inline]
    fn is_leaf(&self, (_, left): &Self::Node) -> bool {
        *left == 0
    }

    fn accepts(&mut self, (state, _): &Self::Node, path: &[Step]) -> Result<bool, Halt> {
        // The path may go on.
        self.excess = 1;
        Ok(self.model.is_goal(state, path))
    }

    fn next_length(&self) -> Option<u64> {
        (self.excess < u64::MAX).then(|| self.length.saturating_add(self.excess))
    }
}
