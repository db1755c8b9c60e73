//! Lists and requests for tests.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;

use serde_json::{Value, json};

use crate::asking;
use unriddle_lab::lab::lists::{DATA, Seeded};

/// A seeded list of each kind.
pub fn every_kind(size: usize) -> Vec<Seeded> {
    DATA.values.iter().map(|&data| Seeded { size, data, seed: size as u64 }).collect()
}

/// The one answer, as JSON.
pub fn ask(verb: &str, values: &str, options: Value) -> Value {
    let [answer] = asking::ask(verb, values, options).try_into().unwrap();
    json!(answer)
}

pub fn assert_refused(verb: &str, values: &str, options: Value, words: &str) {
    let message = asking::refusal(verb, values, options);
    assert!(message.contains(words), "{message}");
}

/// McIlroy's adversary. It compares items that have no values yet, and settles them as late as it
/// can, so that each pivot turns out to be among the smallest.
pub struct Adversary {
    values: RefCell<Vec<usize>>,
    settled: Cell<usize>,
    likely_pivot: Cell<usize>,
}

impl Adversary {
    const OPEN: usize = usize::MAX;

    pub fn new(size: usize) -> Self {
        Self { values: vec![Self::OPEN; size].into(), settled: 0.into(), likely_pivot: 0.into() }
    }

    pub fn compare(&self, first: usize, second: usize) -> Ordering {
        let mut values = self.values.borrow_mut();
        if values[first] == Self::OPEN && values[second] == Self::OPEN {
            let chosen = if first == self.likely_pivot.get() { first } else { second };
            values[chosen] = self.settled.replace(self.settled.get() + 1);
        }
        if let Some(open) = [first, second].into_iter().find(|&item| values[item] == Self::OPEN) {
            self.likely_pivot.set(open);
        }
        values[first].cmp(&values[second])
    }

    pub fn value(&self, item: usize) -> usize {
        self.values.borrow()[item]
    }
}
