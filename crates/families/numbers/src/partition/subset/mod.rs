//! The heaviest subset that does not pass a target. For two heaps, the target is half the total.
//!
//! A method runs on keys, and offers each subset whose keys fall in a window. The window is wide
//! enough for every rounding error, and [`Best`] judges the offers exactly.

pub mod auto;
mod best;
mod complete;
pub mod differencing;
mod meeting;
pub mod table;

use num_bigint::BigInt;
use unriddle_runtime::Limit;

pub use self::best::{Best, Goal, others};
use super::word::{Keys, Word};
use super::work::Work;

const HEADROOM: u64 = 3;
pub const MOST_FOR_GRAY: usize = 64;

/// The exact methods that run on keys.
#[derive(Clone, Copy)]
pub enum Method {
    CompleteDifferencing,
    Gray,
    TwoLists,
    FourLists,
}

impl Best<'_> {
    /// Runs a method to its end, which proves the best subset.
    pub fn search(&mut self, method: Method, work: &mut Work<'_>) -> Result<(), Limit> {
        let widths = [Self::search_on::<i64>, Self::search_on::<i128>, Self::search_on::<BigInt>];
        for search in widths {
            if !self.proved {
                self.doubts = 0;
                work.attempt(u64::MAX, |work| search(self, method, work))?;
            }
        }
        Ok(())
    }

    fn search_on<W: Word>(&mut self, method: Method, work: &mut Work<'_>) -> Result<(), Limit> {
        let keys = &Keys::<W>::new(self.goal.items, HEADROOM);
        match method {
            Method::CompleteDifferencing => complete::differencing(self, keys, work),
            Method::Gray => complete::gray(self, keys, work),
            Method::TwoLists => meeting::two_lists(self, keys, work),
            Method::FourLists => meeting::four_lists(self, keys, work),
        }?;
        self.proved = true;
        Ok(())
    }
}
