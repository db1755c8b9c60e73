//! Any number of heaps, with the least range: the heaviest heap less the lightest.

mod best;
mod fractional;
mod fresh;
mod gathering;
pub mod heuristics;
mod polish;
mod pool;
mod search;
pub mod sequential;
pub mod staircase;

use unriddle_runtime::Limit;

pub use self::best::{Best, Heaps};
use super::work::Work;

/// Heuristics first, since a split that meets the floor needs no search.
pub fn auto(best: &mut Best<'_>, work: &mut Work<'_>) -> Result<(), Limit> {
    /// Up to here, the exact search is quicker than thorough polishing.
    const FEW_ITEMS: usize = 36;
    const MOST_DIFFERENCING_STEPS: usize = 20_000_000;
    let (items, count) = (best.items, best.heaps.len());
    if !best.proved {
        best.offer(heuristics::fill(items, count, &0.into()));
    }
    if !best.proved && items.len().saturating_mul(count) <= MOST_DIFFERENCING_STEPS {
        best.offer(heuristics::differencing(items, count, work)?);
    }
    polish::pairs(best, 20, work)?;
    sequential::search(best, false, work)?;
    if items.len() > FEW_ITEMS {
        polish::pairs(best, 32, work)?;
        polish::groups(best, 3, work)?;
        if items.len() > 2 * FEW_ITEMS {
            polish::pairs(best, 40, work)?;
            polish::groups(best, 4, work)?;
        }
    }
    sequential::search(best, true, work)
}
