//! Splitting weights into heaps as evenly as possible, and subset sum.

mod amount;
mod instance;
mod items;
mod multiway;
mod notation;
mod picture;
mod requests;
mod solving;
mod spec;
mod subset;
mod sums;
#[cfg(test)]
mod tests;
mod trace;
mod typed;
mod verify;
mod weight;
mod word;
mod work;

pub use instance::Settings;
pub use requests::Partition;
pub use typed::{solve, verify};
pub use verify::Split;
pub use weight::Weight;
