//! Breadth-first search from both ends, a whole layer at a time, on the side with the smaller one.
//!
//! Both sides share one store, so the lookup that finds duplicates also finds the meeting. If the
//! sides reach depths a and b without touching, every solution has more than a + b moves, so the
//! first meeting in the next layer is a shortest solution.

use unriddle_runtime::Limit;

use super::Problem;
use super::run::Direction::{Backward, Forward};
use super::run::{Found, Run, invalid, no_predecessors};
use super::store::{Entry, Store, hash};

pub(super) fn solve<P: Problem>(run: &mut Run<'_, P>) -> Found<P> {
    let problem = run.problem;
    let goals = problem.goals();
    let goals = goals.ok_or_else(|| invalid("bidirectional search needs the list of goals"))?;
    if !problem.predecessors(&problem.start(), |_, _| ()) {
        return Err(no_predecessors());
    }
    let mut store = Store::new(run)?;
    let mut parents = run.ledger.filled(0u32, 1)?;
    let mut sides = run.ledger.filled(Forward, 1)?;
    run.visit(&store.states[0], 0, 0)?;
    if problem.is_goal(&store.states[0]) {
        return Ok(Some(store.path(&parents, 0, run)?));
    }
    for goal in goals {
        if !problem.is_goal(&goal) {
            return Err(invalid("the list of goals has a state that is not a goal"));
        }
        run.meter.tick(1)?;
        let (hash, goal) = (hash(&goal), run.keep(goal)?);
        if let Entry::New(id) = store.insert(goal, hash, run)? {
            run.ledger.push(&mut parents, id as u32)?;
            run.ledger.push(&mut sides, Backward)?;
        }
    }

    let (mut forward, mut backward) = (0..1, 1..store.len());
    let mut children = Vec::new();
    while !forward.is_empty() && !backward.is_empty() {
        run.lower_bound += 1;
        // Taking turns on a tie lets both ends show even in a corridor.
        let go_forward = forward.len() < backward.len() + (run.lower_bound % 2) as usize;
        let (side, layer) =
            if go_forward { (Forward, &mut forward) } else { (Backward, &mut backward) };
        let next_layer = store.len();
        while layer.start < layer.end {
            for id in layer.by_ref().take(run.batch_size()) {
                if id != 0 && run.recording() {
                    run.record(side, &store.states[id], id, parents[id] as usize)?;
                }
                run.expand_towards(side, &store.states[id], id, &mut children)?;
            }
            store.prepare(&mut children);
            store
                .prefetch_matches(&children, |id| unriddle_runtime::platform::prefetch(&sides, id));
            for child in children.drain(..) {
                match store.insert(child.state, child.hash, run)? {
                    Entry::Known(id) if sides[id] == side => {}
                    _ if run.too_long(run.lower_bound) => return Err(Limit::Length.into()),
                    Entry::New(id) => {
                        if problem.is_goal(&store.states[id]) {
                            return Err(invalid("the list of goals leaves out a goal"));
                        }
                        run.ledger.push(&mut parents, child.parent as u32)?;
                        run.ledger.push(&mut sides, side)?;
                    }
                    Entry::Known(met) => {
                        // It lies in the other side's last layer, which is not yet expanded.
                        if met != 0 && run.recording() {
                            run.record(sides[met], &store.states[met], met, parents[met] as usize)?;
                        }
                        let (head, tail) =
                            if go_forward { (child.parent, met) } else { (met, child.parent) };
                        let mut path = store.path(&parents, head, run)?;
                        for state in store.path(&parents, tail, run)?.into_iter().rev() {
                            run.ledger.push(&mut path, state)?;
                        }
                        return Ok(Some(path));
                    }
                }
            }
        }
        *layer = next_layer..store.len();
    }
    Ok(None)
}
