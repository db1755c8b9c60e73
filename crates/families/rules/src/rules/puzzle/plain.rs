//! The plain model: one state at a time, by walking the tree. It names moves and explains faults.

use std::ops::ControlFlow::Continue;

use itertools::Itertools;
use unriddle_runtime::Outcome;
use unriddle_runtime::text::{grouped, quoted};

use super::Puzzle;
use crate::rules::language::evaluate::{Evaluator, located};
use crate::rules::language::operators::place;
use crate::rules::language::syntax::{Aim, MoveRule};
use crate::rules::language::value::{Set, Value};
use crate::rules::language::{Fault, Span, refuse};

/// From one state.
pub const MOST_MOVES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub rule: usize,
    pub arguments: Vec<Value>,
    pub cost: u64,
    pub state: Vec<u64>,
}

/// Such as `pour(1,2)` or `cross({goat,farmer})`. It holds no space, and names one move only.
pub fn label(rule: &MoveRule, arguments: &[Value]) -> String {
    fn joined(values: &[Value]) -> String {
        values.iter().map(bare).join(",")
    }
    fn bare(value: &Value) -> String {
        let is_part = |character: char| character.is_alphanumeric() || character == '_';
        let shown = |character: char| match character.is_whitespace() || character.is_control() {
            true => character.escape_unicode().to_string(),
            false => character.into(),
        };
        match value {
            Value::Text(text)
                if text.starts_with(char::is_alphabetic) && text.chars().all(is_part) =>
            {
                text.to_string()
            }
            Value::List(items) => format!("[{}]", joined(&items.values)),
            Value::Set(Set::Items(items)) => format!("{{{}}}", joined(&items.values)),
            _ => value.to_string().chars().map(shown).collect(),
        }
    }
    match rule.parameters {
        0 => rule.name.text.clone(),
        _ => format!("{}({})", rule.name.text, joined(arguments)),
    }
}

impl Puzzle {
    /// Runs `work` in a state, and names that state in any fault.
    pub(super) fn inside<T>(
        &self,
        state: &[u64],
        work: impl FnOnce(&mut Evaluator<'_>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let variables = located(self.layout.unpack(state), self.file.variables[0].name.span)?;
        work(&mut self.evaluator(&variables)).map_err(|Fault { span, message }| {
            span.fault(format!("{message}, in the state {}", self.state_text(state)))
        })
    }

    /// The first `always` that this state breaks.
    pub fn broken_rule(&self, state: &[u64]) -> Result<Option<Span>, Fault> {
        if self.file.always.is_empty() {
            return Ok(None);
        }
        // They share one allowance of steps, so that many rules take no longer than one may.
        self.inside(state, |evaluator| {
            for rule in &self.file.always {
                if !evaluator.value(rule)?.is_true() {
                    return Ok(Some(rule.span));
                }
            }
            Ok(None)
        })
    }

    /// A game has no goal.
    pub fn is_goal(&self, state: &[u64]) -> Result<bool, Fault> {
        let Some(Aim::Goal(goal)) = &self.file.aim else { return Ok(false) };
        Ok(self.inside(state, |evaluator| evaluator.value(goal))?.is_true())
    }

    /// The outcome for the player to move, if a statement ends the game here.
    pub fn ending(&self, state: &[u64]) -> Result<Option<Outcome>, Fault> {
        if self.file.endings.is_empty() {
            return Ok(None);
        }
        self.inside(state, |evaluator| {
            for (outcome, condition) in &self.file.endings {
                if evaluator.value(condition)?.is_true() {
                    return Ok(Some(*outcome));
                }
            }
            Ok(None)
        })
    }

    /// The outcome for the player to move, in a state of a game that has no move.
    pub fn last_outcome(&self, state: &[u64]) -> Result<Outcome, Fault> {
        let stuck = if let Some(Aim::Game { stuck }) = self.file.aim { stuck } else { None };
        self.ending(state)?.or(stuck).ok_or_else(|| {
            self.file.moves[0].name.span.fault(format!(
                "no move is left in the state {}, and no `win`, `lose` or `draw` holds; to decide such states, add `game last move wins`, `loses` or `draws`",
                self.state_text(state)
            ))
        })
    }

    /// The file's `bound`, or 0 if it has none or that is negative.
    pub fn bound(&self, state: &[u64]) -> Result<u64, Fault> {
        let Some(bound) = &self.file.bound else { return Ok(0) };
        let number =
            self.inside(state, |evaluator| located(evaluator.value(bound)?.int(), bound.span))?;
        Ok(number.max(0) as u64)
    }

    /// The moves that pass their guards and change something, though they may break an `always`.
    /// A game that is over has none.
    pub fn attempts(&self, state: &[u64]) -> Result<Vec<Move>, Fault> {
        if self.ending(state)?.is_some() {
            return Ok(Vec::new());
        }
        self.inside(state, |evaluator| {
            let mut moves = Vec::new();
            for (number, rule) in self.file.moves.iter().enumerate() {
                let (parameters, guards) = rule.clauses.split_at(rule.parameters);
                let mut named = rule.name.text.clone();
                let ended = evaluator.each(parameters, &mut |evaluator| {
                    let ended = evaluator.each(guards, &mut |evaluator| {
                        let (next, cost) = self.effect(rule, evaluator, state)?;
                        if next != state {
                            let arguments = evaluator.stack[..rule.parameters].to_vec();
                            moves.push(Move { rule: number, arguments, cost, state: next });
                        }
                        if moves.len() > MOST_MOVES {
                            let most = grouped(MOST_MOVES);
                            refuse!(rule.name.span, "there are more than {most} moves");
                        }
                        Ok(Continue(()))
                    });
                    ended.inspect_err(|_| named = label(rule, &evaluator.stack[..rule.parameters]))
                });
                if let Err(Fault { span, message }) = ended {
                    refuse!(span, "{message}, in the move {}", quoted(&named));
                }
            }
            Ok(moves)
        })
    }

    pub(super) fn effect(
        &self,
        rule: &MoveRule,
        evaluator: &mut Evaluator<'_>,
        state: &[u64],
    ) -> Result<(Vec<u64>, u64), Fault> {
        let cost = match &rule.cost {
            None => 1,
            Some((cost, _)) => match located(evaluator.value(cost)?.int(), cost.span)? {
                number @ 1.. => number as u64,
                number => refuse!(cost.span, "a cost must be 1 or more, not {number}"),
            },
        };
        let (mut next, mut written) = (state.to_vec(), Vec::new());
        for assignment in &rule.assignments {
            let slot = &self.layout.slots[assignment.variable];
            let index = assignment.index.as_ref().map(|index| {
                let value = evaluator.value(index)?;
                located(place(slot.places.len(), slot.indices.as_ref(), &value), index.span)
            });
            let (index, value) = (index.transpose()?, evaluator.value(&assignment.value)?);
            evaluator.spend(written.len() / 8 + value.weight() / 4, assignment.span)?;
            let clashes = |&(variable, other): &(usize, Option<usize>)| {
                variable == assignment.variable && index.zip(other).is_none_or(|(a, b)| a == b)
            };
            if written.iter().any(clashes) {
                let shown = index.map_or(slot.name.clone(), |place| slot.label(place));
                refuse!(assignment.span, "{} is assigned twice", quoted(&shown));
            }
            written.push((assignment.variable, index));
            let outcome = match index {
                Some(place) => slot.write(place, &value, &mut next),
                None => slot.write_all(&value, &mut next),
            };
            located(outcome, assignment.span)?;
        }
        Ok((next, cost))
    }
}
