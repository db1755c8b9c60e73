//! The tests of this crate, as one binary.

mod arrange;
mod gray;
mod group;
mod permutation;
mod ranking;
mod recurrence;
mod recurrence_primes;
mod words;
