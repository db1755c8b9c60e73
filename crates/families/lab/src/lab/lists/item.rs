//! One value of a list, as a key that orders exactly as its number does.

use std::cmp::Ordering;

use super::SortKey;
use super::key::{float_of, integer_of};

/// One value of a list. Items are equal if their numbers are.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    key: u64,
    /// Where it stood in the input, from 0.
    pub origin: u32,
    is_float: bool,
}

impl Item {
    pub fn integer(number: i64, origin: usize) -> Self {
        Self { key: number.ordinal(), origin: origin as u32, is_float: false }
    }

    pub fn float(number: f64, origin: usize) -> Self {
        Self { key: number.ordinal(), origin: origin as u32, is_float: true }
    }

    /// The number that the key stands for.
    pub(super) fn text(self) -> String {
        if self.is_float {
            float_of(self.key).to_string()
        } else {
            integer_of(self.key).to_string()
        }
    }
}

impl SortKey for Item {
    fn ordinal(self) -> u64 {
        self.key
    }

    fn position(self) -> f64 {
        if self.is_float { float_of(self.key) } else { integer_of(self.key) as f64 }
    }
}

impl Ord for Item {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for Item {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Item {}
