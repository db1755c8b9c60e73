//! The allowance of threads that the jobs of one control share.

use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use crate::platform::machine;

#[derive(Debug)]
pub(crate) struct Crew {
    pub size: usize,
    /// Negative for a moment when a thread that lent its place wakes before the helper ends.
    pub idle: AtomicIsize,
}

/// A place in the crew, given back when dropped.
pub(crate) struct Hired<'a>(&'a Crew);

impl Crew {
    const MOST_THREADS: usize = 4096;

    pub fn new(size: usize) -> Arc<Self> {
        let size = machine::attainable_threads(size.min(Self::MOST_THREADS));
        Arc::new(Self { size, idle: AtomicIsize::new(size as isize - 1) })
    }

    pub fn hire(&self) -> Option<Hired<'_>> {
        let taken = self.idle.fetch_update(Relaxed, Relaxed, |idle| (idle > 0).then(|| idle - 1));
        taken.ok().map(|_| Hired(self))
    }
}

impl Drop for Hired<'_> {
    fn drop(&mut self) {
        self.0.idle.fetch_add(1, Relaxed);
    }
}
