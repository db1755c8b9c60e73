//! Dealing the units of a plan to the devices, in batches.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use unriddle_gpu::Device;
use unriddle_runtime::platform::Instant;
use unriddle_runtime::text::rough_duration;
use unriddle_runtime::{Control, Error, Halt, Journal, Stats};

/// Long beside the waits between launches, and short enough for progress and checkpoints.
const BATCH_TIME: Duration = Duration::from_millis(100);

/// A method at work on one device.
pub trait Counter {
    /// The units that keep the device busy.
    fn least_batch(&self) -> usize;
    /// The value of each unit. It adds its nodes to `stats`, and sets the memory that it holds.
    fn count(
        &mut self,
        units: &[u64],
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Vec<u128>, Halt>;
}

type Start<'a> = dyn Fn(&Device) -> Result<Box<dyn Counter + 'a>, Halt> + Sync + 'a;

struct Dealer<'a> {
    pending: &'a [u64],
    began: Instant,
    shared: Mutex<Shared>,
}

struct Shared {
    journal: Journal,
    dealt: usize,
    done: usize,
    /// The first reason to end, which stops the other devices too.
    halt: Option<Halt>,
}

/// Runs the pending units below `device_units` on the devices, and leaves the rest pending.
pub fn run(
    journal: Journal,
    device_units: u64,
    devices: &[Device],
    start: &Start<'_>,
    control: &Control,
    stats: &mut Stats,
) -> Result<Journal, Halt> {
    let mut pending = journal.pending();
    pending.retain(|&unit| unit < device_units);
    let shared = Mutex::new(Shared { journal, dealt: 0, done: 0, halt: None });
    let dealer = Dealer { pending: &pending, began: Instant::now(), shared };
    let (scoped, stopper) = control.scoped();
    let halt = |halt| {
        dealer.lock().halt.get_or_insert(halt);
        stopper.interrupt();
    };
    let mut each = vec![Stats::default(); devices.len().min(pending.len())];
    std::thread::scope(|scope| {
        for (device, stats) in devices.iter().zip(&mut each) {
            let mut drive = || dealer.drive(&mut *start(device)?, &scoped, stats);
            let work = move || drive().unwrap_or_else(halt);
            let spawned = std::thread::Builder::new().spawn_scoped(scope, work);
            if let Err(error) = spawned {
                halt(Error::Failed(format!("cannot start a thread for {device}: {error}")).into());
            }
        }
    });
    for device in each {
        stats.nodes += device.nodes;
        stats.table_bytes += device.table_bytes;
        stats.memory_bytes += device.memory_bytes;
    }
    let Shared { mut journal, halt, .. } =
        dealer.shared.into_inner().unwrap_or_else(PoisonError::into_inner);
    journal.save()?;
    halt.map_or(Ok(journal), Err)
}

impl Dealer<'_> {
    fn lock(&self) -> std::sync::MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn drive(
        &self,
        counter: &mut dyn Counter,
        control: &Control,
        stats: &mut Stats,
    ) -> Result<(), Halt> {
        let (mut size, total) = (counter.least_batch(), self.pending.len());
        loop {
            let mut shared = self.lock();
            let units = &self.pending[shared.dealt..total.min(shared.dealt + size)];
            shared.dealt += units.len();
            drop(shared);
            if units.is_empty() {
                return Ok(());
            }
            let began = Instant::now();
            let values = counter.count(units, control, stats)?;
            let growth = BATCH_TIME.div_duration_f64(began.elapsed()).min(2.0);
            size = counter.least_batch().max((size as f64 * growth) as usize);
            let (mut shared, values) = (self.lock(), values.into_iter().map(Into::into));
            shared.journal.record_all(units.iter().copied().zip(values))?;
            shared.done += units.len();
            let (done, left) = (shared.done as u64, (total - shared.done) as f64);
            let left = rough_duration(self.began.elapsed().as_secs_f64() * left / done as f64);
            control.progress(format_args!("counting, {left} left"), done, Some(total as u64));
        }
    }
}
