//! The join of the half boards, arranged for a block of threads.
//!
//! As on the processor, the bottom's pieces are laid on the top's chunk, and bottom words that start
//! alike share the work. They form a tree, which a block takes a level at a time, since all the
//! sums of a level are independent.

use std::ops::Range;

use unriddle_math::ranking::{binomial, subsets};
use unriddle_runtime::{Control, Limit};

use super::gather::first_row;
use crate::paths::grid::brackets::{Brackets, word_count};
use crate::paths::grid::join::sorted_pieces;
use crate::paths::grid::stage::SETS_PER_UNIT;

/// The tree for one number of plugs.
#[derive(Debug)]
pub struct Tree {
    pub plugs: usize,
    /// Where its levels start in [`Trees::levels`], and its leaves in [`Trees::leaves`].
    pub first_level: u32,
    pub first_leaf: u32,
    /// Its part of [`Trees::sets`].
    sets: Range<usize>,
}

#[derive(Debug, Default)]
pub struct Trees {
    pub trees: Vec<Tree>,
    /// Four numbers each: its first node, its number of nodes, the words in each, and a spare.
    pub levels: Vec<u32>,
    /// In the low half, where the parent's counts start. In the high half, the first gather row.
    pub nodes: Vec<u64>,
    /// The bottom word of each node of the last level.
    pub leaves: Vec<u32>,
    /// The sets to join, rising for each tree.
    pub sets: Vec<u32>,
}

/// The nodes that have this many pieces laid, from 1: a ballot number.
fn node_count(plugs: usize, laid: usize) -> u64 {
    let steps = plugs.div_ceil(2) + laid;
    binomial(steps, laid) - binomial(steps, laid - 1)
}

/// The most counts in an even level of a tree, and in an odd one. Two such areas take turns.
pub fn areas(plugs: usize) -> [u64; 2] {
    let level = |laid: usize| node_count(plugs, laid) * word_count(plugs - 2 * laid);
    [1, 2].map(|first| (first..=plugs / 2).step_by(2).map(level).max().unwrap_or(0))
}

impl Trees {
    /// At least the memory for these tables. A tree has under four nodes for each leaf.
    pub fn bytes(width: usize) -> u64 {
        let trees = (1..=width).step_by(2).map(|plugs| 36 * word_count(plugs) + 8 * plugs as u64);
        (2 << width) + trees.sum::<u64>()
    }

    /// If the halves are the `same`, a set stands for its mirror image too.
    pub fn new(
        width: usize,
        same: bool,
        brackets: &Brackets,
        control: &Control,
    ) -> Result<Self, Limit> {
        let mut trees = Self::default();
        for plugs in (1..=width).step_by(2) {
            control.check()?;
            let first_set = trees.sets.len();
            let is_joined = |set: &u64| !same || *set <= set.reverse_bits() >> (64 - width);
            trees.sets.extend(subsets(width, plugs).filter(is_joined).map(|set| set as u32));
            trees.add(plugs, first_set..trees.sets.len(), brackets);
        }
        Ok(trees)
    }

    fn add(&mut self, plugs: usize, sets: Range<usize>, brackets: &Brackets) {
        let words = sorted_pieces(plugs, brackets);
        let (first_level, first_leaf) = ((self.levels.len() / 4) as u32, self.leaves.len() as u32);
        // Each word's node in the level before.
        let mut parents = vec![0u64; words.len()];
        for depth in 0..plugs / 2 {
            let (others, first) = (plugs - 2 * depth - 2, self.nodes.len());
            let rows: Vec<u32> = (0..=others).map(|before| first_row(others, before)).collect();
            let (longer, shorter) = (word_count(others + 2), word_count(others));
            for ((pieces, _), parent) in words.iter().zip(&mut parents) {
                let node = (*parent * longer) | u64::from(rows[usize::from(pieces[depth])]) << 32;
                if self.nodes[first..].last() != Some(&node) {
                    self.nodes.push(node);
                }
                *parent = (self.nodes.len() - first - 1) as u64;
            }
            let nodes = self.nodes.len() - first;
            self.levels.extend([first as u32, nodes as u32, shorter as u32, 0]);
            assert!(!unriddle_runtime::CHECKS || nodes as u64 == node_count(plugs, depth + 1));
        }
        self.leaves.extend(words.iter().map(|(_, word)| word));
        self.trees.push(Tree { plugs, first_level, first_leaf, sets });
    }

    /// The places in `sets` of a tree's sets that belong to these units of the join.
    pub fn sets_in(&self, tree: &Tree, units: &Range<u64>) -> Range<usize> {
        let sets = &self.sets[tree.sets.clone()];
        let place = |unit: u64| sets.partition_point(|&set| u64::from(set) < unit * SETS_PER_UNIT);
        tree.sets.start + place(units.start)..tree.sets.start + place(units.end)
    }
}
