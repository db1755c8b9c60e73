use std::ops::ControlFlow;

use num_bigint::{BigInt, BigUint};
use unriddle_paths::paths::grid::transfer;
use unriddle_paths::paths::strip::*;
use unriddle_runtime::{Control, Halt, Limit};

fn strip(rows: u32) -> Strip {
    recurrence(rows, &Control::new()).unwrap()
}

fn count(strip: &Strip, cols: u64) -> BigUint {
    strip.term(cols, None, &Control::new()).unwrap()
}

#[test]
fn low_strips_have_their_known_recurrences() {
    assert_eq!(strip(1).sequence.generating_function(1), "x/(1 - x)");
    assert_eq!(strip(2).sequence.generating_function(1), "x/(1 - 2*x)");
    let three = strip(3);
    assert_eq!(three.sequence.coefficients, [4, -3, 2, 1].map(BigInt::from));
    assert_eq!(three.sequence.initial, [1, 4, 12, 38].map(BigInt::from));
    assert_eq!(three.sequence.generating_function(1), "(x - x^3)/(1 - 4*x + 3*x^2 - 2*x^3 - x^4)");
    assert_eq!(count(&three, 31), 3_885_985_719_349_849u64.into());
}

#[test]
fn squares_are_as_published_and_turning_a_board_changes_nothing() {
    let strips: Vec<_> = (1..=7).map(strip).collect();
    let squares = [1u32, 2, 12, 184, 8512, 1_262_816, 575_780_564];
    for ((rows, strip), square) in (1..).zip(&strips).zip(squares) {
        assert_eq!(count(strip, rows), square.into());
        for (cols, turned) in (1..).zip(&strips) {
            assert_eq!(count(strip, cols), count(turned, rows));
        }
    }
}

#[test]
fn terms_beyond_the_proof_agree_with_the_matrix() {
    let control = Control::new();
    for rows in 1..=6 {
        let (strip, mut memory) = (strip(rows), control.reserve(0).unwrap());
        let plain = transfer::counts(rows as usize, 400, &mut memory, &control).unwrap();
        assert_eq!(&count(&strip, 400), plain[399].magnitude());
        let (modulus, mut next) = (BigUint::from(1_000_000u32), 390);
        let mut check = |later: u64, term: BigInt| {
            let expected = plain[next as usize - 1].magnitude() % &modulus;
            assert_eq!((390 + later, term), (next, expected.into()));
            next += 1;
            ControlFlow::Continue(())
        };
        strip
            .sequence
            .terms_from(&389u32.into(), 10, Some(&modulus), &control, &mut check)
            .unwrap();
        assert_eq!(next, 401);
    }
}

#[test]
fn bad_and_hopeless_sizes_stop_at_once() {
    let control = Control::new().memory_limit(1 << 30);
    for rows in [0, MOST_ROWS + 1, u32::MAX] {
        assert!(matches!(recurrence(rows, &control), Err(Halt::Fault(_))));
        assert!(!repays(rows, u64::MAX, false));
    }
    assert!(matches!(strip(3).term(0, None, &control), Err(Halt::Fault(_))));
    assert_eq!(strip(3).term(1 << 40, None, &control), Err(Limit::Memory.into()));
    assert_eq!(strip(1).term(u64::MAX, None, &control), Ok(BigUint::ONE));
}

#[test]
fn only_long_strips_repay() {
    for rows in 1..=MOST_ROWS {
        assert!(!repays(rows, 30, false) && !repays(rows, 1000, true));
        assert!(repays(rows, 100_000, false) && repays(rows, 1 << 30, true));
    }
}
