//! `explain`: what was derived, and why the answer is proved.

use std::time::Duration;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::{Answer, Part};
use unriddle_runtime::text::{grouped, lines};
use unriddle_runtime::{Control, Halt, Limit, Stats, Verdict};
use unriddle_task::{Account, Method, Solver, Tangle};

use super::answers::Measure;

/// The search that shows which tables and method are chosen takes this long at most, unless the
/// user gives a time limit.
const TRIAL: Duration = Duration::from_secs(10);

#[derive(Default, Serialize, JsonSchema)]
pub struct Explanation {
    /// Whether anything was derived. If not, the search is blind, and `task` says why.
    analysed: bool,
    /// The size of the puzzle, as variables and operators.
    task: String,
    /// What holds in every state that can be reached.
    invariants: Vec<String>,
    symmetries: Vec<String>,
    /// Which moves commute, are redundant, or can be followed backwards.
    commuting: Vec<String>,
    /// The lower bounds that guide the search.
    tables: Vec<String>,
    /// The method that was chosen.
    method: String,
    /// What the search found, and why that is proved.
    proof: String,
}

impl Part for Explanation {
    fn words(&self) -> String {
        let list = |(title, items): (&str, &Vec<String>)| match &items[..] {
            [] => format!("{title}: none."),
            items => lines(
                [format!("{title}:")].into_iter().chain(items.iter().map(|it| format!("- {it}"))),
            ),
        };
        let lists = [
            ("Invariants", &self.invariants),
            ("Symmetries", &self.symmetries),
            ("Commuting and redundant moves", &self.commuting),
            ("Distance tables", &self.tables),
        ];
        let lists = lists.into_iter().filter(|_| self.analysed).map(list);
        let ends = [format!("Method: {}", self.method), format!("Proof: {}", self.proof)];
        lines([format!("Task: {}", self.task)].into_iter().chain(lists).chain(ends))
    }
}

const BLIND: &str = "A blind search takes the states in order of cost, so the first goal that it meets is a best one, and if it meets none, there is none.";

/// `blind` is what a short blind search found, if that ended: the least cost, or that there is no goal.
pub fn answer(
    solver: Result<Solver, Tangle>,
    blind: Option<(Verdict<u64>, Stats)>,
    measure: Measure,
    control: &Control,
) -> Result<Answer, Halt> {
    let mut solver = match solver {
        Ok(solver) => solver,
        Err(tangle) => {
            let task = format!("too tangled to analyse, because {tangle}.");
            let proof = blind
                .as_ref()
                .map_or(BLIND.into(), |it| format!("{} {BLIND}", outcome(&it.0, measure)));
            let answer = Answer::solved(Explanation {
                task,
                method: "blind search.".into(),
                proof,
                ..Explanation::default()
            });
            return Ok(answer.with_stats(blind.map(|it| it.1).unwrap_or_default()));
        }
    };
    // What is derived now is kept for after the search, when there may be no time left.
    solver.account(control);
    control.check()?;
    let (is_small, trial) =
        (blind.is_some(), control.restarted(TRIAL).shortened(control.time_left().unwrap_or(TRIAL)));
    let (verdict, stats) = match blind {
        Some(ended) => ended,
        None => solver
            .solve(&trial)
            .map(|report| (report.verdict.map(|plan| plan.cost), report.stats))?,
    };
    if let Verdict::Stopped { limit: limit @ Limit::Interrupt, .. } = verdict {
        return Err(limit.into());
    }
    let Account { task, invariants, symmetries, moves, tables, method } =
        solver.account(&control.overtime());
    let (method, reason) = match method {
        _ if is_small => ("blind search, which ends before anything needs to be derived.", BLIND),
        None => ("none is needed.", "That follows from the moves alone, with no search."),
        Some(Method::Commuting) => (
            "settling how often each move is used, one move at a time.",
            "Since order does not matter, every solution is one of the choices that were tried.",
        ),
        Some(Method::Layers) => (
            "breadth-first search, from both ends if the goals can be listed.",
            "All shorter ways are tried first.",
        ),
        Some(Method::Astar) => (
            "A*, which keeps the states that it meets, and one for each set of symmetric states.",
            "A table holds true distances in a simpler puzzle, so no bound is too high, and all ways that could be better are tried first.",
        ),
        Some(Method::Idastar) => (
            "IDA*, which keeps only its current paths, and skips redundant pairs of moves.",
            "A table holds true distances in a simpler puzzle, so no bound is too high, and all ways that could be better are tried first.",
        ),
    };
    let (method, proof) = (method.into(), format!("{} {reason}", outcome(&verdict, measure)));
    let explanation = Explanation {
        analysed: true,
        task,
        invariants,
        symmetries,
        commuting: moves,
        tables,
        method,
        proof,
    };
    Ok(Answer::solved(explanation).with_stats(stats))
}

fn outcome(verdict: &Verdict<u64>, measure: Measure) -> String {
    let size = |cost: u64| match measure.has_costs {
        true => format!("costs {}", grouped(cost)),
        false => format!("has {}", measure.size(cost as usize, cost)),
    };
    match verdict {
        Verdict::Solved(cost) => format!("A {} solution {}.", measure.best(), size(*cost)),
        Verdict::Impossible { reason } => format!("There is no solution: {reason}."),
        Verdict::Stopped { limit, lower_bound, .. } => {
            format!(
                "The search was stopped by {limit}. A solution {} at least.",
                size(*lower_bound)
            )
        }
    }
}
