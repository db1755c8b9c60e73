//! A file for two players, as a game against the program.

use std::time::Duration;

use unriddle_engines::game::{Algorithm, Outcome, Value};
use unriddle_request::game::{Hint, Match, MoveValue, Reply, in_plies, take_turn};
use unriddle_request::shared_options::SECOND;
use unriddle_request::{Answer, Job};
use unriddle_runtime::{Control, Halt, Limit, Verdict};

use super::game_answers::{StateInPlay, columns};
use crate::rules::Rules;
use crate::rules::puzzle::plain::Move;
use crate::rules::referee::Position;
use crate::rules::search::Task;
use crate::rules::search::game::{Found, move_values};

/// For a hint or a reply, unless the user sets a time limit.
pub const THINKING_TIME: Duration = Duration::from_secs(10);
/// The time limit is for thinking, and the answer must still be worded when it runs out.
const GRACE: Duration = Duration::from_secs(2);

struct Contest<'a> {
    rules: &'a Rules,
    position: Position,
    legal: Vec<Move>,
    job: &'a Job<'a>,
}

pub fn turn(rules: &Rules, position: Position, job: &Job<'_>) -> Result<Answer, Halt> {
    let legal = rules.moves(&position.state, job.control)?;
    take_turn(Contest { rules, position, legal, job }, job.options)
}

impl Contest<'_> {
    fn with_grace(&self) -> Control {
        let control = self.job.control;
        control.time_left().map_or_else(|| control.clone(), |left| control.lasting(left.max(GRACE)))
    }

    /// Retrograde analysis has half of the time. If that is not enough, alpha-beta has the rest,
    /// since it has a move to offer whenever it is stopped.
    fn think(&self, every_move: bool) -> Result<Option<Found>, Halt> {
        let (rules, control) = (self.rules.starting_from(&self.position.state), self.job.control);
        let task = Task::new(&rules, &self.with_grace())?;
        let half = control.time_left().unwrap_or(THINKING_TIME) / 2;
        for algorithm in [Algorithm::Retrograde, Algorithm::AlphaBeta] {
            match task.analyse(algorithm, every_move, &control.lasting(half))?.verdict {
                Verdict::Stopped { limit: Limit::Interrupt, .. } => {
                    return Err(Limit::Interrupt.into());
                }
                Verdict::Solved(found) | Verdict::Stopped { best: Some(found), .. } => {
                    return Ok(Some(found));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// The move that was found, or else the first, and its value if that is proved.
    fn chosen(&self, found: Option<&Found>) -> (&Move, Option<Value>) {
        let next = found.and_then(|found| found.line.get(1));
        let step = self.legal.iter().find(|step| Some(&step.state) == next);
        (step.unwrap_or(&self.legal[0]), found.and_then(|found| found.finding.proved()))
    }
}

impl Match for Contest<'_> {
    type Move = String;
    type Position = StateInPlay;

    fn played(&self) -> Vec<String> {
        self.position.played.moves.clone()
    }

    fn ending(&self) -> Option<Outcome> {
        self.rules.outcome_after(0).filter(|_| self.legal.is_empty())
    }

    fn reply(&mut self) -> Result<Reply, Halt> {
        let (step, value) = self.chosen(self.think(false)?.as_ref());
        let reply = Reply::new(self.rules.label(step), value.is_some() || self.legal.len() == 1);
        let (next, Position { state, played, .. }) = (step.state.clone(), &mut self.position);
        played.push(&self.rules.puzzle, reply.reply.clone(), state, &next);
        let effect = played.changes.last().cloned().unwrap_or_default();
        (self.legal, self.position.state) = (self.rules.moves(&next, &self.with_grace())?, next);
        Ok(Reply { effect, ..reply })
    }

    fn legal_moves(&self) -> Vec<String> {
        self.legal.iter().map(|step| self.rules.label(step)).collect()
    }

    fn hint(&mut self, legal: &[String]) -> Result<Hint, Halt> {
        let found = self.think(true)?;
        let (step, value) = self.chosen(found.as_ref());
        let (hint, proved) = (self.rules.label(step), value.is_some() || legal.len() == 1);
        let values = match found.filter(|found| !found.move_values.is_empty()) {
            Some(found) => move_values(self.rules, &found, &self.with_grace())?,
            None => value.map(|value| (hint.clone(), value)).into_iter().collect(),
        };
        let row = |(name, value): &(String, Value)| {
            (name.clone(), format!("a {}{}", value.outcome, in_plies(*value)))
        };
        let (names, worths): (Vec<_>, Vec<_>) = values.iter().map(row).unzip();
        let details = columns(&names, &worths, |_| " ".into());
        Ok(Hint { hint, proved, move_values: MoveValue::known(&values), details })
    }

    fn position(self, legal: &[String]) -> StateInPlay {
        let (length, state) =
            (self.position.played.moves.len(), self.rules.puzzle.state_text(&self.position.state));
        StateInPlay { length, state, legal: legal.to_vec() }
    }

    fn preface(&self) -> String {
        let is_yours =
            self.position.played.moves.len().is_multiple_of(2) == self.job.options.flag(&SECOND);
        self.position.last_move().filter(|_| is_yours).map_or("".into(), |it| format!("You: {it}"))
    }
}
