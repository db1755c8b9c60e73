//! The solutions within some slack of the cheapest, as the graph of the moves that they use.
//!
//! No solution passes through a goal, or visits a state twice.

mod orders;
mod ways;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Halt, Limit, Reservation, Verdict};

use self::orders::Orders;
use self::ways::{Edge, Ways};
use super::problem::Direction::Forward;
use super::run::{Run, Tree, failed};
use super::{Problem, astar};
use crate::ledger::Ledger;

const NO_WAY: u64 = u64::MAX;

/// Gives the moves of a state: the result, the cost, and a number that is the same wherever that move is made.
pub type Names<'a, S> = dyn FnMut(&S) -> Result<Vec<(S, u64, u64)>, Halt> + 'a;
/// Is shown the states of a solution, and its cost.
pub type Visitor<'a, S> = dyn FnMut(&[S], u64) -> Result<ControlFlow<()>, Halt> + 'a;

/// With [`Names`], solutions are taken as one if they differ only in the order of moves that commute.
pub struct Corridor<S> {
    /// The start is first.
    states: Vec<S>,
    ways: Ways,
    _memory: Reservation,
}

impl<S: Clone + Eq> Corridor<S> {
    /// Of the cheapest solution.
    pub fn cost(&self) -> u64 {
        self.ways.left[0]
    }

    pub fn map<T>(self, convert: impl FnMut(S) -> T) -> Corridor<T> {
        let Self { states, ways, _memory } = self;
        Corridor { states: states.into_iter().map(convert).collect(), ways, _memory }
    }

    /// Shows the solutions, the cheaper first, until `visit` breaks. Gives their number if it `counts`.
    pub fn show(
        &self,
        names: Option<&mut Names<'_, S>>,
        counts: bool,
        control: &Control,
        visit: &mut Visitor<'_, S>,
    ) -> Result<BigUint, Halt> {
        let state = |&id: &u32| self.states[id as usize].clone();
        let visit = &mut |ids: &[u32], cost| visit(&Vec::from_iter(ids.iter().map(state)), cost);
        match names.map(|names| self.orders(names, control)).transpose()? {
            Some(orders) if !counts => orders.list(visit).map(|()| BigUint::ZERO),
            Some(orders) => self.ways.list(control, visit).and_then(|()| orders.count()),
            None => {
                self.ways.list(control, visit)?;
                Ok(if counts { self.ways.count(control)? } else { BigUint::ZERO })
            }
        }
    }

    /// Whether there is just one solution, up to the order of moves that commute.
    pub fn is_unique(&self, names: &mut Names<'_, S>, control: &Control) -> Result<bool, Halt> {
        self.orders(names, control)?.has_one_class()
    }

    fn orders<'a>(
        &'a self,
        names: &mut Names<'_, S>,
        control: &'a Control,
    ) -> Result<Orders<'a>, Halt> {
        let (mut named, mut ledger) = (Vec::new(), Ledger::new(control));
        for (state, from) in self.states.iter().zip(0..).filter(|it| !self.ways.is_goal(it.1)) {
            control.check()?;
            for (next, cost, name) in names(state)? {
                let is_made = |&edge: &usize| {
                    let Edge { to, cost: least } = self.ways.edges[edge];
                    cost == least && self.states[to as usize] == next
                };
                if let Some(edge) = self.ways.from(from).find(is_made) {
                    ledger.push(&mut named, (from, name, edge))?;
                }
            }
        }
        Ok(Orders::new(&self.ways, named, ledger)?)
    }
}

/// The count and the least cost. A limit that is met while counting leaves that cost as the bound.
pub fn concluded(
    verdict: Verdict<(u64, Result<BigUint, Halt>)>,
) -> Result<Verdict<(BigUint, u64)>, Error> {
    Ok(match verdict {
        Verdict::Solved((cost, Err(halt))) => {
            Verdict::Stopped { limit: halt.into_limit()?, lower_bound: cost, best: None }
        }
        other => other.map(|(cost, count)| (count.unwrap_or_default(), cost)),
    })
}

pub(super) fn find<P: Problem>(
    run: &mut Run<'_, P>,
    slack: u64,
) -> Result<Option<Corridor<P::State>>, Halt> {
    run.informed = true;
    // A* may have gone on past the cheapest solution.
    let tree = astar::grow(run, Some(slack)).inspect_err(|halt| {
        if *halt != Limit::Length.into() {
            run.lower_bound = run.lower_bound.saturating_sub(slack);
        }
    });
    let Some(tree) = tree? else { return Ok(None) };
    run.lower_bound = tree.costs.get(tree.goal);
    let most = run.lower_bound.saturating_add(slack).min(run.max_length.unwrap_or(NO_WAY - 1));
    let (goals, mut moves) = moves_within(run, &tree, most)?;
    moves.sort_unstable();
    moves.dedup_by_key(|it| (it.0, it.1));

    // Dijkstra's method, backwards from the goals.
    let mut left = run.ledger.filled(NO_WAY, tree.store.len())?;
    run.ledger.hold(32 * (goals.len() + moves.len()))?;
    let mut queue = BinaryHeap::from_iter(goals.iter().map(|&id| Reverse((0, id))));
    let (mut kept, mut used) = (Vec::new(), Vec::new());
    while let Some(Reverse((distance, id))) = queue.pop() {
        run.meter.tick(1)?;
        if left[id as usize] != NO_WAY {
            continue;
        }
        left[id as usize] = distance;
        run.ledger.push(&mut kept, id)?;
        let entering = moves[moves.partition_point(|it| it.0 < id)..].iter();
        for &(_, from, cost) in entering.take_while(|it| it.0 == id) {
            if tree.costs.get(from as usize) + cost <= most - distance {
                queue.push(Reverse((distance + cost, from)));
                run.ledger.push(&mut used, (from, id, cost))?;
            }
        }
    }
    run.ledger.release(32 * (goals.len() + moves.len()));
    run.ledger.free(moves);
    if left[0] != run.lower_bound {
        return Err(failed("the solution could not be found again among the successors"));
    }

    kept.sort_unstable();
    used.sort_unstable();
    let place = |id: u32| kept.partition_point(|&it| it < id) as u32;
    let (mut ways, mut states) = (Ways { most, ..Ways::default() }, Vec::new());
    for &id in &kept {
        let state = run.keep(tree.store.states[id as usize].clone())?;
        run.ledger.push(&mut states, state)?;
        run.ledger.push(&mut ways.left, left[id as usize])?;
        for &(_, to, cost) in used[ways.edges.len()..].iter().take_while(|it| it.0 == id) {
            run.ledger.push(&mut ways.edges, Edge { to: place(to), cost })?;
        }
        run.ledger.push(&mut ways.ends, ways.edges.len())?;
    }
    run.ledger.free(left);
    run.ledger.free(used);
    run.ledger.free(tree.parents);
    tree.store.free(run);
    Ok(Some(Corridor { states, ways, _memory: run.ledger.hand_over()? }))
}

/// The end of a move, its beginning, and its cost.
type Entering = (u32, u32, u64);

/// The goals, and the moves that a solution of this cost at most may use.
fn moves_within<P: Problem>(
    run: &mut Run<'_, P>,
    Tree { store, costs, .. }: &Tree<P>,
    most: u64,
) -> Result<(Vec<u32>, Vec<Entering>), Halt> {
    let (mut goals, mut moves, slack) = (Vec::new(), Vec::new(), most - run.lower_bound);
    let (mut children, mut bounds, size) = (Vec::new(), Vec::new(), P::LANES.max(32));
    for (states, first) in store.states.chunks(size).zip((0..).step_by(size)) {
        bounds.clear();
        run.problem.lower_bounds(states, &mut bounds)?;
        run.meter.tick(states.len() as u64)?;
        let is_near = |&id: &usize| costs.get(id).saturating_add(bounds[id - first]) <= most;
        let mut ids = Vec::from_iter((first..first + states.len()).filter(is_near));
        for id in run.problem.goals_among(states)?.into_iter().map(|at| first + at) {
            if let Ok(at) = ids.binary_search(&id) {
                run.ledger.push(&mut goals, ids.remove(at) as u32)?;
            }
        }
        let parents = Vec::from_iter(ids.iter().map(|&id| store.states[id].clone()));
        run.expand_all(Forward, &parents, |at| ids[at], &mut children)?;
        store.prepare(&mut children);
        for child in children.drain(..) {
            let cost = costs.get(child.parent).saturating_add(child.cost);
            let is_useful = |&to: &usize| {
                to != child.parent && cost <= most && cost.saturating_sub(costs.get(to)) <= slack
            };
            if let Some(to) = store.find(&child.state, child.hash).filter(is_useful) {
                run.ledger.push(&mut moves, (to as u32, child.parent as u32, child.cost))?;
            }
            run.discard(child.state);
        }
    }
    Ok((goals, moves))
}
