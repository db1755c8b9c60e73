//! Putting results into fields and words.

use unriddle_request::Answer;
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Report, Verdict};

use super::game_answers::numbered_moves;
use crate::rules::Rules;
use crate::rules::puzzle::layout::State;
use crate::rules::replay::Solution;
use crate::rules::search::Count;
use crate::rules::search::hardest::Hardest;

pub fn size(rules: &Rules, length: usize, cost: u64) -> String {
    let moves = counted(grouped(length), "move");
    if rules.has_costs() { format!("{moves} at a cost of {}", grouped(cost)) } else { moves }
}

fn measured(answer: Answer, rules: &Rules, cost: u64) -> Answer {
    answer.with("cost", cost).with("metric", if rules.has_costs() { "cost" } else { "moves" })
}

pub fn with_moves(answer: Answer, rules: &Rules, moves: &[String], cost: u64) -> Answer {
    measured(answer.with_words("moves", moves.join(" ")).with("length", moves.len()), rules, cost)
}

pub fn with_steps(answer: Answer, rules: &Rules, solution: &Solution) -> Answer {
    let answer = answer.with_line(numbered_moves(&solution.moves, &solution.changes));
    let answer = with_moves(answer, rules, &solution.moves, solution.cost);
    answer.with("changes", &solution.changes).with("states", &solution.states)
}

/// The answer for any verdict but `Solved`.
pub fn unsolved<T>(rules: &Rules, verdict: &Verdict<T>) -> Answer {
    match verdict {
        Verdict::Solved(_) => Answer::old_solved(""),
        Verdict::Impossible { reason } => Answer::impossible(reason),
        Verdict::Stopped { limit, lower_bound, .. } => {
            let proved = match (lower_bound, rules.has_costs()) {
                (0, _) => String::new(),
                (least, true) => format!(" A solution costs at least {}.", grouped(least)),
                (least, _) => {
                    format!(" A solution takes at least {}.", counted(grouped(least), "move"))
                }
            };
            let answer = Answer::stopped(*limit).with_text(format!("Stopped by {limit}.{proved}"));
            answer.with("optimal", false).with("lower_bound", lower_bound)
        }
    }
}

pub fn listed(rules: &Rules, moves: &[String], cost: u64) -> Answer {
    with_moves(Answer::old_solved(moves.join(" ")), rules, moves, cost).with("optimal", true)
}

pub fn count(rules: &Rules, report: &Report<Count>) -> Answer {
    let answer = match &report.verdict {
        Verdict::Solved((count, cost)) => {
            let (kind, each) = match rules.has_costs() {
                true => ("cheapest solution", format!("at a cost of {}", grouped(cost))),
                false => ("shortest solution", format!("of {}", counted(grouped(cost), "move"))),
            };
            let answer = Answer::old_solved(format!("{}, {each}.", counted(count, kind)));
            let answer = measured(answer.with("count", count.to_string()), rules, *cost);
            if rules.has_costs() { answer } else { answer.with("length", cost) }
        }
        Verdict::Impossible { reason } => Answer::old_solved(format!("0 solutions: {reason}."))
            .with("count", "0")
            .with("reason", reason),
        stopped => unsolved(rules, stopped),
    };
    answer.with("stats", &report.stats)
}

pub fn census(rules: &Rules, report: &Report<(Vec<u64>, State)>) -> Answer {
    let (mut answer, depths) = match &report.verdict {
        Verdict::Solved((depths, farthest)) => {
            let (total, farthest) = (depths.iter().sum::<u64>(), rules.puzzle.state_text(farthest));
            let text = format!(
                "{}. The farthest is {} from the start: {farthest}",
                counted(grouped(total), "state"),
                counted(grouped(depths.len() - 1), "move")
            );
            (
                Answer::old_solved(text)
                    .with("count", total.to_string())
                    .with("farthest", farthest),
                depths,
            )
        }
        Verdict::Stopped { limit, best: Some((depths, _)), .. } => {
            let text = format!("Stopped by {limit}. These depths are complete:");
            (Answer::stopped(*limit).with_text(text), depths)
        }
        other => return unsolved(rules, other),
    };
    answer = answer.with_line(format!("{:>5}{:>16}", "depth", "states"));
    for (depth, states) in depths.iter().enumerate() {
        answer = answer.with_line(format!("{depth:>5}{:>16}", grouped(states)));
    }
    let depths: Vec<String> = depths.iter().map(u64::to_string).collect();
    answer.with_words("depths", depths.join(" ")).with("stats", &report.stats)
}

pub fn hardest(rules: &Rules, report: &Report<Hardest>) -> Answer {
    let Verdict::Solved(Hardest { solution, ties, reachable, unsolvable, .. }) = &report.verdict
    else {
        return unsolved(rules, &report.verdict).with("stats", &report.stats);
    };
    let text = format!(
        "The hardest state takes {}: {}\nReachable states: {}. As hard as this: {}. Unsolvable: {}.",
        size(rules, solution.moves.len(), solution.cost),
        solution.states[0],
        grouped(reachable),
        grouped(ties),
        grouped(unsolvable),
    );
    let answer = Answer::old_solved(text).with("state", &solution.states[0]);
    (with_moves(answer, rules, &solution.moves, solution.cost).with("optimal", true))
        .with("reachable", reachable.to_string())
        .with("ties", ties.to_string())
        .with("unsolvable", unsolvable.to_string())
        .with("stats", &report.stats)
}

pub fn verified(rules: &Rules, verdict: &Verdict<Solution>) -> Answer {
    match verdict {
        Verdict::Solved(Solution { moves, cost, .. }) => {
            let text = format!("Valid: a goal is reached in {}.", size(rules, moves.len(), *cost));
            with_moves(Answer::old_solved(text), rules, moves, *cost)
        }
        Verdict::Impossible { reason } => {
            Answer::impossible(reason).with_text(format!("Not a solution: {}", sentence(reason)))
        }
        stopped => unsolved(rules, stopped),
    }
}

/// Adds a full stop, unless the text ends in a question.
pub fn sentence(text: &str) -> String {
    if text.ends_with('?') { text.into() } else { format!("{text}.") }
}
