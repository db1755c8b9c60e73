//! One turn of `play`: the position after the moves so far, and the program's reply.

use std::time::Duration;

use unriddle_request::shared_options::{HINT, PLAYED, SECOND};
use unriddle_request::{Answer, Job};

use super::answers::{distance, drawn, game_name, with_move_values};
use super::notation::read_moves;
use super::picture::diagram;
use super::position::{Cell, Position};
use super::study::Study;

/// Thinking is measured in work, so that without a time limit the same game repeats.
const WORK_PER_SECOND: f64 = 60e6;
/// Only a slow or busy machine meets this before it has done a second's work.
const LONGEST_THOUGHT: Duration = Duration::from_secs(3);
const ESTIMATE: &str = " (an estimate: it is not proved best)";

fn think(position: &Position, job: &Job<'_>) -> Study {
    let seconds = job.control.time_left().map_or(1.0, |left| left.as_secs_f64());
    let work = (seconds * WORK_PER_SECOND) as u64;
    Study::brief(position, work, &job.control.restarted(LONGEST_THOUGHT))
}

fn follow(start: &Position, text: &str) -> Result<(Position, Vec<Cell>), String> {
    let moves = read_moves(text)?;
    let end = moves.iter().try_fold(start.clone(), |position, &cell| position.play(cell));
    Ok((end.map_err(|fault| fault.to_string())?, moves))
}

pub fn turn(start: &Position, job: &Job<'_>) -> Answer {
    let (mut position, mut moves) = match follow(start, job.options.text(&PLAYED).unwrap_or("")) {
        Ok(followed) => followed,
        Err(reason) => {
            return Answer::impossible(&reason).with_text(format!("Not allowed: {reason}."));
        }
    };
    let user = if job.options.flag(&SECOND) { start.to_move().other() } else { start.to_move() };
    let (mut answer, mut lines) = (Answer::old_solved(""), Vec::new());
    if moves.is_empty() && !job.options.flag(&HINT) {
        lines.push(format!("You are {user}, playing {}. A move is row,column.", game_name(start)));
    }
    if position.to_move() != user
        && let Some((reply, is_proved)) = think(&position, job).choice()
        && let Ok(next) = position.play(reply)
    {
        lines.push(format!("The program plays {reply}{}.", if is_proved { "" } else { ESTIMATE }));
        answer = answer.with("reply", reply).with("reply_proved", is_proved);
        position = next;
        moves.push(reply);
    }
    let study = job.options.flag(&HINT).then(|| think(&position, job));
    let values = study.as_ref().map(Study::move_values).unwrap_or_default();
    if let Some((hint, is_proved)) = study.as_ref().and_then(Study::choice) {
        let value = values.iter().find_map(|&(cell, value)| value.filter(|_| cell == hint));
        let worth = value.map(|value| format!(", a {}{}", value.outcome, distance(value)));
        let caveat = if is_proved { "" } else { ESTIMATE };
        lines.push(format!("Hint: {hint}{}{caveat}.", worth.unwrap_or_default()));
        answer = answer.with_text(lines.join("\n")).with("hint", hint).with("proved", is_proved);
        answer = with_move_values(answer, &position, &values);
    } else {
        lines.push(diagram(&position, &[]));
        answer = answer.with_text(lines.join("\n"));
    }
    let finished = position.ending().is_some();
    if finished {
        let (winner, text) = match position.winner() {
            None => ("draw", "It is a draw."),
            Some(winner) if winner == user => ("you", "You win."),
            Some(_) => ("program", "The program wins."),
        };
        answer = answer.with("winner", winner).with_line(text);
    }
    drawn(answer, &position, &values, job)
        .with("board", position.to_string())
        .with("to_move", position.to_move())
        .with("you", user)
        .with("moves", moves)
        .with("legal_moves", position.legal_moves())
        .with("finished", finished)
}
