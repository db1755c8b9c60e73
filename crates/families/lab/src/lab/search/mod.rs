//! Searching: in a sorted list, for a peak, for runs, and along a function.

mod answers;
pub mod binary;
mod extremum;
mod polynomial;
mod requests;
mod shapes;
mod sorted;

pub use binary::{SearchMethod, golden_section, search_by};
pub use requests::{VERB, answer};
pub use shapes::{longest_run_by, peak_by};
