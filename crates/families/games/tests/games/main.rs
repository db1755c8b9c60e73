//! The tests of this crate, as one binary.

mod asking;
mod mnk_requests;
mod mnk_search;
mod nim_oracle;
mod nim_requests;
mod nim_takes;
mod turns;
mod wythoff;
