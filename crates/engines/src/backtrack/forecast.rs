//! The progress of a count, in nodes rather than units, since units differ by orders of magnitude.
//!
//! A hundredth of one thread's time goes to probes of the units that are not finished.

use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::platform::Instant;
use unriddle_runtime::text::rough_duration;
use unriddle_runtime::{Control, Limit};

use super::Model;
use super::estimate::probe;
use super::split::{Cursor, Split};

const INTERVAL: Duration = Duration::from_millis(200);
const WORK_PER_PROBING: u32 = 100;
const SCALE: u64 = 1000;

#[derive(Clone, Copy, Default)]
pub struct Unit {
    pub is_pending: bool,
    pub visited: f64,
    pub probes: f64,
    /// The sum of the probes' estimates.
    pub probed_nodes: f64,
}

pub struct Forecast<'a, M: Model> {
    root: &'a M,
    split: &'a Split<M::Choice>,
    units: Vec<Unit>,
    /// Made when it is first needed, so that a short count pays nothing.
    scout: Option<Cursor<M>>,
    next_probed: usize,
    random: ChaCha8Rng,
    began: Instant,
    due: Instant,
}

impl<'a, M: Model + Clone> Forecast<'a, M> {
    pub fn new(root: &'a M, split: &'a Split<M::Choice>, pending: &[u64]) -> Self {
        let mut units = vec![Unit::default(); split.units.len()];
        pending.iter().for_each(|&unit| units[unit as usize].is_pending = true);
        let (random, began) = (ChaCha8Rng::seed_from_u64(0), Instant::now());
        let due = began + INTERVAL;
        Self { root, split, units, scout: None, next_probed: 0, random, began, due }
    }

    /// Notes how far a unit has come, and reports the progress if that is due.
    pub fn note(
        &mut self,
        unit: usize,
        visited: u64,
        is_done: bool,
        control: &Control,
    ) -> Result<(), Limit> {
        self.units[unit] =
            Unit { is_pending: !is_done, visited: visited as f64, ..self.units[unit] };
        let now = Instant::now();
        if now < self.due {
            return Ok(());
        }
        self.probe_until(now + INTERVAL / WORK_PER_PROBING, control)?;
        self.due = now + now.elapsed() * WORK_PER_PROBING;
        self.due = self.due.max(now + INTERVAL);
        let (visited, left) = nodes_visited_and_left(&self.units);
        let time_left = rough_duration(self.began.elapsed().as_secs_f64() * left / visited);
        let done = (SCALE as f64 * visited / (visited + left)) as u64;
        control.progress(format_args!("counting, {time_left} left"), done, Some(SCALE));
        Ok(())
    }

    fn probe_until(&mut self, end: Instant, control: &Control) -> Result<(), Limit> {
        let scout = self.scout.get_or_insert_with(|| Cursor::new(self.root.clone()));
        let (mut meter, count) = (control.meter(), self.units.len());
        while let Some(index) = (self.next_probed..count)
            .chain(0..self.next_probed)
            .find(|&index| self.units[index].is_pending)
        {
            scout.go(self.split.units[index], &self.split.links, &mut meter)?;
            let unit = &mut self.units[index];
            unit.probed_nodes += probe(&mut scout.model, &mut self.random, &mut meter)?.nodes;
            unit.probes += 1.0;
            self.next_probed = index + 1;
            if Instant::now() >= end {
                break;
            }
        }
        Ok(())
    }
}

/// A unit that has had no probe is taken to be like the pending ones that have.
pub fn nodes_visited_and_left(units: &[Unit]) -> (f64, f64) {
    let pending = || units.iter().filter(|unit| unit.is_pending);
    let size = |unit: &Unit| (unit.probes > 0.0).then(|| unit.probed_nodes / unit.probes);
    let usual =
        pending().filter_map(size).sum::<f64>() / pending().filter_map(size).count().max(1) as f64;
    let left = pending().map(|unit| (size(unit).unwrap_or(usual) - unit.visited).max(1.0));
    (units.iter().map(|unit| unit.visited).sum(), left.sum())
}
