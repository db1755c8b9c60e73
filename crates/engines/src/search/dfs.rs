//! Depth-first search.
//!
//! Under a length limit a plain visited set loses solutions: a state first met deep down is cut
//! short. So each state keeps its least depth, and is expanded again when it is met above that.

use unriddle_runtime::Limit;

use super::Problem;
use super::run::{Child, Found, Run, Tree};

pub(super) fn solve<P: Problem>(run: &mut Run<'_, P>) -> Found<P> {
    let mut tree = Tree::new(run)?;
    let limited = run.max_length.is_some();
    let (mut children, mut pending) = (Vec::new(), Vec::<Child<P::State>>::new());
    let mut id = 0;
    'search: loop {
        let Tree { store, parents, costs: depths, .. } = &tree;
        run.visit(&store.states[id], id, parents[id] as usize)?;
        if run.problem.is_goal(&store.states[id]) {
            return Ok(Some(store.path(parents, id, run)?));
        }
        run.lower_bound = 1;
        let below = depths.get(id) + 1;
        if !run.too_long(below) {
            run.expand(&store.states[id], id, &mut children)?;
            store.prepare(&mut children);
            for child in children.drain(..).rev() {
                match store.find(&child.state, child.hash) {
                    Some(known) if !limited || depths.get(known) <= below => {
                        run.discard(child.state);
                    }
                    _ => run.ledger.push(&mut pending, child)?,
                }
            }
        }
        id = loop {
            let Some(child) = pending.pop() else { break 'search };
            run.meter.tick(1)?;
            let depth = tree.costs.get(child.parent) + 1;
            if let Some(id) = tree.reach(child, depth, limited, run)? {
                break id;
            }
        };
    }

    // Only now are the depths final, so only now can we tell whether the limit hid anything.
    let Some(most) = run.max_length else { return Ok(None) };
    run.lower_bound = most.saturating_add(1);
    let Tree { store, costs: depths, .. } = tree;
    for id in (0..store.len()).filter(|&id| depths.get(id) == most) {
        run.expand(&store.states[id], id, &mut children)?;
        store.prepare(&mut children);
        for child in children.drain(..) {
            store.find(&child.state, child.hash).ok_or(Limit::Length)?;
            run.discard(child.state);
        }
    }
    Ok(None)
}
