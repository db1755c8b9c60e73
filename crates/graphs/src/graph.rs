//! A validated graph.

/// Edges may be parallel, and may be loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    /// In units of `10^-weight_decimals`, so that sums are exact. 1 where none was given.
    pub weight: i64,
}

/// Vertices and edges count from 0. Names and places are kept by whoever read the graph.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    pub vertices: usize,
    pub edges: Vec<Edge>,
    pub directed: bool,
    pub weight_decimals: u32,
}

impl Graph {
    pub fn unweighted(
        vertices: usize,
        directed: bool,
        edges: impl IntoIterator<Item = (u32, u32)>,
    ) -> Self {
        let edges = edges.into_iter().map(|(from, to)| Edge { from, to, weight: 1 }).collect();
        Self { vertices, edges, directed, weight_decimals: 0 }
    }

    pub fn is_weighted(&self) -> bool {
        self.weight_decimals > 0 || self.edges.iter().any(|edge| edge.weight != 1)
    }

    /// The same for two edges exactly if they are parallel.
    pub fn pair(&self, &Edge { from, to, .. }: &Edge) -> [u32; 2] {
        if self.directed { [from, to] } else { [from.min(to), from.max(to)] }
    }

    /// Vertices are numbered row by row.
    pub fn grid(rows: u32, cols: u32) -> Self {
        let edges = (0..rows * cols).flat_map(|cell| {
            let right = (cell % cols + 1 < cols).then_some((cell, cell + 1));
            let down = (cell / cols + 1 < rows).then_some((cell, cell + cols));
            right.into_iter().chain(down)
        });
        Self::unweighted((rows * cols) as usize, false, edges)
    }
}
