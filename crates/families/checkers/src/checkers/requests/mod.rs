//! From a request to the typed calls, and from their results to answers.

mod answers;
mod endgames;
mod perft;
mod play;
mod solve;
mod spec;
mod verify;

use unriddle_input::Fault;
use unriddle_request::parts::{Drawing, Input};
use unriddle_request::shared_options::{PLAYED, TABLES};
use unriddle_request::{Answer, Family, FamilySpec, Job, Part, Sink, finish};
use unriddle_runtime::Halt;
use unriddle_runtime::text::strings;

use super::{Checkers, Game, Move, Position, Settings, fen, pdn, picture};
use answers::{LegalMoves, Pdn, Standing};
use spec::{FEN, NO_HASH, PDN, Verb};

#[doc(hidden)]
impl Family for Checkers {
    fn spec(&self) -> &'static FamilySpec {
        &spec::SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let answer = match job.verb() {
            Verb::Perft => return perft::answer_each(job, sink),
            Verb::Endgames => return endgames::answer_each(self, job, sink),
            Verb::Verify => return verify::answer_each(job, sink),
            Verb::Solve => solve::solve(self, job)?,
            Verb::Hint => solve::hint(self, job)?,
            Verb::Play => play::turn(self, job)?,
            Verb::Show => show(job)?,
        };
        finish(sink, answer)
    }

    fn build_tables(&self, job: &Job<'_>) -> Result<Vec<String>, Halt> {
        endgames::build(self, job)
    }
}

fn show(job: &Job<'_>) -> Result<Answer, Halt> {
    let game = game_so_far(job)?;
    let legal_moves = strings(game.position().legal_moves());
    let answer = Answer::solved(Standing::of(&game)).and(Input::of(game.start()));
    let answer = answer.and(LegalMoves { legal_moves, finished: game.ending().is_some() });
    Ok(answer.and(drawing(game.position(), game.moves().last())))
}

fn settings(job: &Job<'_>) -> Settings {
    Settings { tables: job.options.number(&TABLES), no_hash: job.options.flag(&NO_HASH) }
}

fn fen_option(job: &Job<'_>) -> Result<Position, Fault> {
    job.options.text(&FEN).map_or(Ok(Position::default()), fen::read)
}

/// For a verb whose argument is an optional FEN.
fn start(job: &Job<'_>) -> Result<Position, Fault> {
    match (job.arguments[0].trim(), job.options.text(&FEN)) {
        ("", _) => fen_option(job),
        (text, None) => fen::read(text),
        _ => Err(Fault::malformed("the position is given twice")
            .in_option(FEN.name)
            .advising("give it here or as FEN, not both")),
    }
}

fn game_so_far(job: &Job<'_>) -> Result<Game, Fault> {
    let mut game = Game::new(start(job)?);
    let played = pdn::follow(&mut game, job.options.text(&PLAYED).unwrap_or_default(), false);
    played.map_err(|flaw| flaw.fault().in_option(PLAYED.name))?;
    Ok(game)
}

/// With an arrow along `shown`.
fn drawing(position: Position, shown: Option<&Move>) -> Drawing {
    Drawing::of(Ok(shown.cloned()), move |shown| picture::svg(&position, shown.as_ref()))
}

/// The part and its game, of which one is worded.
fn with_pdn(part: impl Part, game: &Game, job: &Job<'_>) -> Answer {
    match (Pdn { pdn: game.to_string() }, job.options.flag(&PDN)) {
        (pdn, true) => Answer::solved(pdn).quietly(part),
        (pdn, false) => Answer::solved(part).quietly(pdn),
    }
}
