//! What the families of shortest solutions share: their parts, and the answers made of them.

mod census;
pub mod levels;
mod methods;
mod parts;

pub use census::{Depths, Layers, Layout};
pub use methods::{algorithm, choices, solve_or_compare, then_auto};
use num_bigint::BigUint;
pub use parts::{Goal, Guide, Length, Measure, Reason, Solution, Stop};
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Limit, Report, Verdict};

use crate::parts::Count;
use crate::shared_options::{DISTINCT_MOVES, SLACK};
use crate::{Answer, Options, Part};

/// How a family speaks of solutions.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// What a length counts, such as `quarter turn`.
    pub unit: &'static str,
    /// Whether bounds and counts are of costs, and not of lengths.
    pub has_costs: bool,
    /// Whether the words of a solution that may not be shortest give its lower bound.
    pub tells_bound: bool,
    /// Which solutions are counted, as the options of these names say.
    pub slack: u64,
    pub distinct: bool,
}

impl Terms {
    pub const PLAIN: Self =
        Self { unit: "move", has_costs: false, tells_bound: false, slack: 0, distinct: false };

    #[must_use]
    pub fn asked(self, options: &Options) -> Self {
        let slack = options.number(&SLACK).unwrap_or(0);
        Self { slack, distinct: options.flag(&DISTINCT_MOVES), ..self }
    }

    /// The noun of a count, and what follows it. `least` is the size of the best, such as `of 7 moves`.
    pub fn counted(self, noun: &str, least: &str) -> (String, String) {
        let order = if self.distinct { " up to the order of moves" } else { "" };
        let best = if self.has_costs { "cheapest" } else { "shortest" };
        match self.slack {
            0 => (format!("{best} {noun}"), format!("{order}, {least}")),
            slack => (noun.into(), format!("{order}, {least} or up to {} more", grouped(slack))),
        }
    }

    /// Such as `7 moves`.
    pub fn size(self, length: u64) -> String {
        counted(grouped(length), self.unit)
    }

    /// What was found, or else the answer that says why nothing was. A stop has a [`Stop`].
    pub fn settled<T>(self, verdict: Verdict<T>) -> Result<T, Answer> {
        match verdict {
            Verdict::Solved(found) => Ok(found),
            Verdict::Impossible { reason } => Err(Answer::impossible(reason)),
            Verdict::Stopped { limit, lower_bound, .. } => {
                Err(Answer::ended(Some(limit), self.stop(limit, lower_bound)))
            }
        }
    }

    /// The answer for a verdict, of which `solved` makes the good end.
    pub fn answer<T>(self, verdict: Verdict<T>, solved: impl FnOnce(T) -> Answer) -> Answer {
        self.settled(verdict).map_or_else(|unsolved| unsolved, solved)
    }

    pub fn stop(self, limit: Limit, lower_bound: u64) -> Stop {
        Stop { lower_bound, optimal: false, limit, terms: self }
    }

    /// A stop shows the best solution that was found.
    pub fn solve(self, verdict: Verdict<Solution>) -> Answer {
        let Verdict::Stopped { limit, lower_bound, best: Some(best) } = verdict else {
            return self.answer(verdict, |solution| Answer::solved(self.headed(solution)));
        };
        let (stop, size) = (self.stop(limit, lower_bound).words(), self.size(best.length));
        let summary = format!("{stop} The best found has {size}");
        Answer::ended(Some(limit), Solution { summary, ..best })
    }

    fn headed(self, solution: Solution) -> Solution {
        let size = self.size(solution.length);
        let summary = match solution.lower_bound {
            _ if solution.length == 0 => format!("{size}: the start is already at the goal"),
            Some(least) if self.tells_bound && !solution.optimal => {
                format!("{size}, {} (at least {} are needed)", proof(false), grouped(least))
            }
            _ => format!("{size}, {}", proof(solution.optimal)),
        };
        Solution { summary, ..solution }
    }

    /// The answer to `count`, given how many shortest solutions there are and their length.
    pub fn count(self, report: Report<(BigUint, u64)>, modulus: Option<&BigUint>) -> Answer {
        let answer = none_counted(&report.verdict, modulus).unwrap_or_else(|| {
            self.answer(report.verdict, |(count, length)| {
                let least = match self.has_costs {
                    true => format!("at a cost of {}", grouped(length)),
                    false => format!("of {}", self.size(length)),
                };
                let (noun, each) = self.counted("solution", &least);
                let answer = Answer::solved(Count::new(&count, noun, modulus).qualified(each));
                answer.and_some((!self.has_costs).then(|| Length::of(length)))
            })
        });
        answer.with_stats(report.stats)
    }

    /// A claimed solution that holds. `rider` ends the sentence.
    pub fn valid(self, length: u64, rider: &str) -> Answer {
        let words = format!("Valid: the goal is reached in {}{rider}.", self.size(length));
        Answer::solved(Length { length, words })
    }
}

pub fn not_a_solution(fault: impl Into<String>) -> Answer {
    Answer::rejected("Not a solution", fault)
}

/// With no solution, the count is 0, and has a [`Reason`].
pub fn none_counted<T>(verdict: &Verdict<T>, modulus: Option<&BigUint>) -> Option<Answer> {
    let Verdict::Impossible { reason } = verdict else { return None };
    let count = Count::new(&BigUint::ZERO, "solution", modulus);
    Some(Answer::solved(Reason { reason: reason.clone() }).quietly(count))
}

pub fn proof(optimal: bool) -> &'static str {
    if optimal { "proved shortest" } else { "perhaps not shortest" }
}
