//! What a bound on length rules out, for sweeps of routes that have further conditions.

use unriddle_runtime::{Control, Limit};

use super::distances::Distances;
use super::layout::{ARRIVES, CLOSED, LEAVES, Layout};
use crate::paths::graph::Graph;
use crate::paths::question::Question;

/// Each has a row in the table of distances. A sweep with more goes without.
const MOST_TERMINALS: usize = 64;

/// The other sweep must take just these [edges](Self::edges), and give each vertex the slot that was
/// freed last.
pub struct Reach {
    layout: Layout,
    distances: Option<Distances>,
}

/// An open end of a fragment.
pub struct OpenEnd {
    /// The slot of the other end, or its own if that is a terminal.
    pub mate: usize,
    pub needs_arrival: bool,
}

impl Reach {
    /// `terminals` has the start and the goal of each path that has an edge.
    pub fn new(
        graph: &Graph,
        question: &Question,
        terminals: &[u32],
        order: &[u32],
        control: &Control,
    ) -> Result<Option<Self>, Limit> {
        if terminals.len() > MOST_TERMINALS {
            return Ok(None);
        }
        let layout = Layout::with_terminals(graph, question, terminals, order, control)?;
        Ok(Some(Self { distances: Distances::of(&layout, control)?, layout }))
    }

    /// In order, those that a short enough route might take.
    pub fn edges(&self) -> Vec<u32> {
        self.layout.levels.iter().map(|level| level.edge).collect()
    }

    pub fn fixes_parity(&self) -> bool {
        self.layout.fixes_parity
    }

    /// No completion has fewer edges. `end` gives what a slot holds.
    #[inline]
    pub fn still_needed(&self, level: usize, end: impl Fn(usize) -> Option<OpenEnd>) -> u32 {
        let code = |slot| {
            end(slot).map_or(CLOSED, |OpenEnd { mate, needs_arrival }| {
                self.layout.open(mate, if needs_arrival { ARRIVES } else { LEAVES })
            })
        };
        self.distances.as_ref().map_or(0, |it| it.still_needed(&self.layout, level, code))
    }
}
