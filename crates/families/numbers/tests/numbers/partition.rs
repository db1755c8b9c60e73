use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use unriddle_request::{changed, testing};
use unriddle_runtime::{Control, Limit, Verdict};

use unriddle_numbers::partition::amount::{Amount, Term};
use unriddle_numbers::partition::instance::Instance;
use unriddle_numbers::partition::multiway::{heuristics, sequential, staircase};
use unriddle_numbers::partition::solving::Algorithm::{
    self, Auto, Ckk, Dp, Ffd, Gray, Kk, Mitm, Snp, Ss,
};
use unriddle_numbers::partition::solving::Problem;
use unriddle_numbers::partition::work::Work;
use unriddle_numbers::partition::*;

/// The plain model: every assignment of items to heaps, weighed exactly.
fn least_difference(instance: &Instance) -> String {
    let (heaps, count) = (instance.heaps, instance.terms.len() as u32);
    let difference = |code: usize| {
        let heap_of = |item: u32| code / heaps.pow(item) % heaps;
        let members = |heap| (0..count).filter(move |&item| heap_of(item) == heap);
        let weigh = |heap| members(heap).map(|item| &instance.terms[item as usize]).collect();
        let sums: Vec<Amount> = (0..heaps).map(weigh).collect();
        match instance.target.as_ref().map(Amount::of) {
            None => Some(Amount::range(&sums)),
            Some(target) => (sums[0] <= target).then(|| target.minus(&sums[0])),
        }
    };
    let codes = heaps.pow(count - u32::from(instance.target.is_none()));
    (0..codes).filter_map(difference).min().unwrap().decimal(instance.places)
}

fn parsed(text: &str) -> Vec<Weight> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

fn in_heaps(heaps: usize) -> Settings {
    changed!(Settings::default(), heaps)
}

fn by(algorithm: Algorithm, weights: &[Weight], settings: &Settings, threads: usize) -> Split {
    let control = &Control::new().threads(threads);
    let instance = Instance::new(weights, settings, control).unwrap();
    Problem::new(&instance).solve(algorithm, control).unwrap().split
}

fn random(count: usize, bits: u32, seed: u64) -> Vec<Weight> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    (0..count).map(|_| rng.random_range(1..1u64 << bits).into()).collect()
}

fn ask(verb: &str, arguments: &[&str], options: Value) -> Vec<Value> {
    let request = testing::request("partition", verb, arguments, options);
    testing::json_answers(&[&PARTITION], &request, &Control::new())
}

fn weight_of_kind(kind: usize, rng: &mut ChaCha8Rng) -> String {
    let small = rng.random_range(0..12);
    match kind {
        0 => small.to_string(),
        1 => rng.random_range(0..1u64 << 40).to_string(),
        2 => format!("{small}.{}", rng.random_range(0..30)),
        3 => format!("sqrt({})", rng.random_range(0..20)),
        // Their leading bits all agree.
        4 => format!("{}{small:060}", rng.random_range(1..3)),
        5 => format!("sqrt({})", 10u64.pow(9) + small),
        6 => format!("{small}e{}", rng.random_range(-12..12)),
        _ => weight_of_kind(rng.random_range(0..7), rng),
    }
}

#[test]
fn every_method_agrees_with_the_plain_model() {
    let (mut rng, control) = (ChaCha8Rng::seed_from_u64(1), &Control::new().threads(1));
    for round in 0..480 {
        let (kind, heaps) = (round % 8, [2, 2, 3, 4, 1][round % 5]);
        let count = rng.random_range(1..=[4, 9, 7, 6][heaps - 1]);
        let words: Vec<String> = (0..count).map(|_| weight_of_kind(kind, &mut rng)).collect();
        let mut settings = in_heaps(heaps);
        if round % 5 == 0 {
            let mut target: Weight = weight_of_kind(kind, &mut rng).parse().unwrap();
            target.digits *= rng.random_range(1..5u8);
            settings.target = Some(target);
        }
        let instance = Instance::new(&parsed(&words.join(" ")), &settings, control).unwrap();
        let (least, problem) = (least_difference(&instance), Problem::new(&instance));
        for method in [Auto, Ffd, Kk, Ckk, Gray, Dp, Mitm, Ss, Snp] {
            if problem.obstacle(method).is_some() || method == Dp && ![0, 2].contains(&kind) {
                continue;
            }
            let split = problem.solve(method, control).unwrap().split;
            let context = format!("{method:?} on {words:?}, {settings:?}: {split:?}, not {least}");
            assert!(split.optimal || matches!(method, Ffd | Kk), "{context}");
            assert!(!split.optimal || split.difference == least, "{context}");
            assert!(
                split.lower_bound.parse::<f64>().unwrap() <= least.parse().unwrap(),
                "{context}"
            );
        }
    }
}

#[test]
fn methods_agree_beyond_the_plain_model() {
    for seed in 0..12 {
        let weights = &random(21, [8, 18, 44][seed as usize % 3], seed);
        let target = Some((&weights[0].digits * 5u8).into());
        for settings in [&in_heaps(2), &changed!(in_heaps(2), target)] {
            let least = by(Gray, weights, settings, 1).difference;
            for method in [Auto, Ckk, Mitm, Ss] {
                assert_eq!(by(method, weights, settings, 1).difference, least, "{method:?} {seed}");
            }
        }
    }
    let (weights, settings) = (&random(38, 50, 1), &in_heaps(2));
    assert_eq!(by(Ss, weights, settings, 1).difference, by(Mitm, weights, settings, 1).difference);
}

#[test]
fn the_pool_agrees_with_heaps_found_afresh() {
    let control = &Control::new();
    for seed in 0..24 {
        let weights = random(15, [5, 12, 40][seed as usize % 3], seed);
        let settings = in_heaps(3 + seed as usize % 4);
        let instance = Instance::new(&weights, &settings, control).unwrap();
        // With too little memory for a pool, the search does without.
        let starved = &Control::new().memory_limit(20_000);
        let [pooled, fresh] = [control, starved]
            .map(|control| Problem::new(&instance).solve(Snp, control).unwrap().split);
        assert!(fresh.optimal && fresh.difference == pooled.difference, "{seed}");
    }
}

#[test]
fn the_staircase_agrees_with_the_sequential_search() {
    let (mut rng, control) = (ChaCha8Rng::seed_from_u64(2), &Control::new());
    for round in 0..800 {
        let (count, heaps) = (rng.random_range(7..12), rng.random_range(3..7));
        let words: Vec<String> = (0..count).map(|_| weight_of_kind(round % 8, &mut rng)).collect();
        let instance = Instance::new(&parsed(&words.join(" ")), &in_heaps(heaps), control).unwrap();
        let (items, work) = (&instance.items().0, &mut Work::new(control));
        let start = || multiway::Best::new(items, heuristics::first_fit(items, heaps));
        let (mut stepped, mut plain) = (start(), start());
        let alone = sequential::alone(&plain);
        let masks = (0..1u128 << (items.values.len() - alone)).map(u128::reverse_bits);
        let has_first_equals = |mask: &u128| {
            let has = |item: usize| mask << (item - alone) >> 127 == 1;
            let repeats = |&item: &usize| items.values[item] == items.values[item - 1];
            (alone + 1..items.values.len()).filter(repeats).all(|item| !has(item) || has(item - 1))
        };
        let masks: Vec<u128> = masks.filter(has_first_equals).collect();
        staircase::search(&mut stepped, alone, &masks, work).unwrap();
        sequential::search(&mut plain, true, work).unwrap();
        assert!(
            !stepped.is_beaten_by(&plain.heaps) && !plain.is_beaten_by(&stepped.heaps),
            "{words:?} in {heaps}"
        );
    }
}

#[test]
fn many_small_heaps_are_proved() {
    let roots: Vec<Weight> = (1..=30).map(Weight::sqrt).collect();
    for (weights, heaps) in [(&roots, 15), (&roots, 12), (&random(36, 30, 1), 12)] {
        assert!(by(Auto, weights, &in_heaps(heaps), 1).optimal);
    }
}

#[test]
fn a_trace_shows_each_move_or_each_better_split() {
    let column = |options: Value, field: &str| {
        let answer = &ask("solve", &["8 7 6 5 4"], options)[0];
        let steps = answer["trace"]["steps"].as_array().unwrap();
        Vec::from_iter(steps.iter().map(|step| step[field].as_str().unwrap())).join(" ")
    };
    assert_eq!(column(json!({"trace": true, "algorithm": "ffd"}), "sum"), "8 15 6 11 15");
    assert_eq!(column(json!({"trace": true, "algorithm": "kk"}), "difference"), "1 1 3 2");
    assert_eq!(column(json!({"trace": true, "target": "16.5"}), "difference"), "1.5 0.5");
    assert!(column(json!({"trace": true, "heaps": 3}), "difference").ends_with('3'));
}

#[test]
fn floyds_problem_has_its_known_differences() {
    for (last, known) in
        [(20, 7.16919e-5), (25, 3.47015e-6), (30, 3.95462e-8), (40, 1.91726e-10), (50, 1.42986e-13)]
    {
        let answer = &ask("solve", &[], json!({"sqrt": last}))[0];
        let difference: f64 = answer["difference"].as_str().unwrap().parse().unwrap();
        assert!((difference / known - 1.0).abs() < 1e-5 && answer["optimal"] == true, "{answer}");
    }
    let answer = &ask("solve", &[], json!({"sqrt": 20, "algorithm": "ffd"}))[0];
    assert!(answer["sums"].to_string().contains("\"30.81142194") && answer["optimal"] == false);
}

#[test]
fn the_split_does_not_depend_on_threads() {
    // Several perfect splits, which lie in different units.
    let weights = &random(44, 40, 5);
    assert_eq!(by(Ss, weights, &in_heaps(2), 1), by(Ss, weights, &in_heaps(2), 3));
}

#[test]
fn keys_widen_when_they_cannot_tell_sums_apart() {
    let huge =
        |weight: Weight| Weight::from(weight.digits + (num_bigint::BigUint::from(1u8) << 100));
    let light = random(22, 30, 2);
    let heavy: Vec<Weight> = light.iter().cloned().map(huge).collect();
    let lighter: Vec<Weight> = light.iter().map(|it| (&it.digits + (1u64 << 40)).into()).collect();
    assert_eq!(
        by(Auto, &heavy, &in_heaps(2), 1).difference,
        by(Gray, &lighter, &in_heaps(2), 1).difference
    );
}

#[test]
fn many_weights_are_proved_by_a_bound() {
    let prove = |weights: &[Weight], heaps| {
        let control = &Control::new().time_limit(Duration::from_secs(60));
        solve(weights, &in_heaps(heaps), control).unwrap().solved().unwrap().difference
    };
    for (count, bits, heaps) in [(3000, 48, 2), (2000, 30, 7), (1000, 10, 100), (100, 30, 2)] {
        assert!(["0", "1"].contains(&prove(&random(count, bits, 3), heaps).as_str()));
    }
    let nearly_equal: Vec<Weight> = (0..1001).map(|more| (1_000_000_000 + more).into()).collect();
    assert_eq!(prove(&nearly_equal, 2), (1_000_000_000 - 250_000).to_string());
    let mut thousands: Vec<Weight> =
        random(500, 30, 4).iter().map(|it| (&it.digits * 1000u32).into()).collect();
    thousands.push(7.into());
    assert!(["7", "993"].contains(&prove(&thousands, 2).as_str()));
}

#[test]
fn a_stopped_run_gives_a_split_and_a_bound() {
    let weights: Vec<Weight> = (1..=200).map(Weight::sqrt).collect();
    for (heaps, control, expected) in [
        (2, Control::new().time_limit(Duration::ZERO), Limit::Time),
        (5, Control::new().time_limit(Duration::from_millis(20)), Limit::Time),
        (2, Control::new().memory_limit(100_000), Limit::Memory),
    ] {
        let verdict = solve(&weights, &in_heaps(heaps), &control).unwrap();
        let Verdict::Stopped { limit, best: Some(best), .. } = verdict else {
            panic!("{verdict:?}")
        };
        assert_eq!((limit, best.optimal, best.lower_bound.as_str()), (expected, false, "0"));
        assert_eq!(best.heaps.concat().len(), 200);
    }
}

#[test]
fn roots_are_exact() {
    for (radicand, outside, radical) in
        [(0, 0, 1), (72, 6, 2), (999_983 * 999_983 * 6, 999_983, 6), (35, 1, 35)]
    {
        assert_eq!(Term::new(1.into(), radicand), Term { coefficient: outside.into(), radical });
    }
    let difference = |text| by(Auto, &parsed(text), &in_heaps(2), 1).difference;
    assert_eq!(difference("√2 SQRT(8) 3*sqrt2 sqrt(0.25) .5"), "0");
    assert_eq!(difference("2^70 2^70+3"), "3");
    assert_eq!(difference("0.1 0.2 0.3"), "0");
    assert_eq!(difference("sqrt(2) 1"), "0.4142135623730950");
    assert_eq!(difference("sqrt(1000000000001) 1e6"), "0.0000004999999999998750");
}

#[test]
fn requests_are_answered_or_refused_with_a_cause() {
    let answer = &ask("solve", &["8", "7", "6, 5; 4"], json!({}))[0];
    assert_eq!(
        (&answer["heaps"], &answer["difference"]),
        (&json!([[1, 2], [3, 4, 5]]), &json!("0"))
    );
    let answer =
        &ask("solve", &["id,kg\n1,2.5\n2,4\n3,9"], json!({"target": "7", "column": "kg"}))[0];
    assert_eq!((&answer["heaps"], &answer["difference"]), (&json!([[1, 2], [3]]), &json!("0.5")));
    assert_eq!(ask("solve", &["8 7 6 5 4"], json!({"compare": true})).len(), 8);
    assert_eq!(ask("verify", &["1,4"], json!({"sqrt": 4}))[0]["difference"], "0.1462643699419723");
    for (verb, arguments, options, cause) in [
        ("solve", &["3", "-4"][..], json!({}), "value 2: `-4` is negative"),
        ("solve", &["3\n4x"], json!({}), "value 2 (line 2): `4x` is not a number"),
        ("solve", &["1e99999"], json!({}), "more than 20,000 digits"),
        ("solve", &[], json!({}), "there are no weights"),
        ("solve", &["3"], json!({"heaps": 0}), "--heaps: give"),
        ("solve", &["3"], json!({"sqrt": 3}), "--sqrt: it cannot be combined"),
        ("solve", &["3"], json!({"target": "-1"}), "--target: `-1` is negative"),
        ("solve", &[], json!({"sqrt": 5, "algorithm": "dp"}), "dp needs whole multiples"),
        ("verify", &["3 4 5", "1 2/2 3"], json!({}), "heap 2 uses item 2 a second time"),
        ("verify", &["3 4 5", "[[1],[3]]"], json!({}), "item 2 is in no heap"),
        ("verify", &["3 4 5", "0"], json!({}), "the items are 1 to 3"),
        ("verify", &["3 4 5", "1/2 3"], json!({"heaps": 3}), "it has 2 heaps, not 3"),
        ("verify", &["3 4 5", "2 3"], json!({"target": "8"}), "passes the target by 1"),
    ] {
        let answer = ask(verb, arguments, options)[0].to_string();
        assert!(answer.contains(cause), "{answer}");
    }
}

#[test]
fn a_long_list_meets_the_limits_while_it_is_read() {
    // Reading to the end would find the fault.
    let list = "7 ".repeat(70_000) + "x";
    let request = testing::request("partition", "solve", &[&list], json!({}));
    for (control, limit) in [
        (Control::new().memory_limit(1 << 20), "memory"),
        (Control::new().time_limit(Duration::ZERO), "time"),
    ] {
        assert_eq!(testing::json_answers(&[&PARTITION], &request, &control)[0]["limit"], limit);
    }
}

#[test]
fn equal_sizes_agree_with_every_assignment() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for round in 0..150 {
        let (count, heaps) = (rng.random_range(1..8u32), rng.random_range(1..5usize));
        let mut numbers = Vec::from_iter((0..count).map(|_| rng.random_range(0..30u64)));
        numbers[0] *= 1 + round % 4;
        let ranges = (0..heaps.pow(count)).filter_map(|code| {
            let (mut sizes, mut sums) = (vec![0; heaps], vec![0; heaps]);
            for (place, number) in (0..).zip(&numbers) {
                let heap = code / heaps.pow(place) % heaps;
                (sizes[heap], sums[heap]) = (sizes[heap] + 1, sums[heap] + number);
            }
            let range = |all: &[u64]| all.iter().max().unwrap() - all.iter().min().unwrap();
            (range(&sizes) <= 1).then(|| range(&sums))
        });
        let weights = Vec::from_iter(numbers.iter().map(|it| it.to_string().parse().unwrap()));
        let settings = changed!(in_heaps(heaps), equal_sizes: true);
        let split = solve(&weights, &settings, &Control::new()).unwrap().solved().unwrap();
        assert_eq!(split.difference, ranges.min().unwrap().to_string(), "{numbers:?} in {heaps}");
    }
    let answer = ask("solve", &["2 2 3 3 4 14"], json!({ "equal_sizes": true })).remove(0);
    assert_eq!(answer["difference"].to_string().trim_matches('"'), "8");
}
