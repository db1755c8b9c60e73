//! Long counts: a plan of independent units, which can be resumed, split into parts and merged.

mod checkpoint_file;
pub mod journal;
mod ledger;
pub mod partial;
mod plan;
mod store;

pub use checkpoint_file::Snapshot;
pub use journal::Journal;
pub use ledger::Ledger;
pub use partial::Tally;
pub use plan::{Part, Plan, Rule, sha256};
