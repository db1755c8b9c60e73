//! A cube that takes 15 face turns, with the table of 118 MiB.

use std::sync::Arc;

use unriddle_engines::deepen::{Model, Staged, Step};
use unriddle_engines::tables::Need;
use unriddle_math::ranking::members;
use unriddle_runtime::{Control, TableCache};
use unriddle_twisty::cube::optimal::bounds::{Bounds, Far};
use unriddle_twisty::cube::optimal::budget::Budget;
use unriddle_twisty::cube::optimal::kernel::Kernel;
use unriddle_twisty::cube::optimal::node::{Node, Rules};
use unriddle_twisty::cube::optimal::openings::openings;
use unriddle_twisty::cube::optimal::packed::{Instructions, with_best};
use unriddle_twisty::cube::{Cube, Metric, State};

use crate::race::{Lap, Result, Vectorised, lap};

const SCRAMBLE: &str = "U F L U' B D' B' L2 F U2 F2 D' R' U F";
const TABLE_BYTES: u64 = 120 << 20;
/// The inverse's bounds come first, as in the kernel.
const VIEWS: [usize; 6] = [3, 4, 5, 0, 1, 2];

#[derive(Clone, Copy)]
struct Turns<'a, I> {
    cpu: I,
    bounds: &'a Bounds,
    far: Far<'a>,
    rules: &'a Rules<'a>,
}

impl<I: Instructions> Model for Turns<'_, I> {
    /// With the entry that is being loaded.
    type State = (Node, usize);

    #[inline(always)]
    fn moves(&self, (node, _): &Self::State, mut visit: impl FnMut(Step, Self::State, u64)) {
        for turn in members(node.turns.into()) {
            let mut child = node.child(self.cpu, self.rules, turn);
            child.turns = child.next[0];
            visit(node.step(turn), (child, 0), 1);
        }
    }

    fn bounds(&self) -> usize {
        VIEWS.len()
    }

    #[inline(always)]
    fn prefetch(&self, which: usize, (node, entry): &mut Self::State) {
        *entry = self.far.entry(self.cpu, &node.views[VIEWS[which]]);
        self.far.prefetch(*entry);
    }

    #[inline(always)]
    fn bound(&self, which: usize, (node, entry): &mut Self::State) -> u64 {
        let view = VIEWS[which];
        node.bounds[view] = match self.far.bound(self.far.code(*entry)) {
            0 if node.left <= self.far.base => self.bounds.bound(self.cpu, &node.views[view]),
            bound => bound,
        };
        if view >= 3 {
            node.turns &= self.rules.permitted(view - 3, node.bounds[view], node.left);
        }
        let bound = node.bounds[view];
        let is_stuck = node.turns == 0 || which + 1 == VIEWS.len() && !node.steer(self.rules);
        if is_stuck && node.left > 0 { u64::from(node.left) + 1 } else { bound.into() }
    }

    fn is_goal(&mut self, (node, _): &Self::State, _: &[Step]) -> bool {
        node.is_solved()
    }
}

pub fn race(runs: u32) -> Result<[Lap; 2]> {
    let optimal = Cube::new(Arc::new(TableCache::standard())).optimal;
    let bounds = optimal.tables(Metric::Htm, Need::new(Some(TABLE_BYTES), 0), &Control::new());
    let bounds = &**bounds.map_err(|limit| limit.to_string())?;
    let any = &Budget::default();
    let (far, rules) =
        (bounds.far().ok_or("the table does not fit")?, &Rules::new(Metric::Htm, any));
    let whole = &openings(&SCRAMBLE.parse::<State>()?.towards(&State::default())?, 0, true)[0];
    with_best!(|cpu| {
        let root = |length| whole.subtree(cpu, bounds, rules, length as u8).root;
        let staged = |length| Vectorised(Staged::new(Turns { cpu, bounds, far, rules }, length));
        Ok([
            lap(runs, 13..=15, root, |length| Kernel::new(cpu, bounds, rules, length as u8))?,
            lap(runs, 13..=15, |length| ((root(length), 0), length), staged)?,
        ])
    })
}
