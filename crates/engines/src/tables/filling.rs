//! The layers, threads, progress and limits of a table whose model takes a step of its own.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use unriddle_runtime::{Control, Limit};

pub(super) fn stage(distance: usize) -> String {
    format!("filling a table, at distance {distance}")
}

/// A table that is being filled, one distance at a time.
pub struct Filling {
    entries: u64,
    /// How many entries lie at each distance that is done.
    pub sizes: Vec<u64>,
    known: AtomicU64,
}

impl Filling {
    /// The table has its one goal already.
    pub fn new(entries: u64) -> Self {
        Self::with_goals(entries, 1)
    }

    pub fn with_goals(entries: u64, goals: u64) -> Self {
        Self { entries, sizes: vec![goals], known: goals.into() }
    }

    /// The distance that is being filled.
    pub fn distance(&self) -> usize {
        self.sizes.len()
    }

    /// The part of the entries that have a distance.
    pub fn share_known(&self) -> f64 {
        self.known.load(Relaxed) as f64 / self.entries as f64
    }

    pub fn count(&self, found: u64) {
        self.known.fetch_add(found, Relaxed);
    }

    /// Shares `step` among the threads. It gives how many entries of a unit are at this distance.
    pub fn run<U, S: Send>(
        &self,
        units: impl Iterator<Item = U> + Send,
        new_state: impl Fn() -> S + Sync,
        control: &Control,
        step: impl Fn(&mut S, U) -> Result<u64, Limit> + Sync,
    ) -> Result<Vec<S>, Limit> {
        let stage = &stage(self.distance());
        let (states, ended) = control.for_each_unit(units, new_state, |state, unit| {
            self.count(step(state, unit)?);
            control.progress(stage, self.known.load(Relaxed), Some(self.entries));
            control.check()
        });
        ended.map(|()| states)
    }

    /// Goes on to the next distance, or gives false if nothing lay at this one.
    pub fn end_layer(&mut self) -> bool {
        let found = *self.known.get_mut() - self.sizes.iter().sum::<u64>();
        self.sizes.extend((found > 0).then_some(found));
        found > 0
    }
}
