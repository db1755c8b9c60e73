//! The first turns of the solutions, by which threads share a round.

use std::collections::HashSet;

use unriddle_engines::deepen::Subtree;

use super::bounds::Bounds;
use super::node::{Node, Rules};
use super::packed::Instructions;
use crate::cube::cubies::Cubies;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{ALL_TURNS, Turn, followers, turn_set};

pub struct Opening {
    pub turns: Vec<Turn>,
    root: Node,
    /// How well the last round did here. Where more nodes passed, a solution is likelier.
    pub promise: u64,
}

impl Opening {
    /// Its part of a round, which has no turns to try if the bounds rule it out.
    #[inline(always)]
    pub fn subtree(
        &self,
        cpu: impl Instructions,
        bounds: &Bounds,
        rules: &Rules<'_>,
        length: u8,
    ) -> Subtree<Node> {
        let cost: u8 = self.turns.iter().map(|turn| rules.costs[turn.index()]).sum();
        let spent = self.turns.iter().map(|turn| rules.budget.surcharge(false, turn.index())).sum();
        let mut root = Node { left: length - cost, spent, ..self.root };
        root.passes(cpu, bounds, rules);
        Subtree { path: self.turns.iter().map(|turn| turn.0.into()).collect(), root }
    }

    pub fn record(&mut self, expanded: u64) {
        // A subtree is about √1.5 times as large if the opposite face may come next.
        self.promise = expanded * if self.root.next[0].count_ones() > 12 { 40 } else { 49 };
    }
}

/// All openings of so many turns. Unless `every`, just one of those that a symmetry of the cube
/// makes alike.
pub fn openings(cube: &Cubies, turns: usize, every: bool) -> Vec<Opening> {
    let keeps = |symmetry: &&Symmetry| !every && symmetry.cube(cube) == *cube;
    let symmetries: Vec<_> = Symmetry::all()[1..].iter().filter(keeps).collect();
    let mut openings = vec![(Vec::new(), *cube, ALL_TURNS)];
    for _ in 0..turns {
        for (turns, cube, next) in std::mem::take(&mut openings) {
            for last in Turn::all().filter(|turn| next >> turn.0 & 1 == 1) {
                let next = followers(last);
                openings.push(([&turns[..], &[last]].concat(), cube.after(&[last]), next));
            }
        }
    }
    if !symmetries.is_empty() {
        let mut seen = HashSet::new();
        openings.retain_mut(|(turns, cube, next)| {
            // A symmetry may reverse the order of opposite faces, so either order must be open.
            if let Some(last) = turns.last() {
                *next = turn_set(|next| next.face() != last.face());
            }
            seen.insert(symmetries.iter().map(|other| other.cube(cube)).fold(*cube, Ord::min))
        });
    }
    let opening = |(turns, cube, next)| Opening { turns, root: Node::new(&cube, next), promise: 0 };
    openings.into_iter().map(opening).collect()
}
