use serde_json::{Value, json};

use crate::lists::{ask, assert_refused};
use unriddle_lab::lab::search::SearchMethod::{Golden, Iterative, Recursive};
use unriddle_lab::lab::search::binary::{SearchCost, search_cost};
use unriddle_lab::lab::search::*;

const METHODS: [SearchMethod; 3] = [Iterative, Recursive, Golden];

fn fields(values: &str, options: Value, names: &[&str]) -> Value {
    let answer = ask("search", values, options);
    names.iter().map(|&name| answer[name].clone()).collect()
}

#[test]
fn every_target_is_placed_at_the_stated_cost() {
    for (length, method) in (0..70).flat_map(|length| METHODS.map(|method| (length, method))) {
        let (list, mut cost) =
            (Vec::from_iter((0..length).map(|at| 2 * at + 1)), SearchCost::default());
        for target in 0..=2 * length {
            let mut probes = 0;
            let outcome = search_by(&list, method, |item| {
                probes += 1;
                item.cmp(&target)
            });
            assert_eq!(outcome, list.binary_search(&target));
            *(if outcome.is_ok() { &mut cost.found } else { &mut cost.absent }) +=
                u128::from(probes);
            cost.worst = cost.worst.max(probes);
        }
        assert_eq!(cost, search_cost(length, method));
    }
    assert_eq!(search_cost(100, Iterative).worst, 7);
    assert!(search_cost(usize::MAX, Golden).worst > search_cost(usize::MAX, Iterative).worst);
}

#[test]
fn every_peak_is_found_in_few_comparisons() {
    for (length, method) in (1..60usize).flat_map(|length| METHODS.map(|method| (length, method))) {
        for (top, steepness) in (0..length).flat_map(|top| [(top, 1), (top, 7)]) {
            let depth = |at: usize| at.abs_diff(top) * if at < top { 3 } else { steepness };
            let (list, mut comparisons) = (Vec::from_iter((0..length).map(depth)), 0);
            let found = peak_by(&list, method, |a, b| {
                comparisons += 1;
                b.cmp(a)
            });
            assert!(found == Some(top) && comparisons <= 8, "{method:?} {list:?}");
        }
    }
    assert_eq!(peak_by(&[], Golden, u8::cmp), None);
}

#[test]
fn requests_answer_for_lists() {
    let primes = "2 3 5 7 11 13 17";
    let answer = ask("search", primes, json!({ "target": "11.0", "trace": true, "svg": true }));
    assert_eq!([&answer["place"], &answer["counts"]["comparisons"]], [5, 3]);
    assert_eq!([&answer["probes"]["average"], &answer["probes"]["average_absent"]], ["17/7", "3"]);
    assert_eq!(
        fields(primes, json!({ "target": "-4" }), &["found", "insert_at"]),
        json!([false, 1])
    );
    assert_eq!(fields("1 2 2 2 3", json!({ "target": "2" }), &["first", "last"]), json!([2, 4]));
    assert_eq!(
        ask("search", "9007199254740992", json!({ "target": "9007199254740993" }))["found"],
        false
    );
    assert_eq!(
        ask("search", "1 2 3", json!({ "trace": true }))["trace"]["parents"],
        json!([2, null, 2])
    );
    assert_eq!(ask("search", "", json!({ "size": 1_000_000_000 }))["probes"]["worst"], 30);
    for method in METHODS {
        let options = json!({ "peak": true, "algorithm": method, "trace": true, "svg": true });
        assert_eq!(fields("1 1 1 1 1 2 8 8 -3", options, &["value", "place"]), json!(["8", 7]));
    }
    let runs = fields(
        "5 1 2 3 3 3 0 4 9",
        json!({ "runs": true, "svg": true }),
        &["increasing", "constant"],
    );
    assert_eq!(
        runs,
        json!([{ "first": 2, "last": 4, "length": 3 }, { "first": 4, "last": 6, "length": 3 }])
    );
}

#[test]
fn extrema_have_fifteen_digits() {
    for (kind, text, between, expected) in [
        ("minimum", "x^3 - 6x", "0..3", ["1.4142135623731", "-5.65685424949238"]),
        ("minimum", "(3x - 1)^4", "-1e12..1e12", ["0.333333333333333", "0"]),
        ("maximum", "-x**2 + x/0.5 + -1.5", "-5,5", ["1", "-0.5"]),
        ("maximum", "x²", "0.001..0.002", ["0.002", "0.000004"]),
        ("minimum", "x^2 - 10^30", "-1..2", ["0", "-1e30"]),
    ] {
        let options = json!({ kind: text, "between": between, "svg": true, "trace": true });
        assert_eq!(fields("", options, &["x", "value"]), json!(expected), "{text}");
    }
    let mut evaluations = 0;
    let cosine = |x: f64| {
        evaluations += 1;
        x.cos()
    };
    let found = golden_section(cosine, 0.0..=6.0, 1e-6).unwrap();
    assert!((found - std::f64::consts::PI).abs() <= 1e-6 && evaluations <= 33);
    assert!(golden_section(f64::cos, 0.0..=f64::NAN, 1e-6).is_err());
}

#[test]
fn faults_have_a_place_and_a_cause() {
    let minimum = |text| json!({ "minimum": text, "between": "0..1" });
    for (values, options, words) in [
        ("1 5 3", json!({ "target": "3" }), "value 3: `3` is below the `5` before it"),
        ("9007199254740993 9007199254740992.5", json!({}), "value 2"),
        ("1 5 3 3 4", json!({ "peak": true }), "value 5: `4` is above the `3`"),
        ("1", json!({ "target": "x" }), "--target: `x` is not a number"),
        ("1", json!({ "peak": true, "runs": true }), "--peak cannot be combined with --runs"),
        ("", json!({ "minimum": "x" }), "needs --between"),
        ("", minimum("x + sin(x)"), "`sin(x)` has no place"),
        ("", minimum("1/x"), "divides only"),
        ("", minimum("(x^100)^100"), "degree"),
        ("", minimum("x 2"), "`2` has no place"),
    ] {
        assert_refused("search", values, options, words);
    }
}
