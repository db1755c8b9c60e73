//! The shortest solutions of one state: rounds of growing length, with tables that grow to match.

use std::cell::Cell;
use std::ops::ControlFlow;

use itertools::Itertools;
use num_bigint::BigUint;
use unriddle_engines::deepen::{Deepening, Round, Staged, Step, Subtree, Want};
use unriddle_engines::tables::Need;
use unriddle_runtime::{Control, Error, Halt, Report, Verdict};

use super::Settings;
use super::input::turns::Start;
use super::model::Model;
use super::reach::NOT_IN_GROUP;
use super::search::deepen::{Node, Sequences};
use super::session::Session;

type Visitor<'a> = dyn FnMut(&[Step]) -> Result<ControlFlow<()>, Halt> + 'a;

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
    /// The number of solutions that were met, the least length, and the first. It goes on through
    /// the slack while `wants_more`.
    fn deepen(
        &self,
        want: &mut Want<'_>,
        wants_more: &Cell<bool>,
    ) -> Result<Report<(u64, u64, Vec<Step>)>, Halt> {
        let Self { session, control, settings, .. } = *self;
        let mut deepening = Deepening::new(settings.max_length, control);
        deepening.slack = settings.slack;
        let mut run = || {
            if let Some(reason) = session.obstacle(self.start, control)? {
                return Ok(Verdict::Impossible { reason });
            }
            let (puzzle, steps) = (&*session.puzzle, &session.steps(control)?.list);
            let model = &Model { puzzle, steps, start: &self.start.state };
            let mut need = Need::new(settings.tables, self.jobs_to_come);
            loop {
                need.each = Some(need.next);
                let held = session.library(control)?.tables(need.budget, need, control)?;
                deepening.stats.table_bytes = held.bytes;
                let tables = &held.distances();
                let Some(root) = Node::root(model, tables) else { break };
                let (length, last_nodes) =
                    (deepening.length(root.lower_bound())?, deepening.last_nodes());
                let tree = || Staged::new(Sequences::new(model, tables), length);
                let round = deepening.round(vec![Subtree::whole((root, length))], tree, want);
                let nodes = deepening.last_nodes();
                // Larger tables than exact ones would save nothing.
                let work = if held.is_exact { 0.0 } else { held.record(nodes) };
                need.next =
                    work * (nodes / last_nodes.max(1)).clamp(2, steps.len().max(2) as u64) as f64;
                let Round { solutions, first, .. } = round?;
                if !deepening.goes_on(solutions, 1)
                    || deepening.shortest.is_some() && !wants_more.get()
                {
                    let Some(least) = deepening.shortest else { break };
                    return Ok(Verdict::Solved((solutions, least, first.unwrap_or_default())));
                }
            }
            Ok(Verdict::Impossible { reason: NOT_IN_GROUP.into() })
        };
        let verdict = match run() {
            Err(Halt::Limit(limit)) => {
                Verdict::Stopped { limit, lower_bound: deepening.least(), best: None }
            }
            ended => ended?,
        };
        Ok(Report::new(verdict, deepening.stats))
    }

    /// The names of the steps, once those very words have been read back and replayed.
    fn checked(&self, path: &[Step]) -> Result<Vec<String>, Halt> {
        let (session, control) = (self.session, &self.control.overtime());
        let steps = &session.steps(control)?.list;
        let name = |&step: &Step| steps[step as usize].turn.name(&session.puzzle);
        let moves: Vec<String> = path.iter().map(name).collect();
        let replayed = session.verify(&self.start.state, &moves.join(" "), control)?;
        replayed
            .map_err(|fault| Error::Failed(format!("a solution failed its replay: {fault}")))?;
        Ok(moves)
    }

    pub fn solve(&self) -> Result<Report<Vec<String>>, Halt> {
        let report = self.deepen(&mut Want::First, &false.into())?;
        let moves = report.verdict.found().map(|(.., path)| self.checked(path)).transpose()?;
        Ok(report.map(|_| moves.unwrap_or_default()))
    }

    /// The number of shortest solutions, and their length.
    pub fn count(&self) -> Result<Report<(BigUint, u64)>, Halt> {
        let report = match self.settings.slack {
            0 => self.deepen(&mut Want::Count, &false.into())?.map(|it| (it.0, it.1)),
            _ => self.each(&mut |_| Ok(ControlFlow::Continue(())))?,
        };
        Ok(report.map(|(count, length)| (count.into(), length)))
    }

    /// Returns how many solutions `each` was given.
    pub fn list(
        &self,
        mut each: impl FnMut(Vec<String>) -> ControlFlow<()>,
    ) -> Result<Report<u64>, Halt> {
        Ok(self.each(&mut |path| self.checked(path).map(&mut each))?.map(|(sent, _)| sent))
    }

    /// Whether no state comes twice. The goal comes last, so it is then not passed either.
    fn is_simple(&self, path: &[Step]) -> Result<bool, Halt> {
        let (puzzle, steps) = (&self.session.puzzle, &self.session.steps(self.control)?.list);
        let mut states = vec![self.start.state.clone()];
        for &step in path {
            states.push(puzzle.moved(&states[states.len() - 1], &steps[step as usize].stickers));
        }
        Ok(states.iter().all_unique())
    }

    /// Gives how many solutions `visit` was shown, and the least length.
    fn each(&self, visit: &mut Visitor<'_>) -> Result<Report<(u64, u64)>, Halt> {
        let (mut sent, mut sound, wants_more) = (0, Ok(()), Cell::new(true));
        let mut show = |path: &[Step]| {
            let is_simple = self.settings.slack == 0 || self.is_simple(path)?;
            sent += u64::from(is_simple);
            if is_simple { visit(path) } else { Ok(ControlFlow::Continue(())) }
        };
        let mut send = |path: &Vec<Step>| {
            let flow =
                show(path).map_err(|halt| sound = Err(halt)).unwrap_or(ControlFlow::Break(()));
            wants_more.set(flow.is_continue());
            flow
        };
        let want = &mut Want::All(&mut |paths| paths.iter().try_for_each(&mut send));
        let ended = self.deepen(want, &wants_more)?;
        sound.map(|()| ended.map(|(_, least, _)| (sent, least)))
    }
}
