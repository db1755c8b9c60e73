//! What both families do with the search engine and with a list of moves.

use std::ops::ControlFlow;

use unriddle_engines::search::Algorithm;
use unriddle_input::Fault;
use unriddle_request::{ChoiceSpec, shortest};
use unriddle_runtime::text::is_separator;
use unriddle_runtime::{Error, Verdict};

/// Takes the solutions of a listing, and breaks when it wants no more.
pub type Each<'a, T> = &'a mut dyn FnMut(T) -> ControlFlow<()>;

pub const ALGORITHM: ChoiceSpec<Option<Algorithm>> =
    shortest::algorithm(&shortest::choices(Algorithm::ALL));

/// Converts what was found, or says in the family's own words why there is no solution.
pub fn explained<T, U>(
    verdict: Verdict<T>,
    reason: &str,
    solved: impl FnOnce(T) -> Result<U, Error>,
) -> Result<Verdict<U>, Error> {
    Ok(match verdict {
        Verdict::Solved(found) => Verdict::Solved(solved(found)?),
        Verdict::Impossible { .. } => Verdict::Impossible { reason: reason.into() },
        Verdict::Stopped { limit, lower_bound, .. } => {
            Verdict::Stopped { limit, lower_bound, best: None }
        }
    })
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
