//! The arithmetic that terms are computed in. Nearly all of it is sums of products, so a modulus
//! is applied once for each sum.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;
use unriddle_runtime::{Limit, Meter};

pub trait Ring {
    type Value: Clone + Default + Into<BigInt>;

    fn reduce(&self, number: &BigInt) -> Self::Value;

    fn sum(&self, a: &Self::Value, b: &Self::Value) -> Self::Value;

    /// The sum of `a[i] * b[i]`, as far as the shorter list goes.
    fn dot<'a>(
        &self,
        a: &[Self::Value],
        b: impl IntoIterator<Item = &'a Self::Value>,
        meter: &mut Meter,
    ) -> Result<Self::Value, Limit>
    where
        Self::Value: 'a;

    /// The memory that a value takes.
    fn bytes(&self, value: &Self::Value) -> u64;

    fn reduce_all(&self, numbers: &[BigInt]) -> Vec<Self::Value> {
        numbers.iter().map(|number| self.reduce(number)).collect()
    }
}

/// Residues of any modulus from 1 to 2^64 - 1.
#[derive(Clone, Copy)]
pub struct Words(pub u64);

impl Words {
    fn residue(self, wide: u128) -> u64 {
        (wide % u128::from(self.0)) as u64
    }

    pub fn product(self, a: u64, b: u64) -> u64 {
        self.residue(u128::from(a) * u128::from(b))
    }

    pub fn difference(self, a: u64, b: u64) -> u64 {
        if a >= b { a - b } else { self.0 - (b - a) }
    }

    pub fn power(self, base: u64, exponent: u64) -> u64 {
        (0..u64::BITS).rev().fold(self.residue(1), |power, bit| {
            let square = self.product(power, power);
            if exponent >> bit & 1 == 1 { self.product(square, base) } else { square }
        })
    }

    /// The modulus must be prime.
    pub fn inverse(self, value: u64) -> u64 {
        self.power(value, self.0 - 2)
    }
}

impl Ring for Words {
    type Value = u64;

    fn reduce(&self, number: &BigInt) -> u64 {
        let digits = number.iter_u64_digits().rev();
        let size =
            digits.fold(0, |high, low| self.residue(u128::from(high) << 64 | u128::from(low)));
        if number.is_negative() { self.difference(0, size) } else { size }
    }

    fn sum(&self, a: &u64, b: &u64) -> u64 {
        self.residue(u128::from(*a) + u128::from(*b))
    }

    fn dot<'a>(
        &self,
        a: &[u64],
        b: impl IntoIterator<Item = &'a u64>,
        meter: &mut Meter,
    ) -> Result<u64, Limit> {
        meter.tick(a.len() as u64 + 1)?;
        // The halves of the products are summed apart, so that neither sum can overflow.
        let (mut high, mut low) = (0u128, 0u128);
        for (&a, &b) in a.iter().zip(b) {
            let product = u128::from(a) * u128::from(b);
            high += product >> 64;
            low += u128::from(product as u64);
        }
        let high = self.residue(high + (low >> 64));
        Ok(self.residue(u128::from(high) << 64 | u128::from(low as u64)))
    }

    fn bytes(&self, _: &u64) -> u64 {
        8
    }
}

/// The integers, or their residues for a positive modulus of any size.
pub struct Integers(pub Option<BigInt>);

impl Integers {
    fn residue(&self, number: BigInt) -> BigInt {
        if let Some(modulus) = &self.0 { number.mod_floor(modulus) } else { number }
    }
}

impl Ring for Integers {
    type Value = BigInt;

    fn reduce(&self, number: &BigInt) -> BigInt {
        self.residue(number.clone())
    }

    fn sum(&self, a: &BigInt, b: &BigInt) -> BigInt {
        self.residue(a + b)
    }

    fn dot<'a>(
        &self,
        a: &[BigInt],
        b: impl IntoIterator<Item = &'a BigInt>,
        meter: &mut Meter,
    ) -> Result<BigInt, Limit> {
        let mut sum = BigInt::ZERO;
        meter.tick(1)?;
        for (a, b) in a.iter().zip(b) {
            // Weighted by size, so that the limits are checked before every large product.
            meter.tick(1 + (a.bits() + b.bits()) / 8)?;
            sum += a * b;
        }
        Ok(self.residue(sum))
    }

    fn bytes(&self, value: &BigInt) -> u64 {
        size_of::<BigInt>() as u64 + value.bits() / 8
    }
}

/// The primes between 2^61 and 2^62, largest first.
pub fn large_primes() -> impl Iterator<Item = u64> {
    (1 << 60..1u64 << 61).rev().map(|half| 2 * half + 1).filter(|&odd| is_prime(odd))
}

/// Miller-Rabin, with bases that decide every 64-bit number.
pub fn is_prime(number: u64) -> bool {
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if number <= 37 || number.is_multiple_of(2) {
        return BASES.contains(&number);
    }
    let (ring, twos) = (Words(number), (number - 1).trailing_zeros());
    BASES.into_iter().all(|base| {
        let first = ring.power(base, (number - 1) >> twos);
        let squares = std::iter::successors(Some(first), |&x| Some(ring.product(x, x)));
        first == 1 || squares.take(twos as usize).any(|x| x == number - 1)
    })
}
