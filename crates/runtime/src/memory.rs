//! The memory limit. Code asks before it allocates, so a job stops instead of being killed.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::Limit;

#[derive(Debug)]
pub(crate) struct Budget {
    limit: u64,
    used: AtomicU64,
}

impl Budget {
    pub fn new(limit: u64) -> Arc<Self> {
        Arc::new(Self { limit, used: AtomicU64::new(0) })
    }

    pub fn available(&self) -> u64 {
        self.limit.saturating_sub(self.used.load(Relaxed))
    }
}

/// A share of the memory limit, given back when dropped.
#[derive(Debug)]
pub struct Reservation {
    budget: Arc<Budget>,
    bytes: u64,
    peak: u64,
}

impl Reservation {
    pub(crate) fn empty(budget: &Arc<Budget>) -> Self {
        Self { budget: Arc::clone(budget), bytes: 0, peak: 0 }
    }

    /// Makes the share exactly `bytes`. On failure it stays as it was.
    pub fn resize(&mut self, bytes: u64) -> Result<(), Limit> {
        let (held, limit) = (self.bytes, self.budget.limit);
        let update = |used: u64| (used - held).checked_add(bytes).filter(|&sum| sum <= limit);
        self.budget.used.fetch_update(Relaxed, Relaxed, update).map_err(|_| Limit::Memory)?;
        self.bytes = bytes;
        self.peak = self.peak.max(bytes);
        Ok(())
    }

    pub fn grow(&mut self, more: u64) -> Result<(), Limit> {
        self.resize(self.bytes.saturating_add(more))
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// The largest that this share has been.
    pub fn peak(&self) -> u64 {
        self.peak
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.budget.used.fetch_sub(self.bytes, Relaxed);
    }
}
