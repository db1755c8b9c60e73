//! Far terms by Fiduccia's method: if x^n = r0 + r1 x + … modulo the characteristic polynomial,
//! then a(n + k) = r0 a(k) + r1 a(k + 1) + ….

use std::collections::VecDeque;
use std::ops::ControlFlow;

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;
use unriddle_runtime::{Control, Fault, Halt, Limit, Meter, Reservation};

use super::Recurrence;
use super::ring::{Integers, Ring, Words};

/// The scratch space of a large multiplication, in multiples of its result.
const SCRATCH: u64 = 8;

type Each<'a> = &'a mut dyn FnMut(u64, BigInt) -> ControlFlow<()>;

#[doc(hidden)]
impl Recurrence {
    /// a(n), or its least non-negative residue.
    pub fn term(
        &self,
        n: u64,
        modulus: Option<&BigUint>,
        control: &Control,
    ) -> Result<BigInt, Halt> {
        let mut found = BigInt::ZERO;
        self.terms_from(&n.into(), 0, modulus, control, &mut |_, term| {
            found = term;
            ControlFlow::Break(())
        })?;
        Ok(found)
    }

    /// Passes a(first) and `more` further terms to `each`, with their distances from the first.
    pub fn terms_from(
        &self,
        first: &BigUint,
        more: u64,
        modulus: Option<&BigUint>,
        control: &Control,
        each: Each,
    ) -> Result<(), Halt> {
        let outcome = match modulus.map(|modulus| (modulus, modulus.to_u64())) {
            Some((_, Some(0))) => Err(Fault::malformed("the modulus must be 1 or more"))?,
            Some((_, Some(word))) => self.terms_in(Words(word), first, more, control, each),
            Some((large, None)) => {
                self.terms_in(Integers(Some(large.clone().into())), first, more, control, each)
            }
            None => {
                let start = first.to_f64().unwrap_or(f64::MAX).min(f64::MAX);
                let term_bytes = self.least_growth(control)? * start / 8.0;
                let copies = self.coefficients.len() as u64 + SCRATCH / 2;
                drop(control.reserve((term_bytes as u64).saturating_mul(copies))?);
                self.terms_in(Integers(None), first, more, control, each)
            }
        };
        Ok(outcome?)
    }

    /// A close lower bound on the bits gained from term to term. The sum of the k-th powers of the
    /// d characteristic roots, from Newton's identities, is at most d times the largest.
    fn least_growth(&self, control: &Control) -> Result<f64, Limit> {
        let (mut sums, mut growth) = (Vec::new(), 0.0f64);
        let mut meter = control.meter();
        let order_bits = (self.coefficients.len().max(1) as f64).log2();
        for k in 1..=128.max(16 * self.coefficients.len()) {
            // A long recurrence may grow too slowly to show it early.
            if k > 128 && growth > 0.0 {
                break;
            }
            let mut sum = Integers(None).dot(&self.coefficients, sums.iter().rev(), &mut meter)?;
            sum += self.coefficients.get(k - 1).map_or(BigInt::ZERO, |c| c * k);
            growth = growth.max((sum.bits() as f64 - 1.0 - order_bits) / k as f64);
            sums.push(sum);
        }
        Ok(growth)
    }

    fn terms_in<R: Ring>(
        &self,
        ring: R,
        first: &BigUint,
        more: u64,
        control: &Control,
        each: Each,
    ) -> Result<(), Limit> {
        // The recurrence knows nothing of the terms before its first window.
        let (leading, window) = self.initial.split_at(self.initial.len() - self.coefficients.len());
        let skipped = leading.len();
        let mut evaluator = Evaluator {
            coefficients: ring.reduce_all(&self.coefficients),
            first_window: ring.reduce_all(window),
            meter: control.meter(),
            memory: control.reserve(0)?,
            ring,
        };
        let mut offsets = 0..=more;
        let (offset, start) = loop {
            let Some(offset) = offsets.next() else { return Ok(()) };
            let n = first + offset;
            let Some(term) = n.to_usize().and_then(|n| leading.get(n)) else {
                break (offset, n - skipped);
            };
            if each(offset, evaluator.ring.reduce(term).into()).is_break() {
                return Ok(());
            }
        };
        if offsets.is_empty() {
            let _ = each(offset, evaluator.term(&start)?.into());
            return Ok(());
        }
        let mut window = VecDeque::from(evaluator.window(&start)?);
        for offset in offset..=more {
            if each(offset, evaluator.slide(&mut window)?.into()).is_break() {
                break;
            }
        }
        Ok(())
    }
}

/// A recurrence of order d with exactly d initial terms, in a ring.
struct Evaluator<'a, R: Ring> {
    ring: R,
    coefficients: Vec<R::Value>,
    first_window: Vec<R::Value>,
    meter: Meter<'a>,
    memory: Reservation,
}

impl<R: Ring> Evaluator<'_, R> {
    /// Applies x^(n/2) twice. That takes d products of the largest size, and squaring d^2 / 2.
    fn term(&mut self, n: &BigUint) -> Result<R::Value, Limit> {
        let half = self.power_of_x(&(n >> 1))?;
        let window = self.apply(&half, n.bit(0).into())?;
        self.ring.dot(&half, &window, &mut self.meter)
    }

    /// The d terms from a(n) on.
    fn window(&mut self, n: &BigUint) -> Result<Vec<R::Value>, Limit> {
        if n.bits() == 0 {
            return Ok(self.first_window.clone());
        }
        let power = self.power_of_x(n)?;
        self.apply(&power, 0)
    }

    /// Moves a window on by one term, and returns the term that leaves it.
    fn slide(&mut self, window: &mut VecDeque<R::Value>) -> Result<R::Value, Limit> {
        let next = self.ring.dot(&self.coefficients, window.iter().rev(), &mut self.meter)?;
        let bytes = self.ring.bytes(&next) * (window.len() as u64 + SCRATCH);
        if bytes > self.memory.bytes() {
            self.memory.resize(bytes)?;
        }
        window.push_back(next);
        Ok(window.pop_front().unwrap_or_default())
    }

    /// The d terms from a(n + extra) on, given x^n.
    fn apply(&mut self, power: &[R::Value], extra: usize) -> Result<Vec<R::Value>, Limit> {
        let order = self.coefficients.len();
        self.reserve(power, 2 * (order as u64 + SCRATCH))?;
        let mut early = self.first_window.clone();
        for _ in 0..order {
            early.push(self.ring.dot(&self.coefficients, early.iter().rev(), &mut self.meter)?);
        }
        (extra..extra + order).map(|k| self.ring.dot(power, &early[k..], &mut self.meter)).collect()
    }

    /// x^n modulo x^d - c1 x^(d-1) - … - cd, from its constant term up.
    fn power_of_x(&mut self, n: &BigUint) -> Result<Vec<R::Value>, Limit> {
        let mut power = vec![self.ring.reduce(&BigInt::ONE)];
        self.shorten(&mut power)?;
        for bit in (0..n.bits()).rev() {
            // The square has twice as many coefficients, each twice as long.
            self.reserve(&power, 5 * power.len() as u64 + 2 * SCRATCH)?;
            power = self.square(&power)?;
            if n.bit(bit) {
                power.insert(0, R::Value::default());
            }
            self.shorten(&mut power)?;
        }
        Ok(power)
    }

    fn square(&mut self, polynomial: &[R::Value]) -> Result<Vec<R::Value>, Limit> {
        let (ring, meter) = (&self.ring, &mut self.meter);
        let coefficient = |degree: usize| {
            let lowest = (degree + 1).saturating_sub(polynomial.len());
            let factors = &polynomial[lowest..=degree - lowest];
            let (lower, upper) = factors.split_at(factors.len() / 2);
            let pairs = ring.dot(lower, upper.iter().rev(), meter)?;
            let middle = ring.dot(&upper[..factors.len() % 2], upper, meter)?;
            Ok(ring.sum(&ring.sum(&pairs, &pairs), &middle))
        };
        (0..(2 * polynomial.len()).saturating_sub(1)).map(coefficient).collect()
    }

    /// Long division by the characteristic polynomial, which leaves the remainder.
    fn shorten(&mut self, polynomial: &mut Vec<R::Value>) -> Result<(), Limit> {
        let order = self.coefficients.len();
        if polynomial.len() <= order {
            return Ok(());
        }
        for degree in (0..polynomial.len()).rev() {
            let from = order.max(degree + 1);
            let coefficients = &self.coefficients[from - degree - 1..];
            let carried = self.ring.dot(coefficients, &polynomial[from..], &mut self.meter)?;
            polynomial[degree] = self.ring.sum(&polynomial[degree], &carried);
        }
        polynomial.truncate(order);
        Ok(())
    }

    fn reserve(&mut self, values: &[R::Value], copies_of_largest: u64) -> Result<(), Limit> {
        let largest = values.iter().map(|value| self.ring.bytes(value)).max().unwrap_or(0);
        self.memory.resize(largest.saturating_mul(copies_of_largest))
    }
}
