//! `solve` and `verify` for a file of two players.

use serde_json::{Value as Json, json};
use unriddle_engines::game::{Algorithm, Finding, Outcome, Value};
use unriddle_request::shared_options::{COMPARE, MAX_LENGTH, TRACE};
use unriddle_request::{Answer, Job, Sink, compare, refuse_pairs};
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Control, Error, Halt, Verdict};

use super::spec::ALGORITHM;
use super::{drawn, wording};
use crate::rules::search::Task;
use crate::rules::search::game::{Found, GameSettings, GameSolution, checked};
use crate::rules::{Rules, referee};

/// The text names so many winning moves. The fields have them all.
const MOST_NAMED: usize = 50;

pub fn solve(task: &Task<'_>, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (named, compares) = (algorithm(job)?, job.options.flag(&COMPARE));
    refuse_pairs(&[(("--compare", compares), ("--algorithm", named.is_some()))])?;
    let run = |algorithm, control: &Control| {
        let (report, used) = task.analyse_fully(&GameSettings { algorithm }, control)?;
        let verdict = checked(task.rules, &report.verdict, control)?;
        let mut answer = described(&verdict, &report.verdict);
        if compares {
            let result = match &verdict {
                Verdict::Solved(solution) => brief(solution.value),
                Verdict::Stopped { limit, .. } => format!("stopped by {limit}"),
                Verdict::Impossible { reason } => reason.clone(),
            };
            answer = answer.with_text(compare::row(used.name(), &report.stats, &result));
        }
        let answer = answer.with("algorithm", used.name()).with("stats", &report.stats);
        let line = report.verdict.solved().map(|found| found.line);
        drawn(answer, task, &line.unwrap_or_default(), &Job { control, ..*job })
    };
    if !compares {
        let _ = sink(run(named, job.control)?);
        return Ok(());
    }
    compare::run(
        compare::heading("result"),
        Algorithm::ALL,
        job.control,
        sink,
        |method, control| run(Some(method), control).map(Some),
    )
}

/// Also refuses the options that only a puzzle takes.
fn algorithm(job: &Job<'_>) -> Result<Option<Algorithm>, Error> {
    let refusal = |what: &str, advice: &str| {
        Err(Error::Invalid(format!(
            "{what} is for puzzles, and this file is a game for two players{advice}"
        )))
    };
    if job.options.flag(&TRACE) {
        return refusal("--trace", "");
    }
    if job.options.number(&MAX_LENGTH).is_some() {
        return refusal("--max-length", "; --time-limit bounds its search");
    }
    let name = job.options.text(&ALGORITHM).unwrap_or("auto");
    match Algorithm::ALL.into_iter().find(|algorithm| algorithm.name() == name) {
        None if name != "auto" => {
            let names = Algorithm::ALL.map(Algorithm::name).join(", ");
            refusal(&format!("--algorithm {name}"), &format!("; choose from {names}"))
        }
        named => Ok(named),
    }
}

fn plies(count: u64) -> String {
    format!("{} {}", grouped(count), if count == 1 { "ply" } else { "plies" })
}

fn in_plies(value: Value) -> String {
    value.plies.map_or(String::new(), |count| format!(" in {}", plies(count)))
}

/// Such as `a win in 5 plies`.
pub fn brief(value: Value) -> String {
    format!("a {}{}", value.outcome, in_plies(value))
}

fn heading(value: Value) -> String {
    match (value.outcome, value.plies) {
        (Outcome::Draw, _) => {
            "A draw: neither player can force a win, and play goes on for ever.".into()
        }
        (Outcome::Win, Some(0)) => "The player to move has no move, and so has won.".into(),
        (Outcome::Loss, Some(0)) => "The player to move has no move, and so has lost.".into(),
        (Outcome::Win, _) => format!("The player to move wins{}.", in_plies(value)),
        (Outcome::Loss, _) => format!("The player to move loses{}.", in_plies(value)),
    }
}

fn with_value(answer: Answer, value: Value) -> Answer {
    let answer = answer.with("outcome", value.outcome).with("proved", true);
    value.plies.into_iter().fold(answer, |answer, plies| answer.with("plies", plies))
}

pub fn with_move_values(answer: Answer, values: &[(String, Value)]) -> Answer {
    let object = |(name, value): &(String, Value)| match value.plies {
        Some(plies) => json!({ "move": name, "outcome": value.outcome, "plies": plies }),
        None => json!({ "move": name, "outcome": value.outcome }),
    };
    answer.with("move_values", values.iter().map(object).collect::<Json>())
}

fn described(verdict: &Verdict<GameSolution>, found: &Verdict<Found>) -> Answer {
    let answer = match verdict {
        Verdict::Solved(solution) => return solved(solution),
        Verdict::Impossible { reason } => return Answer::impossible(reason),
        Verdict::Stopped { limit, .. } => Answer::stopped(*limit).with("optimal", false),
    };
    if let Verdict::Stopped { best: Some(GameSolution { value, moves, .. }), .. } = verdict {
        let first = moves.iter().map(|name| format!(" A move that holds to that is {name}."));
        let text = heading(*value) + &first.collect::<String>();
        return with_value(answer.with_line(text), *value).with("moves", moves);
    }
    let answer = answer.with("proved", false);
    match found {
        Verdict::Stopped {
            best: Some(Found { finding: Finding::Estimated { depth, .. }, .. }),
            ..
        } => {
            let text = format!("Neither player can force a win in fewer than {}.", plies(*depth));
            answer.with_line(text).with("lower_bound", depth)
        }
        _ => answer,
    }
}

fn solved(solution: &GameSolution) -> Answer {
    let GameSolution { value, moves, states, changes, move_values, grundy } = solution;
    let keeping = |outcome: Outcome| -> Vec<&str> {
        let kept = move_values.iter().filter(|(_, value)| value.outcome == outcome);
        kept.map(|(name, _)| name.as_str()).collect()
    };
    let mut answer = with_value(Answer::old_solved(heading(*value)), *value);
    let good = keeping(value.outcome);
    if value.outcome != Outcome::Loss && !good.is_empty() {
        let kind = if value.outcome == Outcome::Win { "Winning" } else { "Drawing" };
        let more = match good.len().saturating_sub(MOST_NAMED) {
            0 => String::new(),
            more => format!(" and {} more", grouped(more)),
        };
        let named = good[..good.len().min(MOST_NAMED)].join(" ");
        answer = answer.with_line(format!("{kind} moves: {named}{more}"));
    }
    if let Some(grundy) = grundy {
        answer = answer.with_line(format!("Grundy value: {grundy}")).with("grundy", grundy);
    }
    answer = answer.with_line(match (value.outcome, value.plies) {
        _ if moves.is_empty() => "",
        (Outcome::Draw, _) => "Best play, until a state repeats:",
        (_, Some(_)) => "Best play:",
        (_, None) => "One way that it may go, perhaps not the quickest:",
    });
    let answer = wording::with_numbered_moves(answer, moves, changes);
    with_move_values(answer.with("winning_moves", keeping(Outcome::Win)), move_values)
        .with_words("moves", moves.join(" "))
        .with("length", moves.len())
        .with("optimal", value.plies.is_some() || value.outcome == Outcome::Draw)
        .with("changes", changes)
        .with("states", states)
}

/// A game need not be finished to be valid.
pub fn verify(rules: &Rules, moves: &str, control: &Control) -> Result<Answer, Halt> {
    let position = referee::follow(rules, moves, false, control)?;
    if let Some(reason) = position.fault(rules) {
        let text = format!("Not a legal game: {}", wording::sentence(&reason));
        return Ok(Answer::impossible(&reason).with_text(text));
    }
    let (played, is_over) =
        (&position.played.moves, rules.moves(&position.state, control)?.is_empty());
    let outcome = rules.outcome_after(played.len()).filter(|_| is_over);
    let end = match outcome {
        Some(Outcome::Win) => "the first player has won",
        Some(_) => "the second player has won",
        None => "the game is not over",
    };
    let answer = Answer::old_solved(format!(
        "Valid: after {}, {end}.",
        counted(grouped(played.len()), "move")
    ))
    .with_words("moves", played.join(" "))
    .with("length", played.len())
    .with("state", rules.puzzle.state_text(&position.state))
    .with("finished", is_over);
    Ok(outcome.into_iter().fold(answer, |answer, outcome| answer.with("outcome", outcome)))
}
