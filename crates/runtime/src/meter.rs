//! Checking limits from a hot loop.

use crate::platform::Instant;
use std::time::Duration;

use crate::{Control, Limit};

const POLL_INTERVAL: Duration = Duration::from_millis(1);
const MOST_STEPS_BETWEEN_POLLS: u64 = 1 << 16;

/// Counts one thread's steps, and checks the control about once a millisecond, whether a step
/// takes nanoseconds or much longer.
#[derive(Debug)]
pub struct Meter<'a> {
    control: &'a Control,
    steps: u64,
    next_poll: u64,
    stride: u64,
    last_poll: Instant,
    stage: Option<String>,
}

#[doc(hidden)]
impl Control {
    pub fn meter(&self) -> Meter<'_> {
        let last_poll = Instant::now();
        Meter { control: self, steps: 0, next_poll: 0, stride: 1, last_poll, stage: None }
    }
}

impl Meter<'_> {
    /// From now on, reports the step count as the progress of this stage.
    pub fn set_stage(&mut self, stage: impl Into<String>) {
        self.stage = Some(stage.into());
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Counts `steps` more, and fails once the job must stop.
    #[inline]
    pub fn tick(&mut self, steps: u64) -> Result<(), Limit> {
        self.steps += steps;
        if self.steps >= self.next_poll { self.poll() } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Limit> {
        self.control.check()?;
        let now = Instant::now();
        self.stride = if now - self.last_poll < POLL_INTERVAL {
            (self.stride * 2).min(MOST_STEPS_BETWEEN_POLLS)
        } else {
            self.stride.div_ceil(2)
        };
        self.last_poll = now;
        self.next_poll = self.steps + self.stride;
        if let Some(stage) = &self.stage {
            self.control.progress(stage, self.steps, None);
        }
        Ok(())
    }
}
