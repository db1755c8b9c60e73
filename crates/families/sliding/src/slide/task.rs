//! The multi-tile puzzle as a task. Its solver adds tables by charging each move to one tile, which
//! is quicker than taking the greatest of tables that count every move.

use std::ops::ControlFlow;

use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use unriddle_runtime::{Halt, Limit, Report, Verdict};
use unriddle_task::{Cube, Draft, Operator, Settings, Solver, Source, Variable};

use super::attempt::Attempt;
use super::patterns::{Each, Frame, MOST_CELLS};
use super::{Board, Heuristic, Metric};

/// A variable for each cell, whose value is its tile.
fn draft(goal: &Board) -> Option<Draft> {
    let (cells, mut draft) = (goal.shape.cells(), Draft::default());
    let (task, values) =
        (&mut draft.task, (0..cells).map(|tile| tile.to_string()).collect::<std::sync::Arc<_>>());
    (0..cells).for_each(|cell| {
        _ = task.variables.add(Variable { name: cell.to_string(), values: values.clone() })
    });
    for (blank, way) in iproduct!(0..cells, 0..4) {
        let (mut guard, mut shifts) = (Cube::default(), Vec::new());
        guard.pin((blank, 0), &task.variables)?;
        let line = std::iter::successors(Some(blank), |&cell| Frame::step(goal.shape, cell, way));
        for (near, far) in line.tuple_windows() {
            shifts.push((near, Source::copy(far, cells, |tile| tile)));
            let writes = shifts.iter().cloned().chain([(far, Source::Constant(0))]).collect();
            task.operators.push(Operator::new(guard.clone(), writes, 1, &task.variables));
        }
    }
    let mut solved = Cube::default();
    goal.tiles
        .iter()
        .enumerate()
        .try_for_each(|(cell, &tile)| solved.pin((cell, tile as usize), &task.variables))?;
    task.goal = vec![vec![solved]];
    Some(draft)
}

/// The tile that each move pushes: the one whose cell the blank takes.
fn moves(states: &[Vec<usize>]) -> Vec<u32> {
    let pushed =
        |pair: &[Vec<usize>]| Some(pair[0][pair[1].iter().position(|&tile| tile == 0)?] as u32);
    states.windows(2).filter_map(pushed).collect()
}

impl Attempt<'_> {
    /// `None` in the other metric, and where the user has chosen how to search or wants to watch.
    pub fn task_solver(&self) -> Result<Option<Solver>, Limit> {
        let settings = self.settings;
        let is_free = settings.algorithm.is_none()
            && settings.heuristic.is_none()
            && settings.tables.is_none();
        let is_plain =
            self.trace.is_none() && !self.has_choice && self.board.shape.cells() <= MOST_CELLS;
        let wanted = settings.metric == Metric::Mtm && is_free && is_plain;
        let Some(draft) = wanted.then(|| draft(&self.goal)).flatten() else { return Ok(None) };
        let start = self.board.tiles.iter().map(|&tile| tile as usize).collect_vec();
        let own = Settings {
            max_length: settings.max_length,
            jobs_to_come: self.boards_to_come,
            ..Settings::default()
        };
        let solver = self.slide.workshop.solver(draft, &start, own, self.control);
        if self.boards_to_come == 0 {
            self.slide.workshop.clear();
        }
        solver
            .map(Result::ok)
            .or_else(|limit| if limit == Limit::Memory { Ok(None) } else { Err(limit) })
    }

    pub fn solve_task(&mut self, mut solver: Solver) -> Result<(), Halt> {
        let report = solver.solve(self.control)?;
        report.verdict.found().into_iter().for_each(|plan| self.offer(moves(&plan.states)));
        self.take(report.map(|plan| ((), plan.cost)))
    }

    pub fn all_of_task(
        &mut self,
        mut solver: Solver,
        mut each: Option<Each<'_>>,
    ) -> Result<BigUint, Halt> {
        let report = solver.all_shortest(self.control, &mut |states, _| {
            Ok(each.as_mut().map_or(ControlFlow::Break(()), |each| each(moves(states))))
        })?;
        self.take(report)
    }

    fn take<T>(&mut self, Report { verdict, stats, .. }: Report<(T, u64)>) -> Result<T, Halt> {
        self.heuristic = Some(Heuristic::Patterns);
        if let Verdict::Solved((_, length)) = verdict {
            self.lower_bound = length;
        }
        self.absorb(verdict, &stats).map(|found| found.0)
    }
}
