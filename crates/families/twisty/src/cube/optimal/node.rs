//! A position in a search that adds turns at either end of the solution.
//!
//! The tables bound the moves to a subgroup that holds the turns of one axis. If a solution ends
//! with such a turn, the cube is in the subgroup one turn earlier. So a tight bound on the cube
//! rules that axis out as the last turn, and one on the inverse rules it out as the first.

use std::array::from_fn;

use unriddle_engines::deepen::Step;

use super::bounds::Bounds;
use super::budget::Budget;
use super::packed::{Instructions, Packed};
use crate::cube::cubies::Cubies;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{ALL_TURNS, Turn, followers, turn_set};
use crate::metric::Metric;

/// No position takes more moves, in either metric.
pub const LONGEST: u8 = 26;
/// Marks a turn of the path that was made on the inverse.
const AT_THE_END: Step = 0x80;

/// What the search knows of the turns.
pub struct Rules<'a> {
    pub budget: &'a Budget,
    /// For each turn and view, what comes after the view, or for the last three, before it.
    factors: [[Packed; 6]; Turn::COUNT],
    pub costs: [u8; Turn::COUNT],
    /// The difference between the lengths that solutions can have.
    pub stride: u8,
    /// The turns that may come next after each, on the cube and on its inverse.
    pub next: [[u32; Turn::COUNT]; 2],
    /// By axis, the turns that are left when its bound leaves 0, 1 or more moves to spare.
    spared: [[u32; 3]; 3],
}

impl<'a> Rules<'a> {
    pub fn new(metric: Metric, budget: &'a Budget) -> Self {
        Self {
            budget,
            factors: Turn::table(|turn| views(Cubies::of(turn))),
            costs: Turn::table(|turn| turn.cost(metric)),
            // Each quarter turn changes the corners' parity.
            stride: if metric == Metric::Qtm { 2 } else { 1 },
            next: [Turn::table(followers), Turn::table(|last| turn_set(|it| last.may_follow(it)))],
            spared: [0, 1, 2].map(|axis| {
                [0, 1, 2].map(|spare| {
                    turn_set(|turn| turn.axis() != axis || turn.cost(metric) <= spare)
                        & budget.allowed()
                })
            }),
        }
    }

    /// The turns that a bound on one side's axis leaves to the other side.
    #[inline(always)]
    pub fn permitted(&self, axis: usize, bound: u8, left: u8) -> u32 {
        left.checked_sub(bound).map_or(0, |spare| self.spared[axis][usize::from(spare.min(2))])
    }
}

/// The cube with each axis upright, and then its inverse likewise.
pub fn views(cube: &Cubies) -> [Packed; 6] {
    let sides = [*cube, cube.inverse()];
    from_fn(|view| (&Symmetry::all()[16 * (view % 3)].cube(&sides[view / 3])).into())
}

#[derive(Clone, Copy)]
pub struct Node {
    /// The side that is to be turned comes first.
    pub views: [Packed; 6],
    pub bounds: [u8; 6],
    /// For each side, the turns that keep the solution in canonical order.
    pub next: [u32; 2],
    /// The turns to try.
    pub turns: u32,
    /// The surcharges of the turns so far.
    pub spent: u32,
    /// The exact length of the rest of the solution.
    pub left: u8,
    pub inverted: bool,
}

impl Node {
    /// A cube whose first turn is one of `next`. It is yet to be steered.
    pub fn new(cube: &Cubies, next: u32) -> Self {
        Self {
            views: views(cube),
            bounds: [0; 6],
            next: [next, ALL_TURNS],
            turns: 0,
            spent: 0,
            left: 0,
            inverted: false,
        }
    }

    #[inline(always)]
    pub fn view_after(
        &self,
        cpu: impl Instructions,
        rules: &Rules<'_>,
        view: usize,
        turn: usize,
    ) -> Packed {
        let (own, factor) = (&self.views[view], &rules.factors[turn][view]);
        if view < 3 { cpu.then(own, factor) } else { cpu.then(factor, own) }
    }

    /// The node after a turn that costs no more than is left. It is yet to be steered.
    #[inline(always)]
    pub fn child(&self, cpu: impl Instructions, rules: &Rules<'_>, turn: usize) -> Self {
        let mut child = *self;
        for view in 0..6 {
            child.views[view] = self.view_after(cpu, rules, view, turn);
        }
        child.next[0] = rules.next[usize::from(self.inverted)][turn];
        child.spent += rules.budget.surcharge(self.inverted, turn);
        child.left -= rules.costs[turn];
        child
    }

    #[inline(always)]
    pub fn is_solved(&self) -> bool {
        self.left == 0 && self.views[0] == Packed::from(&Cubies::SOLVED)
    }

    /// Reads every bound, and steers. False if no solution passes through here.
    #[inline(always)]
    pub fn passes(&mut self, cpu: impl Instructions, bounds: &Bounds, rules: &Rules<'_>) -> bool {
        if self.left == 0 {
            return self.is_solved();
        }
        for view in 0..6 {
            self.bounds[view] = bounds.bound(cpu, &self.views[view]);
            if self.bounds[view] > self.left {
                return false;
            }
        }
        self.steer(rules)
    }

    /// Takes up the side that has fewer turns by its bounds. False if that is none.
    #[inline(always)]
    pub fn steer(&mut self, rules: &Rules<'_>) -> bool {
        let (mut turns, mut sums) = (self.next, [0; 2]);
        turns[0] &= rules.budget.affordable(self.inverted, self.spent);
        turns[1] &= rules.budget.affordable(!self.inverted, self.spent);
        for view in 0..6 {
            turns[1 - view / 3] &= rules.permitted(view % 3, self.bounds[view], self.left);
            sums[view / 3] += self.bounds[view];
        }
        // On a tie, the side with the higher bounds loses more of its children.
        let swap = (turns[1].count_ones(), sums[0]) < (turns[0].count_ones(), sums[1]);
        self.turns = turns[usize::from(swap)];
        if swap {
            for view in 0..3 {
                self.views.swap(view, view + 3);
                self.bounds.swap(view, view + 3);
            }
            self.next.swap(0, 1);
            self.inverted = !self.inverted;
        }
        self.turns != 0
    }

    #[inline(always)]
    pub fn step(&self, turn: usize) -> Step {
        turn as Step | if self.inverted { AT_THE_END } else { 0 }
    }
}

/// The turns made at the start, and then those made at the end.
pub fn solution(path: &[Step]) -> Vec<Turn> {
    let first = path.iter().filter(|&step| step & AT_THE_END == 0).map(|&step| Turn(step as u8));
    let last = path.iter().rev().filter(|&step| step & AT_THE_END != 0);
    first.chain(last.map(|step| Turn((step ^ AT_THE_END) as u8).inverse())).collect()
}
