use std::cell::Cell;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use unriddle_request::Status;
use unriddle_runtime::{Control, Limit, Verdict};

use crate::asking;
use crate::lists::{Adversary, ask, assert_refused, every_kind};
use unriddle_lab::lab::lists::SortKey;
use unriddle_lab::lab::lists::{Counts, Data, Item, Seeded};
use unriddle_lab::lab::sort::SortMethod::*;
use unriddle_lab::lab::sort::*;

const METHODS: [SortMethod; 9] =
    [Auto, Selection, Insertion, Shell, ShellHalving, Merge, Quick, Bucket, Radix];

/// Sorts as the standard library does, and as stably as the method says. Gives whether it was stable.
fn check(items: &[Item], method: SortMethod) -> (Counts, bool) {
    let (mut found, mut expected, mut counts) = (items.to_vec(), items.to_vec(), Counts::default());
    by_key(&mut found, method, Clone::clone, &mut counts, &Control::new()).unwrap();
    expected.sort();
    assert!(found == expected, "{method:?} on {} items", items.len());
    let was_stable = found.iter().zip(&expected).all(|(a, b)| a.origin == b.origin);
    assert!(was_stable || !method.is_stable(), "{method:?} on {} items", items.len());
    (counts, was_stable)
}

fn items(size: usize, data: Data) -> Vec<Item> {
    Seeded { size, data, seed: 1 }.items(&Control::new()).unwrap()
}

#[test]
fn every_method_sorts_and_is_as_stable_as_it_says() {
    let control = Control::new();
    for method in METHODS {
        let lists = (0..20).chain([41, 300]).flat_map(every_kind);
        let unstable = lists.filter(|it| !check(&it.items(&control).unwrap(), method).1).count();
        assert_eq!(unstable == 0, method.is_stable(), "{method:?}");
    }
}

#[test]
fn long_lists_are_split_stably_whatever_their_keys() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let keys: [fn(i64) -> i64; 6] = [
        |x| x,
        |x| x % 1000,
        |x| x >> (x & 63),
        |x| x & 0x0f00_0000_00f0_0000,
        |x| x >> 63,
        |x| 1 << (x & 63),
    ];
    for (key, size) in keys.into_iter().zip([40_000, 16_385, 60_001, 33_000, 40_960, 70_000]) {
        let items =
            Vec::from_iter((0..size).map(|origin| Item::integer(key(random.random()), origin)));
        assert_eq!(check(&items, Radix).0.comparisons, 0);
        check(&items, Bucket);
    }
    for seeded in every_kind(200_003) {
        let mut found = seeded.numbers(&Control::new()).unwrap();
        let mut expected = found.clone();
        expected.sort_unstable();
        by_key(&mut found, Radix, Clone::clone, &mut (), &Control::new()).unwrap();
        assert!(found == expected, "{seeded:?}");
    }
}

#[test]
fn floats_have_one_zero_and_end_with_nan() {
    let (inf, tiny) = (f64::INFINITY, 5e-324);
    let given = [-f64::NAN, 0.0, inf, f64::MAX, -0.0, tiny, -inf, f64::NAN, f64::MIN, -tiny, 0.0];
    let expected = [6, 8, 9, 1, 4, 10, 5, 3, 2, 0, 7].map(|at| given[at].to_bits());
    for method in [Merge, Bucket, Radix] {
        let mut list = given;
        assert_eq!(sort(&mut list, method, &mut (), &Control::new()), Verdict::Solved(()));
        assert_eq!(list.map(f64::to_bits), expected, "{method:?}");
    }
    assert!((-1.5f32).ordinal() < 0f32.ordinal() && (-128i8).ordinal() == 0);
}

#[test]
fn counts_are_those_of_the_textbooks() {
    let counts = |data, method| {
        let counts = check(&items(64, data), method).0;
        (counts.comparisons, counts.moves)
    };
    assert_eq!(counts(Data::Sorted, Insertion), (63, 0));
    assert_eq!(counts(Data::Reversed, Insertion), (2016, 2016 + 2 * 63));
    assert_eq!(counts(Data::Reversed, Selection), (2016, 64));
    assert_eq!(counts(Data::Sorted, Merge).0, 32 * 6);
    assert_eq!(counts(Data::Sorted, Shell).0, (64 - 13) + (64 - 4) + (64 - 1));
    assert_eq!(counts(Data::Sorted, ShellHalving).0, 6 * 64 - 63);
}

#[test]
fn no_input_makes_quicksort_or_bucket_sort_quadratic() {
    const SIZE: usize = 1 << 14;
    let bound = |factor: usize| (factor * SIZE * 14) as u64;
    for seeded in every_kind(SIZE) {
        let comparisons = check(&seeded.items(&Control::new()).unwrap(), Quick).0.comparisons;
        assert!(comparisons < bound(2), "{seeded:?}: {comparisons}");
    }
    assert!(check(&items(SIZE, Data::Equal), Quick).0.comparisons < SIZE as u64 + 20);
    let mut skewed = items(SIZE, Data::Reversed);
    skewed[0] = Item::integer(i64::MAX, 0);
    assert!(check(&skewed, Bucket).0.comparisons < bound(1));

    let (adversary, mut list, mut counts) =
        (Adversary::new(SIZE), Vec::from_iter(0..SIZE), Counts::default());
    let verdict =
        sort_by(&mut list, Quick, |&a, &b| adversary.compare(a, b), &mut counts, &Control::new());
    assert!(
        verdict == Ok(Verdict::Solved(())) && list.is_sorted_by_key(|&item| adversary.value(item))
    );
    assert!(counts.comparisons < bound(10), "{counts}");
}

#[test]
fn a_stopped_sort_keeps_its_items() {
    let given =
        Seeded { size: 200_000, data: Data::Shuffled, seed: 1 }.numbers(&Control::new()).unwrap();
    for method in METHODS {
        let (mut list, control, calls) = (given.clone(), Control::new(), Cell::new(0));
        let key = |&number: &u32| {
            if calls.replace(calls.get() + 1) == 500_000 {
                control.interrupter().interrupt();
            }
            number
        };
        let ended = by_key(&mut list, method, key, &mut (), &control);
        let mut seen = vec![false; list.len()];
        list.iter().for_each(|&number| seen[number as usize - 1] = true);
        assert!(ended == Err(Limit::Interrupt) && !seen.contains(&false), "{method:?}");
    }
    let small = Control::new().memory_limit(1000);
    assert_eq!(
        by_key(&mut given.clone(), Merge, Clone::clone, &mut (), &small),
        Err(Limit::Memory)
    );
}

#[test]
fn replaying_a_trace_sorts() {
    let place = |value: &Value| value.as_u64().unwrap() as usize - 1;
    for (method, data) in METHODS.into_iter().flat_map(|it| [(it, "floats"), (it, "few")]) {
        let options =
            json!({ "size": 45, "data": data, "algorithm": method, "trace": true, "svg": true });
        let answer = ask("sort", "", options);
        let mut list = answer["trace"]["start"].as_array().unwrap().clone();
        let mut comparisons = 0;
        for step in answer["trace"]["steps"].as_array().unwrap() {
            match step["op"].as_str().unwrap() {
                "swap" => list.swap(place(&step["places"][0]), place(&step["places"][1])),
                "write" => {
                    list[place(&step["place"])] =
                        answer["trace"]["start"][place(&step["item"])].clone()
                }
                _ => comparisons += 1,
            }
        }
        assert_eq!(
            (json!(list), json!(comparisons)),
            (answer["sorted"].clone(), answer["counts"]["comparisons"].clone())
        );
        assert!(list.is_sorted_by_key(|text| text.as_str().unwrap().parse::<f64>().unwrap()));
        let [steps, moves] = ["steps", "moves"].map(|it| answer["trace"][it].as_array().unwrap());
        assert_eq!((moves.len(), moves.last()), (steps.len(), Some(&answer["counts"]["moves"])));
    }
}

#[test]
fn a_trace_counts_copies_and_tells_close_values_apart() {
    let trace = |list| {
        ask("sort", list, json!({ "algorithm": "insertion", "trace": true }))["trace"].take()
    };
    assert_eq!(trace("5 2 9 4")["moves"], json!([0, 2, 3, 3, 3, 5, 5, 6, 6, 7]));
    let percents = |list| {
        let heights: Vec<f64> = serde_json::from_value(trace(list)["heights"].take()).unwrap();
        Vec::from_iter(heights.iter().map(|height| (100.0 * height).round() as u32))
    };
    assert_eq!(percents("1002 1000 1001 1.001e3"), [100, 4, 52, 52]);
    assert_eq!(percents("1 2 3 1000000"), [4, 20, 36, 100]);
    assert_eq!(percents("9007199254740993 9007199254740992"), [100, 4]);
    assert_eq!(percents("-inf 0 inf"), [4, 52, 100]);
    assert_eq!(percents("7 7"), [100, 100]);
}

#[test]
fn rounding_misorders_nothing() {
    for rising in [
        "-9223372036854775808 -1 9007199254740992 9007199254740993 9223372036854775807",
        "-0.5 9007199254740992 9007199254740993 18446744073709551616 18446744073709551617",
        "-inf -1e999 -1e-999 0 1e-999 0.1 0.10000000000000000001 1e998 1e999 inf",
        "-2.5 .1 0.30000000000000004 +7 1E3",
    ] {
        let falling = Vec::from_iter(rising.split(' ').rev()).join(" ");
        for method in METHODS {
            let answer = ask("sort", &falling, json!({ "algorithm": method, "svg": true }));
            assert_eq!(answer["sorted"], json!(Vec::from_iter(rising.split(' '))), "{method:?}");
        }
    }
    assert_eq!(ask("sort", "1.0 0 1 -0 10e-1 −1", json!({}))["items"], json!([6, 2, 4, 1, 3, 5]));
}

#[test]
fn faults_have_a_place_and_a_cause() {
    assert_refused("sort", "1 two 3", json!({}), "value 2: `two` is not a number");
    assert_refused("sort", "1\n2\nNaN", json!({}), "value 3 (line 3): `NaN` is not a number");
    assert_refused("sort", "", json!({}), "no values");
    assert_refused("sort", "ages.csv", json!({}), "give --file");
    assert_refused("sort", "1", json!({ "size": 3 }), "--size: it cannot be combined");
    assert_refused("sort", "", json!({ "size": 1001, "trace": true }), "1,000 values at most");
    assert!(sort_by(&mut [2usize, 1], Radix, usize::cmp, &mut (), &Control::new()).is_err());
    let table = "name,age,height\nann,31,170\nbob,4,99";
    assert_eq!(ask("sort", table, json!({ "column": "age" }))["sorted"], json!(["4", "31"]));
}

#[test]
fn a_race_times_each_method_at_each_size_and_draws_once() {
    let rows = asking::ask("sort", "", json!({ "compare": true, "size": 120, "svg": true }));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.svg().is_some())),
        [&[false; 9][..], &[true]].concat()
    );
    for row in &rows {
        let timings = row.field("timings").unwrap();
        let sizes = Vec::from_iter(timings.as_array().unwrap().iter().map(|it| &it["size"]));
        assert_eq!((row.status(), json!(sizes)), (Status::Solved, json!([10, 100, 120])));
    }
    assert_eq!(rows[2].field("counts").unwrap()["comparisons"], 120 * 119 / 2);
    assert_eq!(
        asking::ask("sort", "3 1.5 2", json!({ "compare": true, "algorithm": "radix" })).len(),
        3
    );
}

#[test]
fn the_input_of_padded_values_reads_back() {
    let input = |text| ask("sort", text, json!({}))["input"].take();
    assert_eq!([input("2\n002\n5\n050\n0.5"), input("2 2 5 50 0.5")], ["2 2 5 50 0.5"; 2]);
}
