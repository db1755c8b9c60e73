//! The steps of a run: each move of a heuristic, or each better split of a search.

use std::collections::BinaryHeap;
use std::fmt;

use num_bigint::BigInt;
use schemars::JsonSchema;
use serde::Serialize;

use super::amount::Amount;
use super::instance::Instance;

pub const MOST_STEPS: usize = 1000;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PartitionStep")]
#[serde(tag = "op", rename_all = "lowercase")]
pub enum Step {
    Place { item: usize, weight: String, heap: usize, sum: String },
    Subtract { larger: String, smaller: String, difference: String },
    Improve { difference: String },
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place { item, weight, heap, sum } => {
                write!(f, "put {weight} (item {item}) in heap {heap}, which then weighs {sum}")
            }
            Self::Subtract { larger, smaller, difference } => {
                write!(f, "{larger} - {smaller} = {difference}")
            }
            Self::Improve { difference } => write!(f, "best so far: {difference}"),
        }
    }
}

/// The heaps fill up in the order of `places`. They hold item numbers, which count from 1.
pub fn placements(instance: &Instance, places: &[usize], heaps: &[Vec<usize>]) -> Vec<Step> {
    let mut heap_of = vec![0; instance.terms.len()];
    for (heap, members) in heaps.iter().enumerate() {
        members.iter().for_each(|item| heap_of[item - 1] = heap);
    }
    let mut sums = vec![Amount::default(); heaps.len()];
    let step = |&place: &usize| {
        let (term, heap) = (&instance.terms[place], heap_of[place]);
        sums[heap].add(term.radical, &term.coefficient);
        let [weight, sum] = [&Amount::of(term), &sums[heap]].map(|it| it.decimal(instance.places));
        Step::Place { item: place + 1, weight, heap: heap + 1, sum }
    };
    places.iter().take(MOST_STEPS + 1).map(step).collect()
}

/// Karmarkar and Karp's method for two heaps.
pub fn subtractions(values: &[BigInt], decimal: impl Fn(&BigInt) -> String) -> Vec<Step> {
    let (mut numbers, mut steps) = (BinaryHeap::from(values.to_vec()), Vec::new());
    while steps.len() <= MOST_STEPS
        && let Some((larger, smaller)) = numbers.pop().zip(numbers.pop())
    {
        let rest = &larger - &smaller;
        let [larger, smaller, difference] = [&larger, &smaller, &rest].map(&decimal);
        steps.push(Step::Subtract { larger, smaller, difference });
        numbers.extend((rest != BigInt::ZERO).then_some(rest));
    }
    steps
}

/// Keeps one step more than is shown, which tells that the trace is cut short.
pub fn note(history: &mut Vec<BigInt>, value: &BigInt) {
    history.extend((history.len() <= MOST_STEPS).then(|| value.clone()));
}
