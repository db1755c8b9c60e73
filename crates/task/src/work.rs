//! An allowance of steps, so that a derivation takes no longer than the search has justified.

use unriddle_runtime::{Control, Meter};

pub struct Work<'a> {
    left: u64,
    meter: Meter<'a>,
}

impl<'a> Work<'a> {
    pub fn new(steps: u64, control: &'a Control) -> Self {
        Self { left: steps, meter: control.meter() }
    }

    /// `None` once the allowance is spent, or the job must stop.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        let left = self.left.checked_sub(steps as u64 + 1);
        let left = left.filter(|_| self.meter.tick(steps as u64 + 1).is_ok());
        self.left = left.unwrap_or(0);
        left.map(drop)
    }

    pub fn can_afford(&self, steps: usize) -> bool {
        self.left > steps as u64
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Runs `part` with `most` of the steps at most.
    pub fn limited<T>(&mut self, most: u64, part: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(most);
        self.left -= kept;
        let result = part(self);
        self.left += kept;
        result
    }
}
