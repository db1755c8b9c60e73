//! `verify`: one answer for each game of a text.

use unriddle_request::game::Played;
use unriddle_request::parts::{Input, Refusal};
use unriddle_request::{Answer, Job, Sink, Status};
use unriddle_runtime::{Fault, Halt, Intake};

use super::answers::{GameNumber, Replayed, Setup, Slip, Standing};
use super::instance::{drawing, fen_option, with_pdn};
use super::spec::{FEN, PDN};
use crate::checkers::Game;
use crate::checkers::pdn::{self, Flaw, Record};

pub fn answer_each(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (text, start) = (job.arguments[0], fen_option(job)?);
    // The solution of a position that is already lost has no moves.
    let no_moves = text.trim().is_empty() && job.options.text(&FEN).is_some();
    let unplayed = no_moves.then(|| Ok(Record { game: Game::new(start), flaw: None }));
    let mut records =
        pdn::records(text, start, Intake::new(job.control)).chain(unplayed).peekable();
    if records.peek().is_none() {
        let message = "no game is here: give a PDN file, or moves such as \"11-15 23-19\"";
        return Err(Fault::malformed(message).into());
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
        let answer = answer.and(drawing(game.position(), last));
        if sink(answer.and(GameNumber { game: number })).is_break() {
            break;
        }
    }
    Ok(())
}

fn legal(game: &Game, number: u64, job: &Job<'_>) -> Answer {
    let (plies, result, standing) = (game.moves().len(), game.result().into(), Standing::of(game));
    let setups = game.setups().map(|(plies, fen)| Setup { plies, fen: fen.to_string() }).collect();
    let replayed = Replayed { plies, length: plies, result, setups, end: (number, standing) };
    let played = Played::new(game.moves(), standing.ending.is_some());
    with_pdn(replayed, game, job).quietly(standing).and(played).and(Input::of(game.start()))
}

fn faulty(game: &Game, number: u64, line: usize, flaw: &Flaw, job: &Job<'_>) -> Answer {
    let message = format!("game {number}, line {line}: {flaw}");
    let answer = match flaw.is_illegal() {
        true => {
            // Among games in PDN, this must be a comment.
            let mark = if job.options.flag(&PDN) { "% " } else { "" };
            Answer::impossible(message).as_row(format!("{mark}Game {number}, line {line}: {flaw}."))
        }
        false => Answer::new(
            Status::Invalid,
            Refusal { error: message, fault: Some(flaw.fault().at_line(line)) },
        ),
    };
    let Flaw::Refused { text, number, .. } = flaw else { return answer };
    let (ply, fen) = (game.moves().len() + 1, game.position().to_string());
    let slip = Slip { r#move: text.clone(), move_number: *number, ply, fen };
    answer.and(Input::of(game.start())).and(slip)
}
