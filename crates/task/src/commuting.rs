//! Puzzles in which the order of the moves never matters, as in Lights Out.
//!
//! A solution is then a number of uses for each operator. The search settles these one operator at a
//! time, and a variable must have a goal's value once its last operator is settled. A state of that
//! search is the puzzle's, with one more word for how many operators are settled.

use itertools::Itertools;
use num_bigint::BigUint;
use unriddle_engines::search::Direction;
use unriddle_math::arrange::listing::next_permutation;
use unriddle_runtime::{Control, Halt};

use crate::layout::State;
use crate::moves::Compiled;
use crate::search::{Dag, Space, Successors, Visitor, Worker};
use crate::{Operator, Source, Values, Work};

/// An operator must come back to where it began within so many uses.
const MOST_USES: usize = 64;

struct Turn {
    operator: usize,
    /// The variables that no later operator changes, with the values that goals give them.
    settles: Vec<(usize, Values)>,
}

pub struct Commuting<'a> {
    compiled: &'a Compiled,
    turns: Vec<Turn>,
    start: State,
}

/// Whether every operator always applies, and permutes the values of each variable on its own, in a
/// way that commutes with the others.
pub fn all_commute(compiled: &Compiled, work: &mut Work<'_>) -> Option<()> {
    let task = &compiled.task;
    task.operators.first()?;
    let mut maps = vec![Vec::<&[u16]>::new(); task.variables.count()];
    for operator in &task.operators {
        (operator.guard.conditions().is_empty() && operator.cost > 0).then_some(())?;
        for (target, source) in &operator.writes {
            let Source::Copy(from, map) = source else { return None };
            work.spend(map.len() * (1 + maps[*target].len()))?;
            let after = |a: &[u16], b: &[u16]| a.iter().map(|&it| b[usize::from(it)]).collect_vec();
            let commutes = |other: &&[u16]| after(map, other) == after(other, map);
            (from == target && map.iter().all_unique() && maps[*target].iter().all(commutes))
                .then_some(())?;
            if !maps[*target].contains(&&map[..]) {
                maps[*target].push(map);
            }
        }
        let again = |power: &Operator| power.then(operator, &task.variables);
        let mut powers = std::iter::successors(Some(operator.clone()), again).take(MOST_USES);
        powers.any(|power| power.writes.is_empty()).then_some(())?;
    }
    Some(())
}

impl<'a> Commuting<'a> {
    pub fn new(compiled: &'a Compiled, start: &[u64]) -> Self {
        let (task, mut results) = (&compiled.task, Vec::new());
        // Two operators that agree on one state agree on all that it leads to.
        compiled.moves.neighbours(start, &mut results);
        let results = compiled.moves.applicable(start).into_iter().zip(results.chunks(start.len()));
        let cheapest = results.sorted_by_key(|it| task.operators[it.0].cost).unique_by(|it| it.1);
        let mut left = vec![Vec::new(); task.variables.count()];
        for (operator, _) in cheapest.filter(|it| it.1 != start) {
            task.operators[operator].writes.iter().for_each(|it| left[it.0].push(operator));
        }
        let goal = crate::Cube::hull(&task.goal_cubes(), &task.variables).unwrap_or_default();
        let (mut turns, mut open) = (Vec::new(), left.iter().map(Vec::len).collect_vec());
        let mut is_begun = vec![false; left.len()];
        loop {
            // The variable that is nearest to being settled, among those that are begun.
            let unsettled = (0..left.len()).filter(|&it| open[it] > 0);
            let order = |&it: &usize| (goal.get(it).is_none(), !is_begun[it], open[it]);
            let Some(variable) = unsettled.min_by_key(order) else { break };
            let operator = left[variable][0];
            let mut settles = Vec::new();
            for &(target, _) in &task.operators[operator].writes {
                left[target].retain(|&it| it != operator);
                (open[target], is_begun[target]) = (left[target].len(), true);
                settles.extend(
                    goal.get(target).filter(|_| open[target] == 0).map(|it| (target, it.clone())),
                );
            }
            turns.push(Turn { operator, settles });
        }
        Self { compiled, turns, start: [start, &[0]].concat() }
    }

    /// Each turn costs 1 more than its uses, so that none is free.
    pub fn surcharge(&self) -> u64 {
        self.turns.len() as u64
    }

    /// The state after 0, 1, 2, … uses of an operator, until it comes back.
    fn powers(&self, operator: usize, state: &[u64], out: &mut Vec<u64>) {
        out.clear();
        out.extend_from_slice(state);
        loop {
            let end = out.len();
            out.resize(end + state.len(), 0);
            let (before, next) = out.split_at_mut(end);
            self.compiled.moves.effects.apply::<0>(operator, &before[end - state.len()..], next);
            if next == state {
                return out.truncate(end);
            }
        }
    }

    /// The operators of a way through the search, each as often as it is used.
    pub fn uses(&self, way: &[State]) -> Vec<usize> {
        let (words, mut powers) = (self.compiled.layout.words, Vec::new());
        let of_turn = |(pair, turn): (&[State], &Turn)| {
            self.powers(turn.operator, &pair[0][..words], &mut powers);
            let uses = powers.chunks(words).position(|it| *it == pair[1][..words]);
            std::iter::repeat_n(turn.operator, uses.unwrap_or(0))
        };
        way.windows(2).zip(&self.turns).flat_map(of_turn).collect()
    }

    /// The puzzle's states along these operators.
    pub fn states(&self, operators: &[usize]) -> Vec<State> {
        let start = &self.start[..self.compiled.layout.words];
        self.compiled.moves.along(start, operators.iter().copied())
    }

    /// The orders of the moves of all these ways.
    pub fn count(&self, ways: &dyn Dag, control: &Control) -> Result<BigUint, Halt> {
        let (mut total, mut meter) = (BigUint::ZERO, control.meter());
        for way in ways.paths() {
            let (mut orders, mut placed) = (BigUint::from(1u8), 0u64);
            for same in self.uses(&way).chunk_by(|a, b| a == b) {
                for copies in 1..=same.len() {
                    placed += 1;
                    orders = orders * placed / copies;
                }
            }
            total += orders;
            meter.tick(way.len() as u64)?;
        }
        Ok(total)
    }

    pub fn list(&self, ways: &dyn Dag, visit: &mut Visitor<'_>) -> Result<(), Halt> {
        for way in ways.paths() {
            let mut order = self.uses(&way).into_iter().sorted().collect_vec();
            loop {
                if visit(&self.states(&order))?.is_break() {
                    return Ok(());
                }
                if !next_permutation(&mut order) {
                    break;
                }
            }
        }
        Ok(())
    }
}

impl Space for Commuting<'_> {
    fn start(&self) -> &[u64] {
        &self.start
    }

    fn worker<'a>(&'a self, _: &'a Control) -> Box<dyn Worker + 'a> {
        Box::new((self, Vec::new()))
    }
}

impl Worker for (&Commuting<'_>, Vec<u64>) {
    fn step(&mut self, states: &[u64], _: Direction, out: &mut Successors) -> Result<u64, Halt> {
        let (space, powers) = self;
        let Compiled { layout, moves, .. } = space.compiled;
        out.clear();
        for (state, parent) in states.chunks_exact(layout.words + 1).zip(0..) {
            let (state, done) = (&state[..layout.words], state[layout.words]);
            let Some(turn) = space.turns.get(done as usize) else { continue };
            space.powers(turn.operator, state, powers);
            for (next, uses) in powers.chunks(layout.words).zip(0..) {
                if turn.settles.iter().all(|it| it.1.has(layout.fields[it.0].read(next) as usize)) {
                    out.states.extend(next.iter().chain([&(done + 1)]));
                    out.parents.push(parent);
                    out.costs.push(1 + uses * moves.costs[turn.operator]);
                }
            }
        }
        Ok(4 * states.len() as u64)
    }

    fn goals(&mut self, states: &[u64]) -> Result<Vec<usize>, Halt> {
        let (compiled, turns) = (self.0.compiled, self.0.surcharge());
        let is_goal = |it: &[u64]| it.ends_with(&[turns]) && compiled.is_goal::<0>(it);
        Ok(states.chunks_exact(self.0.start.len()).positions(is_goal).collect())
    }

    fn bounds(&mut self, states: &[u64], out: &mut [u64]) -> Result<(), Halt> {
        let done = states.chunks_exact(self.0.start.len()).map(|state| state[state.len() - 1]);
        out.iter_mut().zip(done).for_each(|(out, done)| *out = self.0.surcharge() - done);
        Ok(())
    }
}
