//! The tests of this crate, as one binary.

mod asking;
mod beatty;
mod celebrity;
mod digits;
mod gray;
mod guess;
mod lists;
mod ricochet;
mod search;
mod select;
mod sort;
mod surd;
