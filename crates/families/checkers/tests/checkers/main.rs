//! The tests of this crate, as one binary.

mod advice;
mod asking;
mod endgames;
mod kernel;
mod notation;
mod oracle;
mod requests;
