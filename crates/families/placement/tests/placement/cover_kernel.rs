//! Each fast path against the plain model, and published counts.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::Duration;

use num_bigint::BigUint;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::backtrack::Backtrack;
use unriddle_math::bits::BitSlice;
use unriddle_placement::counting::Counting;
use unriddle_placement::cover::Problem;
use unriddle_placement::cover::kernel::dense::{Dense, Effort};
use unriddle_placement::cover::kernel::listing::Listing;
use unriddle_placement::cover::kernel::matrix::{Matrix, Order};
use unriddle_placement::cover::kernel::memo::Memo;
use unriddle_placement::cover::kernel::minima::{Minima, degree};
use unriddle_placement::cover::kernel::sparse::{Board, Outlook};
use unriddle_placement::cover::kernel::units::Cursor;
use unriddle_placement::cover::kernel::walker::{Goal, Walker};
use unriddle_placement::cover::kernel::*;
use unriddle_placement::cover::model::{Plain, taken};
use unriddle_placement::cover::search::Search;
use unriddle_runtime::{Control, Limit, Stats, Tally, Verdict};

fn problem(primaries: &[String], secondaries: &[String], options: &[Vec<String>]) -> Problem {
    let mut problem = Problem::new();
    primaries.iter().for_each(|name| problem.add_primary(name).unwrap());
    secondaries.iter().for_each(|name| problem.add_secondary(name).unwrap());
    options.iter().for_each(|option| _ = problem.add_option(option).unwrap());
    problem
}

fn names(prefix: &str, count: usize) -> Vec<String> {
    (0..count).map(|number| format!("{prefix}{number}")).collect()
}

/// Options of up to `longest` primary items, or at least half that, and some secondary ones.
fn random_problem(seed: u64, items: usize, options: usize, longest: usize) -> Problem {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let (primaries, secondaries) = (names("p", items), names("s", random.random_range(0..6)));
    let option = |_| {
        let (length, extra) =
            (random.random_range(longest / 2..=longest), random.random_range(0..3));
        let mut words: Vec<_> = primaries.sample(random, length).cloned().collect();
        for name in secondaries.sample(random, extra) {
            words.push(name.clone() + ["", ":a", ":a", ":b", ":c"].choose(random).unwrap());
        }
        words.shuffle(random);
        words
    };
    problem(&primaries, &secondaries, &(0..options).map(option).collect::<Vec<_>>())
}

/// The same problem, with multiplicities of up to `most` on some of its primary items or on all.
fn repeated(problem: &Problem, seed: u64, most: u32) -> Problem {
    let (random, text) = (&mut ChaCha8Rng::seed_from_u64(seed), problem.to_string());
    let (items, options) = text.split_once('\n').unwrap();
    let share = *[0.2, 0.6, 1.0].choose(random).unwrap();
    let items =
        items.split(' ').map(|name| match name.starts_with('p') && random.random_bool(share) {
            true => {
                let most = random.random_range(1..=most);
                format!("{}:{most}|{name}", random.random_range(0..=most + 1).min(most))
            }
            false => name.to_owned(),
        });
    format!("{}\n{options}|\n", Vec::from_iter(items).join(" ")).parse().unwrap()
}

/// Tilings by straight pieces, with the items and options shuffled if there is a seed.
fn bars(rows: usize, cols: usize, length: usize, seed: Option<u64>) -> Problem {
    let (mut cells, mut options) = (names("c", rows * cols), Vec::new());
    for (cell, step) in (0..rows * cols).flat_map(|cell| [(cell, 1), (cell, cols)]) {
        if if step == 1 { cell % cols + length <= cols } else { cell / cols + length <= rows } {
            options.push((0..length).map(|along| cells[cell + along * step].clone()).collect());
        }
    }
    if let Some(random) = &mut seed.map(ChaCha8Rng::seed_from_u64) {
        cells.shuffle(random);
        options.shuffle(random);
    }
    problem(&cells, &[], &options)
}

fn langford(pairs: usize) -> Problem {
    let mut options = Vec::new();
    for (digit, slot) in
        (0..pairs).flat_map(|digit| (digit + 2..2 * pairs).map(move |it| (digit, it)))
    {
        options.push(vec![
            format!("d{digit}"),
            format!("s{}", slot - digit - 2),
            format!("s{slot}"),
        ]);
    }
    problem(&[names("d", pairs), names("s", 2 * pairs)].concat(), &[], &options)
}

fn counted(problem: &Problem, settings: &Counting, control: &Control) -> String {
    match count(problem, settings, control, &mut Stats::default()).unwrap() {
        Tally::Count(count) => count.to_string(),
        partial => panic!("{partial:?}"),
    }
}

/// Checks each order with and without bitsets, in units, and both kinds of bitset code alone.
fn check_every_path(problem: &Problem, expected: u64) {
    let control = &Control::new();
    for (order, memo_bytes, has_dense) in [
        (Order::Fewest, 0, false),
        (Order::Fewest, 1 << 20, true),
        (Order::Given, 4000, false),
        (Order::Sweep, 1 << 20, true),
    ] {
        let matrix = &Matrix::new(problem, order, control).unwrap();
        let memo = &Memo::new(memo_bytes, control).unwrap();
        let mut walker = Walker::new(matrix, memo, control).unwrap().with_bitsets(control);
        let mut cursor = Cursor::default();
        walker.dense.take_if(|_| !has_dense);
        let mut covers = BigUint::ZERO;
        for unit in units::divide(matrix, 9, control).unwrap() {
            cursor.go(&unit, &mut walker.board, &mut walker.meter).unwrap();
            let ended = walker.walk(&mut Goal::Count { modulus: None }).unwrap();
            covers += ended.continue_value().unwrap().covers;
        }
        assert_eq!(covers, expected.into(), "{order:?} on\n{problem}");
    }
    let matrix = &Matrix::new(problem, Order::Fewest, control).unwrap();
    let mut board = Board::new(matrix, control).unwrap();
    if let Outlook::Open { .. } = board.outlook() {
        let [plain, vector] = [false, true].map(|may_use_vectors| {
            let mut dense = Dense::new(matrix, control).unwrap();
            dense.may_use_vectors = may_use_vectors;
            let mut effort = Effort { most_nodes: !0, ..Effort::default() };
            assert!(dense.count(&board, &mut effort, &mut control.meter()).unwrap());
            (effort.covers, effort.nodes)
        });
        assert_eq!((plain.0, plain), (expected, vector), "{problem}");
    }
}

#[test]
fn random_problems_agree_with_the_plain_model() {
    let (control, mut solvable) = (&Control::new(), 0);
    for seed in 0..800 {
        let size = seed as usize;
        let problem = &match seed % 2 {
            0 => random_problem(seed, 1 + size % 11, size % 97, 1 + size / 2 % 4),
            _ => {
                repeated(&random_problem(seed, 1 + size % 7, size % 29, 1 + size / 2 % 4), seed, 3)
            }
        };
        let (mut plain, mut tuned) = (Vec::new(), Vec::new());
        let keep = |covers: &mut Vec<_>, mut cover: Vec<usize>| {
            cover.sort_unstable();
            covers.push(cover);
            if covers.len() < 3000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let mut search = Backtrack::new(Plain::new(problem), control);
        let _ = search.list(|_, options| keep(&mut plain, taken(options)));
        // With turns so short that they end anywhere.
        let control = &Control::new().threads(1 + size % 3);
        let (matrix, memo) = (
            &Matrix::new(problem, Order::Fewest, control).unwrap(),
            &Memo::new(1 << 20, control).unwrap(),
        );
        let walker = &mut Walker::new(matrix, memo, control).unwrap().with_bitsets(control);
        Listing::run((walker, seed % 5 * 300), control, &|cover| cover, &mut |cover| {
            keep(&mut tuned, cover)
        })
        .unwrap();
        assert_eq!(tuned, plain, "{problem}");
        if plain.len() < 3000 {
            check_every_path(problem, plain.len() as u64);
            solvable += usize::from(!plain.is_empty());
        }
    }
    assert!(solvable > 300, "{solvable}");
}

#[test]
fn every_width_of_bitset_agrees_with_the_plain_model() {
    let control = &Control::new();
    for (seed, options) in (0..).zip([64, 65, 128, 200, 512, 513, 1500, 4096]) {
        let (items, longest) = if options < 1000 { (9, 6) } else { (20, 14) };
        let problem = &random_problem(seed, items, options, longest);
        let expected =
            Backtrack::new(Plain::new(problem), control).list(|_, _| ControlFlow::Continue(()));
        check_every_path(problem, expected.verdict.solved().expect("it has covers"));
    }
}

#[test]
fn wide_multiplicities_agree_with_the_plain_model() {
    let control = &Control::new();
    for (seed, options) in (0..).zip([70, 130, 130, 260, 300, 600]) {
        let problem = &repeated(&random_problem(seed, 12, options, 11), seed, 2);
        let expected =
            Backtrack::new(Plain::new(problem), control).list(|_, _| ControlFlow::Continue(()));
        check_every_path(problem, expected.verdict.solved().unwrap_or(0));
    }
}

#[test]
fn long_listings_keep_the_order_of_the_sparse_sets() {
    let subsets = format!("2:3|a\n{}", "a\n".repeat(70)).parse().unwrap();
    let any = format!("1|a 0:2|b\na\na b\n{}", "b\n".repeat(150)).parse().unwrap();
    for problem in &[langford(11), bars(6, 7, 2, Some(1)), subsets, any] {
        let listed = |threads, has_dense: bool| {
            let control = &Control::new().threads(threads);
            let (matrix, memo) = (
                &Matrix::new(problem, Order::Fewest, control).unwrap(),
                &Memo::new(1 << 20, control).unwrap(),
            );
            let walker = &mut Walker::new(matrix, memo, control).unwrap().with_bitsets(control);
            walker.dense.take_if(|_| !has_dense);
            let (mut covers, sorted) = (Vec::new(), |cover: Vec<usize>| BTreeSet::from_iter(cover));
            let keep = &mut |cover| {
                covers.push(cover);
                ControlFlow::Continue(())
            };
            Listing::run((walker, 20_000), control, &sorted, keep).unwrap();
            covers
        };
        let expected = listed(1, false);
        assert_eq!(
            expected.len().to_string(),
            counted(problem, &Counting::default(), &Control::new())
        );
        assert!(listed(1, true) == expected && listed(3, true) == expected, "{problem}");
    }
}

#[test]
fn multiplicities_count_subsets() {
    let (control, settings) = (&Control::new(), &Counting::default());
    let subsets =
        |times: &str, options| format!("{times}|a\n{}", "a\n".repeat(options)).parse().unwrap();
    assert_eq!(counted(&subsets("3", 200), settings, control), (200 * 199 * 198 / 6).to_string());
    assert_eq!(counted(&subsets("0:100", 100), settings, control), (1u128 << 100).to_string());
    assert_eq!(counted(&subsets("40", 80), settings, control), "107507208733336176461620");
    assert_eq!(counted(&subsets("5", 4), settings, control), "0");
    let first =
        unriddle_placement::cover::solve(&subsets("3000", 6000), &Default::default(), control);
    assert_eq!(first.unwrap().solved().unwrap().options, Vec::from_iter(0..3000));
}

#[test]
fn weighted_counts_share_one_plan() {
    // Twice A014552, and A000045.
    let terms = [(3, langford(8)), (5, langford(5)), (2, bars(2, 10, 2, None))];
    for (modulus, expected) in [(None, (3 * 300 + 2 * 89) / 2), (Some(10u8.into()), 9u32)] {
        let search =
            Search { settings: Counting { modulus, ..Counting::default() }, ..Search::default() };
        let tally = search.count_weighted(
            &terms,
            2,
            ("test", String::new()),
            &Control::new(),
            &mut Stats::default(),
        );
        assert_eq!(tally, Ok(Tally::Count(expected.into())));
    }
}

#[test]
fn the_plain_model_finds_the_subsets_that_pass_the_check() {
    for seed in 0..80 {
        let problem = &random_problem(seed, 4, 11, 1 + seed as usize % 3);
        let problem = &if seed < 40 { problem.clone() } else { repeated(problem, seed, 4) };
        let subsets = (0..1u64 << 11).map(|bits| [bits].ones().collect::<Vec<_>>());
        let is_cover =
            |subset: &Vec<_>| unriddle_placement::cover::verify(problem, subset).solved().is_some();
        let mut found = BTreeSet::new();
        let _ = Backtrack::new(Plain::new(problem), &Control::new()).list(|_, options| {
            assert!(found.insert(Vec::from_iter(BTreeSet::from_iter(taken(options)))));
            ControlFlow::Continue(())
        });
        assert_eq!(found, subsets.filter(is_cover).collect(), "{problem}");
    }
}

#[test]
fn minima_follow_their_numbers() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for len in [1, 128, 129, 5000] {
        let (mut sizes, mut needs, mut minima) = (vec![0; len], vec![0; len], Minima::new(len));
        let places: Vec<_> = (0..12).map(|_| random.random_range(0..len)).collect();
        for cap in [2, u32::MAX].repeat(200) {
            let place = *places.choose(random).unwrap();
            (sizes[place], needs[place]) = (random.random_range(0..9), random.random_range(0..3));
            minima.touch(place);
            let open =
                (0..len).filter(|&it| needs[it] > 0).map(|it| (it, degree(sizes[it], needs[it])));
            assert_eq!(
                minima.first_least(&sizes, &needs, cap),
                open.min_by_key(|it| it.1.min(cap))
            );
        }
    }
}

#[test]
fn published_counts_hold_on_any_threads_and_memory() {
    // OEIS A004003, and twice A014552.
    for (problem, expected) in
        [(bars(12, 12, 2, None), "53060477521960000"), (langford(11), "35584")]
    {
        for (threads, memo_bytes) in [(1, None), (3, None), (2, Some(8 << 20))] {
            let settings = &Counting { tables: memo_bytes, ..Counting::default() };
            assert_eq!(counted(&problem, settings, &Control::new().threads(threads)), expected);
        }
    }
}

#[test]
fn long_strips_are_counted_in_any_order_without_wrapping() {
    let control = &Control::new();
    // Bars of length n tile n rows in a(k) = a(k - 1) + a(k - n) ways.
    for (rows, cols, seed) in [(2, 200, None), (2, 3000, Some(1)), (3, 400, Some(2))] {
        let mut ways = vec![BigUint::from(1u8); rows];
        (rows..=cols).for_each(|col| ways.push(&ways[col - 1] + &ways[col - rows]));
        let problem = &bars(rows, cols, rows, seed);
        assert_eq!(counted(problem, &Counting::default(), control), ways[cols].to_string());
        let settings = &Counting { modulus: Some(97u8.into()), ..Counting::default() };
        assert_eq!(counted(problem, settings, control), (&ways[cols] % 97u8).to_string());
    }
    let shuffled = counted(&bars(12, 12, 2, Some(3)), &Counting::default(), control);
    assert_eq!(shuffled, "53060477521960000");
}

#[test]
fn a_very_deep_cover_takes_linear_memory() {
    let control = &Control::new().memory_limit(100 << 20);
    let cover =
        unriddle_placement::cover::solve(&bars(2, 60_000, 2, None), &Default::default(), control)
            .unwrap()
            .solved()
            .unwrap();
    assert_eq!(cover.options.len(), 60_000);
    assert_eq!(counted(&bars(1, 100_000, 2, Some(1)), &Counting::default(), control), "1");
}

#[test]
fn limits_stop_a_search() {
    let stopped = |limit| Verdict::Stopped { limit, lower_bound: 0, best: None };
    let hasty = &Control::new().time_limit(Duration::from_millis(50));
    assert_eq!(
        unriddle_placement::cover::count(&langford(20), &Default::default(), hasty).unwrap(),
        stopped(Limit::Time)
    );
    assert!(matches!(
        unriddle_placement::cover::solve(&langford(21), &Default::default(), hasty),
        Ok(Verdict::Stopped { .. })
    ));
    let cramped = &Control::new().memory_limit(1000);
    assert_eq!(
        unriddle_placement::cover::count(&langford(8), &Default::default(), cramped).unwrap(),
        stopped(Limit::Memory)
    );
}

/// A change here makes old checkpoints and parts mean something else, so it needs a new version.
#[test]
fn plans_stay_the_same() {
    let control = &Control::new().threads(1);
    let plan = |problem: &Problem| {
        let course = pilot::choose(problem, control).unwrap();
        let units = units::divide(&course.matrix, course.units, control).unwrap();
        let digest = units.concat().iter().fold(0u32, |sum, &it| sum.wrapping_mul(31) ^ it);
        (course.matrix.order, units.len(), digest)
    };
    let plans = [langford(12), langford(15), bars(16, 16, 2, Some(1))].map(|it| plan(&it));
    assert_eq!(
        plans,
        [
            (Order::Fewest, 65, 4079861549),
            (Order::Fewest, 32768, 1224580318),
            (Order::Sweep, 256, 2136376768)
        ]
    );
    let stats = &mut Stats::default();
    Search::default().count(&langford(8), control, stats).unwrap();
    assert_eq!(stats.nodes, 2796);
}
