//! Following moves that a user gives, on the plain model, and saying what is wrong with one.

use std::ops::ControlFlow::Continue;

use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Control, Fault as Refusal, Halt, Verdict};

use super::Rules;
use super::compile::Stop;
use super::language::evaluate::located;
use super::language::syntax::{Clause, MoveRule};
use super::language::{Fault, suggestion};
use super::notation::{loose, words};
use super::puzzle::layout::State;
use super::puzzle::plain::{Move, label};
use super::replay::Solution;

/// Where some moves have led.
pub struct Position {
    pub state: State,
    pub played: Solution,
    pub is_goal: bool,
    /// The word that could not be played there, and why.
    pub refusal: Option<(String, String)>,
}

impl Position {
    /// The refusal, with its place.
    pub fn fault(&self) -> Option<String> {
        let (word, reason) = self.refusal.as_ref()?;
        let (number, state) = (self.played.moves.len() + 1, self.played.end());
        Some(format!("move {number}, {}, in the state {state}: {reason}", quoted(word)))
    }
}

/// With `numbered`, a number stands for that one of the legal moves.
pub fn follow(
    rules: &Rules,
    moves: &str,
    numbered: bool,
    control: &Control,
) -> Result<Position, Halt> {
    let puzzle = &rules.puzzle;
    let (mut state, mut refusal) = (puzzle.start.clone(), None);
    let mut played = Solution::starting(puzzle, &state);
    let mut memory = control.reserve(16 * moves.len() as u64)?;
    let spelt = |word: String| {
        if puzzle.is_lurd(&word) { word.chars().map(String::from).collect() } else { vec![word] }
    };
    for word in words(moves).into_iter().flat_map(spelt) {
        control.check()?;
        let judged = match word.parse::<usize>() {
            Ok(number) if numbered => {
                let legal = rules.moves(&state, control)?;
                let chosen = legal.get(number.wrapping_sub(1)).cloned();
                chosen.ok_or_else(|| format!("the list has {}", counted(legal.len(), "move")))
            }
            _ if puzzle.is_lurd(&word) => {
                let is_meant = |step: &Move| {
                    puzzle
                        .lurd_letter(&state, &step.state)
                        .is_some_and(|it| word.eq_ignore_ascii_case(&it.to_string()))
                };
                rules
                    .moves(&state, control)?
                    .into_iter()
                    .find(is_meant)
                    .ok_or_else(|| "no move goes that way".into())
            }
            _ => judge(rules, &state, &word, control).map_err(|stop| rules.halt(stop))?,
        };
        match judged {
            Ok(step) => {
                let too_dear =
                    || Refusal::too_large("the cost of these moves does not fit in 64 bits");
                played.cost = played.cost.checked_add(step.cost).ok_or_else(too_dear)?;
                memory.grow(played.push(puzzle, rules.label(&step), &state, &step.state))?;
                state = step.state;
            }
            Err(reason) => {
                let is_over = rules.is_game() && rules.moves(&state, control)?.is_empty();
                let reason = if is_over { "the game is over".into() } else { reason };
                refusal = Some((word, reason));
                break;
            }
        }
    }
    let is_goal = refusal.is_none() && rules.is_goal(&state)?;
    Ok(Position { state, played, is_goal, refusal })
}

pub fn verify(rules: &Rules, moves: &str, control: &Control) -> Result<Verdict<Solution>, Halt> {
    rules.refuse_game()?;
    let position = follow(rules, moves, false, control)?;
    let (length, state) = (position.played.moves.len(), position.played.end());
    let reason = match position.fault() {
        None if position.is_goal => return Ok(Verdict::Solved(position.played)),
        None => format!("after {}, the state {state} is not a goal", counted(length, "move")),
        Some(fault) => fault,
    };
    Ok(Verdict::Impossible { reason })
}

/// A move, or the reason why there is none.
type Judged = Result<Move, String>;

fn judge(rules: &Rules, state: &[u64], word: &str, control: &Control) -> Result<Judged, Stop> {
    let name = word.split('(').next().unwrap_or(word);
    let all = &rules.puzzle.file.moves;
    let exact = all.iter().position(|rule| rule.name.text == name);
    let in_any_case = || all.iter().position(|rule| rule.name.text.eq_ignore_ascii_case(name));
    let Some(number) = exact.or_else(in_any_case) else {
        let advice = suggestion(name, all.iter().map(|rule| rule.name.text.as_str()));
        return Ok(Err(format!("no move is called {}{advice}", quoted(name))));
    };
    let rule = &all[number];
    // The word is matched among all choices of arguments, lest an illegal one pass for a legal one.
    let heading =
        rule.clauses.iter().take_while(|clause| matches!(clause, Clause::For(..))).count();
    let mut choices = passing(rules, state, rule, heading)?;
    if choices.iter().any(|choice| choice == word) {
        choices = vec![word.into()];
    } else {
        let wanted = loose(word);
        choices.retain(|choice| wanted.is_some() && loose(choice) == wanted);
    }
    let meant = match &choices[..] {
        [meant] => meant,
        [] if heading > 0 && !word.contains('(') => {
            let place = rules.cite(rule.name.span);
            return Ok(Err(format!("{place} needs its arguments, in brackets after its name")));
        }
        [] => {
            let place = rules.cite(rule.name.span);
            return Ok(Err(format!("these arguments are not among those that {place} can take")));
        }
        [a, b, ..] => return Ok(Err(format!("it may mean {} or {}", quoted(a), quoted(b)))),
    };
    let is_meant = |step: &Move| step.rule == number && rules.label(step) == *meant;
    if let Some(step) = rules.puzzle.attempts(state)?.into_iter().find(is_meant) {
        return Ok(match rules.puzzle.broken_rule(&step.state)? {
            Some(span) => Err(format!("it breaks the rule {}", rules.cite(span))),
            None => Ok(step),
        });
    }
    for (at, clause) in rule.clauses.iter().enumerate() {
        control.check()?;
        if let Clause::If(guard) = clause
            && !passing(rules, state, rule, at + 1)?.contains(meant)
        {
            return Ok(Err(format!("it fails the test {}", rules.cite(guard.span))));
        }
    }
    Ok(Err("it changes nothing".into()))
}

/// The moves of a rule that get through so many of its clauses.
fn passing(
    rules: &Rules,
    state: &[u64],
    rule: &MoveRule,
    clauses: usize,
) -> Result<Vec<String>, Fault> {
    let puzzle = &rules.puzzle;
    let variables = located(puzzle.layout.unpack(state), rule.name.span)?;
    let mut labels = Vec::new();
    let _ = puzzle.evaluator(&variables).each(&rule.clauses[..clauses], &mut |evaluator| {
        labels.push(label(rule, &evaluator.stack[..rule.parameters]));
        Ok(Continue(()))
    })?;
    Ok(labels)
}
