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
    #[serde(skip)]
    legal: Vec<String>,
    /// What it took, if this is a goal.
    #[serde(skip)]
    solved_in: Option<String>,
}

impl Place {
    pub fn new(played: &Solution, legal: &[String], solved_in: Option<String>) -> Self {
        let (length, state) = (played.moves.len(), played.end().into());
        Self { length, state, legal: legal.into(), solved_in }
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
        format!("State: {}\n{rest}", self.state)
    }
}

pub struct Opponent<'a> {
    pub rules: &'a Rules,
    pub job: &'a Job<'a>,
    pub state: State,
    pub played: Solution,
    pub legal: Vec<Move>,
}

impl Match for Opponent<'_> {
    type Move = String;
    type Position = Place;

    fn ending(&self) -> Option<Outcome> {
        self.rules.outcome_after(0).filter(|_| self.legal.is_empty())
    }

    fn reply(&mut self) -> Result<Reply, Halt> {
        let found = self.think(false)?;
        let (step, is_proved) = self.chosen(found.as_ref());
        let (name, next) = (self.rules.label(step), step.state.clone());
        self.played.push(&self.rules.puzzle, name.clone(), &self.state, &next);
        self.legal = self.rules.moves(&next, &with_grace(self.job.control))?;
        self.state = next;
        let effect = self.played.changes.last().cloned().unwrap_or_default();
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
                move_values(self.rules, &found, &with_grace(self.job.control))?
            }
            _ => Vec::from_iter(found.and_then(|it| Some((hint.clone(), it.finding.proved()?)))),
        };
        let width = width(values.iter().map(|(name, _)| name));
        let rows = values.iter().map(|(name, value)| format!("  {name:width$}  {}", brief(*value)));
        Ok(Hint { hint, proved, details: lines(rows), move_values: MoveValue::known(&values) })
    }

    fn position(self, legal: &[String]) -> Place {
        Place::new(&self.played, legal, None)
    }
}

fn with_grace(control: &Control) -> Control {
    control.time_left().map_or_else(|| control.clone(), |left| control.lasting(left.max(GRACE)))
}

impl Opponent<'_> {
    /// Retrograde analysis has half of the time. If that is not enough, alpha-beta has the rest,
    /// since it has a move to offer whenever it is stopped.
    fn think(&self, every_move: bool) -> Result<Option<Found>, Halt> {
        let (rules, control) = (self.rules.starting_at(&self.state), self.job.control);
        let task = Searchable::new(&rules, &with_grace(control))?;
        let half = control.time_left().unwrap_or(THINKING_TIME) / 2;
        for algorithm in [Algorithm::Retrograde, Algorithm::AlphaBeta] {
            match task.analyse(algorithm, every_move, &control.lasting(half))?.verdict {
                Verdict::Stopped { limit: limit @ Limit::Interrupt, .. } => {
                    return Err(limit.into());
                }
                Verdict::Solved(found) | Verdict::Stopped { best: Some(found), .. } => {
                    return Ok(Some(found));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// The move that was found, or else the first, and whether it is proved to keep the outcome.
    fn chosen(&self, found: Option<&Found>) -> (&Move, bool) {
        let next = found.and_then(|found| found.line.get(1));
        let step = self.legal.iter().find(|step| Some(&step.state) == next);
        let is_proved = found.is_some_and(|found| found.finding.proved().is_some());
        (step.unwrap_or(&self.legal[0]), is_proved || self.legal.len() == 1)
    }
}
