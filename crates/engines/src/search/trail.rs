//! The current path, with hash chains through it. Steps leave in the reverse of the order they
//! came, so the one that leaves is always at the head of its chain.

use unriddle_runtime::Limit;

use super::Problem;
use super::run::Run;
use crate::ledger::Ledger;

const NONE: usize = usize::MAX;

pub(super) struct Trail<S> {
    steps: Vec<Entry<S>>,
    /// A power of two, and at least as many as the steps.
    heads: Vec<usize>,
}

struct Entry<S> {
    state: S,
    hash: u64,
    next_in_chain: usize,
}

impl<S: Eq> Trail<S> {
    pub fn new() -> Self {
        Self { steps: Vec::new(), heads: Vec::new() }
    }

    pub fn state(&self, depth: usize) -> &S {
        &self.steps[depth].state
    }

    pub fn free<P: Problem<State = S>>(&mut self, run: &mut Run<'_, P>) {
        self.truncate(0, run);
        run.ledger.free(std::mem::take(&mut self.steps));
        run.ledger.free(std::mem::take(&mut self.heads));
    }

    #[inline]
    fn chain(&self, hash: u64) -> usize {
        hash as usize & (self.heads.len() - 1)
    }

    #[inline]
    pub fn contains(&self, state: &S, hash: u64) -> bool {
        let mut at = self.heads[self.chain(hash)];
        while let Some(step) = self.steps.get(at) {
            if step.hash == hash && step.state == *state {
                return true;
            }
            at = step.next_in_chain;
        }
        false
    }

    #[inline(always)]
    pub fn push(&mut self, state: S, hash: u64, ledger: &mut Ledger<'_>) -> Result<(), Limit> {
        let depth = self.steps.len();
        if depth == self.heads.len() {
            ledger.free(std::mem::take(&mut self.heads));
            self.heads = ledger.filled(NONE, (2 * depth).max(256))?;
            (0..depth).for_each(|at| self.link(at));
        }
        ledger.push(&mut self.steps, Entry { state, hash, next_in_chain: NONE })?;
        self.link(depth);
        Ok(())
    }

    #[inline]
    fn link(&mut self, at: usize) {
        let chain = self.chain(self.steps[at].hash);
        self.steps[at].next_in_chain = std::mem::replace(&mut self.heads[chain], at);
    }

    #[inline]
    pub fn truncate<P: Problem<State = S>>(&mut self, len: usize, run: &mut Run<'_, P>) {
        while self.steps.len() > len
            && let Some(step) = self.steps.pop()
        {
            let chain = self.chain(step.hash);
            self.heads[chain] = step.next_in_chain;
            run.discard(step.state);
        }
    }
}
