//! `solve` and `verify` for a file of two players.

use itertools::chain;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::game::{Algorithm, Finding, Outcome, Value};
use unriddle_request::game::{Played, Valued, fares, in_plies, plies};
use unriddle_request::parts::Method;
use unriddle_request::shared_options::{MAX_LENGTH, TRACE};
use unriddle_request::shortest::{self, Length, Solution, Terms};
use unriddle_request::{Answer, Job, Part, Sink};
use unriddle_runtime::text::lines;
use unriddle_runtime::{Control, Fault, Halt, Verdict};

use super::answers::{Changes, written};
use super::options::{ALGORITHM, AnyAlgorithm, EVERY_MOVE};
use crate::rules::search::Searchable;
use crate::rules::search::game::{GameSettings, GameSolution, checked};
use crate::rules::{Rules, referee};

pub fn solve(task: &Searchable<'_>, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    const CAUSE: &str = "it is for puzzles, and this file is a game for two players";
    job.options.refuse(&[TRACE], CAUSE)?;
    job.options.refuse(&[MAX_LENGTH], CAUSE).map_err(|it| it.settled_by("time_limit", &[]))?;
    let chosen = match job.options.choice(&ALGORITHM).flatten() {
        None => None,
        Some(AnyAlgorithm::Game(algorithm)) => Some(algorithm),
        Some(AnyAlgorithm::Search(_)) => {
            let (option, names) = (ALGORITHM.spec.name, Algorithm::ALL.map(Algorithm::name));
            let fault = Fault::malformed(CAUSE).in_option(option);
            return Err(fault.settled_by(option, &names).into());
        }
    };
    let methods = shortest::then_auto(Algorithm::ALL);
    shortest::solve_or_compare(job, sink, (chosen, methods), &mut |algorithm, control| {
        let (report, used) = task.analyse_fully(
            &GameSettings { algorithm, every_move: job.options.flag(&EVERY_MOVE) },
            control,
        )?;
        let verdict = checked(task.rules, &report.verdict, control)?;
        let played = if let Verdict::Solved(it) = &verdict { it.moves.clone() } else { Vec::new() };
        let answer = match verdict {
            Verdict::Stopped { limit, best, .. } => {
                let lower_bound = match report.verdict.found().map(|found| &found.finding) {
                    Some(&Finding::Estimated { depth, .. }) if best.is_none() => Some(depth),
                    _ => None,
                };
                let (value, moves) = best.map(|best| (best.value, best.moves)).unzip();
                let (optimal, proved) = (false, value.is_some());
                Answer::stopped(limit).and(Standing { optimal, proved, value, moves, lower_bound })
            }
            verdict => Terms::PLAIN.answer(verdict, solved),
        };
        let line = report.verdict.solved().map(|found| found.line).unwrap_or_default();
        Ok(task
            .rules
            .illustrated(answer, line, &played, job.options, control)?
            .and(Method::of(used))
            .with_stats(report.stats))
    })
}

/// Such as `a win in 5 plies`.
pub fn brief(value: Value) -> String {
    format!("a {}{}", value.outcome, in_plies(value))
}

fn heading(value: Value) -> String {
    match (value.outcome, value.plies) {
        (Outcome::Draw, _) => "A draw: neither player can force a win.".into(),
        (Outcome::Win, Some(0)) => "The game is over, and the player to move has won.".into(),
        (Outcome::Loss, Some(0)) => "The game is over, and the player to move has lost.".into(),
        (outcome, _) => format!("The player to move {}{}.", fares(outcome), in_plies(value)),
    }
}

/// What a run that was stopped knows.
#[derive(Serialize, JsonSchema)]
pub struct Standing {
    optimal: bool,
    /// Whether the outcome is proved.
    proved: bool,
    #[serde(flatten)]
    value: Option<Value>,
    /// A move that holds to the outcome.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<String>>,
    /// Neither player can force a win in fewer plies.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u64>,
}

impl Part for Standing {
    fn words(&self) -> String {
        let moves = self.moves.iter().flatten();
        let first = moves.map(|name| format!(" A move that holds to that is {name}."));
        let bound =
            |least| format!("Neither player can force a win in fewer than {}.", plies(least));
        chain!(self.value.map(heading), first, self.lower_bound.map(bound)).collect()
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Decided {
    #[serde(flatten)]
    valued: Valued,
    proved: bool,
    /// The first moves that were left without a value, to save time.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unvalued_moves: Vec<String>,
    /// The Grundy value, where the game is shown to be impartial.
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<u32>,
}

impl Part for Decided {
    fn words(&self) -> String {
        let grundy = self.grundy.map(|grundy| format!("Grundy value: {grundy}"));
        lines([heading(self.valued.value), self.valued.choices()].into_iter().chain(grundy))
    }
}

fn solved(solution: GameSolution) -> Answer {
    let GameSolution { value, moves, states, changes, move_values, unvalued_moves, grundy } =
        solution;
    let repeats = states[..moves.len()].contains(&states[moves.len()]);
    let heading = match (value.outcome, value.plies) {
        _ if moves.is_empty() => "",
        (Outcome::Draw, _) if repeats => "Best play, until a state repeats:",
        (Outcome::Draw, _) | (_, Some(_)) => "Best play:",
        (_, None) => "One way that it may go, perhaps not the quickest:",
    };
    let optimal = value.plies.is_some() || value.outcome == Outcome::Draw;
    let mut valued = Valued::new(value, &move_values);
    valued.is_truncated = !unvalued_moves.is_empty();
    Answer::solved(Decided { valued, proved: true, unvalued_moves, grundy })
        .quietly(Solution { summary: brief(value), ..written(&moves, optimal) })
        .and(Changes { changes, states, moves, heading: heading.into() })
}

#[derive(Serialize, JsonSchema)]
pub struct GameEnd {
    /// The state after the moves.
    state: String,
    /// For the first player, if the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
}

impl Part for GameEnd {}

/// A game need not be finished to be valid.
pub fn verify(rules: &Rules, moves: &str, control: &Control) -> Result<Answer, Halt> {
    let position = referee::follow(rules, moves, false, control)?;
    if let Some(reason) = position.fault() {
        return Ok(Answer::rejected("Not a legal game", reason));
    }
    let (played, is_over) =
        (&position.played.moves, rules.moves(&position.state, control)?.is_empty());
    let (length, outcome) = (
        played.len() as u64,
        is_over.then(|| rules.outcome_after(&position.state, played.len())).transpose()?,
    );
    let end = match outcome {
        Some(Outcome::Win) => "the first player has won",
        Some(Outcome::Draw) => "the game is drawn",
        Some(Outcome::Loss) => "the second player has won",
        None => "the game is not over",
    };
    let words = format!("Valid: after {}, {end}.", Terms::PLAIN.size(length));
    let answer = Answer::solved(Length { length, words }).and(Played::new(played, is_over));
    Ok(answer.and(GameEnd { state: position.played.end().into(), outcome }))
}
