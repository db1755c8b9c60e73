//! What reading a graph gives.

use super::Names;
use crate::graph::Graph;

/// A graph, with all else that its text says.
#[derive(Clone, Debug)]
pub struct Network {
    pub graph: Graph,
    pub names: Names,
    /// One line that reads back as the same network, with no options.
    pub text: String,
    /// The [name](Self::name), if it is not the text.
    pub(super) name: Option<String>,
    /// The parallel edges that the text reverses, lest they read back as one. In rising order.
    pub(super) turned: Vec<u32>,
    pub from: Option<u32>,
    pub to: Option<u32>,
    pub max_length: Option<u64>,
}

impl Network {
    pub(super) fn new(graph: Graph, names: Names, text: String) -> Self {
        Self {
            graph,
            names,
            text,
            name: None,
            turned: Vec::new(),
            from: None,
            to: None,
            max_length: None,
        }
    }

    /// The graph as it was written, without what only guides the reader. Checkpoints and parts hold
    /// it, so it never changes.
    pub fn name(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.text)
    }
}
