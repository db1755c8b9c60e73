//! Whether a count that may run on either device is quicker on the GPUs.

use unriddle_runtime::{Control, Error, Halt, Stats};

use crate::{Device, device};

/// For starting the driver and compiling the kernels.
const START_SECONDS: f64 = 1.0;
/// The driver and NVRTC take main memory that no limit can hold them to.
const LEAST_MEMORY_BYTES: u64 = 1 << 30;
/// Forecasts are an H100's. An older GPU's multiprocessors do about this part of that work.
const CAUTION: f64 = 0.5;

/// How long a count would take on one thread of a processor, and on one multiprocessor of a GPU.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub thread_seconds: f64,
    pub multiprocessor_seconds: f64,
}

impl Forecast {
    /// Gives `None` where the processor should count: it is as quick, or the GPUs are of no use.
    pub fn count_if_quicker<T>(
        self,
        control: &Control,
        stats: &mut Stats,
        count: impl FnOnce(&[Device], &mut Stats) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let to_beat = self.thread_seconds / control.thread_count() as f64 - START_SECONDS;
        if to_beat <= 0.0 || control.memory_available() < LEAST_MEMORY_BYTES {
            return Ok(None);
        }
        let cause = match device::find() {
            Err(cause) => cause,
            Ok(devices) => {
                let multiprocessors: u32 = devices.iter().map(Device::multiprocessors).sum();
                if to_beat * f64::from(multiprocessors) * CAUTION <= self.multiprocessor_seconds {
                    return Ok(None);
                }
                // What a failing GPU has saved is not to be built on unasked.
                let has_saved = |it: &Stats| it.nodes > 0 && control.checkpoint_path().is_some();
                match count(&devices, stats) {
                    Err(Halt::Error(Error::Failed(cause))) if !has_saved(stats) => cause,
                    ended => return ended.map(Some),
                }
            }
        };
        if ![device::NO_DRIVER, device::NO_DEVICE].contains(&&*cause) {
            control.notice(&format!("counting on the processor, and not on a GPU: {cause}"));
        }
        *stats = Stats::default();
        Ok(None)
    }
}
