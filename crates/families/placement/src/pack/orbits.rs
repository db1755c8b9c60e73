//! Picking one member of each orbit from a stream, in bounded memory.

use foldhash::HashSet;
use unriddle_runtime::{Intake, Limit};

/// To pick the least member takes no memory, but a search can be among the others for ages. So at
/// first an orbit's earliest member is picked, and the orbit is remembered. When memory is full, an
/// orbit that is not in it has not been met at all, so its least member is still to come.
pub struct Orbits {
    met: HashSet<Vec<u32>>,
    bytes_left: usize,
    intake: Intake,
}

impl Orbits {
    pub fn new(bytes: usize, intake: Intake) -> Self {
        Self { met: HashSet::default(), bytes_left: bytes, intake }
    }

    /// `others` are the members of its orbit that the stream holds. Each comes in it once.
    pub fn picks(
        &mut self,
        member: &[u32],
        others: impl Iterator<Item = Vec<u32>>,
    ) -> Result<bool, Limit> {
        let Some(other) = others.filter(|other| other != member).min() else { return Ok(true) };
        let least = member.min(&other);
        if self.met.contains(least) {
            return Ok(false);
        }
        if self.bytes_left == 0 {
            return Ok(member == least);
        }
        let bytes = size_of_val(least) + 3 * size_of::<Vec<u32>>();
        self.intake.keep(bytes)?;
        self.bytes_left = self.bytes_left.saturating_sub(bytes);
        Ok(self.met.insert(least.to_vec()))
    }
}
