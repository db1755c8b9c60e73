//! Parts that share a sweep, against the count in one piece.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use unriddle_paths::graph::GRAPH;
use unriddle_paths::knight::KNIGHT;
use unriddle_paths::paths::PATHS;
use unriddle_request::{Request, testing};
use unriddle_runtime::Control;

fn run(request: &Request, control: &Control) -> Value {
    testing::json_answers(&[&GRAPH, &KNIGHT, &PATHS], request, control).remove(0)
}

fn count(family: &str, input: &str, options: &Value, more: Value, control: &Control) -> Value {
    let options = [options, &more].into_iter().flat_map(|it| it.as_object().unwrap().clone());
    run(&testing::request(family, "count", &[input], options.collect()), control)
}

/// The parts, which must merge into the whole count.
fn split(family: &str, input: &str, options: &Value, of: u64) -> Vec<Value> {
    let count = |more| count(family, input, options, more, &Control::new().threads(1));
    let part = |index| count(json!({"part": format!("{index}/{of}"), "plan": "split"}));
    let (parts, whole) = ((1..=of).map(part).collect_vec(), count(json!({})));
    let merged = run(&Request::merge([("parts", parts.iter().join("\n"))]), &Control::new());
    assert!(whole["count"].is_string(), "{input} {options}: {whole}");
    assert_eq!(merged["count"], whole["count"], "{input} {options}");
    parts
}

#[test]
fn parts_add_up_on_any_graph() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for _ in 0..400 {
        let (vertices, letter) =
            (random.random_range(2..=12), ["e", "a"][random.random_range(0..2)]);
        let edges = random.random_range(0..=3 * vertices);
        let mut vertex = || random.random_range(1..=vertices);
        let lines = (0..edges).map(|_| format!("{letter} {} {}\n", vertex(), vertex())).join("");
        let [a, b, c, d] = [(); 4].map(|()| vertex().to_string());
        let mut options = match random.random_range(0..6) {
            0 => json!({"cycles": true}),
            1 => json!({"all_pairs": true}),
            2 => json!({"from": a, "to": [b, c]}),
            3 if [&a, &b, &c, &d].into_iter().all_unique() => {
                json!({"pair": [format!("{a}:{b}"), format!("{c}:{d}")]})
            }
            _ => json!({"from": a, "to": b}),
        };
        options["repeats"] = json!("keep");
        match random.random_range(0..8) {
            0 => options["hamiltonian"] = json!(true),
            1 => options["max_length"] = json!(random.random_range(0..8)),
            2 => options["min_length"] = json!(random.random_range(0..6)),
            3 => options["through"] = json!(d),
            4 => options["mod"] = json!(7),
            _ => {}
        }
        let graph = format!("p edge {vertices} {edges}\n{lines}");
        split("paths", &graph, &options, random.random_range(1..=9));
    }
}

#[test]
fn parts_add_up_for_every_kind() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    let kinds =
        ["spanning-trees", "forests", "connected", "matchings", "perfect-matchings", "partitions"];
    for kind in kinds.into_iter().cycle().take(420) {
        let vertices = random.random_range(1..=14);
        let edges = random.random_range(0..=2 * vertices + 2);
        let mut vertex = || random.random_range(1..=vertices);
        let lines = (0..edges).map(|_| format!("e {} {}\n", vertex(), vertex())).collect_vec();
        let mut options = json!({"kind": kind, "repeats": "keep"});
        if kind == "partitions" {
            options["parts"] = json!(random.random_range(1..=5));
        }
        let edge = lines.first().map(|line| line[2..].trim().replace(' ', ":"));
        match random.random_range(0..8) {
            0 => options["max_length"] = json!(random.random_range(0..12)),
            1 => options["min_length"] = json!(random.random_range(0..12)),
            2 => options["avoid_edge"] = json!(edge),
            3 => options["mod"] = json!(7),
            4 if kind == "partitions" => options["max_weight"] = json!(vertices / 2),
            _ => {}
        }
        let graph = format!("p edge {vertices} {edges}\n{}", lines.concat());
        split("graph", &graph, &options, random.random_range(1..=9));
    }
    // Here a state is several words.
    let dense = (0..9).tuple_combinations().map(|(a, b)| format!("v{a} v{b}\n")).join("");
    split("graph", &format!("{dense}v0 w\nv8 w\n"), &json!({"kind": "connected"}), 5);
    split("graph", "9x9", &json!({"kind": "spanning-trees"}), 11);
}

#[test]
fn each_part_has_a_share_of_the_work() {
    let jobs = [
        ("paths", "10x10", json!({"cycles": true})),
        ("paths", "9x9", json!({"through": "3,3"})),
        ("graph", "14x14", json!({"kind": "matchings"})),
        ("graph", "9x9", json!({"kind": "partitions", "parts": 2})),
        ("knight", "6x6", json!({"closed": true})),
        ("knight", "5x6", json!({"from": "1,1"})),
    ];
    for (family, board, options) in &jobs {
        let nodes = |answer: &Value| answer["stats"]["nodes"].as_u64().unwrap();
        let largest = split(family, board, options, 8).iter().map(nodes).max().unwrap();
        let whole = nodes(&count(family, board, options, json!({}), &Control::new()));
        assert!(2 * largest < whole, "{board} {options}: {largest} of {whole}");
    }
    split("paths", "5x5", &json!({}), 300);
}

/// Stored parts name the choice that they made, so another choice needs a plan of a new name.
#[test]
fn the_plan_stays_as_released() {
    let plan = |family, board, options| {
        let answer = count(family, board, &options, json!({"part": "1/1000"}), &Control::new());
        let plan = &answer["partial"]["ledger"]["plan"];
        let split = plan["problem"].as_str().unwrap().rsplit(' ').next().unwrap().to_owned();
        (plan["name"].as_str().unwrap().to_owned(), split)
    };
    assert_eq!(
        plan("paths", "17x17", json!({"cycles": true})),
        ("sweep-split".into(), "447f9d7f5b8e41e6".into())
    );
    assert_eq!(plan("paths", "17x17", json!({"cycles": true, "plan": "whole"})).0, "paths-graph");
    assert_eq!(plan("paths", "6x6", json!({"cycles": true})).0, "paths-graph");
    assert_eq!(plan("knight", "6x6", json!({"closed": true})).0, "knight-frontier");
}

/// What a unit holds is as much a part of the plan as the order is.
#[test]
fn the_units_of_each_mark_stay_as_released() {
    let kinds = [
        json!({"kind": "matchings"}),
        json!({"kind": "forests"}),
        json!({"kind": "partitions", "parts": 3}),
    ];
    let values = kinds.map(|options| {
        let more = json!({"part": "2/3", "plan": "split", "mod": 1_000_003});
        let ledger =
            count("graph", "7x7", &options, more, &Control::new())["partial"]["ledger"].take();
        ledger["values"][0].as_str().unwrap().to_owned()
    });
    assert_eq!(values, ["795804", "529008", "549615"]);
}

#[test]
fn a_part_resumes_in_the_plan_that_it_began_with() {
    let folder = tempfile::tempdir().unwrap();
    let kept = |name: &str| Control::new().checkpoint(folder.path().join(name));
    let options = &json!({"cycles": true, "part": "2/3"});
    let whole = count("paths", "17x17", options, json!({"plan": "whole"}), &kept("whole"));
    let resumed = count("paths", "17x17", options, json!({}), &kept("whole"));
    assert_eq!(resumed["partial"], whole["partial"]);

    for (family, board, options) in [
        ("paths", "12x12", options),
        ("graph", "10x10", &json!({"kind": "forests", "part": "2/3"})),
    ] {
        let part =
            |control: &Control| count(family, board, options, json!({"plan": "split"}), control);
        assert_eq!(part(&kept(family).memory_limit(1 << 19))["limit"], "memory");
        let (resumed, fresh) = (part(&kept(family)), part(&Control::new()));
        assert_eq!(resumed["partial"], fresh["partial"]);
        assert!(resumed["stats"]["nodes"].as_u64() < fresh["stats"]["nodes"].as_u64());
    }
}
