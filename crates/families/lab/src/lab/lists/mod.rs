//! What `sort`, `select` and `search` share: their lists, counts and traces.

mod key;
mod list;
mod pivots;
mod seeded;
mod tally;
mod trace;

pub use key::{Item, SortKey};
pub use list::{Drawable, List, VALUES};
pub(super) use seeded::SEEDING;
pub use seeded::{DATA, Data, SIZE, Seeded};
pub use tally::{Counts, Desk, Tally};
pub use trace::{Step, Steps, sign, with_steps};
