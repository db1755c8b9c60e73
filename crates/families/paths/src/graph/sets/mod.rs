//! Families of edge sets, as one specification for the frontier engine: a shape, the edges that it
//! must or must not have, and its size.

mod chances;
mod components;
mod layout;
mod parts;
mod routes;
mod spec;
pub mod strip;

use num_bigint::BigUint;
use serde::Serialize;
use serde_json::json;
use unriddle_engines::frontier::{Diagram, Lengths, Zdd};
use unriddle_graphs::graph::Graph;
use unriddle_runtime::{Control, Halt, Journal, Limit, Plan, Snapshot, Stats, Tally};

use self::layout::Layout;
use self::spec::with_spec;
use crate::paths::methods::totals;
use crate::paths::question::{Counts, Ends, Question};
use crate::paths::sweep::{EVERY_EDGE, Keeper, Mark, Order, Parting, Reach, Swept, sweep};

/// Raise this when the layout or the codes change. Older snapshots are ignored.
const SNAPSHOT_VERSION: u32 = 2;
/// The most pairs that paths may join at once.
pub const MOST_PAIRS: usize = 126;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Shape {
    Matching {
        is_perfect: bool,
    },
    /// Of all the vertices.
    Subgraph {
        is_connected: bool,
        is_acyclic: bool,
    },
    /// It joins the marked vertices. Its sweep ends as soon as that is certain, so it only gives chances.
    Joining(Vec<bool>),
    /// The edges within so many connected parts.
    Partition {
        parts: u32,
        weights: Option<Weights>,
    },
    /// Paths that share no vertex, and visit the marked ones.
    Routes {
        ends: RouteEnds,
        visits: Vec<bool>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum RouteEnds {
    Pairs(Vec<[u32; 2]>),
    /// One path of an edge or more.
    Any,
    Cycle,
}

/// Bounds on the sum of the vertices' weights in each part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Weights {
    pub of_vertex: Vec<u64>,
    pub least: u64,
    pub most: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    pub shape: Shape,
    /// Edges, each with whether it is required or forbidden.
    pub fixed: Vec<(u32, bool)>,
    /// Of the number of edges.
    pub min_size: u64,
    pub max_size: Option<u64>,
}

/// Every set of a rule.
pub struct Sets {
    pub diagram: Diagram,
    /// The edge of each level that has one.
    pub edges: Vec<Option<u32>>,
}

impl Sets {
    pub fn edges_of(&self, levels: &[u32]) -> Vec<u32> {
        levels.iter().filter_map(|&level| self.edges[level as usize]).collect()
    }
}

impl Shape {
    pub fn mark(&self) -> Mark {
        match *self {
            Self::Matching { .. } => Mark::Matched,
            Self::Subgraph { .. } | Self::Joining(_) => Mark::Attached,
            Self::Partition { parts, .. } => Mark::SamePart(parts),
            Self::Routes { .. } => Mark::Open,
        }
    }

    /// A sweep would be slow to find that a bound below this leaves no set.
    fn fewest_edges(&self, graph: &Graph) -> u64 {
        let vertices = graph.vertices as u64;
        match self {
            Self::Matching { is_perfect: true } => vertices / 2,
            Self::Subgraph { is_connected: true, .. } => vertices.saturating_sub(1),
            Self::Partition { parts, .. } => vertices.saturating_sub((*parts).into()),
            Self::Routes { ends, visits } => {
                let paths = if let RouteEnds::Pairs(pairs) = ends { pairs.len() } else { 1 };
                visits.iter().filter(|&&it| it).count().saturating_sub(paths) as u64
            }
            _ => 0,
        }
    }
}

impl Rule {
    pub fn of(shape: Shape) -> Self {
        Self { shape, fixed: Vec::new(), min_size: 0, max_size: None }
    }

    fn bound(&self, graph: &Graph) -> Option<u32> {
        self.max_size.filter(|&most| most < graph.edges.len() as u64).map(|most| most as u32)
    }

    /// The question that decides the order of the edges. For one route under a bound, it is that
    /// route without its other conditions.
    fn plain(&self, graph: &Graph) -> Question {
        let ends = match &self.shape {
            Shape::Routes { ends: RouteEnds::Pairs(pairs), .. }
                if let &[[start, goal]] = &pairs[..] =>
            {
                Ends::Between(start, goal)
            }
            Shape::Routes { ends: RouteEnds::Any, .. } => Ends::AllPairs,
            Shape::Routes { ends: RouteEnds::Cycle, .. } => Ends::Cycles,
            _ => return EVERY_EDGE,
        };
        let bounded = |_| Question { ends, hamiltonian: false, max_length: self.max_size };
        self.bound(graph).map_or(EVERY_EDGE, bounded)
    }

    fn reach(
        &self,
        graph: &Graph,
        order: &[u32],
        control: &Control,
    ) -> Result<Option<Reach>, Limit> {
        let terminals = match &self.shape {
            _ if self.bound(graph).is_none() => return Ok(None),
            Shape::Routes { ends: RouteEnds::Pairs(pairs), .. } => {
                pairs.iter().filter(|[start, goal]| start != goal).flatten().copied().collect()
            }
            Shape::Routes { .. } => Vec::new(),
            _ => return Ok(None),
        };
        let question = Question { max_length: self.max_size, ..self.plain(graph) };
        Reach::new(graph, &question, &terminals, order, control)
    }

    fn order(&self, graph: &Graph, control: &Control) -> Result<Order, Limit> {
        Swept { graph, question: &self.plain(graph), mark: self.shape.mark() }.order(control)
    }

    /// A snapshot of the same sweep in the journal is resumed, in the order that it began with.
    fn resume<'a>(
        &'a self,
        graph: &Graph,
        order: &Order,
        journal: Option<&'a mut Journal>,
        control: &Control,
    ) -> Result<(Layout<'a>, Option<Keeper<'a>>, Option<Snapshot>), Limit> {
        let (keeper, snapshot) = Keeper::open(journal, order, || {
            let little_endian = cfg!(target_endian = "little");
            json!({ "version": SNAPSHOT_VERSION, "little_endian": little_endian, "rule": self })
        });
        let edges = keeper.as_ref().map_or(&order.edges, |it| &it.order);
        Ok((Layout::new(graph, self, edges, false, control)?, keeper, snapshot))
    }

    /// The whole count or a part of it, by `plan` or by the one that splits its sweep, and its sizes.
    pub fn tally(
        &self,
        graph: &Graph,
        plan: Plan,
        parting: Parting,
        by_size: bool,
        control: &Control,
        stats: &mut Stats,
    ) -> Result<(Tally, Option<Vec<BigUint>>), Halt> {
        let swept = Swept { graph, question: &self.plain(graph), mark: self.shape.mark() };
        parting.count(plan, Some(swept), by_size, control, |order, journal| {
            let order = order.map_or_else(|| swept.order(control), Ok)?;
            self.count(graph, &order, by_size, journal, control, stats)
        })
    }

    pub fn count(
        &self,
        graph: &Graph,
        order: &Order,
        by_size: bool,
        journal: Option<&mut Journal>,
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Counts, Halt> {
        let (layout, keeper, snapshot) = self.resume(graph, order, journal, control)?;
        let lengths = match self.bound(graph) {
            Some(most) => Lengths::UpTo(most),
            None if by_size || self.min_size > 0 => Lengths::All,
            None => Lengths::Ignored,
        };
        let mut sizes = with_spec!(&layout, |spec| sweep(
            spec,
            (lengths, order.share.as_ref()),
            keeper,
            snapshot,
            control,
            stats
        ))?;
        sizes
            .iter_mut()
            .take(self.min_size.try_into().unwrap_or(usize::MAX))
            .for_each(|it| *it = BigUint::ZERO);
        Ok(totals::from_lengths(sizes, by_size))
    }

    pub fn sets(&self, graph: &Graph, control: &Control, stats: &mut Stats) -> Result<Sets, Limit> {
        let layout = Layout::new(
            graph,
            self,
            &self.order(graph, control)?.edges,
            self.min_size > 0,
            control,
        )?;
        let diagram = with_spec!(&layout, |spec| Diagram::build(spec, self.bound(graph), control))?;
        stats.nodes += diagram.steps;
        stats.memory_bytes = stats.memory_bytes.max(diagram.peak_bytes());
        Ok(Sets { diagram, edges: layout.levels.iter().map(|level| level.edge).collect() })
    }

    /// The same sets in a given order and with no counts, and the edge of each level that has one.
    pub fn zdd(
        &self,
        graph: &Graph,
        order: &[u32],
        control: &Control,
    ) -> Result<(Zdd, Vec<Option<u32>>), Limit> {
        let layout = Layout::new(graph, self, order, self.min_size > 0, control)?;
        let zdd = with_spec!(&layout, |spec| Zdd::build(spec, self.bound(graph), control))?;
        Ok((zdd, layout.levels.iter().map(|level| level.edge).collect()))
    }
}
