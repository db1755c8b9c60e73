//! One turn of `play`: the position after the moves so far.

use unriddle_request::game::{Played, refused};
use unriddle_request::parts::Stopped;
use unriddle_request::shared_options::{HINT, PLAYED, SECOND};
use unriddle_request::{Answer, Job, Status};
use unriddle_runtime::{Halt, Verdict};

use super::game_answers::{Attempted, Progress, StateInPlay};
use super::opponent::{self, THINKING_TIME};
use super::wording::size;
use crate::rules::Rules;
use crate::rules::referee::{self, Position};
use crate::rules::search::{Settings, Task};

pub fn turn(rules: &Rules, job: &Job<'_>) -> Result<Answer, Halt> {
    if !rules.is_game() {
        job.options
            .refuse(&[SECOND], "it is for games of two players, and this file has a `goal`")?;
    }
    let moves = job.options.text(&PLAYED).unwrap_or_default();
    let position = referee::follow(rules, moves, true, job.control)?;
    if let Some((word, reason)) = position.refusal {
        return Ok(refused(Some(&word), reason));
    }
    if rules.is_game() {
        return opponent::turn(rules, position, job);
    }
    let Position { state, played, is_goal, .. } = &position;
    let legal = if *is_goal { Vec::new() } else { rules.moves(state, job.control)? };
    let legal = Vec::from_iter(legal.iter().map(|step| rules.label(step)));
    let (length, cost) = (played.moves.len(), played.cost);
    let (hint, progress) = match job.options.flag(&HINT) {
        _ if *is_goal => (None, Progress::Solved { size: size(rules, length, cost) }),
        true => hint(&rules.starting_from(state), job)?,
        false => (None, Progress::Open),
    };
    let (legal_moves, last) = (legal.clone(), position.last_move().unwrap_or_default());
    let metric = if rules.has_costs() { "cost" } else { "moves" };
    let position = StateInPlay { length, state: rules.puzzle.state_text(state), legal };
    let turn = Attempted { position, cost, metric, legal_moves, hint, last, progress };
    let answer = match turn.progress {
        Progress::Unhinted(limit) => Answer::new(Status::Stopped, turn).quietly(Stopped { limit }),
        _ => Answer::solved(turn),
    };
    Ok(answer.and(Played::new(&played.moves, *is_goal)))
}

fn hint(rules: &Rules, job: &Job<'_>) -> Result<(Option<String>, Progress), Halt> {
    let control = &job.control.restarted(THINKING_TIME);
    let attempt =
        Task::new(rules, control).and_then(|task| task.solve(&Settings::default(), 0, control));
    Ok(match attempt.map(|attempt| attempt.report.verdict).or_else(Halt::verdict)? {
        Verdict::Solved(rest) => {
            let size = size(rules, rest.moves.len(), rest.cost);
            (rest.moves.into_iter().next(), Progress::Hinted { size })
        }
        Verdict::Impossible { .. } => (None, Progress::Hopeless),
        Verdict::Stopped { limit, .. } => (None, Progress::Unhinted(limit)),
    })
}
