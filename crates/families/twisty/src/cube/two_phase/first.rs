//! Phase 1: every way of an exact length into the subgroup.
//!
//! Nodes wait in a queue for each number of turns that remain, and are expanded many at a time,
//! so that their lookups overlap.

use multiversion::multiversion;

use super::ball::{Ball, Probe, Space};
use super::coset::COSETS;
use super::goal::Stop;
use super::node::Node;
use super::second::Finisher;
use crate::cube::turn::{Turn, each_turn};

/// Every cube is within 20 turns, and phase 2 can always make the last one.
pub const LONGEST: u8 = 19;
const BATCH: usize = 16;

pub struct Walker<'a> {
    ball: Ball<'a>,
    queues: [Vec<Node>; LONGEST as usize + 1],
    finisher: Finisher<'a>,
}

impl<'a> Walker<'a> {
    pub fn new(ball: Ball<'a>, finisher: Finisher<'a>) -> Self {
        Self { ball, queues: Default::default(), finisher }
    }

    /// Searches below each node, for the given number of turns.
    pub fn search(&mut self, nodes: impl Iterator<Item = (Node, u8)>) -> Result<(), Stop> {
        for (node, remaining) in nodes {
            let mut kept = Some(node);
            if remaining <= self.ball.radius {
                let mut probe = self.ball.probe(&*COSETS, node.coset);
                let distance = self.ball.distance(&mut probe);
                kept = distance.and_then(|it| node.kept(it, remaining, &self.ball, probe));
            }
            self.queues[usize::from(remaining)].extend(kept);
            self.drain(remaining, BATCH)?;
        }
        (0..=LONGEST).rev().try_for_each(|remaining| self.drain(remaining, 1))
    }

    /// Works on a queue until it holds fewer than `least` nodes.
    fn drain(&mut self, remaining: u8, least: usize) -> Result<(), Stop> {
        let level = usize::from(remaining);
        while self.queues[level].len() >= least {
            let (below, above) = self.queues.split_at_mut(level);
            let start = above[0].len().saturating_sub(BATCH);
            let batch = &above[0][start..];
            let nodes = if remaining <= 1 {
                for node in batch {
                    let last_turns = node.next_turns(&COSETS, &self.ball);
                    self.finisher.add(node, (remaining == 1).then_some(last_turns));
                }
                self.finisher.finish()?;
                batch.len()
            } else {
                expand(batch, remaining - 1, &self.ball, &mut below[level - 1])
            };
            above[0].truncate(start);
            self.finisher.tick(nodes as u64)?;
            self.drain(remaining.saturating_sub(1), BATCH)?;
        }
        Ok(())
    }
}

/// Queues the children that are near enough, and counts all of them.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn expand(batch: &[Node], remaining: u8, ball: &Ball<'_>, queue: &mut Vec<Node>) -> usize {
    let cosets = &*COSETS;
    if remaining > ball.radius {
        let before = queue.len();
        queue.extend(batch.iter().flat_map(|node| node.children()));
        return queue.len() - before;
    }
    let mut probes = [(Probe::default(), 0u8, Turn(0)); BATCH * Turn::COUNT];
    let mut count = 0;
    for (parent, node) in batch.iter().enumerate() {
        for turn in each_turn(node.next_turns(cosets, ball)) {
            probes[count] = (ball.probe(cosets, cosets.step(node.coset, turn)), parent as u8, turn);
            count += 1;
        }
    }
    for &(mut probe, parent, turn) in &probes[..count] {
        if let Some(distance) = ball.distance(&mut probe) {
            let child = batch[usize::from(parent)].child(cosets, turn);
            queue.extend(child.kept(distance, remaining, ball, probe));
        }
    }
    count
}
