//! Putting results into fields and words.

use num_bigint::BigUint;
use unriddle_request::Answer;
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Limit, Verdict};

use super::Census;

/// What was found, or else the answer that says why nothing was.
pub fn settled<T>(verdict: Verdict<T>) -> Result<T, Answer> {
    match verdict {
        Verdict::Solved(found) => Ok(found),
        Verdict::Impossible { reason } => Err(Answer::impossible(&reason)),
        Verdict::Stopped { limit, lower_bound, .. } => {
            let least = counted(lower_bound, "move");
            let text = format!("Stopped by {limit}. A solution takes at least {least}.");
            let answer = Answer::stopped(limit).with_text(text);
            Err(answer.with("optimal", false).with("lower_bound", lower_bound))
        }
    }
}

pub fn listed(moves: &[String]) -> Answer {
    let answer =
        Answer::old_solved(moves.join(" ")).with("moves", moves).with("length", moves.len());
    answer.with("optimal", true).with("lower_bound", moves.len())
}

pub fn solve(verdict: Verdict<Vec<String>>) -> Answer {
    let solved = |moves: Vec<String>| {
        listed(&moves).with_text(match moves.len() {
            0 => "0 moves: the puzzle is already solved.".into(),
            length => format!("{}, proved shortest:\n{}", counted(length, "move"), moves.join(" ")),
        })
    };
    settled(verdict).map_or_else(|answer| answer, solved)
}

pub fn count(verdict: Verdict<(u64, usize)>) -> Answer {
    if let Verdict::Impossible { reason } = verdict {
        let answer = Answer::old_solved(format!("0 solutions: {reason}."));
        return answer.with("count", "0").with("reason", reason);
    }
    let solved = |(count, length): (u64, usize)| {
        let text =
            format!("{}, of {}.", counted(count, "shortest solution"), counted(length, "move"));
        Answer::old_solved(text).with("count", count.to_string()).with("length", length)
    };
    settled(verdict).map_or_else(|answer| answer, solved)
}

pub fn verify(verified: Result<u64, String>) -> Answer {
    match verified {
        Ok(length) => {
            let text = format!("Valid: the puzzle is solved in {}.", counted(length, "move"));
            Answer::old_solved(text).with("length", length)
        }
        Err(fault) => Answer::impossible(&fault).with_text(format!("Not a solution: {fault}.")),
    }
}

fn states(number: impl ToString) -> String {
    let number = grouped(number);
    format!("{number} {}", if number == "1" { "state" } else { "states" })
}

pub fn order(order: &BigUint) -> Answer {
    Answer::old_solved(format!("{} can be reached.", states(order)))
        .with("order", order.to_string())
}

pub fn census(verdict: &Verdict<Census<String>>) -> Answer {
    let (Census { depths, farthest, .. }, limit) = match verdict {
        Verdict::Solved(census) => (census, None),
        Verdict::Stopped { limit, best: Some(census), .. } => (census, Some(*limit)),
        Verdict::Stopped { limit, .. } => return Answer::stopped(*limit),
        Verdict::Impossible { reason } => return Answer::impossible(reason),
    };
    let total: u64 = depths.iter().sum();
    let within = format!("{} within {}", states(total), counted(depths.len() - 1, "move"));
    let mut answer = match limit {
        None => {
            Answer::old_solved(format!("{within}, and no others.")).with("count", total.to_string())
        }
        Some(limit) => {
            let beyond = if limit == Limit::Length { ", and more beyond" } else { "" };
            Answer::stopped(limit).with_text(format!("Stopped by {limit}, with {within}{beyond}."))
        }
    };
    answer = answer.with_line(format!("One of the farthest: {farthest}\nmoves  states"));
    for (depth, states) in depths.iter().enumerate() {
        answer = answer.with_line(format!("{depth:>5}  {states}"));
    }
    let depths: Vec<String> = depths.iter().map(u64::to_string).collect();
    answer.with("depths", depths).with("farthest", farthest)
}
