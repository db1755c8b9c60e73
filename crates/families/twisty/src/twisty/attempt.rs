//! The shortest solutions of one state: passes of growing length, with tables that grow to match.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use unriddle_runtime::platform::Instant;

use unriddle_engines::tables::Need;
use unriddle_runtime::{Control, Error, Halt, Limit, Stats, Verdict};

use super::Settings;
use super::input::start::Start;
use super::model::Model;
use super::reach::NOT_IN_GROUP;
use super::search::deepen::{Node, Pass};
use super::session::Session;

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

impl Attempt<'_> {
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
            let mut need = Need::new(self.settings.tables, self.jobs_to_come);
            loop {
                need.each = Some(need.next);
                let held = session.library(control)?.tables(need.budget, need, control)?;
                let (tables, began) = (&held.distances(), Instant::now());
                stats.table_bytes = held.bytes;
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
                // Larger tables than exact ones would save nothing.
                let work = if held.is_exact { 0.0 } else { held.record(nodes) };
                if let Some(found) = found? {
                    return Ok(Verdict::Solved(found));
                }
                let growth = (nodes / last_nodes).clamp(2, steps.len().max(2) as u64);
                (last_nodes, forecast) = (nodes.max(1), nodes.saturating_mul(growth));
                need.next = work * growth as f64;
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
