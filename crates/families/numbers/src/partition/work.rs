//! The steps and memory of one run.

use unriddle_runtime::{Control, Limit, Meter, Reservation};

/// An inner method stops with this when another should take over. It never reaches the user.
pub const GAVE_UP: Limit = Limit::Heuristic;

pub struct Work<'a> {
    pub control: &'a Control,
    pub meter: Meter<'a>,
    /// The step at which the present method gives up.
    last_step: u64,
    free_at_start: u64,
    pub peak_bytes: u64,
}

impl<'a> Work<'a> {
    pub fn new(control: &'a Control) -> Self {
        let (meter, free_at_start) = (control.meter(), control.memory_available());
        Self { control, meter, last_step: u64::MAX, free_at_start, peak_bytes: 0 }
    }

    pub fn steps(&self) -> u64 {
        self.meter.steps()
    }

    #[inline]
    pub fn tick(&mut self, steps: usize) -> Result<(), Limit> {
        self.meter.tick(steps as u64)?;
        if self.meter.steps() > self.last_step { Err(GAVE_UP) } else { Ok(()) }
    }

    /// Runs a method for about this many steps at most. That it gives up is no error.
    pub fn attempt(
        &mut self,
        steps: u64,
        method: impl FnOnce(&mut Self) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let outer = self.last_step;
        self.last_step = outer.min(self.steps().saturating_add(steps));
        let ended = method(self);
        self.last_step = outer;
        if ended == Err(GAVE_UP) { self.tick(0) } else { ended }
    }

    pub fn reserve(&mut self, bytes: u64) -> Result<Reservation, Limit> {
        let mut share = self.control.reserve(0)?;
        self.resize(&mut share, bytes)?;
        Ok(share)
    }

    pub fn resize(&mut self, share: &mut Reservation, bytes: u64) -> Result<(), Limit> {
        share.resize(bytes)?;
        let held = self.free_at_start.saturating_sub(self.control.memory_available());
        self.peak_bytes = self.peak_bytes.max(held);
        Ok(())
    }
}
