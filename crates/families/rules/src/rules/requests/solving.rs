//! `solve`, with its comparison and its trace.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::search::Algorithm;
use unriddle_request::parts::Method;
use unriddle_request::shared_options::{COMPARE, MAX_LENGTH, TRACE};
use unriddle_request::shortest::{self, Solution};
use unriddle_request::{Answer, Job, Part, Sink};
use unriddle_runtime::text::lines;
use unriddle_runtime::{Halt, Limit, Verdict};

use super::answers::{Changes, written};
use super::options::{ALGORITHM, AnyAlgorithm, EVERY_MOVE};
use crate::rules::search::{Attempt, Searchable, Settings, Visit};
use crate::rules::{Rules, replay};

/// A trace keeps this many of a search's first nodes.
const MOST_VISITS: usize = 300;

pub fn solve(task: &Searchable<'_>, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (rules, options) = (task.rules, job.options);
    let chosen = match options.choice(&ALGORITHM).flatten() {
        None => None,
        Some(AnyAlgorithm::Search(algorithm)) => Some(algorithm),
        Some(AnyAlgorithm::Game(other)) => {
            return Err(Rules::not_a_game(other.name()).in_option(ALGORITHM.spec.name).into());
        }
    };
    if options.flag(&EVERY_MOVE) {
        return Err(Rules::not_a_game("it").in_option(EVERY_MOVE.name).into());
    }
    options.refuse_with(&COMPARE, &[TRACE])?;
    let (methods, traces) = (shortest::then_auto(Algorithm::ALL), options.flag(&TRACE));
    shortest::solve_or_compare(job, sink, (chosen, methods), &mut |algorithm, control| {
        let settings =
            Settings { algorithm, max_length: options.number(&MAX_LENGTH), ..Settings::default() };
        let most_visits = if traces { MOST_VISITS + 1 } else { 0 };
        let Attempt { report, path, mut visits, relies_on_bound } =
            task.solve(&settings, most_visits, control).or_else(stopped)?;
        let truncated = visits.len() > MOST_VISITS;
        visits.truncate(MOST_VISITS);
        let traced = traces.then_some(Visited { trace: RulesTrace { visits, truncated } });
        let is_stopped = matches!(report.verdict, Verdict::Stopped { .. });
        let is_unproved = is_stopped || report.verdict.found().is_some_and(|it| !it.optimal);
        let reason = "it relies on the file's `bound`, which is not checked";
        let solved = |solution| solved(rules, solution, algorithm, relies_on_bound);
        let moves = report.verdict.found().map(|it| it.moves.clone()).unwrap_or_default();
        let answer = match report.verdict {
            Verdict::Stopped { limit, lower_bound, best: Some(best) } => {
                let summary = rules.measure().stopped(limit, lower_bound, &best);
                shown(rules, best, (Some(limit), lower_bound), summary)
            }
            verdict => rules.measure().terms().answer(verdict, solved),
        };
        Ok(rules
            .illustrated(answer, path, &moves, options, control)?
            .and_some((relies_on_bound && is_unproved).then_some(Doubt { reason, is_stopped }))
            .and_some(traced)
            .and(Method::of(algorithm))
            .with_stats(report.stats))
    })
}

fn stopped(halt: Halt) -> Result<Attempt, Halt> {
    let Halt::Limit(_) = halt else { return Err(halt) };
    Ok(Attempt { report: halt.report()?, path: vec![], visits: vec![], relies_on_bound: false })
}

fn solved(
    rules: &Rules,
    solution: replay::Solution,
    algorithm: Option<Algorithm>,
    relies_on_bound: bool,
) -> Answer {
    let (length, cost, optimal) = (solution.moves.len(), solution.cost, solution.optimal);
    let lower_bound = match algorithm {
        _ if optimal => cost,
        // These prove the fewest moves, and each costs 1 at least.
        Some(Algorithm::Bfs | Algorithm::Iddfs | Algorithm::Bidirectional) => length as u64,
        _ => 1,
    };
    let (size, best) = (rules.measure().size(length, cost), rules.measure().best());
    let summary = match (optimal, relies_on_bound) {
        (true, _) => format!("{size}, proved {best}"),
        (_, true) => format!("{size}, {best} if the file's `bound` never overestimates"),
        _ => format!("{size}, perhaps not {best}"),
    };
    shown(rules, solution, (None, lower_bound), summary)
}

fn shown(
    rules: &Rules,
    replay::Solution { moves, states, changes, cost, optimal }: replay::Solution,
    (limit, lower_bound): (Option<Limit>, u64),
    summary: String,
) -> Answer {
    let heading = if moves.is_empty() {
        "0 moves: the start is a goal.".into()
    } else {
        format!("{summary}:")
    };
    let solution = Solution { lower_bound: Some(lower_bound), summary, ..written(&moves, optimal) };
    let answer = Answer::ended(limit, Changes { changes, states, moves, heading });
    answer.quietly(solution).and(rules.measure().priced(cost))
}

#[derive(Serialize, JsonSchema)]
pub struct Doubt {
    /// Why nothing is proved.
    reason: &'static str,
    #[serde(skip)]
    is_stopped: bool,
}

impl Part for Doubt {
    fn words(&self) -> String {
        let words = self.is_stopped.then(|| format!("This proves nothing, since {}.", self.reason));
        words.unwrap_or_default()
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Visited {
    trace: RulesTrace,
}

/// The first states that the search expanded.
#[derive(Serialize, JsonSchema)]
struct RulesTrace {
    visits: Vec<Visit>,
    truncated: bool,
}

impl Part for Visited {
    fn words(&self) -> String {
        let rows = self.trace.visits.iter().zip(1..).map(|(visit, number)| {
            let bound = visit.bound.map(|it| format!(", bound {it}")).unwrap_or_default();
            let parent = visit.parent.map(|it| format!(", from {it}")).unwrap_or_default();
            format!("visit {number}: {} (cost {}{bound}{parent})", visit.state, visit.cost)
        });
        let cut = format!("(only the first {MOST_VISITS} visits are shown)");
        lines(rows.chain(self.trace.truncated.then_some(cut)))
    }
}
