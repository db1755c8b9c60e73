//! The two solvers, which keep their tables between questions.

use std::sync::Arc;

use unriddle_runtime::TableCache;

use super::optimal::Optimal;
use super::two_phase::TwoPhase;

/// Answers questions about Rubik's Cube, and keeps its tables loaded between them.
pub struct Cube {
    pub(super) two_phase: TwoPhase,
    pub(super) optimal: Optimal,
}

impl Cube {
    #[doc(hidden)]
    pub fn new(cache: Arc<TableCache>) -> Self {
        Self { two_phase: TwoPhase::new(Arc::clone(&cache)), optimal: Optimal::new(cache) }
    }
}

impl std::fmt::Debug for Cube {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Cube").finish_non_exhaustive()
    }
}
