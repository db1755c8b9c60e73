//! `solve` and `verify` for a file of two players.

use unriddle_engines::game::{Algorithm, Finding};
use unriddle_request::game::{Played, in_plies};
use unriddle_request::parts::Method;
use unriddle_request::shared_options::{MAX_LENGTH, TRACE};
use unriddle_request::shortest::solve_or_compare;
use unriddle_request::{Answer, Job, Sink};
use unriddle_runtime::{Control, Fault, Halt, Verdict};

use super::drawn;
use super::game_answers::{BestPlay, LegalGame, Unfinished};
use super::spec::ALGORITHM;
use crate::rules::search::Task;
use crate::rules::search::game::{GameSettings, checked};
use crate::rules::{Rules, referee};

const ONLY_PUZZLES: &str = "it is for puzzles, and this file is a game for two players";

pub fn solve(task: &Task<'_>, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    job.options.refuse(&[TRACE], ONLY_PUZZLES)?;
    job.options
        .refuse(&[MAX_LENGTH], ONLY_PUZZLES)
        .map_err(|it| it.settled_by("time_limit", &[]))?;
    let named =
        Algorithm::ALL.into_iter().find(|it| job.options.text(&ALGORITHM) == Some(it.name()));
    if named.is_none() {
        let advised =
            |fault: Fault| fault.settled_by(ALGORITHM.name, &Algorithm::ALL.map(Algorithm::name));
        job.options.refuse(&[ALGORITHM], ONLY_PUZZLES).map_err(advised)?;
    }
    solve_or_compare(
        job,
        sink,
        (named, Algorithm::ALL.map(Some).into()),
        &mut |algorithm, control| {
            let (report, used) = task.analyse_fully(&GameSettings { algorithm }, control)?;
            let lower_bound = report.verdict.found().and_then(|found| match found.finding {
                Finding::Estimated { depth, .. } => Some(depth),
                Finding::Proved(_) => None,
            });
            let verdict = checked(task.rules, &report.verdict, control)?;
            let summary =
                verdict.found().map(|it| format!("a {}{}", it.value.outcome, in_plies(it.value)));
            let answer = match verdict {
                Verdict::Solved(solution) => Answer::solved(BestPlay::new(solution)),
                Verdict::Impossible { reason } => Answer::impossible(reason),
                Verdict::Stopped { limit, best, .. } => {
                    Answer::stopped(limit).and(Unfinished::new(best, lower_bound))
                }
            };
            let answer = answer.and(Method { algorithm: used.name() }).with_stats(report.stats);
            let line = report.verdict.solved().map(|found| found.line).unwrap_or_default();
            Ok((drawn(answer, task, &line, &Job { control, ..*job })?, summary))
        },
    )
}

/// A game need not be finished to be valid.
pub fn verify(rules: &Rules, moves: &str, control: &Control) -> Result<Answer, Halt> {
    let position = referee::follow(rules, moves, false, control)?;
    if let Some(reason) = position.fault(rules) {
        return Ok(Answer::rejected("Not a legal game", reason));
    }
    let (length, is_over) =
        (position.played.moves.len(), rules.moves(&position.state, control)?.is_empty());
    let (state, outcome) =
        (rules.puzzle.state_text(&position.state), rules.outcome_after(length).filter(|_| is_over));
    Ok(Answer::solved(LegalGame { length, state, outcome })
        .and(Played::new(position.played.moves, is_over)))
}
