//! The tests of this crate, as one binary.

mod catalogue;
mod census;
mod check;
mod fast;
mod goal;
mod labels;
mod moves;
mod notation;
mod patterns;
mod picture;
mod solving;
mod table_twin;

use unriddle_runtime::TableCache;
use unriddle_sliding::slide::Slide;

fn uncached() -> Slide {
    Slide::new(TableCache::new(None).into())
}
