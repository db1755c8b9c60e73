//! Choosing and running the search for a solvable board: the tuned kernel or the engine.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_engines::deepen::Deepening;
use unriddle_engines::search::{Algorithm, Problem, Search};
use unriddle_engines::tables::Need;
use unriddle_runtime::{Fault, Halt, Limit, Stats, Verdict};

use super::attempt::Attempt;
use super::bounds::{Bound, Tables};
use super::cells::{Cells, with_cells};
use super::model::{Alternating, Model};
use super::moves::tiles_moved;
use super::patterns::{self, Each, Frame, PatternSearch};
use super::trace::{self, Trace};
use super::{Heuristic, Metric};

/// A search this short needs no tables that take long to build.
const NODES_BEFORE_TABLES: u64 = 20_000;
/// With identical tiles, the nodes after which A* gives way to IDA*.
const NODES_KEPT: u64 = 50_000_000;
/// Among so few boards, the two ends meet sooner than A* finds its way.
const LOOKS_FOR_BOTH_ENDS: f64 = 2e7;
/// The engine tells nothing of its work, so each board is taken to be this many seconds of it.
const ENGINE_WORK: f64 = 3.3;

impl Attempt<'_> {
    /// Finds a shortest solution, or with depth-first search, any.
    pub fn search(&mut self) -> Result<(), Halt> {
        let settings = self.settings;
        let free_choice = settings.algorithm.is_none() && settings.heuristic.is_none();
        let draws_tree = self.trace.as_ref().is_some_and(|trace| trace.wants_tree);
        if free_choice && !draws_tree && self.board.shape.is_line() {
            self.slide_along_line();
            return Ok(());
        }
        let heuristic = self.wanted_heuristic();
        let algorithm = settings.algorithm.unwrap_or(Algorithm::Idastar);
        let costly_tables = heuristic == Heuristic::Patterns
            && settings.tables.is_none()
            && (settings.metric == Metric::Mtm || self.board.shape.cells() > 25);
        // With identical tiles many ways lead to each board, which A* meets once while it has room.
        let first_tries: &[_] = match self.has_choice && settings.algorithm.is_none() {
            true if free_choice && settings.shown().looks() <= LOOKS_FOR_BOTH_ENDS => &[
                (Algorithm::Astar, heuristic, NODES_BEFORE_TABLES),
                (Algorithm::Bidirectional, heuristic, u64::MAX),
            ],
            true => &[(Algorithm::Astar, heuristic, NODES_KEPT)],
            false if free_choice && costly_tables => {
                &[(algorithm, Heuristic::LinearConflict, NODES_BEFORE_TABLES)]
            }
            false => &[],
        };
        for &(algorithm, heuristic, nodes) in first_tries {
            match self.run_engine(algorithm, heuristic, nodes) {
                Err(Halt::Limit(Limit::Time)) => self.control.check()?,
                Err(Halt::Limit(Limit::Memory)) if self.has_choice => self.control.check()?,
                ended => return ended,
            }
        }
        if let Some(solver) = self.task_solver()? {
            return self.solve_task(solver);
        }
        if algorithm == Algorithm::Idastar && !draws_tree && self.with_kernel(|_| Ok(()))?.is_some()
        {
            return Ok(());
        }
        self.run_engine(algorithm, heuristic, u64::MAX)
    }

    /// Counts the shortest solutions, or else gives them to `each`.
    pub fn shortest(&mut self, mut each: Option<Each<'_>>) -> Result<BigUint, Halt> {
        let board = self.board;
        if self.settings.slack > 0 {
            return self.all_on_engine(each);
        }
        if board.shape.is_line() {
            self.slide_along_line();
            let _ = each.map(|each| each(self.best.take().unwrap_or_default()));
            return Ok(1u32.into());
        }
        if let Some(solver) = self.task_solver()? {
            return self.all_of_task(solver, each);
        }
        let all = |search: &mut PatternSearch<'_>| match &mut each {
            Some(each) => {
                search.all(Some(&mut |path| each(tiles_moved(board, &path, Metric::Stm))))
            }
            None => search.all(None),
        };
        if let Some(count) = self.with_kernel(all)? {
            return Ok(count.into());
        }
        self.all_on_engine(each)
    }

    fn all_on_engine(&mut self, mut each: Option<Each<'_>>) -> Result<BigUint, Halt> {
        let (bound, goal) = (self.bound(self.wanted_heuristic())?, self.goal.clone());
        with_cells!(goal, C => {
            let (model, control) = (Model::<C>::new(self.board, &goal, bound), self.control);
            let search = Search::new(&model, control).max_length(self.settings.max_length);
            let report = search.solutions(self.settings.slack, None, each.is_none(), &mut |states, _| {
                control.check()?;
                Ok(each.as_mut().map_or(ControlFlow::Break(()), |each| each(model.moves(states.iter()))))
            })?;
            let count;
            (count, self.lower_bound) = self.absorb(report.verdict, &report.stats)?;
            Ok(count)
        })
    }

    /// The blank has only one way to go.
    fn slide_along_line(&mut self) {
        let (from, to) = (self.board.blank() as u32, self.goal.blank() as u32);
        let path: Vec<u32> =
            if from < to { (from + 1..=to).collect() } else { (to..from).rev().collect() };
        let moves = tiles_moved(self.board, &path, self.settings.metric);
        self.lower_bound = moves.len() as u64;
        self.offer(moves);
    }

    fn wanted_heuristic(&self) -> Heuristic {
        let has_tables = self.settings.algorithm.is_none() && self.can_have_tables();
        let best = if has_tables { Heuristic::Patterns } else { Heuristic::LinearConflict };
        self.settings.heuristic.unwrap_or(if self.has_choice { Heuristic::Manhattan } else { best })
    }

    fn can_have_tables(&self) -> bool {
        !self.board.shape.is_line() && self.board.shape.cells() <= patterns::MOST_CELLS
    }

    fn need(&self) -> Need {
        Need::new(self.settings.tables, self.boards_to_come)
    }

    /// Solves the board with the kernel and then runs `more`, unless the kernel does not apply.
    fn with_kernel<T>(
        &mut self,
        more: impl FnOnce(&mut PatternSearch<'_>) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let wanted = self.wanted_heuristic() == Heuristic::Patterns && self.can_have_tables();
        if !wanted || self.settings.metric != Metric::Stm {
            return Ok(None);
        }
        let mut deepening = Deepening::new(self.settings.max_length, self.control);
        deepening.lower_bound = self.lower_bound;
        let mut search =
            PatternSearch::new(self.board, &self.goal, &self.slide.library, self.need(), deepening);
        let ended = search.solve().and_then(|()| more(&mut search));
        let Deepening { lower_bound, rounds, stats, .. } = search.deepening;
        if rounds.is_empty() && matches!(ended, Err(Halt::Limit(Limit::Memory))) {
            // No tables fit.
            return Ok(None);
        }
        (self.heuristic, self.lower_bound) = (Some(Heuristic::Patterns), lower_bound);
        self.stats.add(&stats);
        if let Some(path) = &search.best {
            self.offer(tiles_moved(self.board, path, Metric::Stm));
        }
        if let Some(trace) = &mut self.trace {
            *trace = Trace { passes: rounds, wants_tree: trace.wants_tree, ..Trace::default() };
        }
        ended.map(Some)
    }

    fn bound(&mut self, heuristic: Heuristic) -> Result<Bound, Halt> {
        let plain =
            Bound::plain(&self.goal, self.settings.metric, heuristic, self.settings.shown());
        let wants_tables = heuristic == Heuristic::Patterns;
        let tables = match (wants_tables && self.can_have_tables()).then(|| self.tables()) {
            Some(Err(Limit::Memory)) if self.settings.heuristic.is_some() => {
                let cause =
                    "pattern tables need more room than the limits on tables and memory leave";
                return Err(Fault::malformed(cause).in_option("heuristic").into());
            }
            None | Some(Err(Limit::Memory)) => None,
            Some(tables) => Some(tables?),
        };
        let used =
            if wants_tables && tables.is_none() { Heuristic::LinearConflict } else { heuristic };
        (self.heuristic, self.stats.table_bytes) =
            (Some(used), tables.as_ref().map_or(0, |it| it.0));
        let Some((_, tables)) = tables else { return Ok(plain) };
        Ok(plain.with_tables(&self.goal, tables))
    }

    /// The tables for the metric, after their bytes.
    fn tables(&self) -> Result<(u64, Tables), Limit> {
        let ((frame, _), control) = (Frame::of(&self.goal), self.control);
        let need = Need { next: ENGINE_WORK, each: Some(ENGINE_WORK), ..self.need() };
        if self.settings.metric == Metric::Stm {
            let tables = self.slide.library.tables(frame, need, control)?;
            return Ok((tables.bytes, Tables::SingleTile(tables)));
        }
        let tables = self.slide.multi_tile.tables((frame, need.budget.is_some()), need, control)?;
        Ok((tables.bytes, Tables::MultiTile(tables)))
    }

    fn run_engine(
        &mut self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        nodes: u64,
    ) -> Result<(), Halt> {
        let informed = matches!(algorithm, Algorithm::Astar | Algorithm::Idastar);
        let bound = self.bound(if informed { heuristic } else { Heuristic::Misplaced })?;
        self.heuristic = self.heuristic.filter(|_| informed);
        let goal = self.goal.clone();
        with_cells!(goal, C => {
            let model = Model::<C>::new(self.board, &goal, bound);
            if self.settings.metric == Metric::Mtm && algorithm == Algorithm::Idastar {
                self.run_on(&Alternating(&model), &model, |(state, _)| state, algorithm, nodes)
            } else {
                self.run_on(&model, &model, |state| state, algorithm, nodes)
            }
        })
    }

    fn run_on<P: Problem<State: Send + Sync> + Sync, C: Cells>(
        &mut self,
        problem: &P,
        model: &Model<'_, C>,
        cells: fn(&P::State) -> &C,
        algorithm: Algorithm,
        nodes: u64,
    ) -> Result<(), Halt> {
        let visits = if self.trace.is_some() { trace::MOST_VISITS + 1 } else { 0 };
        let search = Search::new(problem, self.control).max_length(self.settings.max_length);
        let outcome = search.parallel().max_nodes(nodes).record_visits(visits).solve(algorithm)?;
        if let Some(trace) = &mut self.trace {
            trace.record(&outcome.visits, self.heuristic.is_some(), |state| {
                model.board(cells(state))
            });
        }
        let path = self.absorb(outcome.verdict, &outcome.stats)?;
        if path.optimal {
            self.lower_bound = path.cost;
        }
        self.offer(model.moves(path.states.iter().map(cells)));
        Ok(())
    }

    pub fn absorb<T>(&mut self, verdict: Verdict<T>, stats: &Stats) -> Result<T, Halt> {
        self.stats.add(stats);
        match verdict {
            Verdict::Solved(answer) => Ok(answer),
            Verdict::Stopped { limit, lower_bound, .. } => {
                self.lower_bound = self.lower_bound.max(lower_bound);
                Err(limit.into())
            }
            // Parity has shown that there is a solution, so only the length limit can hide it.
            Verdict::Impossible { .. } => {
                self.lower_bound = self.lower_bound.max(self.max_length().saturating_add(1));
                Err(Limit::Length.into())
            }
        }
    }
}
