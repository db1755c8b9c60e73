//! The one call behind every front end.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use unriddle_checkers::checkers::Checkers;
use unriddle_games::mnk::Mnk;
use unriddle_games::nim::Nim;
use unriddle_games::wythoff::Wythoff;
use unriddle_grids::blocks::Blocks;
use unriddle_grids::maze::Mazes;
use unriddle_lab::lab::Lab;
use unriddle_numbers::partition::Partition;
use unriddle_numbers::perm::Perm;
use unriddle_numbers::words::Words;
use unriddle_paths::knight::Knight;
use unriddle_paths::paths::Paths;
use unriddle_placement::cover::ExactCover;
use unriddle_placement::magic::Magic;
use unriddle_placement::queens::Queens;
use unriddle_request::{Answer, Family, FamilySpec, Request, run_request};
use unriddle_rules::rules::RuleFiles;
use unriddle_runtime::{Control, TableCache};
use unriddle_sliding::slide::Slide;
use unriddle_twisty::cube::Cube;
use unriddle_twisty::twisty::Twisty;

use crate::tables::Tables;

/// Answers requests, and keeps lookup tables loaded between them. Threads may share one.
pub struct Solver {
    slide: Arc<Slide>,
    cube: Arc<Cube>,
    twisty: Arc<Twisty>,
    checkers: Arc<Checkers>,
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

    /// A solver with every family, in the order of the help, after those given.
    pub(crate) fn with_families(
        mut families: Vec<Arc<dyn Family>>,
        cache: Arc<TableCache>,
    ) -> Self {
        let slide = Arc::new(Slide::new(Arc::clone(&cache)));
        families.push(slide.clone());
        let cube = Arc::new(Cube::new(Arc::clone(&cache)));
        families.push(cube.clone());
        let twisty = Arc::new(Twisty::new(Arc::clone(&cache)));
        families.push(twisty.clone());
        families.push(Arc::new(RuleFiles));
        families.push(Arc::new(Blocks));
        families.push(Arc::new(Mazes));
        families.push(Arc::new(Paths));
        families.push(Arc::new(Words));
        families.push(Arc::new(Perm));
        families.push(Arc::new(Knight));
        families.push(Arc::new(Queens));
        families.push(Arc::new(ExactCover));
        families.push(Arc::new(Magic));
        families.push(Arc::new(Nim));
        families.push(Arc::new(Wythoff));
        families.push(Arc::new(Partition));
        families.push(Arc::new(Mnk));
        let checkers = Arc::new(Checkers::new(Arc::clone(&cache)));
        families.push(checkers.clone());
        families.push(Arc::new(Lab));
        families.push(Arc::new(Tables::new(cache, families.clone())));
        Self { slide, cube, twisty, checkers, families }
    }

    /// The typed calls for sliding puzzles.
    pub fn slide(&self) -> &Slide {
        &self.slide
    }

    /// The typed calls for Rubik's Cube.
    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    /// The typed calls for twisty puzzles.
    pub fn twisty(&self) -> &Twisty {
        &self.twisty
    }

    /// The typed calls for checkers.
    pub fn checkers(&self) -> &Checkers {
        &self.checkers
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
