//! The calls that a library user makes, and the questions that they put to the search engine.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_engines::levels::{Dice, Level, Wish};
use unriddle_engines::search::{Algorithm, Path, Search};
use unriddle_engines::states::Ledger;
use unriddle_runtime::text::strings;
use unriddle_runtime::{Census, Control, Error, Halt, Report, Stats, Verdict, zero_if_impossible};

use super::levels::{self, Made};
use super::model::Model;
use super::moves::Move;
use super::placements::{Placing, placements};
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

/// Among the boards that can be reached from this one, or with `all_starts` among all placements of
/// its pieces, one whose shortest solution is longest.
pub fn hardest(
    board: &Board,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Board>, Error> {
    let report = Puzzle::new(board, settings, true)?.model().hardest(&control.started())?;
    Ok(report.verdict.map(|census| census.farthest))
}

/// Makes `count` placements of the board's pieces, each with the length of its shortest solution.
/// The control is told if they are not uniform.
pub fn random(
    board: &Board,
    settings: &Settings,
    wish: &Wish,
    (count, seed): (usize, u64),
    control: &Control,
) -> Result<Verdict<Vec<Level<Board>>>, Error> {
    let puzzle = Puzzle::new(board, &Settings { all_starts: true, ..settings.clone() }, true)?;
    let mut made = Vec::new();
    let ended = puzzle.model().random(
        (wish, &mut Dice::new(seed)),
        &control.started(),
        &mut |(level, _)| {
            made.extend((count > 0).then_some(level));
            if made.len() < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    match ended {
        Ok(true) => Ok(Verdict::Solved(made)),
        Ok(false) => Ok(Verdict::Impossible { reason: "no placement suits".into() }),
        Err(halt) => halt.verdict(),
    }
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
    /// The reachable boards, or all placements, by distance from the nearest goal.
    fn hardest(&self, control: &Control) -> Searched<Census<Board>>;
    /// Sends levels until `each` breaks. Gives false if none suits.
    fn random(
        &self,
        ask: (&Wish, &mut Dice),
        control: &Control,
        each: Each<'_, Made>,
    ) -> Result<bool, Halt>;
}

impl Puzzle {
    /// The model with the smallest state that holds the pieces.
    pub fn model(&self) -> Box<dyn Questions + '_> {
        match self.names.len() {
            ..=16 => Box::new(Model::<16>::new(self)),
            17..=32 => Box::new(Model::<32>::new(self)),
            _ => Box::new(Model::<MOST_PIECES>::new(self)),
        }
    }
}

impl<const N: usize> Model<'_, N> {
    fn search<'a>(&'a self, control: &'a Control) -> Search<'a, Self> {
        Search::new(self, control).max_length(self.puzzle.max_length).parallel()
    }

    /// Counts the solutions that the settings ask for, unless it is to show them to `each`.
    fn solutions(
        &self,
        control: &Control,
        mut each: Option<Each<'_, Found>>,
    ) -> Searched<(BigUint, u64)> {
        let (mut names, mut least) = (|state: &_| Ok(self.named(state)), None);
        let names = self.puzzle.distinct.then_some(&mut names as _);
        let report = self.search(control).solutions(
            self.puzzle.slack,
            names,
            each.is_none(),
            &mut |states, cost| {
                let found = self.replayed(states, cost == *least.get_or_insert(cost))?;
                Ok(each.as_mut().map_or(ControlFlow::Break(()), |each| each(found)))
            },
        )?;
        Ok(Report::new(explained(report.verdict, UNREACHABLE, Ok)?, report.stats))
    }

    fn hardest_placement(&self, control: &Control) -> Result<Report<Census<Board>>, Halt> {
        let mut ledger = Ledger::new(control);
        let goals = placements(self.puzzle, Placing::Goals, u64::MAX, &mut ledger)?;
        if goals.is_empty() {
            let reason = "no placement of the pieces meets the goal".into();
            return Ok(Report::new(Verdict::Impossible { reason }, Stats::default()));
        }
        let outcome = Search::new(self, control).parallel().census_from(goals, &mut |_| Ok(()))?;
        let verdict = explained(outcome.verdict, UNREACHABLE, |census| {
            Ok(census.map(|state| self.puzzle.board_at(&state)))
        });
        Ok(Report::new(verdict?, outcome.stats))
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
        let model = match placements(self.puzzle, Placing::Goals, most_steps, &mut ledger) {
            Err(limit) if most_steps == u64::MAX => return Halt::from(limit).report(),
            goals => Self { goals: goals.ok(), ..*self },
        };
        let outcome = match algorithm {
            None if model.goals.is_some() => model.search(control).solve_guided()?,
            _ => model.search(control).solve(algorithm.unwrap_or(Algorithm::Astar))?,
        };
        let found = |path: Path<_>| self.replayed(&path.states, path.optimal);
        Ok(Report::new(explained(outcome.verdict, UNREACHABLE, found)?, outcome.stats))
    }

    fn count(&self, control: &Control) -> Searched<(BigUint, u64)> {
        self.solutions(control, None)
    }

    fn list(&self, control: &Control, each: Each<'_, Found>) -> Result<Verdict<()>, Error> {
        Ok(self.solutions(control, Some(each))?.verdict.map(drop))
    }

    fn census(&self, control: &Control) -> Searched<Census<String>> {
        let outcome = self.search(control).census()?;
        let shown = |state: [u8; N]| self.puzzle.board_at(&state).to_string();
        Ok(Report::new(outcome.verdict.map(|census| census.map(shown)), outcome.stats))
    }

    fn random(
        &self,
        ask: (&Wish, &mut Dice),
        control: &Control,
        each: Each<'_, Made>,
    ) -> Result<bool, Halt> {
        levels::make(self, ask, control, each)
    }

    fn hardest(&self, control: &Control) -> Searched<Census<Board>> {
        if self.puzzle.all_starts {
            return self.hardest_placement(control).or_else(Halt::report);
        }
        let outcome = self.search(control).hardest(false)?;
        let verdict = explained(outcome.verdict, UNREACHABLE, |found| {
            Ok(Census::new(found.depths, self.puzzle.board_at(&found.path[0])))
        });
        Ok(Report::new(verdict?, outcome.stats))
    }
}
