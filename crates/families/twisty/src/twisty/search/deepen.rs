//! One pass of IDA*: every canonical sequence of one length that the tables do not rule out.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, Limit, Meter};

use super::layers::Distances;
use super::tables::MOST_TABLES;
use crate::twisty::model::Model;
use crate::twisty::puzzle::State;

/// Threads share a pass as about this many subtrees.
const UNITS: usize = 2048;
/// This many nodes are expanded together, so that their lookups overlap.
const BATCH: usize = 8;
const NO_STEP: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub struct Node {
    places: [[u32; 2]; MOST_TABLES],
    distances: [u32; MOST_TABLES],
    banned: u128,
    /// Its place in the level above.
    parent: u32,
    step: u16,
    /// How many times in a row that step was taken.
    run: u16,
}

impl Node {
    /// `None` proves that the start cannot be solved.
    pub fn root(model: &Model<'_>, tables: &[Distances<'_>]) -> Option<Self> {
        let (mut places, mut distances) = ([[0; 2]; MOST_TABLES], [0; MOST_TABLES]);
        for (at, table) in tables.iter().enumerate() {
            let [row, column] = [&table.view.rows, &table.view.columns]
                .map(|coordinate| coordinate.locate(model.puzzle, model.start));
            places[at] = [row?, column?];
            distances[at] = table.way_home(places[at])?.len() as u32;
        }
        Some(Self { places, distances, banned: 0, parent: 0, step: NO_STEP, run: 0 })
    }

    pub fn lower_bound(&self) -> u64 {
        self.distances.into_iter().max().unwrap_or(0).into()
    }
}

pub struct Pass<'a> {
    pub model: &'a Model<'a>,
    pub tables: &'a [Distances<'a>],
    pub root: Node,
    pub length: usize,
    pub control: &'a Control,
    pub nodes: &'a AtomicU64,
}

/// The steps from the root to a node, and the node.
type Branch = (Vec<u16>, Node);

impl Pass<'_> {
    /// Replaces `children` with those of `parents` that may be solved in `left` more steps, and
    /// returns how many were tried. The parents are numbered from `first`.
    fn expand(&self, parents: &[Node], first: usize, left: u32, children: &mut Vec<Node>) -> u64 {
        let steps = self.model.steps;
        children.clear();
        for (parent, node) in (first as u32..).zip(parents) {
            for (step, next) in (0..).zip(steps) {
                let run = match step == node.step {
                    true if node.run < next.longest_run => node.run + 1,
                    _ if node.banned & next.generator == 0 => 1,
                    _ => continue,
                };
                children.push(Node { parent, step, run, banned: next.bans(node.banned), ..*node });
            }
        }
        let tried = children.len() as u64;
        for (at, table) in self.tables.iter().enumerate() {
            for Node { places, step, .. } in children.iter_mut() {
                let ([row, column], step) = (places[at], usize::from(*step));
                places[at] = [
                    table.view.rows.moves[row as usize * steps.len() + step],
                    table.view.columns.moves[column as usize * steps.len() + step],
                ];
                prefetch(table.pairs, table.pair_at(places[at]));
            }
            children.retain_mut(|child| {
                // A neighbour's distance differs by one at most, so its remainder decides it.
                let old = child.distances[at];
                child.distances[at] = old + 1 - (old + 5 - table.label(child.places[at])) % 3;
                child.distances[at] <= left
            });
        }
        tried
    }

    /// Gives `found` each solution through a branch, in order, until it or `is_wanted` says to stop.
    fn walk(
        &self,
        (prefix, top): &Branch,
        meter: &mut Meter<'_>,
        is_wanted: impl Fn() -> bool,
        mut found: impl FnMut(&[u16]) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let (height, mut nodes) = (self.length - prefix.len(), 0);
        let most_nodes = (height * BATCH * self.model.steps.len()) as u64;
        let _memory = self.control.reserve(most_nodes * size_of::<Node>() as u64)?;
        // Each level holds the children of a batch above it, and how many have been taken.
        let mut levels: Vec<(Vec<Node>, usize)> = vec![(Vec::new(), 0); height + 1];
        levels[0].0.push(*top);
        let (mut path, mut replay) = (prefix.clone(), Replay::new(self.model, self.length));
        path.resize(self.length, 0);
        let (mut depth, mut result) = (0, Ok(()));
        while result.is_ok() && is_wanted() {
            let (level, first) = (&levels[depth].0, levels[depth].1);
            if first == level.len() {
                let Some(above) = depth.checked_sub(1) else { break };
                depth = above;
            } else if depth == height {
                let mut at = first;
                for level in (1..=height).rev() {
                    let node = &levels[level].0[at];
                    (path[prefix.len() + level - 1], at) = (node.step, node.parent as usize);
                }
                levels[depth].1 += 1;
                if replay.solves(&path) && found(&path).is_break() {
                    break;
                }
                result = meter.tick(1);
            } else {
                let end = level.len().min(first + BATCH);
                let (above, below) = levels.split_at_mut(depth + 1);
                let (parents, left) = (&above[depth].0[first..end], (height - depth - 1) as u32);
                let tried = self.expand(parents, first, left, &mut below[0].0);
                (above[depth].1, below[0].1) = (end, 0);
                (nodes, depth, result) = (nodes + tried, depth + 1, meter.tick(tried));
            }
        }
        self.nodes.fetch_add(nodes, Relaxed);
        result
    }

    /// The tree's subtrees, in order: just one, unless it is `shared`.
    fn branches(&self, shared: bool) -> Vec<Branch> {
        let (mut branches, mut children) = (vec![(Vec::new(), self.root)], Vec::new());
        for left in (0..self.length as u32).rev().filter(|_| shared) {
            if branches.len() * self.model.steps.len() > 8 * UNITS || branches.len() > UNITS {
                break;
            }
            for (prefix, node) in std::mem::take(&mut branches) {
                self.nodes.fetch_add(self.expand(&[node], 0, left, &mut children), Relaxed);
                branches
                    .extend(children.iter().map(|it| ([&prefix, &[it.step][..]].concat(), *it)));
            }
        }
        branches
    }

    /// The first solution in the order of the steps, on any number of threads.
    pub fn first(&self, shared: bool) -> Result<Option<Vec<u16>>, Limit> {
        let (solved_unit, solutions) = (AtomicUsize::new(usize::MAX), Mutex::new(Vec::new()));
        let branches = self.branches(shared);
        let work = |meter: &mut Meter<'_>, (unit, branch): (usize, &Branch)| {
            self.report(unit, branches.len());
            let keep = |path: &[u16]| {
                solved_unit.fetch_min(unit, Relaxed);
                solutions.lock().into_iter().for_each(|mut all| all.push(path.to_vec()));
                ControlFlow::Break(())
            };
            self.walk(branch, meter, || unit < solved_unit.load(Relaxed), keep)
        };
        let units = branches.iter().enumerate();
        let (_, result) = self.control.for_each_unit(units, || self.control.meter(), work);
        let first = solutions.into_inner().unwrap_or_default().into_iter().min();
        first.map_or(result.map(|()| None), |first| Ok(Some(first)))
    }

    /// Solutions are met one by one, so their number cannot wrap.
    pub fn count(&self, shared: bool) -> Result<u64, Limit> {
        let branches = self.branches(shared);
        let work = |(meter, count): &mut (Meter<'_>, u64), (unit, branch): (usize, &Branch)| {
            self.report(unit, branches.len());
            let add = |_: &[u16]| {
                *count += 1;
                ControlFlow::Continue(())
            };
            self.walk(branch, meter, || true, add)
        };
        let units = branches.iter().enumerate();
        let (counts, result) =
            self.control.for_each_unit(units, || (self.control.meter(), 0), work);
        result.map(|()| counts.iter().map(|(_, count)| count).sum())
    }

    pub fn each(&self, found: impl FnMut(&[u16]) -> ControlFlow<()>) -> Result<(), Limit> {
        self.walk(&(Vec::new(), self.root), &mut self.control.meter(), || true, found)
    }

    fn report(&self, unit: usize, units: usize) {
        let stage = format_args!("searching {} moves deep", self.length);
        self.control.progress(stage, unit as u64, Some(units as u64));
    }
}

/// Tries paths on whole states, since the tables may not see every piece. Paths that follow each
/// other share most of their steps, so it keeps the states along the last one.
struct Replay<'a> {
    model: &'a Model<'a>,
    path: Vec<u16>,
    states: Vec<State>,
}

impl<'a> Replay<'a> {
    fn new(model: &'a Model<'a>, length: usize) -> Self {
        Self { model, path: vec![NO_STEP; length], states: Vec::new() }
    }

    fn solves(&mut self, path: &[u16]) -> bool {
        let Model { puzzle, steps, start } = self.model;
        self.states.resize_with(path.len() + 1, || (*start).clone());
        let shared = self.path.iter().zip(path).take_while(|(old, new)| old == new).count();
        for (at, &step) in path.iter().enumerate().skip(shared) {
            let (before, after) = self.states.split_at_mut(at + 1);
            puzzle.move_into(&before[at], &steps[usize::from(step)].stickers, &mut after[0]);
        }
        self.path.copy_from_slice(path);
        self.states[path.len()] == puzzle.solved
    }
}
