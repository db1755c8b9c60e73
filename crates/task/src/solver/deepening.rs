//! A task as a tree for IDA*.

use std::marker::PhantomData;

use unriddle_engines::deepen::{Deepening, Stack, Step, Subtree, Tree, Want};
use unriddle_runtime::Halt;

use crate::layout::State;
use crate::moves::Compiled;
use crate::pruning::Pruning;
use crate::search::{Budget, Words};
use crate::tables::{Guide, Readings};
use crate::with_state_type;

const NO_MOVE: u32 = u32::MAX;
/// A thread charges the budget once it owes this much.
const MOST_OWED: u64 = 1 << 16;

/// What a round searches. Every move costs 1 at least.
#[derive(Clone, Copy)]
pub struct Descent<'a> {
    pub compiled: &'a Compiled,
    pub start: &'a [u64],
    pub guide: &'a Guide,
    pub pruning: &'a Pruning,
    /// Whether every sequence of states must be met, and just once.
    pub is_thorough: bool,
    pub budget: &'a Budget,
}

#[derive(Clone)]
struct Node<S> {
    state: S,
    /// The cost that may still be spent.
    left: u64,
    last: u32,
    bound: u32,
}

struct Branches<'a, S> {
    descent: Descent<'a>,
    length: u64,
    /// The least by which a path was too long.
    excess: u64,
    /// The children of a batch: their states, and the cost that is left, the parent and the move.
    states: Vec<u64>,
    origins: Vec<(u64, u32, Step)>,
    readings: Readings,
    /// The effort for one child, and what the budget has not been told of.
    eighths: u64,
    owed: u64,
    state: PhantomData<S>,
}

impl Descent<'_> {
    /// Searches the paths that cost just the deepening's lower bound. Gives the number of solutions
    /// that it met, and the first if that is what was wanted.
    pub fn round(
        self,
        deepening: &mut Deepening<'_>,
        want: &mut Want<'_>,
    ) -> Result<(u64, Option<Vec<Step>>), Halt> {
        let (length, terms) =
            (deepening.lower_bound, self.compiled.moves.effects.mean_terms() as u64);
        let eighths = 3 + self.start.len() as u64 + terms / 3 + self.guide.efforts().0;
        with_state_type!(self.start.len(), S => {
            let root = Subtree::whole(Node { state: S::of(self.start), left: length, last: NO_MOVE, bound: 0 });
            let tree = || {
                let (states, origins, readings, owed, state) = Default::default();
                Branches::<S> { descent: self, length, excess: u64::MAX, states, origins, readings, eighths, owed, state }
            };
            deepening.round(vec![root], tree, want).map(|round| (round.solutions, round.first))
        })
    }

    pub fn states(&self, steps: &[Step]) -> Vec<State> {
        self.compiled.moves.along(self.start, steps.iter().map(|&step| step as usize))
    }
}

impl<S: Words> Branches<'_, S> {
    #[inline(always)]
    fn branch<const W: usize>(&mut self, parents: &[Node<S>], stack: &mut Stack<Node<S>>) {
        let Self { descent, states, origins, readings, .. } = self;
        let Descent { compiled: Compiled { moves, .. }, guide, pruning, is_thorough, .. } =
            *descent;
        let (words, mut excess) = (if W == 0 { moves.words } else { W }, self.excess);
        states.clear();
        origins.clear();
        for (Node { state, left, last, .. }, parent) in parents.iter().zip(0..) {
            let undoes = pruning.undoes.get(*last as usize).copied().flatten().unwrap_or(NO_MOVE);
            let follows = pruning.follows.get(*last as usize).filter(|_| !is_thorough);
            let mut follows = follows.map_or(&[][..], |it| it).iter();
            moves.matcher.each_leaf::<W>(
                state.words(),
                #[inline(always)]
                |operators, held| {
                    let mut held = held & follows.next().unwrap_or(&u64::MAX);
                    while held != 0 {
                        let operator = operators[held.trailing_zeros() as usize];
                        let cost = moves.costs[operator as usize];
                        held &= held - 1;
                        if cost > *left {
                            excess = excess.min(cost - left);
                        } else if operator != undoes {
                            moves.push::<W>(operator as usize, state.words(), states);
                            origins.push((left - cost, parent, operator));
                        }
                    }
                },
            );
        }
        guide.read::<W>((states, words), |child| origins[child].0, readings);
        // No path can be too long by less.
        if excess > 1 {
            for (&bound, origin) in readings.bounds.iter().zip(&*origins) {
                let cost = guide.cost(bound);
                excess = excess.min(if cost <= origin.0 || cost == u64::MAX {
                    u64::MAX
                } else {
                    cost - origin.0
                });
            }
        }
        let state = |child: usize| &states[child * words..][..words];
        for child in readings.alive.iter().map(|&child| child as usize) {
            let ((left, parent, last), bound) = (origins[child], readings.bounds[child]);
            // Of a parent's moves to one state, only the first of the cheapest counts.
            let is_beaten = |other: usize| {
                state(other) == state(child) && (origins[other].0, child) > (left, other)
            };
            let is_sibling = |&other: &usize| origins[other].1 == parent;
            let mut siblings = (0..child)
                .rev()
                .take_while(is_sibling)
                .chain((child..origins.len()).take_while(is_sibling));
            if !(is_thorough && siblings.any(is_beaten)) {
                stack.push(
                    parent as usize,
                    last,
                    Node { state: S::of(state(child)), left, last, bound },
                );
            }
        }
        self.excess = excess;
    }
}

impl<S: Words> Tree for Branches<'_, S> {
    type Node = Node<S>;

    const WIDTH: usize = 32;
    const SUBTREE_NODES: u64 = 20_000;

    fn expand(
        &mut self,
        parents: &mut Vec<Node<S>>,
        stack: &mut Stack<Node<S>>,
    ) -> Result<u64, Halt> {
        match S::EXACT {
            1 => self.branch::<1>(parents, stack),
            2 => self.branch::<2>(parents, stack),
            _ => self.branch::<0>(parents, stack),
        }
        let tried = self.origins.len() as u64;
        self.owed += tried * self.eighths + 8 * parents.len() as u64;
        if self.owed >= MOST_OWED {
            self.descent.budget.spend(
                std::mem::take(&mut self.owed) / 8,
                &parents[0].state.words()[..self.descent.start.len()],
            )?;
        }
        Ok(tried)
    }

    #[inline]
    fn is_leaf(&self, node: &Node<S>) -> bool {
        node.left == 0
    }

    fn accepts(&mut self, leaf: &Node<S>, _: &[Step]) -> Result<bool, Halt> {
        // The path may go on.
        self.excess = 1;
        Ok(self.descent.compiled.is_goal::<0>(leaf.state.words()))
    }

    /// Where the bound leaves the most to spare, a solution is likeliest.
    fn rank(root: &Node<S>) -> u64 {
        root.bound.into()
    }

    fn next_length(&self) -> Option<u64> {
        (self.excess < u64::MAX).then(|| self.length.saturating_add(self.excess))
    }
}

impl<S> Drop for Branches<'_, S> {
    /// Many short rounds must not go on for free.
    fn drop(&mut self) {
        let _ = self.descent.budget.spend(self.owed / 8 + 64, &[]);
    }
}
