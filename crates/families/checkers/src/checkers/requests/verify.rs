//! `verify`: one answer for each game of a text.

use serde::Serialize;
use unriddle_request::{Answer, Job, Sink};
use unriddle_runtime::{Error, Halt, Intake};

use super::spec::{FEN, PDN};
use super::{fen_option, plies, with_picture, with_state};
use crate::checkers::Game;
use crate::checkers::pdn::{self, Flaw, Record};

#[derive(Serialize)]
struct Setup {
    plies: usize,
    fen: String,
}

pub fn answer_each(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (text, start) = (job.arguments[0], fen_option(job)?);
    // The solution of a position that is already lost has no moves.
    let no_moves = text.trim().is_empty() && job.options.text(&FEN).is_some();
    let unplayed = no_moves.then(|| Ok(Record { game: Game::new(start), flaw: None }));
    let mut records =
        pdn::records(text, start, Intake::new(job.control)).chain(unplayed).peekable();
    if records.peek().is_none() {
        let message = "no game is here: give a PDN file, or moves such as \"11-15 23-19\"";
        return Err(Error::Invalid(message.into()).into());
    }
    for (record, number) in records.zip(1u64..) {
        let Record { game, flaw } = record?;
        job.control.check()?;
        let answer = match &flaw {
            None => legal(&game, number, job),
            Some((line, flaw)) => faulty(&game, number, *line, flaw, job),
        };
        let is_set = game.setups().any(|(ply, _)| ply == game.moves().len());
        let last = game.moves().last().filter(|_| !is_set);
        let answer = with_picture(answer, job, &game.position(), last);
        if sink(answer.with("game", number)).is_break() {
            break;
        }
    }
    Ok(())
}

fn legal(game: &Game, number: u64, job: &Job<'_>) -> Answer {
    let (length, pdn) = (game.moves().len(), game.to_string());
    let answer = match job.options.flag(&PDN) {
        true => Answer::old_solved(&pdn),
        false => {
            let ending = game.ending_words().map_or(String::new(), |words| format!("; {words}"));
            let (length, fen) = (plies(length), game.position());
            Answer::old_solved(format!("Game {number} is legal: {length} to {fen}{ending}."))
        }
    };
    let answer = answer.with("input", game.start().to_string()).with("moves", game.moves());
    let setups =
        Vec::from_iter(game.setups().map(|(plies, fen)| Setup { plies, fen: fen.to_string() }));
    let answer = if setups.is_empty() { answer } else { answer.with("setups", setups) };
    with_state(answer.with("plies", length).with("length", length), game)
        .with("result", game.tag("Result").or(game.result()).unwrap_or("*"))
        .with("pdn", pdn)
}

fn faulty(game: &Game, number: u64, line: usize, flaw: &Flaw, job: &Job<'_>) -> Answer {
    let message = format!("game {number}, line {line}: {flaw}");
    let answer = match flaw.is_illegal() {
        true => {
            // Among games in PDN, this must be a comment.
            let mark = if job.options.flag(&PDN) { "% " } else { "" };
            let text = format!("{mark}Game {number}, line {line}: {flaw}.");
            Answer::impossible(&message).with_text(text)
        }
        false => Answer::from(Error::Invalid(message)).with("fault", flaw.fault().at_line(line)),
    };
    let Flaw::Refused { text, number, .. } = flaw else { return answer };
    answer
        .with("input", game.start().to_string())
        .with("move", text)
        .with("move_number", number)
        .with("ply", game.moves().len() + 1)
        .with("fen", game.position().to_string())
}
