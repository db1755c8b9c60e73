//! One turn of `play` in a file for two players: the program's reply, and the position after it.

use std::sync::Arc;
use std::time::Duration;

use unriddle_engines::game::{Algorithm, Outcome};
use unriddle_request::shared_options::{HINT, SECOND};
use unriddle_request::{Answer, Job};
use unriddle_runtime::{Control, Halt, Limit, Verdict};

use super::game::{brief, with_move_values};
use super::wording;
use crate::rules::Rules;
use crate::rules::puzzle::plain::Move;
use crate::rules::referee::Position;
use crate::rules::search::Task;
use crate::rules::search::game::{Found, move_values};

/// For a hint or a reply, unless the user sets a time limit.
pub const THINKING_TIME: Duration = Duration::from_secs(10);
/// The time limit is for thinking, and the answer must still be worded when it runs out.
const GRACE: Duration = Duration::from_secs(2);

pub fn turn(rules: &Rules, mut position: Position, job: &Job<'_>) -> Result<Answer, Halt> {
    let (user_moves_first, played) = (!job.options.flag(&SECOND), &mut position.played);
    let (mut legal, mut reply) = (rules.moves(&position.state, job.control)?, None);
    let mut lines = Vec::new();
    if played.moves.len().is_multiple_of(2) != user_moves_first {
        lines.extend(wording::last_move(played).map(|text| format!("You: {text}")));
        if !legal.is_empty() {
            let found = think(rules, &position.state, false, job.control)?;
            let (step, is_proved) = (
                chosen(&legal, found.as_ref()),
                legal.len() == 1 || found.as_ref().is_some_and(|it| it.finding.proved().is_some()),
            );
            played.push(&rules.puzzle, rules.label(step), &position.state, &step.state);
            let doubt = if is_proved { "" } else { "  (not proved best)" };
            lines.extend(wording::last_move(played).map(|text| format!("Program: {text}{doubt}")));
            (reply, position.state) = (Some((rules.label(step), is_proved)), step.state.clone());
            legal = rules.moves(&position.state, &with_grace(job.control))?;
        }
    }
    let names: Vec<String> = legal.iter().map(|step| rules.label(step)).collect();
    let state = rules.puzzle.state_text(&position.state);
    let wants_hint = job.options.flag(&HINT) && !legal.is_empty();
    if !wants_hint || reply.is_some() {
        lines.push(format!("State: {state}"));
        lines.extend(wording::choices(&names));
    }
    let mut answer = Answer::old_solved("");
    if legal.is_empty() {
        let first_has_won = rules.outcome_after(played.moves.len()) == Some(Outcome::Win);
        let (winner, words) = match first_has_won == user_moves_first {
            true => ("you", "You win."),
            false => ("program", "The program wins."),
        };
        lines.push(format!("No move is left. {words}"));
        answer = answer.with("winner", winner);
    } else if wants_hint {
        answer = hint(rules, &position.state, &legal, job.control)?;
        lines.push(answer.to_string());
    }
    if let Some((name, is_proved)) = reply {
        answer = answer.with("reply", name).with("reply_proved", is_proved);
    }
    Ok((answer.with_text(lines.join("\n")))
        .with_words("moves", played.moves.join(" "))
        .with("length", played.moves.len())
        .with("state", state)
        .with("legal_moves", names)
        .with("finished", legal.is_empty()))
}

fn with_grace(control: &Control) -> Control {
    control.time_left().map_or_else(|| control.clone(), |left| control.lasting(left.max(GRACE)))
}

/// Retrograde analysis has half of the time. If that is not enough, alpha-beta has the rest, since
/// it has a move to offer whenever it is stopped.
fn think(
    rules: &Rules,
    state: &[u64],
    every_move: bool,
    control: &Control,
) -> Result<Option<Found>, Halt> {
    let mut rules = rules.clone();
    Arc::make_mut(&mut rules.puzzle).start = state.to_vec();
    let task = Task::new(&rules, &with_grace(control))?;
    let half = control.time_left().unwrap_or(THINKING_TIME) / 2;
    for algorithm in [Algorithm::Retrograde, Algorithm::AlphaBeta] {
        let control = &control.lasting(half);
        match task.analyse(algorithm, every_move, control)?.verdict {
            Verdict::Stopped { limit: Limit::Interrupt, .. } => return Err(Limit::Interrupt.into()),
            Verdict::Solved(found) | Verdict::Stopped { best: Some(found), .. } => {
                return Ok(Some(found));
            }
            _ => {}
        }
    }
    Ok(None)
}

/// The first of the legal moves, if nothing was found.
fn chosen<'a>(legal: &'a [Move], found: Option<&Found>) -> &'a Move {
    let next = found.and_then(|found| found.line.get(1));
    legal.iter().find(|step| Some(&step.state) == next).unwrap_or(&legal[0])
}

fn hint(rules: &Rules, state: &[u64], legal: &[Move], control: &Control) -> Result<Answer, Halt> {
    let found = think(rules, state, true, control)?;
    let (name, value) = (
        rules.label(chosen(legal, found.as_ref())),
        found.as_ref().and_then(|it| it.finding.proved()),
    );
    let text = match value {
        Some(value) => format!("Hint: {name}. With best play, this is {} for you.", brief(value)),
        None if legal.len() == 1 => format!("Hint: {name}. It is your only move."),
        None => format!("Hint: {name}. The game is too large to prove that it is best."),
    };
    let is_proved = value.is_some() || legal.len() == 1;
    let mut answer = Answer::old_solved(text).with("hint", &name).with("proved", is_proved);
    let values = match found.filter(|found| !found.move_values.is_empty()) {
        Some(found) => move_values(rules, &found, &with_grace(control))?,
        None => value.map(|value| (name, value)).into_iter().collect(),
    };
    let width = values.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0).min(60);
    for (name, value) in &values {
        answer = answer.with_line(format!("  {name:width$}  {}", brief(*value)));
    }
    Ok(with_move_values(answer, &values))
}
