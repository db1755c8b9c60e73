//! The classic algorithms, to run, count and see.

pub mod beatty;
pub mod celebrity;
pub mod digits;
mod family;
mod gray;
pub mod guess;
pub mod lists;
pub mod ricochet;
pub mod search;
pub mod select;
pub mod sort;
pub mod surd;
mod trace;
mod verb;

pub use beatty::{Beatty, Substitution};
pub use celebrity::Inquiry;
pub use family::LAB;
pub use lists::{Counts, SortKey, Tally};
pub use search::{SearchMethod, golden_section, longest_run_by, peak_by, search_by};
pub use select::select_by;
pub use sort::{SortMethod, sort, sort_by, sort_by_key};
pub use unriddle_math::gray::{decode_big as gray_decode, encode_big as gray_encode};
