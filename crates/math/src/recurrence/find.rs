//! Guessing a recurrence modulo primes, and proving it over the integers.
//!
//! The length of a recurrence is its number of initial terms. The sequence is known to obey one
//! of length D.
//!
//! *It holds.* A candidate's errors, e(n) = a(n) - c1 a(n-1) - …, are a combination of shifts of
//! the sequence, so they obey that same unknown recurrence. If D in a row are zero, all are.
//!
//! *It is minimal.* The minimal recurrence of an integer sequence has integer coefficients
//! (Fatou's lemma), so it also holds modulo each prime, and is no shorter than the shortest
//! there. The candidate has exactly that length.

use num_bigint::BigInt;
use unriddle_runtime::{Control, Error, Halt, Limit, Meter};

use super::ring::{Integers, Ring, Words, large_primes};
use super::{Recurrence, trimmed};

#[doc(hidden)]
impl Recurrence {
    /// The minimal recurrence of a sequence, from its first `2 * bound` terms or more. The caller
    /// vouches that it obeys one with at most `bound` initial terms, as u M^n v does for a square
    /// matrix M of that size.
    pub fn minimal(terms: &[BigInt], bound: usize, control: &Control) -> Result<Self, Halt> {
        let failure = || Error::Failed(format!("the terms prove no recurrence of order {bound}"));
        let terms = terms.get(..bound.saturating_mul(2)).ok_or_else(failure)?;
        let mut meter = control.meter();
        let mut memory = control.reserve(0)?;
        // The coefficients nearest to zero that agree with the primes so far, and their product.
        let (mut candidate, mut modulus) = (Vec::new(), BigInt::ONE);
        for prime in large_primes().take(enough_primes(terms)) {
            let field = Words(prime);
            let residues = berlekamp_massey(field, &field.reduce_all(terms), &mut meter)?;
            let length = residues.len();
            if length > bound {
                break;
            }
            // A prime that gives a shorter recurrence than another has lost part of the sequence.
            if length < candidate.len() {
                continue;
            } else if length > candidate.len() {
                (candidate, modulus) = (vec![BigInt::ZERO; length], BigInt::ONE);
            }
            memory.resize(length as u64 * Integers(None).bytes(&modulus))?;
            let settled = !refine(&mut candidate, &modulus, field, &residues);
            modulus *= prime;
            if settled && holds(&candidate, &terms[..length + bound], &mut meter)? {
                let initial = terms[..length].to_vec();
                return Ok(Self { coefficients: trimmed(candidate), initial });
            }
        }
        Err(failure().into())
    }

    /// The shortest recurrence of residues modulo a prime, which is good for that modulus alone.
    /// The caller vouches that they obey one with at most half as many initial terms as are given.
    pub fn modulo_prime(terms: &[BigInt], prime: u64, control: &Control) -> Result<Self, Limit> {
        let field = Words(prime);
        let residues = berlekamp_massey(field, &field.reduce_all(terms), &mut control.meter())?;
        let initial = terms[..residues.len()].to_vec();
        let coefficients = trimmed(residues.into_iter().map(BigInt::from).collect());
        Ok(Self { coefficients, initial })
    }
}

/// Hadamard's bound on the terms' Hankel determinants limits both the coefficients and the
/// product of the unlucky primes. More are needed only if the caller's bound is false.
fn enough_primes(terms: &[BigInt]) -> usize {
    let bits = terms.iter().map(BigInt::bits).max().unwrap_or(0);
    terms.len().saturating_mul(bits as usize / 61 + 2).saturating_add(2)
}

/// The coefficients of the shortest recurrence modulo a prime, padded with zeros to its length.
fn berlekamp_massey(field: Words, terms: &[u64], meter: &mut Meter) -> Result<Vec<u64>, Limit> {
    // Denominators: the present one, and the one before the length last grew.
    let (mut present, mut former) = (vec![1], vec![1]);
    let (mut former_error_inverse, mut shift) = (1, 0);
    for n in 0..terms.len() {
        shift += 1;
        let error = field.dot(&present, terms[..=n].iter().rev(), meter)?;
        if error == 0 {
            continue;
        }
        let length = present.len() - 1;
        let outgrown = (2 * length <= n).then(|| present.clone());
        if outgrown.is_some() {
            present.resize(n + 2 - length, 0);
        }
        let scale = field.product(error, former_error_inverse);
        for (to, &from) in present[shift..].iter_mut().zip(&former) {
            *to = field.difference(*to, field.product(scale, from));
        }
        if let Some(outgrown) = outgrown {
            (former, former_error_inverse, shift) = (outgrown, field.inverse(error), 0);
        }
    }
    Ok(present[1..].iter().map(|&q| field.difference(0, q)).collect())
}

/// One step of the Chinese remainder theorem. Returns whether a coefficient changed.
fn refine(coefficients: &mut [BigInt], modulus: &BigInt, field: Words, residues: &[u64]) -> bool {
    let (inverse, mut changed) = (field.inverse(field.reduce(modulus)), false);
    for (coefficient, &residue) in coefficients.iter_mut().zip(residues) {
        let step = field.product(field.difference(residue, field.reduce(coefficient)), inverse);
        changed |= step != 0;
        let nearest = i128::from(step) - if step <= field.0 / 2 { 0 } else { i128::from(field.0) };
        *coefficient += modulus * nearest;
    }
    changed
}

fn holds(coefficients: &[BigInt], terms: &[BigInt], meter: &mut Meter) -> Result<bool, Limit> {
    for n in coefficients.len()..terms.len() {
        if Integers(None).dot(coefficients, terms[..n].iter().rev(), meter)? != terms[n] {
            return Ok(false);
        }
    }
    Ok(true)
}
