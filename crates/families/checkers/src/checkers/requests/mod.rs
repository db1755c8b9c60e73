//! From a request to the typed calls, and from their results to answers.

mod answers;
mod endgames;
mod instance;
mod perft;
mod play;
mod solve;
mod spec;
mod verify;

use unriddle_request::parts::Input;
use unriddle_request::{Answer, Family, FamilySpec, Job, Sink, finish};
use unriddle_runtime::Halt;
use unriddle_runtime::text::strings;

use super::Checkers;
use answers::{LegalMoves, Standing};
use instance::{drawing, game_so_far};
use spec::Verb;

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
