//! What is known of each level before the sweep: its edge, and where that edge's ends are kept.

use unriddle_runtime::{Control, Limit, Reservation};

use super::share::Share;
use crate::paths::graph::{Edge, Graph};
use crate::paths::links::{FAR, Links};
use crate::paths::question::{Ends, Question};

/// A slot whose vertex can take no more edges, or that has no vertex.
pub const CLOSED: u32 = 0;
/// A slot whose vertex has no edges yet, and may still get some.
pub const UNTOUCHED: u32 = 1;
/// An open end of a directed fragment needs an edge that leaves it, or one that arrives.
pub const LEAVES: u32 = 0;
pub const ARRIVES: u32 = 1;

/// The most vertices in a frontier, since a slot has a byte at most. Directed graphs get half.
pub const MOST_SLOTS: usize = 254;

/// What becomes of a vertex that is untouched after one of its edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Idle {
    Waits,
    /// Too few edges remain to visit it.
    Closes,
    Fails,
}

/// One end of a level's edge.
#[derive(Clone, Copy)]
pub struct Side {
    pub slot: u8,
    /// The slot's code if this is the vertex's first edge, and otherwise `CLOSED`.
    pub enters_as: u8,
    pub idle: Idle,
    /// Whether a later edge leaves the vertex, and whether one arrives.
    pub continues: [bool; 2],
}

#[derive(Clone, Copy)]
pub struct Level {
    pub edge: u32,
    /// None for a loop.
    pub sides: Option<[Side; 2]>,
}

pub struct Layout {
    pub ends: Ends,
    pub hamiltonian: bool,
    /// 1 if codes hold a direction, and otherwise 0.
    pub direction_bit: u32,
    /// Present if the answer needs no sweep: whether the path of no edges is one.
    pub settled: Option<bool>,
    pub levels: Vec<Level>,
    pub slots: usize,
    /// The level at which the last vertex enters.
    pub all_entered: usize,
    /// The level and the slot at which each path's start enters, and then its goal.
    pub terminals: Vec<(usize, usize)>,
    pub fixes_parity: bool,
    /// Only a bound that can exclude something.
    pub bound: Option<u32>,
    _memory: Reservation,
}

impl Layout {
    /// `order` holds every edge once.
    pub fn new(
        graph: &Graph,
        question: &Question,
        order: &[u32],
        control: &Control,
    ) -> Result<Self, Limit> {
        let terminals = match question.ends {
            Ends::Between(start, goal) => &[start, goal][..],
            _ => &[],
        };
        Self::with_terminals(graph, question, terminals, order, control)
    }

    /// More than two terminals serve only for [distances](super::distances).
    pub fn with_terminals(
        graph: &Graph,
        question: &Question,
        terminals: &[u32],
        order: &[u32],
        control: &Control,
    ) -> Result<Self, Limit> {
        let mut layout = Self {
            ends: question.ends,
            hamiltonian: question.hamiltonian,
            direction_bit: graph.directed.into(),
            settled: None,
            levels: vec![],
            slots: 0,
            all_entered: 0,
            terminals: vec![],
            fixes_parity: false,
            bound: binding_bound(graph, question),
            _memory: control.reserve(64 * (graph.vertices + graph.edges.len()) as u64)?,
        };
        if matches!(question.ends, Ends::Between(start, goal) if start == goal) {
            layout.settled = Some(!question.hamiltonian || graph.vertices == 1);
        } else if question.hamiltonian && layout.bound.is_some() {
            layout.settled = Some(false);
        } else {
            let useful = useful_edges(graph, question);
            let order = order.iter().copied().filter(|&edge| useful[edge as usize]);
            let (loops, links): (Vec<_>, Vec<_>) = order.partition(|&edge| {
                let Edge { from, to, .. } = graph.edges[edge as usize];
                from == to
            });
            // Loops come first, where there is no state but the root.
            layout.levels.extend(loops.iter().map(|&edge| Level { edge, sides: None }));
            layout.place(graph, &links, terminals)?;
            layout.fixes_parity = question.ends != Ends::AllPairs && is_bipartite(graph, &links);
        }
        Ok(layout)
    }

    /// The code of an open end whose fragment's other end is in the slot `mate`. An end is its own
    /// mate if the other end is an end of the whole path, which therefore needs no slot.
    #[inline(always)]
    pub fn open(&self, mate: usize, needs: u32) -> u32 {
        2 + ((mate as u32) << self.direction_bit | needs & self.direction_bit)
    }

    /// The inverse of [`Self::open`].
    #[inline(always)]
    pub fn mate_and_need(&self, code: u32) -> (usize, u32) {
        (((code - 2) >> self.direction_bit) as usize, code & self.direction_bit)
    }

    pub fn bits_per_slot(&self) -> usize {
        (2 + (self.slots << self.direction_bit)).next_power_of_two().ilog2() as usize
    }

    fn place(&mut self, graph: &Graph, links: &[u32], terminals: &[u32]) -> Result<(), Limit> {
        let ends = |edge: u32| {
            let Edge { from, to, .. } = graph.edges[edge as usize];
            [from as usize, to as usize]
        };
        let mut left = vec![[0u32; 2]; graph.vertices];
        for [from, to] in links.iter().map(|&edge| ends(edge)) {
            left[from][LEAVES as usize] += 1;
            left[to][ARRIVES as usize] += 1;
        }
        let isolated = |vertex: usize| left[vertex] == [0; 2];
        if terminals.iter().any(|&terminal| isolated(terminal as usize))
            || self.hamiltonian && graph.vertices > 1 && (0..graph.vertices).any(isolated)
        {
            self.settled = Some(false);
            return Ok(());
        }
        self.terminals.resize(terminals.len(), (0, 0));
        let (mut slot_of, mut free) = (vec![None; graph.vertices], vec![]);
        for &edge in links {
            let mut sides =
                [Side { slot: 0, enters_as: 0, idle: Idle::Waits, continues: [false; 2] }; 2];
            for (role, (side, vertex)) in sides.iter_mut().zip(ends(edge)).enumerate() {
                if slot_of[vertex].is_none() {
                    let slot = free.pop().unwrap_or(self.slots);
                    self.slots = self.slots.max(slot + 1);
                    if self.slots > MOST_SLOTS >> self.direction_bit {
                        return Err(Limit::Memory);
                    }
                    slot_of[vertex] = Some(slot);
                    self.all_entered = self.levels.len();
                    side.enters_as = UNTOUCHED as u8;
                    if let Some(which) = terminals.iter().position(|&end| end as usize == vertex) {
                        self.terminals[which] = (self.levels.len(), slot);
                        side.enters_as = self.open(slot, [LEAVES, ARRIVES][which % 2]) as u8;
                    }
                }
                side.slot = slot_of[vertex].unwrap_or(0) as u8;
                left[vertex][role] -= 1;
                (side.idle, side.continues) = self.outlook(left[vertex]);
            }
            let done = sides.iter().filter(|side| side.continues == [false; 2]);
            free.extend(done.map(|side| usize::from(side.slot)));
            self.levels.push(Level { edge, sides: Some(sides) });
        }
        Ok(())
    }

    fn outlook(&self, [leaving, arriving]: [u32; 2]) -> (Idle, [bool; 2]) {
        let (directed, edges) = (self.direction_bit == 1, leaving + arriving);
        let continues = if directed { [leaving > 0, arriving > 0] } else { [edges > 0; 2] };
        let can_be_visited = match self.ends {
            Ends::AllPairs => edges > 0,
            _ => edges > 1 && continues == [true; 2],
        };
        let idle = match (can_be_visited, self.hamiltonian) {
            (true, _) => Idle::Waits,
            (false, false) => Idle::Closes,
            (false, true) => Idle::Fails,
        };
        (idle, continues)
    }
}

/// The bound on length, unless every path or cycle meets it.
pub fn binding_bound(graph: &Graph, question: &Question) -> Option<u32> {
    let longest = question.longest(graph.vertices);
    question.max_length.filter(|&bound| bound < longest as u64).map(|bound| bound as u32)
}

/// False for edges that plainly lie on no answer.
pub fn useful_edges(graph: &Graph, question: &Question) -> Vec<bool> {
    let Ends::Between(start, goal) = question.ends else {
        let loops = question.ends == Ends::Cycles && (!question.hamiltonian || graph.vertices == 1);
        return graph.edges.iter().map(|edge| loops || edge.from != edge.to).collect();
    };
    let before = Links::forward(graph).distances(start, None);
    let after = Links::backward(graph).distances(goal, None);
    let bound = question.max_length.unwrap_or(u64::MAX).min(graph.vertices as u64);
    let serves = |from: u32, to: u32| {
        let length = u64::from(before[from as usize]) + 1 + u64::from(after[to as usize]);
        from != to && from != goal && to != start && length <= bound
    };
    let useful = |e: &Edge| serves(e.from, e.to) || !graph.directed && serves(e.to, e.from);
    graph.edges.iter().map(useful).collect()
}

fn is_bipartite(graph: &Graph, links: &[u32]) -> bool {
    let edges = links.iter().map(|&edge| graph.edges[edge as usize]).collect();
    let graph = &Graph { edges, ..*graph };
    let (links, mut depths) = (Links::both_ways(graph), vec![FAR; graph.vertices]);
    graph.edges.iter().all(|&Edge { from, to, .. }| {
        if depths[from as usize] == FAR {
            links.spread(from, None, &mut depths);
        }
        depths[from as usize] != depths[to as usize]
    })
}

/// The order in which a sweep takes the edges.
#[derive(Clone, Debug)]
pub struct Order {
    /// Every edge, once.
    pub edges: Vec<u32>,
    /// The expected number of times that a state is stepped over an edge.
    pub estimated_work: f64,
    /// Present if only a part of the count is wanted.
    pub share: Option<Share>,
}
