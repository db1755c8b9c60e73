//! Paths in a graph that is nearly a few cliques. Only the edges by which it differs from them are decided
//! one by one. A formula then counts the ways through each clique.

mod cover;
mod state;

use hashbrown::HashMap;
use num_bigint::{BigInt, BigUint};
use unriddle_runtime::{Control, Limit, Meter, Reservation, Stats};

use self::cover::{Correction, Cover, Task};
use self::state::{End, GOAL, START, State, in_clique};
use super::reduce::Piece;
use super::totals;
use super::width::MOST_VERTICES;
use crate::paths::question::{Counts, Ends};

/// The method is likely to win if no more than one edge in so many needs a correction.
const EDGES_PER_CORRECTION: usize = 5;

pub fn applies(piece: &Piece) -> bool {
    piece.graph.vertices < MOST_VERTICES && !piece.graph.directed && !piece.question.hamiltonian
}

pub fn suits(piece: &Piece) -> bool {
    applies(piece)
        && Cover::of(&piece.graph).corrections.len() * EDGES_PER_CORRECTION
            <= piece.graph.edges.len()
}

/// A path over all pairs is counted from both of its ends.
pub fn count(piece: &Piece, control: &Control, stats: &mut Stats) -> Result<Counts, Limit> {
    let (cover, mut first) = (Cover::of(&piece.graph), State::default());
    let terminals = match piece.question.ends {
        Ends::Between(start, goal) => vec![start as usize, goal as usize],
        _ => vec![],
    };
    terminals.iter().zip([START, GOAL]).for_each(|(&vertex, end)| first.add(vertex as End, end));
    first.vertices = terminals.len() as u16;
    let mut sweep = Sweep {
        states: HashMap::from([(first, BigInt::from(1))]),
        most_vertices: piece.bound() as u16 + 1,
        tells_lengths: piece.by_length || piece.question.max_length.is_some(),
        paths: vec![BigInt::ZERO; piece.bound().max(1) + 2],
        meter: control.meter(),
        memory: control.reserve(0)?,
        digit_bytes: 16 + piece.bound() as u64,
    };
    let tasks = cover.tasks(&terminals);
    let ended = tasks.iter().zip(0..).try_for_each(|(&task, done)| {
        control.progress("correcting the cliques", done, Some(tasks.len() as u64));
        match task {
            Task::Decide(correction) => sweep.decide(correction),
            Task::Release(vertex) => sweep.release(vertex as End, in_clique(cover.clique[vertex])),
            Task::Close { clique, plain } => {
                sweep.close(in_clique(clique), plain as u16, terminals.is_empty())
            }
        }
    });
    stats.nodes += sweep.meter.steps();
    stats.memory_bytes = stats.memory_bytes.max(sweep.memory.peak());
    // A lone vertex is no path.
    let lengths = sweep.paths.into_iter().skip(2).map(|count| count.into_parts().1);
    ended.map(|()| {
        totals::from_lengths([BigUint::ZERO].into_iter().chain(lengths).collect(), piece.by_length)
    })
}

type Emit<'a> = dyn FnMut(State, BigInt) + 'a;

struct Sweep<'a> {
    /// A weight is negative where paths through edges that the cliques lack are taken off again.
    states: HashMap<State, BigInt>,
    most_vertices: u16,
    /// Otherwise vertices are only counted up to two.
    tells_lengths: bool,
    /// By their vertices.
    paths: Vec<BigInt>,
    meter: Meter<'a>,
    memory: Reservation,
    /// About what a state holds on the heap.
    digit_bytes: u64,
}

impl Sweep<'_> {
    /// Replaces each state by those that `step` gives.
    fn advance(&mut self, step: impl Fn(State, BigInt, &mut Emit<'_>)) -> Result<(), Limit> {
        let bytes = |states: usize| {
            states as u64 * (size_of::<(State, BigInt)>() as u64 + self.digit_bytes)
        };
        let (before, next) = (std::mem::take(&mut self.states), &mut self.states);
        let held = bytes(before.capacity());
        for (state, weight) in before.into_iter().filter(|it| it.1 != BigInt::ZERO) {
            self.meter.tick(1)?;
            // A table that grows is there twice.
            self.memory.resize(held + bytes(next.capacity().max(3 * next.len())))?;
            step(state, weight, &mut |mut state, weight| {
                state.vertices =
                    if self.tells_lengths { state.vertices } else { state.vertices.min(2) };
                match state.is_one_path() {
                    _ if state.vertices > self.most_vertices => {}
                    Some(true) => self.paths[usize::from(state.vertices)] += weight,
                    Some(false) => {}
                    None => *next.entry(state).or_default() += weight,
                }
            });
        }
        Ok(())
    }

    fn decide(&mut self, Correction { ends, weight: factor }: Correction) -> Result<(), Limit> {
        let [from, to] = ends.map(|vertex| vertex as End);
        self.advance(|state, weight, emit| {
            let mates = [state.mate(from), state.mate(to)];
            if ![Some(from), Some(to)].contains(&mates[0]) && mates[1] != Some(to) {
                let mut taken = state.clone();
                for (end, mate) in [from, to].into_iter().zip(mates) {
                    match mate {
                        None => taken.vertices += 1,
                        Some(mate) => {
                            taken.remove(end, mate, 1);
                            taken.add(end, end);
                        }
                    }
                }
                let ways = taken.join(mates[0].unwrap_or(from), mates[1].unwrap_or(to));
                emit(taken, &weight * (factor * ways as i64));
            }
            emit(state, weight);
        })
    }

    fn release(&mut self, vertex: End, clique: End) -> Result<(), Limit> {
        self.advance(|mut state, weight, emit| {
            let Some(mate) = state.mate(vertex) else {
                emit(state.clone(), weight.clone());
                state.add(clique, clique);
                state.vertices += 1;
                return emit(state, weight);
            };
            state.remove(vertex, mate, 1);
            let ways = if mate == vertex { 1 } else { state.join(clique, mate) };
            emit(state, weight * ways);
        })
    }

    /// The ends in a clique pair up as passes through it, and its beads are strung on those.
    fn close(&mut self, clique: End, plain: u16, has_free_ends: bool) -> Result<(), Limit> {
        let ends = |state: &State| {
            state.at(clique).filter(|it| it.0 != clique).map(|it| it.1).sum::<u16>()
        };
        self.advance(|mut state, weight, emit| {
            let beads = state.at(clique).find(|it| it.0 == clique).map_or(0, |it| it.1);
            state.remove(clique, clique, beads);
            let is_free = |end| has_free_ends && state.mate(end).is_none();
            for added in [&[][..], &[START], &[GOAL], &[START, GOAL]] {
                let ends = ends(&state) + added.len() as u16;
                if ends % 2 == 1 || !added.iter().all(|&end| is_free(end)) {
                    continue;
                }
                let mut state = state.clone();
                added.iter().for_each(|&end| state.add(clique, end));
                // Each bead goes after the start of a pass, or after an earlier bead.
                let mut ways =
                    (0..beads).fold(weight.clone(), |ways, earlier| ways * (ends / 2 + earlier));
                for taken in 0..=plain {
                    emit(state.clone(), ways.clone());
                    ways = ways * (u32::from(ends / 2 + beads + taken) * u32::from(plain - taken))
                        / (taken + 1);
                    state.vertices += 1;
                }
            }
        })?;
        for most in (1..=self.states.keys().map(ends).max().unwrap_or(0) / 2).rev() {
            // Those with fewer ends wait, and so meet the states that come down to them.
            self.advance(|mut state, weight, emit| {
                let Some(first) = state.mate(clique).filter(|_| ends(&state) == 2 * most) else {
                    return emit(state, weight);
                };
                state.remove(clique, first, 1);
                for (second, alike) in state.at(clique) {
                    let mut paired = state.clone();
                    paired.remove(clique, second, 1);
                    let ways = paired.join(first, second) * u64::from(alike);
                    emit(paired, &weight * ways);
                }
            })?;
        }
        Ok(())
    }
}
