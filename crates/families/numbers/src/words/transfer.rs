//! The transfer matrix, and counting by one step for each letter.

use std::ops::ControlFlow;

use itertools::Itertools;
use num_bigint::BigUint;
use unriddle_runtime::{Control, Limit, Meter};

use super::automaton::Arrow;

/// Takes a length's distance from the first of a range, and its count.
pub type Each<'a> = &'a mut dyn FnMut(u64, BigUint) -> ControlFlow<()>;

/// An automaton without its letters. State 0 is the start.
#[derive(Debug)]
pub struct Transfer {
    /// For each state, the next ones, each with its number of arrows.
    pub rows: Vec<Vec<(u32, u32)>>,
}

impl Transfer {
    pub fn of(arrows: &[Vec<Arrow>]) -> Self {
        let rows = arrows.iter().map(|arrows| {
            let next = arrows.iter().map(|arrow| arrow.to).sorted_unstable().dedup_with_count();
            next.map(|(times, to)| (to, times as u32)).collect()
        });
        Self { rows: rows.collect() }
    }

    pub fn states(&self) -> usize {
        self.rows.len()
    }

    pub fn entries(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }

    /// From the ways to go on from each state by some letters, those by one more.
    pub fn step(
        &self,
        ways: &[BigUint],
        next: &mut [BigUint],
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        for (row, sum) in self.rows.iter().zip(next) {
            sum.clone_from(&BigUint::ZERO);
            for (place, &(to, times)) in row.iter().enumerate() {
                match (&ways[to as usize], place, times) {
                    (ways, 0, 1) => sum.clone_from(ways),
                    (ways, _, 1) => *sum += ways,
                    (ways, ..) => *sum += ways * times,
                }
            }
            meter.tick(1 + row.len() as u64 * (1 + sum.bits() / 512))?;
        }
        Ok(())
    }

    /// Passes on the counts of the lengths from `first` to `last`.
    pub fn counts(
        &self,
        (first, last): (u64, u64),
        modulus: Option<&BigUint>,
        control: &Control,
        each: Each,
    ) -> Result<(), Limit> {
        if let Some(Ok(word)) = modulus.map(u64::try_from) {
            return self.residues((first, last), word, control, each);
        }
        let mut ways = vec![BigUint::ONE; self.states()];
        let (mut next, mut meter, mut memory) =
            (ways.clone(), control.meter(), control.reserve(0)?);
        for n in 0..=last {
            if n >= first && each(n - first, ways[0].clone()).is_break() || n == last {
                break;
            }
            if n % 64 == 0 {
                // Two lists, whose numbers have spare room and gain 20 bits a step at most.
                memory.resize(ways.iter().map(|it| 400 + it.bits() / 2).sum())?;
            }
            control.progress("counting", n, Some(last));
            self.step(&ways, &mut next, &mut meter)?;
            if let Some(modulus) = modulus {
                next.iter_mut().for_each(|sum| *sum %= modulus);
            }
            std::mem::swap(&mut ways, &mut next);
        }
        Ok(())
    }

    fn residues(
        &self,
        (first, last): (u64, u64),
        modulus: u64,
        control: &Control,
        each: Each,
    ) -> Result<(), Limit> {
        let mut ways = vec![1 % modulus; self.states()];
        let (mut next, mut meter, work) =
            (ways.clone(), control.meter(), self.entries() as u64 + 1);
        for n in 0..=last {
            if n >= first && each(n - first, ways[0].into()).is_break() {
                break;
            }
            meter.tick(work)?;
            for (row, residue) in self.rows.iter().zip(&mut next) {
                let term =
                    |&(to, times): &(u32, u32)| u128::from(ways[to as usize]) * u128::from(times);
                let (sum, wide) = (row.iter().map(term).sum::<u128>(), u128::from(modulus));
                // Most rows are short, and then subtracting is quicker than dividing.
                let less = |sum: u128, part: u128| sum.checked_sub(part).unwrap_or(sum);
                *residue = if sum < 4 * wide { less(less(sum, 2 * wide), wide) } else { sum % wide }
                    as u64;
            }
            std::mem::swap(&mut ways, &mut next);
        }
        Ok(())
    }

    /// A lower bound on the bits that the count gains for each letter in the long run. If c walks
    /// of k steps lead from a state back to it, then c^j walks of jk steps do.
    pub fn least_growth(&self, meter: &mut Meter) -> Result<f64, Limit> {
        let (mut start, mut growth) = (0, 0.0f64);
        // The first pass finds a state that many walks come to.
        for _ in 0..2 {
            let mut walks = vec![0.0f64; self.states()];
            walks[start] = 1.0;
            for steps in 1..=200 {
                meter.tick(self.entries() as u64 + 1)?;
                let mut next = vec![0.0; self.states()];
                for (row, from) in self.rows.iter().zip(&walks) {
                    for &(to, times) in row {
                        next[to as usize] =
                            (next[to as usize] + from * f64::from(times)).min(1e300);
                    }
                }
                walks = next;
                growth = growth.max(walks[start].log2() / f64::from(steps));
            }
            start = (0..walks.len()).max_by(|&a, &b| walks[a].total_cmp(&walks[b])).unwrap_or(0);
        }
        Ok(growth)
    }
}
