//! The infinite sets of takes, which go by name.

use std::iter::successors;

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use unriddle_math::bits::BitSlice;
use unriddle_runtime::{Control, Limit};

use super::bits::Bits;

/// Trial division goes this far, which decides every number up to its square.
const LARGEST_DIVISOR: u64 = 1_000_000;
const SIEVE_SEGMENT: usize = 1 << 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Named {
    Squares,
    Primes,
    Fibonacci,
    PowersOfTwo,
    PrimePowers,
}

pub const NAMES: [(&str, Named); 5] = [
    ("squares", Named::Squares),
    ("primes", Named::Primes),
    ("fibonacci", Named::Fibonacci),
    ("powers-of-two", Named::PowersOfTwo),
    ("prime-powers", Named::PrimePowers),
];

impl Named {
    /// The least member above `amount`. A number too large to test counts as a member.
    pub fn after(self, amount: &BigUint) -> BigUint {
        let mut next = amount + 1u8;
        match self {
            Self::Squares => return (amount.sqrt() + 1u8).pow(2),
            Self::PowersOfTwo => return BigUint::one() << amount.bits(),
            Self::Fibonacci => {
                let (mut low, mut high) = (BigUint::one(), BigUint::one());
                while high < next {
                    low += &high;
                    std::mem::swap(&mut low, &mut high);
                }
                return high;
            }
            Self::Primes | Self::PrimePowers => {}
        }
        while self.contains(&next) == Some(false) {
            next += 1u8;
        }
        next
    }

    /// For a positive amount. `None` if it is too large to test.
    pub fn contains(self, amount: &BigUint) -> Option<bool> {
        Some(match self {
            Self::Primes => !amount.is_one() && least_factor(amount)? == *amount,
            Self::PrimePowers if amount.is_one() => true,
            Self::PrimePowers => {
                let factor = least_factor(amount)?;
                powers(factor).find(|power| power >= amount).as_ref() == Some(amount)
            }
            _ => self.after(&(amount - 1u8)) == *amount,
        })
    }
}

pub fn powers(base: BigUint) -> impl Iterator<Item = BigUint> {
    successors(Some(BigUint::one()), move |power| Some(power * &base))
}

fn least_factor(number: &BigUint) -> Option<BigUint> {
    let mut divisors = [2].into_iter().chain((3..=LARGEST_DIVISOR).step_by(2));
    match number.to_u64().filter(|&small| small <= LARGEST_DIVISOR.pow(2)) {
        Some(small) => {
            let mut divisors = divisors.take_while(|divisor| divisor * divisor <= small);
            Some(divisors.find(|&divisor| small.is_multiple_of(divisor)).unwrap_or(small).into())
        }
        None => divisors.find(|divisor| (number % divisor).is_zero()).map(BigUint::from),
    }
}

/// The sieve of Eratosthenes, on an empty set. Returns 2 and the primes up to the square root.
pub fn insert_primes(bits: &mut Bits, upto: usize, control: &Control) -> Result<Vec<usize>, Limit> {
    const ODD: u8 = 0b1010_1010;
    let is_prime = |&number: &usize| Named::Primes.contains(&number.into()) == Some(true);
    let primes: Vec<usize> = (2..=upto.isqrt().max(2)).filter(is_prime).collect();
    for start in (0..=upto).step_by(SIEVE_SEGMENT) {
        control.check()?;
        let end = (start + SIEVE_SEGMENT).min(upto + 1);
        bits.bytes[start / 8..end.div_ceil(8)].fill(ODD);
        for &prime in &primes[1..] {
            let first = (start.div_ceil(prime) | 1).max(prime) * prime;
            (first..end).step_by(2 * prime).for_each(|multiple| bits.bytes.unset(multiple));
        }
    }
    bits.bytes.unset(1);
    bits.bytes.set(2);
    (upto + 1..bits.bytes.len() * 8).for_each(|beyond| bits.bytes.unset(beyond));
    Ok(primes)
}
