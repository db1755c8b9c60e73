//! A puzzle as variables, operators and a goal; what can be derived from that; and a solver that
//! uses it. Nothing here knows where a task came from. `docs/methods/tasks.md` has the theory.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

mod commuting;
mod cube;
pub mod game;
mod invariants;
mod layout;
mod matcher;
mod moves;
mod operator;
mod pruning;
mod ranks;
mod reach;
mod recode;
pub mod search;
mod solver;
mod symmetry;
mod tables;
mod task;
mod values;
mod variables;
mod work;

pub use cube::Cube;
pub use layout::{Field, Layout, State};
pub use matcher::Matcher;
pub use operator::{Operator, Source};
pub use solver::{Account, MAY_FAIL, Method, Plan, Settings, Solver, Tangle, Uses, Workshop};
pub use task::{Draft, Task};
pub use values::Values;
pub use variables::{MOST_VALUES, Variable, Variables};
pub use work::Work;
