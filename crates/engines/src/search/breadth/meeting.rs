//! The fewest moves to a goal, from the start alone or from both ends.
//!
//! With both, each step adds a layer on the side with the smaller one. If the sides reach depths
//! a and b without touching, every solution has more than a + b moves, so the first meeting in the
//! next layer is a shortest solution.

use unriddle_runtime::Halt;

use super::layers::Layers;
use super::watch::{Sought, Watch};
use crate::search::Problem;
use crate::search::narrow::Narrow;
use crate::search::problem::Direction::Backward;
use crate::search::run::{Found, Run, Tree, invalid, no_predecessors};
use crate::search::store::{Store, hash};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ends {
    /// Stops as at the memory limit once it holds more than so many states.
    One(usize),
    Both,
    /// The goals join in once the search is large, if they are listed and moves can be taken back.
    BothIfLarge,
}

struct Meeting<P: Problem> {
    forward: Layers<P>,
    backward: Option<Layers<P>>,
    /// Goals, or with two sides, states in the newest layer of each.
    middle: Vec<P::State>,
}

pub fn solve<P: Problem>(run: &mut Run<'_, P>, ends: Ends) -> Found<P> {
    let Some(Meeting { forward, backward, middle }) = meet(run, ends, true)? else {
        return Ok(None);
    };
    let mut path = forward.path(run, middle[0].clone(), forward.depth)?;
    if let Some(backward) = backward {
        let tail = backward.path(run, middle[0].clone(), backward.depth)?;
        tail.into_iter().rev().skip(1).try_for_each(|state| run.ledger.push(&mut path, state))?;
    }
    Ok(Some(path))
}

/// Just the states on the solutions of fewest moves, numbered breadth first, with their depths.
pub fn all_ways<P: Problem>(run: &mut Run<'_, P>) -> Result<Option<Tree<P>>, Halt> {
    let Some(Meeting { forward, backward, middle }) = meet(run, Ends::BothIfLarge, false)? else {
        return Ok(None);
    };
    let mut ways = Store::default();
    for side in backward.into_iter().chain([forward]) {
        let mut half = Store::default();
        half.extend(middle.iter().cloned(), run)?;
        side.add_ways(run, &mut half)?;
        side.free(run);
        ways.extend(half.states.iter().cloned(), run)?;
        half.free(run);
    }
    let (mut layers, mut costs) = (Layers::from_start(run, true)?, Narrow::U8(Vec::new()));
    layers.within = Some(ways);
    while layers.width > 0 {
        (0..layers.width).try_for_each(|_| costs.push(layers.depth as u64, &mut run.ledger))?;
        layers.advance(run, 0, None)?;
    }
    let (store, parents) = (std::mem::take(&mut layers.store), std::mem::take(&mut layers.parents));
    layers.free(run);
    Ok(Some(Tree { goal: store.len() - 1, store, parents, costs }))
}

fn meet<P: Problem>(
    run: &mut Run<'_, P>,
    mut ends: Ends,
    one_will_do: bool,
) -> Result<Option<Meeting<P>>, Halt> {
    let (mut forward, mut backward, mut middle) =
        (Layers::from_start(run, true)?, None, Vec::new());
    if ends == Ends::Both {
        let goals = run.problem.goals();
        let goals = goals.ok_or_else(|| invalid("bidirectional search needs the list of goals"))?;
        if !run.has_predecessors() {
            return Err(no_predecessors());
        }
        backward = Some(from_goals(run, goals, true)?);
    }
    if run.problem.is_goal(&forward.store.states[0]) {
        (backward, middle) = (None, forward.store.states.clone());
    }
    let mut went_forward = true;
    while middle.is_empty() {
        if forward.width == 0 || backward.as_ref().is_some_and(|side| side.width == 0) {
            return Ok(None);
        }
        if ends == Ends::BothIfLarge && run.is_large() {
            ends = Ends::Both;
            let goals = run.problem.goals().filter(|_| run.has_predecessors());
            backward = goals.map(|goals| from_goals(run, goals, true)).transpose()?;
        }
        // States are tested as they are found, so no solution lies within the layers so far.
        run.lower_bound += 1;
        // Taking turns on a tie lets both ends show even in a corridor.
        went_forward =
            backward.as_ref().is_none_or(|side| forward.width < side.width + run.lower_bound % 2);
        let (side, other) = match &mut backward {
            Some(backward) if !went_forward => (backward, Some(&forward)),
            backward => (&mut forward, backward.as_ref()),
        };
        let room = if let Ends::One(most) = ends { most } else { usize::MAX };
        let (sought, room) = (
            Sought { goals: went_forward, reached_by: other },
            room.saturating_sub(side.store.len()),
        );
        let mut watch = Watch { sought, found: &mut middle, one_will_do, room };
        side.advance(run, run.lower_bound, Some(&mut watch))?;
    }
    // A textbook search tests states as it expands them, and so visits the queue up to the goal.
    // Of two sides, the one that was met shows the state.
    let shown = backward.as_ref().filter(|_| went_forward).unwrap_or(&forward);
    match (shown.store.find(&middle[0], hash(&middle[0])), &backward) {
        (Some(id), None) => shown.record(run, shown.queue.start..id + 1)?,
        (Some(id), Some(_)) => shown.record(run, id..id + 1)?,
        (None, _) => {}
    }
    Ok(Some(Meeting { forward, backward, middle }))
}

pub fn from_goals<P: Problem>(
    run: &mut Run<'_, P>,
    goals: Vec<P::State>,
    keeps: bool,
) -> Result<Layers<P>, Halt> {
    if run.problem.goals_among(&goals)?.len() < goals.len() {
        return Err(invalid("the list of goals has a state that is not a goal"));
    }
    let mut roots = Store::default();
    roots.extend(goals, run)?;
    Ok(Layers::new(run, roots, Backward, keeps)?)
}
