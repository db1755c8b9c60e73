//! The one call behind every front end.

use std::any::Any;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use unriddle_request::{Answer, Family, FamilySpec, Request, run_request};
use unriddle_runtime::{Control, TableCache};

use crate::families::{self, checkers::Checkers, cube::Cube, slide::Slide, twisty::Twisty};
use crate::tables::Tables;

/// Answers requests, and keeps lookup tables loaded between them. Threads may share one.
pub struct Solver {
    families: Vec<Arc<dyn Family>>,
}

impl Solver {
    /// A solver that caches tables in `$UNRIDDLE_CACHE`, or else in the platform's cache folder.
    pub fn new() -> Self {
        Self::from_cache(TableCache::standard())
    }

    /// A solver that caches tables in `folder`. With none, it touches no file.
    pub fn with_cache(folder: Option<PathBuf>) -> Self {
        Self::from_cache(TableCache::new(folder))
    }

    fn from_cache(cache: TableCache) -> Self {
        Self::with_families(Vec::new(), Arc::new(cache))
    }

    /// A solver with every family, after those given.
    #[doc(hidden)]
    pub fn with_families(mut families: Vec<Arc<dyn Family>>, cache: Arc<TableCache>) -> Self {
        families.extend(families::all(&cache));
        families.push(Arc::new(Tables { cache, families: families.clone() }));
        Self { families }
    }

    fn family<F: Family>(&self) -> &F {
        let found = self.families.iter().find_map(|family| (&**family as &dyn Any).downcast_ref());
        found.expect("every family is in the list")
    }

    /// The typed calls for sliding puzzles.
    pub fn slide(&self) -> &Slide {
        self.family()
    }

    /// The typed calls for Rubik's Cube.
    pub fn cube(&self) -> &Cube {
        self.family()
    }

    /// The typed calls for twisty puzzles.
    pub fn twisty(&self) -> &Twisty {
        self.family()
    }

    /// The typed calls for checkers.
    pub fn checkers(&self) -> &Checkers {
        self.family()
    }

    #[doc(hidden)]
    pub fn specs(&self) -> Vec<&'static FamilySpec> {
        self.families.iter().map(|family| family.spec()).collect()
    }

    /// Sends each answer to `sink` as it is found, in order and on this thread, until there are no
    /// more or `sink` breaks. Every fault, in the request too, arrives as an answer.
    pub fn run(
        &self,
        request: &Request,
        control: &Control,
        mut sink: impl FnMut(Answer) -> ControlFlow<()>,
    ) {
        let families: Vec<&dyn Family> = self.families.iter().map(Arc::as_ref).collect();
        run_request(&families, request, control, &mut sink);
    }

    /// Collects all the answers. Use [`run`](Self::run) where there may be very many.
    pub fn answers(&self, request: &Request, control: &Control) -> Vec<Answer> {
        let mut answers = Vec::new();
        self.run(request, control, |answer| {
            answers.push(answer);
            ControlFlow::Continue(())
        });
        answers
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let names: Vec<_> = self.specs().iter().map(|spec| spec.name).collect();
        f.debug_struct("Solver").field("families", &names).finish()
    }
}
