//! Counting a few of a device's cases again on the processor.
//!
//! A sum of cases has no check of its own. This shows a kernel that is miscompiled or races, at the
//! size that is asked for. It does not show a rare fault.

use unriddle_gpu::Device;
use unriddle_runtime::{Control, Error, Halt};

use crate::queens::kernel::cases::Case;
use crate::queens::kernel::quadrant::Quadrant;
use crate::queens::kernel::vectors::Portable;
use crate::queens::kernel::worker::{Board, Worker};

/// Past this, one case would keep the device waiting too long.
const LARGEST_AUDITED: u32 = 25;

pub struct Auditor {
    n: u32,
    batches: u64,
}

impl Auditor {
    pub fn new(n: u32) -> Self {
        Self { n, batches: 0 }
    }

    /// Recounts the case with the largest count in batches 1, 2, 4, 8 and so on.
    pub fn review(
        &mut self,
        device: &Device,
        cases: &[Case],
        counts: &[u64],
        control: &Control,
    ) -> Result<(), Halt> {
        self.batches += 1;
        let due = self.n <= LARGEST_AUDITED && self.batches.is_power_of_two();
        let largest = cases.iter().zip(counts).max_by_key(|&(_, count)| count);
        let Some((case, &count)) = largest.filter(|_| due) else { return Ok(()) };
        let board = Board::new(self.n, Quadrant::new(self.n, 0, control)?, control);
        // Nine chunks hold the words of any board.
        let expected = Worker::<_, 9>::new(Portable, &board, control)?.count(case)?;
        if expected != u128::from(count) {
            Err(Error::Failed(format!(
                "{device} failed a check: it gave {count} for a case where the processor gives \
                 {expected}. Distrust what it has saved, and count on the processor"
            )))?;
        }
        Ok(())
    }
}
