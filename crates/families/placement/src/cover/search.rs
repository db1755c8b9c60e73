//! Counting and listing by either method. Each cover is checked before it goes out.

use std::ops::ControlFlow;

use serde::Serialize;
use unriddle_engines::backtrack::Backtrack;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Error, Halt, Stats, Tally, Verdict};

use super::check::check;
use super::model::{self, Plain};
use super::{Problem, kernel};
use crate::counting::Counting;

/// One exact cover.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cover {
    /// The numbers that [`Problem::add_option`] gave its options, in ascending order.
    pub options: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    #[default]
    Auto,
    Backtrack,
}

#[derive(Clone, Debug, Default)]
pub struct Search {
    pub algorithm: Algorithm,
    pub settings: Counting,
}

impl Search {
    pub fn count(
        &self,
        problem: &Problem,
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Tally, Halt> {
        match self.algorithm {
            Algorithm::Auto => kernel::count(problem, &self.settings, control, stats),
            Algorithm::Backtrack => Backtrack::new(Plain::new(problem), control)
                .named(problem.to_string())
                .tally(self.settings.modulus.clone(), self.settings.part, stats),
        }
    }

    /// The sum of each problem's covers times its weight, over `divisor`, as one plan of the tuned search.
    pub fn count_weighted(
        &self,
        terms: &[(u64, Problem)],
        divisor: u64,
        (name, problem): (&'static str, String),
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Tally, Halt> {
        let courses = kernel::courses(terms, &self.settings, control)?;
        kernel::count_courses(&courses, divisor, (name, problem), &self.settings, control, stats)
    }

    /// Sends covers to `each` until it breaks, and gives how many were sent.
    pub fn list(
        &self,
        problem: &Problem,
        control: &Control,
        stats: &mut Stats,
        each: &mut dyn FnMut(Cover) -> ControlFlow<()>,
    ) -> Result<Verdict<u64>, Error> {
        self.list_as(problem, control, stats, &|cover| cover, each)
    }

    /// The same, with what `prepare` makes of each cover on the thread that finds it.
    pub fn list_as<T: Send>(
        &self,
        problem: &Problem,
        control: &Control,
        stats: &mut Stats,
        prepare: &(dyn Fn(Cover) -> T + Sync),
        each: &mut dyn FnMut(T) -> ControlFlow<()>,
    ) -> Result<Verdict<u64>, Error> {
        let (mut sent, mut fault) = (0, None);
        let checked = |mut options: Vec<usize>| {
            options.sort_unstable();
            check(problem, &options).map(|()| prepare(Cover { options }))
        };
        let mut visit = |cover: Result<T, String>| {
            sent += 1;
            cover.map_err(|cause| fault = Some(cause)).map_or(ControlFlow::Break(()), &mut *each)
        };
        let ended = match self.algorithm {
            Algorithm::Auto => {
                kernel::list(problem, &self.settings, control, stats, &checked, &mut visit)
            }
            Algorithm::Backtrack => {
                let mut search = Backtrack::new(Plain::new(problem), control);
                let outcome = search.list(|_, choices| visit(checked(model::taken(choices))));
                *stats = outcome.stats;
                match outcome.verdict {
                    Verdict::Stopped { limit, .. } => Err(limit),
                    _ => Ok(()),
                }
            }
        };
        match (fault, ended) {
            (Some(fault), _) => Err(Error::Failed(format!("a cover failed its check: {fault}"))),
            (None, Ok(())) if sent == 0 => Ok(Verdict::Impossible { reason: absence(problem) }),
            (None, ended) => Ok(ended.map(|()| sent).into()),
        }
    }

    pub fn first(
        &self,
        problem: &Problem,
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Verdict<Cover>, Error> {
        let mut first = Cover { options: Vec::new() };
        let verdict = self.list(problem, control, stats, &mut |cover| {
            first = cover;
            ControlFlow::Break(())
        })?;
        Ok(verdict.map(|_| first))
    }
}

/// Why there is no cover.
fn absence(problem: &Problem) -> String {
    let is_held = problem.held_items();
    match problem.items(true).find(|&item| !is_held[item as usize] && problem.times(item).least > 0)
    {
        Some(item) => format!("no option holds the item {}", quoted(problem.item_name(item))),
        None => "the search was complete, and no set of options is an exact cover".into(),
    }
}
