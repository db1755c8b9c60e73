//! Who wins a game of packed states, by a depth-first search in bounded memory.
//!
//! `docs/methods/games.md` has the method, and why it is sound in games with cycles.

mod descent;
mod memory;
mod mirror;
mod order;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use foldhash::HashSet;
use itertools::Itertools;
use unriddle_runtime::{Control, Error, Halt, Limit, Outcome};

use self::descent::Descent;
use self::memory::Memory;
pub use self::mirror::Mirror;
use self::order::Order;
use crate::State;
use crate::search::Successors;

/// A question that takes fewer nodes is not worth a second thread.
const NODES_ALONE: u64 = 1 << 10;

/// The rules of a game. Endless play is a draw.
pub trait Arena: Sync {
    fn words(&self) -> usize;

    /// A move's number is less than this.
    fn move_numbers(&self) -> usize;

    fn umpire<'a>(&'a self, control: &'a Control) -> Box<dyn Umpire + 'a>;
}

/// One thread's means to ask the rules.
pub trait Umpire {
    /// Replaces `out` with the moves of these states, whose numbers stand in place of the costs, and
    /// `ends` with an outcome for each state, which holds if it has no move.
    fn play(
        &mut self,
        states: &[u64],
        out: &mut Successors,
        ends: &mut Vec<Outcome>,
    ) -> Result<(), Halt>;
}

/// It gives up with [`Limit::Heuristic`] on a game that is very long, or full of cycles.
pub struct Prover<'a> {
    arena: &'a dyn Arena,
    mirrors: &'a [Mirror],
    control: &'a Control,
    memory: Memory,
    /// What the threads have learnt.
    orders: Mutex<Vec<Order>>,
    nodes: AtomicU64,
    /// The threads come back at this count of nodes.
    pause: AtomicU64,
    /// Past this count, a search stops as at the length limit.
    pub most_nodes: u64,
}

/// A state, and how many plies after the start it comes.
type Place<'s> = (&'s [u64], usize);

impl<'a> Prover<'a> {
    /// The mirrors are symmetries of the rules.
    pub fn new(
        arena: &'a dyn Arena,
        mirrors: &'a [Mirror],
        control: &'a Control,
    ) -> Result<Self, Limit> {
        let (memory, (orders, nodes, pause)) =
            (Memory::new(arena.words(), control)?, Default::default());
        Ok(Self { arena, mirrors, control, memory, orders, nodes, pause, most_nodes: u64::MAX })
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn bytes(&self) -> u64 {
        self.memory.bytes()
    }

    /// For the player to move.
    pub fn outcome(&mut self, place: Place<'_>) -> Result<Outcome, Halt> {
        match self.bound(place, Outcome::Win)? {
            Outcome::Draw => self.bound(place, Outcome::Draw),
            decided => Ok(decided),
        }
    }

    /// A lower bound on the outcome if that is `least` or better, and else an upper bound.
    fn bound(&mut self, place: Place<'_>, least: Outcome) -> Result<Outcome, Halt> {
        let mut is_alone = true;
        loop {
            self.memory.grow_for(self.nodes(), self.control);
            let (pause, threads) = match is_alone {
                true => (self.nodes() + NODES_ALONE, 1),
                false => (self.memory.next_growth(), self.control.thread_count()),
            };
            (self.nodes() < self.most_nodes).then_some(()).ok_or(Limit::Length)?;
            self.pause.store(pause.min(self.most_nodes), Relaxed);
            let (found, ended) = self.control.for_each_unit(
                0..threads,
                || None,
                |found, _| {
                    let orders = || self.orders.lock().unwrap_or_else(PoisonError::into_inner);
                    let kept = orders().pop();
                    let mut order =
                        kept.map_or_else(|| Order::new(self.arena, self.control), Ok)?;
                    let searched = Descent::new(self, &mut order, threads > 1).search(place, least);
                    self.pause.store(0, Relaxed);
                    orders().push(order);
                    searched.map(|bound| *found = found.or(bound))
                },
            );
            ended?;
            if let Some(bound) = found.into_iter().flatten().next() {
                return Ok(bound);
            }
            is_alone = false;
        }
    }

    /// In the order of the rules.
    pub fn moves(&self, state: &[u64]) -> Result<Vec<State>, Halt> {
        let mut out = Successors::default();
        self.arena.umpire(self.control).play(state, &mut out, &mut Vec::new())?;
        Ok(out.states.chunks(state.len()).map(Vec::from).collect())
    }

    /// The states of a game in which no move gives the outcome away: to its end or, in a draw, to the
    /// first state that repeats.
    pub fn line(&mut self, start: &[u64], mut outcome: Outcome) -> Result<Vec<State>, Halt> {
        let (mut line, mut untried) = (vec![start.to_vec()], Vec::<Vec<State>>::new());
        let mut seen = HashSet::from_iter(line.clone());
        while let Some(state) = line.last() {
            if untried.len() < line.len() {
                let moves = self.moves(state)?;
                if moves.is_empty() {
                    return Ok(line);
                }
                // The last is tried first: one that is known to serve, or the loser's hardest to refute.
                let promise = |next: &State| {
                    let known = self.memory.recall(next, self.mirrors);
                    (
                        known.most <= outcome.opposite(),
                        known.least <= outcome.opposite(),
                        (outcome == Outcome::Loss).then_some(known.work),
                    )
                };
                untried.push(moves.into_iter().rev().sorted_by_cached_key(promise).collect());
            }
            let Some(next) = untried[line.len() - 1].pop() else {
                // A winner who goes round in a circle must turn back.
                (_, _, outcome) = (line.pop(), untried.pop(), outcome.opposite());
                continue;
            };
            let spoiling = if outcome == Outcome::Win { Outcome::Draw } else { Outcome::Win };
            if outcome != Outcome::Loss && self.bound((&next, line.len()), spoiling)? >= spoiling {
                continue;
            }
            if seen.insert(next.clone()) {
                line.push(next);
                outcome = outcome.opposite();
            } else if outcome == Outcome::Draw {
                line.push(next);
                return Ok(line);
            }
        }
        Err(Error::Failed("no move keeps a proved value, which is a fault in unriddle".into())
            .into())
    }
}
