use std::collections::HashSet;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_placement::counting::Counting;
use unriddle_placement::magic::counting::{self, Algorithm};
use unriddle_placement::magic::*;
use unriddle_request::changed;
use unriddle_runtime::{Control, Stats, Tally, Verdict};

fn counted(square: &Square, algorithm: Algorithm, distinct: bool) -> BigUint {
    let counting = Counting { distinct, ..Counting::default() };
    let tally =
        counting::count(square, algorithm, &counting, &Control::new(), &mut Stats::default());
    Tally::verdict(tally).unwrap().solved().unwrap()
}

fn listed(square: &Square, distinct: bool, most: usize) -> Vec<Square> {
    let mut all = Vec::new();
    let _ = list(square, &changed!(Settings::default(), distinct), &Control::new(), |found| {
        all.push(found);
        if all.len() == most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    all
}

fn blank(order: usize) -> Square {
    Square::blank(order).unwrap()
}

fn solved(square: &Square) -> Square {
    let found = solve(square, &Settings::default(), &Control::new()).unwrap().solved().unwrap();
    assert_eq!(verify(&found), Verdict::Solved(()));
    assert!(square.givens().all(|(cell, number)| found.cells[cell] == number));
    found
}

/// Some cells of a magic square that has no pattern.
fn puzzle(order: usize, givens: usize, rng: &mut ChaCha8Rng) -> Square {
    let (mut square, control) = (blank(order), Control::new());
    let empty = puzzle::Puzzle::new(&square);
    // In the smallest orders, local search can go round in circles.
    let trials = 100 * order.pow(4) as u64;
    let attempt = |_| swaps::Swaps::new(&empty, rng.random()).run(trials, &mut control.meter());
    square = (0..200).map(attempt).find_map(Result::unwrap).unwrap();
    let mut cells: Vec<usize> = (0..order * order).collect();
    cells.shuffle(rng);
    cells[givens..].iter().for_each(|&cell| square.cells[cell] = 0);
    square
}

#[test]
fn every_order_but_two_is_constructed() {
    (1..=70).filter(|&order| order != 2).for_each(|order| drop(solved(&blank(order))));
    assert_eq!(solved(&blank(3)).to_string(), "8 1 6/3 5 7/4 9 2");
    assert!(matches!(
        solve(&blank(2), &Settings::default(), &Control::new()),
        Ok(Verdict::Impossible { .. })
    ));
}

#[test]
fn published_counts() {
    for (order, total, distinct) in [(1, 1u32, 1u32), (2, 0, 0), (3, 8, 1), (4, 7040, 880)] {
        for method in [Algorithm::Series, Algorithm::Propagate] {
            if method.applies(order) {
                assert_eq!(counted(&blank(order), method, false), total.into());
                assert_eq!(counted(&blank(order), method, true), distinct.into());
            }
        }
        assert_eq!(
            HashSet::<Square>::from_iter(listed(&blank(order), false, 0)).len() as u32,
            total
        );
        assert_eq!(listed(&blank(order), true, 0).len() as u32, distinct);
    }
    assert_eq!(counted(&blank(3), Algorithm::Backtrack, false), 8u8.into());
}

#[test]
fn units_of_order_five_keep_their_values() {
    // Checkpoints rely on these, and the whole count below vouches for them.
    let (kernel, control) = (series::Kernel::new(&blank(5)), Control::new());
    let values = (0..20).map(|unit| kernel.count(unit, &mut control.meter()).unwrap());
    assert_eq!((kernel.units(), values.sum::<u64>()), (16_638, 10_745_728));
}

#[test]
#[ignore = "goes through all of order 5"]
fn order_five_has_its_published_count() {
    assert_eq!(counted(&blank(5), Algorithm::Auto, true), 275_305_224u32.into());
}

#[test]
#[ignore = "goes through all of order 5 twice"]
fn series_of_order_five_keep_given_numbers() {
    let centre = ". . . . ./. . . . ./. . 1 . ./. . . . ./. . . . .".parse().unwrap();
    assert_eq!(counted(&centre, Algorithm::Series, true), 4_365_792u32.into());
    let square = &puzzle(5, 5, &mut ChaCha8Rng::seed_from_u64(1));
    assert_eq!(
        counted(square, Algorithm::Series, false),
        counted(square, Algorithm::Propagate, false)
    );
}

#[test]
fn every_method_agrees_with_the_plain_model() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    for round in 0..80 {
        let (order, givens) = [(3, 1..4), (4, 5..9), (4, 4..6), (5, 14..18)][round % 4].clone();
        let mut square = puzzle(order, rng.random_range(givens), rng);
        if round % 3 == 0 {
            square.cells[rng.random_range(0..order * order)] = rng.random_range(1..=16);
        }
        let distinct = rng.random();
        let expected = counted(&square, Algorithm::Backtrack, distinct);
        assert_eq!(counted(&square, Algorithm::Propagate, distinct), expected, "{square}");
        if order < 5 {
            assert_eq!(counted(&square, Algorithm::Series, distinct), expected, "{square}");
        }
        assert_eq!(BigUint::from(listed(&square, distinct, 0).len()), expected, "{square}");
        let found = solve(&square, &Settings::default(), &Control::new()).unwrap().solved();
        assert_eq!(found.is_some(), expected > BigUint::ZERO, "{square}");
    }
}

#[test]
fn distinct_completions_use_the_symmetries_that_keep_the_givens() {
    let corner = &"1 . . ./. . . ./. . . ./. . . .".parse().unwrap();
    let centre = &". . ./. 5 ./. . .".parse().unwrap();
    for method in [Algorithm::Series, Algorithm::Propagate] {
        assert_eq!(
            [false, true].map(|it| counted(corner, method, it)),
            [416u32, 208].map(Into::into)
        );
        assert_eq!([false, true].map(|it| counted(centre, method, it)), [8u32, 1].map(Into::into));
    }
}

#[test]
fn large_squares_are_completed_and_listed_at_once() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    for (order, givens) in
        [(6, 12), (8, 20), (10, 30), (10, 75), (20, 200), (40, 3), (50, 1200), (30, 850)]
    {
        solved(&puzzle(order, givens, rng));
    }
    for order in [5, 6, 8, 11] {
        assert_eq!(HashSet::<Square>::from_iter(listed(&blank(order), true, 3)).len(), 3);
    }
}

#[test]
fn faults_are_named() {
    for (text, fault) in [
        ("8 1 6/3 . 7/4 9 2", "row 2, column 2 is blank"),
        ("8 1 6/3 10 7/4 9 2", "10 at row 2, column 2 is not from 1 to 9"),
        ("5 5 5/5 5 5/5 5 5", "5 is at both row 1, column 1 and row 1, column 2"),
        ("8 1 6/3 5 2/4 9 7", "row 2 sums to 10, not 15"),
        ("8 1 6/3 5 7/4 2 9", "column 2 sums to 8, not 15"),
        ("3 5 7/8 1 6/4 9 2", "the diagonal from the top left sums to 6, not 15"),
        ("2 9 4/7 5 3/6 1 8", ""),
        ("4 2 9/3 7 5/8 6 1", "the diagonal from the top left sums to 12, not 15"),
        ("5 7 3/1 6 8/9 2 4", "the diagonal from the top right sums to 18, not 15"),
    ] {
        assert_eq!(
            unriddle_placement::magic::fault(&text.parse().unwrap()).unwrap_or_default(),
            fault
        );
    }
    let hopeless = plain_fault(&"1 2 ./. . ./. . .".parse().unwrap()).unwrap();
    assert_eq!(hopeless, "row 1 needs 12 in 1 blank, but the unused numbers give from 3 to 9");
}
