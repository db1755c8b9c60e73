//! Spanning trees, forests, matchings, connected subgraphs, partitions, and a network's reliability.

pub mod check;
mod determinant;
mod edge_sets;
pub mod edge_words;
mod requests;
pub mod sets;
mod trees;
mod typed;
mod universe;
mod vertex_weights;

pub use edge_sets::EdgeSets;
pub use requests::spec::Kind;
pub use requests::{GRAPH, send_sets};
pub use typed::{Reliability, ReliabilitySettings, Settings, count, reliability};
pub use universe::Universe;
