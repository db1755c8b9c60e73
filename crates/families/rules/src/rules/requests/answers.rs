//! The parts that several verbs answer with, and those of the small verbs.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::shortest::{Length, Solution, Terms, not_a_solution};
use unriddle_request::{Answer, Part, WordList};
use unriddle_runtime::text::{grouped, lines};
use unriddle_runtime::{Fault, Limit, Verdict};

use crate::rules::{Rules, replay};

/// How solutions are measured.
#[derive(Clone, Copy)]
pub struct Measure {
    pub has_costs: bool,
}

impl Rules {
    pub(super) fn measure(&self) -> Measure {
        Measure { has_costs: self.has_costs() }
    }
}

impl Measure {
    pub fn terms(self) -> Terms {
        Terms { has_costs: self.has_costs, ..Terms::PLAIN }
    }

    pub fn size(self, length: usize, cost: u64) -> String {
        let moves = Terms::PLAIN.size(length as u64);
        if self.has_costs { format!("{moves} at a cost of {}", grouped(cost)) } else { moves }
    }

    pub fn priced(self, cost: u64) -> Cost {
        Cost { cost, metric: if self.has_costs { "cost" } else { "moves" } }
    }

    pub fn best(self) -> &'static str {
        if self.has_costs { "cheapest" } else { "shortest" }
    }

    /// What stands above the best solution of a search that was stopped.
    pub fn stopped(self, limit: Limit, lower_bound: u64, best: &replay::Solution) -> String {
        let stop = self.terms().stop(limit, lower_bound).words();
        format!("{stop} The best found has {}", self.size(best.moves.len(), best.cost))
    }

    /// The answer to `verify`. `joined` makes one text of the moves.
    pub fn verified(
        self,
        verdict: Verdict<replay::Solution>,
        joined: fn(&[String]) -> String,
    ) -> Answer {
        if let Verdict::Impossible { reason } = verdict {
            return not_a_solution(reason);
        }
        self.terms().answer(verdict, |replay::Solution { moves, cost, .. }| {
            let words = format!("Valid: a goal is reached in {}.", self.size(moves.len(), cost));
            let answer = Answer::solved(Length { length: moves.len() as u64, words });
            answer.and(Claimed { moves: joined(&moves).into() }).and(self.priced(cost))
        })
    }
}

/// With no lower bound, and no words but the moves.
pub fn written(moves: &[String], optimal: bool) -> Solution {
    Solution { optimal, ..Solution::new(moves.join(" "), moves.len() as u64, None) }
}

/// The width of a column of moves.
pub fn width<'a>(names: impl Iterator<Item = &'a String>) -> usize {
    names.map(|name| name.chars().count()).max().unwrap_or(0).min(60)
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct RuleFile {
    /// The bundled puzzle's name, or the file's text.
    pub input: String,
    /// The constants that were replaced.
    pub settings: String,
    /// The first state.
    pub start: String,
}

impl Part for RuleFile {}

#[derive(Serialize, JsonSchema)]
pub struct Mistake {
    place: Spot,
}

/// Where a mistake is, counting from 1.
#[derive(Serialize, JsonSchema)]
struct Spot {
    /// `file`, `set` or `start`.
    source: &'static str,
    line: usize,
    column: usize,
}

impl Mistake {
    pub fn of(fault: &Fault) -> Option<Self> {
        let (source, line) = (fault.place.option.unwrap_or("file"), fault.place.line?);
        Some(Self { place: Spot { source, line, column: fault.place.column? } })
    }
}

impl Part for Mistake {}

#[derive(Serialize, JsonSchema)]
pub struct Cost {
    cost: u64,
    /// `cost` if the file gives costs, and else `moves`.
    metric: &'static str,
}

impl Part for Cost {}

#[derive(Serialize, JsonSchema)]
pub struct Claimed {
    pub moves: WordList,
}

impl Part for Claimed {}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Changes {
    /// What each move changed.
    pub changes: Vec<String>,
    /// The state before the first move and after each.
    pub states: Vec<String>,
    #[serde(skip)]
    pub moves: Vec<String>,
    #[serde(skip)]
    pub heading: String,
}

impl Part for Changes {
    fn words(&self) -> String {
        let (digits, width) = (self.moves.len().to_string().len(), width(self.moves.iter()));
        let rows =
            self.moves.iter().zip(&self.changes).zip(1..).map(|((name, change), number)| {
                format!("{number:>digits$}. {name:width$}  {change}")
            });
        lines([self.heading.clone()].into_iter().chain(rows))
    }
}
