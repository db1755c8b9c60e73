//! The one breadth-first search: the states at each distance from some roots, a layer at a time.
//!
//! It begins in the hashed store, which is its own queue, since ids are given in order of
//! discovery. It moves to the dense store once that is the smaller.

use std::ops::Range;

use unriddle_runtime::{Halt, Limit};

use super::dense::{Dense, Packed};
use super::watch::{Piece, Watch};
use crate::search::Problem;
use crate::search::problem::Direction;
use crate::search::run::{Child, Run, Wanted};
use crate::search::store::{Entry, Store, hash};

/// Dropping fewer states than this is not worth a new index.
const FEWEST_TO_FORGET: usize = 512;
/// A hashed store of one state for so many ranks is as large as the two bits for each.
const RANKS_PER_NODE: u64 = 64;
const FEWEST_NODES_FOR_RANKS: u64 = 1 << 16;
/// Each dense layer scans a little of its table, so thin layers are quicker hashed.
const FEWEST_NODES_PER_LAYER: u64 = 256;

const RANKED_AT_ONCE: usize = 1 << 14;

pub struct Layers<P: Problem> {
    pub direction: Direction,
    /// Whether every layer is kept, so that there is a way back to the roots.
    pub keeps: bool,
    /// The distance of the newest layer, and its size.
    pub depth: usize,
    pub width: u64,
    pub store: Store<P::State>,
    /// The ids of the newest layer that are not yet expanded.
    pub queue: Range<usize>,
    /// The states before the last two layers.
    older: usize,
    /// A root is its own parent.
    pub parents: Vec<u32>,
    /// Where each hashed layer that is kept ends. The `packed` ones follow those.
    pub ends: Vec<u32>,
    pub packed: Vec<Packed>,
    dense: Option<Dense>,
    /// The only states that may be entered.
    pub within: Option<Store<P::State>>,
    children: Vec<Child<P::State>>,
}

impl<P: Problem> Layers<P> {
    /// The roots are on the ledger already.
    pub fn new(
        run: &mut Run<'_, P>,
        roots: Store<P::State>,
        direction: Direction,
        keeps: bool,
    ) -> Result<Self, Limit> {
        let (len, mut parents) = (roots.len(), Vec::new());
        (0..len as u32).try_for_each(|id| run.ledger.push(&mut parents, id))?;
        Ok(Self {
            direction,
            keeps,
            depth: 0,
            width: len as u64,
            store: roots,
            queue: 0..len,
            older: 0,
            parents,
            ends: run.ledger.filled(len as u32, 1)?,
            packed: Vec::new(),
            dense: None,
            within: None,
            children: Vec::new(),
        })
    }

    pub fn from_start(run: &mut Run<'_, P>, keeps: bool) -> Result<Self, Limit> {
        let start = Store::new(run)?;
        Self::new(run, start, Direction::Forward, keeps)
    }

    /// After a whole search, one backwards from some of its states, which keeps to its states.
    pub fn turned_back(
        mut self,
        run: &mut Run<'_, P>,
        roots: Store<P::State>,
        keeps: bool,
    ) -> Result<Self, Halt> {
        let mut back = Self::new(run, roots, Direction::Backward, keeps)?;
        // Moves that can be undone cannot lead out of those states, some of which are forgotten.
        if !run.problem.is_reversible() {
            match self.dense.take() {
                Some(dense) => back.move_to(run, dense.inverted())?,
                None => back.within = Some(std::mem::take(&mut self.store)),
            }
        }
        self.free(run);
        Ok(back)
    }

    pub fn free(self, run: &mut Run<'_, P>) {
        self.within.into_iter().chain([self.store]).for_each(|store| store.free(run));
        self.packed.into_iter().for_each(|layer| layer.free(&mut run.ledger));
        self.dense.into_iter().for_each(|dense| dense.free(&mut run.ledger));
        run.ledger.free(self.parents);
        run.ledger.free(self.ends);
        run.ledger.free(self.children);
    }

    /// Finds the next layer, and shows its states to `watch`, which may cut it short. A state there
    /// passes the length limit if `length` does.
    pub fn advance(
        &mut self,
        run: &mut Run<'_, P>,
        length: u64,
        watch: Option<&mut Watch<'_, P>>,
    ) -> Result<(), Halt> {
        let is_too_long = run.too_long(length);
        // Past the limit, the first new state ends the search, and only hashing can stop there.
        if let Some(ranks) = self.ranks_to_take(run).filter(|_| !is_too_long) {
            let dense = Dense::new(ranks, &mut run.ledger)?;
            self.move_to(run, dense)?;
        }
        self.depth += 1;
        let (Some(dense), Some(ranking)) = (&mut self.dense, run.problem.ranking()) else {
            return self.advance_hashed(run, is_too_long, watch);
        };
        let direction = self.direction;
        let neighbours = |ranks: &[u64], out: &mut _| ranking.neighbours(ranks, direction, out);
        run.expanded += self.width;
        let stage = format!("counting depth {}", self.depth);
        self.width = dense.advance((&neighbours, P::LANES), &stage, &mut run.nodes, run.control)?;
        if self.width > 0 && is_too_long {
            return Err(Limit::Length.into());
        }
        if self.keeps || watch.is_some() {
            let layer = dense.pack(self.width, &mut run.ledger)?;
            if let Some(watch) = watch {
                watch.look_in(run, &Vec::from_iter(layer.chunks.iter().map(Piece::Ranks)))?;
            }
            match self.keeps {
                true => run.ledger.push(&mut self.packed, layer)?,
                false => layer.free(&mut run.ledger),
            }
        }
        Ok(())
    }

    fn advance_hashed(
        &mut self,
        run: &mut Run<'_, P>,
        is_too_long: bool,
        mut watch: Option<&mut Watch<'_, P>>,
    ) -> Result<(), Halt> {
        // A move that can be undone leads back by one layer at most.
        if self.older >= FEWEST_TO_FORGET.max(self.store.len() / 3)
            && !(self.keeps || run.recording())
            && run.problem.is_reversible()
        {
            self.store.forget(self.older, run)?;
            self.queue = self.queue.start - self.older..self.store.len();
        }
        let Range { start, end } = self.queue;
        while !self.queue.is_empty() {
            let (first, known) = (self.queue.start, self.store.len());
            let last = if is_too_long { end.min(first + run.batch_size()) } else { end };
            self.record(run, first..first + 1)?;
            let wanted = Wanted { outside: Some(&self.store), within: self.within.as_ref() };
            let states = &self.store.states[first..last];
            self.queue.start +=
                run.expand_some(self.direction, states, wanted, &mut self.children)?;
            match run.threads.filter(|_| run.parts.iter().any(|part| !part.is_empty())) {
                Some(threads) => threads.store(run, self, first)?,
                None => self.store_children(run, first)?,
            }
            if self.store.len() == known {
                continue;
            }
            if is_too_long {
                self.record(run, self.queue.clone())?;
                return Err(Limit::Length.into());
            }
            if watch
                .as_mut()
                .map_or(Ok(false), |watch| watch.look(run, &self.store.states[known..]))?
            {
                break;
            }
        }
        self.width = (self.store.len() - end) as u64;
        (self.older, self.queue.end) = (start, self.store.len());
        if self.keeps {
            run.ledger.push(&mut self.ends, self.store.len() as u32)?;
        }
        Ok(())
    }

    /// Their parents are counted from the id `first`.
    #[inline]
    fn store_children(&mut self, run: &mut Run<'_, P>, first: usize) -> Result<(), Limit> {
        for Child { state, parent, hash, .. } in self.children.drain(..) {
            if self.within.as_ref().is_some_and(|within| within.find(&state, hash).is_none()) {
                run.discard(state);
            } else if let Entry::New(id) = self.store.insert(state, hash, run)?
                && (self.keeps || id < run.max_visits && run.recording())
            {
                run.ledger.push(&mut self.parents, (first + parent) as u32)?;
            }
        }
        Ok(())
    }

    /// The number of ranks, if the next layer is better found in the dense store.
    fn ranks_to_take(&self, run: &Run<'_, P>) -> Option<u64> {
        let ranks = run.problem.ranking()?.ranks();
        let nodes = (self.store.len() as u64).saturating_mul(run.branching());
        let is_wide =
            nodes >= FEWEST_NODES_FOR_RANKS.max(FEWEST_NODES_PER_LAYER * self.depth as u64);
        let is_free = self.dense.is_none() && self.within.is_none() && !run.recording();
        let spare = run.control.memory_available().checked_sub(ranks / 4 + ranks / 64)?;
        // It is sooner if one more hashed layer might leave no room for the two bits.
        let sooner = if spare / 32 < nodes { 16 } else { 1 };
        (is_wide && is_free && nodes >= ranks / (RANKS_PER_NODE * sooner)).then_some(ranks)
    }

    fn move_to(&mut self, run: &mut Run<'_, P>, mut dense: Dense) -> Result<(), Halt> {
        let Some(ranking) = run.problem.ranking() else { return Ok(()) };
        let ((done, newest), control) = (self.store.states.split_at(self.queue.start), run.control);
        for (states, are_newest) in [(done, false), (newest, true)] {
            let take = &|states: &[P::State]| {
                let ranks = Vec::from_iter(states.iter().map(|state| ranking.rank(state)));
                control.check()?;
                dense.take_over(&ranks, are_newest)
            };
            match run.threads {
                Some(threads) => threads.each_run(control, states.chunks(RANKED_AT_ONCE), take)?,
                None => states.chunks(RANKED_AT_ONCE).try_for_each(take)?,
            }
        }
        dense.turn();
        self.dense = Some(dense);
        if !self.keeps {
            std::mem::take(&mut self.store).free(run);
        }
        Ok(())
    }

    /// The first state of the newest layer.
    pub fn first(&self, run: &Run<'_, P>) -> Option<P::State> {
        match &self.dense {
            Some(dense) => Some(run.problem.ranking()?.state(dense.first()?)),
            None => self.store.states.get(self.queue.start).cloned(),
        }
    }

    /// The places of those of `states` that have been reached.
    pub fn reached(&self, problem: &P, states: &[P::State]) -> Vec<usize> {
        let dense = self.dense.as_ref().zip(problem.ranking());
        // Ranks or hashes.
        let (mut keys, mut found) = ([0; 64], Vec::new());
        for (states, first) in states.chunks(keys.len()).zip((0..).step_by(keys.len())) {
            for (key, state) in keys.iter_mut().zip(states) {
                *key = dense.map_or_else(|| hash(state), |(_, ranking)| ranking.rank(state));
                dense.map_or_else(|| self.store.prefetch_slot(*key), |it| it.0.prefetch(*key));
            }
            let is_known = |&at: &usize| match dense {
                Some((dense, _)) => dense.is_seen(keys[at]),
                None => self.store.find(&states[at], keys[at]).is_some(),
            };
            found.extend((0..states.len()).filter(is_known).map(|at| first + at));
        }
        found
    }

    #[inline]
    pub fn record(&self, run: &mut Run<'_, P>, mut ids: Range<usize>) -> Result<(), Halt> {
        // The two ends of a search number their visits apart.
        let number = |id: usize| 2 * id + self.direction as usize;
        while let Some(id) = ids.next().filter(|_| run.recording()) {
            let parent = number(self.parents[id] as usize);
            run.record(self.direction, &self.store.states[id], number(id), parent)?;
        }
        Ok(())
    }
}
