//! Splitting weights into heaps as evenly as possible, and subset sum.

pub mod amount;
mod answers;
mod equal_sizes;
pub mod instance;
pub mod multiway;
mod requests;
pub mod solving;
mod spec;
mod subset;
mod sums;
mod trace;
mod verify;
pub mod weight;
mod word;
pub mod work;

pub use instance::Settings;
pub use requests::PARTITION;
pub use solving::{solve, verify};
pub use verify::Split;
pub use weight::Weight;
