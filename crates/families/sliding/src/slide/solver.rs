//! The tables that are kept between questions.

use std::sync::Arc;

use unriddle_engines::tables::Library;
use unriddle_runtime::TableCache;

use super::multi_tile::Plan;
use super::patterns::{self, Frame, Tier};

/// Answers questions about sliding puzzles, and keeps its tables loaded between them.
///
/// Every call fails with [`Error::Invalid`](unriddle_runtime::Error::Invalid) if the goal has
/// another shape than the board, or the settings contradict each other.
#[derive(Debug)]
pub struct Slide {
    #[doc(hidden)]
    pub library: patterns::Library,
    #[doc(hidden)]
    pub multi_tile: Library<(Frame, bool), Plan>,
}

impl Slide {
    #[doc(hidden)]
    pub fn new(cache: Arc<TableCache>) -> Self {
        let library = Library::new(Arc::clone(&cache), Tier::all);
        Self { library, multi_tile: Library::new(cache, Plan::all) }
    }
}
