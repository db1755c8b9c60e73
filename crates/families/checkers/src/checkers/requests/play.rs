//! One turn of `play`: the moves so far, and the program's reply if it is to move.

use unriddle_request::shared_options::{HINT, PLAYED, SECOND};
use unriddle_request::{Answer, Job};
use unriddle_runtime::Halt;

use super::{advice, prospect, settings, solved, start, with_picture, with_state};
use crate::checkers::typed::USUAL_THINKING;
use crate::checkers::{Checkers, Ending, Game, pdn, picture};

pub fn turn(checkers: &Checkers, job: &Job<'_>) -> Result<Answer, Halt> {
    let (mut game, settings) = (Game::new(start(job)?), settings(job));
    let first = game.start().to_move();
    let user = if job.options.flag(&SECOND) { first.other() } else { first };
    // Even a slip of the pen is only a refused move, so that the game goes on.
    if let Err(flaw) = pdn::follow(&mut game, job.options.text(&PLAYED).unwrap_or_default(), true) {
        return Ok(Answer::impossible(&flaw.brief()).with_text(format!("{}.", flaw.brief())));
    }
    let (mut reply, mut is_proved) = (None, false);
    if game.position().to_move() != user {
        let advice = solved(checkers.hint(&game, &settings, job.control)?.verdict)?;
        is_proved = advice::keeps_outcome(&game, &advice);
        reply = advice.moves.into_iter().next();
        reply.iter().for_each(|step| game.push(step.clone()));
    }

    let (position, ending) = (game.position(), game.ending());
    let said = reply.iter().map(|step| format!("{} plays {step}.\n", user.other()));
    let board =
        format!("{}{}\n{}", String::from_iter(said), picture::text(&position), prospect(&game));
    let mut answer = match (job.options.flag(&HINT) && ending.is_none(), &reply) {
        (false, _) => Answer::old_solved(board),
        (true, None) => advice::with_every_move(checkers, &game, &settings, job.control)?,
        (true, Some(_)) => {
            let control = job.control.restarted(USUAL_THINKING);
            let hint = advice::with_every_move(checkers, &game, &settings, &control)?;
            let text = format!("{board}\n{hint}");
            hint.with_text(text)
        }
    };
    answer = answer.with("input", game.start().to_string()).with("moves", game.moves());
    if let Some(reply) = &reply {
        answer = answer.with("reply", reply).with("reply_proved", is_proved);
    }
    let legal = if ending.is_some() { Vec::new() } else { position.legal_moves() };
    answer = with_state(answer.with("legal_moves", legal), &game).with("pdn", game.to_string());
    answer = match ending {
        None => answer,
        Some(Ending::NoMove) if position.to_move() == user => answer.with("winner", "program"),
        Some(Ending::NoMove) => answer.with("winner", "you").with_line("You win."),
        Some(_) => answer.with("winner", "draw"),
    };
    Ok(with_picture(answer, job, &position, game.moves().last()))
}
