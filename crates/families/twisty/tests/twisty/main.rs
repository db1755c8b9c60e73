//! The tests of this crate, as one binary.

mod algorithm;
mod cube;
mod cube_cubies;
mod cube_optimal;
mod cube_questions;
mod cube_two_phase;
mod table_twins;
mod tables;
mod twisty;
mod twisty_input;
mod twisty_notation;
mod twisty_search;
