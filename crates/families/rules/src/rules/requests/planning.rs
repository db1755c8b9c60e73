//! The verbs on a planning task.

use itertools::Itertools;
use unriddle_engines::search::Algorithm;
use unriddle_request::parts::Method;
use unriddle_request::shared_options::{COMPARE, MAX_LENGTH, SVG, TRACE};
use unriddle_request::shortest::Solution;
use unriddle_request::{Answer, Job};
use unriddle_runtime::{Fault, Halt, Intake, Limit, Verdict};
use unriddle_task::{Settings, Workshop};

use super::answers::{Changes, Measure, RuleFile};
use super::explain;
use super::options::{ALGORITHM, CELLS, EVERY_MOVE, LEVELS, SET, START};
use super::spec::Verb;
use crate::rules::planning::{Planning, read};
use crate::rules::replay;

pub fn answer(
    job: &Job<'_>,
    (settings, plan): (&str, &str),
    workshop: &Workshop,
) -> Result<Answer, Halt> {
    let (verb, control) = (job.verb(), job.control);
    let refusal = |what: &str| {
        Fault::malformed(format!("{what} is for rule files, and this is a planning task"))
    };
    if !matches!(verb, Verb::Solve | Verb::Verify | Verb::Explain) {
        return Err(refusal(&format!("`{}`", job.spec.name()))
            .advising("it has `solve`, `verify` and `explain`")
            .into());
    }
    if let Some(option) = [SET, START, LEVELS, EVERY_MOVE, COMPARE, TRACE, CELLS, SVG]
        .iter()
        .find(|it| job.options.has(it))
    {
        return Err(refusal("it").in_option(option.name).into());
    }
    if job.options.choice(&ALGORITHM).flatten().is_some() {
        return Err(refusal("it").in_option(ALGORITHM.spec.name).into());
    }
    if !settings.trim().is_empty() {
        return Err(refusal("a setting").into());
    }
    let intake = &mut Intake::new(control);
    let task = read(job.arguments[0], intake)?;
    let (measure, max_length) =
        (Measure { has_costs: task.has_costs }, job.options.number(&MAX_LENGTH));
    let solver = || task.solver(workshop, Settings { max_length, ..Settings::default() }, control);
    let answer = match verb {
        Verb::Verify => measure.verified(task.verify(plan, control)?, listed),
        Verb::Explain => explain::answer(solver()?, None, measure, control)?,
        _ => {
            let report = match solver()? {
                Ok(mut solver) => solver.solve(control)?,
                Err(_) => task.solve_blindly(max_length, control)?,
            };
            let found = report
                .verdict
                .found()
                .map(|plan| task.replayed(plan, &control.overtime()))
                .transpose()?;
            let answer = match (report.verdict, found) {
                (Verdict::Stopped { limit, lower_bound, .. }, Some(best)) => {
                    let summary = measure.stopped(limit, lower_bound, &best);
                    planned(best, (Some(limit), lower_bound), summary, &task)
                }
                (Verdict::Solved(_), Some(best)) => {
                    let summary = format!(
                        "{}, proved {}",
                        measure.size(best.moves.len(), best.cost),
                        measure.best()
                    );
                    let cost = best.cost;
                    planned(best, (None, cost), summary, &task)
                }
                (verdict, _) => {
                    measure.terms().settled(verdict).err().ok_or_else(replay::mismatch)?
                }
            };
            answer.and(Method::of(None::<Algorithm>)).with_stats(report.stats)
        }
    };
    let start = task.state_text(&task.start);
    Ok(answer.and(RuleFile { input: job.arguments[0].into(), settings: String::new(), start }))
}

/// An action's name holds spaces.
fn listed(moves: &[String]) -> String {
    moves.iter().map(|name| format!("{name}\n")).join("")
}

/// Its words are a plan file, as the planners write one.
fn planned(
    replay::Solution { moves, states, changes, cost, .. }: replay::Solution,
    (limit, lower_bound): (Option<Limit>, u64),
    summary: String,
    task: &Planning,
) -> Answer {
    let kind = if task.has_costs { "general" } else { "unit" };
    let heading = format!("; {summary}\n{}; cost = {cost} ({kind} cost)", listed(&moves));
    let solution = Solution::new(listed(&moves), moves.len() as u64, Some(lower_bound));
    let answer = Answer::ended(limit, Changes { changes, states, moves: Vec::new(), heading });
    answer
        .quietly(Solution { optimal: limit.is_none(), summary, ..solution })
        .and(Measure { has_costs: task.has_costs }.priced(cost))
}
