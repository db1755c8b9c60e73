//! Choices of k of the points 1 to n, each in rising order, and all in dictionary order.
//!
//! After c1 < c2 < … < ck come C(n - c1, k) + C(n - c2, k - 1) + … + C(n - ck, 1) others.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use rand::Rng;
use unriddle_runtime::{Limit, Meter};

use super::{below, product, ratio};

/// Numbers whose product is C(n, k): n, n - 1, …, with the prime factors of k! divided out.
pub fn binomial_factors(n: u64, k: u64) -> Vec<u64> {
    let Some(rest) = n.checked_sub(k) else { return vec![0] };
    let k = k.min(rest) as usize;
    let mut factors: Vec<u64> = (0..k as u64).map(|less| n - less).collect();
    let mut is_composite = vec![false; k + 1];
    for prime in 2..=k {
        if is_composite[prime] {
            continue;
        }
        is_composite.iter_mut().step_by(prime).for_each(|it| *it = true);
        let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
        for power in powers.take_while(|&power| power <= k) {
            let multiples = factors[(n % power as u64) as usize..].iter_mut().step_by(power);
            multiples.take(k / power).for_each(|factor| *factor /= prime as u64);
        }
    }
    factors
}

pub fn binomial(n: u64, k: u64, meter: &mut Meter) -> Result<BigUint, Limit> {
    product(&binomial_factors(n, k), meter)
}

/// Moves to the next choice, and returns `false` if this is the last.
pub fn next(chosen: &mut [u64], n: u64) -> bool {
    let spare = n - chosen.len() as u64;
    let Some(at) = (0..chosen.len()).rfind(|&at| chosen[at] <= spare + at as u64) else {
        return false;
    };
    let first = chosen[at] + 1;
    chosen[at..].iter_mut().zip(0..).for_each(|(point, more)| *point = first + more);
    true
}

/// A uniform choice in k draws, by Floyd's method.
pub fn random(n: u64, k: u64, random: &mut impl Rng) -> Vec<u64> {
    let mut chosen = BTreeSet::new();
    for highest in n - k..n {
        if !chosen.insert(below(highest + 1, random) + 1) {
            chosen.insert(highest + 1);
        }
    }
    chosen.into_iter().collect()
}

pub fn rank(chosen: &[u64], n: u64, meter: &mut Meter) -> Result<BigUint, Limit> {
    let mut cursor = Binomial::new(n, chosen.len() as u64, meter)?;
    let mut rank = &cursor.value - 1u8;
    for point in chosen {
        cursor.lower_to(n - point, meter)?;
        rank -= &cursor.value;
        cursor.lower_both();
    }
    Ok(rank)
}

/// `rank` is below C(n, k).
pub fn unrank(rank: &BigUint, n: u64, k: u64, meter: &mut Meter) -> Result<Vec<u64>, Limit> {
    let mut cursor = Binomial::new(n, k, meter)?;
    let (mut later, mut chosen) = (&cursor.value - 1u8 - rank, Vec::new());
    while later.bits() > 0 {
        while cursor.value > later {
            cursor.lower_to(cursor.top - cursor.safe_drop(&later), meter)?;
        }
        chosen.push(n - cursor.top);
        later -= &cursor.value;
        cursor.lower_both();
    }
    chosen.extend((n - cursor.bottom..n).map(|point| point + 1));
    Ok(chosen)
}

/// C(top, bottom), which is moved about by small factors.
struct Binomial {
    top: u64,
    bottom: u64,
    value: BigUint,
}

impl Binomial {
    fn new(top: u64, bottom: u64, meter: &mut Meter) -> Result<Self, Limit> {
        Ok(Self { top, bottom, value: binomial(top, bottom, meter)? })
    }

    fn lower_to(&mut self, top: u64, meter: &mut Meter) -> Result<(), Limit> {
        meter.tick(1 + self.value.bits() / 64)?;
        if top < self.bottom || self.top - top > self.bottom / 4 + 1 {
            self.value = binomial(top, self.bottom, meter)?;
        } else if top < self.top {
            let lost: Vec<u64> = (top + 1..=self.top).collect();
            let gained: Vec<u64> = lost.iter().map(|factor| factor - self.bottom).collect();
            self.value *= product(&gained, meter)?;
            self.value /= product(&lost, meter)?;
        }
        self.top = top;
        Ok(())
    }

    fn lower_both(&mut self) {
        self.value *= self.bottom;
        self.value /= self.top.max(1);
        (self.top, self.bottom) = (self.top.saturating_sub(1), self.bottom - 1);
    }

    /// How far the top can fall without passing the first value that is `target` at most. Each
    /// factor of the value shrinks by no more than its least one does, and the margin is far more
    /// than the rounding.
    fn safe_drop(&self, target: &BigUint) -> u64 {
        let lost = ratio(&(&self.value - target), &self.value);
        let log_share = match lost < 0.5 {
            true => (-lost).ln_1p(),
            false => ratio(target, &self.value).max(1e-290).ln(),
        };
        let least_factor = (self.top - self.bottom + 1) as f64;
        ((-(log_share / self.bottom as f64).exp_m1() * least_factor * (1.0 - 1e-9)) as u64).max(1)
    }
}
