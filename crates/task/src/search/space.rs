//! What a puzzle of packed states supplies. Every call is about many states, laid end to end.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use unriddle_engines::search::Direction;
use unriddle_runtime::{Control, Halt, Limit};

use crate::layout::State;

/// A budget keeps so many states at most.
const GLIMPSES: u64 = 1024;

/// The methods are as those of [`Problem`](unriddle_engines::search::Problem).
pub trait Space: Sync {
    /// Every state has as many words.
    fn start(&self) -> &[u64];

    fn worker<'a>(&'a self, control: &'a Control) -> Box<dyn Worker + 'a>;

    fn goals(&self) -> Option<Vec<State>> {
        None
    }

    fn has_predecessors(&self) -> bool {
        false
    }

    fn is_reversible(&self) -> bool {
        false
    }

    fn has_free_moves(&self) -> bool {
        false
    }

    /// The number of ranks, if states have them. By default a state is its own.
    fn ranks(&self) -> Option<u64> {
        None
    }

    fn rank(&self, state: &[u64]) -> u64 {
        state[0]
    }

    fn unrank(&self, rank: u64, state: &mut [u64]) {
        state[0] = rank;
    }
}

/// One thread's means to ask about states. A method that gives a number gives its effort, in the
/// units of a [`Budget`].
pub trait Worker: Send {
    /// Replaces `out` with the moves from these states, or with those that lead to them.
    fn step(
        &mut self,
        states: &[u64],
        direction: Direction,
        out: &mut Successors,
    ) -> Result<u64, Halt>;

    /// The places of the goals, in rising order.
    fn goals(&mut self, states: &[u64]) -> Result<Vec<usize>, Halt>;

    /// Gives a lower bound for each, which is `u64::MAX` where no goal can be reached.
    /// `out` has a zero for each to begin with.
    fn bounds(&mut self, _states: &[u64], _out: &mut [u64]) -> Result<(), Halt> {
        Ok(())
    }

    /// Appends the ranks that are one move from these.
    fn neighbours(
        &mut self,
        ranks: &[u64],
        direction: Direction,
        scratch: &mut Successors,
        out: &mut Vec<u64>,
    ) -> Result<u64, Halt> {
        self.step(ranks, direction, scratch).inspect(|_| out.extend_from_slice(&scratch.states))
    }
}

/// The states that a batch of states leads to. Those of different parents may be interleaved.
#[derive(Clone, Debug, Default)]
pub struct Successors {
    pub states: Vec<u64>,
    pub parents: Vec<u32>,
    pub costs: Vec<u64>,
}

impl Successors {
    /// Keeps, from `start` on, those that pass a test of their number, parent and state.
    #[inline]
    pub fn retain(
        &mut self,
        start: usize,
        words: usize,
        keep: impl Fn(usize, u32, &[u64]) -> bool,
    ) {
        let mut len = start;
        for index in start..self.parents.len() {
            let kept = keep(index, self.parents[index], &self.states[index * words..][..words]);
            (self.parents[len], self.costs[len]) = (self.parents[index], self.costs[index]);
            (0..words).for_each(|word| {
                self.states[len * words + word] = self.states[index * words + word]
            });
            len += usize::from(kept);
        }
        self.states.truncate(len * words);
        self.parents.truncate(len);
        self.costs.truncate(len);
    }

    pub fn clear(&mut self) {
        self.states.clear();
        self.parents.clear();
        self.costs.clear();
    }
}

/// An allowance of effort, which falls at the same place on every machine. Its unit is about what
/// IDA* takes for a node, or 25 nanoseconds.
#[derive(Debug)]
pub struct Budget {
    most: u64,
    spent: AtomicU64,
    glimpses: Mutex<Vec<State>>,
}

impl Budget {
    pub fn of(most: u64) -> Self {
        Self { most, spent: AtomicU64::new(0), glimpses: Mutex::default() }
    }

    pub fn endless() -> Self {
        Self::of(u64::MAX)
    }

    /// Threads meet at the count, so each should come seldom, with much. `state` is where the search
    /// is, or is empty.
    pub fn spend(&self, effort: u64, state: &[u64]) -> Result<(), Limit> {
        let (before, stride) = (self.spent.fetch_add(effort, Relaxed), 1 + self.most / GLIMPSES);
        if !state.is_empty() && before / stride != (before + effort) / stride {
            self.glimpses.lock().unwrap_or_else(PoisonError::into_inner).push(state.to_vec());
        }
        if before > self.most { Err(Limit::Time) } else { Ok(()) }
    }

    /// Some states from all along the search.
    pub fn into_glimpses(self) -> Vec<State> {
        self.glimpses.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// For a search that measures its own effort against [`Self::left`].
    pub fn exhaust(&self) -> Limit {
        self.spent.store(self.most.saturating_add(1), Relaxed);
        Limit::Time
    }

    pub fn left(&self) -> u64 {
        self.most.saturating_sub(self.spent())
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub fn is_spent(&self) -> bool {
        self.spent() > self.most
    }
}
