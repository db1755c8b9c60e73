//! The tests of this crate, as one binary.

mod check;
mod compile;
mod diagnostic;
mod examples;
mod expressions;
mod faults;
mod games;
mod language;
mod limits;
mod requests;
mod search;
mod statements;
