use std::time::Duration;

use num_bigint::BigUint;
use unriddle_graphs::graph::Graph;
use unriddle_paths::paths::grid::plan::{bound_bits, primes};
use unriddle_paths::paths::grid::*;
use unriddle_paths::paths::question::{Ends, Question};
use unriddle_paths::paths::sweep;
use unriddle_runtime::{Control, Halt, Journal, Limit, Stats, Tally};

const TWELVE: &str = "182413291514248049241470885236";

fn count(rows: u32, cols: u32, modulus: Option<u64>, control: &Control) -> Result<BigUint, Halt> {
    let plan = plan(rows, cols, modulus.map(BigUint::from).as_ref())?;
    let mut journal = Journal::open(plan, None, control)?;
    run(rows, cols, &mut journal, control, &mut Stats::default())?;
    match journal.finish()? {
        Tally::Count(count) => Ok(count),
        Tally::Partial(_) => panic!("no part was asked for"),
    }
}

fn plain_count(rows: u32, cols: u32) -> BigUint {
    let (graph, control) = (Graph::grid(rows, cols), Control::new());
    let question =
        Question { ends: Ends::Between(0, rows * cols - 1), hamiltonian: false, max_length: None };
    let order = sweep::choose_order(&graph, &question, &control).unwrap();
    sweep::count(&graph, &question, &order, false, None, &control, &mut Stats::default())
        .unwrap()
        .total
}

#[test]
fn agrees_with_the_frontier_engine_and_stays_below_its_bound() {
    for (rows, cols) in
        (1..=10).flat_map(|rows| (1..=11).map(move |cols| (rows, cols))).chain([(4, 61), (40, 5)])
    {
        let expected = plain_count(rows, cols);
        assert_eq!(count(rows, cols, None, &Control::new()), Ok(expected.clone()), "{rows}x{cols}");
        assert!(expected.bits() <= bound_bits(rows.min(cols), rows.max(cols)));
    }
}

#[test]
fn less_memory_or_more_threads_give_the_same_count() {
    let expected: BigUint = "64528039343270018963357185158482118".parse().unwrap();
    let least = memory_needed(13, 13);
    for (memory, threads) in [(least, 1), (least * 2, 3), (least * 4, 2), (least * 9, 3)] {
        let control = Control::new().memory_limit(memory).threads(threads);
        assert_eq!(count(13, 13, None, &control), Ok(expected.clone()));
    }
    assert_eq!(
        count(13, 13, None, &Control::new().memory_limit(least - 1)),
        Err(Limit::Memory.into())
    );
    assert_eq!(
        count(30, 30, None, &Control::new().memory_limit(1 << 30)),
        Err(Limit::Memory.into())
    );
    assert_eq!(count(999, 999, None, &Control::new()), Err(Limit::Memory.into()));
}

#[test]
fn whole_numbers_of_each_size_agree_with_moduli() {
    for (rows, cols, limbs) in [(11, 11, 1), (6, 41, 2), (7, 60, 3), (5, 121, 4)] {
        let board = stage::Board::new(rows, cols);
        let units = Vec::from_iter(0..plan(rows, cols, None).unwrap().units);
        assert!(stage::Stage::first(board, &units, u64::MAX).is_whole());
        assert_eq!(board.limbs(board.half()), Some(limbs));
        let least = Control::new().memory_limit(memory_needed(rows, cols));
        assert_eq!(count(rows, cols, None, &Control::new()), count(rows, cols, None, &least));
    }
}

#[test]
fn any_modulus_works() {
    let whole: BigUint = TWELVE.parse().unwrap();
    for modulus in [1, 2, 1000, (1 << 31) - 1, 1 << 31, (1 << 31) + 1, u64::MAX] {
        assert_eq!(count(12, 12, Some(modulus), &Control::new()), Ok(&whole % modulus));
    }
}

#[test]
fn a_count_that_is_stopped_again_and_again_resumes_to_the_same_number() {
    for (side, expected) in [(12, TWELVE), (13, "64528039343270018963357185158482118")] {
        let folder = tempfile::tempdir().unwrap();
        let attempt = |number: u64| {
            let control = Control::new().threads(2).checkpoint(folder.path().join("count"));
            let control = control.time_limit(Duration::from_micros(200 * number));
            count(side, side, None, &control.started())
        };
        assert_eq!(attempt(0), Err(Limit::Time.into()));
        let ended = (1..).map(attempt).find(|ended| *ended != Err(Limit::Time.into()));
        assert_eq!(ended, Some(Ok(expected.parse().unwrap())));
    }
}

#[test]
fn the_released_plan_keeps_its_moduli() {
    assert_eq!(primes().take(3).collect::<Vec<_>>(), [2147483647, 2147483629, 2147483587]);
    assert!(primes().take(200).all(|n| (2..=n.isqrt()).all(|divisor| n % divisor != 0)));
    let units = [8, 17, 20, 27].map(|side| plan(side, side, None).unwrap().units);
    assert_eq!(units, [3, 9, 12, 21]);
    // The largest board takes under 130,000 moduli, and the bound counts on their size.
    assert!((primes().nth(130_000).unwrap() as f64).log2() > 30.99);
}
