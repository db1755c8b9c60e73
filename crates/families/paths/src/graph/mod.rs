//! Spanning trees, forests, matchings, connected subgraphs, partitions, and a network's reliability.

pub mod check;
mod determinant;
pub mod edge_words;
mod requests;
pub mod sets;

pub use requests::{GRAPH, send_sets};
