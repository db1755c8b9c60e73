//! `hint`: a good move, and what it is worth.

use std::time::Duration;

use serde_json::json;
use unriddle_engines::game::Value;
use unriddle_request::{Answer, Job};
use unriddle_runtime::{Control, Halt, Verdict};

use super::solve::move_value;
use super::{game_so_far, joined, plies, prospect, settings, solved, with_picture, with_state};
use crate::checkers::typed::USUAL_THINKING;
use crate::checkers::{Advice, Checkers, Game, Settings};

pub fn answer(checkers: &Checkers, job: &Job<'_>) -> Result<Answer, Halt> {
    let game = game_so_far(job)?;
    let report = checkers.hint(&game, &settings(job), job.control)?;
    let (answer, advice) = match report.verdict {
        Verdict::Stopped { limit, best: Some(advice), .. } => {
            (Answer::stopped(limit).with_line(words(&game, &advice)), advice)
        }
        verdict => {
            solved(verdict).map(|advice| (Answer::old_solved(words(&game, &advice)), advice))?
        }
    };
    let mut answer = answer.with("input", game.start().to_string());
    if let Some(first) = advice.moves.first() {
        answer = answer.with("hint", first);
    }
    answer = answer.with("moves", &advice.moves).with("proved", advice.value.is_some());
    if let Some(Value { outcome, plies, .. }) = advice.value {
        answer = plies
            .into_iter()
            .fold(answer.with("outcome", outcome), |it, plies| it.with("plies", plies));
    }
    answer = with_state(answer.with("score", advice.score).with("depth", advice.depth), &game);
    Ok(with_picture(
        answer.with("stats", report.stats),
        job,
        &game.position(),
        advice.moves.first(),
    ))
}

fn words(game: &Game, advice: &Advice) -> String {
    let Some(first) = advice.moves.first() else { return prospect(game) };
    let side = game.position().to_move();
    let worth = match advice.value {
        Some(value) => format!("For {side} it is a proved {}", proved(value)),
        None => {
            let (men, depth) = (men(advice.score), plies(advice.depth));
            format!("{side} is estimated at {men} men, after a search of {depth}")
        }
    };
    format!("Hint: {first}. {worth}.\nExpected line: {}", joined(&advice.moves))
}

fn proved(value: Value) -> String {
    let length = value.plies.map_or(String::new(), |count| format!(" within {}", plies(count)));
    format!("{}{length}", value.outcome)
}

fn men(score: i32) -> String {
    format!("{:+.2}", f64::from(score) / 100.0)
}

/// Whether the advised move is proved to keep the outcome, as the only move must.
pub fn keeps_outcome(game: &Game, advice: &Advice) -> bool {
    advice.value.is_some() || game.position().legal_moves().len() == 1
}

/// The hint of `play`. Half of the time goes to the best move, and half to the worth of the others.
pub fn with_every_move(
    checkers: &Checkers,
    game: &Game,
    settings: &Settings,
    control: &Control,
) -> Result<Answer, Halt> {
    let time = control.time_left().unwrap_or(USUAL_THINKING) / 2;
    let advise = |game: &Game, time: Duration| {
        let control = control.lasting(time);
        solved(checkers.hint(game, settings, &control)?.verdict)
    };
    let (best, legal) = (advise(game, time)?, game.position().legal_moves());
    let mut answer =
        Answer::old_solved(words(game, &best)).with("proved", keeps_outcome(game, &best));
    let mut values = Vec::new();
    for step in &legal {
        let (value, score) = if best.moves.first() == Some(step) {
            answer = answer.with("hint", step);
            (best.value, best.score)
        } else {
            let mut next = game.clone();
            next.push(step.clone());
            let reply = advise(&next, time / legal.len() as u32)?;
            (reply.value.map(Value::before_move), -reply.score)
        };
        let worth = value.map_or_else(|| men(score), proved);
        answer = answer.with_line(format!("{:>9}  {worth}", step.to_string()));
        let estimate = || json!({ "move": step, "score": score });
        values.push(value.map_or_else(estimate, |value| move_value(step, value)));
    }
    Ok(answer.with("move_values", values))
}
