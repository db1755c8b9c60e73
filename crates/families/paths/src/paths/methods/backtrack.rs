//! Plain backtracking, on the graph as it was given: the oracle, and the base line for comparisons.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use num_bigint::BigUint;
use unriddle_math::bits::BitSlice;
use unriddle_runtime::{Control, Limit, Meter, Reservation, Stats};

use super::totals;
use crate::paths::graph::Graph;
use crate::paths::links::{Link, Links, working_bytes};
use crate::paths::question::{Counts, Ends, Question};

/// Counts by length.
type Found = BTreeMap<usize, BigUint>;

/// The head, the length so far, and the vertices that are still open.
type Key = (u32, usize, Vec<u64>);

struct Frame {
    arrival: Link,
    next_link: usize,
    /// Where this frame's routes will be remembered, and the routes found before it.
    pending: Option<(Key, Found)>,
}

struct Backtrack<'a> {
    links: Links,
    question: Question,
    directed: bool,
    prune: bool,
    root: u32,
    /// The vertices that are neither on the path nor ruled out.
    open: Vec<u64>,
    frames: Vec<Frame>,
    found: Found,
    table: Option<HashMap<Key, Found>>,
    table_memory: Reservation,
    meter: Meter<'a>,
    nodes: u64,
}

/// `prune` abandons paths that cannot reach their end; `table` remembers finished subproblems.
pub fn count(
    graph: &Graph,
    question: &Question,
    (prune, table): (bool, bool),
    by_length: bool,
    control: &Control,
    stats: &mut Stats,
) -> Result<Counts, Limit> {
    let memory = control.reserve(3 * working_bytes(graph))?;
    let mut search = Backtrack {
        links: Links::forward(graph),
        question: *question,
        directed: graph.directed,
        prune,
        root: 0,
        open: vec![u64::MAX; graph.vertices.div_ceil(64)],
        frames: Vec::new(),
        found: Found::new(),
        table: table.then(HashMap::new),
        table_memory: control.reserve(0)?,
        meter: control.meter(),
        nodes: 0,
    };
    search.meter.set_stage("backtracking");
    let result = question.roots(graph.vertices).try_for_each(|root| search.run(root));
    stats.nodes += search.nodes;
    stats.memory_bytes = stats.memory_bytes.max(memory.bytes() + search.table_memory.peak());
    result?;
    let mut lengths = Vec::new();
    for (length, count) in search.found {
        let both_ways = !graph.directed
            && (question.ends == Ends::AllPairs || question.ends == Ends::Cycles && length > 1);
        totals::add_at(&mut lengths, length, &(count >> u8::from(both_ways)));
    }
    Ok(totals::from_lengths(lengths, by_length))
}

impl Backtrack<'_> {
    fn run(&mut self, root: u32) -> Result<(), Limit> {
        let cycles = self.question.ends == Ends::Cycles;
        self.root = root;
        self.enter(Link { to: root, edge: u32::MAX })?;
        while let Some(frame) = self.frames.last_mut() {
            self.meter.tick(1)?;
            let Some(&link) = self.links.of(frame.arrival.to).get(frame.next_link) else {
                self.leave();
                continue;
            };
            frame.next_link += 1;
            if self.open.has(link.to as usize) {
                self.enter(link)?;
            } else if cycles && link.to == root && link.edge != frame.arrival.edge {
                self.record(self.frames.len(), self.frames.len());
            }
        }
        if cycles {
            // A cycle is counted from its least vertex, and what was remembered led to this one.
            self.open.flip(root as usize);
            self.table = self.table.take().map(|_| HashMap::new());
            self.table_memory.resize(0)?;
        }
        Ok(())
    }

    fn record(&mut self, length: usize, visited: usize) {
        if self.question.max_length.is_none_or(|bound| length as u64 <= bound)
            && (!self.question.hamiltonian || visited == self.links.vertices())
        {
            *self.found.entry(length).or_default() += 1u8;
        }
    }

    fn enter(&mut self, arrival: Link) -> Result<(), Limit> {
        self.nodes += 1;
        let (head, length) = (arrival.to, self.frames.len());
        match self.question.ends {
            Ends::Between(_, to) if head == to => {
                self.record(length, length + 1);
                return Ok(());
            }
            Ends::AllPairs if length > 0 => self.record(length, length + 1),
            _ => {}
        }
        if self.question.max_length == Some(length as u64) {
            return Ok(());
        }
        self.open.flip(head as usize);
        self.frames.push(Frame { arrival, next_link: 0, pending: None });
        // A forced move is not worth a test, which would make corridors quadratic.
        let mut moves = self.links.of(head).iter().filter(|link| self.open.has(link.to as usize));
        if (!self.prune && self.table.is_none()) || moves.nth(1).is_none() {
            return Ok(());
        }
        let open = if self.prune { self.reachable(head, length)? } else { Some(self.open.clone()) };
        let Some(open) = open else {
            self.leave();
            return Ok(());
        };
        // After one step, an undirected cycle may not close along the edge that it came by.
        let depends_on_edge = self.question.ends == Ends::Cycles && !self.directed && length == 1;
        let Some(table) = self.table.as_ref().filter(|_| !depends_on_edge) else { return Ok(()) };
        let key = (head, length, open);
        if let Some(known) = table.get(&key) {
            merge(&mut self.found, known);
            self.leave();
        } else if self.table_memory.grow(512 + 8 * key.2.len() as u64).is_ok() {
            self.frames[length].pending = Some((key, std::mem::take(&mut self.found)));
        }
        Ok(())
    }

    fn leave(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        self.open.flip(frame.arrival.to as usize);
        if let (Some((key, earlier)), Some(table)) = (frame.pending, &mut self.table) {
            let own = std::mem::replace(&mut self.found, earlier);
            merge(&mut self.found, &own);
            // A full table stops learning.
            if self.table_memory.grow(96 * own.len() as u64).is_ok() {
                table.insert(key, own);
            }
        }
    }

    /// The open vertices that the path can still reach, or `None` at a dead end.
    fn reachable(&mut self, head: u32, length: usize) -> Result<Option<Vec<u64>>, Limit> {
        let goal = match self.question.ends {
            Ends::Between(_, to) => Some(to),
            Ends::AllPairs => None,
            Ends::Cycles => Some(self.root),
        };
        let bound = self.question.max_length.unwrap_or(u64::MAX);
        let (mut reached, mut arrives) = (vec![0u64; self.open.len()], goal.is_none());
        let (mut queue, mut next) = (vec![(head, length as u64)], 0);
        while let Some(&(vertex, steps)) = queue.get(next).filter(|entry| entry.1 < bound) {
            next += 1;
            self.meter.tick(1)?;
            for link in self.links.of(vertex).iter().filter(|_| next == 1 || Some(vertex) != goal) {
                arrives |= Some(link.to) == goal;
                if self.open.has(link.to as usize) && !reached.has(link.to as usize) {
                    reached.flip(link.to as usize);
                    queue.push((link.to, steps + 1));
                }
            }
        }
        let covers = !self.question.hamiltonian || length + queue.len() == self.links.vertices();
        Ok((arrives && covers).then_some(reached))
    }
}

fn merge(sum: &mut Found, more: &Found) {
    for (&length, count) in more {
        *sum.entry(length).or_default() += count;
    }
}
