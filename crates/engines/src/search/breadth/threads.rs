//! Expanding a hashed layer on all threads.
//!
//! The threads only read the store. Each drops the successors that are of no use, and the rest are
//! stored in the order that one thread would meet them, so no result depends on the threads.

use unriddle_runtime::Halt;

use crate::deepen::Deepening;
use crate::search::problem::Direction;
use crate::search::run::{BATCH, Brood, Child, Run, Threads, Tree, Unwanted};
use crate::search::{Problem, idastar};

const NODES_PER_UNIT: u64 = 1 << 12;
const UNITS_PER_THREAD: usize = 16;
/// With less than this to spare for each unit, the memory is better spent on states.
const BYTES_PER_UNIT: u64 = 1 << 20;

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
        let children = broods.iter().flat_map(|brood| &brood.children);
        run.ledger.hold(children.map(|child| problem.heap_bytes(&child.state)).sum())?;
        Ok(run.meter.tick(nodes)?)
    }

    fn expand(
        &self,
        run: &mut Run<'_, P>,
        direction: Direction,
        states: &[P::State],
        (store, drops_known): Unwanted<'_, P::State>,
        out: &mut Vec<Child<P::State>>,
    ) -> usize {
        let (problem, control, batch) = (run.problem, run.control, BATCH.max(P::LANES));
        // Whole batches, since the order of the successors within one is the problem's own.
        let unit = ((NODES_PER_UNIT / run.branching()) as usize + 1).next_multiple_of(batch);
        let room = (control.memory_available() / BYTES_PER_UNIT) as usize;
        let units = (states.len() / unit).min(UNITS_PER_THREAD * control.thread_count()).min(room);
        if units < 2 {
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
                store.prepare(children);
                store.prefetch_matches(children, |_| ());
                for child in children.drain(..) {
                    match store.find(&child.state, child.hash).is_some() == drops_known {
                        true => own.discard(child.state),
                        false => own.ledger.push(&mut kept, child)?,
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
        let heap_bytes: usize =
            parts.iter().flatten().map(|it| problem.heap_bytes(&it.state)).sum();
        let more = parts.iter().map(Vec::len).sum::<usize>().saturating_sub(out.capacity());
        let held = ended.and_then(|()| {
            run.ledger.hold(
                heap_bytes + (room_of(&parts) - room_before) * size_of::<Child<P::State>>(),
            )?;
            Ok(run.ledger.make_room(out, more)?)
        });
        // One thread goes on after a failure, and meets it only if it finds no answer first.
        if held.is_err() {
            run.threads = None;
            return 0;
        }
        parts.iter_mut().for_each(|part| out.append(part));
        run.parts = parts;
        run.nodes += nodes;
        run.expanded += (units * unit) as u64;
        units * unit
    }
}
