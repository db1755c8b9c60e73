//! Cutting a graph at the vertices whose removal disconnects it. Directions are ignored.

use unriddle_math::group::Groups;

use crate::paths::graph::Graph;
use crate::paths::links::{FAR, Links};

/// The edges of each block. Loops belong to none.
pub fn blocks(graph: &Graph) -> Vec<Vec<u32>> {
    struct Frame {
        vertex: u32,
        entered_by: u32,
        next_link: usize,
        /// The height of the edge stack before the edge that led here.
        floor: usize,
        low: u32,
    }
    let links = Links::both_ways(graph);
    let mut depths = vec![FAR; graph.vertices];
    let (mut blocks, mut edges, mut frames) = (Vec::new(), Vec::new(), Vec::new());
    for root in 0..graph.vertices as u32 {
        if depths[root as usize] == FAR {
            depths[root as usize] = 0;
            frames.push(Frame { vertex: root, entered_by: FAR, next_link: 0, floor: 0, low: 0 });
        }
        while let Some(frame) = frames.last_mut() {
            let depth = depths[frame.vertex as usize];
            let Some(link) = links.of(frame.vertex).get(frame.next_link) else {
                let (low, floor) = (frame.low, frame.floor);
                frames.pop();
                if let Some(parent) = frames.last_mut() {
                    parent.low = parent.low.min(low);
                    if low + 1 >= depth {
                        blocks.push(edges.drain(floor..).collect());
                    }
                }
                continue;
            };
            frame.next_link += 1;
            let seen = depths[link.to as usize];
            if seen == FAR {
                depths[link.to as usize] = depth + 1;
                let (vertex, entered_by, floor) = (link.to, link.edge, edges.len());
                frames.push(Frame { vertex, entered_by, next_link: 0, floor, low: depth + 1 });
                edges.push(link.edge);
            } else if seen < depth && link.edge != frame.entered_by {
                frame.low = frame.low.min(seen);
                edges.push(link.edge);
            }
        }
    }
    blocks
}

/// A block that every path between two vertices crosses.
pub struct Crossing {
    pub edges: Vec<u32>,
    pub entry: u32,
    pub exit: u32,
    /// The fewest edges from the entry to the exit.
    pub shortest: usize,
}

/// The blocks between two vertices, last first, if a path joins them.
pub fn chain(graph: &Graph, from: u32, to: u32) -> Option<Vec<Crossing>> {
    let distances = Links::forward(graph).distances(from, None);
    let nearer = distances[to as usize].checked_add(1).map(|_| Links::backward(graph))?;
    let mut blocks = blocks(graph);
    let mut block_of = vec![0; graph.edges.len()];
    for (block, edges) in blocks.iter().enumerate() {
        edges.iter().for_each(|&edge| block_of[edge as usize] = block);
    }
    // Any one path meets the blocks in order, so follow a shortest one backwards.
    let (mut chain, mut vertex, mut current) = (Vec::new(), to, None);
    while vertex != from {
        let wanted = distances[vertex as usize] - 1;
        let link = nearer.of(vertex).iter().find(|link| distances[link.to as usize] == wanted)?;
        let block = block_of[link.edge as usize];
        if current.replace(block) != Some(block) {
            let edges = std::mem::take(&mut blocks[block]);
            chain.push(Crossing { edges, entry: vertex, exit: vertex, shortest: 0 });
        }
        let crossing = chain.last_mut()?;
        (crossing.entry, vertex) = (link.to, link.to);
        crossing.shortest += 1;
    }
    Some(chain)
}

/// The edges of each connected part that has any.
pub fn components(graph: &Graph) -> Vec<Vec<u32>> {
    let mut groups = Groups::new(graph.vertices);
    for edge in &graph.edges {
        groups.join(edge.from, edge.to);
    }
    let mut parts = vec![Vec::new(); graph.vertices];
    for (id, edge) in (0..).zip(&graph.edges) {
        parts[groups.leader(edge.from) as usize].push(id);
    }
    parts.retain(|part| !part.is_empty());
    parts
}
