//! One solution. Where five faces or more may solve a whole cube, a cheap one comes first.

use std::ops::ControlFlow::{Break, Continue};

use itertools::Itertools;
use unriddle_engines::deepen::Deepening;
use unriddle_runtime::{Halt, Limit, Report, Stats, Verdict};

use super::hunt::Case;
use super::replay::Way;
use crate::cube::attempt::Attempt;
use crate::cube::cubies::Cubies;
use crate::cube::moves::Move;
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
/// The optimal solver counts turns. It is used if the costs rule out solutions with so many more.
const MOST_SPARE_TURNS: u64 = 3;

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
            let turns = self.bargain(&cube, &prices, found)?;
            let is_enough = !settings.optimal
                && !settings.auf
                && found
                    .best
                    .as_ref()
                    .is_some_and(|it| settings.max_length.is_none_or(|most| it.0 <= most));
            let spare = found
                .ceiling(settings.max_length)
                .map_or(0, |most| (most / prices.least()).saturating_sub(turns));
            if found.best.as_ref().is_some_and(|it| it.0 <= found.lower_bound)
                || is_enough && found.best.as_ref().is_some_and(|it| it.1[0].len() > NEAR)
            {
                return Ok(None);
            } else if is_enough {
                most_nodes = Some(NEAR_NODES);
            } else if question.repertoire.has_only_faces() && spare <= MOST_SPARE_TURNS {
                return self.prove(&prices, found).map(|()| None);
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

    /// Finds a cheap solution in two phases, and gives the number of its turns.
    fn bargain(&self, cube: &Cubies, prices: &Prices, found: &mut Bargain) -> Result<u64, Halt> {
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
        let turns = priced.best.unwrap_or_default();
        self.offer(&turns, found);
        Ok(ended.map(|()| turns.len() as u64)?)
    }

    /// Goes through the solutions by their number of turns, until longer ones must cost more.
    fn prove(&self, prices: &Prices, found: &mut Bargain) -> Result<(), Halt> {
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
        let is_even = prices.0.iter().flatten().all_equal();
        let (every, turns) = (!is_even || prices.0.contains(&None), prices.turns());
        let ask = optimal::Ask {
            metric: Metric::Htm,
            every,
            tables: settings.tables,
            jobs_to_come,
            turns,
        };
        for length in 0..=u64::from(optimal::node::LONGEST) {
            found.lower_bound = length * prices.least();
            for cube in &cubes {
                if found.ceiling(settings.max_length).is_some_and(|most| most < found.lower_bound)
                    || found.best.as_ref().is_some_and(|it| it.0 == 0)
                {
                    return Ok(());
                }
                let mut deepening = Deepening::new(Some(length), control);
                (deepening.lower_bound, deepening.expected) = (length, Some(found.stats.nodes));
                let ended =
                    optimal::search(&solvers.optimal, cube, &ask, &mut deepening, &mut |turns| {
                        self.offer(turns, found);
                        if is_even { Break(()) } else { Continue(()) }
                    });
                found.stats.add(&deepening.stats);
                ended.or_else(
                    |halt| if halt == Limit::Length.into() { Ok(()) } else { Err(halt) },
                )?;
            }
        }
        Err(Limit::Heuristic.into())
    }
}
