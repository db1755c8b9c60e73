//! The cheapest solutions from some starts: rounds of growing cost, with tables that grow to match.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use unriddle_engines::deepen::{Deepening, Staged, Step, Subtree, Want};
use unriddle_engines::tables::Need;
use unriddle_runtime::{Control, Halt, Limit, Report, Verdict};

use super::puzzle::State;
use super::reach::NOT_IN_GROUP;
use super::search::deepen::{Course, Node, Sequences};
use super::session::Session;

/// Only a guess, which sizes the threads' shares.
const GROWTH: u64 = 6;

pub type Flow = Result<ControlFlow<()>, Halt>;

/// Where a search begins.
pub struct Root {
    pub state: State,
    /// What it cost to get here.
    pub spent: u64,
    /// The generators that may not come first.
    pub banned: u128,
    /// Whatever the caller needs to know it again.
    pub tag: Vec<u8>,
}

impl Root {
    pub fn of(state: State) -> Self {
        Self { state, spent: 0, banned: 0, tag: Vec::new() }
    }
}

/// Shows the roots that a session has for solutions of one cost.
pub type Roots<'a> = dyn Fn(usize, u64, &mut dyn FnMut(&Root) -> Flow) -> Flow + 'a;

#[derive(Clone, Copy)]
pub struct Found<'a> {
    /// The place of its session.
    pub front: usize,
    pub root: &'a Root,
    pub path: &'a [Step],
    pub cost: u64,
    /// That of the cheapest solution.
    pub least: u64,
}

/// Gives nothing for a solution that is not to count.
pub type Taker<'a> = dyn FnMut(Found<'_>) -> Result<Option<ControlFlow<()>>, Halt> + 'a;

/// What a search may spend, and which solutions it is for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scope {
    pub max_cost: Option<u64>,
    /// With this, every solution is wanted that costs so much more than the cheapest at most.
    pub slack: Option<u64>,
    pub tables: Option<u64>,
    /// They help to repay a table.
    pub jobs_to_come: u64,
    /// It stops with [`Limit::Heuristic`] before a round that would take more.
    pub most_nodes: Option<u64>,
}

pub struct Hunt<'a> {
    pub sessions: &'a [Arc<Session>],
    pub roots: &'a Roots<'a>,
    /// Whether a higher cost brings further roots.
    pub has_more_roots: bool,
    pub scope: Scope,
    pub control: &'a Control,
}

/// The past of one session.
#[derive(Clone, Copy)]
struct Front {
    need: Need,
    nodes: u64,
    nodes_per_root: u64,
    expected_nodes: u64,
}

struct Progress<'a> {
    deepening: Deepening<'a>,
    cost: u64,
    /// No other solution costs less.
    next: Option<u64>,
    least: Option<u64>,
    taken: u64,
}

impl Hunt<'_> {
    /// How many solutions were taken, and the least cost.
    pub fn run(&self, take: &mut Taker<'_>) -> Result<Report<(u64, u64)>, Halt> {
        let deepening = Deepening::new(None, self.control);
        let mut progress = Progress { deepening, cost: 0, next: None, least: None, taken: 0 };
        let verdict = match (self.deepen(&mut progress, take), progress.least) {
            (Ok(()), Some(least)) => Verdict::Solved((progress.taken, least)),
            (Ok(()), None) => Verdict::Impossible { reason: NOT_IN_GROUP.into() },
            (Err(Halt::Limit(limit)), least) => {
                Verdict::Stopped { limit, lower_bound: least.unwrap_or(progress.cost), best: None }
            }
            (Err(halt), _) => return Err(halt),
        };
        Ok(Report::new(verdict, progress.deepening.stats))
    }

    fn deepen(&self, progress: &mut Progress<'_>, take: &mut Taker<'_>) -> Result<(), Halt> {
        let Scope { max_cost, slack, tables, jobs_to_come, most_nodes } = self.scope;
        let need = Need::new(tables.map(|it| it / self.sessions.len() as u64), jobs_to_come);
        let front = Front { need, nodes: 0, nodes_per_root: 0, expected_nodes: 0 };
        let mut fronts = vec![front; self.sessions.len()];
        loop {
            progress.next = self.has_more_roots.then_some(progress.cost + 1);
            let before = progress.deepening.stats.nodes;
            progress.deepening.stats.table_bytes = 0;
            for (number, front) in fronts.iter_mut().enumerate() {
                if self.round(number, front, progress, take)?.is_break() {
                    return Ok(());
                }
            }
            let Some(next) = progress.next else { return Ok(()) };
            let is_over = max_cost.is_some_and(|most| next > most);
            // Any other solution than an empty one would pass through a goal.
            let is_far = |least: u64| least == 0 || next - least > slack.unwrap_or(0);
            if progress.least.is_some_and(|least| is_over || is_far(least)) {
                return Ok(());
            }
            progress.cost = next;
            let expected = before + fronts.iter().map(|it| it.expected_nodes).sum::<u64>();
            if is_over || most_nodes.is_some_and(|most| expected > most) {
                return Err(if is_over { Limit::Length } else { Limit::Heuristic }.into());
            }
        }
    }

    fn round(
        &self,
        number: usize,
        front: &mut Front,
        progress: &mut Progress<'_>,
        take: &mut Taker<'_>,
    ) -> Flow {
        let (session, control, cost) = (&self.sessions[number], self.control, progress.cost);
        front.need.each = Some(front.need.next);
        let held = session.library(control)?.tables(front.need.budget, front.need, control)?;
        progress.deepening.stats.table_bytes += held.bytes;
        let course = &Course {
            puzzle: &session.puzzle,
            steps: session.steps(control)?,
            targets: &session.targets,
            lookups: &held.lookups(),
            wants_all: self.scope.slack.is_some(),
        };
        let (before, mut searched) = (progress.deepening.stats.nodes, 0);
        progress.deepening.expected = Some(front.nodes_per_root.saturating_mul(GROWTH));
        let is_alone = self.sessions.len() == 1 && !self.has_more_roots;
        let flow = (self.roots)(number, cost, &mut |root| {
            control.check()?;
            let Some((node, way)) = Node::root(course, root) else { return Ok(Continue(())) };
            let least = root.spent + node.lower_bound(course);
            // A table's own way is the first of the shortest, if it is a solution at all.
            let is_due =
                least <= cost || is_alone && self.scope.max_cost.is_none_or(|it| least <= it);
            if is_due
                && !course.wants_all
                && root.banned == 0
                && course.is_solved_by(&root.state, &way)
            {
                let path = &Vec::from_iter(way.iter().map(|&step| step as Step));
                (progress.least, progress.taken) = (Some(least), 1);
                progress.deepening.stats.nodes += path.len() as u64;
                return take(Found { front: number, root, path, cost: least, least })
                    .map(|_| Break(()));
            }
            let (flow, next) = match least > cost {
                true => (Continue(()), Some(least)),
                false => progress.search(course, (number, root, node), take)?,
            };
            searched += u64::from(least <= cost);
            progress.next = progress.next.into_iter().chain(next).min();
            Ok(flow)
        });
        let nodes = progress.deepening.stats.nodes - before;
        let growth = (nodes / front.nodes.max(1)).clamp(2, course.steps.list.len().max(2) as u64);
        // The rounds through the slack are sure to come.
        let slack =
            progress.least.zip(self.scope.slack).map(|(least, it)| least.saturating_add(it));
        let last = slack.map(|last| last.min(self.scope.max_cost.unwrap_or(u64::MAX)));
        let rounds = last.map_or(1, |last| (last - cost) / course.steps.least_cost).clamp(1, 4);
        let ahead = (growth as f64).powi(rounds as i32);
        // Larger tables than exact ones would save nothing.
        front.need.next = if held.is_exact { 0.0 } else { held.record(nodes) * ahead };
        (front.nodes, front.nodes_per_root) = (nodes, nodes / searched.max(1));
        front.expected_nodes = nodes.saturating_mul(growth);
        flow
    }
}

impl Progress<'_> {
    /// Gives also the least cost of the root's dearer solutions, if it may have any.
    fn search(
        &mut self,
        course: &Course<'_>,
        (front, root, node): (usize, &Root, Node),
        take: &mut Taker<'_>,
    ) -> Result<(ControlFlow<()>, Option<u64>), Halt> {
        let Self { deepening, cost, least, taken, .. } = self;
        let (cost, left, mut ended) = (*cost, *cost - root.spent, Ok(Continue(())));
        let mut send = |path: &Vec<Step>| {
            let found = Found { front, root, path, cost, least: least.unwrap_or(cost) };
            if found.least == cost || course.is_direct(&root.state, path) {
                ended = take(found).map(|flow| {
                    *least = least.or(flow.map(|_| cost));
                    *taken += u64::from(flow.is_some());
                    flow.unwrap_or(Continue(()))
                });
            }
            ended.clone().unwrap_or(Break(()))
        };
        let mut send_all = |paths: &[Vec<Step>]| paths.iter().try_for_each(&mut send);
        let want = &mut if course.wants_all { Want::All(&mut send_all) } else { Want::First };
        (deepening.lower_bound, deepening.is_exhausted) = (left, false);
        deepening.rounds.clear();
        let tree = || Staged::new(Sequences::new(course, &root.state), left);
        let round = deepening.round(vec![Subtree::whole((node, left))], tree, want)?;
        let _ = round.first.as_slice().iter().try_for_each(&mut send);
        let next = root.spent + deepening.lower_bound + u64::from(round.solutions > 0);
        Ok((ended?, (!deepening.is_exhausted).then_some(next)))
    }
}
