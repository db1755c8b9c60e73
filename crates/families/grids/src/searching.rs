//! What both families do with the search engine: choose a method, compare them, and word the end.

use unriddle_engines::search::Algorithm;
use unriddle_input::Fault;
use unriddle_request::OptionKind::OldChoice;
use unriddle_request::shared_options::{COMPARE, SVG};
use unriddle_request::{Answer, Job, OptionSpec, Options, Quota, Sink, compare, refuse_pairs};
use unriddle_runtime::text::{counted, is_separator};
use unriddle_runtime::{Control, Error, Halt, Stats, Verdict};

pub const ALGORITHM: OptionSpec = OptionSpec::new(
    "algorithm",
    OldChoice(&["auto", "bfs", "dfs", "iddfs", "bidirectional", "dijkstra", "astar", "idastar"]),
    "The search method [default: auto]",
);

pub fn algorithm(options: &Options) -> Option<Algorithm> {
    Algorithm::ALL.into_iter().find(|method| Some(method.name()) == options.text(&ALGORITHM))
}

pub fn method_name(algorithm: Option<Algorithm>) -> &'static str {
    algorithm.map_or("auto", Algorithm::name)
}

/// Whether the job is to answer in one line among many.
pub fn is_comparison(job: &Job<'_>) -> bool {
    job.options.flag(&COMPARE)
}

/// Sends the answer of the chosen method, or with `--compare`, that of each method.
pub fn solve_or_compare(
    job: &Job<'_>,
    sink: &mut Sink<'_>,
    mut solve: impl FnMut(Option<Algorithm>, &Control) -> Result<(Answer, Stats), Error>,
) -> Result<(), Halt> {
    let chosen = algorithm(job.options);
    if !is_comparison(job) {
        let _ = sink(solve(chosen, job.control)?.0);
        return Ok(());
    }
    refuse_pairs(&[(("--compare", true), ("--algorithm", chosen.is_some()))])?;
    let methods = Algorithm::ALL.into_iter().map(Some).chain([None]);
    compare::run(compare::heading("result"), methods, job.control, sink, |method, control| {
        let (answer, stats) = solve(method, control)?;
        let text = answer.to_string();
        let result = text.lines().next().unwrap_or_default().trim_end_matches([':', '.']);
        Ok(Some(answer.with_text(compare::row(method_name(method), &stats, result))))
    })
}

/// Words a verdict, of which `solved` words the good end.
pub fn answer<T>(verdict: &Verdict<T>, solved: impl FnOnce(&T) -> Answer) -> Answer {
    match verdict {
        Verdict::Solved(found) => solved(found),
        Verdict::Impossible { reason } => Answer::impossible(reason),
        Verdict::Stopped { limit, lower_bound, .. } => {
            let bound = counted(lower_bound, "move");
            let text = format!("Stopped by {limit}. A solution takes at least {bound}.");
            Answer::stopped(*limit).with_text(text).with("lower_bound", lower_bound)
        }
    }
}

/// Words a count, of which `solved` words any but 0.
pub fn count_answer<T>(verdict: &Verdict<T>, solved: impl FnOnce(&T) -> Answer) -> Answer {
    match verdict {
        Verdict::Impossible { reason } => Answer::old_solved(format!("0 solutions: {reason}."))
            .with("count", "0")
            .with("reason", reason),
        _ => answer(verdict, solved),
    }
}

/// Sends the solutions, as many as `--limit` allows.
pub fn send_each(
    solutions: impl Iterator<Item = Result<Answer, Error>>,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let mut quota = Quota::of(job.options);
    for solution in solutions {
        let answer = solution?;
        if quota.spend(|| sink(answer)).is_break() {
            break;
        }
    }
    Ok(())
}

/// Says in the family's own words why there is no solution.
pub fn explained<T>(verdict: Verdict<T>, reason: &str) -> Verdict<T> {
    match verdict {
        Verdict::Impossible { .. } => Verdict::Impossible { reason: reason.into() },
        other => other,
    }
}

pub fn invalid<T>(cause: impl Into<String>) -> Result<T, Fault> {
    Err(Fault::malformed(cause))
}

pub fn proof(optimal: bool) -> &'static str {
    if optimal { "proved shortest" } else { "perhaps not shortest" }
}

pub fn not_a_solution(fault: &str) -> Answer {
    Answer::impossible(fault).with_text(format!("Not a solution: {fault}."))
}

/// The words of a list of moves, also as JSON spells it.
pub fn words(moves: &str) -> impl Iterator<Item = &str> {
    let is_gap =
        |c: char| is_separator(c) || matches!(c, '[' | ']' | '(' | ')' | '"' | '\'' | '\u{feff}');
    moves.split(is_gap).filter(|word| !word.is_empty())
}

/// Adds the picture if one is wanted. An answer too large to draw is still an answer.
pub fn drawn(
    answer: Answer,
    job: &Job<'_>,
    draw: impl FnOnce() -> Result<String, String>,
) -> Answer {
    match job.options.flag(&SVG).then(draw) {
        Some(Ok(svg)) => answer.with_svg(svg),
        Some(Err(cause)) => {
            job.control.notice(&cause);
            answer
        }
        None => answer,
    }
}
