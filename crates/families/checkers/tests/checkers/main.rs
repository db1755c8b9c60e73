//! The tests of this crate, as one binary.

mod checkers;
mod checkers_notation;
mod checkers_oracle;
mod checkers_requests;
mod kernel;
mod kernel_endgames;
mod kernel_proof_strategy;
