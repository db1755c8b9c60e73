//! Depth-first proof-number search (df-pn), made sound and complete in games with cycles.
//!
//! Proof numbers only choose what to expand. They count a repetition as a refutation, which may be
//! wrong on another path, so after each round [`Bounds`] decides what is really proved. Each round
//! also widens the graph breadth first, most when the numbers have led nowhere. The graph thus
//! grows by a fixed share for work in proportion to its size, whatever the cycles.

use unriddle_runtime::{Halt, Limit};

use super::Value;
use super::bounds::{Bounds, Claim};
use super::explorer::Id;
use super::graph::{Graph, Node};
use super::solution::Method;

const INFINITE: u32 = u32::MAX;
/// A round may look at each position and move of the graph about so many times.
const EFFORT: usize = 16;
const LEAST_EFFORT: usize = 256;
/// A forcing line is soon found. A proof that takes more than this must try most defences, and
/// meets more positions that it knows if it goes deeper before it turns back.
const SIZE_OF_A_BROAD_PROOF: usize = 1 << 19;

/// How much work it seems to take to show that the player to move has their way with a claim, and
/// to show that they do not. That player wants `Wins` to be true, and `Loses` to be false.
#[derive(Clone, Copy)]
struct Numbers {
    succeed: u32,
    fail: u32,
}

impl Numbers {
    const UNKNOWN: Self = Self { succeed: 1, fail: 1 };

    fn decided(claim: Claim, holds: bool) -> Self {
        match holds == (claim == Claim::Wins) {
            true => Self { succeed: 0, fail: INFINITE },
            false => Self { succeed: INFINITE, fail: 0 },
        }
    }

    fn is_decided(self) -> bool {
        self.succeed == 0 || self.fail == 0
    }

    fn of_both_claims(node: Node) -> [Self; 2] {
        Claim::BOTH.map(|claim| match node {
            Node::Ended(outcome) => Self::decided(claim, outcome == claim.outcome()),
            _ => Self::UNKNOWN,
        })
    }
}

#[derive(Clone, Copy)]
struct Frame {
    id: Id,
    claim: Claim,
    /// The search leaves the position once either of its numbers is as great as these.
    thresholds: Numbers,
}

#[derive(Default)]
pub(super) struct ProofNumber {
    numbers: Vec<[Numbers; 2]>,
    bounds: Bounds,
    stack: Vec<Frame>,
    effort_left: usize,
}

impl Method for ProofNumber {
    fn prove(&mut self, graph: &mut Graph<'_, '_>, roots: &[Id]) -> Result<Vec<Value>, Halt> {
        let mut wanted_size = 0;
        loop {
            let outcomes = roots.iter().map(|&root| self.bounds.outcome(root));
            if let Some(values) = outcomes.map(|found| Some(Value::new(found?, None))).collect() {
                return Ok(values);
            }
            self.widen(graph, roots, wanted_size)?;
            self.correct_numbers(graph)?;
            let before = graph.size();
            self.effort_left = EFFORT.saturating_mul(before).max(LEAST_EFFORT);
            for &root in roots {
                // Only a player who does not win may lose.
                if self.search(graph, root, Claim::Wins)?.fail == 0 {
                    self.search(graph, root, Claim::Loses)?;
                }
            }
            self.bounds.update(graph)?;
            wanted_size = 1 + (before + before / 4).max(graph.size() + graph.size() / 32);
        }
    }

    fn best_move(
        &mut self,
        graph: &mut Graph<'_, '_>,
        id: Id,
        value: Value,
    ) -> Result<Option<Id>, Halt> {
        Ok(self.bounds.best_move(graph, id, value.outcome))
    }
}

impl ProofNumber {
    fn search(&mut self, graph: &mut Graph<'_, '_>, id: Id, claim: Claim) -> Result<Numbers, Halt> {
        if !self.numbers[id as usize][claim as usize].is_decided() {
            let thresholds = Numbers { succeed: INFINITE, fail: INFINITE };
            self.enter(graph, Frame { id, claim, thresholds })?;
        }
        while let Some(&frame) = self.stack.last() {
            let effort = 1 + graph.moves(frame.id).len();
            self.effort_left = self.effort_left.saturating_sub(effort);
            graph.account.meter.tick(effort as u64)?;
            match self.examine(graph, frame) {
                (_, Some(next)) if self.effort_left > 0 => self.enter(graph, next)?,
                (numbers, _) => {
                    self.numbers[frame.id as usize][frame.claim as usize] = numbers;
                    self.stack.pop();
                }
            }
        }
        Ok(self.numbers[id as usize][claim as usize])
    }

    fn enter(&mut self, graph: &mut Graph<'_, '_>, frame: Frame) -> Result<(), Halt> {
        let node = graph.expand(frame.id)?;
        graph.cover(&mut self.numbers, Numbers::of_both_claims)?;
        let numbers = &mut self.numbers[frame.id as usize];
        if let Node::Ended(_) = node {
            *numbers = Numbers::of_both_claims(node);
            return Ok(());
        }
        // No proof goes round in a circle, so below here the claim counts as false.
        numbers[frame.claim as usize] = Numbers::decided(frame.claim, false);
        Ok(graph.account.ledger.push(&mut self.stack, frame)?)
    }

    /// The position's numbers, and the most promising move if they are within the thresholds.
    fn examine(&self, graph: &Graph<'_, '_>, frame: Frame) -> (Numbers, Option<Frame>) {
        let (claim, thresholds) = (frame.claim.other(), frame.thresholds);
        let (mut best, mut least, mut second) = (0, INFINITE, INFINITE);
        let (mut hardest, mut open) = (0, 0u32);
        for &next in graph.moves(frame.id) {
            let Numbers { succeed, fail } = self.numbers[next as usize][claim as usize];
            if fail < least {
                (best, least, second) = (next, fail, least);
            } else {
                second = second.min(fail);
            }
            hardest = hardest.max(succeed);
            open += u32::from(succeed > 0);
        }
        // A sum would count a position once for each path to it, so the others count 1 each.
        let others = open.saturating_sub(1);
        let fail = match least {
            0 => INFINITE,
            _ => hardest.saturating_add(others).min(INFINITE - 1),
        };
        let next = (least < thresholds.succeed && fail < thresholds.fail).then(|| {
            // Staying past the runner-up spares much going to and fro.
            let factor = if graph.size() < SIZE_OF_A_BROAD_PROOF { 2 } else { 4 };
            let patience = second.saturating_mul(factor).saturating_add(1);
            let (succeed, fail) = (thresholds.fail - others, thresholds.succeed.min(patience));
            Frame { id: best, claim, thresholds: Numbers { succeed, fail } }
        });
        (Numbers { succeed: least, fail }, next)
    }

    /// Keeps what is proved, and reopens what only a repetition refuted.
    fn correct_numbers(&mut self, graph: &mut Graph<'_, '_>) -> Result<(), Limit> {
        graph.cover(&mut self.numbers, Numbers::of_both_claims)?;
        for ((both, &node), id) in self.numbers.iter_mut().zip(&graph.nodes).zip(0..) {
            for (numbers, claim) in both.iter_mut().zip(Claim::BOTH) {
                if let Some(holds) = self.bounds.holds(id, claim) {
                    *numbers = Numbers::decided(claim, holds);
                } else if numbers.is_decided() {
                    *numbers = Numbers::of_both_claims(node)[claim as usize];
                }
            }
            graph.account.meter.tick(1)?;
        }
        Ok(())
    }

    /// Expands the undecided positions nearest to the roots, until the graph has this size.
    fn widen(&self, graph: &mut Graph<'_, '_>, roots: &[Id], size: usize) -> Result<(), Halt> {
        let (mut queue, mut seen, mut done) = (Vec::new(), Vec::new(), 0);
        roots.iter().try_for_each(|&root| graph.account.ledger.push(&mut queue, root))?;
        while let Some(&id) = queue.get(done).filter(|_| graph.size() < size) {
            done += 1;
            let is_open = self.bounds.outcome(id).is_none();
            let moves = if is_open { graph.expand(id)?.span() } else { 0..0 };
            graph.cover(&mut seen, |_| false)?;
            graph.account.meter.tick(1 + moves.len() as u64)?;
            for &next in &graph.targets[moves] {
                if !std::mem::replace(&mut seen[next as usize], true) {
                    graph.account.ledger.push(&mut queue, next)?;
                }
            }
        }
        graph.account.ledger.free(queue);
        graph.account.ledger.free(seen);
        Ok(())
    }
}
