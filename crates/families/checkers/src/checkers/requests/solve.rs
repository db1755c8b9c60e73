//! `solve`: who wins, and how.

use serde_json::{Value as Json, json};
use unriddle_engines::game::{Outcome, Value};
use unriddle_request::{Answer, Job};
use unriddle_runtime::{Error, Halt};

use super::spec::{FEN, PDN};
use super::{joined, plies, settings, solved, start, with_picture};
use crate::checkers::{Checkers, Game, Move, Position, Solution, pdn};

pub fn answer(checkers: &Checkers, job: &Job<'_>) -> Result<Answer, Halt> {
    // The usual start is no default here, since its proof would never end.
    if job.arguments[0].trim().is_empty() && job.options.text(&FEN).is_none() {
        let missing = "FEN is missing, as in: unriddle checkers solve B:WK13:BK1";
        return Err(Error::Invalid(missing.into()).into());
    }
    let position = start(job)?;
    let report = checkers.solve(&position, &settings(job), job.control)?;
    let solution = match solved(report.verdict) {
        Err(Halt::Limit(limit)) => {
            let answer = Answer::stopped(limit).with("input", position.to_string());
            return Ok(answer.with_line("Nothing is proved; `hint` gives an estimate."));
        }
        solution => solution?,
    };
    let Solution { value, optimal, moves, move_values } = &solution;
    let wins = |value: &Option<Value>| value.is_some_and(|value| value.outcome == Outcome::Win);
    let winning: Vec<&Move> = move_values.iter().filter(|it| wins(&it.1)).map(|it| &it.0).collect();
    let truncated = value.outcome == Outcome::Win && move_values.iter().any(|it| it.1.is_none());
    let pdn = record(&position, &solution).to_string();

    let mut answer = Answer::old_solved(headline(&position, &solution))
        .with_line(pdn::wrapped(&pdn::numbered(position.to_move(), moves)))
        .with_line(choices(&solution, truncated))
        .with("input", position.to_string())
        .with("outcome", value.outcome);
    if let Some(plies) = value.plies {
        answer = answer.with("plies", plies).with("optimal", optimal);
    }
    answer = answer.with("moves", moves).with("length", moves.len()).with("winning_moves", winning);
    answer = answer.with("truncated", truncated);
    if job.options.flag(&PDN) {
        answer = answer.with_text(&pdn);
    }
    let known = move_values.iter().filter_map(|(step, value)| Some(move_value(step, (*value)?)));
    let answer = answer.with("move_values", known.collect::<Vec<_>>()).with("pdn", pdn);
    Ok(with_picture(answer.with("stats", report.stats), job, &position, moves.first()))
}

pub fn move_value(step: &Move, value: Value) -> Json {
    match value.plies {
        Some(plies) => json!({ "move": step, "outcome": value.outcome, "plies": plies }),
        None => json!({ "move": step, "outcome": value.outcome }),
    }
}

fn headline(position: &Position, solution: &Solution) -> String {
    let side = position.to_move();
    let length = match solution.value.plies {
        Some(0) => return format!("{side} has no move, and has lost."),
        Some(count) if solution.optimal => format!(" in {}", plies(count)),
        Some(count) => format!(" in at most {}", plies(count)),
        None => String::new(),
    };
    match solution.value.outcome {
        Outcome::Win => format!("{side}, to move, wins{length}."),
        Outcome::Loss => format!("{side}, to move, loses{length}."),
        Outcome::Draw => format!("It is a draw, with {side} to move."),
    }
}

/// The moves that keep a win or a draw.
fn choices(solution: &Solution, truncated: bool) -> String {
    let outcome = solution.value.outcome;
    let keeps = |value: Option<Value>| value.is_some_and(|value| value.outcome == outcome);
    let moves = joined(solution.move_values.iter().filter(|it| keeps(it.1)).map(|it| &it.0));
    match outcome {
        Outcome::Win if truncated => format!("Winning moves: {moves}, and perhaps others"),
        Outcome::Win => format!("Winning moves: {moves}"),
        Outcome::Draw if !moves.is_empty() => format!("Drawing moves: {moves}"),
        _ => String::new(),
    }
}

/// The line, with the proved result even where it stops short of the end.
fn record(position: &Position, solution: &Solution) -> Game {
    let mut game = Game::new(*position);
    solution.moves.iter().for_each(|step| game.push(step.clone()));
    let result = pdn::result(position.to_move(), solution.value.outcome);
    game.tags.push(("Result".into(), result.into()));
    game
}
