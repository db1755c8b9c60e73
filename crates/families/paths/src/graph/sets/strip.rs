//! The minimal recurrence of a rule's counts on strips of one height.

use std::ops::RangeInclusive;

use num_bigint::BigInt;
use unriddle_graphs::graph::Graph;
use unriddle_math::recurrence::Recurrence;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Fault, Halt, Stats};

use super::{RouteEnds, Rule, Shape};
use crate::paths::sweep::Order;

/// The time grows as the cube of this.
pub const MOST_STATES: usize = 256;
/// The ways to group so many things.
const BELL: [usize; 6] = [1, 1, 2, 5, 15, 52];
/// The ways to pair some of so many points in a row, with no two pairs crossed.
const MOTZKIN: [usize; 10] = [1, 1, 2, 4, 9, 21, 51, 127, 323, 835];

/// A bound on the states between two columns, up to a row past [`most_rows`]. One is a set of the rows, or a division of
/// them into pieces that do not cross. For a partition, it also groups the pieces into parts, and counts
/// the parts that are finished. For a route, it pairs the rows that the route crosses, but for those that
/// lead to its ends; or else the route is finished.
pub fn most_states(shape: &Shape, rows: usize) -> usize {
    let choose = |chosen: usize| (0..chosen).fold(1, |ways, at| ways * (rows - at) / (at + 1));
    let divisions = (1..=rows).map(|pieces| (pieces, choose(pieces) * choose(pieces - 1) / rows));
    match *shape {
        Shape::Matching { .. } => 1 << rows,
        Shape::Partition { parts, .. } => {
            let grouped: usize = divisions.map(|(pieces, ways)| ways * BELL[pieces]).sum();
            grouped.saturating_mul(parts.max(1) as usize)
        }
        Shape::Subgraph { .. } | Shape::Joining(_) => divisions.map(|(_, ways)| ways).sum(),
        Shape::Routes { ends: RouteEnds::Cycle, .. } => MOTZKIN[rows] + 1,
        // A first corner is one more point, at the start of the row, and is always paired.
        Shape::Routes { ends: RouteEnds::Pairs(_), .. } => MOTZKIN[rows + 1] - MOTZKIN[rows],
        Shape::Routes { ends: RouteEnds::Any, .. } => {
            1 + (0..=rows.min(2)).map(|ends| choose(ends) * MOTZKIN[rows - ends]).sum::<usize>()
        }
    }
}

pub fn most_rows(shape: &Shape) -> u32 {
    (1..).take_while(|&rows| most_states(shape, rows) <= MOST_STATES).count() as u32
}

pub fn read_rows(text: &str, allowed: RangeInclusive<u32>) -> Result<u32, Fault> {
    text.trim().parse().ok().filter(|rows| allowed.contains(rows)).ok_or_else(|| {
        let (text, (least, most)) = (quoted(text.trim()), allowed.into_inner());
        Fault::malformed(format!("{text} is not a number of rows from {least} to {most}"))
    })
}

/// The states bound the order, so twice as many terms prove it. `shape` is given a strip's number of
/// vertices, which run across the strip, from one corner to the opposite one.
pub fn recurrence(
    shape: impl Fn(u32) -> Shape,
    rows: u32,
    states: usize,
    control: &Control,
    stats: &mut Stats,
) -> Result<Recurrence, Halt> {
    let term = |cols: u32| {
        let (graph, rule) = (&Graph::grid(cols, rows), Rule::of(shape(cols * rows)));
        let edges = (0..graph.edges.len() as u32).collect();
        let order = &Order { edges, estimated_work: 0.0, share: None };
        Ok(BigInt::from(rule.count(graph, order, false, None, control, stats)?.total))
    };
    let terms = (1..=2 * states as u32).map(term).collect::<Result<Vec<_>, Halt>>()?;
    Recurrence::minimal(&terms, states, control)
}
