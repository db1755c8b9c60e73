//! What a counter talks to: which units are left, and where their values go.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use num_bigint::BigUint;
use serde_json::Value;

use super::checkpoint_file::{Snapshot, refusal};
use super::ledger::Ledger;
use super::partial::{self, Tally};
use super::plan::{Part, Plan, StoredRule};
use super::store::Store;
use crate::platform::Instant;
use crate::text::rough_duration;
use crate::{Control, Error, Halt};

const SHORTEST_INTERVAL: Duration = Duration::from_secs(3);
/// Keeps saving to a twentieth of the run.
const WORK_PER_SAVE: f64 = 20.0;
/// Assumed until a large save has been timed: 400 MB a second.
const SECONDS_PER_BYTE: f64 = 2.5e-9;
/// The time of a smaller save tells the disk's latency, not its speed.
const LEAST_TIMED_BYTES: u64 = 16 << 20;
/// Fewer units than this are too small a sample to tell the time that is left.
const LEAST_SAMPLED_UNITS: u64 = 8;

/// The progress of one part of a plan, kept in the control's checkpoint if it has one.
#[derive(Debug)]
pub struct Journal {
    ledger: Ledger,
    is_part: bool,
    store: Option<Store>,
    /// Whether units were recorded since the last save. Any snapshot on disk is then out of date.
    unsaved: bool,
    saved_at: Instant,
    seconds_per_byte: f64,
    /// The snapshot that was there at the start, until it is taken or out of date.
    resumed: Option<Snapshot>,
}

impl Journal {
    pub fn open(plan: Plan, part: Option<Part>, control: &Control) -> Result<Self, Error> {
        let mut ledger = Ledger::new(plan.into(), part.unwrap_or(Part::WHOLE));
        if !ledger.is_sound() {
            return Err(fault("its plan or its part is unsound"));
        }
        let (mut store, mut resumed) = (None, None);
        if let Some(path) = control.checkpoint_path() {
            let opened = store.insert(Store::open(path, &ledger)?);
            let (found, snapshot) = opened.read()?;
            let other_part = || format!("part {}, not {}", found.part, ledger.part);
            let difference = found.plan.difference(&ledger.plan);
            if let Some(other) = difference.or_else(|| (found.part != ledger.part).then(other_part))
            {
                return Err(refusal(path, format_args!("is for {other}")));
            }
            if !found.is_complete() {
                opened.prove_writable()?;
            }
            (ledger, resumed) = (found, snapshot);
        }
        Ok(Self {
            ledger,
            is_part: part.is_some(),
            store,
            unsaved: false,
            saved_at: Instant::now(),
            seconds_per_byte: SECONDS_PER_BYTE,
            resumed,
        })
    }

    /// This part's units that are not yet done, in order.
    pub fn pending(&self) -> Vec<u64> {
        self.ledger.pending()
    }

    /// The modulus that a unit's value is wanted by, if any.
    pub fn modulus(&self, unit: u64) -> Option<&BigUint> {
        let modulus = match &self.ledger.plan.rule {
            StoredRule::Remainders(moduli) => moduli.get(unit as usize),
            StoredRule::Sum => self.ledger.plan.modulus.as_ref(),
            StoredRule::Quotient(_) => None,
        };
        modulus.map(|modulus| &modulus.0)
    }

    /// Takes a pending unit's value. It drops any snapshot, and saves if that is due.
    pub fn record(&mut self, unit: u64, value: BigUint) -> Result<(), Error> {
        self.record_all([(unit, value)])
    }

    /// For units that share a snapshot: no save falls between them, so a kill loses none.
    pub fn record_all(
        &mut self,
        units: impl IntoIterator<Item = (u64, BigUint)>,
    ) -> Result<(), Error> {
        for (unit, value) in units {
            if !self.ledger.record(unit, value) {
                return Err(fault(&format!("unit {unit} was not pending")));
            }
            (self.unsaved, self.resumed) = (true, None);
        }
        if self.snapshot_due(0) { self.save() } else { Ok(()) }
    }

    pub fn keeps_checkpoint(&self) -> bool {
        self.store.is_some()
    }

    /// Whether enough work has been done to repay a snapshot of this size.
    pub fn snapshot_due(&self, bytes: u64) -> bool {
        self.keeps_checkpoint() && {
            let waited = self.saved_at.elapsed();
            waited >= SHORTEST_INTERVAL
                && waited.as_secs_f64() >= WORK_PER_SAVE * self.seconds_per_byte * bytes as f64
        }
    }

    /// Saves work inside a unit, beside the done units. The blobs are written from where they are.
    pub fn save_snapshot(&mut self, meta: Value, blobs: &[&[u8]]) -> Result<(), Error> {
        self.write(Some(meta), blobs)
    }

    /// Saves the done units. If none was recorded since the last snapshot, that stays on disk.
    pub fn save(&mut self) -> Result<(), Error> {
        if self.unsaved { self.write(None, &[]) } else { Ok(()) }
    }

    fn write(&mut self, meta: Option<Value>, blobs: &[&[u8]]) -> Result<(), Error> {
        let Some(store) = &mut self.store else { return Ok(()) };
        let start = Instant::now();
        store.save(&self.ledger, meta, blobs)?;
        let bytes: u64 = blobs.iter().map(|blob| blob.len() as u64).sum();
        if bytes >= LEAST_TIMED_BYTES {
            self.seconds_per_byte = start.elapsed().as_secs_f64() / bytes as f64;
        }
        (self.unsaved, self.resumed, self.saved_at) = (false, None, Instant::now());
        Ok(())
    }

    pub fn has_snapshot(&self) -> bool {
        self.resumed.is_some()
    }

    /// The work inside a unit that an earlier run saved. It is given once.
    pub fn snapshot(&mut self) -> Option<Snapshot> {
        self.resumed.take()
    }

    /// Runs the pending units on all threads, each with a state of its own, and gives the result
    /// and the states. Progress and the time left come from the finished units, so they should be
    /// alike in size or well mixed.
    pub fn sum_units<S: Send>(
        self,
        control: &Control,
        stage: &str,
        new_state: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, u64) -> Result<BigUint, Halt> + Sync,
    ) -> Result<(Tally, Vec<S>), Halt> {
        let pending = self.pending();
        let (total, began) = (pending.len() as u64, Instant::now());
        let shared = Mutex::new((self, 0));
        let (states, ended) = control.in_stage(stage, total, || {
            control.for_each_unit(pending.into_iter(), new_state, |state, unit| {
                control.check()?;
                let value = work(state, unit)?;
                let (journal, done) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
                *done += 1;
                let forecast =
                    std::fmt::from_fn(|f| match time_left(began.elapsed(), *done, total) {
                        Some(left) => write!(f, "{stage}, {left} left"),
                        None => f.write_str(stage),
                    });
                control.progress(forecast, *done, Some(total));
                journal.record(unit, value).map_err(Halt::from)
            })
        });
        let (mut journal, _) = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        journal.save()?;
        ended?;
        Ok((journal.finish()?, states))
    }

    /// The result, once no unit is pending. The checkpoint stays, and gives it again at once.
    pub fn finish(mut self) -> Result<Tally, Error> {
        self.save()?;
        if !self.ledger.is_complete() {
            return Err(fault("some units are not done"));
        }
        if self.is_part {
            return Ok(Tally::Partial(partial::write(&self.ledger)));
        }
        self.ledger.plan.combine(&self.ledger.values).map(Tally::Count).map_err(fault)
    }
}

/// So that no early return loses finished units. Call [`Journal::save`] to hear of a failure.
impl Drop for Journal {
    fn drop(&mut self) {
        let _ = self.save();
    }
}

pub fn time_left(spent: Duration, done: u64, total: u64) -> Option<String> {
    let seconds = spent.as_secs_f64() * (total - done) as f64 / done as f64;
    (done >= LEAST_SAMPLED_UNITS).then(|| rough_duration(seconds))
}

fn fault(cause: &str) -> Error {
    Error::Failed(format!("the count failed its own check: {cause}"))
}
