//! Every cheapest solution, as the acyclic graph of the moves that they use.

use num_bigint::BigUint;
use unriddle_runtime::{Halt, Limit};

use super::problem::Direction::Forward;
use super::run::{Run, Tree, failed};
use super::{Problem, astar, breadth};

const UNSEEN: u32 = u32::MAX;
const DEAD: u32 = u32::MAX - 1;

/// All of the cheapest solutions. Two differ if their sequences of states differ.
///
/// ```
/// # use unriddle_engines as unriddle;
/// use unriddle::Control;
/// use unriddle::search::{Search, problem};
///
/// let grid = problem((0, 0), |&(x, y)| [((x + 1, y), 1), ((x, y + 1), 1)], |&at| at == (2, 2));
/// let paths = Search::new(&grid, &Control::new()).all_shortest()?.solved().unwrap();
/// assert_eq!((paths.cost(), paths.count()), (4, 6u32.into()));
/// assert!(paths.iter().all(|states| states.len() == 5));
/// # Ok::<(), unriddle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ShortestPaths<S> {
    cost: u64,
    count: BigUint,
    /// Each comes after all that it leads to, so the start is last. Only goals lead nowhere.
    states: Vec<S>,
    /// The moves from state i are `targets[offsets[i]..offsets[i + 1]]`.
    offsets: Vec<usize>,
    targets: Vec<u32>,
}

impl<S: Clone> ShortestPaths<S> {
    /// The cost of each solution.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// How many there are.
    pub fn count(&self) -> BigUint {
        self.count.clone()
    }

    /// Each solution in turn, from the start to a goal, in time proportional to its length.
    pub fn iter(&self) -> impl Iterator<Item = Vec<S>> + '_ {
        // For each state on the path: itself and the alternatives to it that are still to come.
        let start = self.states.len() as u32 - 1;
        let mut trail: Vec<(u32, &[u32])> = vec![(start, &[])];
        std::iter::from_fn(move || {
            while let Some((&next, others)) = self.moves(trail.last()?.0).split_first() {
                trail.push((next, others));
            }
            let path = trail.iter().map(|&(id, _)| self.states[id as usize].clone()).collect();
            while let Some((_, others)) = trail.pop() {
                if let Some((&next, others)) = others.split_first() {
                    trail.push((next, others));
                    break;
                }
            }
            Some(path)
        })
    }

    /// The states on the solutions. Each comes after all that it leads to.
    #[doc(hidden)]
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The places among those states that one of them leads to.
    #[doc(hidden)]
    pub fn moves(&self, id: u32) -> &[u32] {
        &self.targets[self.offsets[id as usize]..self.offsets[id as usize + 1]]
    }
}

/// If every move costs 1, breadth-first search can find the states that the solutions use.
pub(super) fn find<P: Problem>(
    run: &mut Run<'_, P>,
    by_layers: bool,
) -> Result<Option<ShortestPaths<P::State>>, Halt> {
    run.informed = !by_layers;
    let tree = if by_layers { breadth::all_ways(run) } else { astar::grow(run, Some(0)) };
    let Some(mut tree) = tree? else { return Ok(None) };
    let witness = tree.store.path(&tree.parents, tree.goal, run)?;
    let cost = run.replay(&witness)?;
    // The parents have served, so their room holds each state's number in the graph.
    tree.parents.fill(UNSEEN);
    if P::LANES > 1 && !by_layers {
        mark_dead_ends(run, &mut tree, cost)?;
    }
    let mut paths = tight_graph(run, tree, cost)?;
    paths.count = count(run, &paths)?;
    Ok(Some(paths))
}

/// Walks depth first over the moves that keep to the least cost, and keeps those that lead to a
/// goal. Generating the moves again is cheaper than storing them all during the search.
fn tight_graph<P: Problem>(
    run: &mut Run<'_, P>,
    tree: Tree<P>,
    cost: u64,
) -> Result<ShortestPaths<P::State>, Halt> {
    /// A state's moves are `moves[first..]`, and those from `next` are not yet followed.
    struct Frame {
        id: usize,
        first: usize,
        next: usize,
    }

    let Tree { store, parents: mut numbers, costs, .. } = tree;
    let (mut states, mut targets) = (Vec::new(), Vec::new());
    let mut offsets = run.ledger.filled(0, 1)?;
    let (mut frames, mut moves) = (Vec::new(), Vec::<u32>::new());
    let (mut children, mut entered) = (Vec::new(), Some(0));
    loop {
        run.meter.tick(1)?;
        if let Some(id) = entered.take() {
            let (state, g, first) = (&store.states[id], costs.get(id), moves.len());
            if g < cost && run.estimate(state) <= cost - g {
                run.expand(state, id, &mut children)?;
                store.prepare(&mut children);
                // Equal states get equal ids, so sorting by id brings duplicates together.
                for child in &mut children {
                    let target = store.find(&child.state, child.hash);
                    let tight =
                        |&to: &usize| child.cost <= cost - g && costs.get(to) == g + child.cost;
                    child.parent = target.filter(tight).unwrap_or(usize::MAX);
                }
                children.sort_unstable_by_key(|child| child.parent);
                for child in children.drain(..) {
                    let target = child.parent as u32;
                    if child.parent != usize::MAX && moves[first..].last() != Some(&target) {
                        run.ledger.push(&mut moves, target)?;
                    }
                    run.discard(child.state);
                }
            }
            run.ledger.push(&mut frames, Frame { id, first, next: first })?;
        }
        let Some(frame) = frames.last_mut() else { break };
        if let Some(&target) = moves.get(frame.next) {
            frame.next += 1;
            entered = Some(target as usize).filter(|&target| numbers[target] == UNSEEN);
            continue;
        }
        let (id, before) = (frame.id, targets.len());
        for target in moves.drain(frame.first..) {
            if numbers[target as usize] != DEAD {
                run.ledger.push(&mut targets, numbers[target as usize])?;
            }
        }
        frames.pop();
        numbers[id] = DEAD;
        let state = &store.states[id];
        if targets.len() > before || (costs.get(id) == cost && run.problem.is_goal(state)) {
            numbers[id] = states.len() as u32;
            let state = run.keep(state.clone())?;
            run.ledger.push(&mut states, state)?;
            run.ledger.push(&mut offsets, targets.len())?;
        }
    }
    if numbers[0] == DEAD {
        return Err(failed("the solution could not be found again among the successors"));
    }
    store.free(run);
    run.ledger.free(numbers);
    Ok(ShortestPaths { cost, count: BigUint::ZERO, states, offsets, targets })
}

/// Leaves unseen only the states on cheapest solutions, so that the walk, which takes one state at
/// a time, is short. States of one cost cannot lead to each other, so they can share a call.
fn mark_dead_ends<P: Problem>(
    run: &mut Run<'_, P>,
    tree: &mut Tree<P>,
    cost: u64,
) -> Result<(), Halt> {
    let Tree { store, parents: numbers, costs, .. } = tree;
    let mut order = Vec::new();
    for (id, number) in numbers.iter_mut().enumerate() {
        run.meter.tick(1)?;
        if costs.get(id) != cost || !run.problem.is_goal(&store.states[id]) {
            *number = DEAD;
        }
        if costs.get(id) < cost {
            run.ledger.push(&mut order, id as u32)?;
        }
    }
    let cost_of = |&id: &u32| costs.get(id as usize);
    order.sort_unstable_by_key(cost_of);
    let levels = order.chunk_by(|a, b| cost_of(a) == cost_of(b)).rev();
    let mut children = Vec::new();
    for ids in levels.flat_map(|level| level.chunks(P::LANES)) {
        let states: Vec<_> = ids.iter().map(|&id| store.states[id as usize].clone()).collect();
        run.expand_all(Forward, &states, |at| ids[at] as usize, &mut children)?;
        store.prepare(&mut children);
        for child in children.drain(..) {
            let g = cost_of(&ids[0]).checked_add(child.cost);
            let target = store.find(&child.state, child.hash);
            if target.is_some_and(|to| numbers[to] == UNSEEN && Some(costs.get(to)) == g) {
                numbers[child.parent] = UNSEEN;
            }
            run.discard(child.state);
        }
    }
    run.ledger.free(order);
    Ok(())
}

/// Passes counts forward, first in first out, so that only a frontier of big integers is alive.
fn count<P: Problem>(
    run: &mut Run<'_, P>,
    paths: &ShortestPaths<P::State>,
) -> Result<BigUint, Limit> {
    // A vector of limbs may have room for twice its length.
    let bytes = |number: &BigUint| 16 * number.bits().div_ceil(64) as usize;
    let len = paths.states.len();
    let mut awaited = run.ledger.filled(0u32, len)?;
    for &target in &paths.targets {
        awaited[target as usize] += 1;
        run.meter.tick(1)?;
    }
    let mut counts = run.ledger.filled(BigUint::ZERO, len)?;
    counts[len - 1] = 1u32.into();
    run.ledger.hold(bytes(&counts[len - 1]))?;
    let mut ready = run.ledger.filled(len as u32 - 1, 1)?;
    let (mut total, mut next) = (BigUint::ZERO, 0);
    while let Some(&id) = ready.get(next) {
        next += 1;
        let ways = std::mem::take(&mut counts[id as usize]);
        if paths.moves(id).is_empty() {
            total += &ways;
        }
        for &target in paths.moves(id) {
            let sum = &mut counts[target as usize];
            run.ledger.release(bytes(sum));
            *sum += &ways;
            run.ledger.hold(bytes(sum))?;
            run.meter.tick(1)?;
            awaited[target as usize] -= 1;
            if awaited[target as usize] == 0 {
                run.ledger.push(&mut ready, target)?;
            }
        }
        run.ledger.release(bytes(&ways));
    }
    Ok(total)
}
