//! The classic algorithms, to run, count and see.

mod family;
mod lists;
mod search;
mod select;
mod sort;

#[doc(hidden)]
pub use family::Lab;
pub use lists::{Counts, SortKey, Tally};
pub use search::{
    SearchCost, SearchMethod, golden_section, longest_run_by, peak_by, search_by, search_cost,
};
pub use select::select_by;
pub use sort::{SortMethod, sort, sort_by, sort_by_key};
