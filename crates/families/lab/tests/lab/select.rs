use serde_json::json;

use crate::asking;
use crate::lists::{Adversary, ask, assert_refused, every_kind};
use unriddle_lab::lab::lists::Counts;
use unriddle_lab::lab::lists::Desk;
use unriddle_lab::lab::select::*;
use unriddle_runtime::Control;

#[test]
fn each_rank_is_found_and_parts_the_list() {
    let control = Control::new();
    for seeded in (1..30).chain([126]).flat_map(every_kind) {
        let given = seeded.numbers(&control).unwrap();
        let mut sorted = given.clone();
        sorted.sort_unstable();
        for (place, allowance) in
            (0..given.len()).flat_map(|place| [(place, 0), (place, usize::MAX)])
        {
            let mut list = given.clone();
            Desk::new(&mut list, u32::cmp, &mut (), &control)
                .select(0..given.len(), place, allowance)
                .unwrap();
            assert_eq!(list[place], sorted[place], "{seeded:?}");
            assert!(list[..place].iter().all(|&it| it <= list[place]));
            assert!(list[place..].iter().all(|&it| it >= list[place]));
        }
    }
}

#[test]
fn the_safe_pivot_of_five_is_their_median() {
    let control = Control::new();
    for code in 0..5u32.pow(5) {
        let mut list = [0, 1, 2, 3, 4].map(|digit| code / 5u32.pow(digit) % 5);
        let pivot = Desk::new(&mut list, u32::cmp, &mut (), &control).safe_pivot(0..5).unwrap();
        let found = list[pivot];
        list.sort_unstable();
        assert_eq!(found, list[2]);
    }
}

#[test]
fn an_adversary_gets_only_linear_work() {
    let per_item = |size: usize, allowance: usize| {
        let (adversary, mut list, mut counts) =
            (Adversary::new(size), Vec::from_iter(0..size), Counts::default());
        let order = |&a: &usize, &b: &usize| adversary.compare(a, b);
        Desk::new(&mut list, order, &mut counts, &Control::new())
            .select(0..size, size / 2, allowance)
            .unwrap();
        assert_eq!(adversary.value(list[size / 2]), size / 2);
        counts.comparisons / size as u64
    };
    assert!(per_item(4000, usize::MAX) > 100, "without the guard, the adversary wins");
    // Safe pivots cost at most (1 + 6/5) / (1 - 1/5 - 7/10) = 22 comparisons an item.
    for size in [1000, 10_000, 200_000] {
        assert!(per_item(size, ALLOWANCE * size) <= 22 + ALLOWANCE as u64 + 1);
        assert!(per_item(size, 0) <= 22);
    }
}

#[test]
fn requests_name_the_value_and_where_it_stood() {
    let answer = ask("select", "7 -1 4 9 2.5 4.0", json!({}));
    assert_eq!(
        [&answer["value"], &answer["k"], &answer["item"]],
        [&json!("4"), &json!(3), &json!(3)]
    );
    let rows = asking::ask("select", "7 -1 4 9 2.5 4.0", json!({ "k": 4, "compare": true }));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.field("value").unwrap())), ["4.0", "4.0"]);
    for k in [0, 3] {
        assert_refused("select", "1 2", json!({ "k": k }), "the list has 2 values");
    }
}
