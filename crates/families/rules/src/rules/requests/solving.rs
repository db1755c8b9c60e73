//! `solve`, with its comparison and its trace.

use serde_json::json;
use unriddle_engines::search::Algorithm;
use unriddle_request::shared_options::{COMPARE, MAX_LENGTH, TRACE};
use unriddle_request::{Answer, Job, Sink, compare, refuse_pairs};
use unriddle_runtime::{Control, Halt, Report, Stats, Verdict};

use super::spec::ALGORITHM;
use super::{drawn, wording};
use crate::rules::Rules;
use crate::rules::search::{Attempt, Settings, Task};

/// A trace keeps this many of a search's first nodes.
const MOST_VISITS: usize = 300;
const UNCHECKED: &str = "it relies on the file's `bound`, which is not checked";

pub fn solve(task: &Task<'_>, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (rules, options) = (task.rules, job.options);
    let named = Algorithm::ALL.into_iter().find(|it| options.text(&ALGORITHM) == Some(it.name()));
    if let Some(name) = options.text(&ALGORITHM).filter(|&name| named.is_none() && name != "auto") {
        rules.refuse_puzzle(&format!("--algorithm {name}"))?;
    }
    let (compares, traces) = (("--compare", options.flag(&COMPARE)), options.flag(&TRACE));
    refuse_pairs(&[(compares, ("--algorithm", named.is_some())), (compares, ("--trace", traces))])?;
    let run = |algorithm: Option<Algorithm>, control: &Control| {
        let settings = Settings { algorithm, max_length: options.number(&MAX_LENGTH) };
        let attempt = match task.solve(&settings, if traces { MOST_VISITS + 1 } else { 0 }, control)
        {
            Err(Halt::Limit(limit)) => Attempt {
                report: Report::new(Err(limit).into(), Stats::default()),
                path: Vec::new(),
                visits: Vec::new(),
                relies_on_bound: false,
            },
            other => other?,
        };
        let name = algorithm.map_or("auto", Algorithm::name);
        let mut answer = described(rules, &attempt, algorithm).with("algorithm", name);
        if compares.1 {
            let row = compare::row(name, &attempt.report.stats, &result(rules, &attempt));
            answer = answer.with_text(row);
        } else if traces {
            answer = traced(answer, rules, &attempt);
        }
        drawn(answer, task, &attempt.path, &Job { control, ..*job })
    };
    if !compares.1 {
        let _ = sink(run(named, job.control)?);
        return Ok(());
    }
    let methods = Algorithm::ALL.map(Some).into_iter().chain([None]);
    compare::run(compare::heading("result"), methods, job.control, sink, |method, control| {
        run(method, control).map(Some)
    })
}

/// The verdict in a few words.
fn result(rules: &Rules, attempt: &Attempt) -> String {
    let best = if rules.has_costs() { "cheapest" } else { "shortest" };
    match &attempt.report.verdict {
        Verdict::Solved(solution) => {
            let size = wording::size(rules, solution.moves.len(), solution.cost);
            match (solution.optimal, attempt.relies_on_bound) {
                (true, _) => format!("{size}, proved {best}"),
                (_, true) => format!("{size}, {best} if the file's `bound` never overestimates"),
                _ => format!("{size}, perhaps not {best}"),
            }
        }
        Verdict::Impossible { .. } => "impossible".into(),
        Verdict::Stopped { limit, .. } => format!("stopped by {limit}"),
    }
}

fn described(rules: &Rules, attempt: &Attempt, algorithm: Option<Algorithm>) -> Answer {
    let answer = match &attempt.report.verdict {
        Verdict::Solved(solution) => {
            let lower_bound = match algorithm {
                _ if solution.optimal => solution.cost,
                // These prove the fewest moves, and each costs 1 at least.
                Some(Algorithm::Bfs | Algorithm::Iddfs | Algorithm::Bidirectional) => {
                    solution.moves.len() as u64
                }
                _ => 1,
            };
            let heading = match solution.moves.len() {
                0 => "0 moves: the start is a goal.".into(),
                _ => result(rules, attempt) + ":",
            };
            let answer = wording::with_steps(Answer::old_solved(heading), rules, solution);
            let answer = answer.with("optimal", solution.optimal).with("lower_bound", lower_bound);
            let is_in_doubt = attempt.relies_on_bound && !solution.optimal;
            if is_in_doubt { answer.with("reason", UNCHECKED) } else { answer }
        }
        stopped @ Verdict::Stopped { .. } if attempt.relies_on_bound => {
            let answer = wording::unsolved(rules, stopped).with("reason", UNCHECKED);
            answer.with_line(format!("This proves nothing, since {UNCHECKED}."))
        }
        other => wording::unsolved(rules, other),
    };
    answer.with("stats", &attempt.report.stats)
}

fn traced(mut answer: Answer, rules: &Rules, attempt: &Attempt) -> Answer {
    let mut visits = Vec::new();
    for (visit, number) in attempt.visits.iter().zip(1..=MOST_VISITS) {
        let (state, parent) =
            (rules.puzzle.state_text(&visit.state), visit.parent.map(|at| at + 1));
        let bound = attempt.relies_on_bound.then_some(visit.bound);
        let notes =
            [bound.map(|it| format!(", bound {it}")), parent.map(|it| format!(", from {it}"))];
        let notes: String = notes.into_iter().flatten().collect();
        answer = answer.with_line(format!("visit {number}: {state} (cost {}{notes})", visit.cost));
        visits
            .push(json!({ "state": state, "parent": parent, "cost": visit.cost, "bound": bound }));
    }
    let truncated = attempt.visits.len() > MOST_VISITS;
    if truncated {
        answer = answer.with_line(format!("(only the first {MOST_VISITS} visits are shown)"));
    }
    answer.with("trace", json!({ "visits": visits, "truncated": truncated }))
}
