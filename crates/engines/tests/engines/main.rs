//! The engines, through their public API.

mod backtrack;
mod deepen;
mod games;
mod known_cases;
mod layers;
mod random_graphs;
mod tables;
