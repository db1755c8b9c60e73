//! One solution, all of them, or their number, for any problem that is built a choice at a time.
//!
//! Implement [`Model`], and give it to a [`Backtrack`]. No method recurses, so a search may be
//! millions of choices deep.

mod count;
mod estimate;
mod forecast;
mod model;
mod split;
mod walk;

use std::ops::ControlFlow;

use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Error, Limit, Report, Stats, Verdict};

pub use estimate::Estimate;
#[doc(hidden)]
pub use forecast::{Unit, nodes_visited_and_left};
pub use model::Model;
use walk::{Kind, Walk};

/// A node of the state-space tree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node<T> {
    /// The index of an earlier node, or `None` at the root.
    pub parent: Option<usize>,
    /// What the caller made of the model here.
    pub label: T,
    /// Whether the model is solved here.
    pub is_solution: bool,
    /// Whether it is unsolved, and has no choices.
    pub is_dead_end: bool,
}

/// A model with the limits to search it under. Each method leaves the model as it found it, and
/// has the whole of the control's time limit.
#[derive(Debug)]
#[must_use]
pub struct Backtrack<'a, M> {
    model: M,
    control: &'a Control,
    name: Option<String>,
    max_nodes: u64,
}

impl<'a, M: Model> Backtrack<'a, M> {
    /// A search of all that extends the model's present state.
    pub fn new(model: M, control: &'a Control) -> Self {
        Self { model, control, name: None, max_nodes: u64::MAX }
    }

    /// Names the problem, so that [`count`](Self::count) can keep the control's checkpoint. The
    /// name must hold everything that changes the count or the order of choices.
    pub fn named(self, problem: impl Into<String>) -> Self {
        Self { name: Some(problem.into()), ..self }
    }

    /// A time limit for all but counts, which falls at the same place on every machine.
    #[doc(hidden)]
    pub fn max_nodes(self, max_nodes: u64) -> Self {
        Self { max_nodes, ..self }
    }

    /// The choices that make the first solution.
    pub fn first(&mut self) -> Report<Vec<M::Choice>> {
        self.first_as(|_, choices| choices.to_vec())
    }

    /// What `convert` makes of the model and the choices at the first solution.
    #[doc(hidden)]
    pub fn first_as<T>(&mut self, convert: impl Fn(&M, &[M::Choice]) -> T) -> Report<T> {
        let mut first = None;
        let Report { verdict, stats, .. } = self.list(|model, choices| {
            first = Some(convert(model, choices));
            ControlFlow::Break(())
        });
        Report::new(verdict.map(|_| first.expect("a solution was shown")), stats)
    }

    /// As [`list`](Self::list), until `each` fails.
    #[doc(hidden)]
    pub fn try_list(
        &mut self,
        mut each: impl FnMut(&M, &[M::Choice]) -> Result<ControlFlow<()>, Error>,
    ) -> Result<Report<u64>, Error> {
        let mut ended = Ok(());
        let report = self.list(|model, choices| {
            each(model, choices)
                .map_err(|error| ended = Err(error))
                .unwrap_or(ControlFlow::Break(()))
        });
        ended.map(|()| report)
    }

    /// Shows `each` the solved model and the choices that made it, for one solution after another
    /// until it breaks, and gives how many were shown. It is `Impossible` if there is none.
    pub fn list(
        &mut self,
        mut each: impl FnMut(&M, &[M::Choice]) -> ControlFlow<()>,
    ) -> Report<u64> {
        let mut shown = 0;
        let (ended, stats) = self.visit(|kind, model, choices| {
            if kind != Kind::Solution {
                return ControlFlow::Continue(());
            }
            shown += 1;
            each(model, choices)
        });
        let verdict = match ended {
            Ok(()) if shown == 0 => {
                Verdict::Impossible { reason: "every choice leads to a dead end".into() }
            }
            ended => ended.map(|()| shown).into(),
        };
        Report::new(verdict, stats)
    }

    /// The first `most` nodes of the state-space tree, in the order of the search. Each is
    /// labelled from the model there and the choices that led to it.
    pub fn tree<T>(
        &mut self,
        most: usize,
        mut label: impl FnMut(&M, &[M::Choice]) -> T,
    ) -> Report<Vec<Node<T>>> {
        let (mut nodes, mut ancestors) = (Vec::new(), Vec::new());
        let (ended, stats) = self.visit(|kind, model, choices| {
            if nodes.len() == most {
                return ControlFlow::Break(());
            }
            ancestors.truncate(choices.len());
            let (parent, label) = (ancestors.last().copied(), label(model, choices));
            ancestors.push(nodes.len());
            let (is_solution, is_dead_end) = (kind == Kind::Solution, kind == Kind::DeadEnd);
            nodes.push(Node { parent, label, is_solution, is_dead_end });
            ControlFlow::Continue(())
        });
        Report::new(ended.map(|()| nodes).into(), stats)
    }

    fn visit(
        &mut self,
        mut each: impl FnMut(Kind, &M, &[M::Choice]) -> ControlFlow<()>,
    ) -> (Result<(), Limit>, Stats) {
        let (control, began) = (self.control.started(), Instant::now());
        let (mut stats, model) = (Stats::default(), &mut self.model);
        let ended = Walk::new(&control).and_then(|mut walk| {
            walk.meter.set_stage("backtracking, nodes");
            let mut run = || {
                while let Some(kind) = walk.step(model)? {
                    if walk.meter.steps() > self.max_nodes {
                        return Err(Limit::Time);
                    }
                    if each(kind, model, &walk.path).is_break() {
                        break;
                    }
                }
                Ok(())
            };
            let ended = run();
            walk.path.iter().rev().for_each(|choice| model.undo(choice));
            (stats.nodes, stats.memory_bytes) = (walk.meter.steps(), walk.memory.peak());
            ended
        });
        stats.seconds = began.elapsed().as_secs_f64();
        (ended, stats)
    }
}
