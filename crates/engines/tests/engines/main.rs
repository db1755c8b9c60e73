//! The engines, through their public API.

mod backtrack;
mod deepen;
mod known_cases;
mod random_graphs;
