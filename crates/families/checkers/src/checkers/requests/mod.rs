//! From a request to the typed calls, and from their results to answers.

mod advice;
mod endgames;
mod perft;
mod play;
mod solve;
mod spec;
mod verify;

use unriddle_input::Fault;
use unriddle_request::shared_options::{PLAYED, SVG, TABLES};
use unriddle_request::{Answer, Family, FamilySpec, Job, Sink};
use unriddle_runtime::text::joined;
use unriddle_runtime::{Error, Halt, Verdict};

use super::{Checkers, Game, Move, Position, Settings, fen, pdn, picture};

#[doc(hidden)]
impl Family for Checkers {
    fn spec(&self) -> &'static FamilySpec {
        &spec::SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let _ = sink(match job.old_verb {
            "perft" => return perft::answer_each(self, job, sink),
            "endgames" => return endgames::answer_each(self, job, sink),
            "verify" => return verify::answer_each(job, sink),
            "solve" => solve::answer(self, job)?,
            "hint" => advice::answer(self, job)?,
            "play" => play::turn(self, job)?,
            _ => show(job)?,
        });
        Ok(())
    }

    fn build_tables(&self, job: &Job<'_>) -> Result<Vec<String>, Halt> {
        endgames::build(self, job)
    }
}

fn show(job: &Job<'_>) -> Result<Answer, Halt> {
    let game = game_so_far(job)?;
    let position = game.position();
    let answer = Answer::old_solved(picture::text(&position))
        .with_line(position.to_string())
        .with_line(prospect(&game))
        .with("input", game.start().to_string())
        .with("legal_moves", position.legal_moves());
    Ok(with_picture(with_state(answer, &game), job, &position, game.moves().last()))
}

fn settings(job: &Job<'_>) -> Settings {
    Settings { tables: job.options.number(&TABLES), no_hash: job.options.flag(&spec::NO_HASH) }
}

fn fen_option(job: &Job<'_>) -> Result<Position, Fault> {
    job.options.text(&spec::FEN).map_or(Ok(Position::default()), fen::read)
}

/// For a verb whose argument is an optional FEN.
fn start(job: &Job<'_>) -> Result<Position, Fault> {
    match (job.arguments[0].trim(), job.options.text(&spec::FEN)) {
        ("", _) => fen_option(job),
        (text, None) => fen::read(text),
        _ => Err(Fault::malformed("the position is given twice")
            .advising("give either FEN or --fen, not both")),
    }
}

fn game_so_far(job: &Job<'_>) -> Result<Game, Fault> {
    let mut game = Game::new(start(job)?);
    let played = pdn::follow(&mut game, job.options.text(&PLAYED).unwrap_or_default(), false);
    played.map_err(|flaw| flaw.fault().in_option(PLAYED.name))?;
    Ok(game)
}

/// No question about checkers is impossible, so a verdict is an answer or a limit.
fn solved<T>(verdict: Verdict<T>) -> Result<T, Halt> {
    match verdict {
        Verdict::Solved(answer) => Ok(answer),
        Verdict::Stopped { limit, .. } => Err(limit.into()),
        Verdict::Impossible { reason } => Err(Error::Failed(reason).into()),
    }
}

fn plies(count: impl ToString) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { "ply" } else { "plies" })
}

/// What can be played, or why nothing can.
fn prospect(game: &Game) -> String {
    let position = game.position();
    match game.ending_words() {
        Some(ending) => format!("The game is over: {ending}."),
        None => format!("{} to move: {}", position.to_move(), joined(position.legal_moves())),
    }
}

fn with_state(answer: Answer, game: &Game) -> Answer {
    let ending = game.ending();
    let answer = answer.with("fen", game.position().to_string()).with("finished", ending.is_some());
    ending.into_iter().fold(answer, |answer, ending| answer.with("ending", ending))
}

fn with_picture(
    answer: Answer,
    job: &Job<'_>,
    position: &Position,
    shown: Option<&Move>,
) -> Answer {
    match job.options.flag(&SVG) {
        true => answer.with_svg(picture::svg(position, shown)),
        false => answer,
    }
}
