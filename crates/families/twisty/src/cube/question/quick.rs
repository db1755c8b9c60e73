//! One solution. Where five faces or more may solve a whole cube, a cheap one comes first.

use std::ops::ControlFlow::{Break, Continue};

use itertools::Itertools;
use unriddle_engines::deepen::Deepening;
use unriddle_engines::tables::Need;
use unriddle_runtime::{Halt, Limit, Report, Stats, Verdict};

use super::hunt::Case;
use super::replay::Way;
use crate::cube::attempt::Attempt;
use crate::cube::cubies::Cubies;
use crate::cube::moves::Move;
use crate::cube::optimal::budget::Budget;
use crate::cube::stickers::Layers;
use crate::cube::turn::{Prices, Turn};
use crate::cube::{Metric, Settings, Solution, optimal, two_phase};
use crate::twisty::hunt::Scope;

/// The two-phase solver has so many face turns at once.
const FIRST_LENGTH: u64 = 22;
/// It then looks for cheaper ones with so many nodes, which take about 50 ms.
const BARGAIN_NODES: u64 = 1_600_000;
/// A cube with a solution of so few moves gets a search for the cheapest, of so many nodes.
const NEAR: usize = 13;
const NEAR_NODES: u64 = 100_000_000;

/// What is known so far.
#[derive(Default)]
struct Bargain {
    best: Option<(u64, Way)>,
    lower_bound: u64,
    stats: Stats,
}

impl Bargain {
    /// The most that a solution may cost and be of use.
    fn ceiling(&self, most: Option<u64>) -> Option<u64> {
        most.into_iter().chain(self.best.as_ref().map(|it| it.0.saturating_sub(1))).min()
    }

    /// Whether no solution is left that would be of use.
    fn is_settled(&self, most: Option<u64>) -> bool {
        most.is_some_and(|most| most < self.lower_bound)
            || self.best.as_ref().is_some_and(|it| it.0 <= self.lower_bound)
    }
}

impl Case<'_> {
    pub fn solve(&self) -> Result<Report<Solution>, Halt> {
        let Self { question, start, .. } = *self;
        if question.is_plain() {
            return Ok(self.plain().solve()?);
        }
        let (mut found, most) = (Bargain::default(), question.settings.max_length);
        let ended = self.search(&mut found);
        let Bargain { best, lower_bound, stats } = found;
        let best = best.filter(|it| most.is_none_or(|most| it.0 <= most));
        let best = best
            .map(|(cost, way)| question.solution(&start.stickers(), &way, lower_bound.min(cost)))
            .transpose()?;
        let verdict = match (ended, best) {
            (Ok(Some(reason)), _) => Verdict::Impossible { reason },
            (Ok(None) | Err(Halt::Limit(Limit::Length | Limit::Heuristic)), Some(best)) => {
                Verdict::Solved(best)
            }
            (Ok(None), None) => Verdict::Stopped { limit: Limit::Length, lower_bound, best: None },
            (Err(halt), best) => Verdict::Stopped { limit: halt.into_limit()?, lower_bound, best },
        };
        Ok(Report::new(verdict, stats))
    }

    /// Gives the reason if there is no solution.
    fn search(&self, found: &mut Bargain) -> Result<Option<String>, Halt> {
        let (question, settings) = (self.question, &self.question.settings);
        let mut most_nodes = None;
        if let Some(prices) = question.repertoire.prices.filter(|_| question.is_whole())
            && let Ok(cube) = self.start.towards(&settings.goal)
        {
            self.bargain(&cube, &prices, found)?;
            let is_enough = !settings.optimal
                && !settings.auf
                && found
                    .best
                    .as_ref()
                    .is_some_and(|it| settings.max_length.is_none_or(|most| it.0 <= most));
            if found.is_settled(None)
                || is_enough && found.best.as_ref().is_some_and(|it| it.1[0].len() > NEAR)
            {
                return Ok(None);
            } else if is_enough {
                most_nodes = Some(NEAR_NODES);
            } else if question.repertoire.has_only_faces() && self.prove(&prices, found)? {
                return Ok(None);
            }
        }
        let scope =
            Scope { max_cost: found.ceiling(settings.max_length), most_nodes, ..Scope::default() };
        let report = self.hunt(scope, &mut |way, least| {
            (found.best, found.lower_bound) = (Some((least, way.clone())), least);
            Ok(Some(Break(())))
        })?;
        found.stats.add(&report.stats);
        match report.verdict {
            Verdict::Solved(_) => Ok(None),
            Verdict::Impossible { reason } => Ok(Some(reason)),
            Verdict::Stopped { limit, lower_bound, .. } => {
                found.lower_bound = found.lower_bound.max(lower_bound);
                Err(limit.into())
            }
        }
    }

    /// Keeps the turns if they are the cheapest so far. Opposite faces become a slice where that helps.
    fn offer(&self, turns: &[Turn], found: &mut Bargain) {
        let repertoire = &self.question.repertoire;
        let is_free = |turn: Option<&Turn>| {
            usize::from(self.question.settings.auf && turn.is_some_and(|it| it.face() == 0))
        };
        let turns = &turns[is_free(turns.first())..];
        let turns = &turns[..turns.len() - is_free(turns.last())];
        let sliced = turns.iter().map(|&turn| Move::from(turn)).coalesce(|a, b| {
            let is_slice = a.layers == b.layers
                && a.layers == Layers::Outer
                && a.face + 3 == b.face
                && a.quarters + b.quarters == 4;
            let slice = Move::new(Layers::Slice, b.face, a.quarters.into());
            slice.filter(|_| is_slice && repertoire.keeps_centres).ok_or((a, b))
        });
        let way = [repertoire.performed(&sliced.collect_vec()), Vec::new()];
        let cost = self
            .question
            .cost(&way)
            .filter(|&cost| found.best.as_ref().is_none_or(|best| cost < best.0));
        found.best = cost.map(|cost| (cost, way)).or(found.best.take());
    }

    /// Finds a cheap solution in two phases.
    fn bargain(&self, cube: &Cubies, prices: &Prices, found: &mut Bargain) -> Result<(), Halt> {
        let Self { solvers, question, start, jobs_to_come, control } = *self;
        let Settings { goal, tables, costs, metric, .. } = &question.settings;
        let is_priced = costs.is_some() || *metric == Metric::Qtm || prices.0.contains(&None);
        let settings = Settings {
            goal: goal.clone(),
            max_length: is_priced.then_some(FIRST_LENGTH),
            tables: tables.map(|_| 0),
            ..Settings::default()
        };
        let (mut attempt, mut priced) =
            (Attempt::new(solvers, start, &settings, control), two_phase::Found::default());
        attempt.jobs_to_come = jobs_to_come;
        let (turns, stats) = attempt.quick_turns(cube)?;
        found.stats.add(&stats);
        priced.best = turns.iter().map(|it| prices.avoiding(it)).min_by_key(|it| prices.total(it));
        let mut ended = Ok(());
        if is_priced
            && !question.settings.auf
            && priced.best.as_ref().is_some_and(|it| !it.is_empty())
        {
            let ask = two_phase::Ask {
                metric: Metric::Htm,
                longest: u32::MAX,
                tables: *tables,
                jobs_to_come,
                most_nodes: Some(BARGAIN_NODES),
                prices: Some(*prices),
            };
            ended = two_phase::solve(&solvers.two_phase, cube, &ask, control, &mut priced);
            found.stats.add(&priced.stats);
        }
        self.offer(&priced.best.unwrap_or_default(), found);
        Ok(ended?)
    }

    /// Raises the cost by the least price in each round, and searches each number of turns that it
    /// pays for. It gives false if that may be more than the optimal solver takes.
    fn prove(&self, prices: &Prices, found: &mut Bargain) -> Result<bool, Halt> {
        let Self { solvers, question, start, jobs_to_come, control } = *self;
        let (settings, upper) =
            (&question.settings, |quarters| vec![Turn::new(0, 1); usize::from(quarters)]);
        let cubes = question.adjustments().cartesian_product(question.adjustments()).map(
            |(before, after)| {
                settings
                    .goal
                    .pieces
                    .after(&upper(after))
                    .inverse()
                    .then(&start.pieces.after(&upper(before)))
            },
        );
        let cubes = cubes.unique().collect_vec();
        let (budget, least, most) = (&Budget::new(prices), prices.least(), settings.max_length);
        let ask = optimal::Ask { metric: Metric::Htm, every: false, budget, guess: None };
        let mut need = Need::new(settings.tables, jobs_to_come);
        for longest in 0..=u64::from(optimal::node::LONGEST) {
            let (dearest, mut work) = ((longest + 1) * least - 1, 0.0);
            let cost = |found: &Bargain| found.ceiling(most).map_or(dearest, |it| it.min(dearest));
            for (length, cube) in (0..=longest).cartesian_product(&cubes) {
                if found.is_settled(most) {
                    return Ok(true);
                }
                let spare = |found: &Bargain| cost(found).saturating_sub(length * least);
                let spare_before = (longest * least).checked_sub(length * least + 1);
                if spare_before.is_some_and(|spare| budget.covers(spare, length)) {
                    continue;
                }
                budget.allow(spare(found));
                let (mut deepening, mut own) = (Deepening::new(Some(length), control), need);
                (deepening.lower_bound, deepening.expected) = (length, Some(found.stats.nodes));
                let take = &mut |turns: &[Turn]| {
                    self.offer(turns, found);
                    budget.allow(spare(found));
                    if found.is_settled(most) { Break(()) } else { Continue(()) }
                };
                let ended =
                    optimal::search(&solvers.optimal, cube, ask, &mut own, &mut deepening, take);
                found.stats.add(&deepening.stats);
                work += own.next;
                if ended != Err(Limit::Length.into()) {
                    ended?;
                }
            }
            need.next = work;
            found.lower_bound = cost(found) + 1;
        }
        Ok(found.is_settled(most))
    }
}
