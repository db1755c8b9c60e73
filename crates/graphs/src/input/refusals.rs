//! The limits on a graph, and the refusals that all readers give.

use unriddle_input::Fault;
use unriddle_input::text::grouped;

pub const MOST_VERTICES: u64 = 1_000_000;
const MOST_EDGES: u64 = 2_000_000;
/// Of brackets, subgraphs and elements.
pub const MOST_DEPTH: usize = 64;

pub fn malformed(line: usize, cause: impl Into<String>) -> Fault {
    Fault::malformed(cause).at_line(line)
}

pub fn too_deep(line: usize) -> Fault {
    Fault::too_large(format!("a graph's text nests {MOST_DEPTH} deep at most")).at_line(line)
}

pub fn check_limits(vertices: u64, edges: u64) -> Result<(), Fault> {
    let (most, what) = match (vertices > MOST_VERTICES, edges > MOST_EDGES) {
        (true, _) => (MOST_VERTICES, "vertices"),
        (_, true) => (MOST_EDGES, "edges"),
        _ => return Ok(()),
    };
    Err(Fault::too_large(format!("the graph is over the limit of {} {what}", grouped(most))))
}
