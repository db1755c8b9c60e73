//! The tables that are kept between questions.

use std::sync::{Arc, Mutex};

use unriddle_runtime::TableCache;

use super::multi_tile::MultiTileTables;
use super::patterns::Library;

/// Answers questions about sliding puzzles, and keeps its tables loaded between them.
///
/// Every call fails with [`Error::Invalid`](unriddle_runtime::Error::Invalid) if the goal has
/// another shape than the board, or the settings contradict each other.
#[derive(Debug)]
pub struct Slide {
    #[doc(hidden)]
    pub cache: Arc<TableCache>,
    #[doc(hidden)]
    pub library: Library,
    pub(super) multi_tile: Mutex<Option<Arc<MultiTileTables>>>,
}

impl Slide {
    #[doc(hidden)]
    pub fn new(cache: Arc<TableCache>) -> Self {
        Self { library: Library::new(Arc::clone(&cache)), cache, multi_tile: Mutex::default() }
    }
}
