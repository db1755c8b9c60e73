//! Long counts: a plan of independent units, which can be resumed, split into parts and merged.

mod checkpoint_file;
mod decimal;
mod journal;
mod ledger;
pub(crate) mod merge;
mod partial;
mod plan;
mod store;

pub use checkpoint_file::Snapshot;
pub(crate) use decimal::parse_modulus;
pub use journal::Journal;
pub use partial::Tally;
pub use plan::{Part, Plan, Rule};
