//! Counts that a determinant gives, with no sweep.

mod kasteleyn;
mod kirchhoff;
mod matrix;

use unriddle_graphs::input::Network;
use unriddle_runtime::{Control, Limit};

use super::sets::{Rule, Shape};
use crate::paths::methods::totals;
use crate::paths::question::Counts;

/// Up to this short side, a sweep of a grid's matchings is the quicker.
const MOST_SWEPT_SIDE: u64 = 8;

/// For spanning trees, and the perfect matchings of a wide grid, with or without holes.
pub fn applies(network: &Network, rule: &Rule) -> bool {
    let is_wide =
        network.names.grid().is_some_and(|(it, _)| it.rows.min(it.cols) > MOST_SWEPT_SIDE);
    let has_one = match rule.shape {
        Shape::Subgraph { is_connected, is_acyclic } => is_connected && is_acyclic,
        Shape::Matching { is_perfect } => is_perfect && is_wide,
        _ => false,
    };
    has_one && (rule.min_size, rule.max_size) == (0, None)
}

/// It must [apply](applies).
pub fn count(
    network: &Network,
    rule: &Rule,
    by_size: bool,
    control: &Control,
) -> Result<Counts, Limit> {
    let (graph, fixed) = (&network.graph, &rule.fixed[..]);
    let (total, size) = match (&rule.shape, network.names.grid()) {
        (Shape::Matching { .. }, Some(grid)) => {
            (kasteleyn::perfect_matchings(graph, grid, fixed, control)?, graph.vertices / 2)
        }
        _ => (kirchhoff::spanning_trees(graph, fixed, control)?, graph.vertices.saturating_sub(1)),
    };
    Ok(totals::of_length(total, size, by_size))
}
