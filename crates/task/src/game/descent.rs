//! One thread's search for whether the player to move gets some outcome at least.

use std::sync::atomic::Ordering::Relaxed;

use unriddle_engines::states::Ledger;
use unriddle_runtime::{Halt, Limit, Outcome};

use super::memory::{Known, hash};
use super::order::{Order, Row};
use super::{Mirror, Place, Prover, Umpire};
use crate::layout::with_known_words;
use crate::search::Successors;

/// A longer game is better listed whole.
const MOST_PLIES: usize = 1 << 12;
/// A result that rests on a repetition is not kept. If one takes more nodes, the search gives up.
const MOST_NODES_UNKEPT: u64 = 1 << 14;
const NODES_BETWEEN_POLLS: u64 = 64;
const SIEVE: usize = 1 << 10;
/// The share of a lesson that is drawn from a move which was not tried.
const UNTRIED_SHARE: f32 = 0.3;

#[derive(Clone, Copy)]
struct Bound {
    outcome: Outcome,
    /// The first frame whose repetition it rests on.
    rests_on: usize,
}

impl Bound {
    fn sure(outcome: Outcome) -> Self {
        Self { outcome, rests_on: usize::MAX }
    }
}

/// A state whose moves are known.
#[derive(Clone, Copy, Default)]
struct Node {
    /// Its place among the states, and among the keys.
    at: usize,
    key: usize,
    hash: u64,
    moves: (usize, usize),
    row: Row,
    score: f32,
    has_waited: bool,
}

struct Frame {
    node: Node,
    least: Outcome,
    /// The best that the moves so far may give.
    best: Bound,
    /// Its children are the nodes from `first` on.
    first: usize,
    next: usize,
    /// The numbers of states, of keys and of nodes searched, when it began.
    before: (usize, usize, u64),
}

pub struct Descent<'a> {
    prover: &'a Prover<'a>,
    order: &'a mut Order,
    umpire: Box<dyn Umpire + 'a>,
    is_shared: bool,
    first_ply: usize,
    frames: Vec<Frame>,
    children: Vec<Node>,
    states: Vec<u64>,
    /// Of the move that made each state.
    numbers: Vec<u32>,
    keys: Vec<u64>,
    /// How many frames have each remainder of a hash.
    sieve: Vec<u16>,
    nodes: u64,
    input: Vec<u64>,
    output: Successors,
    ends: Vec<Outcome>,
}

/// What the other player must not get, if this one is to get `least`.
fn spoiling(least: Outcome) -> Outcome {
    if least == Outcome::Win { Outcome::Draw } else { Outcome::Win }
}

impl<'a> Descent<'a> {
    pub fn new(prover: &'a Prover<'a>, order: &'a mut Order, is_shared: bool) -> Self {
        let (umpire, sieve) = (prover.arena.umpire(prover.control), vec![0; SIEVE]);
        let (first_ply, frames, children, states, numbers, keys, nodes, input, output, ends) =
            Default::default();
        Self {
            prover,
            order,
            umpire,
            is_shared,
            first_ply,
            frames,
            children,
            states,
            numbers,
            keys,
            sieve,
            nodes,
            input,
            output,
            ends,
        }
    }

    /// `None` if it was told to pause.
    pub fn search(
        mut self,
        (state, plies): Place<'_>,
        least: Outcome,
    ) -> Result<Option<Outcome>, Halt> {
        (self.first_ply, self.states, self.numbers) = (plies, state.to_vec(), vec![0]);
        Mirror::push_key(self.prover.mirrors, state, &mut self.keys);
        self.children.push(Node { hash: hash(&self.keys), ..Node::default() });
        self.expand::<0>(0)?;
        if self.output.parents.is_empty() {
            return Ok(Some(self.ends[0]));
        }
        let found = with_known_words!(state.len(), W => self.run::<W>(least));
        self.prover.nodes.fetch_add(self.nodes % NODES_BETWEEN_POLLS, Relaxed);
        self.frames
            .iter()
            .for_each(|frame| self.prover.memory.mark(frame.node.hash).store(0, Relaxed));
        found
    }

    #[inline]
    fn words<const W: usize>(&self) -> usize {
        if W > 0 { W } else { self.prover.arena.words() }
    }

    #[inline]
    fn key<const W: usize>(&self, node: &Node) -> &[u64] {
        &self.keys[node.key..][..self.words::<W>()]
    }

    #[inline]
    fn recalled<const W: usize>(&self, node: &Node, least: Outcome) -> Option<Bound> {
        self.prover.memory.get(self.key::<W>(node), node.hash).bound(least).map(Bound::sure)
    }

    fn run<const W: usize>(&mut self, least: Outcome) -> Result<Option<Outcome>, Halt> {
        let (mut ledger, mut held) = (Ledger::new(self.prover.control), 0);
        let mut meter = self.prover.control.meter();
        let mut returned = self.recalled::<W>(&self.children[0], least);
        if returned.is_none() {
            returned = self.enter::<W>(self.children[0], least)?;
        }
        while let Some(frame) = self.frames.last_mut() {
            if let Some(bound) = returned {
                frame.take(bound);
                frame.next += usize::from(frame.best.outcome < frame.least);
            }
            let (least, next) = (frame.least, frame.next);
            if frame.best.outcome >= least || next == self.children.len() {
                self.learn::<W>();
                returned = Some(self.leave::<W>()?);
                continue;
            }
            let (is_eldest, child) = (next == frame.first, self.children[next]);
            let is_taken = || self.prover.memory.mark(child.hash).load(Relaxed) == child.hash;
            if self.is_shared && !is_eldest && !child.has_waited && is_taken() {
                (self.children[next].has_waited, returned) = (true, None);
                self.children[next..].rotate_left(1);
                continue;
            }
            returned = self.recalled::<W>(&child, spoiling(least));
            if returned.is_some() {
                continue;
            }
            returned = self.enter::<W>(child, spoiling(least))?;
            if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
                let bytes = 8 * (self.states.capacity() + self.keys.capacity())
                    + 64 * self.children.capacity();
                ledger.hold(bytes - std::mem::replace(&mut held, bytes))?;
                meter.tick(1)?;
                let nodes = self.prover.nodes.fetch_add(NODES_BETWEEN_POLLS, Relaxed);
                if nodes >= self.prover.pause.load(Relaxed) {
                    return Ok(None);
                }
                if nodes >> 12 != (nodes + NODES_BETWEEN_POLLS) >> 12 {
                    self.prover.control.progress("analysing the game", nodes, None);
                }
                returned = self.overtaken::<W>().or(returned);
            }
        }
        Ok(returned.map(|bound| bound.outcome))
    }

    /// Drops the frames whose question another thread has answered.
    fn overtaken<const W: usize>(&mut self) -> Option<Bound> {
        let answered = |(at, frame): (usize, &Frame)| {
            Some((at, self.recalled::<W>(&frame.node, frame.least)?))
        };
        let (at, bound) =
            self.frames.iter().enumerate().take_while(|_| self.is_shared).find_map(answered)?;
        while self.frames.len() > at {
            self.pop::<W>();
        }
        Some(bound)
    }

    /// Gives the bound if one look ahead decides it, and else leaves a frame.
    fn enter<const W: usize>(&mut self, node: Node, least: Outcome) -> Result<Option<Bound>, Halt> {
        let (words, first, depth) = (self.words::<W>(), self.children.len(), self.frames.len());
        (depth < MOST_PLIES).then_some(()).ok_or(Limit::Heuristic)?;
        let (best, before) =
            (Bound::sure(Outcome::Loss), (self.numbers.len(), self.keys.len(), self.nodes));
        self.frames.push(Frame { node, least, best, first, next: first, before });
        self.sieve[node.hash as usize % SIEVE] += 1;
        self.nodes += 1;
        for at in node.moves.0..node.moves.1 {
            let key = self.keys.len();
            Mirror::push_key(
                self.prover.mirrors,
                &self.states[at * words..][..words],
                &mut self.keys,
            );
            let hash = hash(&self.keys[key..][..words]);
            self.prover.memory.prefetch(hash);
            self.children.push(Node { at, key, hash, ..Node::default() });
        }
        let is_decided = self.sift(|this, _, child| {
            this.recalled::<W>(child, spoiling(least)).or_else(|| this.repeated::<W>(child))
        }) || {
            self.expand::<W>(first)?;
            self.sift(|this, place, child| {
                (child.moves.0 == child.moves.1).then(|| Bound::sure(this.ends[place]))
            })
        };
        if is_decided {
            return Ok(Some(self.leave::<W>()?));
        }
        let state = &self.states[node.at * words..][..words];
        for child in &mut self.children[first..] {
            child.row = self.order.row(self.numbers[child.at], self.first_ply + depth);
            // It is good to leave the other player few moves.
            child.score =
                self.order.score(child.row, state) - (child.moves.1 - child.moves.0) as f32;
        }
        self.children[first..].sort_by(|a, b| b.score.total_cmp(&a.score));
        if self.is_shared {
            self.prover.memory.mark(node.hash).store(node.hash, Relaxed);
        }
        Ok(None)
    }

    /// Takes in the last frame's children that have a bound, and says whether that decides it.
    #[inline]
    fn sift(&mut self, bound: impl Fn(&Self, usize, &Node) -> Option<Bound>) -> bool {
        let depth = self.frames.len() - 1;
        let (first, mut kept) = (self.frames[depth].first, self.frames[depth].first);
        for at in first..self.children.len() {
            let child = self.children[at];
            match bound(self, at - first, &child) {
                None => (self.children[kept], kept) = (child, kept + 1),
                Some(bound) if self.frames[depth].take(bound) => return true,
                Some(_) => {}
            }
        }
        self.children.truncate(kept);
        kept == first
    }

    #[inline]
    fn repeated<const W: usize>(&self, node: &Node) -> Option<Bound> {
        (self.sieve[node.hash as usize % SIEVE] > 0).then_some(())?;
        let is_same = |it: &Frame| {
            it.node.hash == node.hash && self.key::<W>(&it.node) == self.key::<W>(node)
        };
        Some(Bound { outcome: Outcome::Draw, rests_on: self.frames.iter().position(is_same)? })
    }

    /// Finds the moves of all the children from `first` on, in one call.
    fn expand<const W: usize>(&mut self, first: usize) -> Result<(), Halt> {
        let (words, children) = (self.words::<W>(), &mut self.children[first..]);
        self.input.clear();
        children.iter().for_each(|child| {
            self.input.extend_from_slice(&self.states[child.at * words..][..words])
        });
        self.umpire.play(&self.input, &mut self.output, &mut self.ends)?;
        let Successors { states, parents, costs } = &self.output;
        parents.iter().for_each(|&parent| children[parent as usize].moves.1 += 1);
        let mut end = self.numbers.len();
        for child in children.iter_mut() {
            (child.moves, end) = ((end, end), end + child.moves.1);
        }
        self.numbers.resize(end, 0);
        self.states.resize(end * words, 0);
        for ((next, &parent), &number) in states.chunks_exact(words).zip(parents).zip(costs) {
            let at = &mut children[parent as usize].moves.1;
            self.states[*at * words..][..words].copy_from_slice(next);
            self.numbers[*at] = number as u32;
            *at += 1;
        }
        Ok(())
    }

    /// Prefers a move that has succeeded to those before it, and a little to the next.
    fn learn<const W: usize>(&mut self) {
        let (frame, words) = (&self.frames[self.frames.len() - 1], self.words::<W>());
        let Some(best) = self.children.get(frame.next) else { return };
        let (state, rate) = (
            &self.states[frame.node.at * words..][..words],
            Order::rate(self.nodes - frame.before.2),
        );
        let tried = self.children[frame.first..frame.next].iter().map(|it| (it, rate));
        for (other, rate) in
            tried.chain(self.children.get(frame.next + 1).map(|it| (it, UNTRIED_SHARE * rate)))
        {
            self.order.prefer((best.row, best.score), (other.row, other.score), state, rate);
        }
    }

    fn leave<const W: usize>(&mut self) -> Result<Bound, Limit> {
        let depth = self.frames.len() - 1;
        let Frame { ref node, least, mut best, before, .. } = self.frames[depth];
        let nodes = self.nodes - before.2;
        if best.rests_on >= depth {
            let mut known = Known { work: 1 + nodes.ilog2() as u8, ..Known::NOTHING };
            *(if best.outcome >= least { &mut known.least } else { &mut known.most }) =
                best.outcome;
            self.prover.memory.learn(self.key::<W>(node), node.hash, known);
            best = Bound::sure(best.outcome);
        } else if nodes > MOST_NODES_UNKEPT {
            return Err(Limit::Heuristic);
        }
        self.pop::<W>();
        Ok(best)
    }

    fn pop<const W: usize>(&mut self) {
        let Some(Frame { node, first, before, .. }) = self.frames.pop() else { return };
        self.sieve[node.hash as usize % SIEVE] -= 1;
        self.children.truncate(first);
        self.numbers.truncate(before.0);
        self.states.truncate(before.0 * self.words::<W>());
        self.keys.truncate(before.1);
        let mark = self.prover.memory.mark(node.hash);
        if self.is_shared && mark.load(Relaxed) == node.hash {
            mark.store(0, Relaxed);
        }
    }
}

impl Frame {
    /// Takes in the bound of a child, and says whether that move is good enough.
    #[inline]
    fn take(&mut self, Bound { outcome, rests_on }: Bound) -> bool {
        let outcome = outcome.opposite();
        self.best = match outcome >= self.least {
            true => Bound { outcome, rests_on },
            false => Bound {
                outcome: outcome.max(self.best.outcome),
                rests_on: rests_on.min(self.best.rests_on),
            },
        };
        outcome >= self.least
    }
}
