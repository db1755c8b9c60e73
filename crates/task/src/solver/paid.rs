//! A task with moves that cost nothing, as a space in which every move costs something.
//!
//! IDA* would go round free moves for ever. So a move here is any run of free moves and then one that
//! is paid for. A last move, which costs 1, is a run to a goal. It sets a word that is added to each
//! state, and that alone marks the goals.

use std::iter::successors;

use itertools::Itertools;
use unriddle_engines::search::Direction;
use unriddle_engines::states::{Entry, Ledger, Rows};
use unriddle_runtime::{Control, Halt, Limit, Meter};

use crate::layout::State;
use crate::moves::Compiled;
use crate::search::{Space, Successors, Worker};
use crate::tables::{Guide, Readings};

/// What a solution costs here beyond its true cost.
pub const SURCHARGE: u64 = 1;

pub struct Paid<'a> {
    compiled: &'a Compiled,
    guide: &'a Guide,
    start: State,
}

/// The states that free moves reach from one, each with the place of the one before it.
struct Reach<'a> {
    compiled: &'a Compiled,
    states: Rows<u64>,
    parents: Vec<usize>,
    nexts: Successors,
    ledger: Ledger<'a>,
    meter: Meter<'a>,
}

/// Is shown a move: the place of the state that it leaves, the state after it, and its cost.
type Exit<'a> = dyn FnMut(usize, &[u64], u64) -> Result<(), Limit> + 'a;

impl<'a> Paid<'a> {
    pub fn new(compiled: &'a Compiled, start: &[u64], guide: &'a Guide) -> Self {
        Self { compiled, guide, start: [start, &[0]].concat() }
    }

    /// The real states of a solution.
    pub fn unfold(&self, path: &[State], control: &Control) -> Result<Vec<State>, Limit> {
        let (mut real, mut reach) = (Vec::new(), Reach::new(self.compiled, control));
        for (from, to) in path.iter().tuple_windows() {
            let mut cheapest = (u64::MAX, 0);
            reach.spread(from, &mut |at, next, cost| {
                cheapest = cheapest.min(if next == *to { (cost, at) } else { cheapest });
                Ok(())
            })?;
            let back = successors(Some(cheapest.1), |&at| (at > 0).then(|| reach.parents[at]));
            real.extend(back.collect_vec().iter().rev().map(|&at| reach.states.get(at).to_vec()));
        }
        Ok(real)
    }
}

impl<'a> Reach<'a> {
    fn new(compiled: &'a Compiled, control: &'a Control) -> Self {
        let (states, parents, nexts) = Default::default();
        Self {
            compiled,
            states,
            parents,
            nexts,
            ledger: Ledger::new(control),
            meter: control.meter(),
        }
    }

    fn spread(&mut self, from: &[u64], exit: &mut Exit<'_>) -> Result<(), Limit> {
        let Self { compiled, states, parents, nexts, ledger, meter } = self;
        let (words, mut marked, mut at) = (from.len() - 1, from.to_vec(), 0);
        std::mem::take(states).free(ledger);
        parents.clear();
        states.add(&from[..words], ledger)?;
        ledger.push(parents, 0)?;
        while at < states.count() {
            if compiled.is_goal::<0>(states.get(at)) {
                return exit(at, &[states.get(at), &[1]].concat(), SURCHARGE);
            }
            compiled.moves.step(states.get(at), nexts);
            for (next, &cost) in nexts.states.chunks_exact(words).zip(&nexts.costs) {
                if cost > 0 {
                    marked[..words].copy_from_slice(next);
                    exit(at, &marked, cost)?;
                } else if let Entry::New(_) = states.add(next, ledger)? {
                    ledger.push(parents, at)?;
                }
            }
            meter.tick(1)?;
            at += 1;
        }
        Ok(())
    }
}

impl Space for Paid<'_> {
    fn start(&self) -> &[u64] {
        &self.start
    }

    fn worker<'a>(&'a self, control: &'a Control) -> Box<dyn Worker + 'a> {
        let (reach, ledger) = (Reach::new(self.compiled, control), Ledger::new(control));
        Box::new(Payer { space: self, reach, ledger, readings: Readings::default() })
    }
}

struct Payer<'a> {
    space: &'a Paid<'a>,
    reach: Reach<'a>,
    ledger: Ledger<'a>,
    readings: Readings,
}

impl Worker for Payer<'_> {
    fn step(&mut self, states: &[u64], _: Direction, out: &mut Successors) -> Result<u64, Halt> {
        let (Self { space, reach, ledger, .. }, mut effort) = (self, 0);
        out.clear();
        for (state, parent) in states.chunks_exact(space.start.len()).zip(0..) {
            let (mut ends, first) = (Rows::default(), out.costs.len());
            reach.spread(state, &mut |_, next, cost| {
                match ends.add(next, ledger)? {
                    Entry::Known(id) => out.costs[first + id] = out.costs[first + id].min(cost),
                    Entry::New(_) => {
                        out.states.extend_from_slice(next);
                        out.parents.push(parent);
                        out.costs.push(cost);
                    }
                }
                Ok(())
            })?;
            effort += 32 + 8 * (reach.states.count() + ends.count()) as u64;
            ends.free(ledger);
        }
        Ok(effort)
    }

    fn goals(&mut self, states: &[u64]) -> Result<Vec<usize>, Halt> {
        Ok(states.chunks_exact(self.space.start.len()).positions(|it| it.ends_with(&[1])).collect())
    }

    fn bounds(&mut self, states: &[u64], out: &mut [u64]) -> Result<(), Halt> {
        let Paid { guide, start, .. } = self.space;
        for (state, out) in states.chunks_exact(start.len()).zip(out) {
            let (real, is_goal) = state.split_at(start.len() - 1);
            guide.read::<0>((real, real.len()), |_| u64::MAX, &mut self.readings);
            let bound = guide.cost(self.readings.bounds[0]).saturating_add(SURCHARGE);
            *out = if is_goal == [1] { 0 } else { bound };
        }
        Ok(())
    }
}
