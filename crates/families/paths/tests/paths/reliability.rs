//! The chance that a network stays up.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use unriddle_math::group::orbits::classes;
use unriddle_paths::graph::GRAPH;
use unriddle_request::testing;
use unriddle_runtime::Control;

use crate::graph::{Edges, field, outcome, random_graph, subsets};

#[test]
fn reliability_agrees_with_every_set_of_edges_and_keeps_small_chances() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for round in 0..200 {
        let (vertices, edges, text) = random_graph(&mut random, false);
        let terminals =
            (0..vertices).filter(|&it| it == 0 || round % 2 == 0 || random.random()).collect_vec();
        let joins = |set: &Edges| {
            classes(vertices as usize, set.iter().copied())
                .iter()
                .any(|part| terminals.iter().all(|it| part.contains(it)))
        };
        let chance = |set: &Edges| {
            0.7f64.powi(set.len() as i32) * 0.3f64.powi((edges.len() - set.len()) as i32)
        };
        let expected: f64 = subsets(&edges).filter(|it| joins(&it.1)).map(|it| chance(&it.1)).sum();
        let names = terminals.iter().map(|it| (it + 1).to_string()).collect_vec();
        let options = json!({ "probability": "0.7", "terminal": names, "repeats": "keep" });
        for (name, expected) in [("probability", expected), ("failure", 1.0 - expected)] {
            let found = field("graph", "reliability", &text, &options, name).as_f64().unwrap();
            assert!((found - expected).abs() < 1e-13, "{text} {options}");
        }
    }
    // A triangle fails when two edges do.
    let failure = field(
        "graph",
        "reliability",
        "a-b 0.99999999/b-c 0.99999999/a-c 0.99999999",
        &json!({}),
        "failure",
    );
    assert!((failure.as_f64().unwrap() / (3e-16 - 2e-24) - 1.0).abs() < 1e-13);
}

#[test]
fn chances_come_only_from_a_column_that_names_them() {
    for (graph, expected) in [
        ("from,to,length,probability/a,b,0.5,0.5/b,c,0.4,0.25", "0.125"),
        ("from,to,weight,Reliability/a,b,1,0.5/b,c,1,0.25", "0.125"),
        ("from,to,weight/a,b,0.5/b,c,0.25", "0.125"),
        ("a b 0.0012345678901234567/b c 1", "0.00123456789012345"),
        ("from,to,failure_probability/a,b,0.1/b,c,0.2", "or that it fails"),
        ("from,to,length/a,b,0.1/b,c,0.2", "or other data"),
        ("graph { a -- b [weight=0.5, p=0.9] }", "--weight p"),
    ] {
        let found = outcome("graph", "reliability", graph, json!({}), "probability");
        assert!(found.contains(expected), "{graph}: {found}");
    }
    let tiny = outcome("graph", "reliability", "2x100", json!({"probability": "0.001"}), "words");
    assert!(tiny.contains("probability under 1e-300"), "{tiny}");
}

#[test]
fn a_stopped_sweep_resumes_to_the_same_digits() {
    let folder = tempfile::tempdir().unwrap();
    let run = |probability: &str, memory: u64| {
        let options = json!({"probability": probability});
        let request = testing::request("graph", "reliability", &["11x11"], options);
        testing::json_answers(
            &[&GRAPH],
            &request,
            &Control::new().memory_limit(memory).checkpoint(folder.path().join("saved")),
        )
        .remove(0)
    };
    let steps = |answer: &serde_json::Value| answer["stats"]["nodes"].as_u64().unwrap_or(0);
    let (stopped, resumed, again) = (run("0.9", 3 << 20), run("0.9", 1 << 30), run("0.9", 1 << 30));
    let whole = field("graph", "reliability", "11x11", &json!({"probability": "0.9"}), "failure");
    assert_eq!(stopped["limit"], "memory");
    assert_eq!([&resumed["failure"], &again["failure"]], [&whole; 2]);
    assert!(
        steps(&stopped) > 0 && steps(&resumed) > 0 && steps(&again) == 0,
        "{stopped} {resumed} {again}"
    );
    assert_eq!(run("0.8", 1 << 30)["status"], "invalid");
}
