//! Turning requests into searches, and their ends into answers.

use unriddle_engines::game::{Outcome, Value};
use unriddle_request::shared_options::COMPARE;
use unriddle_request::{Answer, Family, FamilySpec, Job, Sink, compare, refuse_pairs};
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Control, Error, Halt};

use super::answers::{distance, drawn, game_name, with_move_values};
use super::position::{Cell, Position};
use super::spec::{ALGORITHM, K, METHODS, OUTCOME_ONLY, SPEC};
use super::study::Study;
use super::typed::{Solution, census_so_far, solution};
use super::{model, play};

/// The `mnk` family.
#[derive(Debug)]
pub struct Mnk;

impl Family for Mnk {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let k = job.options.number(&K).map(|k| usize::try_from(k).unwrap_or(usize::MAX));
        let position = &Position::read(job.arguments[0], k)?;
        let echo =
            |answer: Answer| answer.with("input", position.to_string()).with("k", position.k);
        let method = job.options.text(&ALGORITHM);
        let answer = match job.old_verb {
            "census" => census(position, job.control)?,
            "play" => play::turn(position, job),
            _ if job.options.flag(&COMPARE) => {
                refuse_pairs(&[(("--compare", true), ("--algorithm", method.is_some()))])?;
                let methods = &METHODS[..if model::has_magic_square(position) { 3 } else { 2 }];
                let heading = compare::heading("outcome");
                return compare::run(heading, methods, job.control, sink, |method, control| {
                    let (answer, study) = solve(position, method, job, control)?;
                    let outcome = study.root.value().filter(|_| study.limit.is_none());
                    let result =
                        outcome.map_or("stopped".into(), |value| value.outcome.to_string());
                    Ok(Some(echo(answer).with_text(compare::row(method, &study.stats, &result))))
                });
            }
            _ => solve(position, method.unwrap_or(METHODS[0]), job, job.control)?.0,
        };
        let _ = sink(echo(answer));
        Ok(())
    }
}

fn solve(
    position: &Position,
    method: &str,
    job: &Job<'_>,
    control: &Control,
) -> Result<(Answer, Study), Error> {
    let study = match method {
        "retrograde" => model::by_retrograde(position, control)?,
        "magic-square" => model::by_magic_square(position, control)?,
        _ => Study::thorough(position, job.options.flag(&OUTCOME_ONLY), control),
    };
    let answer = match (solution(&study)?, study.limit) {
        (Some(solution), limit) => {
            let text = verdict(position, solution.value);
            let answer = match limit {
                Some(limit) => Answer::stopped(limit).with_line(text),
                None => Answer::old_solved(text),
            };
            let mut answer = solved(answer, position, &solution);
            if limit.is_none() && !study.is_complete() && !job.options.flag(&OUTCOME_ONLY) {
                answer = answer.with_line("A long --time-limit may value more of them.");
            }
            drawn(answer, position, &solution.move_values, job)
        }
        (None, limit) => {
            let fault = || Error::Failed("the search ended without a value".into());
            unsolved(Answer::stopped(limit.ok_or_else(fault)?), &study)
        }
    };
    let answer = answer.with("to_move", position.to_move()).with("algorithm", method);
    Ok((answer.with("stats", &study.stats), study))
}

fn verdict(position: &Position, value: Value) -> String {
    let (mover, game) = (position.to_move(), game_name(position));
    let result = match (position.ending(), value.outcome) {
        (Some(Outcome::Draw), _) => return format!("The game of {game} has ended in a draw."),
        (Some(_), _) => return format!("{} has won {game}.", mover.other()),
        (None, Outcome::Win) => "wins",
        (None, Outcome::Draw) => "draws",
        (None, Outcome::Loss) => "loses",
    };
    format!("{mover} to move {result}{}, with {game}.", distance(value))
}

fn listed(label: &str, cells: &[Cell]) -> String {
    let words: Vec<String> = cells.iter().map(Cell::to_string).collect();
    if cells.is_empty() { String::new() } else { format!("{label}: {}", words.join(" ")) }
}

fn solved(answer: Answer, position: &Position, solution: &Solution) -> Answer {
    let Solution { value, move_values, moves } = solution;
    let those = |outcome: Option<Outcome>| -> Vec<Cell> {
        let all = move_values.iter().filter(|(_, value)| value.map(|it| it.outcome) == outcome);
        all.map(|&(cell, _)| cell).collect()
    };
    let (winning, unvalued) = (those(Some(Outcome::Win)), those(None));
    let truncated = value.outcome == Outcome::Win && !unvalued.is_empty();
    let mut answer = answer.with("outcome", value.outcome);
    if let Some(plies) = value.plies {
        answer = answer.with("plies", plies);
    }
    let label = if truncated { "Some winning moves" } else { "Winning moves" };
    answer = answer.with_line(listed(label, &winning));
    answer = answer.with("winning_moves", winning).with("truncated", truncated);
    if let Some(moves) = moves {
        answer = answer.with_line(listed("A line of play", moves)).with("moves", moves);
    }
    answer = with_move_values(answer, position, move_values);
    if !unvalued.is_empty() {
        let line = format!("Not valued: {}, shown as dots.", counted(unvalued.len(), "move"));
        answer = answer.with_line(line).with("unvalued_moves", unvalued);
    }
    answer
}

/// Half of the question may have been answered.
fn unsolved(answer: Answer, study: &Study) -> Answer {
    let (mover, game) = (study.root.position.to_move(), game_name(&study.root.position));
    match (study.root.least, study.root.most) {
        (Outcome::Draw, _) => answer
            .with_line(format!("{mover} to move has at least a draw, with {game}."))
            .with("at_least", Outcome::Draw),
        (_, Outcome::Draw) => answer
            .with_line(format!("{mover} to move has at most a draw, with {game}."))
            .with("at_most", Outcome::Draw),
        _ => answer,
    }
}

fn census(start: &Position, control: &Control) -> Result<Answer, Error> {
    let (census, limit, stats) = census_so_far(start, control)?;
    let answer = limit.map(Answer::stopped).unwrap_or_else(|| {
        let text = format!(
            "{} of {}, {} up to symmetry, and {} at the end of a game.\n{}.",
            counted(grouped(census.positions), "position"),
            game_name(start),
            grouped(census.distinct),
            grouped(census.terminal),
            counted(grouped(census.games), "game"),
        );
        Answer::old_solved(text)
            .with("count", census.positions.to_string())
            .with("distinct", census.distinct.to_string())
            .with("terminal", census.terminal.to_string())
            .with("games", census.games.to_string())
    });
    let rows = census.depths.iter().enumerate();
    let rows = rows.map(|(depth, positions)| format!("{depth:>5}{:>16}", grouped(positions)));
    let depths: Vec<String> = census.depths.iter().map(u64::to_string).collect();
    Ok(rows.fold(answer, Answer::with_line).with("depths", depths).with("stats", stats))
}
