//! The tests of this crate, as one binary.

mod input;
mod input_doubts;
mod input_formats;
mod input_tables;
