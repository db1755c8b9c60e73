//! Searching: in a sorted list, for a peak, for runs, and along a function.

mod answers;
mod binary;
mod extremum;
mod golden;
mod polynomial;
mod requests;
mod shapes;
mod sorted;
#[cfg(test)]
mod tests;

pub use binary::{SearchCost, SearchMethod, search_by, search_cost};
pub use golden::golden_section;
pub use requests::{VERB, answer};
pub use shapes::{longest_run_by, peak_by};
