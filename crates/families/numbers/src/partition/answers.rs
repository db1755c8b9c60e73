//! The answers of `partition`.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Number;
use unriddle_draw::heaps::{self, Heap};
use unriddle_request::{Exact, Part};
use unriddle_runtime::Control;
use unriddle_runtime::text::{grouped, joined, lines};

use super::trace::{MOST_STEPS, Step};
use super::verify::Split;
use super::weight::Weight;

const MOST_DRAWN_WEIGHTS: usize = 20_000;
const MOST_DRAWN_HEAPS: usize = 500;

/// The weights of a job, as its answers show them.
pub struct Given {
    pub weights: Vec<Weight>,
    pub target: Option<Weight>,
    /// Whether they are the roots of their own item numbers.
    pub are_roots: bool,
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Weights {
    /// The weights, in canonical text.
    pub input: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Exact>,
}

#[derive(Serialize, JsonSchema)]
pub struct Weighed {
    /// The items of each heap, counted from 1. With a target: the subset, and then the rest.
    heaps: Vec<Vec<usize>>,
    /// What each heap weighs. A sum of roots is cut short after 16 significant digits.
    sums: Vec<Exact>,
    /// The heaviest heap less the lightest, or the target less the subset.
    difference: Exact,
    /// What the subset weighs, if there is a target.
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<Exact>,
    #[serde(skip)]
    given: Arc<Given>,
    /// For a split that was searched for: whether it is optimal, and the lower bound.
    #[serde(skip)]
    proof: Option<(bool, String)>,
}

impl Weighed {
    pub fn new(split: Split, given: &Arc<Given>, was_searched: bool) -> Self {
        let sums = Vec::from_iter(split.sums.into_iter().map(Exact::from));
        let sum = given.target.as_ref().map(|_| sums[0].clone());
        let proof = was_searched.then_some((split.optimal, split.lower_bound));
        let (heaps, difference) = (split.heaps, split.difference.into());
        Self { heaps, sums, difference, sum, given: given.clone(), proof }
    }

    fn summary(&self) -> String {
        let difference = &self.difference;
        match (&self.given.target, self.heaps.len()) {
            (Some(target), _) => format!("The subset falls short of {target} by {difference}"),
            (None, 2) => format!("The heaps differ by {difference}"),
            (None, _) => format!("The heaviest and the lightest heap differ by {difference}"),
        }
    }

    fn line(&self, name: &str, place: usize) -> String {
        let (heap, sum) = (&self.heaps[place], &self.sums[place]);
        let (items, noun) = (joined(heap), if heap.len() == 1 { "item" } else { "items" });
        let weights = || joined(heap.iter().map(|item| &self.given.weights[item - 1]));
        match heap.len() {
            0 => format!("{name} is empty."),
            _ if self.given.are_roots => format!("{name} weighs {sum}: the roots of {items}"),
            _ => format!("{name} weighs {sum}: {} ({noun} {items})", weights().replace(' ', " + ")),
        }
    }
}

impl Part for Weighed {
    fn words(&self) -> String {
        let summary = self.summary();
        let heap = |place| self.line(&format!("Heap {}", place + 1), place);
        let heaps = match self.sum {
            Some(_) => self.line("The subset", 0),
            None => lines((0..self.heaps.len()).map(heap)),
        };
        match &self.proof {
            None => format!("Valid. {summary}.\n{heaps}"),
            Some((true, _)) => format!("{summary}, the least possible.\n{heaps}"),
            Some((_, bound)) => {
                format!("{summary}. The least possible is {bound} or more.\n{heaps}")
            }
        }
    }

    /// The heaps as bars. A line marks the target, or else an equal share.
    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        let Given { weights, target, .. } = &*self.given;
        if weights.len() > MOST_DRAWN_WEIGHTS || self.heaps.len() > MOST_DRAWN_HEAPS {
            let most = format!("{} weights and {MOST_DRAWN_HEAPS}", grouped(MOST_DRAWN_WEIGHTS));
            return Some(Err(format!("a picture shows {most} heaps at most")));
        }
        // Lengths are relative, so that weights beyond the range of a float have one.
        let longest = weights.iter().chain(target).map(Weight::log2).fold(f64::MIN, f64::max);
        let length = |weight: &Weight| (weight.log2() - longest).exp2();
        let share = || weights.iter().map(length).sum::<f64>() / self.heaps.len() as f64;
        let piece = |&item: &usize| {
            let label = weights[item - 1].to_string().replace("sqrt(", "√").replace([')', '*'], "");
            (length(&weights[item - 1]), label)
        };
        let bar = |(heap, sum): (&Vec<usize>, &Exact)| Heap {
            pieces: heap.iter().map(piece).collect(),
            note: sum.to_string(),
        };
        let bars = Vec::from_iter(self.heaps.iter().zip(&self.sums).map(bar));
        Some(Ok(heaps::draw(&bars, target.as_ref().map_or_else(share, length), &self.summary())))
    }
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Bound {
    /// Whether it is proved that no split has a smaller difference.
    pub optimal: bool,
    /// No split has a smaller difference than this.
    pub lower_bound: Number,
}

/// A JSON number that prints as the decimal, or as a little less.
pub fn number_at_most(decimal: &str) -> Number {
    if let Ok(whole) = decimal.parse::<u64>() {
        return whole.into();
    }
    // A float keeps any 15 digits.
    let mut kept = 0;
    let keep = |character: char| {
        kept += usize::from(character != '.' && (kept > 0 || character != '0'));
        if kept > 15 && character != '.' { '0' } else { character }
    };
    let short: f64 = decimal.chars().map(keep).collect::<String>().parse().unwrap_or(0.0);
    Number::from_f64(short.min(f64::MAX)).unwrap_or(0.into())
}

#[derive(Serialize, JsonSchema)]
pub struct Trace {
    /// Each move of a heuristic, or each better split of a search.
    trace: Steps,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "PartitionSteps")]
struct Steps {
    steps: Vec<Step>,
    truncated: bool,
}

impl Trace {
    pub fn of(mut steps: Vec<Step>) -> Self {
        let truncated = steps.len() > MOST_STEPS;
        steps.truncate(MOST_STEPS);
        Self { trace: Steps { steps, truncated } }
    }
}

impl Part for Trace {
    fn words(&self) -> String {
        let more = self.trace.truncated.then(|| "… and more steps".into());
        lines(self.trace.steps.iter().map(Step::to_string).chain(more))
    }
}
