//! Depth-first search that stops at each route, and can be resumed.

use unriddle_runtime::{Limit, Meter};

use crate::paths::graph::Graph;
use crate::paths::links::{FAR, Link, Links};
use crate::paths::question::{Ends, Question, Route};

pub enum Step {
    Found(Route),
    /// The allowed steps passed without a route.
    Stalled,
    Done,
}

struct Frame {
    arrival: Link,
    next_link: usize,
    /// The edge that was taken out of turn, and so has been tried.
    taken: u32,
}

pub struct Walker {
    links: Links,
    back: Links,
    question: Question,
    directed: bool,
    bound: usize,
    roots: std::ops::Range<u32>,
    frames: Vec<Frame>,
    /// The vertices on the path, and for cycles the earlier roots.
    closed: Vec<bool>,
    /// The latest breadth-first search: each entry's link, parent entry and path length.
    queue: Vec<(Link, usize, usize)>,
    queued: Vec<bool>,
}

impl Walker {
    pub fn new(graph: &Graph, question: &Question) -> Self {
        Self {
            links: Links::forward(graph),
            back: Links::backward(graph),
            question: *question,
            directed: graph.directed,
            bound: question.max_length.unwrap_or(u64::MAX).min(graph.vertices as u64) as usize,
            roots: question.roots(graph.vertices),
            frames: Vec::new(),
            closed: vec![false; graph.vertices],
            queue: Vec::new(),
            queued: vec![false; graph.vertices],
        }
    }

    /// The next route of one edge or more, unless it takes more than `patience` steps.
    pub fn next(&mut self, meter: &mut Meter, patience: u64) -> Result<Step, Limit> {
        let deadline = meter.steps().saturating_add(patience);
        while meter.steps() < deadline {
            meter.tick(1)?;
            let Some(frame) = self.frames.last_mut() else {
                let Some(root) = self.roots.next() else { return Ok(Step::Done) };
                self.push(Link { to: root, edge: FAR }, FAR);
                continue;
            };
            let (head, taken) = (frame.arrival.to, frame.taken);
            let Some(&link) = self.links.of(head).get(frame.next_link) else {
                self.frames.pop();
                // A cycle is listed from its least vertex.
                self.closed[head as usize] =
                    self.frames.is_empty() && self.question.ends == Ends::Cycles;
                continue;
            };
            frame.next_link += 1;
            if link.edge != taken
                && self.frames.len() <= self.bound
                && let Some(route) = self.follow(link, meter)?
            {
                return Ok(Step::Found(route));
            }
        }
        Ok(Step::Stalled)
    }

    fn push(&mut self, arrival: Link, taken: u32) {
        self.closed[arrival.to as usize] = true;
        self.frames.push(Frame { arrival, next_link: 0, taken });
    }

    fn route(&self, last: Option<Link>) -> Option<Route> {
        let target = usize::from(matches!(self.question.ends, Ends::Between(..)));
        if self.question.hamiltonian && self.frames.len() + target != self.closed.len() {
            return None;
        }
        let links = self.frames.iter().map(|frame| frame.arrival).chain(last);
        let vertices = links.clone().map(|link| link.to).collect();
        Some(Route { vertices, edges: links.skip(1).map(|link| link.edge).collect() })
    }

    /// Whether `link` ends a route whose first edge is `first`. Of the two directions of an
    /// undirected cycle, the one that ends with the greater edge is listed.
    fn finishes(&self, link: Link, first: u32) -> bool {
        match self.question.ends {
            Ends::Between(_, to) => link.to == to,
            Ends::AllPairs => false,
            Ends::Cycles => {
                link.to == self.frames[0].arrival.to && (self.directed || link.edge > first)
            }
        }
    }

    fn follow(&mut self, link: Link, meter: &mut Meter) -> Result<Option<Route>, Limit> {
        let root = self.frames[0].arrival.to;
        let first = self.frames.get(1).map_or(link.edge, |frame| frame.arrival.edge);
        let cycles = self.question.ends == Ends::Cycles;
        let is_loop = cycles && self.frames.len() == 1 && link.to == root;
        if is_loop || self.finishes(link, first) {
            return Ok(self.route(Some(link)));
        }
        let closes = |last: &Link| {
            !self.closed[last.to as usize] && self.finishes(Link { to: root, ..*last }, first)
        };
        if self.closed[link.to as usize] || (cycles && !self.back.of(root).iter().any(closes)) {
            return Ok(None);
        }
        if self.question.ends != Ends::AllPairs && !self.question.hamiltonian {
            return Ok(self.explore(link, first, meter)?.and_then(|last| self.take_shortcut(last)));
        }
        if self.question.hamiltonian && !self.may_cover(link, first, meter)? {
            return Ok(None);
        }
        self.push(link, FAR);
        let listed = self.question.ends == Ends::AllPairs && (self.directed || root < link.to);
        Ok(if listed { self.route(None) } else { None })
    }

    /// Whether all that is unvisited can still be reached. A forced move is not tested.
    fn may_cover(&mut self, link: Link, first: u32, meter: &mut Meter) -> Result<bool, Limit> {
        let head = self.frames[self.frames.len() - 1].arrival.to;
        if self.links.of(head).iter().filter(|link| !self.closed[link.to as usize]).count() == 1 {
            return Ok(true);
        }
        let ends =
            self.explore(link, first, meter)?.is_some() || self.question.ends == Ends::AllPairs;
        let target = usize::from(matches!(self.question.ends, Ends::Between(..)));
        Ok(ends && self.frames.len() + self.queue.len() + target == self.closed.len())
    }

    /// Searches breadth first beyond `link` for a way to finish: a queue entry and its last link.
    fn explore(
        &mut self,
        link: Link,
        first: u32,
        meter: &mut Meter,
    ) -> Result<Option<(usize, Link)>, Limit> {
        self.queue.drain(..).for_each(|entry| self.queued[entry.0.to as usize] = false);
        self.queue.push((link, 0, self.frames.len()));
        self.queued[link.to as usize] = true;
        let (mut found, mut entry) = (None, 0);
        while let Some(&(arrival, _, length)) = self.queue.get(entry).filter(|e| e.2 < self.bound) {
            meter.tick(1)?;
            for &link in self.links.of(arrival.to) {
                if self.finishes(link, first) {
                    found = Some((entry, link));
                } else if !self.closed[link.to as usize] && !self.queued[link.to as usize] {
                    self.queued[link.to as usize] = true;
                    self.queue.push((link, entry, length + 1));
                }
            }
            if found.is_some() && !self.question.hamiltonian {
                break;
            }
            entry += 1;
        }
        Ok(found)
    }

    /// Walks the whole way that `explore` found, so that one search pays for one route.
    fn take_shortcut(&mut self, (mut entry, last): (usize, Link)) -> Option<Route> {
        let mut way = vec![(self.queue[entry].0, last.edge)];
        while entry != 0 {
            let (link, parent, _) = self.queue[entry];
            way.push((self.queue[parent].0, link.edge));
            entry = parent;
        }
        way.into_iter().rev().for_each(|(arrival, taken)| self.push(arrival, taken));
        self.route(Some(last))
    }
}
