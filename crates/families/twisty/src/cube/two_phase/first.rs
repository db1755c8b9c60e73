//! Phase 1: every way of an exact length into the subgroup.

use multiversion::multiversion;
use unriddle_engines::deepen::{Stack, Tree};
use unriddle_runtime::Halt;

use super::ball::{Ball, Probe, Space};
use super::coset::COSETS;
use super::node::Node;
use super::second::Finisher;
use crate::cube::turn::{Turn, each_turn};

/// Every cube is within 20 turns, and phase 2 can always make the last one.
pub const LONGEST: u8 = 19;
const BATCH: usize = 16;

/// Each with the place of its parent, and the turn.
type Probes = [(Probe, u8, Turn); BATCH * Turn::COUNT];

/// It has no solutions of its own: the finisher offers them to the goal, and stops the round.
pub struct PhaseOne<'a> {
    ball: Ball<'a>,
    finisher: Finisher<'a>,
    /// The children of [`Node::above_roots`].
    roots: &'a [Node],
    probes: Box<Probes>,
}

impl<'a> PhaseOne<'a> {
    pub fn new(ball: Ball<'a>, finisher: Finisher<'a>, roots: &'a [Node]) -> Self {
        let probes = Box::new([(Probe::default(), 0, Turn(0)); BATCH * Turn::COUNT]);
        Self { ball, finisher, roots, probes }
    }
}

impl Tree for PhaseOne<'_> {
    type Node = Node;

    const WIDTH: usize = BATCH;
    const SUBTREE_NODES: u64 = 1 << 15;

    fn expand(&mut self, parents: &mut Vec<Node>, stack: &mut Stack<Node>) -> Result<u64, Halt> {
        let (ball, mut ends) = (&self.ball, 0);
        if parents[0].remaining() > LONGEST {
            for &root in self.roots.iter().rev() {
                let mut kept = Some(root);
                if root.remaining() <= ball.radius {
                    let mut probe = ball.probe(&*COSETS, root.coset);
                    kept = ball.distance(&mut probe).and_then(|it| root.kept(it, ball, probe));
                }
                if let Some(root) = kept {
                    stack.push(0, 0, root);
                }
            }
            return Ok(1);
        }
        ball.load_guides(parents.iter().map(|node| node.guide));
        for node in parents.iter().filter(|node| node.remaining() <= 1) {
            let last_turns = node.next_turns(&COSETS, ball);
            self.finisher.add(node, (node.remaining() == 1).then_some(last_turns));
            ends += 1;
        }
        if ends > 0 {
            self.finisher.finish()?;
        }
        let nodes = ends + expand(parents, ball, &mut self.probes, stack) as u64;
        self.finisher.tick(nodes)?;
        Ok(nodes)
    }

    fn is_leaf(&self, _: &Node) -> bool {
        false
    }

    fn next_length(&self) -> Option<u64> {
        None
    }
}

/// Pushes the children that are near enough, and counts all of them.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn expand(batch: &[Node], ball: &Ball<'_>, probes: &mut Probes, stack: &mut Stack<Node>) -> usize {
    let cosets = &*COSETS;
    let (mut count, mut far) = (0, 0);
    for (parent, node) in batch.iter().enumerate().filter(|(_, node)| node.remaining() > 1) {
        let turns = node.next_turns(cosets, ball);
        if node.remaining() - 1 > ball.radius {
            for turn in each_turn(turns) {
                stack.push(parent, 0, node.child(cosets, turn));
            }
            far += turns.count_ones() as usize;
        } else {
            for turn in each_turn(turns) {
                probes[count] =
                    (ball.probe(cosets, cosets.step(node.coset, turn)), parent as u8, turn);
                count += 1;
            }
        }
    }
    ball.load_buckets(probes[..count].iter().map(|it| it.0));
    for &(mut probe, parent, turn) in &probes[..count] {
        if let Some(distance) = ball.distance(&mut probe)
            && let Some(child) =
                batch[usize::from(parent)].child(cosets, turn).kept(distance, ball, probe)
        {
            stack.push(parent.into(), 0, child);
        }
    }
    count + far
}
