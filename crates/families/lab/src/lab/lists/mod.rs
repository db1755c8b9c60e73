//! What `sort`, `select` and `search` share: their lists, counts and traces.

mod item;
mod key;
mod list;
mod pivots;
mod seeded;
mod tally;
#[cfg(test)]
pub mod testing;
mod trace;

pub use item::Item;
pub use key::SortKey;
pub use list::{List, VALUES};
pub use seeded::{DATA, Data, SIZE, Seeded};
pub use tally::{Counts, Desk, Tally};
pub use trace::{Recorder, check_drawn};
