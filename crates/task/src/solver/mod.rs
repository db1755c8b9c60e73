//! The questions about a task. A state is here the value of each variable.

mod account;
mod analysis;
mod deepening;
mod methods;
mod paid;
mod race;
mod runner;
mod settings;
mod spaces;

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use num_bigint::BigUint;
use unriddle_engines::search::corridor::Corridor;
use unriddle_engines::search::{Algorithm, Hardest};
use unriddle_runtime::{Census, Control, Halt, Limit, Report, TableCache, Verdict};

pub use self::account::Account;
use self::analysis::Analysis;
pub use self::analysis::{MAY_FAIL, Tangle};
pub use self::settings::{Method, Settings, Uses};
use self::spaces::{Guided, Plain};
use crate::Draft;
use crate::commuting::Commuting;
use crate::layout::State;
use crate::search::{Budget, How, Searcher, Space, Traced};
use crate::symmetry::{Canon, Symmetries};
use crate::tables::Guide;

/// A solution.
#[derive(Clone, Debug)]
pub struct Plan {
    pub states: Vec<Vec<usize>>,
    pub cost: u64,
}

/// Keeps what was derived for the next lines of a batch, and large tables on disk.
pub struct Workshop {
    cache: Arc<TableCache>,
    last: Mutex<Option<Arc<Analysis>>>,
}

impl std::fmt::Debug for Workshop {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Workshop").finish_non_exhaustive()
    }
}

impl Workshop {
    pub fn new(cache: Arc<TableCache>) -> Self {
        Self { cache, last: Mutex::default() }
    }

    pub fn solver(
        &self,
        draft: Draft,
        start: &[usize],
        settings: Settings,
        control: &Control,
    ) -> Result<Result<Solver, Tangle>, Limit> {
        let lock = || self.last.lock().unwrap_or_else(PoisonError::into_inner);
        let serves = |it: &Arc<Analysis>| {
            it.uses == settings.uses && it.draft == draft && it.pack(start).is_some()
        };
        let mut last = lock();
        // Tables that no longer serve must give their memory back first.
        last.take_if(|it| !serves(it));
        let kept = last.clone();
        drop(last);
        let analysis = match kept {
            Some(analysis) => Ok(analysis),
            None => Analysis::new(draft, start, settings.uses, control)?.map(Arc::new),
        };
        Ok(analysis.and_then(|analysis| {
            if settings.jobs_to_come > 0 {
                lock().get_or_insert_with(|| analysis.clone());
            }
            let start = analysis.pack(start).ok_or("the start breaks what was derived")?;
            let (cache, guide) = (self.cache.clone(), Guide::none().into());
            Ok(Solver { start, analysis, settings, cache, guide, method: None })
        }))
    }

    /// Lets go of what was kept, as the last line of a batch must.
    pub fn clear(&self) {
        self.last.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

pub struct Solver {
    analysis: Arc<Analysis>,
    start: State,
    settings: Settings,
    cache: Arc<TableCache>,
    /// What the last race ended with.
    guide: Arc<Guide>,
    method: Option<Method>,
}

/// Is shown the states of one solution, and its cost.
type Visitor<'a> = dyn FnMut(&[Vec<usize>], u64) -> Result<ControlFlow<()>, Halt> + 'a;

impl Solver {
    fn plain<'a>(&'a self, control: &'a Control) -> Plain<'a> {
        Plain { analysis: &self.analysis, start: &self.start, control }
    }

    fn unpacked(&self, states: &[State]) -> Vec<Vec<usize>> {
        states.iter().map(|state| self.analysis.unpack(state)).collect()
    }

    fn plainly<T>(&self, control: &Control, ask: impl FnOnce(Searcher<'_>) -> T) -> T {
        let (space, budget) = (&self.plain(control), &Budget::endless());
        ask(Searcher { space, max_length: self.settings.max_length, budget, control })
    }

    /// A cheapest solution. A search that is stopped may have some other as its best.
    pub fn solve(&mut self, control: &Control) -> Result<Report<Plan>, Halt> {
        self.race(false, control, |solver, ways| {
            let mut states = Vec::new();
            (ways.list)(&mut |found| {
                states = solver.unpacked(found);
                Ok(ControlFlow::Break(()))
            })?;
            Ok(Plan { states, cost: ways.cost })
        })
    }

    /// The number of cheapest solutions, and their cost. It shows each until `visit` breaks. No move
    /// may be free.
    pub fn all_shortest(
        &mut self,
        control: &Control,
        visit: &mut Visitor<'_>,
    ) -> Result<Report<(BigUint, u64)>, Halt> {
        self.race(true, control, |solver, ways| {
            (ways.list)(&mut |states| visit(&solver.unpacked(states), ways.cost))?;
            Ok((ways.count, ways.cost))
        })
    }

    /// The solutions that cost at most `slack` more than the cheapest.
    pub fn corridor(
        &mut self,
        slack: u64,
        control: &Control,
    ) -> Result<Report<Corridor<Vec<usize>>>, Halt> {
        // This grows the tables.
        let Report { verdict, mut stats, .. } = self.solve(control)?;
        let verdict = match verdict {
            Verdict::Stopped { limit, lower_bound, .. } => {
                Verdict::Stopped { limit, lower_bound, best: None }
            }
            Verdict::Impossible { reason } => Verdict::Impossible { reason },
            Verdict::Solved(_) => {
                let (compiled, budget) = (&self.analysis.compiled, &Budget::endless());
                let canon = Canon::new(&Symmetries::default(), compiled, &self.start);
                let space = &Guided::new((compiled, &self.start), &self.guide, &canon, false);
                let report =
                    Searcher { space, max_length: self.settings.max_length, budget, control }
                        .corridor(slack)?;
                stats.add(&report.stats);
                report.verdict.map(|corridor| corridor.map(|state| self.analysis.unpack(&state)))
            }
        };
        Ok(Report::new(verdict, stats))
    }

    /// As [`Self::all_shortest`], with one order of each solution's moves. `None` unless all moves commute.
    pub fn all_unordered(
        &self,
        control: &Control,
        visit: &mut Visitor<'_>,
    ) -> Result<Option<Report<(BigUint, u64)>>, Halt> {
        if !self.analysis.all_commute(control) {
            return Ok(None);
        }
        let (space, budget) =
            (&Commuting::new(&self.analysis.compiled, &self.start), &Budget::endless());
        let max_length =
            self.settings.max_length.map(|most| most.saturating_add(space.surcharge()));
        let mut report = Searcher { space, max_length, budget, control }.all_shortest(false)?;
        match &mut report.verdict {
            Verdict::Solved(dag) => {
                let cost = dag.cost() - space.surcharge();
                let flows = dag
                    .paths()
                    .map(|way| visit(&self.unpacked(&space.states(&space.uses(&way))), cost));
                flows
                    .into_iter()
                    .find(|flow| *flow != Ok(ControlFlow::Continue(())))
                    .transpose()?;
            }
            Verdict::Stopped { lower_bound, .. } => {
                *lower_bound = lower_bound.saturating_sub(space.surcharge())
            }
            Verdict::Impossible { .. } => {}
        }
        Ok(Some(report.map(|dag| (dag.count(), dag.cost() - space.surcharge()))))
    }

    pub fn census(&self, control: &Control) -> Result<Report<Census<Vec<usize>>>, Halt> {
        let report = self.plainly(control, |searcher| searcher.census())?;
        Ok(report.map(|census| census.map(|state| self.analysis.unpack(&state))))
    }

    /// `None` unless all moves cost 1, and can be turned round.
    pub fn hardest(&self, control: &Control) -> Result<Option<Report<Hardest<Vec<usize>>>>, Halt> {
        if !self.analysis.compiled.task.has_unit_costs() || !self.plain(control).has_predecessors()
        {
            return Ok(None);
        }
        let report = self.plainly(control, |searcher| searcher.hardest())?;
        Ok(Some(report.map(|it| Hardest {
            path: self.unpacked(&it.path),
            reachable: it.reachable,
            depths: it.depths,
        })))
    }

    /// The textbook search from both ends, whose states are packed as [`Self::values`] reads them.
    /// `None` unless the goals can be listed, and the moves turned round.
    pub fn both_ends(&self, most_visits: usize, control: &Control) -> Option<Result<Traced, Halt>> {
        self.analysis.goals(control)?;
        Some(self.plainly(control, |it| it.solve(How::By(Algorithm::Bidirectional), most_visits)))
    }

    pub fn values(&self, state: &[u64]) -> Vec<usize> {
        self.analysis.unpack(state)
    }
}
