//! The calls that a library user makes, and the questions that they put to the search engine.

use itertools::Itertools;
use num_bigint::BigUint;
use unriddle_engines::search::{Algorithm, Path, Search};
use unriddle_engines::states::Ledger;
use unriddle_runtime::text::strings;
use unriddle_runtime::{Census, Control, Error, Halt, Report, Verdict, zero_if_impossible};

use super::model::{Model, all_goals};
use super::moves::Move;
use super::puzzle::{MOST_PIECES, Puzzle};
use super::{Board, Settings};
use crate::searching::{Each, explained};

const UNREACHABLE: &str = "no board that the moves can reach meets the goal";
/// By default the goals are listed only if that takes no longer than a small search.
const MOST_STEPS_FOR_GOALS: u64 = 1 << 12;

/// Moves that reach the goal. They have been replayed on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Each is a piece, a colon and a direction for each cell that it goes, such as `G:DR`.
    pub moves: Vec<String>,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
}

/// A shortest solution, or what the chosen algorithm finds.
pub fn solve(
    board: &Board,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Solution>, Error> {
    let puzzle = Puzzle::new(board, settings, true)?;
    let report = puzzle.model().solve(settings.algorithm, &control.started())?;
    Ok(report.verdict.map(|Found { moves, optimal }| Solution { moves: strings(moves), optimal }))
}

/// Counts the shortest solutions. A count of 0 is `Solved`.
pub fn count(
    board: &Board,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    let verdict = Puzzle::new(board, settings, true)?.model().count(control)?.verdict;
    Ok(zero_if_impossible(verdict.map(|(count, _)| count)))
}

/// Among the boards that can be reached from this one, one whose shortest solution is longest.
pub fn hardest(
    board: &Board,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Board>, Error> {
    let report = Puzzle::new(board, settings, true)?.model().hardest(&control.started())?;
    Ok(report.verdict.map(|census| census.farthest))
}

type Searched<T> = Result<Report<T>, Error>;

/// Moves that have been replayed.
pub struct Found {
    pub moves: Vec<Move>,
    pub optimal: bool,
}

/// A model, whatever the size of its states.
pub trait Questions {
    fn solve(&self, algorithm: Option<Algorithm>, control: &Control) -> Searched<Found>;
    /// The number of shortest solutions, and their length.
    fn count(&self, control: &Control) -> Searched<(BigUint, u64)>;
    fn list(&self, control: &Control, each: Each<'_, Found>) -> Result<Verdict<()>, Error>;
    /// By distance from the start.
    fn census(&self, control: &Control) -> Searched<Census<String>>;
    /// The reachable boards, by distance from the nearest goal.
    fn hardest(&self, control: &Control) -> Searched<Census<Board>>;
}

impl Puzzle {
    /// The model with the smallest state that holds the pieces.
    pub fn model(&self) -> Box<dyn Questions + '_> {
        match self.names.len() {
            ..=16 => Box::new(Model::<16> { puzzle: self, goals: None }),
            17..=32 => Box::new(Model::<32> { puzzle: self, goals: None }),
            _ => Box::new(Model::<MOST_PIECES> { puzzle: self, goals: None }),
        }
    }
}

impl<const N: usize> Model<'_, N> {
    fn search<'a>(&'a self, control: &'a Control) -> Search<'a, Self> {
        Search::new(self, control).max_length(self.puzzle.max_length).parallel()
    }

    fn replayed(&self, states: &[[u8; N]], optimal: bool) -> Result<Found, Error> {
        let moves = self.puzzle.name_moves(states).unwrap_or_default();
        let wrong = |fault| Error::Failed(format!("the solution is wrong: {fault}"));
        self.puzzle.replay(&moves, |_| ()).map_err(wrong)?;
        Ok(Found { moves, optimal })
    }
}

impl<const N: usize> Questions for Model<'_, N> {
    fn solve(&self, algorithm: Option<Algorithm>, control: &Control) -> Searched<Found> {
        let most_steps = match algorithm {
            Some(Algorithm::Bidirectional) => u64::MAX,
            Some(_) => 0,
            None => MOST_STEPS_FOR_GOALS,
        };
        let mut ledger = Ledger::new(control);
        let model = match all_goals(self.puzzle, most_steps, &mut ledger) {
            Err(limit) if most_steps == u64::MAX => return Halt::from(limit).report(),
            goals => Self { puzzle: self.puzzle, goals: goals.ok() },
        };
        let outcome = match algorithm {
            None if model.goals.is_some() => model.search(control).solve_guided()?,
            _ => model.search(control).solve(algorithm.unwrap_or(Algorithm::Astar))?,
        };
        let found = |path: Path<_>| self.replayed(&path.states, path.optimal);
        Ok(Report::new(explained(outcome.verdict, UNREACHABLE, found)?, outcome.stats))
    }

    fn count(&self, control: &Control) -> Searched<(BigUint, u64)> {
        let outcome = self.search(control).all_shortest()?;
        let verdict = explained(outcome.verdict, UNREACHABLE, |all| Ok((all.count(), all.cost())))?;
        Ok(Report::new(verdict, outcome.stats))
    }

    fn list(&self, control: &Control, each: Each<'_, Found>) -> Result<Verdict<()>, Error> {
        explained(self.search(control).all_shortest()?.verdict, UNREACHABLE, |all| {
            let solutions = all.iter().map(|states| self.replayed(&states, true));
            solutions.process_results(|mut found| _ = found.try_for_each(each))
        })
    }

    fn census(&self, control: &Control) -> Searched<Census<String>> {
        let outcome = self.search(control).census()?;
        let shown = |state: [u8; N]| self.puzzle.board_at(&state).to_string();
        Ok(Report::new(outcome.verdict.map(|census| census.map(shown)), outcome.stats))
    }

    fn hardest(&self, control: &Control) -> Searched<Census<Board>> {
        let outcome = self.search(control).hardest(false)?;
        let verdict = explained(outcome.verdict, UNREACHABLE, |found| {
            Ok(Census::new(found.depths, self.puzzle.board_at(&found.path[0])))
        });
        Ok(Report::new(verdict?, outcome.stats))
    }
}
