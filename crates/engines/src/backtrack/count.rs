//! Counting the subtrees of a split on all threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use num_bigint::BigUint;
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{
    Error, Fault, Halt, Journal, Limit, Part, Plan, Report, Rule, Stats, Tally,
};

use super::forecast::Forecast;
use super::split::{self, Cursor, split};
use super::walk::{Kind, Walk};
use super::{Backtrack, Model};

const NODES_BETWEEN_NOTES: u64 = 1 << 14;

impl<M: Model<Choice: Send + Sync> + Clone + Send + Sync> Backtrack<'_, M> {
    /// Counts the solutions on all threads, each with a clone of the model. A count of 0 is
    /// `Solved`. A long count reports its progress, and an estimate of the time that is left.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the control has a checkpoint, and either the problem is not
    /// [named](Self::named) or the file is for another; [`Error::Failed`] if it cannot be saved.
    pub fn count(&self) -> Result<Report<BigUint>, Error> {
        let mut stats = Stats::default();
        let verdict = Tally::verdict(self.tally(None, None, &mut stats))?;
        Ok(Report::new(verdict, stats))
    }

    /// [`count`](Self::count), with the options of a family's `count`. It adds to `stats`.
    #[doc(hidden)]
    pub fn tally(
        &self,
        modulus: Option<BigUint>,
        part: Option<Part>,
        stats: &mut Stats,
    ) -> Result<Tally, Halt> {
        let (control, began) = (&self.control.started(), Instant::now());
        if self.name.is_none() && (control.checkpoint_path().is_some() || part.is_some()) {
            let message = "a count in a checkpoint or in parts needs a name; call `named` first";
            return Err(Fault::malformed(message).into());
        }
        let (model, name) = (&self.model, self.name.as_deref().unwrap_or_default());
        let split = split(model.clone(), control)?;
        let plan = Plan {
            name: split::PLAN,
            version: split::VERSION,
            problem: format!("{name} (tree {:08x})", split.shape),
            units: split.units.len() as u64,
            rule: Rule::Sum { modulus },
        };
        let journal = Journal::open(plan, part, control)?;
        let forecast = Mutex::new(Forecast::new(model, &split, &journal.pending()));
        // Each unit counts its own root.
        let nodes = AtomicU64::new((split.links.len() + 1 - split.units.len()) as u64);
        let count_unit = |cursor: &mut Cursor<M>, unit: usize| {
            cursor.go(split.units[unit], &split.links, &mut control.meter())?;
            let mut walk = Walk::new(control)?;
            let solutions = count_below(&mut cursor.model, &mut walk, |visited, is_done| {
                let mut forecast = forecast.lock().unwrap_or_else(PoisonError::into_inner);
                forecast.note(unit, visited, is_done, control)
            });
            nodes.fetch_add(walk.meter.steps(), Relaxed);
            solutions
        };
        let ended = journal.sum_units(
            &control.without_progress(),
            "counting",
            || Cursor::new(model.clone()),
            |cursor, unit| Ok(count_unit(cursor, unit as usize)?.into()),
        );
        stats.nodes += nodes.into_inner();
        stats.memory_bytes = stats.memory_bytes.max(split.memory.peak());
        stats.seconds += began.elapsed().as_secs_f64();
        ended.map(|(tally, _)| tally)
    }
}

/// Solutions are met one at a time, so 64 bits cannot wrap.
fn count_below<M: Model>(
    model: &mut M,
    walk: &mut Walk<'_, M::Choice>,
    note: impl Fn(u64, bool) -> Result<(), Limit>,
) -> Result<u64, Limit> {
    let mut solutions = 0;
    while let Some(kind) = walk.step(model)? {
        solutions += u64::from(kind == Kind::Solution);
        if walk.meter.steps().is_multiple_of(NODES_BETWEEN_NOTES) {
            note(walk.meter.steps(), false)?;
        }
    }
    note(walk.meter.steps(), true)?;
    Ok(solutions)
}
