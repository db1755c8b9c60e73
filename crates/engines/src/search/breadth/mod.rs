//! The questions that breadth-first search answers.

mod back;
pub(crate) mod dense;
mod layers;
mod meeting;
mod watch;

use unriddle_runtime::{Census, Halt, Limit};

pub(super) use self::layers::Layers;
pub(super) use self::meeting::{Ends, all_ways, from_goals, solve};
use self::watch::Watch;
pub(super) use self::watch::{Piece, Sought};
use super::run::Run;
use super::store::Store;
use super::{Hardest, Problem};

/// Is shown each layer of a hashed census once it is whole, and may stop the census.
pub(super) type EachLayer<'a, S> = &'a mut dyn FnMut(&[S]) -> Result<(), Limit>;

/// Adds each layer after the roots to `census` as it is completed.
pub(super) fn census<P: Problem>(
    run: &mut Run<'_, P>,
    layers: &mut Layers<P>,
    census: &mut Census<P::State>,
    each: EachLayer<'_, P::State>,
) -> Result<(), Halt> {
    loop {
        let depth = census.depths.len() as u64;
        layers.advance(run, depth, None).inspect_err(|halt| {
            run.lower_bound += u64::from(*halt == Limit::Length.into());
        })?;
        let Some(first) = layers.first(run) else { return Ok(()) };
        run.ledger.push(&mut census.depths, layers.width)?;
        (run.lower_bound, census.farthest) = (depth, first);
        each(layers.store.states.get(layers.queue.clone()).unwrap_or_default())?;
    }
}

/// One search gathers the goals that can be reached, and a second spreads back from all of them.
pub(super) fn hardest<P: Problem>(
    run: &mut Run<'_, P>,
    with_path: bool,
) -> Result<Option<Hardest<P::State>>, Halt> {
    let (mut forward, mut goals, mut reachable) =
        (Layers::from_start(run, false)?, Store::default(), 0);
    let (sought, found) = (Sought { goals: true, reached_by: None }, &mut Vec::new());
    let mut watch = Watch { sought, found, one_will_do: false, room: usize::MAX };
    watch.look(run, &forward.store.states)?;
    while forward.width > 0 {
        reachable += forward.width;
        goals.extend(watch.found.drain(..), run)?;
        forward.advance(run, 0, Some(&mut watch))?;
    }
    run.ledger.free(std::mem::take(found));
    let Some(goal) = goals.states.first().cloned() else { return Ok(None) };
    let mut backward = forward.turned_back(run, goals, with_path)?;
    let mut layers = Census::new(vec![backward.width], goal);
    census(run, &mut backward, &mut layers, &mut |_| Ok(()))?;
    let mut path = vec![layers.farthest];
    if with_path {
        path = backward.path(run, path.remove(0), layers.depths.len() - 1)?;
        path.reverse();
    }
    Ok(Some(Hardest { reachable, depths: layers.depths, path }))
}
