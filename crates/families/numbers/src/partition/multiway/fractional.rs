//! Covering the items with fractions of heaps: Gilmore and Gomory's linear program.
//!
//! If fractions cannot cover them, the simplex method ends with a price for each item at which all
//! the items cost more than the dearest heaps do. Floats only suggest these prices. They are checked
//! in integers, so no proof rests on rounding.

use unriddle_runtime::Limit;

use super::pool::{MOST_ITEMS, places};
use crate::partition::work::Work;

/// So many heaps are priced before the best of them enters the basis.
const BLOCK: usize = 256;
const PIVOTS_PER_ROW: usize = 40;
const NEGLIGIBLE: f64 = 1e-9;
const COVERED: f64 = 1e-4;

/// How much of each heap, by its place, the best fractional cover takes.
pub type Shares = Vec<(usize, f64)>;

/// `None` proves that no `count` of the `heaps` cover `left`. `run_of` names the first item that
/// equals each item.
pub fn cover(
    (left, count): (u128, usize),
    heaps: &[u128],
    run_of: &[usize],
    work: &mut Work<'_>,
) -> Result<Option<Shares>, Limit> {
    let mut simplex = Simplex::new(left, count, run_of);
    let (rows, mut blocks) = (simplex.amounts.len(), heaps.chunks(BLOCK).enumerate().cycle());
    let mut prices = simplex.prices();
    for _ in 0..PIVOTS_PER_ROW * rows {
        let gain = |heap| simplex.rows(heap).map(|row| prices[row]).sum::<f64>();
        let mut entering = (NEGLIGIBLE, None);
        for (number, block) in blocks.by_ref().take(heaps.len().div_ceil(BLOCK)) {
            work.tick(block.len() / 4)?;
            for (place, gain) in (number * BLOCK..).zip(block.iter().map(|&heap| gain(heap))) {
                if gain > entering.0 {
                    entering = (gain, Some(place));
                }
            }
            if entering.1.is_some() {
                break;
            }
        }
        let Some(place) = entering.1 else { break };
        work.tick(1 + rows * rows / 32)?;
        simplex.enter(place, heaps[place]);
        if simplex.uncovered().map(|row| simplex.amounts[row]).sum::<f64>() < COVERED {
            return Ok(Some(simplex.shares()));
        }
        prices = simplex.prices();
    }
    let prices: Vec<i64> = prices.iter().map(|price| (price * 1e6) as i32 as i64).collect();
    let cost = |items| places(items).map(|place| prices[simplex.row_of[place]]).sum::<i64>();
    let dearest = heaps.iter().map(|&heap| cost(heap)).max();
    Ok(dearest.filter(|dearest| cost(left) <= dearest * count as i64).map(|_| simplex.shares()))
}

/// Row 0 counts the heaps, and each other row the items of one weight.
struct Simplex {
    row_of: [usize; MOST_ITEMS],
    /// The heap that each row of the basis stands for, or none for what is not yet covered.
    basis: Vec<Option<usize>>,
    amounts: Vec<f64>,
    inverse: Vec<Vec<f64>>,
}

impl Simplex {
    fn new(left: u128, count: usize, run_of: &[usize]) -> Self {
        let (mut row_of, mut amounts) = ([0; MOST_ITEMS], vec![count as f64]);
        for place in places(left) {
            if run_of[place] == place {
                // Slightly unequal amounts keep the method from circling among ties.
                amounts.push(1e-8 * (1.0 + place as f64).sqrt());
            }
            row_of[place] = amounts.len() - 1;
            amounts[row_of[place]] += 1.0;
        }
        let rows = amounts.len();
        let unit = |row| (0..rows).map(|column| f64::from(row == column)).collect();
        Self { row_of, basis: vec![None; rows], amounts, inverse: (0..rows).map(unit).collect() }
    }

    fn rows(&self, heap: u128) -> impl Iterator<Item = usize> {
        places(heap).map(|place| self.row_of[place]).chain([0])
    }

    fn uncovered(&self) -> impl Iterator<Item = usize> {
        (0..self.basis.len()).filter(|&row| self.basis[row].is_none())
    }

    fn prices(&self) -> Vec<f64> {
        let mut prices = vec![0.0; self.basis.len()];
        for row in self.uncovered() {
            prices.iter_mut().zip(&self.inverse[row]).for_each(|(price, more)| *price += more);
        }
        prices
    }

    fn enter(&mut self, place: usize, heap: u128) {
        let rows: Vec<usize> = self.rows(heap).collect();
        let rate = |line: &Vec<f64>| rows.iter().map(|&row| line[row]).sum::<f64>();
        let rates: Vec<f64> = self.inverse.iter().map(rate).collect();
        let room = |row: &usize| self.amounts[*row] / rates[*row];
        let falling = (0..rates.len()).filter(|&row| rates[row] > 100.0 * NEGLIGIBLE);
        let Some(leaving) = falling.min_by(|a, b| room(a).total_cmp(&room(b))) else { return };
        let amount = room(&leaving);
        let pivot: Vec<f64> = self.inverse[leaving].iter().map(|it| it / rates[leaving]).collect();
        for (row, &rate) in rates.iter().enumerate().filter(|it| it.1.abs() > NEGLIGIBLE) {
            self.amounts[row] = (self.amounts[row] - rate * amount).max(0.0);
            self.inverse[row].iter_mut().zip(&pivot).for_each(|(it, by)| *it -= rate * by);
        }
        (self.basis[leaving], self.amounts[leaving]) = (Some(place), amount);
        self.inverse[leaving] = pivot;
    }

    fn shares(&self) -> Shares {
        let rows = self.basis.iter().zip(&self.amounts);
        rows.filter_map(|(&heap, &share)| Some((heap?, share))).collect()
    }
}
