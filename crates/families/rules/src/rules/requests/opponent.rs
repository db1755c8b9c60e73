//! One turn of `play` in a file for two players: the program's reply, and the position after it.

use std::time::Duration;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::game::{Algorithm, Outcome};
use unriddle_request::game::{Hint, Match, MoveValue, Reply};
use unriddle_request::{Job, Part};
use unriddle_runtime::text::lines;
use unriddle_runtime::{Control, Halt, Limit, Verdict};

use super::answers::width;
use super::cells::Sight;
use super::game::brief;
use crate::rules::Rules;
use crate::rules::puzzle::layout::State;
use crate::rules::puzzle::plain::Move;
use crate::rules::replay::Solution;
use crate::rules::search::Searchable;
use crate::rules::search::game::{Found, move_values};

/// For a hint or a reply, unless the user sets a time limit.
pub const THINKING_TIME: Duration = Duration::from_secs(10);
/// The time limit is for thinking, and the answer must still be worded when it runs out.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RulesPosition")]
pub struct Place {
    /// The number of moves so far.
    length: usize,
    state: String,
    /// Its picture, with a line for each row.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(flatten)]
    sight: Option<Sight>,
    #[serde(skip)]
    legal: Vec<String>,
    /// What it took, if this is a goal.
    #[serde(skip)]
    solved_in: Option<String>,
}

impl Place {
    pub fn new(
        played: &Solution,
        board: Option<String>,
        sight: Option<Sight>,
        legal: &[String],
        solved_in: Option<String>,
    ) -> Self {
        let (length, state) = (played.moves.len(), played.end().into());
        Self { length, state, board, sight, legal: legal.into(), solved_in }
    }
}

impl Part for Place {
    fn words(&self) -> String {
        let choices =
            self.legal.iter().zip(1..).map(|(name, number)| format!("{number:>4}  {name}"));
        let rest = match &self.solved_in {
            Some(size) => format!("Solved in {size}."),
            None if self.legal.is_empty() => "No move is left.".into(),
            None => lines(choices),
        };
        lines([self.board.clone().unwrap_or_else(|| format!("State: {}", self.state)), rest])
    }
}

pub struct Opponent<'a> {
    rules: &'a Rules,
    job: &'a Job<'a>,
    state: State,
    played: Solution,
    legal: Vec<Move>,
    ending: Option<Outcome>,
    board: Option<String>,
    sight: Option<Sight>,
}

impl Match for Opponent<'_> {
    type Move = String;
    type Position = Place;

    fn ending(&self) -> Option<Outcome> {
        self.ending
    }

    fn reply(&mut self) -> Result<Reply, Halt> {
        let found = self.think(false)?;
        let (step, is_proved) = self.chosen(found.as_ref());
        let (name, next) = (self.rules.label(step), step.state.clone());
        self.played.push(&self.rules.puzzle, name.clone(), &self.state, &next);
        *self = Self::new(self.rules, self.job, next, std::mem::take(&mut self.played))?;
        let effect = self
            .played
            .changes
            .last()
            .filter(|_| self.board.is_none())
            .cloned()
            .unwrap_or_default();
        Ok(Reply { effect, ..Reply::new(name, is_proved) })
    }

    fn legal_moves(&self) -> Vec<String> {
        self.legal.iter().map(|step| self.rules.label(step)).collect()
    }

    fn hint(&mut self, _: &[String]) -> Result<Hint, Halt> {
        let found = self.think(true)?;
        let (step, proved) = self.chosen(found.as_ref());
        let hint = self.rules.label(step);
        let values = match found {
            Some(found) if !found.move_values.is_empty() => {
                move_values(self.rules, &found, &with_grace(self.job.control))?.0
            }
            _ => Vec::from_iter(found.and_then(|it| Some((hint.clone(), it.finding.proved()?)))),
        };
        let width = width(values.iter().map(|(name, _)| name));
        let rows = values.iter().map(|(name, value)| format!("  {name:width$}  {}", brief(*value)));
        Ok(Hint { hint, proved, details: lines(rows), move_values: MoveValue::known(&values) })
    }

    fn position(self, legal: &[String]) -> Place {
        Place::new(&self.played, self.board, self.sight, legal, None)
    }
}

fn with_grace(control: &Control) -> Control {
    control.time_left().map_or_else(|| control.clone(), |left| control.lasting(left.max(GRACE)))
}

impl<'a> Opponent<'a> {
    pub fn new(
        rules: &'a Rules,
        job: &'a Job<'a>,
        state: State,
        played: Solution,
    ) -> Result<Self, Halt> {
        let legal = rules.moves(&state, &with_grace(job.control))?;
        let (ending, board) = (
            legal.is_empty().then(|| rules.outcome_after(&state, 0)).transpose()?,
            rules.board(&state)?,
        );
        let sight = rules.sight(&state, &legal, job.options, &with_grace(job.control))?;
        Ok(Self { rules, job, state, played, legal, ending, board, sight })
    }

    /// A proof has half of the time. If that is not enough, alpha-beta has the rest, since it has a move
    /// to offer whenever it is stopped.
    fn think(&self, every_move: bool) -> Result<Option<Found>, Halt> {
        let control = self.job.control;
        let task = Searchable {
            start: self.state.clone(),
            ..Searchable::new(self.rules, &with_grace(control))?
        };
        let half = control.time_left().unwrap_or(THINKING_TIME) / 2;
        let found = |verdict: Verdict<Found>| match verdict {
            Verdict::Stopped { limit: limit @ Limit::Interrupt, .. } => Err(Halt::Limit(limit)),
            verdict => Ok(verdict.found().filter(|found| found.line.len() > 1).cloned()),
        };
        match found(task.analyse_fully(&Default::default(), &control.lasting(half))?.0.verdict)? {
            None => found(
                task.analyse(Algorithm::AlphaBeta, (every_move, u64::MAX), &control.lasting(half))?
                    .verdict,
            ),
            proved => Ok(proved),
        }
    }

    /// The move that was found, or else the first, and whether it is proved to keep the outcome.
    fn chosen(&self, found: Option<&Found>) -> (&Move, bool) {
        let next = found.and_then(|found| found.line.get(1));
        let step = self.legal.iter().find(|step| Some(&step.state) == next);
        let is_proved = found.is_some_and(|found| found.finding.proved().is_some());
        (step.unwrap_or(&self.legal[0]), is_proved || self.legal.len() == 1)
    }
}
