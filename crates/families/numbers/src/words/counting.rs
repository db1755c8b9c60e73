//! Counting by steps or by the recurrence, whichever costs less.

use std::ops::ControlFlow;

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;
use serde::Serialize;
use unriddle_math::recurrence::{Recurrence, is_prime};
use unriddle_runtime::{Control, Fault, Halt, Limit};

use super::transfer::{Each, Transfer};

/// A count is held this many times over while it is multiplied and written in decimal.
const COPIES: f64 = 16.0;
/// Up to this length, no forecast could save as much as it costs.
const SHORT: f64 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Step,
    Recurrence,
}

/// The counts of the length `first`, and of `more` after it.
#[derive(Clone, Copy, Debug)]
pub struct Counting<'a> {
    pub transfer: &'a Transfer,
    pub first: &'a BigUint,
    pub more: u64,
    pub modulus: Option<&'a BigUint>,
}

impl Counting<'_> {
    /// Stops if the first count cannot fit. Costs are in operations on machine words, roughly.
    pub fn choose(&self, control: &Control) -> Result<Method, Limit> {
        let first = self.first.to_f64().unwrap_or(f64::MAX).min(f64::MAX);
        let last = first + self.more as f64;
        if last <= SHORT {
            return Ok(Method::Step);
        }
        let growth = self.transfer.least_growth(&mut control.meter())?;
        if self.modulus.is_none() {
            drop(control.reserve((first * growth / 8.0 * COPIES) as u64)?);
        }
        if (self.first + self.more).bits() > 64 {
            return Ok(Method::Recurrence);
        }
        let (states, entries) =
            (self.transfer.states() as f64, self.transfer.entries() as f64 + 1.0);
        let words = |length: f64| 10.0 + length * growth / 64.0;
        let product = |words: f64| (words * words).min(6.0 * words.powf(1.5));
        let finding = match self.prime() {
            Some(_) => states * (6.0 * entries + 20.0 * states),
            None => states * words(states) * (2.0 * entries + 10.0 * states),
        };
        // What a sum costs in stepping, what the jump costs, and what a product costs after it.
        let (sum, jump, slide) = match self
            .modulus
            .map(|modulus| modulus.bits().div_ceil(64) as f64)
        {
            None => (words(last / 2.0), product(words(first / 2.0)) / 2.0, words(last) * 2.0),
            Some(1.0) => (3.0, 3.0 * (first + 1.0).log2(), 2.0),
            Some(size) => {
                (30.0 + size, (50.0 + product(size)) * (first + 1.0).log2(), 50.0 + product(size))
            }
        };
        let by_recurrence = finding + states * states * jump + states * slide * self.more as f64;
        Ok(if last * entries * sum <= by_recurrence { Method::Step } else { Method::Recurrence })
    }

    pub fn run(&self, method: Method, control: &Control, each: Each) -> Result<(), Halt> {
        if method == Method::Step {
            let ends =
                self.first.to_u64().and_then(|first| Some((first, first.checked_add(self.more)?)));
            let fault = || Fault::too_large("step takes lengths below 2^64").in_option("algorithm");
            let ends = ends.ok_or_else(fault)?;
            return Ok(self.transfer.counts(ends, self.modulus, control, each)?);
        }
        let mut unsigned = |offset, term: BigInt| each(offset, term.into_parts().1);
        let recurrence = recurrence(self.transfer, self.prime(), control)?;
        recurrence.terms_from(self.first, self.more, self.modulus, control, &mut unsigned)
    }

    fn prime(&self) -> Option<u64> {
        self.modulus?.to_u64().filter(|&modulus| is_prime(modulus))
    }
}

/// The minimal recurrence of the counts, or far more quickly, of their residues modulo a prime.
pub fn recurrence(
    transfer: &Transfer,
    prime: Option<u64>,
    control: &Control,
) -> Result<Recurrence, Halt> {
    let (states, modulus) = (transfer.states(), prime.map(BigUint::from));
    let (mut terms, mut memory, mut room) = (Vec::new(), control.reserve(0)?, Ok(()));
    transfer.counts((0, 2 * states as u64 - 1), modulus.as_ref(), control, &mut |_, count| {
        room = memory.grow(64 + count.bits() / 4);
        terms.push(count.into());
        if room.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    room?;
    match prime {
        Some(prime) => Ok(Recurrence::modulo_prime(&terms, prime, control)?),
        None => Recurrence::minimal(&terms, states, control),
    }
}
