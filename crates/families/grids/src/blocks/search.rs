//! The questions about a puzzle, each put to the search engine.

use std::cell::RefCell;

use num_bigint::BigUint;
use unriddle_engines::search::{Algorithm, Problem, Search, problem};
use unriddle_runtime::{Control, Error, Limit, Stats, Verdict};

use super::model::Model;
use super::moves::Move;
use super::puzzle::{MOST_PIECES, Puzzle};
use super::{Board, goals};
use crate::searching::explained;

const UNREACHABLE: &str = "no board that the moves can reach meets the goal";

pub type Searched<T> = Result<(Verdict<T>, Stats), Error>;

/// Moves that have been replayed.
pub struct Found {
    pub moves: Vec<Move>,
    pub optimal: bool,
}

/// The boards at each distance, and one at the last.
pub struct Layers {
    pub depths: Vec<u64>,
    pub farthest: Board,
}

/// Calls a method of the model with the smallest state that holds the pieces.
macro_rules! on_model {
    ($puzzle:ident.$method:ident($($argument:expr),*)) => {
        match $puzzle.names.len() {
            ..=16 => Model::<16> { puzzle: $puzzle, goals: None }.$method($($argument),*),
            17..=32 => Model::<32> { puzzle: $puzzle, goals: None }.$method($($argument),*),
            _ => Model::<MOST_PIECES> { puzzle: $puzzle, goals: None }.$method($($argument),*),
        }
    };
}

impl Puzzle {
    pub fn solve(&self, algorithm: Option<Algorithm>, control: &Control) -> Searched<Found> {
        on_model!(self.solve(algorithm.unwrap_or(Algorithm::Astar), control))
    }

    /// The number of shortest solutions, and their length.
    pub fn count(&self, control: &Control) -> Searched<(BigUint, u64)> {
        on_model!(self.count(control))
    }

    /// Gives `take` the shortest solutions, if there are any.
    pub fn list<T>(
        &self,
        control: &Control,
        take: impl FnOnce(&mut dyn Iterator<Item = Result<Found, Error>>) -> T,
    ) -> Result<Verdict<T>, Error> {
        on_model!(self.list(control, take))
    }

    /// By distance from the start.
    pub fn census(&self, control: &Control) -> Searched<Layers> {
        on_model!(self.census(control))
    }

    /// The reachable boards, by distance from the nearest goal.
    pub fn hardest(&self, control: &Control) -> Searched<Layers> {
        on_model!(self.hardest(control))
    }
}

fn stopped<T>(limit: Limit, stats: Stats) -> Searched<T> {
    Ok((Err(limit).into(), stats))
}

impl<const N: usize> Model<'_, N> {
    fn search<'a>(&'a self, control: &'a Control) -> Search<'a, Self> {
        Search::new(self, control).max_length(self.puzzle.max_length)
    }

    fn solve(mut self, algorithm: Algorithm, control: &Control) -> Searched<Found> {
        let mut memory = control.reserve(0);
        if algorithm == Algorithm::Bidirectional {
            let memory = memory.as_mut().map_err(|limit| *limit);
            match memory.and_then(|memory| goals::all(self.puzzle, control.meter(), memory)) {
                Ok(goals) => self.goals = Some(goals),
                Err(limit) => return stopped(limit, Stats::default()),
            }
        }
        let outcome = self.search(control).solve(algorithm)?;
        let mut moves = Vec::new();
        if let Verdict::Solved(path) = &outcome.verdict {
            moves = self.replayed(&path.states)?;
        }
        let verdict = outcome.verdict.map(|path| Found { moves, optimal: path.optimal });
        Ok((explained(verdict, UNREACHABLE), outcome.stats))
    }

    fn replayed(&self, states: &[[u8; N]]) -> Result<Vec<Move>, Error> {
        let moves = self.puzzle.name_moves(states).unwrap_or_default();
        let wrong = |fault| Error::Failed(format!("the solution is wrong: {fault}"));
        self.puzzle.replay(&moves, |_| ()).map_err(wrong)?;
        Ok(moves)
    }

    fn list<T>(
        self,
        control: &Control,
        take: impl FnOnce(&mut dyn Iterator<Item = Result<Found, Error>>) -> T,
    ) -> Result<Verdict<T>, Error> {
        let found = |states: Vec<_>| Ok(Found { moves: self.replayed(&states)?, optimal: true });
        let verdict = self.search(control).all_shortest()?.verdict;
        Ok(explained(verdict.map(|all| take(&mut all.iter().map(found))), UNREACHABLE))
    }

    fn count(self, control: &Control) -> Searched<(BigUint, u64)> {
        let outcome = self.search(control).all_shortest()?;
        let verdict = outcome.verdict.map(|all| (all.count(), all.cost()));
        Ok((explained(verdict, UNREACHABLE), outcome.stats))
    }

    fn census(self, control: &Control) -> Searched<Layers> {
        let outcome = self.search(control).census()?;
        let verdict = outcome.verdict.map(|census| Layers {
            farthest: self.puzzle.board_at(&census.farthest),
            depths: census.depths,
        });
        Ok((verdict, outcome.stats))
    }

    /// One census gathers the goals that can be reached, and a second spreads from all of them.
    fn hardest(self, control: &Control) -> Searched<Layers> {
        let after = |state: &[u8; N]| {
            let mut all = Vec::new();
            self.successors(state, |next, cost| all.push((next, cost)));
            all
        };
        let gathered = RefCell::new(control.reserve(0).map(|memory| (Vec::new(), memory)));
        let gather = |state: &[u8; N]| {
            let mut gathered = gathered.borrow_mut();
            if let Ok((goals, memory)) = &mut *gathered
                && self.is_goal(state)
            {
                goals.push(*state);
                if let Err(limit) = memory.grow(4 * N as u64) {
                    *gathered = Err(limit);
                }
            }
            if gathered.is_ok() { after(state) } else { Vec::new() }
        };
        let first = Search::new(&problem(self.start(), gather, |_| false).reversible(), control)
            .census()?;
        let (goals, _memory) = match (first.verdict, gathered.into_inner()) {
            (Verdict::Stopped { limit, .. }, _) | (_, Err(limit)) => {
                return stopped(limit, first.stats);
            }
            (_, Ok(gathered)) => gathered,
        };
        if goals.is_empty() {
            return Ok((Verdict::Impossible { reason: UNREACHABLE.into() }, first.stats));
        }
        // `None` is a root above the goals. Nothing leads back to it, so it may be forgotten.
        let spread = |state: &Option<[u8; N]>| {
            let roots = if state.is_none() { &goals[..] } else { &[] };
            let later = state.as_ref().map(after).unwrap_or_default().into_iter();
            later.chain(roots.iter().map(|&goal| (goal, 1))).map(|(next, cost)| (Some(next), cost))
        };
        let second =
            Search::new(&problem(None, spread, |_| false).reversible(), control).census()?;
        let mut stats = second.stats;
        stats.nodes += first.stats.nodes;
        stats.seconds += first.stats.seconds;
        if let Verdict::Stopped { limit, .. } = second.verdict {
            return stopped(limit, stats);
        }
        let verdict = second.verdict.map(|census| Layers {
            farthest: self.puzzle.board_at(&census.farthest.unwrap_or(goals[0])),
            depths: census.depths[1..].to_vec(),
        });
        Ok((verdict, stats))
    }
}
