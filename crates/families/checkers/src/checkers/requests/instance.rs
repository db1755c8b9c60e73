//! What the verbs share: reading the position and the moves, and the picture.

use unriddle_input::Fault;
use unriddle_request::parts::Drawing;
use unriddle_request::shared_options::{PLAYED, TABLES};
use unriddle_request::{Answer, Job, Part};

use super::answers::Pdn;
use super::spec::{FEN, NO_HASH, PDN};
use crate::checkers::{Game, Move, Position, Settings, fen, pdn, picture};

pub fn settings(job: &Job<'_>) -> Settings {
    Settings { tables: job.options.number(&TABLES), no_hash: job.options.flag(&NO_HASH) }
}

pub fn fen_option(job: &Job<'_>) -> Result<Position, Fault> {
    job.options.text(&FEN).map_or(Ok(Position::default()), fen::read)
}

/// For a verb whose argument is an optional FEN.
pub fn start(job: &Job<'_>) -> Result<Position, Fault> {
    match (job.arguments[0].trim(), job.options.text(&FEN)) {
        ("", _) => fen_option(job),
        (text, None) => fen::read(text),
        _ => Err(Fault::malformed("the position is given twice")
            .in_option(FEN.name)
            .advising("give it here or as FEN, not both")),
    }
}

pub fn game_so_far(job: &Job<'_>) -> Result<Game, Fault> {
    let mut game = Game::new(start(job)?);
    let played = pdn::follow(&mut game, job.options.text(&PLAYED).unwrap_or_default(), false);
    played.map_err(|flaw| flaw.fault().in_option(PLAYED.name))?;
    Ok(game)
}

/// With an arrow along `shown`.
pub fn drawing(position: Position, shown: Option<&Move>) -> Drawing {
    Drawing::of(Ok(shown.cloned()), move |shown| picture::svg(&position, shown.as_ref()))
}

/// The part and its game, of which one is worded.
pub fn with_pdn(part: impl Part, game: &Game, job: &Job<'_>) -> Answer {
    match (Pdn { pdn: game.to_string() }, job.options.flag(&PDN)) {
        (pdn, true) => Answer::solved(pdn).quietly(part),
        (pdn, false) => Answer::solved(part).quietly(pdn),
    }
}
