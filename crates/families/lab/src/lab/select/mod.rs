//! The k-th smallest item, in linear time at worst.

mod requests;

use std::cmp::Ordering;

pub use requests::{VERB, answer};
use unriddle_runtime::text::counted;
use unriddle_runtime::{Control, Error, Fault, Verdict};

use super::lists::{Desk, Tally};

/// Quickselect partitions this many times the list's length before it turns to safe pivots.
/// Random input needs less than three.
pub const ALLOWANCE: usize = 4;

/// Finds the `k`-th smallest item, counting from 1, in linear time at worst.
///
/// It ends at index `k - 1`, with no larger item before it and no smaller one after it. Give
/// `&mut ()` as the tally, or [`Counts`](super::Counts) to add the comparisons and moves to.
pub fn select_by<'a, T>(
    list: &'a mut [T],
    k: usize,
    order: impl FnMut(&T, &T) -> Ordering,
    tally: &mut impl Tally<T>,
    control: &Control,
) -> Result<Verdict<&'a T>, Error> {
    let (place, length) = (place_of(k as u64, list.len())?, list.len());
    let allowance = length.saturating_mul(ALLOWANCE);
    let ended =
        Desk::new(list, order, tally, &control.started()).select(0..length, place, allowance);
    Ok(ended.map(|()| &list[place]).into())
}

fn place_of(k: u64, length: usize) -> Result<usize, Fault> {
    if !(1..=length as u64).contains(&k) {
        let has = counted(length, "value");
        let cause = format!("k is {k}, but it counts from 1, and the list has {has}");
        return Err(Fault::malformed(cause));
    }
    Ok(k as usize - 1)
}
