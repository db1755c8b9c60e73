//! Counting and listing solutions.

use std::cell::RefCell;
use std::ops::ControlFlow;

use foldhash::HashMap;
use num_bigint::BigUint;
use unriddle_engines::search::corridor::{Corridor, Names, Visitor, concluded};
use unriddle_runtime::{Control, Halt, Report, Verdict};
use unriddle_task::search::Budget;

use super::blind::Blind;
use super::{Analysed, Searchable, Settings};
use crate::rules::puzzle::layout::State;
use crate::rules::replay;

/// The number of solutions, and the cost of the cheapest.
pub type Count = (BigUint, u64);

/// The solutions, or their count where they have been shown already.
enum Gathered {
    Corridor(Corridor<State>),
    Shown(Count),
}

impl Searchable<'_> {
    /// Counts the cheapest solutions, and shows each to `visit`, with its cost, until that breaks.
    pub fn all_shortest(
        &self,
        max_length: Option<u64>,
        control: &Control,
        visit: &mut Visitor<'_, State>,
    ) -> Result<Report<Count>, Halt> {
        self.rules.refuse_game()?;
        let visit = RefCell::new(visit);
        let blind = &mut |budget: &Budget| {
            let space = Blind::new(self);
            let report = space
                .searcher(max_length, budget, control)
                .all_shortest(!self.rules.has_costs())?;
            if let Verdict::Solved(dag) = &report.verdict {
                for path in dag.paths() {
                    if visit.borrow_mut()(&path, dag.cost())?.is_break() {
                        break;
                    }
                }
            }
            Ok(report.map(|dag| (dag.count(), dag.cost())))
        };
        self.escalate(max_length, control, blind, &mut |Analysed { solver, coding }| {
            solver
                .all_shortest(control, &mut |path, cost| {
                    visit.borrow_mut()(&coding.states(path), cost)
                })
                .map(Some)
        })
    }

    /// The same for the solutions that the settings take. Unless it `counts`, the count may be 0.
    pub fn solutions(
        &self,
        settings: &Settings,
        counts: bool,
        control: &Control,
        visit: &mut Visitor<'_, State>,
    ) -> Result<Report<Count>, Halt> {
        if settings.slack == 0 && !settings.distinct {
            return self.all_shortest(settings.max_length, control, visit);
        }
        let Report { verdict, stats, .. } = self.gathered(settings, control, visit)?;
        let names: &mut Names<'_, State> = &mut self.names();
        let mut shown = verdict.map(|gathered| match gathered {
            Gathered::Shown((count, cost)) => (cost, Ok(count)),
            Gathered::Corridor(it) => {
                (it.cost(), it.show(settings.distinct.then_some(names), counts, control, visit))
            }
        });
        if let Verdict::Solved((_, Err(halt @ Halt::Fault(_)))) = &mut shown {
            return Err(halt.clone());
        }
        Ok(Report::new(concluded(shown)?, stats))
    }

    /// Also checks the first solution on the plain model.
    pub fn count(&self, settings: &Settings, control: &Control) -> Result<Report<Count>, Halt> {
        self.solutions(settings, true, control, &mut |states, cost| {
            replay::Namer::new(self.rules, control).moves(states, cost)?;
            Ok(ControlFlow::Break(()))
        })
    }

    /// Whether there is just one cheapest solution, up to the order of moves that commute.
    pub(super) fn is_unique(&self, control: &Control) -> Result<bool, Halt> {
        let settings = Settings { distinct: true, ..Settings::default() };
        match self.gathered(&settings, control, &mut |_, _| Ok(ControlFlow::Break(())))?.verdict {
            Verdict::Solved(Gathered::Shown((count, _))) => Ok(count == 1u8.into()),
            Verdict::Solved(Gathered::Corridor(it)) => it.is_unique(&mut self.names(), control),
            Verdict::Impossible { .. } => Ok(false),
            Verdict::Stopped { limit, .. } => Err(limit.into()),
        }
    }

    fn gathered(
        &self,
        settings: &Settings,
        control: &Control,
        visit: &mut Visitor<'_, State>,
    ) -> Result<Report<Gathered>, Halt> {
        self.rules.refuse_game()?;
        let Settings { max_length, slack, .. } = *settings;
        let blind = &mut |budget: &Budget| {
            Ok(Blind::new(self)
                .searcher(max_length, budget, control)
                .corridor(slack)?
                .map(Gathered::Corridor))
        };
        self.escalate(max_length, control, blind, &mut |Analysed { solver, coding }| {
            if slack == 0
                && let Some(report) = solver
                    .all_unordered(control, &mut |path, cost| visit(&coding.states(path), cost))?
            {
                return Ok(Some(report.map(Gathered::Shown)));
            }
            let report = solver.corridor(slack, control)?;
            Ok(Some(report.map(|it| Gathered::Corridor(it.map(|values| coding.state(&values))))))
        })
    }

    /// A move is the same wherever it has the same name and arguments.
    fn names(&self) -> impl FnMut(&State) -> Result<Vec<(State, u64, u64)>, Halt> {
        let mut numbers = HashMap::default();
        move |state| {
            let moves =
                self.rules.puzzle.attempts(state).map_err(|fault| self.rules.error(fault))?;
            let named = moves.into_iter().map(|step| {
                let (name, fresh) = (self.rules.label(&step), numbers.len() as u64);
                (step.state, step.cost, *numbers.entry(name).or_insert(fresh))
            });
            Ok(named.collect())
        }
    }
}
