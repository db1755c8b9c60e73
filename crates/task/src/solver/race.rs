//! Choosing the method, by letting the methods race.
//!
//! Each round allows several times the effort of the last. A method that is not on course for the best
//! lower bound gets a smaller share of it. The tables grow between rounds.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Arc, PoisonError};

use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Halt, Limit, Report, Stats, Verdict};

use super::methods::{Attempts, Found, Ways};
use super::runner::{Lap, Runner, handicap};
use super::{Method, Solver};
use crate::State;
use crate::search::Budget;
use crate::tables::Tables;

/// The lines of a batch that are still to come count for at most so many.
const MOST_LINES_AHEAD: u64 = 8;
/// From this effort on, rounds are worth fitting to the one method that leads.
const LONG_ROUND: u64 = 1 << 22;
/// A search for just some solution takes this part of a round.
const ROUGH_PART: u64 = 16;

/// What was found, or why there is nothing to find.
type End = Result<Found, String>;

struct Race<'a> {
    solver: &'a Solver,
    control: &'a Control,
    attempts: Attempts<'a>,
    runners: Vec<Runner>,
    lower_bound: u64,
    /// The effort that the searches so far justify for tables.
    earned: u64,
    /// Some states that the leading guided search met.
    met: Vec<State>,
    is_memory_full: bool,
    stats: Stats,
    seconds_on_tables: f64,
    /// The method that ended the race, or has come farthest.
    leader: Option<Method>,
}

impl Solver {
    fn runners(&self, control: &Control) -> Vec<Runner> {
        let (analysis, named) = (&self.analysis, self.settings.method);
        let mut methods = vec![
            (Method::Commuting, analysis.all_commute(control)),
            // With free moves it is slow, and waits until A* has filled the memory.
            (
                Method::Idastar,
                !analysis.compiled.moves.has_free_moves || named == Some(Method::Idastar),
            ),
            (Method::Astar, true),
            (Method::Layers, analysis.compiled.task.has_unit_costs()),
        ];
        methods.retain(|it| it.1);
        let is_named = methods.iter().any(|it| named == Some(it.0));
        methods.retain(|it| !is_named || named == Some(it.0));
        let standings = control.while_waiting(|| analysis.standings.lock());
        let winner = standings
            .ok()
            .and_then(|it| it.winners[0].filter(|_| it.winners[0] == it.winners[1]))
            .filter(|_| !is_named);
        methods
            .iter()
            .map(|it| Runner::new(it.0, winner.is_none_or(|winner| winner == it.0)))
            .collect()
    }

    pub(super) fn race<T>(
        &mut self,
        wants_all: bool,
        control: &Control,
        finish: impl FnOnce(&Self, Ways<'_>) -> Result<T, Halt>,
    ) -> Result<Report<T>, Halt> {
        let began = Instant::now();
        let mut race = Race {
            solver: self,
            control,
            attempts: Attempts::new(self, wants_all, control),
            runners: self.runners(control),
            lower_bound: 0,
            earned: self.settings.first_effort / 2,
            met: Vec::new(),
            is_memory_full: false,
            stats: Stats::default(),
            seconds_on_tables: 0.0,
            leader: None,
        };
        let verdict = match race.run() {
            Ok(Ok(found)) => Verdict::Solved(finish(self, race.attempts.ways(found)?)?),
            Ok(Err(reason)) => Verdict::Impossible { reason },
            Err(Halt::Limit(limit)) => {
                let best = race.attempts.rough_ways().map(|ways| finish(self, ways)).transpose()?;
                Verdict::Stopped { limit, lower_bound: race.lower_bound, best }
            }
            Err(halt) => return Err(halt),
        };
        let (guide, mut stats) = (race.attempts.guide.clone(), race.stats.clone());
        let Race { earned, seconds_on_tables, leader, .. } = race;
        drop(race);
        // Another line may be building tables, and this one need not wait for that.
        if let Ok(mut standings) = self.analysis.standings.try_lock() {
            (standings.earned, standings.jobs) = (standings.earned + earned, standings.jobs + 1);
            if let Verdict::Solved(_) = verdict {
                standings.winners = [standings.winners[1], leader];
            }
        }
        stats.seconds = began.elapsed().as_secs_f64() - seconds_on_tables;
        stats.table_bytes = guide.bytes();
        (self.guide, self.method) = (guide, leader);
        Ok(Report::new(verdict, stats))
    }
}

impl Race<'_> {
    fn run(&mut self) -> Result<End, Halt> {
        if let Some(reason) = self.solver.obstacle(self.control) {
            return Ok(Err(reason));
        }
        // Where all moves commute, no other method can compete while that one has memory.
        if self.runners[0].method == Method::Commuting
            && let Break(end) = self.lap(0, u64::MAX, 0)?
        {
            return Ok(end);
        }
        let first = self.solver.settings.first_effort;
        let (mut effort, mut idle_rounds, mut known) = (first, 0, 0);
        loop {
            let before = self.attempts.guide.clone();
            self.grow()?;
            let head_start = match self.attempts.bound_at_start() {
                Ok(bound) => bound,
                Err(reason) => return Ok(Err(reason)),
            };
            self.lower_bound = self.lower_bound.max(head_start);
            // A method that keeps its states loses them all at the end of a round.
            let leaders = self.runners.iter().filter(|it| it.handicap == 0);
            if effort >= LONG_ROUND && leaders.clone().count() == 1 {
                let keeps = leaders.clone().all(|it| it.method != Method::Idastar);
                let is_steady = Arc::ptr_eq(&before, &self.attempts.guide);
                effort =
                    effort.saturating_mul(1 << (u32::from(keeps) + u32::from(keeps && is_steady)));
            }
            for method in Vec::from_iter(self.runners.iter().map(|it| it.method)) {
                let at = self.runners.iter().take_while(|it| it.method != method).count();
                let Runner { handicap, laps, .. } = &self.runners[at];
                let share = effort >> (2 * handicap);
                if share >= first
                    && laps.last().is_none_or(|lap| 2 * lap.effort <= share)
                    && let Break(end) = self.lap(at, share, head_start)?
                {
                    return Ok(end);
                }
            }
            if effort >= LONG_ROUND.min(first * ROUGH_PART) {
                self.attempts.run_roughly(effort / ROUGH_PART, &mut self.stats)?;
            }
            if let Some(found) = self.attempts.proved_by(self.lower_bound) {
                return Ok(Ok(found));
            }
            if self.is_memory_full && self.runners.iter().all(|it| it.is_hopeless(self.lower_bound))
            {
                return Err(Limit::Memory.into());
            }
            effort = effort.saturating_mul(4);
            (idle_rounds, known) =
                (if self.lower_bound > known { 0 } else { idle_rounds + 1 }, self.lower_bound);
            handicap(&mut self.runners, effort, (idle_rounds, self.attempts.wants_all));
        }
    }

    /// Runs one method. It leaves the race if it fills the memory.
    fn lap(&mut self, at: usize, effort: u64, head_start: u64) -> Result<ControlFlow<End>, Halt> {
        if self.solver.settings.max_length.is_some_and(|most| self.lower_bound > most) {
            return Err(Limit::Length.into());
        }
        let (&Runner { method, handicap, .. }, budget) = (&self.runners[at], Budget::of(effort));
        // Only a clear leader may begin where the others have come, since that hides its own pace.
        let is_alone = self.runners.iter().all(|it| it.method == method || it.handicap > 1);
        let known = if is_alone && !self.is_memory_full { self.lower_bound } else { 0 };
        let Report { verdict, stats, .. } = self.attempts.run(method, known, &budget)?;
        self.stats.add(&stats);
        self.earned += match method {
            Method::Idastar => 2 * budget.spent(),
            Method::Astar => budget.spent(),
            Method::Layers | Method::Commuting => budget.spent() / 8,
        };
        let (limit, bound) = match verdict {
            Verdict::Stopped { limit, lower_bound, .. } => (limit, lower_bound),
            Verdict::Solved(found) => return Ok(self.won(method, Ok(found))),
            Verdict::Impossible { reason } => return Ok(self.won(method, Err(reason))),
        };
        if bound > self.lower_bound || self.leader.is_none() {
            (self.lower_bound, self.leader) = (bound.max(self.lower_bound), Some(method));
        }
        let head_start = if method == Method::Layers { 0 } else { head_start };
        self.runners[at].laps.push(Lap { effort, bound, head_start });
        self.control.check()?;
        if limit == Limit::Memory {
            self.runners.remove(at);
            self.is_memory_full = true;
            let Solver { analysis, settings, .. } = self.solver;
            if method == Method::Astar
                && analysis.compiled.moves.has_free_moves
                && settings.method.is_none()
            {
                self.runners.push(Runner::new(Method::Idastar, true));
            }
        } else if !budget.is_spent() {
            return Err(limit.into());
        } else if handicap == 0 && method != Method::Layers {
            self.met = budget.into_glimpses();
        }
        Ok(Continue(()))
    }

    fn won(&mut self, method: Method, end: End) -> ControlFlow<End> {
        self.leader = Some(method);
        Break(end)
    }

    /// Grows the tables as far as all the searching justifies, and takes the guide.
    fn grow(&mut self) -> Result<(), Limit> {
        let (Solver { analysis, start, settings, cache, .. }, control) =
            (self.solver, self.control);
        let began = Instant::now();
        let standings = control.while_waiting(|| analysis.standings.lock());
        let standings = &mut *standings.unwrap_or_else(PoisonError::into_inner);
        if standings.tables.is_none() && analysis.uses.tables {
            let symmetries = analysis.symmetries(control).generators(&analysis.compiled);
            let task = (&analysis.compiled, &analysis.invariants);
            let tables = Tables::new(task, &symmetries, &mut analysis.work(control), control);
            control.check()?;
            standings.tables = Some(tables.unwrap_or(None));
        }
        let Some(Some(tables)) = &mut standings.tables else { return Ok(()) };
        let ahead = 1 + (settings.jobs_to_come / (standings.jobs + 1)).min(MOST_LINES_AHEAD);
        let earned = (standings.earned + self.earned).saturating_mul(ahead);
        let effort = (earned >> (2 * tables.failures.min(2))).saturating_sub(tables.spent);
        let grown = tables.grow(effort, (&analysis.compiled, start, &self.met), cache, control);
        self.attempts.set_guide(tables.guide.clone());
        self.seconds_on_tables += began.elapsed().as_secs_f64();
        grown
    }
}
