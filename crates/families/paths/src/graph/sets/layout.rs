//! What is known of each level before the sweep, and where a state keeps its parts.

use itertools::Itertools;
use unriddle_graphs::graph::Graph;
use unriddle_runtime::{Control, Limit, Reservation};

use super::{RouteEnds, Rule, Shape};
use crate::paths::sweep::Reach;

/// A slot's number shares a byte with one flag.
const MOST_SLOTS: usize = 126;
pub const MOST_BYTES: usize = 256;
/// At the end of a state, where its size is counted.
pub const SIZE_BYTES: usize = 4;

/// One end of a level's edge.
#[derive(Clone, Copy, Default)]
pub struct End {
    pub vertex: u32,
    pub slot: usize,
    pub enters: bool,
    /// Its edges that are still to come.
    pub left: u32,
}

#[derive(Clone, Copy)]
pub enum Task {
    Edge,
    /// A loop needs no slot. This says whether a set may have it.
    Loop(bool),
    /// Whether the first end joins the part with this number. If not, it joins the next when `is_last`.
    Choice {
        part: usize,
        is_last: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Level {
    pub task: Task,
    pub edge: Option<u32>,
    pub ends: [End; 2],
    pub fixed: Option<bool>,
    /// Where its slots' times begin in [`Layout::departures`].
    pub departures: usize,
}

pub struct Layout<'a> {
    pub rule: &'a Rule,
    pub directed: bool,
    pub levels: Vec<Level>,
    pub slots: usize,
    /// When the vertex in each slot leaves the frontier. No two leave at once.
    pub departures: Vec<u32>,
    /// The vertices that have no edge but loops.
    pub isolated: Vec<u32>,
    /// The level at which the last marked vertex enters.
    pub all_entered: usize,
    pub is_contradictory: bool,
    pub counts_size: bool,
    /// Of a part's weight.
    pub weight_bytes: usize,
    /// Whether a part can be too heavy.
    pub has_heaviest: bool,
    /// For routes under a bound on length.
    pub reach: Option<Reach>,
    _memory: Reservation,
}

impl<'a> Layout<'a> {
    /// `order` holds every edge once.
    pub fn new(
        graph: &Graph,
        rule: &'a Rule,
        order: &[u32],
        counts_size: bool,
        control: &Control,
    ) -> Result<Self, Limit> {
        let mut memory = control.reserve(160 * (graph.vertices + graph.edges.len()) as u64)?;
        let reach = rule.reach(graph, order, control)?;
        let order = reach.as_ref().map_or_else(|| order.to_vec(), Reach::edges);
        let mut fixed = vec![Some(false); graph.edges.len()];
        order.iter().for_each(|&edge| fixed[edge as usize] = None);
        let mut is_contradictory =
            rule.max_size.is_some_and(|most| most < rule.shape.fewest_edges(graph));
        for &(edge, is_required) in &rule.fixed {
            is_contradictory |= fixed[edge as usize].replace(is_required) == Some(!is_required);
        }
        let ends = |edge: u32| [graph.edges[edge as usize].from, graph.edges[edge as usize].to];
        let (loops, links): (Vec<u32>, Vec<u32>) =
            order.iter().partition(|&&it| ends(it)[0] == ends(it)[1]);
        let (mut left, mut departure) = (vec![0; graph.vertices], vec![0; graph.vertices]);
        for (time, vertex) in (0..).zip(links.iter().flat_map(|&edge| ends(edge))) {
            (left[vertex as usize], departure[vertex as usize]) = (left[vertex as usize] + 1, time);
        }
        let isolated = (0..graph.vertices as u32).filter(|&it| left[it as usize] == 0).collect();

        let mut levels = Vec::from_iter(loops.iter().map(|&edge| Level {
            task: Task::Loop(allows_loop(rule, edge, ends(edge)[0])),
            edge: Some(edge),
            ends: Default::default(),
            fixed: fixed[edge as usize],
            departures: 0,
        }));
        let (mut slot_of, mut free, mut times) =
            (vec![None; graph.vertices], Vec::new(), Vec::new());
        let (mut departures, mut latest, mut all_entered) = (Vec::new(), 0, 0);
        for &edge in &links {
            let sides = ends(edge).map(|vertex| {
                let enters = slot_of[vertex as usize].is_none();
                let slot = *slot_of[vertex as usize]
                    .get_or_insert_with(|| free.pop().unwrap_or(times.len()));
                times.resize(times.len().max(slot + 1), 0);
                times[slot] = departure[vertex as usize];
                left[vertex as usize] -= 1;
                End { vertex, slot, enters, left: left[vertex as usize] }
            });
            if times.len() > MOST_SLOTS {
                return Err(Limit::Memory);
            }
            for end in sides.into_iter().filter(|end| end.enters) {
                let parts = if let Shape::Partition { parts, .. } = rule.shape {
                    (parts as usize).clamp(2, times.len())
                } else {
                    1
                };
                memory.grow((8 * times.len() + 2 * parts * size_of::<Level>()) as u64)?;
                latest = departures.len();
                departures.extend(&times);
                let task = |part| Task::Choice { part, is_last: part + 2 == parts };
                levels.extend((0..parts - 1).map(|part| Level {
                    task: task(part),
                    edge: None,
                    ends: [end; 2],
                    fixed: None,
                    departures: latest,
                }));
                if matches!(&rule.shape, Shape::Joining(marked) if marked[end.vertex as usize]) {
                    all_entered = levels.len();
                }
            }
            levels.push(Level {
                task: Task::Edge,
                edge: Some(edge),
                ends: sides,
                fixed: fixed[edge as usize],
                departures: latest,
            });
            free.extend(sides.iter().filter(|end| end.left == 0).map(|end| end.slot));
        }
        let (weight_bytes, has_heaviest) = match &rule.shape {
            Shape::Partition { weights: Some(weights), .. } => {
                let all = weights.of_vertex.iter().fold(0u64, |sum, &it| sum.saturating_add(it));
                let most = if weights.most < all { weights.most } else { weights.least };
                (most.max(1).ilog2() as usize / 8 + 1, weights.most < all)
            }
            _ => (0, false),
        };
        let (directed, slots) = (graph.directed, times.len());
        let layout = Self {
            rule,
            directed,
            levels,
            slots,
            departures,
            isolated,
            all_entered,
            is_contradictory,
            counts_size,
            weight_bytes,
            has_heaviest,
            reach,
            _memory: memory,
        };
        if layout.bytes() > MOST_BYTES { Err(Limit::Memory) } else { Ok(layout) }
    }

    /// Of a state.
    pub fn bytes(&self) -> usize {
        let own = match self.rule.shape {
            Shape::Matching { .. } => self.slots.div_ceil(8),
            Shape::Subgraph { .. } | Shape::Joining(_) => self.slots,
            Shape::Partition { .. } => (2 + self.weight_bytes) * self.slots + size_of::<u32>(),
            Shape::Routes { .. } => (1 + usize::from(self.directed)) * self.slots + 1,
        };
        own + if self.counts_size { SIZE_BYTES } else { 0 }
    }

    /// Of two slots, the one whose vertex stays longer.
    #[inline(always)]
    pub fn later(&self, level: &Level, first: usize, second: usize) -> usize {
        let times = &self.departures[level.departures..];
        if times[first] > times[second] { first } else { second }
    }
}

/// A loop that is a cycle must be the whole set.
fn allows_loop(rule: &Rule, edge: u32, vertex: u32) -> bool {
    match &rule.shape {
        Shape::Subgraph { is_acyclic, .. } => !is_acyclic,
        Shape::Joining(_) | Shape::Partition { .. } => true,
        Shape::Routes { ends: RouteEnds::Cycle, visits } => {
            rule.min_size <= 1
                && rule.fixed.iter().all(|&(other, is_required)| other == edge || !is_required)
                && visits.iter().positions(|&it| it).all(|other| other == vertex as usize)
        }
        Shape::Matching { .. } | Shape::Routes { .. } => false,
    }
}
