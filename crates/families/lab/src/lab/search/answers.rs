//! What the answers of `search` in a list share: their cost, and their trace.

use std::fmt;

use num_integer::Integer;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::shared_options::COMPARE;
use unriddle_request::{Answer, Exact, Named, Options, Part};
use unriddle_runtime::text::counted;

use super::SearchMethod;
use super::binary::search_cost;
use crate::lab::digits::significant;
use crate::lab::lists::{Counts, Step, Steps};
use crate::lab::trace::Trace;

pub const DIGITS: usize = 15;

/// The comparisons of all searches in a sorted list of distinct values.
#[derive(Serialize, JsonSchema)]
pub struct Probes {
    /// Over the values.
    average: Exact,
    average_decimal: Exact,
    /// Over the gaps in which an absent target may lie.
    average_absent: Exact,
    average_absent_decimal: Exact,
    worst: u32,
}

impl Probes {
    pub fn new(length: usize, method: SearchMethod) -> Self {
        let mean = |sum: u128, cases: u128| {
            let (common, decimal) =
                (sum.gcd(&cases), significant(&sum.into(), &cases.into(), DIGITS));
            (Exact::fraction(sum / common, cases / common), decimal.into())
        };
        let cost = search_cost(length, method);
        let (average, average_decimal) = mean(cost.found, length as u128);
        let (average_absent, average_absent_decimal) = mean(cost.absent, length as u128 + 1);
        Self { average, average_decimal, average_absent, average_absent_decimal, worst: cost.worst }
    }
}

impl fmt::Display for Probes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = |exact: &Exact, decimal: &Exact| match decimal.as_str().parse::<f64>() {
            Ok(value) if exact != decimal => format!("{exact} ({value:.2})"),
            _ => exact.to_string(),
        };
        let found = mean(&self.average, &self.average_decimal);
        let absent = mean(&self.average_absent, &self.average_absent_decimal);
        write!(f, "on average {found} if found and {absent} if not, and {} at worst", self.worst)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Compared {
    algorithm: &'static str,
    counts: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    probes: Option<Probes>,
}

impl Part for Compared {
    fn words(&self) -> String {
        let cost = self.probes.as_ref().map(|probes| format!("; {probes}")).unwrap_or_default();
        format!("{}: {}{cost}", self.algorithm, counted(self.counts.comparisons, "comparison"))
    }
}

impl Compared {
    pub fn new(method: SearchMethod, comparisons: usize, probes: Option<Probes>) -> Self {
        let counts = Counts { comparisons: comparisons as u64, moves: 0 };
        Self { algorithm: method.name(), counts, probes }
    }

    /// Rival methods give one line each.
    pub fn after(self, found: impl Part, options: &Options) -> Answer {
        let row = options.flag(&COMPARE).then(|| format!("{}  {}", found.words(), self.words()));
        row.into_iter().fold(Answer::solved(found).and(self), Answer::as_row)
    }
}

/// The trace of a search, from each step and its line.
pub fn trace(steps: impl Iterator<Item = (Step, String)>) -> Trace<Steps> {
    let (steps, lines): (_, Vec<_>) = steps.unzip();
    Trace::new(Steps { steps, ..Steps::default() }, move |_| lines.join("\n"))
}
