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
use super::run::{Brood, Child, Found, Run, Tree, add_cost};

/// A search shares its batches among threads once each is this small a part of it.
const NODES_PER_BROOD: u64 = 1 << 12;
/// Fewer do not repay starting threads, least of all on a busy machine.
const FEWEST_BROODS_TO_SHARE: usize = 16;
const MOST_BROODS_PER_THREAD: usize = 128;
/// With less than this to spare for each brood, the memory is better spent on states.
const BYTES_PER_BROOD: u64 = 1 << 21;

pub(super) fn solve<P: Problem>(run: &mut Run<'_, P>) -> Found<P> {
    let Some(tree) = grow(run, None)? else { return Ok(None) };
    Ok(Some(tree.store.path(&tree.parents, tree.goal, run)?))
}

/// With a slack, it goes on until every state on any solution within that of the cheapest has its
/// exact cost.
pub(super) fn grow<P: Problem>(
    run: &mut Run<'_, P>,
    slack: Option<u64>,
) -> Result<Option<Tree<P>>, Halt> {
    let one_will_do = slack.is_none();
    let mut open = Open { tree: Tree::new(run)?, queue: BucketQueue::new(&mut run.ledger)? };
    open.queue.push(run.estimate(&open.tree.store.states[0]), 0, 0, &mut run.ledger)?;
    let (mut broods, mut goal) = (Vec::new(), None);
    while let Some(f) = open.queue.least_f() {
        let over = goal.map(|goal| f.saturating_sub(open.tree.costs.get(goal)));
        if over.is_some() && (over > slack || run.too_long(f)) {
            break;
        }
        run.lower_bound = run.lower_bound.max(f);
        let broods = open.next_broods(run, &mut broods)?;
        let threads = run.threads.filter(|_| broods.len() >= FEWEST_BROODS_TO_SHARE);
        match threads {
            Some(threads) => threads.breed(run, &open.tree, broods)?,
            None if P::LANES > 1 => {
                broods.iter_mut().try_for_each(|it| it.fill(run, &open.tree))?
            }
            None => broods[0].fill_singly(run, &open.tree, one_will_do)?,
        }
        let goals = broods.iter().filter_map(|brood| brood.goal);
        goal = goal.into_iter().chain(goals).min_by_key(|&id| open.tree.costs.get(id));
        match threads {
            _ if goal.is_some() && one_will_do => {}
            Some(threads) => threads.open(run, &mut open, broods)?,
            None => broods.iter_mut().try_for_each(|brood| open.add(run, brood))?,
        }
    }
    open.queue.free(&mut run.ledger);
    Ok(goal.map(|goal| Tree { goal, ..open.tree }))
}

pub(super) struct Open<P: Problem> {
    pub tree: Tree<P>,
    pub queue: BucketQueue,
}

impl<P: Problem> Open<P> {
    /// Takes the states to expand next. There is one brood at least, which may be empty.
    #[inline]
    fn next_broods<'b>(
        &mut self,
        run: &mut Run<'_, P>,
        broods: &'b mut Vec<Brood<P::State>>,
    ) -> Result<&'b mut [Brood<P::State>], Halt> {
        let mut wanted = 1;
        if P::LANES > 1 && run.threads.is_some() && !run.recording() {
            let room = run.control.memory_available() / BYTES_PER_BROOD;
            let most = MOST_BROODS_PER_THREAD * run.control.thread_count();
            let allowed = ((run.nodes / NODES_PER_BROOD).min(room) as usize).min(most);
            wanted = if allowed < FEWEST_BROODS_TO_SHARE { 1 } else { allowed };
        }
        let (Tree { store, costs, .. }, size) = (&self.tree, run.batch_size());
        for at in 0..wanted {
            if at == broods.len() {
                let (parents, states, children, bounds, goal) = Default::default();
                broods.push(Brood { parents, states, children, bounds, goal });
            }
            let parents = &mut broods[at].parents;
            parents.clear();
            while parents.len() < size
                && let Some((g, id)) = self.queue.pop(run.lower_bound, &mut run.ledger)
            {
                if wanted == 1 {
                    prefetch(&store.states, id);
                    costs.prefetch(id);
                }
                parents.push((id, g));
            }
            run.meter.tick(1)?;
            // Tested here so that a queue of replaced entries still counts as exhausted.
            if run.too_long(run.lower_bound) && parents.iter().any(|&(id, g)| g == costs.get(id)) {
                return Err(Limit::Length.into());
            }
            if parents.len() < size {
                return Ok(&mut broods[..=at]);
            }
        }
        Ok(&mut broods[..wanted])
    }

    #[inline]
    fn add(&mut self, run: &mut Run<'_, P>, brood: &mut Brood<P::State>) -> Result<(), Halt> {
        for (place, child) in brood.children.drain(..).enumerate() {
            let (g, known) = (child.cost, brood.bounds.get(place).copied());
            if let Some(id) = self.tree.reach(child, g, true, run)? {
                let bound = known.unwrap_or_else(|| run.estimate(&self.tree.store.states[id]));
                self.queue.push(g.saturating_add(bound), g, id as u32, &mut run.ledger)?;
            }
        }
        Ok(())
    }
}

impl<S: Clone + Eq + std::hash::Hash> Brood<S> {
    /// For a problem without lanes. It leaves the bounds to be asked for.
    #[inline]
    fn fill_singly<P: Problem<State = S>>(
        &mut self,
        run: &mut Run<'_, P>,
        tree: &Tree<P>,
        one_will_do: bool,
    ) -> Result<(), Halt> {
        self.goal = None;
        // A cheaper entry may have replaced one.
        for &(id, g) in self.parents.iter().filter(|&&(id, g)| g == tree.costs.get(id)) {
            let state = &tree.store.states[id];
            if run.recording() {
                run.visit(state, id, tree.parents[id] as usize)?;
            }
            if run.problem.is_goal(state) {
                self.goal = self.goal.filter(|&other| tree.costs.get(other) <= g).or(Some(id));
                if one_will_do {
                    break;
                }
                continue;
            }
            let first = self.children.len();
            run.expand(state, id, &mut self.children)?;
            for child in &mut self.children[first..] {
                child.cost = add_cost(g, child.cost)?;
            }
        }
        tree.store.prepare(&mut self.children);
        tree.store.prefetch_matches(&self.children, |id| tree.costs.prefetch(id));
        Ok(())
    }

    /// It only reads the tree, so threads may do this side by side.
    pub(super) fn fill<P: Problem<State = S>>(
        &mut self,
        run: &mut Run<'_, P>,
        tree: &Tree<P>,
    ) -> Result<(), Halt> {
        let (Self { parents, states, children, bounds, goal }, Tree { store, costs, .. }) =
            (self, tree);
        for &(id, _) in &*parents {
            prefetch(&store.states, id);
            costs.prefetch(id);
        }
        // A cheaper entry may have replaced one.
        parents.retain(|&(id, g)| g == costs.get(id));
        states.clear();
        states.extend(parents.iter().map(|&(id, _)| store.states[id].clone()));
        if run.recording() {
            for (state, &(id, _)) in states.iter().zip(&*parents) {
                run.visit(state, id, tree.parents[id] as usize)?;
            }
        }
        let goals = run.problem.goals_among(states)?;
        *goal = goals.iter().map(|&place| parents[place]).min_by_key(|it| it.1).map(|it| it.0);
        for &place in goals.iter().rev() {
            (_, _) = (states.remove(place), parents.remove(place));
        }
        run.expand_all(Forward, states, |place| place, children)?;
        for child in &mut *children {
            let (id, g) = parents[child.parent];
            (child.parent, child.cost) = (id, add_cost(g, child.cost)?);
        }
        store.prepare(children);
        store.prefetch_matches(children, |id| costs.prefetch(id));
        let mut keep_if = |is_kept: bool, state: &S| {
            run.ledger.release(if is_kept { 0 } else { run.problem.heap_bytes(state) });
            is_kept
        };
        children.retain(|Child { state, hash, cost, .. }| {
            keep_if(store.find(state, *hash).is_none_or(|id| *cost < costs.get(id)), state)
        });
        states.clear();
        bounds.clear();
        if run.informed {
            states.extend(children.iter().map(|child| child.state.clone()));
            run.problem.lower_bounds(states, bounds)?;
            states.clear();
            if bounds.contains(&u64::MAX) {
                let mut each = bounds.iter();
                children.retain(|child| keep_if(each.next() != Some(&u64::MAX), &child.state));
                bounds.retain(|&bound| bound != u64::MAX);
            }
        }
        Ok(())
    }
}
