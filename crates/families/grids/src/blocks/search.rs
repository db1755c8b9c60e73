//! The questions about a puzzle, each put to the search engine.

use num_bigint::BigUint;
use unriddle_engines::search::{Algorithm, Search};
use unriddle_engines::states::Ledger;
use unriddle_runtime::{Control, Error, Stats, Verdict};

use super::model::Model;
use super::moves::Move;
use super::puzzle::{MOST_PIECES, Puzzle};
use super::{Board, goals};
use crate::searching::explained;

const UNREACHABLE: &str = "no board that the moves can reach meets the goal";
/// By default the goals are listed only if that takes no longer than a small search.
const MOST_STEPS_FOR_GOALS: u64 = 1 << 12;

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
        on_model!(self.solve(algorithm, control))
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

impl<const N: usize> Model<'_, N> {
    fn search<'a>(&'a self, control: &'a Control) -> Search<'a, Self> {
        Search::new(self, control).max_length(self.puzzle.max_length).parallel()
    }

    fn solve(mut self, algorithm: Option<Algorithm>, control: &Control) -> Searched<Found> {
        let most_steps = match algorithm {
            Some(Algorithm::Bidirectional) => u64::MAX,
            Some(_) => 0,
            None => MOST_STEPS_FOR_GOALS,
        };
        let mut ledger = Ledger::new(control);
        self.goals = match goals::all(self.puzzle, most_steps, &mut ledger) {
            Ok(goals) => Some(goals),
            Err(limit) if most_steps == u64::MAX => {
                return Ok((Err(limit).into(), Stats::default()));
            }
            Err(_) => None,
        };
        let outcome = match algorithm {
            None if self.goals.is_some() => self.search(control).solve_guided()?,
            _ => self.search(control).solve(algorithm.unwrap_or(Algorithm::Astar))?,
        };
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

    fn hardest(self, control: &Control) -> Searched<Layers> {
        let outcome = self.search(control).hardest(false)?;
        let verdict = outcome.verdict.map(|found| Layers {
            farthest: self.puzzle.board_at(&found.path[0]),
            depths: found.depths,
        });
        Ok((explained(verdict, UNREACHABLE), outcome.stats))
    }
}
