//! The classic algorithms, to run, count and see.

#[cfg(test)]
mod asking;
mod beatty;
mod celebrity;
mod digits;
mod family;
mod gray;
mod guess;
mod lists;
mod ricochet;
mod search;
mod select;
mod sort;
mod surd;
mod verb;

pub use beatty::{Beatty, Substitution};
pub use celebrity::{Inquiry, celebrity};
pub use family::Lab;
pub use gray::{gray_decode, gray_encode};
pub use guess::{Expectation, Guessing, guessing};
pub use lists::{Counts, SortKey, Tally};
pub use search::{
    SearchCost, SearchMethod, golden_section, longest_run_by, peak_by, search_by, search_cost,
};
pub use select::select_by;
pub use sort::{SortMethod, sort, sort_by, sort_by_key};
