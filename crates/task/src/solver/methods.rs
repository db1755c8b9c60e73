//! One run of each method, and the solutions that it stands for.

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::sync::Arc;

use num_bigint::BigUint;
use unriddle_engines::deepen::{Deepening, Step, Want};
use unriddle_engines::search::Algorithm;
use unriddle_runtime::{Control, Halt, Report, Stats, Verdict};

use super::deepening::Descent;
use super::paid::{Paid, SURCHARGE};
use super::spaces::Guided;
use super::{Method, Solver};
use crate::commuting::Commuting;
use crate::layout::State;
use crate::search::{Budget, Dag, How, Searcher, Space, UNREACHABLE, Visitor};
use crate::symmetry::Canon;
use crate::tables::{Guide, Readings};

/// A rough search takes the guide's bounds times these quarters, each once the last has succeeded.
const ROUGH_WEIGHTS: [u64; 5] = [40, 16, 8, 6, 5];

/// What a method found, in its own terms.
pub enum Found {
    /// Real states, and their cost.
    One(Vec<State>, u64),
    All(Method, Box<dyn Dag>),
    /// IDA* met so many solutions at this cost.
    Counted(u64, u64),
}

type Unfolder<'a> = dyn Fn(&[State]) -> Result<Vec<State>, Halt> + 'a;
type Lister<'a> = Box<dyn Fn(&mut Visitor<'_>) -> Result<(), Halt> + 'a>;

/// Some solutions of one cost: one, or all the cheapest.
pub struct Ways<'a> {
    pub cost: u64,
    pub count: BigUint,
    pub list: Lister<'a>,
}

pub struct Attempts<'a> {
    solver: &'a Solver,
    pub wants_all: bool,
    control: &'a Control,
    pub guide: Arc<Guide>,
    canon: OnceCell<Canon<'a>>,
    /// It goes on from one run to the next.
    deepening: Deepening<'a>,
    /// The least that its next round is likely to take.
    next_round: u64,
    rough: Option<(Vec<State>, u64)>,
    weights: &'static [u64],
}

impl<'a> Attempts<'a> {
    pub fn new(solver: &'a Solver, wants_all: bool, control: &'a Control) -> Self {
        let (guide, deepening) =
            (Guide::none().into(), Deepening::new(solver.settings.max_length, control));
        Self {
            solver,
            wants_all,
            control,
            guide,
            canon: OnceCell::new(),
            deepening,
            next_round: 0,
            rough: None,
            weights: &ROUGH_WEIGHTS,
        }
    }

    pub fn set_guide(&mut self, guide: Arc<Guide>) {
        if !Arc::ptr_eq(&guide, &self.guide) {
            (self.guide, self.next_round) = (guide, self.next_round / 4);
        }
    }

    /// Or else why no goal can be reached.
    pub fn bound_at_start(&self) -> Result<u64, String> {
        let (start, mut readings) = (&self.solver.start, Readings::default());
        self.guide.read::<0>((start, start.len()), |_| u64::MAX, &mut readings);
        match self.guide.cost(readings.bounds[0]) {
            u64::MAX => {
                Err(format!("{UNREACHABLE}, even in a simpler puzzle that leaves some parts out"))
            }
            bound => Ok(bound),
        }
    }

    fn guided(&self) -> Guided<'_> {
        let Solver { analysis, start, .. } = self.solver;
        let canon = || Canon::new(analysis.symmetries(self.control), &analysis.compiled, start);
        let may_skip_runs = !self.wants_all && analysis.uses.commuting;
        Guided::new(
            (&analysis.compiled, start),
            &self.guide,
            self.canon.get_or_init(canon),
            may_skip_runs,
        )
    }

    fn commuting(&self) -> Commuting<'a> {
        Commuting::new(&self.solver.analysis.compiled, &self.solver.start)
    }

    fn searcher<'s>(&'s self, space: &'s dyn Space, budget: &'s Budget) -> Searcher<'s> {
        Searcher {
            space,
            max_length: self.solver.settings.max_length,
            budget,
            control: self.control,
        }
    }

    /// No solution costs less than `known`.
    pub fn run(
        &mut self,
        method: Method,
        known: u64,
        budget: &Budget,
    ) -> Result<Report<Found>, Halt> {
        let by = |searcher: Searcher<'_>, how: How| match self.wants_all {
            true => {
                Ok(searcher.all_shortest(how == How::Layers)?.map(|dag| Found::All(method, dag)))
            }
            false => {
                Ok::<_, Halt>(searcher.solve(how, 0)?.0.map(|it| Found::One(it.states, it.cost)))
            }
        };
        // For a space in which every solution costs more than it really does.
        let surcharged = |space: &dyn Space, surcharge: u64, how, real: &Unfolder<'_>| {
            let mut searcher = self.searcher(space, budget);
            searcher.max_length = searcher.max_length.map(|it| it.saturating_add(surcharge));
            let mut report = by(searcher, how)?;
            match &mut report.verdict {
                Verdict::Solved(Found::One(states, cost)) => {
                    (*states, *cost) = (real(states)?, *cost - surcharge);
                }
                Verdict::Stopped { lower_bound: bound, .. } => {
                    *bound = bound.saturating_sub(surcharge);
                }
                _ => {}
            }
            Ok(report)
        };
        let astar = How::By(Algorithm::Astar);
        match method {
            Method::Layers => {
                let has_goals =
                    !self.wants_all && self.solver.analysis.goals(self.control).is_some();
                let how = if has_goals { How::By(Algorithm::Bidirectional) } else { How::Layers };
                by(self.searcher(&self.solver.plain(self.control), budget), how)
            }
            Method::Astar => {
                let space = self.guided();
                let mut report = by(self.searcher(&space, budget), astar)?;
                if let Verdict::Solved(Found::One(states, _)) = &mut report.verdict {
                    *states = first_real(&space, states)?;
                }
                Ok(report)
            }
            Method::Commuting => {
                let space = self.commuting();
                let real = |path: &[State]| Ok(space.states(&space.uses(path)));
                surcharged(&space, space.surcharge(), astar, &real)
            }
            Method::Idastar if self.solver.analysis.compiled.moves.has_free_moves => {
                let space =
                    Paid::new(&self.solver.analysis.compiled, &self.solver.start, &self.guide);
                let real = |path: &[State]| Ok(space.unfold(path, self.control)?);
                surcharged(&space, SURCHARGE, How::By(Algorithm::Idastar), &real)
            }
            Method::Idastar => {
                let verdict = self.deepen(known, budget).or_else(|halt| {
                    let Halt::Limit(limit) = halt else { return Err(halt) };
                    Ok(Verdict::Stopped {
                        limit,
                        lower_bound: self.deepening.lower_bound,
                        best: None,
                    })
                })?;
                Ok(Report::new(verdict, std::mem::take(&mut self.deepening.stats)))
            }
        }
    }

    fn descent<'s>(&self, guide: &'s Guide, budget: &'s Budget) -> Descent<'s>
    where
        'a: 's,
    {
        let Solver { analysis, start, .. } = self.solver;
        let (compiled, pruning) = (&analysis.compiled, analysis.pruning(self.control));
        Descent { compiled, start, guide, pruning, is_thorough: self.wants_all, budget }
    }

    fn deepen(&mut self, known: u64, budget: &Budget) -> Result<Verdict<Found>, Halt> {
        let guide = self.guide.clone();
        let (descent, known) =
            (self.descent(&guide, budget), known.max(self.bound_at_start().unwrap_or(0)));
        while !self.deepening.is_exhausted {
            let cost = self.deepening.length(known)?;
            // A round that is cut short is lost, so one that cannot fit is not begun.
            if budget.is_spent() || self.next_round > budget.left() {
                return Err(budget.exhaust().into());
            }
            let before = budget.spent();
            let mut want = if self.wants_all { Want::Count } else { Want::First };
            match descent.round(&mut self.deepening, &mut want)? {
                (_, Some(steps)) => {
                    return Ok(Verdict::Solved(Found::One(descent.states(&steps), cost)));
                }
                (count @ 1.., None) => return Ok(Verdict::Solved(Found::Counted(count, cost))),
                (0, None) => {
                    let (nodes, rounds) = (self.deepening.last_nodes(), &self.deepening.rounds);
                    let earlier =
                        rounds.iter().rfind(|round| round.0 < cost).map_or(nodes, |it| it.1);
                    self.next_round =
                        (budget.spent() - before) * (nodes / earlier.max(1)).clamp(1, 8) / 2;
                }
            }
        }
        Ok(Verdict::Impossible { reason: UNREACHABLE.into() })
    }

    /// Looks for any solution, or a better one than the last.
    pub fn run_roughly(&mut self, effort: u64, stats: &mut Stats) -> Result<(), Halt> {
        let is_wanted = !self.wants_all && self.solver.settings.max_length.is_none();
        let budget = Budget::of(if self.rough.is_some() { effort / 4 } else { effort });
        while let Some(&weight) =
            self.weights.first().filter(|_| is_wanted && !self.guide.sums.is_empty())
        {
            let mut space = self.guided();
            space.quarters = weight;
            let (report, _) = self.searcher(&space, &budget).solve(How::Roughly, 0)?;
            stats.add(&report.stats);
            let Some(path) = report.solved() else { break };
            if self.rough.as_ref().is_none_or(|rough| path.cost < rough.1) {
                self.rough = Some((first_real(&space, &path.states)?, path.cost));
            }
            self.weights = &self.weights[1..];
        }
        Ok(())
    }

    /// The rough solution, if it is as cheap as any can be.
    pub fn proved_by(&mut self, lower_bound: u64) -> Option<Found> {
        self.rough
            .take_if(|rough| rough.1 <= lower_bound)
            .map(|(states, cost)| Found::One(states, cost))
    }

    pub fn rough_ways(&mut self) -> Option<Ways<'static>> {
        self.rough.take().map(|(states, cost)| one_way(states, cost))
    }

    pub fn ways(&self, found: Found) -> Result<Ways<'_>, Halt> {
        Ok(match found {
            Found::One(states, cost) => one_way(states, cost),
            Found::All(Method::Commuting, dag) => {
                let space = self.commuting();
                let (cost, count) =
                    (dag.cost() - space.surcharge(), space.count(&*dag, self.control)?);
                Ways { cost, count, list: Box::new(move |visit| space.list(&*dag, visit)) }
            }
            Found::All(method, dag) => {
                let space = (method == Method::Astar).then(|| self.guided());
                let count = space
                    .as_ref()
                    .map_or_else(|| Ok(dag.count()), |it| it.count(&*dag, self.control))?;
                let cost = dag.cost();
                let list = move |visit: &mut Visitor<'_>| {
                    for path in dag.paths() {
                        let flow = if let Some(it) = &space {
                            it.unfold(&path, visit)
                        } else {
                            visit(&path)
                        };
                        if flow?.is_break() {
                            break;
                        }
                    }
                    Ok(())
                };
                Ways { cost, count, list: Box::new(list) }
            }
            Found::Counted(count, cost) => Ways {
                cost,
                count: count.into(),
                list: Box::new(move |visit| self.list_again(cost, visit)),
            },
        })
    }

    /// A round that counts may be cut short and begun again, so the listing is a round of its own.
    fn list_again(&self, cost: u64, visit: &mut Visitor<'_>) -> Result<(), Halt> {
        let (budget, mut ended) = (Budget::endless(), Ok(()));
        let (descent, mut deepening) =
            (self.descent(&self.guide, &budget), Deepening::new(None, self.control));
        (deepening.lower_bound, deepening.rounds) = (cost, self.deepening.rounds.clone());
        let mut each = |solutions: &[Vec<Step>]| {
            solutions.iter().try_for_each(|steps| {
                visit(&descent.states(steps))
                    .map_err(|halt| ended = Err(halt))
                    .unwrap_or(ControlFlow::Break(()))
            })
        };
        descent.round(&mut deepening, &mut Want::All(&mut each))?;
        ended
    }
}

fn one_way<'a>(states: Vec<State>, cost: u64) -> Ways<'a> {
    Ways { cost, count: 1u8.into(), list: Box::new(move |visit| visit(&states).map(drop)) }
}

fn first_real(space: &Guided<'_>, path: &[State]) -> Result<Vec<State>, Halt> {
    let mut real = Vec::new();
    let _ = space.unfold(path, &mut |states| {
        real = states.to_vec();
        Ok(ControlFlow::Break(()))
    })?;
    Ok(real)
}
