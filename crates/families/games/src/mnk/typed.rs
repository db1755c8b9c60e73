//! The calls that a library user makes.

use unriddle_engines::game::Value;
use unriddle_runtime::{Control, Error, Stats, Verdict, verdict};

use super::census::{Census, take};
use super::position::{Cell, Position};
use super::study::Study;

/// How much to prove. Start from `Settings::default()` and set the fields that matter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// Stop at the value of the position, without valuing every move.
    pub outcome_only: bool,
}

/// Who wins, and how. All of it is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// For the player to move. It has `plies` if they were quick to find.
    pub value: Value,
    /// Every legal move, with its value for the player who makes it. That is `None` only with
    /// `outcome_only`, or after a stop.
    pub move_values: Vec<(Cell, Option<Value>)>,
    /// A game to the end in which every move keeps the value, if one was quick to find.
    pub moves: Option<Vec<Cell>>,
}

/// The value of a position and of its moves. After a stop, `best` holds what is proved, if the
/// value of the position is.
pub fn solve(
    position: &Position,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Solution>, Error> {
    let study = Study::thorough(position, settings.outcome_only, &control.started());
    match (solution(&study)?, study.limit) {
        (best, Some(limit)) => Ok(Verdict::Stopped { limit, lower_bound: 0, best }),
        (solution, None) => solution.map(Verdict::Solved).ok_or_else(failed_replay),
    }
}

fn failed_replay() -> Error {
    Error::Failed("the line of play does not end as was proved; this is a bug".into())
}

/// The study's findings, with its line replayed on the plain rules.
pub fn solution(study: &Study) -> Result<Option<Solution>, Error> {
    let (start, Some(value)) = (&study.root.position, study.root.value()) else { return Ok(None) };
    let moves = study.line.as_ref().map(|line| line.iter().map(|&index| start.cell(index)));
    let moves: Option<Vec<Cell>> = moves.map(Iterator::collect);
    if let Some(moves) = &moves {
        let end = moves.iter().try_fold(start.clone(), |position, &cell| position.play(cell));
        let outcome = moves.iter().fold(value.outcome, |outcome, _| outcome.opposite());
        let is_on_time = value.plies.is_none_or(|plies| plies == moves.len() as u64);
        if !is_on_time || !end.is_ok_and(|end| end.ending() == Some(outcome)) {
            return Err(failed_replay());
        }
    }
    Ok(Some(Solution { value, move_values: study.move_values(), moves }))
}

/// Counts the positions and the games from a start with 32 empty cells at most.
pub fn census(
    start: &Position,
    _settings: &Settings,
    control: &Control,
) -> Result<Verdict<Census>, Error> {
    let mut census = Census::default();
    verdict(take(start, &mut census, &mut Stats::default(), &control.started()).map(|()| census))
}
