use std::ops::ControlFlow;
use std::time::Duration;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use unriddle_runtime::{Control, Error, Halt, Limit};

use unriddle_math::recurrence::Recurrence;
use unriddle_math::recurrence::ring::large_primes;

fn big(numbers: &[i64]) -> Vec<BigInt> {
    numbers.iter().map(|&number| number.into()).collect()
}

fn unrolled(coefficients: &[BigInt], initial: &[BigInt], length: usize) -> Vec<BigInt> {
    let mut terms = initial.to_vec();
    while terms.len() < length {
        terms.push(coefficients.iter().zip(terms.iter().rev()).map(|(c, a)| c * a).sum());
    }
    terms
}

fn minimal(coefficients: &[BigInt], initial: &[BigInt]) -> Recurrence {
    let terms = unrolled(coefficients, initial, 2 * initial.len());
    Recurrence::minimal(&terms, initial.len(), &Control::new()).unwrap()
}

#[test]
fn needless_factors_go_and_leading_terms_stay() {
    let cases = [
        (&[2, 0, -1][..], &[0, 1, 1][..], &[1, 1][..], 2, "x/(1 - x - x^2)"),
        (&[2], &[7, 0, 1, 2], &[2], 3, "(7 - 14*x + x^2)/(1 - 2*x)"),
        (&[0, 1], &[-1, 1], &[-1], 1, "-1/(1 + x)"),
        (&[], &[3, 4, 0], &[], 2, "(3 + 4*x)/(1)"),
        (&[5], &[0], &[], 0, "0/(1)"),
        (&[], &[], &[], 0, "0/(1)"),
    ];
    for (coefficients, initial, expected, length, function) in cases {
        let found = minimal(&big(coefficients), &big(initial));
        assert_eq!((&found.coefficients[..], found.initial.len()), (&big(expected)[..], length));
        assert_eq!(found.generating_function(0), function);
    }
}

#[test]
fn unlucky_primes_do_not_mislead() {
    let primes: Vec<BigInt> = large_primes().take(4).map(BigInt::from).collect();
    let unlucky = &primes[0] * &primes[1] * &primes[3];
    assert_eq!(minimal(&big(&[1, 1]), &[BigInt::ZERO, unlucky.clone()]).coefficients, big(&[1, 1]));
    let coefficients = [1 - unlucky];
    assert_eq!(minimal(&coefficients, &big(&[1])).coefficients, coefficients);
}

#[test]
fn a_false_bound_or_too_few_terms_fail() {
    for terms in [&[0, 1][..], &[2, 3], &[1]] {
        let found = Recurrence::minimal(&big(terms), 1, &Control::new());
        assert!(matches!(found, Err(Halt::Error(Error::Failed(_)))), "{terms:?}");
    }
}

#[test]
fn far_terms_and_ranges_agree_with_unrolling() {
    let control = Control::new();
    let mut state = 1u64;
    let mut random = |below: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % below
    };
    let moduli = [1, 12, u128::from(u64::MAX), 1 << 64, u128::MAX].map(BigUint::from);
    for _ in 0..200 {
        let (order, leading) = (random(7), random(3));
        let mut numbers = |count| (0..count).map(|_| BigInt::from(random(7)) - 3).collect();
        let (coefficients, initial): (Vec<_>, Vec<_>) = (numbers(order), numbers(order + leading));
        let (found, plain) =
            (minimal(&coefficients, &initial), unrolled(&coefficients, &initial, 200));
        for modulus in moduli.iter().map(Some).chain([None]) {
            let expected = |n: u64| match modulus {
                Some(modulus) => plain[n as usize].mod_floor(&modulus.clone().into()),
                None => plain[n as usize].clone(),
            };
            for first in [random(4), random(12), random(180)] {
                assert_eq!(found.term(first, modulus, &control), Ok(expected(first)));
                let (more, mut seen) = (random(12), Vec::new());
                let mut keep = |offset, term| {
                    seen.push((first + offset, term));
                    ControlFlow::Continue(())
                };
                found.terms_from(&first.into(), more, modulus, &control, &mut keep).unwrap();
                assert_eq!(
                    seen,
                    (first..=first + more).map(|n| (n, expected(n))).collect::<Vec<_>>()
                );
            }
        }
    }
}

#[test]
fn the_last_index_is_reached_or_refused() {
    let control = Control::new().memory_limit(1 << 30);
    let squares = minimal(&big(&[3, -3, 1]), &big(&[0, 1, 4]));
    assert_eq!(squares.term(u64::MAX, None, &control), Ok(BigInt::from(u64::MAX).pow(2)));

    let fibonacci = minimal(&big(&[1, 1]), &big(&[0, 1]));
    // Last digits repeat every 60 terms, and 2^64 - 1 is 15 more than a multiple of 60.
    let mut digits = Vec::new();
    let mut keep = |_, digit| {
        digits.push(digit);
        ControlFlow::Continue(())
    };
    fibonacci
        .terms_from(&(u64::MAX - 2).into(), 2, Some(&10u8.into()), &control, &mut keep)
        .unwrap();
    assert_eq!(digits, big(&[3, 7, 0]));
    assert_eq!(fibonacci.term(u64::MAX, None, &control), Err(Limit::Memory.into()));
    assert_eq!(fibonacci.term(1 << 33, None, &control), Err(Limit::Memory.into()));
    assert!(matches!(fibonacci.term(5, Some(&BigUint::ZERO), &control), Err(Halt::Fault(_))));
    let hurried = control.time_limit(Duration::from_millis(10)).started();
    assert_eq!(fibonacci.term(1 << 28, None, &hurried), Err(Limit::Time.into()));
}
