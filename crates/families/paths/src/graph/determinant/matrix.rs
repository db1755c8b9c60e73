//! The determinant of a symmetric matrix that has no negative eigenvalue, modulo enough primes. It is
//! quick if the entries lie near the diagonal.

use num_bigint::BigUint;
use unriddle_math::recurrence::is_prime;
use unriddle_runtime::{Control, Limit};

pub struct Row {
    diagonal: u64,
    /// Columns before the diagonal that gain 1, or lose it if marked. They may repeat.
    terms: Vec<(usize, bool)>,
    /// The least of those.
    first: usize,
}

impl Row {
    /// The terms from column `at` on are ignored.
    pub fn new(at: usize, diagonal: u64, terms: impl Iterator<Item = (usize, bool)>) -> Self {
        let terms = Vec::from_iter(terms.filter(|term| term.0 < at));
        Self { diagonal, first: terms.iter().map(|term| term.0).min().unwrap_or(at), terms }
    }
}

fn inverse(value: u64, prime: u64) -> u64 {
    (0..32).rev().fold(1, |power, bit| {
        power * power % prime * if (prime - 2) >> bit & 1 == 1 { value } else { 1 } % prime
    })
}

/// Or else the last row of the first leading minor that the prime divides.
fn residue(rows: &[Row], prime: u64, control: &Control) -> Result<Result<u64, usize>, Limit> {
    let (mut lower, mut inverses) = (Vec::<Vec<u32>>::new(), Vec::new());
    let (mut determinant, mut meter) = (1, control.meter());
    let dot = |a: &[u32], b: &[u32]| {
        let products = a.iter().zip(b).map(|(&a, &b)| u64::from(a) * u64::from(b));
        let (high, low) = products
            .fold((0, 0), |(high, low), it| (high + (it >> 32), low + (it & u64::from(u32::MAX))));
        (((high % prime) << 32) % prime + low % prime) % prime
    };
    for (at, row) in rows.iter().enumerate() {
        let mut scaled = vec![0u32; at - row.first];
        for &(column, is_negative) in &row.terms {
            let entry = &mut scaled[column - row.first];
            *entry = ((u64::from(*entry) + if is_negative { prime - 1 } else { 1 }) % prime) as u32;
        }
        for column in row.first..at {
            let (start, own) = (row.first.max(rows[column].first), column - row.first);
            let sum =
                dot(&scaled[start - row.first..own], &lower[column][start - rows[column].first..]);
            scaled[own] = ((u64::from(scaled[own]) + prime - sum) % prime) as u32;
            meter.tick(1 + own as u64 / 64)?;
        }
        let divided = scaled
            .iter()
            .zip(&inverses[row.first..])
            .map(|(&it, inverse)| (u64::from(it) * inverse % prime) as u32);
        lower.push(divided.collect());
        let pivot = (row.diagonal + prime - dot(&scaled, &lower[at])) % prime;
        if pivot == 0 {
            return Ok(Err(at));
        }
        inverses.push(inverse(pivot, prime));
        determinant = determinant * pivot % prime;
    }
    Ok(Ok(determinant))
}

pub fn determinant(rows: &[Row], control: &Control) -> Result<BigUint, Limit> {
    let entries: usize = rows.iter().enumerate().map(|(at, row)| at - row.first).sum();
    let _matrix = control.reserve(4 * entries as u64)?;
    // By Hadamard's inequality, this bounds every leading minor.
    let bits = rows.iter().map(|row| (row.diagonal.max(1) as f64).log2()).sum::<f64>() as u64 + 2;
    let (mut count, mut modulus) = (BigUint::ZERO, BigUint::from(1u8));
    let mut dividing_bits = vec![0; rows.len()];
    for prime in (0..1 << 31).rev().filter(|&it| is_prime(it)) {
        if modulus.bits() > bits {
            break;
        }
        control.progress("finding the determinant", modulus.bits(), Some(bits));
        let residue = match residue(rows, prime, control)? {
            Ok(residue) => residue,
            Err(row) => {
                dividing_bits[row] += u64::from(prime.ilog2());
                // That minor is 0, and in such a matrix all later ones are.
                if dividing_bits[row] > bits {
                    return Ok(BigUint::ZERO);
                }
                continue;
            }
        };
        let [known, step] =
            [&count, &modulus].map(|it| u64::try_from(it % prime).unwrap_or_default());
        count += &modulus * ((residue + prime - known) * inverse(step, prime) % prime);
        modulus *= prime;
    }
    Ok(count)
}
