//! The shortest solutions of one state: passes of growing length, with tables that grow to match.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, PoisonError};
use unriddle_runtime::platform::Instant;

use unriddle_runtime::{Control, Error, Halt, Limit, Stats, Verdict};

use super::Settings;
use super::input::start::Start;
use super::model::Model;
use super::reach::NOT_IN_GROUP;
use super::search::deepen::{Node, Pass};
use super::search::tables::Tables;
use super::search::view::Planner;
use super::session::Session;

/// The sizes that tables grow through when the user names none.
const BUDGETS: [u64; 5] = [1 << 18, 1 << 21, 1 << 24, 1 << 27, 1 << 30];
/// In the time of one node, a build takes about this many bytes of table through one step.
const BYTE_STEPS_PER_NODE: u64 = 8;
/// A smaller pass is over before a thread has started.
const FEWEST_NODES_TO_SHARE: u64 = 20_000;

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub session: &'a Session,
    pub start: &'a Start,
    pub settings: &'a Settings,
    /// They help to repay a table.
    pub jobs_to_come: u64,
    pub control: &'a Control,
}

impl Session {
    /// Tables of this budget, which replace those that are held.
    pub fn tables_of(&self, budget: u64, control: &Control) -> Result<Arc<Tables>, Halt> {
        let steps = &self.steps(control)?.list;
        let held = || self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = Some(held().clone()).filter(|tables| tables.budget == budget) {
            return Ok(same);
        }
        *held() = Arc::default();
        let planner = || Planner::new(&self.puzzle, &self.orbits, steps, control);
        let tables = Arc::new(Tables::new(planner, budget, &self.cache, control)?);
        *held() = tables.clone();
        Ok(tables)
    }
}

impl Attempt<'_> {
    /// The tables that the user asked for, or else those that this many more nodes would repay.
    fn tables(&self, forecast: u64, steps: usize) -> Result<Arc<Tables>, Halt> {
        let Self { session, control, .. } = self;
        if let Some(budget) = self.settings.tables {
            return session.tables_of(budget, control);
        }
        let held = session.tables.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let nodes = forecast.saturating_mul(self.jobs_to_come + 1);
        let nodes = nodes.saturating_add(session.nodes.load(Relaxed));
        let repaid = (nodes / steps.max(1) as u64).saturating_mul(BYTE_STEPS_PER_NODE);
        let room = (control.memory_available() + held.bytes()) / 3;
        let most = repaid.max(BUDGETS[0]).min(room);
        match BUDGETS.into_iter().rfind(|&budget| budget <= most) {
            Some(budget) if budget > held.budget && !held.is_exact => {
                drop(held);
                session.tables_of(budget, control)
            }
            _ => Ok(held),
        }
    }

    /// Runs `pass` at each length in turn, until it gives an answer. Its flag says whether threads
    /// are worth starting.
    fn deepen<T>(
        &self,
        stats: &mut Stats,
        mut pass: impl FnMut(&Pass<'_>, bool) -> Result<Option<T>, Halt>,
    ) -> Result<Verdict<T>, Error> {
        let (Self { session, control, .. }, mut lower_bound) = (*self, 0);
        let mut run = || {
            if let Some(reason) = session.obstacle(self.start, control)? {
                return Ok(Verdict::Impossible { reason });
            }
            let (puzzle, steps) = (&*session.puzzle, &session.steps(control)?.list);
            let model = &Model { puzzle, steps, start: &self.start.state };
            let (mut last_nodes, mut forecast) = (1, 0);
            loop {
                let held = self.tables(forecast, steps.len())?;
                let (tables, began) = (&held.distances(), Instant::now());
                stats.table_bytes = held.bytes();
                let Some(root) = Node::root(model, tables) else {
                    return Ok(Verdict::Impossible { reason: NOT_IN_GROUP.into() });
                };
                lower_bound = root.lower_bound().max(lower_bound);
                if self.settings.max_length.is_some_and(|most| lower_bound > most) {
                    return Err(Limit::Length.into());
                }
                let (length, nodes) = (lower_bound as usize, &AtomicU64::new(0));
                let shared = forecast >= FEWEST_NODES_TO_SHARE;
                let found = pass(&Pass { model, tables, root, length, control, nodes }, shared);
                let nodes = nodes.load(Relaxed);
                stats.nodes += nodes;
                stats.seconds += began.elapsed().as_secs_f64();
                session.nodes.fetch_add(nodes, Relaxed);
                if let Some(found) = found? {
                    return Ok(Verdict::Solved(found));
                }
                let growth = (nodes / last_nodes).clamp(2, steps.len().max(2) as u64);
                (last_nodes, forecast) = (nodes.max(1), nodes.saturating_mul(growth));
                lower_bound += 1;
            }
        };
        run().or_else(|halt: Halt| {
            Ok(Verdict::Stopped { limit: halt.into_limit()?, lower_bound, best: None })
        })
    }

    /// The names of the steps, once those very words have been read back and replayed.
    fn checked(&self, pass: &Pass<'_>, path: &[u16]) -> Result<Vec<String>, Halt> {
        let name =
            |&step: &u16| pass.model.steps[usize::from(step)].turn.name(&self.session.puzzle);
        let moves: Vec<String> = path.iter().map(name).collect();
        match self.session.verify(&self.start.state, &moves.join(" "), &self.control.overtime())? {
            Ok(_) => Ok(moves),
            Err(fault) => {
                Err(Error::Failed(format!("a solution failed its replay: {fault}")).into())
            }
        }
    }

    pub fn solve(&self, stats: &mut Stats) -> Result<Verdict<Vec<String>>, Error> {
        self.deepen(stats, |pass, shared| {
            pass.first(shared)?.map(|path| self.checked(pass, &path)).transpose()
        })
    }

    /// The number of shortest solutions, and their length.
    pub fn count(&self, stats: &mut Stats) -> Result<Verdict<(u64, usize)>, Error> {
        self.deepen(stats, |pass, shared| {
            Ok(Some((pass.count(shared)?, pass.length)).filter(|&(count, _)| count > 0))
        })
    }

    /// Returns how many solutions `each` was given.
    pub fn list(
        &self,
        stats: &mut Stats,
        mut each: impl FnMut(Vec<String>) -> ControlFlow<()>,
    ) -> Result<Verdict<u64>, Error> {
        self.deepen(stats, |pass, shared| {
            // Listing is in order and so on one thread, but all can rule out a length.
            if shared && self.control.thread_count() > 1 && pass.first(shared)?.is_none() {
                return Ok(None);
            }
            let mut listed = Ok(0);
            pass.each(|path| {
                let flow = self.checked(pass, path).map(&mut each);
                listed = flow.clone().and(listed.clone()).map(|count| count + 1);
                flow.unwrap_or(ControlFlow::Break(()))
            })?;
            Ok(Some(listed?).filter(|&count| count > 0))
        })
    }
}
