//! The place of a permutation in dictionary order.
//!
//! A rank's digits, in the radices n, n - 1, …, 1, count the smaller points that come later. Digits
//! and number are converted by halves, so the cost is that of a few large multiplications.

use num_bigint::BigUint;
use num_integer::Integer;
use unriddle_runtime::{Limit, Meter};

use super::remaining::Remaining;

const LEAF: usize = 32;

/// The products of a run of radices and of its halves.
pub struct Radices {
    highest: u32,
    count: usize,
    product: BigUint,
    halves: Option<Box<[Self; 2]>>,
}

impl Radices {
    /// For permutations of `n` points, which is below 2^31.
    pub fn new(n: u32, meter: &mut Meter) -> Result<Self, Limit> {
        Self::run(n, n as usize, meter)
    }

    /// An upper bound on the memory that ranking takes.
    pub fn bytes(n: u32) -> u64 {
        let bits = u64::from(n.max(2).ilog2()) + 1;
        u64::from(n) * (16 + bits * (bits + 8) / 8)
    }

    fn run(highest: u32, count: usize, meter: &mut Meter) -> Result<Self, Limit> {
        if count <= LEAF {
            let product = (1..=highest).rev().take(count).product();
            return Ok(Self { highest, count, product, halves: None });
        }
        let high = Self::run(highest, count / 2, meter)?;
        let low = Self::run(highest - high.count as u32, count - high.count, meter)?;
        meter.tick(count as u64)?;
        let product = &high.product * &low.product;
        Ok(Self { highest, count, product, halves: Some(Box::new([high, low])) })
    }

    /// n!
    pub fn total(&self) -> &BigUint {
        &self.product
    }

    /// `images` is a permutation of the n points.
    pub fn rank(&self, images: &[u32], meter: &mut Meter) -> Result<BigUint, Limit> {
        let mut remaining = Remaining::all(images.len());
        self.number(&Vec::from_iter(images.iter().map(|&image| remaining.take(image))), meter)
    }

    /// `rank` is below the total.
    pub fn unrank(&self, rank: BigUint, meter: &mut Meter) -> Result<Vec<u32>, Limit> {
        let (mut digits, mut remaining) = (vec![0; self.count], Remaining::all(self.count));
        self.write_digits(rank, &mut digits, meter)?;
        remaining.take_at(&mut digits);
        Ok(digits)
    }

    fn number(&self, digits: &[u32], meter: &mut Meter) -> Result<BigUint, Limit> {
        let Some([high, low]) = self.halves.as_deref() else {
            let digits = digits.iter().zip((1..=self.highest).rev());
            return Ok(digits.fold(BigUint::ZERO, |number, (&digit, radix)| number * radix + digit));
        };
        let (first, last) = digits.split_at(high.count);
        let (first, last) = (high.number(first, meter)?, low.number(last, meter)?);
        meter.tick(self.count as u64)?;
        Ok(first * &low.product + last)
    }

    fn write_digits(
        &self,
        mut number: BigUint,
        digits: &mut [u32],
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        meter.tick(self.count as u64)?;
        let Some([high, low]) = self.halves.as_deref() else {
            for (digit, radix) in
                digits.iter_mut().rev().zip(self.highest + 1 - self.count as u32..)
            {
                *digit = (&number % radix).iter_u32_digits().next().unwrap_or(0);
                number /= radix;
            }
            return Ok(());
        };
        let (quotient, remainder) = number.div_rem(&low.product);
        let (first, last) = digits.split_at_mut(high.count);
        high.write_digits(quotient, first, meter)?;
        low.write_digits(remainder, last, meter)
    }
}
