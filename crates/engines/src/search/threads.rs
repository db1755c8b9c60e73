//! The steps of the methods that run on all threads, for a problem that is `Sync`.
//!
//! Threads expand states while they only read the store, and drop the successors that are of no
//! use. Then they store the rest together, with ids that do not depend on which thread was quicker.

use std::slice::Chunks;

use unriddle_runtime::{Control, Halt, Limit};

use super::astar::Open;
use super::breadth::{Layers, Piece, Sought};
use super::problem::Direction;
use super::run::{BATCH, Brood, Child, Run, Threads, Tree, Wanted, Work};
use super::{Problem, idastar};
use crate::deepen::Deepening;
use crate::jobs::{Job, run_all};
use crate::states::{Candidate, Entries, Entry, Ledger};

const NODES_PER_UNIT: u64 = 1 << 12;
/// Fewer do not repay starting threads.
const FEWEST_UNITS: usize = 8;
const UNITS_PER_THREAD: usize = 32;
/// With less than this to spare for each unit, the memory is better spent on states.
const BYTES_PER_UNIT: u64 = 1 << 20;

impl<S: Sync> Candidate<S> for Child<S> {
    fn state(&self) -> &S {
        &self.state
    }

    fn hash(&self) -> u64 {
        self.hash
    }

    fn cost(&self) -> u64 {
        self.cost
    }
}

#[derive(Debug)]
pub struct AllThreads;

impl<P: Problem<State: Send + Sync> + Sync> Threads<P> for AllThreads {
    fn deepen(&self, run: &mut Run<'_, P>, deepening: &mut Deepening<'_>) -> idastar::First {
        idastar::shared_round(run, deepening)
    }

    fn breed(
        &self,
        run: &mut Run<'_, P>,
        tree: &Tree<P>,
        broods: &mut [Brood<P::State>],
    ) -> Result<(), Halt> {
        let (problem, control, informed) = (run.problem, run.control, run.informed);
        let own = || {
            let mut own = Run::new(problem, control);
            own.informed = informed;
            own
        };
        let (workers, ended) =
            control.for_each_unit(broods.iter_mut(), own, |own, brood| brood.fill(own, tree));
        let nodes = workers.iter().map(|own| own.nodes).sum();
        run.nodes += nodes;
        ended?;
        run.ledger.hold(heap_bytes(problem, broods.iter().flat_map(|brood| &brood.children)))?;
        Ok(run.meter.tick(nodes)?)
    }

    fn open(
        &self,
        run: &mut Run<'_, P>,
        Open { tree: Tree { store, parents, costs, .. }, queue }: &mut Open<P>,
        broods: &mut [Brood<P::State>],
    ) -> Result<(), Limit> {
        let problem = run.problem;
        let mut note = |mut entries: Entries<'_>, ledger: &mut Ledger<'_>| {
            for Brood { children, bounds, .. } in &*broods {
                for (at, (child, entry)) in children.iter().zip(&mut entries).enumerate() {
                    let (g, parent) = (child.cost, child.parent as u32);
                    if !matches!(entry, Some(Entry::New(_))) {
                        ledger.release(problem.heap_bytes(&child.state));
                    }
                    let id = match entry {
                        Some(Entry::New(id)) => {
                            ledger.push(parents, parent)?;
                            costs.push(g, ledger)?;
                            id
                        }
                        Some(Entry::Known(id)) if g < costs.get(id) => {
                            parents[id] = parent;
                            costs.lower(id, g);
                            id
                        }
                        _ => continue,
                    };
                    let bound = bounds.get(at).copied().unwrap_or(0);
                    queue.push(g.saturating_add(bound), g, id as u32, ledger)?;
                }
            }
            Ok(())
        };
        let lists = Vec::from_iter(broods.iter().map(|brood| &brood.children[..]));
        store.add_all(&lists, &mut run.ledger, &mut note)?;
        broods.iter_mut().for_each(|brood| brood.children.clear());
        Ok(())
    }

    fn expand(
        &self,
        run: &mut Run<'_, P>,
        direction: Direction,
        states: &[P::State],
        wanted: &Wanted<'_, P::State>,
    ) -> usize {
        let (problem, control, batch) = (run.problem, run.control, BATCH.max(P::LANES));
        // Whole batches, since the order of the successors within one is the problem's own.
        let unit = ((NODES_PER_UNIT / run.branching()) as usize + 1).next_multiple_of(batch);
        let room = (control.memory_available() / BYTES_PER_UNIT) as usize;
        let units = (states.len() / unit).min(UNITS_PER_THREAD * control.thread_count()).min(room);
        if units < FEWEST_UNITS {
            return 0;
        }
        let room_of = |parts: &[Vec<_>]| parts.iter().map(Vec::capacity).sum::<usize>();
        let mut parts = std::mem::take(&mut run.parts);
        let room_before = room_of(&parts);
        parts.resize_with(units.max(parts.len()), Vec::new);
        let work = |(own, children): &mut (Run<'_, P>, Vec<_>),
                    (part, first): (&mut Vec<_>, usize)| {
            // The parts lie side by side, and threads must not write to one cache line.
            let mut kept = std::mem::take(part);
            for first in (first..first + unit).step_by(batch) {
                own.expand_all(direction, &states[first..][..batch], |at| first + at, children)?;
                wanted.prepare(children);
                for child in children.drain(..) {
                    match wanted.has(&child) {
                        // Layers count moves, so the first way to a state is as good as any.
                        true => own.ledger.push(&mut kept, Child { cost: 1, ..child })?,
                        false => own.discard(child.state),
                    }
                }
            }
            *part = kept;
            Ok::<_, Halt>(())
        };
        let shares = parts.iter_mut().zip((0..units * unit).step_by(unit));
        let (workers, ended) =
            control.for_each_unit(shares, || (Run::new(problem, control), Vec::new()), work);
        let nodes: u64 = workers.into_iter().map(|(own, _)| own.nodes).sum();
        let held = ended.and_then(|()| {
            let grown = (room_of(&parts) - room_before) * size_of::<Child<P::State>>();
            Ok(run.ledger.hold(heap_bytes(problem, parts.iter().flatten()) + grown)?)
        });
        // One thread goes on after a failure, and meets it only if it finds no answer first.
        if held.is_err() {
            run.threads = None;
            return 0;
        }
        run.parts = parts;
        run.nodes += nodes;
        run.expanded += (units * unit) as u64;
        units * unit
    }

    fn store(
        &self,
        run: &mut Run<'_, P>,
        layers: &mut Layers<P>,
        first: usize,
    ) -> Result<(), Limit> {
        let (Layers { store, parents, keeps, .. }, problem) = (layers, run.problem);
        let lists = Vec::from_iter(run.parts.iter().map(Vec::as_slice));
        let mut note = |entries: Entries<'_>, ledger: &mut Ledger<'_>| {
            for (child, entry) in lists.iter().copied().flatten().zip(entries) {
                match entry {
                    Some(Entry::New(_)) if *keeps => {
                        ledger.push(parents, (first + child.parent) as u32)?
                    }
                    Some(Entry::New(_)) => {}
                    _ => ledger.release(problem.heap_bytes(&child.state)),
                }
            }
            Ok(())
        };
        store.add_all(&lists, &mut run.ledger, &mut note)?;
        run.parts.iter_mut().for_each(Vec::clear);
        Ok(())
    }

    fn each_run(
        &self,
        control: &Control,
        runs: Chunks<'_, P::State>,
        work: &Work<'_, P::State>,
    ) -> Result<(), Halt> {
        run_all(control, runs.map(|states| Box::new(move || work(states)) as _).collect())
    }

    fn seek(
        &self,
        &Run { problem, control, .. }: &Run<'_, P>,
        sought: &Sought<'_, P>,
        pieces: &[Piece<'_, P::State>],
    ) -> Result<Vec<P::State>, Halt> {
        let mut found = vec![Vec::new(); pieces.len()];
        let jobs = pieces.iter().zip(&mut found).map(|(piece, found)| -> Job<'_, Halt> {
            Box::new(move || sought.among(problem, piece).map(|states| *found = states))
        });
        run_all(control, jobs.collect())?;
        Ok(found.into_iter().flatten().collect())
    }
}

fn heap_bytes<'a, P: Problem<State: 'a>>(
    problem: &P,
    children: impl Iterator<Item = &'a Child<P::State>>,
) -> usize {
    children.map(|child| problem.heap_bytes(&child.state)).sum()
}
