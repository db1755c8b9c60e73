//! One question about one start.

use std::ops::ControlFlow;
use std::sync::Arc;

use num_bigint::BigUint;
use unriddle_engines::deepen::Step;
use unriddle_runtime::{Control, Error, Halt, Limit, Report, Stats, Verdict};

use super::hunt::{Hunt, Root, Scope, Taker};
use super::input::turns::{self, Start, Turn};
use super::session::Session;
use super::{Settings, Solution, fast, reach};

/// Before it settles for a long solution, `fast` looks for a shortest one with so many nodes.
const BRIEF_TRY: u64 = 20_000_000;

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub session: &'a Arc<Session>,
    pub start: &'a Start,
    pub settings: &'a Settings,
    pub jobs_to_come: u64,
    pub control: &'a Control,
}

impl Attempt<'_> {
    /// The session in which the start can be solved, or why there is none.
    fn front(&self) -> Result<Result<Arc<Session>, String>, Halt> {
        let Self { session, start, control, .. } = *self;
        if session.has_made(start, control)? {
            return Ok(Ok(session.clone()));
        }
        let stray = reach::stray_piece(&session.puzzle, &session.orbits, &start.state);
        let stray = stray.filter(|_| !self.settings.any_orientation);
        if stray.is_none()
            && let Some(front) = session.around(&start.state, control)?
        {
            return Ok(Ok(front));
        }
        let mut reason = stray.unwrap_or_else(|| reach::NOT_IN_GROUP.into());
        if let Some(turned) = session.held_any_way().filter(|_| !self.settings.any_orientation)
            && turned.around(&start.state, control)?.is_some()
        {
            reason += "; held another way it can be solved, with the option `any-orientation`";
        }
        Ok(Err(reason))
    }

    fn hunt(&self, scope: Scope, take: &mut Taker<'_>) -> Result<Report<(u64, u64)>, Halt> {
        let session = match self.front() {
            Ok(Ok(session)) => session,
            Ok(Err(reason)) => {
                return Ok(Report::new(Verdict::Impossible { reason }, Stats::default()));
            }
            Err(halt) => return Ok(halt.report()?),
        };
        let Settings { max_length: max_cost, tables, .. } = *self.settings;
        let root = Root::of(self.start.state.clone());
        let hunt = Hunt {
            sessions: &[session],
            roots: &|_, _, visit| visit(&root),
            has_more_roots: false,
            scope: Scope { max_cost, tables, jobs_to_come: self.jobs_to_come, ..scope },
            control: self.control,
        };
        hunt.run(take)
    }

    /// The solution, once its very words have been read back and replayed.
    fn checked(&self, path: &[Step], lower_bound: u64) -> Result<Solution, Halt> {
        let (session, control) = (self.session, &self.control.overtime());
        let steps = &session.steps(control)?.list;
        let turns: Vec<Turn> = path.iter().map(|&step| steps[step as usize].turn).collect();
        let (moves, length) = (turns::spelled(&session.puzzle, &turns), path.len() as u64);
        let replayed = session.verify(&self.start.state, &moves.join(" "), control)?;
        replayed
            .map_err(|fault| Error::Failed(format!("a solution failed its replay: {fault}")))?;
        Ok(Solution { moves, length, optimal: length == lower_bound, lower_bound })
    }

    pub fn solve(&self) -> Result<Report<Solution>, Halt> {
        let (mut path, most_nodes) = (Vec::new(), self.settings.fast.then_some(BRIEF_TRY));
        let Report { verdict, stats, .. } =
            self.hunt(Scope { most_nodes, ..Scope::default() }, &mut |found| {
                path = found.path.to_vec();
                Ok(Some(ControlFlow::Break(())))
            })?;
        let verdict = match verdict {
            Verdict::Solved((_, least)) => Verdict::Solved(self.checked(&path, least)?),
            Verdict::Stopped { limit: Limit::Heuristic, lower_bound, .. } => {
                let session = self.front()?.map_err(Error::Failed)?;
                let path = fast::solve(&session, self.start, self.control)?;
                Verdict::Solved(self.checked(&path, lower_bound)?)
            }
            Verdict::Stopped { limit, lower_bound, .. } => {
                Verdict::Stopped { limit, lower_bound, best: None }
            }
            Verdict::Impossible { reason } => Verdict::Impossible { reason },
        };
        Ok(Report::new(verdict, stats))
    }

    fn every(&self) -> Scope {
        Scope { slack: Some(self.settings.slack), ..Scope::default() }
    }

    /// The number of solutions, and the least length.
    pub fn count(&self) -> Result<Report<(BigUint, u64)>, Halt> {
        let report = self.hunt(self.every(), &mut |_| Ok(Some(ControlFlow::Continue(()))))?;
        Ok(report.map(|(count, length)| (count.into(), length)))
    }

    /// Returns how many solutions `each` was given.
    pub fn list(
        &self,
        mut each: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<Report<u64>, Halt> {
        let report =
            self.hunt(self.every(), &mut |it| Ok(Some(each(self.checked(it.path, it.least)?))))?;
        Ok(report.map(|(sent, _)| sent))
    }
}
