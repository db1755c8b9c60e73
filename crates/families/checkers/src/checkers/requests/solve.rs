//! `solve` proves who wins, and `hint` finds a good move.

use unriddle_request::game::Valued;
use unriddle_request::parts::Input;
use unriddle_request::{Answer, Job};
use unriddle_runtime::text::strings;
use unriddle_runtime::{Fault, Halt, Limit};

use super::answers::{Advised, Proved, Standing};
use super::instance::{drawing, game_so_far, settings, start, with_pdn};
use super::spec::FEN;
use crate::checkers::{Checkers, Game, Solution, pdn};

const UNPROVED: &str = "Nothing is proved; `hint` gives an estimate.";

pub fn solve(checkers: &Checkers, job: &Job<'_>) -> Result<Answer, Halt> {
    // The usual start is no default here, since its proof would never end.
    if job.arguments[0].trim().is_empty() && job.options.text(&FEN).is_none() {
        return Err(Fault::from(format!("FEN is missing, as in: {}", job.spec.example)).into());
    }
    let position = start(job)?;
    let (Solution { value, optimal, moves, move_values }, stats) =
        match checkers.prove(&position, &settings(job), job.control) {
            Err(Halt::Limit(limit)) => {
                return Ok(Answer::stopped_saying(limit, UNPROVED).and(Input::of(position)));
            }
            proved => proved?,
        };
    // The record has the proved result, even where its line stops short of the end.
    let (mut game, mover) = (Game::new(position), position.to_move());
    moves.iter().for_each(|step| game.push(step.clone()));
    game.tags.push(("Result".into(), pdn::result(mover, value.outcome).into()));

    let valued = Valued::new(value, &move_values);
    let (optimal, truncated) = (value.plies.map(|_| optimal), valued.is_truncated);
    let (picture, length, moves) = (drawing(position, moves.first()), moves.len(), strings(moves));
    let answer = with_pdn(Proved { valued, optimal, moves, length, truncated, mover }, &game, job);
    Ok(answer.and(Input::of(position)).and(picture).with_stats(stats))
}

pub fn hint(checkers: &Checkers, job: &Job<'_>) -> Result<Answer, Halt> {
    let game = game_so_far(job)?;
    let (advice, stats) = checkers.advise(&game, &settings(job), job.control)?;
    let answer = match Advised::new(&game, &advice) {
        advised if job.control.interrupted() => Answer::stopped(Limit::Interrupt).and(advised),
        advised => Answer::solved(advised),
    };
    let answer = answer.quietly(Standing::of(&game)).and(Input::of(game.start()));
    Ok(answer.and(drawing(game.position(), advice.moves.first())).with_stats(stats))
}
