//! A*, which is Dijkstra's algorithm when the run is not informed.
//!
//! A state is reopened whenever a cheaper way to it turns up, so the bound need not be consistent.
//! The least f in the queue never passes the optimum, so the greatest such value is a proved bound,
//! and the nodes at or under it may be taken in any order. That is what allows batches.

use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Halt, Limit};

use super::Problem;
use super::bucket_queue::BucketQueue;
use super::problem::Direction::Forward;
use super::run::{BATCH, Found, Run, add_cost};
use super::store::Tree;

pub(super) fn solve<P: Problem>(run: &mut Run<'_, P>) -> Found<P> {
    let Some(tree) = grow(run, true)? else { return Ok(None) };
    Ok(Some(tree.store.path(&tree.parents, tree.goal, run)?))
}

/// Unless one will do, it goes on until every state on any cheapest solution has its exact cost.
pub(super) fn grow<P: Problem>(
    run: &mut Run<'_, P>,
    one_will_do: bool,
) -> Result<Option<Tree<P>>, Halt> {
    let mut tree = Tree::new(run)?;
    let mut queue = BucketQueue::new(&mut run.ledger)?;
    queue.push(run.estimate(&tree.store.states[0]), 0, 0, &mut run.ledger)?;
    let (mut batch, mut children) = (Vec::with_capacity(BATCH), Vec::new());
    let (mut gathered, mut gathered_ids) = (Vec::new(), Vec::new());
    let mut goal = None;

    'search: while let Some(f) = queue.least_f() {
        if goal.is_some() && f > run.lower_bound {
            break;
        }
        run.lower_bound = run.lower_bound.max(f);
        let Tree { store, parents, costs, .. } = &tree;
        while batch.len() < run.batch_size()
            && let Some((g, id)) = queue.pop(run.lower_bound, &mut run.ledger)
        {
            prefetch(&store.states, id);
            costs.prefetch(id);
            batch.push((g, id));
        }
        let mut goals = Vec::new();
        if P::LANES > 1 {
            gathered.extend(batch.iter().map(|&(_, id)| store.states[id].clone()));
            goals = run.problem.goals_among(&gathered)?;
            gathered.clear();
        }
        for (place, (g, id)) in batch.drain(..).enumerate() {
            if costs.get(id) != g {
                // A cheaper entry has replaced this one.
                run.meter.tick(1)?;
                continue;
            }
            // Tested here so that a queue of replaced entries still counts as exhausted.
            if run.too_long(run.lower_bound) {
                return Err(Limit::Length.into());
            }
            let state = &store.states[id];
            if run.recording() {
                run.visit(state, id, parents[id] as usize)?;
            }
            if goals.contains(&place) || P::LANES == 1 && run.problem.is_goal(state) {
                run.meter.tick(1)?;
                goal = goal.filter(|&other| costs.get(other) <= g).or(Some(id));
                if one_will_do {
                    break 'search;
                }
                continue;
            }
            if P::LANES > 1 {
                gathered.push(state.clone());
                gathered_ids.push(id);
                continue;
            }
            let first = children.len();
            run.expand(state, id, &mut children)?;
            for child in &mut children[first..] {
                // From here on, the cost is counted from the start.
                child.cost = add_cost(g, child.cost)?;
            }
        }
        if P::LANES > 1 && !gathered.is_empty() {
            run.expand_all(Forward, &gathered, |at| gathered_ids[at], &mut children)?;
            for child in &mut children {
                child.cost = add_cost(costs.get(child.parent), child.cost)?;
            }
            gathered.clear();
            gathered_ids.clear();
        }
        store.prepare(&mut children);
        store.prefetch_matches(&children, |id| costs.prefetch(id));
        for child in children.drain(..) {
            let g = child.cost;
            let Some(id) = tree.reach(child, g, true, run)? else { continue };
            let f = g.saturating_add(run.estimate(&tree.store.states[id]));
            queue.push(f, g, id as u32, &mut run.ledger)?;
        }
    }
    queue.free(&mut run.ledger);
    Ok(goal.map(|goal| Tree { goal, ..tree }))
}
