//! One question about one cube: which of the two solvers works on it, and for how long.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;
use unriddle_engines::deepen::Deepening;
use unriddle_engines::tables::{Library, Need};
use unriddle_math::permutation::is_odd;
use unriddle_runtime::{Control, Error, Halt, Intake, Limit, Report, Stats, TableCache, Verdict};

use super::cubies::Cubies;
use super::optimal::{self, budget::Budget};
use super::question::Question;
use super::stickers::{Layers, Stickers};
use super::turn::Turn;
use super::two_phase::{self, ALWAYS_SHORTEST, Found};
use super::{Metric, Settings, Solution, State};
use crate::algorithm::Element;

/// The two-phase solver soon finds this many face turns for any cube.
pub const USUAL_LENGTH: u32 = 20;
/// Longer than any solution that either solver gives, in either metric.
const NO_BOUND: u32 = 60;
/// The two-phase solver's nodes: before a proof, and for a bound that most cubes meet. After them
/// the optimal solver decides.
const BRIEF_TRY: u64 = 20_000_000;
const LONG_TRY: u64 = 20_000_000_000;
/// After a round of a proof with so many nodes, the two-phase solver has a try before the next.
const LEAST_NODES_BEFORE_GUESS: u64 = 200_000;
/// Two cubes in three take this many face turns.
const COMMONEST_LENGTH: u64 = 18;
/// From here on, some two-phase solution is likely to be within a bound on quarter turns.
const LOOSE_QUARTER_TURNS: u32 = 22;

const MOST_SIDES: usize = 24;

/// Answers questions about Rubik's Cube, and keeps its tables loaded between them.
#[derive(Debug)]
pub struct Cube {
    #[doc(hidden)]
    pub two_phase: two_phase::tables::Library,
    #[doc(hidden)]
    pub optimal: optimal::Library,
    cache: Arc<TableCache>,
    /// The latest, with their tables. One request may ask about each side in turn.
    questions: Mutex<Vec<Arc<Question>>>,
}

impl Cube {
    #[doc(hidden)]
    pub fn new(cache: Arc<TableCache>) -> Self {
        let two_phase = Library::new(Arc::clone(&cache), |()| two_phase::tables::TIERS.into());
        let optimal = Library::new(Arc::clone(&cache), optimal::bounds::Tier::all);
        Self { two_phase, optimal, cache, questions: Mutex::default() }
    }

    pub(super) fn question(
        &self,
        settings: &Settings,
        intake: &mut Intake,
    ) -> Result<Arc<Question>, Halt> {
        let mut known = self.questions.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(question) = known.iter().find(|it| it.settings == *settings) {
            return Ok(question.clone());
        }
        let question = Arc::new(Question::new(settings, self.cache.clone(), intake)?);
        known.retain(|it| {
            Settings { side: settings.side.clone(), ..it.settings.clone() } == *settings
        });
        known.truncate(MOST_SIDES);
        known.insert(0, question.clone());
        Ok(question)
    }
}

pub struct Attempt<'a> {
    solvers: &'a Cube,
    start: &'a State,
    settings: &'a Settings,
    control: Control,
    pub jobs_to_come: u64,
    /// It may be longer than the settings allow.
    best: Option<Vec<Turn>>,
    /// The scramble reversed, if it is known and of any use.
    reversed: Option<Vec<Turn>>,
    lower_bound: u32,
    stats: Stats,
}

impl<'a> Attempt<'a> {
    pub fn new(
        solvers: &'a Cube,
        start: &'a State,
        settings: &'a Settings,
        control: &Control,
    ) -> Self {
        let (control, stats) = (control.started(), Stats::default());
        let recipe = start.recipe.inverse().then(&settings.goal.recipe);
        let reversed = recipe.turns().filter(|turns| turns.len() <= NO_BOUND as usize);
        Self {
            solvers,
            start,
            settings,
            control,
            jobs_to_come: 0,
            best: None,
            reversed: reversed.map(<[_]>::to_vec),
            lower_bound: 0,
            stats,
        }
    }

    pub fn solve(mut self) -> Result<Report<Solution>, Error> {
        let cube = match self.start.towards(&self.settings.goal) {
            Ok(cube) => cube,
            Err(reason) => return Ok(Report::new(Verdict::Impossible { reason }, self.stats)),
        };
        let ended = self.search(&cube);
        let best = self.best.as_ref().filter(|_| self.is_met());
        let best = best
            .map(|turns| replayed(turns, self.start, self.settings, self.lower_bound))
            .transpose()?;
        let verdict = match (ended, best) {
            (Ok(()), Some(best)) => Verdict::Solved(best),
            (ended, best) => self.stopped(ended, best),
        };
        Ok(Report::new(verdict, self.stats))
    }

    /// Gives how many shortest solutions `each` was sent, and their length.
    pub fn list(
        mut self,
        each: &mut dyn FnMut(&[Turn], Solution) -> ControlFlow<()>,
    ) -> Result<Report<(u64, u64)>, Error> {
        let cube = match self.start.towards(&self.settings.goal) {
            Ok(cube) => cube,
            Err(reason) => return Ok(Report::new(Verdict::Impossible { reason }, self.stats)),
        };
        let (start, settings, mut sent, mut sound) = (self.start, self.settings, 0, Ok(()));
        let mut least = None;
        let ended = self.shortest(&cube, self.bound(), true, settings.tables, &mut |turns| {
            let mut states = (0..=turns.len()).map(|made| cube.after(&turns[..made]));
            if settings.slack > 0 && !states.all_unique() {
                return ControlFlow::Continue(());
            }
            let length = turns.iter().map(|turn| u32::from(turn.cost(settings.metric))).sum();
            let flow = replayed(turns, start, settings, *least.get_or_insert(length))
                .map(|it| each(turns, it));
            (sent, sound) = (sent + 1, flow.clone().map(drop));
            flow.unwrap_or(ControlFlow::Break(()))
        });
        let verdict = match sound.map(|()| ended)? {
            Ok(()) if sent > 0 => Verdict::Solved((sent, self.lower_bound.into())),
            ended => self.stopped(ended, None),
        };
        Ok(Report::new(verdict, self.stats))
    }

    /// Some solutions in face turns: that of `solve`, and the scramble reversed.
    pub fn quick_turns(mut self, cube: &Cubies) -> Result<(Vec<Vec<Turn>>, Stats), Limit> {
        self.search(cube)?;
        Ok((self.best.into_iter().chain(self.reversed).collect(), self.stats))
    }

    fn search(&mut self, cube: &Cubies) -> Result<(), Limit> {
        let (bound, tables) = (self.bound(), self.settings.tables);
        let is_known = self.reversed.as_ref().is_some_and(|turns| self.length(turns) <= bound);
        let Settings { metric, optimal, max_length, .. } = *self.settings;
        let (brief, long) = ((Some(BRIEF_TRY), Some(0)), (Some(LONG_TRY), tables));
        let (longest, effort) = match (metric, max_length) {
            // This is the answer if the proof is stopped. Over a batch, its last turn adds up.
            _ if optimal => (USUAL_LENGTH + u32::from(self.jobs_to_come > 0), brief),
            (_, None) => (USUAL_LENGTH, (None, tables)),
            (Metric::Htm, _) if bound >= USUAL_LENGTH => (bound, (None, tables)),
            (Metric::Htm, _) if bound >= 18 && !is_known => (bound, long),
            (Metric::Htm, _) => (bound, brief),
            _ => (USUAL_LENGTH, brief),
        };
        self.short(cube, Metric::Htm, longest, effort)?;
        if metric == Metric::Qtm && !optimal && !self.is_met() && bound >= LOOSE_QUARTER_TURNS {
            self.short(cube, metric, bound, long)?;
        }
        if optimal || !self.is_met() {
            self.shorten(cube, bound, tables)
        } else {
            // The fewest face turns need not be the fewest quarter turns.
            self.shorten(cube, ALWAYS_SHORTEST.into(), Some(0))
        }
    }

    /// Finds a shortest solution, if one within `bound` is better than the best so far.
    fn shorten(&mut self, cube: &Cubies, bound: u32, tables: Option<u64>) -> Result<(), Limit> {
        let shorter = self.best.as_ref().map_or(NO_BOUND, |best| self.length(best));
        if self.lower_bound >= shorter.min(bound + 1) {
            return Ok(());
        }
        let (longest, mut found) = ((shorter - 1).min(bound), None);
        let ended = self.shortest(cube, longest, false, tables, &mut |turns| {
            found = Some(turns.to_vec());
            ControlFlow::Break(())
        });
        self.best = found.or(self.best.take());
        ended
    }

    /// Looks for up to `longest` moves with the two-phase solver.
    fn short(
        &mut self,
        cube: &Cubies,
        metric: Metric,
        longest: u32,
        (most_nodes, tables): (Option<u64>, Option<u64>),
    ) -> Result<(), Limit> {
        let jobs_to_come = self.jobs_to_come;
        let ask =
            two_phase::Ask { metric, longest, tables, jobs_to_come, most_nodes, prices: None };
        let mut found = Found { best: self.best.take(), ..Found::default() };
        let ended =
            two_phase::solve(&self.solvers.two_phase, cube, &ask, &self.control, &mut found);
        self.learn(cube, found.lower_bound, &found.stats);
        // Offered only afterwards, since the search would be content with it, and may do better.
        let known = found.best.into_iter().chain(self.reversed.clone());
        self.best = known.min_by_key(|turns| self.length(turns));
        ended
    }

    fn shortest(
        &mut self,
        cube: &Cubies,
        longest: u32,
        every: bool,
        tables: Option<u64>,
        found: &mut dyn FnMut(&[Turn]) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let (metric, control) = (self.settings.metric, self.control.clone());
        let best = RefCell::new(self.best.take());
        let guess = |deepening: &mut Deepening<'_>| self.guess(cube, tables, &best, deepening);
        let guess = (!every && metric == Metric::Htm).then_some(&guess as &optimal::Guess<'_>);
        let ask = optimal::Ask { metric, every, budget: &Budget::default(), guess };
        let need = &mut Need::new(tables, self.jobs_to_come);
        let mut deepening = Deepening::new(Some(longest.into()), &control);
        deepening.slack = if every { self.settings.slack } else { 0 };
        let ended = optimal::search(&self.solvers.optimal, cube, ask, need, &mut deepening, found);
        self.best = best.into_inner();
        self.learn(cube, deepening.least() as u32, &deepening.stats);
        match ended {
            Err(Halt::Limit(limit)) if limit != Limit::Length => Err(limit),
            _ => Ok(()),
        }
    }

    /// Most shortest solutions have some turns at their ends that phase 2 can make. The two-phase
    /// solver finds those in a small share of the time that the last round of a proof would take.
    fn guess(
        &self,
        cube: &Cubies,
        tables: Option<u64>,
        best: &RefCell<Option<Vec<Turn>>>,
        proof: &mut Deepening<'_>,
    ) -> Result<Option<Vec<Turn>>, Limit> {
        let (length, last_nodes) = (proof.lower_bound, proof.last_nodes());
        if last_nodes < LEAST_NODES_BEFORE_GUESS {
            return Ok(None);
        }
        let ask = two_phase::Ask {
            metric: Metric::Htm,
            longest: length as u32,
            tables: tables.map(|all| all.saturating_sub(proof.stats.table_bytes)),
            jobs_to_come: 0,
            // About a tenth of the round's time, or less where it is unlikely to have a solution.
            most_nodes: Some(if length >= COMMONEST_LENGTH { 3 * last_nodes } else { last_nodes }),
            prices: None,
        };
        let mut found = Found { best: best.take(), ..Found::default() };
        let ended =
            two_phase::solve(&self.solvers.two_phase, cube, &ask, &self.control, &mut found);
        if tables.is_none() {
            // The proof's tables may yet grow, and need the memory more.
            self.solvers.two_phase.unload(());
        }
        proof.stats.nodes += found.stats.nodes;
        proof.stats.seconds += found.stats.seconds;
        best.replace(found.best.clone());
        ended.map(|()| found.best.filter(|turns| turns.len() as u64 == length))
    }

    /// A bound on face turns holds for quarter turns too, which have the parity of the corners.
    fn learn(&mut self, cube: &Cubies, lower_bound: u32, stats: &Stats) {
        self.lower_bound = self.lower_bound.max(lower_bound);
        if self.settings.metric == Metric::Qtm {
            self.lower_bound +=
                (self.lower_bound + u32::from(is_odd(&cube.corners.map(u32::from)))) % 2;
        }
        self.stats.add(stats);
    }

    fn bound(&self) -> u32 {
        self.settings.max_length.map_or(NO_BOUND, |most| most.min(NO_BOUND.into()) as u32)
    }

    fn is_met(&self) -> bool {
        self.best.as_ref().is_some_and(|best| self.length(best) <= self.bound())
    }

    fn length(&self, turns: &[Turn]) -> u32 {
        turns.iter().map(|turn| u32::from(turn.cost(self.settings.metric))).sum()
    }

    /// A search that ended by itself with no solution has proved that none is short enough.
    fn stopped<T>(&self, ended: Result<(), Limit>, best: Option<T>) -> Verdict<T> {
        let limit = ended.err().unwrap_or(Limit::Length);
        Verdict::Stopped { limit, lower_bound: self.lower_bound.into(), best }
    }
}

fn replayed(
    turns: &[Turn],
    start: &State,
    settings: &Settings,
    lower_bound: u32,
) -> Result<Solution, Error> {
    let effect = turns.iter().fold(Stickers::unmoved(), |stickers, turn| {
        stickers.then(&Stickers::turn(Layers::Outer, turn.face(), turn.quarters().into()))
    });
    if let Some(fault) = start.fault_after(&effect, &settings.goal) {
        return Err(Error::Failed(format!("a solution failed its replay: {fault}")));
    }
    let moves = turns.iter().map(Turn::to_string).collect();
    let length = turns.iter().map(|turn| u64::from(turn.cost(settings.metric))).sum();
    Ok(Solution::new(moves, length, length, lower_bound.into()))
}
