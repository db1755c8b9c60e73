//! The engines, through their public API.

mod backtrack;
mod known_cases;
mod random_graphs;
