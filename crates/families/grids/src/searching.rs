//! What both families do with the search engine and with a list of moves.

use unriddle_engines::search::Algorithm;
use unriddle_input::Fault;
use unriddle_request::{Answer, ChoiceSpec, Job, Quota, Sink, shortest};
use unriddle_runtime::text::is_separator;
use unriddle_runtime::{Error, Halt, Verdict};

pub const ALGORITHM: ChoiceSpec<Option<Algorithm>> =
    shortest::algorithm(&shortest::choices(Algorithm::ALL));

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

/// The words of a list of moves, also as JSON spells it.
pub fn words(moves: &str) -> impl Iterator<Item = &str> {
    let is_gap =
        |c: char| is_separator(c) || matches!(c, '[' | ']' | '(' | ')' | '"' | '\'' | '\u{feff}');
    moves.split(is_gap).filter(|word| !word.is_empty())
}
