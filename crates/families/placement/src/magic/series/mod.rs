//! Counting by sets of numbers, with no cell ever filled.
//!
//! A series is a set of `order` numbers with the magic sum. The rows of a magic square are a
//! partition of the numbers into series; so are the columns, and each meets each row once. Two
//! more series that meet every row and column once can be its diagonals if they cross as an X.
//! Such a skeleton gives one square for each way to order the rows that keeps the X.
//!
//! A unit of work fixes the row through the pivot, and one more row. Transposing exchanges that row
//! with the column through the pivot, so only columns that come later are tried. In an odd order
//! the pivot is the middle number, which the complement keeps, and that halves the work again.

mod columns;
mod diagonals;
mod sets;

use unriddle_math::ranking::{members, subsets};
use unriddle_runtime::{Limit, Meter};

use super::square::{Square, magic_sum};
use columns::Rows;
use diagonals::Diagonals;
use sets::{MOST_ORDER, Pivot, Set};

pub const ORDERS: std::ops::RangeInclusive<usize> = 3..=MOST_ORDER;
/// The sum of the units is this many times the count: see `Diagonals`.
pub const OVERCOUNT: u64 = 4;

pub struct Kernel {
    order: usize,
    series: Vec<Set>,
    pivot: Pivot,
    /// The first two rows of each unit.
    units: Vec<[Set; 2]>,
    diagonals: Diagonals,
}

impl Kernel {
    /// The given numbers must be in range.
    pub fn new(square: &Square) -> Self {
        let (order, pivot) = (square.order, Pivot::new(square.order));
        let (series, mut units) = (all_series(order), Vec::new());
        for &first in &series {
            if first & pivot.set != 0 && pivot.class(first) == first {
                let fits = |row: &&Set| *row & first == 0 && *row & lowest(!first) != 0;
                units.extend(series.iter().filter(fits).map(|&second| [first, second]));
            }
        }
        // Early first rows leave more columns to try. Mixing them evens out the parts.
        units.sort_by_key(|&[first, second]| {
            (u64::from(first) << 32 | u64::from(second)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        Self { order, series, pivot, units, diagonals: Diagonals::new(square) }
    }

    pub fn units(&self) -> u64 {
        self.units.len() as u64
    }

    /// The unit's share of the count, times [`OVERCOUNT`]. The meter counts semi-magic squares.
    pub fn count(&self, unit: u64, meter: &mut Meter<'_>) -> Result<u64, Limit> {
        let [first, second] = self.units[unit as usize];
        let mut rows = [0; MOST_ORDER];
        (rows[0], rows[1]) = (first, second);
        let apart = self.series.iter().copied().filter(|row| row & (first | second) == 0);
        let across = meeting_once(&meeting_once(&self.series, first), second);
        let sum = self.add_rows(&mut rows, 2, &apart.collect::<Vec<_>>(), &across, meter)?;
        Ok(if self.pivot.image(first) == first { sum } else { 2 * sum })
    }

    /// `apart` holds the series that miss the rows so far, and `across` those that meet each once.
    fn add_rows(
        &self,
        rows: &mut [Set; MOST_ORDER],
        done: usize,
        apart: &[Set],
        across: &[Set],
        meter: &mut Meter<'_>,
    ) -> Result<u64, Limit> {
        let left = rows[..done].iter().fold((1 << self.order.pow(2)) - 1, |left, row| left & !row);
        if done + 1 == self.order {
            // What is left has the magic sum, and one number of each series across.
            rows[done] = left;
            let (pivot, weights) = (self.pivot, &self.diagonals);
            let found = columns::count(&Rows { pivot, weights, rows: &rows[..self.order], across });
            meter.tick(1 + found.semi_magic)?;
            return Ok(found.weight);
        }
        let mut sum = 0;
        for &row in apart.iter().filter(|&row| row & lowest(left) != 0) {
            rows[done] = row;
            let apart: Vec<Set> = match done + 2 == self.order {
                true => Vec::new(),
                false => apart.iter().copied().filter(|other| other & row == 0).collect(),
            };
            sum += self.add_rows(rows, done + 1, &apart, &meeting_once(across, row), meter)?;
        }
        Ok(sum)
    }
}

fn lowest(set: Set) -> Set {
    set & set.wrapping_neg()
}

fn meeting_once(series: &[Set], row: Set) -> Vec<Set> {
    // Without a branch, which could not be predicted.
    let (mut kept, mut count) = (vec![0; series.len()], 0);
    for &one in series {
        let common = one & row;
        kept[count] = one;
        count += usize::from(common.wrapping_sub(1) < common ^ common.wrapping_sub(1));
    }
    kept.truncate(count);
    kept
}

/// In ascending order.
fn all_series(order: usize) -> Vec<Set> {
    let sum = |set: u64| members(set).map(|bit| bit as i64 + 1).sum::<i64>();
    let series = subsets(order * order, order).filter(|&set| sum(set) == magic_sum(order));
    series.map(|set| set as Set).collect()
}
