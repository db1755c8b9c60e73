//! Going back through the layers that a search has kept.

use unriddle_runtime::Halt;

use super::dense::Chunk;
use super::layers::Layers;
use crate::search::Problem;
use crate::search::problem::Direction::{Backward, Forward};
use crate::search::run::{Run, Wanted, failed};
use crate::search::store::{Store, hash};

/// The states of a dense layer that are unranked together.
const BLOCK: usize = 1 << 16;

impl<P: Problem> Layers<P> {
    /// The states from a root to this one, which lies at `depth`.
    pub fn path(
        &self,
        run: &mut Run<'_, P>,
        mut state: P::State,
        depth: usize,
    ) -> Result<Vec<P::State>, Halt> {
        let lost = || failed("the search cannot find the way that it came");
        // The dense store has no parents.
        let mut tail = Vec::new();
        for depth in (self.ends.len() - 1..depth).rev() {
            let target = Store::holding(run.keep(state.clone())?, &mut run.ledger)?;
            let source = self.sources(run, depth, (&target, 0), true)?.pop().ok_or_else(lost)?;
            target.free(run);
            run.ledger.push(&mut tail, std::mem::replace(&mut state, source))?;
        }
        let id = self.store.find(&state, hash(&state)).ok_or_else(lost)?;
        let mut path = self.store.path(&self.parents, id, run)?;
        tail.into_iter().rev().try_for_each(|state| run.ledger.push(&mut path, state))?;
        Ok(path)
    }

    /// Adds to some states of the newest layer all those on shortest ways to them from the roots.
    pub fn add_ways(&self, run: &mut Run<'_, P>, ways: &mut Store<P::State>) -> Result<(), Halt> {
        let mut first = 0;
        for depth in (0..self.depth).rev() {
            let mut sources = self.sources(run, depth, (ways, first), false)?;
            first = ways.len();
            ways.extend(sources.drain(..), run)?;
            run.ledger.free(sources);
        }
        Ok(())
    }

    /// The states at `depth` with a move to a target, perhaps repeated. The targets lie deeper, and
    /// those from `first` on just one layer deeper.
    fn sources<'a>(
        &self,
        run: &mut Run<'a, P>,
        depth: usize,
        (targets, first): (&Store<P::State>, usize),
        one_will_do: bool,
    ) -> Result<Vec<P::State>, Halt> {
        let packed = depth.checked_sub(self.ends.len()).map(|at| &self.packed[at]);
        let end_before = |depth: usize| depth.checked_sub(1).map_or(0, |at| self.ends[at] as usize);
        let ids = packed.map_or_else(|| end_before(depth)..end_before(depth + 1), |_| 0..0);
        let (mut found, mut children) = (Vec::new(), Vec::new());
        if self.direction == Backward || run.is_large() && run.has_predecessors() {
            let against = if self.direction == Forward { Backward } else { Forward };
            for states in targets.states[first..].chunks(P::LANES) {
                run.expand_all(against, states, |_| 0, &mut children)?;
                for state in children.drain(..).map(|child| child.state) {
                    let is_in_layer = match packed.zip(run.problem.ranking()) {
                        Some((layer, ranking)) => layer.contains(ranking.rank(&state)),
                        None => self
                            .store
                            .find(&state, hash(&state))
                            .is_some_and(|id| ids.contains(&id)),
                    };
                    run.ledger.release(run.problem.heap_bytes(&state));
                    if is_in_layer {
                        run.ledger.push(&mut found, state)?;
                    }
                }
            }
        } else {
            // Moves that cannot be taken back are found by expanding the layer again.
            let mut sweep = |run: &mut Run<'a, P>, mut states: &[P::State]| {
                while !states.is_empty() && (found.is_empty() || !one_will_do) {
                    let wanted = Wanted { outside: None, within: Some(targets) };
                    let taken = run.expand_some(Forward, states, wanted, &mut children)?;
                    let mut parts = std::mem::take(&mut run.parts);
                    for child in parts.iter_mut().chain([&mut children]).flat_map(|it| it.drain(..))
                    {
                        if targets.find(&child.state, child.hash).is_some() {
                            run.ledger.push(&mut found, states[child.parent].clone())?;
                        }
                        run.discard(child.state);
                    }
                    (run.parts, states) = (parts, &states[taken..]);
                }
                Ok::<_, Halt>(one_will_do && !found.is_empty())
            };
            sweep(run, &self.store.states[ids])?;
            if let Some((layer, ranking)) = packed.zip(run.problem.ranking()) {
                let (mut ranks, mut states) =
                    (layer.chunks.iter().flat_map(Chunk::ranks), Vec::new());
                loop {
                    states.clear();
                    states.extend(ranks.by_ref().take(BLOCK).map(|rank| ranking.state(rank)));
                    if states.is_empty() || sweep(run, &states)? {
                        break;
                    }
                }
            }
        }
        run.ledger.free(children);
        found.truncate(if one_will_do { 1 } else { usize::MAX });
        Ok(found)
    }
}
