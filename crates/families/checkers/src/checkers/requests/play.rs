//! Checkers as a game against the program.

use unriddle_engines::game::{Outcome, Value};
use unriddle_request::game::{Hint, Match, MoveValue, Reply, refused, take_turn};
use unriddle_request::parts::Input;
use unriddle_request::shared_options::PLAYED;
use unriddle_request::{Answer, Job};
use unriddle_runtime::text::strings;
use unriddle_runtime::{Control, Halt, Limit};

use super::answers::{Advised, Pdn, Standing, worth};
use super::instance::{drawing, settings, start};
use crate::checkers::typed::USUAL_THINKING;
use crate::checkers::{Advice, Checkers, Ending, Game, Move, pdn};

struct Contest<'a> {
    checkers: &'a Checkers,
    game: &'a mut Game,
    job: &'a Job<'a>,
}

pub fn turn(checkers: &Checkers, job: &Job<'_>) -> Result<Answer, Halt> {
    let game = &mut Game::new(start(job)?);
    // Even a slip of the pen is only a refused move, so that the game goes on.
    if let Err(flaw) = pdn::follow(game, job.options.text(&PLAYED).unwrap_or_default(), true) {
        return Ok(refused(None, flaw.brief()));
    }
    let moves = strings(game.moves());
    let answer = take_turn(Contest { checkers, game, job }, moves, String::new(), job.options)?;
    let answer = answer.quietly(Pdn { pdn: game.to_string() }).and(Input::of(game.start()));
    Ok(answer.and(drawing(game.position(), game.moves().last())))
}

impl Contest<'_> {
    fn advise(&self, game: &Game, control: &Control) -> Result<Advice, Halt> {
        let (advice, _) = self.checkers.advise(game, &settings(self.job), control)?;
        if control.interrupted() { Err(Limit::Interrupt.into()) } else { Ok(advice) }
    }
}

impl Match for Contest<'_> {
    type Move = Move;
    type Position = Standing;

    fn ending(&self) -> Option<Outcome> {
        self.game.ending().map(Ending::outcome)
    }

    fn reply(&mut self) -> Result<Reply, Halt> {
        let Advice { moves, value, .. } = self.advise(self.game, self.job.control)?;
        let is_proved = value.is_some() || self.legal_moves().len() == 1;
        self.game.push(moves[0].clone());
        Ok(Reply::new(&moves[0], is_proved))
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.game.position().legal_moves()
    }

    /// Half of the time goes to the best move, and half to the worth of the others.
    fn hint(&mut self, legal: &[Move]) -> Result<Hint, Halt> {
        let control = self.job.control.restarted(USUAL_THINKING);
        let time = control.time_left().unwrap_or(USUAL_THINKING) / 2;
        let best = self.advise(self.game, &control.lasting(time))?;
        let (mut move_values, mut details) = (Vec::new(), Advised::new(self.game, &best).outlook());
        for step in legal {
            let (value, score) = if *step == best.moves[0] {
                (best.value, best.score)
            } else {
                let mut next = self.game.clone();
                next.push(step.clone());
                let reply = self.advise(&next, &control.lasting(time / legal.len() as u32))?;
                (reply.value.map(Value::before_move), -reply.score)
            };
            details += &format!("\n{:>9}  {}", step.to_string(), worth(value, score));
            let score = value.is_none().then_some(score);
            move_values.push(MoveValue { r#move: step.to_string(), value, score });
        }
        let proved = best.value.is_some() || legal.len() == 1;
        Ok(Hint { hint: best.moves[0].to_string(), proved, move_values, details })
    }

    fn position(self, _: &[Move]) -> Standing {
        Standing::of(self.game)
    }
}
