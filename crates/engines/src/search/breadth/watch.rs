//! Looking through new states for goals, or for those that the other end of a search has reached.

use unriddle_runtime::{Halt, Limit};

use super::dense::Chunk;
use super::layers::Layers;
use crate::search::Problem;
use crate::search::run::{Run, invalid};

/// The hashed states that one thread looks through at a time.
const PIECE: usize = 1 << 12;
/// Threads share so many pieces before anyone asks whether enough was found.
const PIECES_PER_THREAD: usize = 128;
/// Fewer take no longer than starting a thread does.
const FEWEST_STATES_TO_SHARE: usize = 1 << 14;

pub enum Piece<'a, S> {
    States(&'a [S]),
    Ranks(&'a Chunk),
}

impl<S> Piece<'_, S> {
    fn len(&self) -> usize {
        match self {
            Self::States(states) => states.len(),
            Self::Ranks(chunk) => chunk.ranks().len(),
        }
    }
}

/// Which states are sought. With another side, the goals are among those that it has reached.
pub struct Sought<'a, P: Problem> {
    pub goals: bool,
    pub reached_by: Option<&'a Layers<P>>,
}

impl<P: Problem> Sought<'_, P> {
    pub fn among(&self, problem: &P, piece: &Piece<'_, P::State>) -> Result<Vec<P::State>, Halt> {
        let mut unranked = Vec::new();
        let states = match piece {
            Piece::States(states) => *states,
            Piece::Ranks(chunk) => {
                problem
                    .ranking()
                    .inspect(|it| unranked.extend(chunk.ranks().map(|rank| it.state(rank))));
                &unranked
            }
        };
        let goals = if self.goals { problem.goals_among(states)? } else { Vec::new() };
        match self.reached_by.map(|other| other.reached(problem, states)) {
            Some(met) if met.is_empty() && !goals.is_empty() => {
                Err(invalid("the list of goals leaves out a goal"))
            }
            met => Ok(met.unwrap_or(goals).into_iter().map(|at| states[at].clone()).collect()),
        }
    }
}

pub struct Watch<'a, P: Problem> {
    pub sought: Sought<'a, P>,
    pub found: &'a mut Vec<P::State>,
    pub one_will_do: bool,
    /// It stops as at the memory limit once it has seen so many states, and found none.
    pub room: usize,
}

impl<P: Problem> Watch<'_, P> {
    /// Gives whether it has seen enough.
    pub fn look(&mut self, run: &mut Run<'_, P>, states: &[P::State]) -> Result<bool, Halt> {
        match states.len() {
            ..=PIECE => self.look_in(run, &[Piece::States(states)]),
            _ => self.look_in(run, &Vec::from_iter(states.chunks(PIECE).map(Piece::States))),
        }
    }

    pub fn look_in(
        &mut self,
        run: &mut Run<'_, P>,
        pieces: &[Piece<'_, P::State>],
    ) -> Result<bool, Halt> {
        let at_once = run.threads.map_or(1, |_| PIECES_PER_THREAD * run.control.thread_count());
        for pieces in pieces.chunks(at_once) {
            let states = pieces.iter().map(Piece::len).sum();
            let mut keep = |found: Vec<_>, run: &mut Run<'_, P>| {
                found.into_iter().try_for_each(|state| run.ledger.push(self.found, state))
            };
            match run.threads.filter(|_| states >= FEWEST_STATES_TO_SHARE) {
                Some(threads) => keep(threads.seek(run, &self.sought, pieces)?, run)?,
                None => {
                    for piece in pieces {
                        keep(self.sought.among(run.problem, piece)?, run)?;
                    }
                }
            }
            if let [Piece::Ranks(_), ..] = pieces {
                run.meter.tick(states as u64)?;
            }
            match self.room.checked_sub(states) {
                _ if self.one_will_do && !self.found.is_empty() => return Ok(true),
                None if self.found.is_empty() => return Err(Limit::Memory.into()),
                room => self.room = room.unwrap_or(0),
            }
        }
        Ok(false)
    }
}
