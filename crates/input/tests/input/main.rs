//! The tests of this crate, as one binary.

mod decimal;
mod fault;
mod grid;
mod heading;
mod lines;
mod list;
mod literal;
mod range;
mod table;
mod text;
mod whole;
