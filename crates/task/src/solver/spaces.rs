//! A task as a space to search: plainly by layers, or with a guide and fewer states.

use std::ops::ControlFlow;

use itertools::Itertools;
use num_bigint::BigUint;
use unriddle_engines::search::Direction;
use unriddle_runtime::{Control, Halt};

use super::analysis::Analysis;
use crate::layout::{State, with_known_words};
use crate::moves::{Compiled, Moves};
use crate::search::{Dag, Space, Successors, Visitor, Worker};
use crate::symmetry::{Canon, Renaming, Scratch};
use crate::tables::{Guide, Readings};

/// A run of forced moves is cut after so many, since it may go round for ever.
const LONGEST_RUN: usize = 256;

fn goals_among(compiled: &Compiled, states: &[u64]) -> Result<Vec<usize>, Halt> {
    with_known_words!(compiled.layout.words, W => {
        Ok(states.chunks_exact(compiled.layout.words).positions(|it| compiled.is_goal::<W>(it)).collect())
    })
}

/// Every state as it is, with ranks and backward moves where there are any.
#[derive(Clone, Copy)]
pub struct Plain<'a> {
    pub analysis: &'a Analysis,
    pub start: &'a [u64],
    pub control: &'a Control,
}

impl Plain<'_> {
    fn moves(&self, direction: Direction) -> &Moves {
        let backward =
            (direction == Direction::Backward).then(|| self.analysis.backward(self.control));
        backward.flatten().map_or(&self.analysis.compiled.moves, |backward| &backward.moves)
    }
}

impl Space for Plain<'_> {
    fn start(&self) -> &[u64] {
        self.start
    }

    fn worker<'a>(&'a self, _: &'a Control) -> Box<dyn Worker + 'a> {
        Box::new(*self)
    }

    fn goals(&self) -> Option<Vec<State>> {
        self.analysis.goals(self.control).cloned()
    }

    fn has_predecessors(&self) -> bool {
        self.analysis.backward(self.control).is_some()
    }

    fn is_reversible(&self) -> bool {
        self.analysis.backward(self.control).is_some_and(|backward| backward.is_reversible)
    }

    fn ranks(&self) -> Option<u64> {
        self.analysis.ranks.as_ref().map(|ranks| ranks.count)
    }

    fn rank(&self, state: &[u64]) -> u64 {
        self.analysis.ranks.as_ref().and_then(|it| it.rank(state)).expect("it keeps the invariants")
    }

    fn unrank(&self, rank: u64, state: &mut [u64]) {
        self.analysis.ranks.iter().for_each(|ranks| ranks.unrank(rank, state));
    }
}

impl Worker for Plain<'_> {
    fn step(
        &mut self,
        states: &[u64],
        direction: Direction,
        out: &mut Successors,
    ) -> Result<u64, Halt> {
        let moves = self.moves(direction);
        moves.step(states, out);
        let ranks = self.analysis.ranks.as_ref().filter(|it| !it.are_states());
        if let Some(ranks) = ranks.filter(|_| direction == Direction::Backward) {
            out.retain(0, moves.words, |_, _, state| ranks.rank(state).is_some());
        }
        Ok((out.parents.len() + out.states.len() / 2 + states.len()) as u64)
    }

    fn goals(&mut self, states: &[u64]) -> Result<Vec<usize>, Halt> {
        goals_among(&self.analysis.compiled, states)
    }

    fn neighbours(
        &mut self,
        ranks: &[u64],
        direction: Direction,
        scratch: &mut Successors,
        out: &mut Vec<u64>,
    ) -> Result<u64, Halt> {
        let (moves, before) = (self.moves(direction), out.len());
        let Some(numbering) = self.analysis.ranks.as_ref().filter(|it| !it.are_states()) else {
            moves.neighbours(ranks, out);
            return Ok(((out.len() - before) / 3 + ranks.len() / 2) as u64);
        };
        let Successors { states: nexts, costs: states, .. } = scratch;
        states.resize(ranks.len() * moves.words, 0);
        states
            .chunks_exact_mut(moves.words)
            .zip(ranks)
            .for_each(|(it, &rank)| numbering.unrank(rank, it));
        nexts.clear();
        moves.neighbours(states, nexts);
        out.extend(nexts.chunks_exact(moves.words).filter_map(|next| numbering.rank(next)));
        Ok((3 * (out.len() - before + ranks.len()) / 2) as u64)
    }
}

/// One state for each set of symmetric ones, and none in the middle of a run of forced moves.
pub struct Guided<'a> {
    compiled: &'a Compiled,
    guide: &'a Guide,
    canon: &'a Canon<'a>,
    start: State,
    /// From the states of this space to the real ones, at the start.
    frame: Renaming,
    skips_runs: bool,
    /// The guide's bounds are multiplied by so many quarters.
    pub quarters: u64,
}

/// The states of one way between two states of the space, and the renaming that ends it.
type Route = (Vec<State>, Renaming);

impl<'a> Guided<'a> {
    pub fn new(
        (compiled, start): (&'a Compiled, &[u64]),
        guide: &'a Guide,
        canon: &'a Canon<'a>,
        may_skip_runs: bool,
    ) -> Self {
        // One walk shows whether most states have just one move.
        let (mut state, mut forced) = (start.to_vec(), 0);
        for step in 0..LONGEST_RUN {
            let mut nexts = Vec::new();
            compiled.moves.neighbours(&state, &mut nexts);
            forced += usize::from(nexts.len() == start.len());
            let count = nexts.len() / start.len();
            state = nexts
                .chunks(start.len())
                .nth(step * step / 3 % count.max(1))
                .unwrap_or(start)
                .to_vec();
        }
        let mut start = start.to_vec();
        let frame = canon.trace(&mut start).inverse();
        let skips_runs = may_skip_runs && 2 * forced > LONGEST_RUN;
        Self { compiled, guide, canon, start, frame, skips_runs, quarters: 4 }
    }

    /// Follows a run of forced moves, and shows each state after the first. Gives its cost and length.
    #[inline(always)]
    fn run_on<const W: usize>(
        &self,
        state: &mut [u64],
        spare: &mut [u64],
        mut show: impl FnMut(&[u64]),
    ) -> (u64, u64) {
        let (moves, mut cost) = (&self.compiled.moves, 0);
        for length in 0..LONGEST_RUN as u64 {
            let (mut count, mut only) = (0, 0);
            moves.matcher.each_leaf::<W>(state, |operators, held| {
                count += held.count_ones();
                only = if held == 0 {
                    only
                } else {
                    operators[held.trailing_zeros() as usize] as usize
                };
            });
            if count != 1 || self.compiled.is_goal::<W>(state) {
                return (cost, length);
            }
            moves.effects.apply::<W>(only, state, spare);
            state.copy_from_slice(spare);
            cost += moves.costs[only];
            show(state);
        }
        (cost, LONGEST_RUN as u64)
    }

    /// The cheapest routes, which differ in their first states.
    fn routes(&self, from: &[u64], to: &[u64]) -> Vec<Route> {
        let (mut nexts, mut spare) = (Successors::default(), from.to_vec());
        self.compiled.moves.step(from, &mut nexts);
        let route = |(next, &cost): (&[u64], &u64)| {
            let (mut states, mut end) = (vec![next.to_vec()], next.to_vec());
            let run = self
                .skips_runs
                .then(|| self.run_on::<0>(&mut end, &mut spare, |it| states.push(it.to_vec())));
            let mut reduced = end.clone();
            self.canon.apply(&mut reduced, &mut Scratch::default());
            (reduced == to).then(|| {
                (cost + run.unwrap_or_default().0, (states, self.canon.trace(&mut end).inverse()))
            })
        };
        let routes = nexts.states.chunks(from.len()).zip(&nexts.costs).filter_map(route);
        routes
            .min_set_by_key(|it| it.0)
            .into_iter()
            .map(|it| it.1)
            .unique_by(|it| it.0[0].clone())
            .collect()
    }

    /// Shows each real solution that a path of this space stands for.
    pub fn unfold(&self, path: &[State], visit: &mut Visitor<'_>) -> Result<ControlFlow<()>, Halt> {
        if self.canon.is_idle() && !self.skips_runs {
            return visit(path);
        }
        let Compiled { task, layout, .. } = self.compiled;
        let real = |state: &State, frame: &Renaming| {
            layout.pack(&frame.of_state(&layout.unpack(state), &task.variables))
        };
        let routes = path.windows(2).map(|pair| self.routes(&pair[0], &pair[1])).collect_vec();
        for choice in routes.iter().multi_cartesian_product() {
            let (mut states, mut frame) = (vec![real(&path[0], &self.frame)], self.frame.clone());
            for (run, back) in choice {
                states.extend(run.iter().map(|state| real(state, &frame)));
                frame = back.then(&frame);
            }
            if visit(&states)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The real solutions. Symmetric states have equally many ways on, so a move counts once for each
    /// real successor that it stands for.
    pub fn count(&self, dag: &dyn Dag, control: &Control) -> Result<BigUint, Halt> {
        if self.canon.is_idle() {
            return Ok(dag.count());
        }
        let (nodes, mut counts, mut meter) = (dag.nodes(), Vec::<BigUint>::new(), control.meter());
        let _memory = control.reserve(96 * nodes.len() as u64)?;
        let (mut nexts, scratch) = (Successors::default(), &mut Scratch::default());
        for (state, targets) in &nodes {
            self.compiled.moves.step(state, &mut nexts);
            let mut ends = nexts.states.clone();
            ends.chunks_mut(state.len()).for_each(|end| self.canon.apply(end, scratch));
            let moves =
                nexts.states.chunks(state.len()).zip(ends.chunks(state.len())).zip(&nexts.costs);
            let ways = |&target: &u32| {
                let own = moves.clone().filter(|it| it.0.1 == nodes[target as usize].0);
                &counts[target as usize]
                    * own.min_set_by_key(|it| it.1).iter().map(|it| it.0.0).sorted().dedup().count()
            };
            let count =
                if targets.is_empty() { 1u8.into() } else { targets.iter().map(ways).sum() };
            counts.push(count);
            meter.tick(ends.len() as u64)?;
        }
        Ok(counts.pop().unwrap_or_default())
    }
}

impl Space for Guided<'_> {
    fn start(&self) -> &[u64] {
        &self.start
    }

    fn worker<'a>(&'a self, _: &'a Control) -> Box<dyn Worker + 'a> {
        let (scratch, readings) = Default::default();
        // A third of the successors are new, and have their bounds read.
        let eighths = 16
            + 4 * self.start.len() as u64
            + self.canon.steps() as u64 / 2
            + self.guide.efforts().1 / 3;
        Box::new(Scout { space: self, scratch, readings, spare: self.start.clone(), eighths })
    }

    fn has_free_moves(&self) -> bool {
        self.compiled.moves.has_free_moves
    }
}

struct Scout<'a> {
    space: &'a Guided<'a>,
    scratch: Scratch,
    readings: Readings,
    spare: State,
    /// The effort for one successor.
    eighths: u64,
}

impl Worker for Scout<'_> {
    fn step(&mut self, states: &[u64], _: Direction, out: &mut Successors) -> Result<u64, Halt> {
        let (space, words, mut effort) = (self.space, self.spare.len(), states.len() as u64);
        space.compiled.moves.step(states, out);
        if space.skips_runs {
            with_known_words!(words, W => {
                for (next, cost) in out.states.chunks_exact_mut(words).zip(&mut out.costs) {
                    let (more, length) = space.run_on::<W>(next, &mut self.spare, |_| ());
                    (*cost, effort) = (*cost + more, effort + length + 1);
                }
            });
        }
        if !space.canon.is_idle() {
            out.states
                .chunks_exact_mut(words)
                .for_each(|it| space.canon.apply(it, &mut self.scratch));
        }
        Ok(effort + out.parents.len() as u64 * self.eighths / 8)
    }

    fn goals(&mut self, states: &[u64]) -> Result<Vec<usize>, Halt> {
        goals_among(self.space.compiled, states)
    }

    fn bounds(&mut self, states: &[u64], out: &mut [u64]) -> Result<(), Halt> {
        let (Guided { guide, quarters, .. }, words) = (self.space, self.spare.len());
        with_known_words!(words, W => guide.read::<W>((states, words), |_| u64::MAX - 1, &mut self.readings));
        for (out, cost) in out.iter_mut().zip(self.readings.bounds.iter().map(|&it| guide.cost(it)))
        {
            *out = if cost == u64::MAX { cost } else { cost * quarters / 4 };
        }
        Ok(())
    }
}
