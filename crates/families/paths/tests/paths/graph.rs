//! Subgraphs, against trying every set of edges.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use unriddle_math::group::orbits::classes;
use unriddle_paths::graph::GRAPH;
use unriddle_paths::paths::PATHS;
use unriddle_request::{Answer, Status, testing};
use unriddle_runtime::Control;

pub type Edges = Vec<(u32, u32)>;

pub fn ask(family: &str, verb: &str, arguments: &[&str], options: &Value) -> Vec<Answer> {
    let request = testing::request(family, verb, arguments, options.clone());
    testing::answers(&[&GRAPH, &PATHS], &request, &Control::new())
}

pub fn field(family: &str, verb: &str, graph: &str, options: &Value, name: &str) -> Value {
    let answer = ask(family, verb, &[graph], options).remove(0);
    answer.field(name).unwrap_or_else(|| panic!("{graph} {options}: {answer}"))
}

/// With loops, parallel edges and lone vertices, in DIMACS.
pub fn random_graph(random: &mut ChaCha8Rng, is_directed: bool) -> (u32, Edges, String) {
    let vertices = random.random_range(1..=6);
    let edge = |random: &mut ChaCha8Rng| {
        (random.random_range(0..vertices), random.random_range(0..vertices))
    };
    let edges = (0..random.random_range(0..=9)).map(|_| edge(random)).collect_vec();
    let letter = if is_directed { 'a' } else { 'e' };
    let lines =
        edges.iter().map(|(from, to)| format!("\n{letter} {} {}", from + 1, to + 1)).join("");
    let text = format!("p edge {vertices} {}{lines}\n", edges.len());
    (vertices, edges, text)
}

pub fn subsets(edges: &Edges) -> impl Iterator<Item = (Vec<usize>, Edges)> {
    (0..edges.len()).powerset().map(|set| (set.clone(), set.iter().map(|&it| edges[it]).collect()))
}

pub fn degree(edges: &Edges, vertex: u32) -> usize {
    edges.iter().flat_map(|&(from, to)| [from, to]).filter(|&it| it == vertex).count()
}

/// `count` and `list` give just the expected sets, and `verify` takes what is listed.
pub fn agree(family: &str, graph: &str, options: &Value, expected: Vec<Vec<usize>>) {
    let count = field(family, "count", graph, options, "count");
    assert_eq!(count, expected.len().to_string(), "{graph} {options}");
    let mut by_length = options.clone();
    by_length["by_length"] = true.into();
    let sizes = expected.iter().counts_by(Vec::len);
    let lengths = 0..sizes.keys().max().map_or(0, |longest| longest + 1);
    let lengths = lengths.map(|it| sizes.get(&it).unwrap_or(&0).to_string()).collect_vec();
    assert_eq!(
        field(family, "count", graph, &by_length, "lengths"),
        json!(lengths),
        "{graph} {options}"
    );
    let listed = ask(family, "list", &[graph], options);
    let listed = listed.iter().filter(|it| it.status() != Status::Impossible).collect_vec();
    let edges = |answer: &&Answer| {
        let edges = answer.field("edges").unwrap_or_else(|| panic!("{graph} {options}: {answer}"));
        serde_json::from_value::<Vec<usize>>(edges)
            .unwrap()
            .iter()
            .map(|it| it - 1)
            .sorted()
            .collect_vec()
    };
    assert!(
        listed.iter().map(edges).sorted().eq(expected.into_iter().sorted()),
        "{graph} {options}"
    );
    if let Some(answer) = listed.last() {
        let verified = ask(family, "verify", &[graph, &answer.to_string()], options).remove(0);
        assert_eq!(verified.status(), Status::Solved, "{graph} {options}: {answer}: {verified}");
    }
}

#[test]
fn every_kind_agrees_with_every_set_of_edges() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let kinds = [
        "spanning-trees",
        "forests",
        "matchings",
        "perfect-matchings",
        "connected",
        "partitions",
        "partitions",
    ];
    for round in 0..700 {
        let ((vertices, edges, text), kind) = (random_graph(&mut random, false), kinds[round % 7]);
        let mut options = json!({ "kind": kind, "repeats": "keep" });
        let (wanted, weights) = (
            random.random_range(1..5),
            (0..vertices).map(|_| random.random_range(0..200)).collect_vec(),
        );
        let (mut sizes, mut bounds) = (0..=99, 0..=9999);
        if kind == "partitions" {
            options["parts"] = wanted.into();
        }
        if round % 3 == 0 {
            sizes = random.random_range(0..3)..=random.random_range(1..6);
            (options["min_length"], options["max_length"]) =
                (json!(sizes.start()), json!(sizes.end()));
        }
        if round % 7 == 6 {
            bounds = random.random_range(0..150)..=random.random_range(150..700);
            (options["min_weight"], options["max_weight"]) =
                (json!(bounds.start()), json!(bounds.end()));
            options["vertex_weights"] =
                (1..).zip(&weights).map(|(name, it)| format!("{name},{it}\r\n")).join("").into();
        }
        let is_kind = |set: &Edges| {
            let parts = classes(vertices as usize, set.iter().copied());
            let is_forest = parts.len() + set.len() == vertices as usize;
            let is_inner = |(from, to): &&(u32, u32)| {
                parts.iter().any(|it| it.contains(from) && it.contains(to))
            };
            match kind {
                "spanning-trees" => is_forest && parts.len() == 1,
                "forests" => is_forest,
                "matchings" => (0..vertices).all(|it| degree(set, it) <= 1),
                "perfect-matchings" => (0..vertices).all(|it| degree(set, it) == 1),
                "connected" => parts.len() == 1,
                _ => {
                    parts.len() == wanted
                        && edges.iter().filter(is_inner).count() == set.len()
                        && parts.iter().all(|part| {
                            bounds.contains(&part.iter().map(|&it| weights[it as usize]).sum())
                        })
                }
            }
        };
        let expected =
            subsets(&edges).filter(|(_, set)| sizes.contains(&set.len()) && is_kind(set));
        agree("graph", &text, &options, expected.map(|it| it.0).collect());
    }
}

#[test]
fn grids_have_their_known_counts() {
    for (size, options, count) in [
        ("8x8", json!({ "kind": "perfect-matchings" }), "12988816"),
        ("12x12", json!({ "kind": "perfect-matchings" }), "53060477521960000"),
        ("4x4", json!({ "kind": "spanning-trees" }), "100352"),
        ("8x8", json!({ "kind": "spanning-trees" }), "126231322912498539682594816"),
        (
            "8x8",
            json!({ "kind": "spanning-trees", "min_length": 1 }),
            "126231322912498539682594816",
        ),
        ("40x40", json!({ "kind": "connected", "max_length": 400 }), "0"),
        ("4x4", json!({ "kind": "partitions", "parts": 2 }), "627"),
        ("4x4", json!({ "kind": "partitions", "parts": 4, "max_weight": 4 }), "117"),
        ("5x5", json!({ "kind": "partitions", "parts": 5, "min_weight": 5 }), "4006"),
    ] {
        assert_eq!(field("graph", "count", size, &options, "count"), count, "{options}");
    }
    let ladders =
        ask("graph", "recurrence", &["2"], &json!({ "kind": "spanning-trees" })).remove(0);
    assert_eq!(ladders.field("coefficients"), Some(json!(["4", "-1"])), "{ladders}");
}

#[test]
fn determinants_agree_with_the_sweep() {
    let (random, mut nonzero) = (&mut ChaCha8Rng::seed_from_u64(5), 0);
    for round in 0..300 {
        let kind = ["perfect-matchings", "perfect-matchings", "spanning-trees"][round % 3];
        let (rows, cols) = (random.random_range(9..12), random.random_range(9..12));
        // Cells fill a corner, but for some holes. Trees get a smaller one.
        let side = if kind == "spanning-trees" { 4 } else { 10 };
        let all = (0..rows.min(side)).cartesian_product(0..cols.min(side));
        let mut cells: Vec<(usize, usize)> =
            all.filter(|_| random.random_range(0..25) > 0).collect();
        let excess = |cells: &[(usize, usize)]| {
            cells.iter().map(|it| [1, -1][(it.0 + it.1) % 2]).sum::<i32>()
        };
        while round % 10 > 0 && excess(&cells) != 0 {
            let at = random.random_range(0..cells.len());
            if excess(&cells[at..=at]) == excess(&cells).signum() {
                cells.remove(at);
            }
        }
        let sign = |cell| if cells.contains(&cell) { '.' } else { '#' };
        let picture =
            (0..rows).map(|row| String::from_iter((0..cols).map(|col| sign((row, col))))).join("/");
        let pairs = cells
            .iter()
            .tuple_combinations()
            .filter(|(a, b)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1);
        let edges = pairs
            .map(|(a, b)| format!("{},{}:{},{}", a.0 + 1, a.1 + 1, b.0 + 1, b.1 + 1))
            .collect_vec();
        let mut options = json!({"kind": kind, "by_length": true, "format": "picture"});
        for name in ["through_edge", "avoid_edge"] {
            let some =
                (0..random.random_range(0..4)).map(|_| &edges[random.random_range(0..edges.len())]);
            options[name] = json!(some.collect_vec());
        }
        let count = |options: &Value, method| {
            let answer = ask("graph", "count", &[&picture], options).remove(0);
            assert_eq!(answer.field("algorithm"), Some(json!(method)), "{picture}: {answer}");
            answer.field("lengths").unwrap()
        };
        let lengths = count(&options, "determinant");
        // This bound rules nothing out, but takes a sweep.
        options["max_length"] = json!(999);
        assert_eq!(lengths, count(&options, "frontier"), "{picture} {options}");
        nonzero += usize::from(lengths != json!([]));
    }
    assert!((100..280).contains(&nonzero), "{nonzero}");
}

#[test]
fn what_does_not_apply_is_refused_by_name() {
    for (verb, options, cause) in [
        ("count", json!({}), "kind"),
        ("count", json!({ "kind": "forests", "parts": 2 }), "only to partitions"),
        ("count", json!({ "kind": "partitions" }), "parts"),
        ("count", json!({ "kind": "forests", "through_edge": "a:c" }), "no edge leads"),
        ("reliability", json!({ "probability": "1.5" }), "from 0 to 1"),
        ("reliability", json!({ "probability": "0.5", "terminal": "z" }), "no vertex `z`"),
    ] {
        let answer = ask("graph", verb, &["a-b/b-c"], &options).remove(0);
        assert!(
            answer.status() == Status::Invalid && answer.to_string().contains(cause),
            "{answer}"
        );
    }
}

#[test]
fn a_sweep_that_cannot_fit_stops_long_before_the_limit() {
    let jobs = [
        ("graph", "count", json!({"kind": "forests"})),
        ("graph", "count", json!({"kind": "matchings", "max_length": 40})),
        ("graph", "sample", json!({"kind": "matchings"})),
        ("graph", "reliability", json!({"probability": "0.9"})),
        ("paths", "count", json!({"through": "2,2"})),
        ("paths", "count", json!({"cycles": true})),
        ("paths", "best", json!({"cycles": true})),
    ];
    for (family, verb, options) in jobs {
        let request = testing::request(family, verb, &["70x70"], options);
        let answer = &testing::json_answers(
            &[&GRAPH, &PATHS],
            &request,
            &Control::new().memory_limit(2 << 30),
        )[0];
        assert_eq!(answer["limit"], "memory");
        assert!(answer["notes"].to_string().contains("would need over"), "{answer}");
        assert!(answer["stats"]["memory_bytes"].as_u64().unwrap() < 1 << 29, "{answer}");
    }
}

#[test]
fn a_recurrence_gives_later_counts() {
    let routes = [json!({"cycles": true}), json!({"all_pairs": true}), json!({})];
    let routes =
        routes.into_iter().cartesian_product([false, true]).map(|(mut options, is_full)| {
            options["hamiltonian"] = is_full.into();
            ("paths", options)
        });
    let jobs = routes.chain([("graph", json!({"kind": "partitions", "parts": 3}))]);
    let number = |value: &Value| value.as_str().unwrap().parse::<num_bigint::BigInt>().unwrap();
    for ((family, options), rows) in
        jobs.cartesian_product(2..=4).filter(|it| it.1 < 4 || it.0.0 == "paths")
    {
        let coefficients = field(family, "recurrence", &rows.to_string(), &options, "coefficients");
        let coefficients = coefficients.as_array().unwrap().iter().map(number);
        // Past the terms that it was fitted to.
        let states = field(family, "recurrence", &rows.to_string(), &options, "states");
        let last = 2 * states.as_u64().unwrap() as usize + 3;
        let count =
            |cols| number(&field(family, "count", &format!("{rows}x{cols}"), &options, "count"));
        let terms = coefficients.enumerate().map(|(back, it)| it * count(last - 1 - back));
        assert_eq!(terms.sum::<num_bigint::BigInt>(), count(last), "{rows} {options}");
    }
}

/// The field of the first answer, or else its words.
pub fn outcome(family: &str, verb: &str, graph: &str, options: Value, name: &str) -> String {
    let answer = ask(family, verb, &[graph], &options).remove(0);
    answer.field(name).map_or(answer.to_string(), |it| it.to_string().replace('"', ""))
}

#[test]
fn vertex_weights_are_read_from_tables_and_dicts() {
    for (weights, expected) in [
        ("Census 2020\na 1\nb 2\nc 3\n", "1"),
        (",id,name,pop\n0,c,Cee,3\n1,a,Ay,1\n2,b,Bee,2\n", "1"),
        ("pop;id\n1;a\n2;b\n3;c\n", "1"),
        ("{'a': 1, 'b': 2, 'c': 3}", "1"),
        ("id,area,pop\na,5,1\nb,5,2\nc,5,3\n", "could be `area` or `pop`"),
        ("z 1\nb 2\nc 3\n", "line 1"),
    ] {
        let options =
            json!({"kind": "partitions", "parts": 2, "max_weight": 3, "vertex_weights": weights});
        let found = outcome("graph", "count", "a-b/b-c", options, "count");
        assert!(
            found == expected || expected.len() > 1 && found.contains(expected),
            "{weights}: {found}"
        );
    }
}

#[test]
fn trees_without_a_sweep_agree_with_the_sweep() {
    let random = &mut ChaCha8Rng::seed_from_u64(9);
    for round in 0..60 {
        let mut edge = |_| {
            let [from, to, weight] = [5, 5, 4].map(|most| random.random_range(0..most));
            format!("v{from} v{to} {weight}")
        };
        let graph = &format!("v0 v1 2\n{}\n", (0..7).map(&mut edge).join("\n"));
        let mut options = json!({"kind": "spanning-trees", "repeats": "keep", "count": 1000, "heaviest": round % 2 == 0});
        if round % 3 == 0 {
            options["avoid_edge"] = json!("v0:v1");
        }
        let trees = |verb, options: &Value| {
            let answers = ask("graph", verb, &[graph], options);
            answers
                .iter()
                .filter_map(|it| {
                    Some((it.field("cost")?.to_string(), it.field("edges")?.to_string()))
                })
                .collect_vec()
        };
        let direct = trees("best", &options);
        // A least size rules nothing out, but takes a sweep.
        options["min_length"] = json!(1);
        let swept = trees("best", &options);
        assert!(direct.iter().map(|it| &it.0).eq(swept.iter().map(|it| &it.0)), "{graph}");
        assert!(direct.iter().sorted().eq(swept.iter().sorted()), "{graph}");
    }
    let picks = ask(
        "graph",
        "sample",
        &["2x3"],
        &json!({"kind": "spanning-trees", "count": 3000, "seed": 1}),
    );
    let counts = picks.iter().counts_by(ToString::to_string);
    assert!(counts.len() == 15 && counts.values().all(|it| (150..250).contains(it)), "{counts:?}");
    assert_eq!(field("graph", "best", "40x40", &json!({"kind": "spanning-trees"}), "length"), 1599);
}
