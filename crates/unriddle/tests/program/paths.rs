//! `unriddle paths`, through the program.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{User, field};

/// A user of `paths`.
struct Desk(User);

impl Desk {
    fn new() -> Self {
        Self(User::new())
    }

    fn stdout(&self, args: &[&str]) -> String {
        self.0.run("", args).stdout
    }

    fn answers(&self, verb: &str, arguments: &[&str], options: &str) -> Vec<Value> {
        self.0.all(&format!("paths {verb} {options}"), arguments)
    }

    fn count(&self, graph: &str, options: &str) -> Value {
        self.answers("count", &[graph], options).remove(0)
    }
}

const TWELVE: &str = "182413291514248049241470885236";
const ROADS: &str = "Roads\r\nfrom;to;km\r\nNew York;Boston;0,1\r\nBoston;Salem;0,2\r\n\
                     New York;Salem;5\r\nNew York;Salem;7\r\n";

#[test]
fn published_counts() {
    let desk = Desk::new();
    for (graph, options, count) in [
        ("8", "", "789360053252"),
        ("12×12", "", TWELVE),
        ("8x8", "--from 8,1 --to 1,8", "789360053252"),
        ("8x8", "--algorithm frontier --mod 1000", "252"),
        ("3x31", "", "3885985719349849"),
        ("31x3", "--algorithm recurrence", "3885985719349849"),
        ("7x7", "--cycles", "487150371"),
        ("8x8", "--cycles --hamiltonian", "4638576"),
        ("8x8", "--max-length 14", "3432"),
        ("8x8", "--max-length 13", "0"),
        ("S../.#./..T", "", "2"),
        ("3x3", "--to 3,3 --to 1,3", "23"),
        ("3x3", "--to 3,3 --to (3,3) --mod 5", "2"),
        ("D~{", "--cycles", "37"),
        ("a->b/b->c/c->a", "", "6"),
        ("a-b/c-d", "--from a --to d", "0"),
        ("p edge 3 3/e 1 2/e 2 3/e 1 3/l 1/t 1 3", "", "1"),
        ("p edge 3 3/e 1 2/e 2 3/e 1 3/l 1/t 1 3", "--max-length 2 --all-pairs", "6"),
    ] {
        assert_eq!(desk.count(graph, options)["count"], count, "{graph} {options}");
    }
    let lengths = json!(["0", "0", "0", "0", "6", "0", "4", "0", "2"]);
    assert_eq!(desk.count("3x3", "--by-length")["lengths"], lengths);
}

#[test]
fn ranges_and_long_strips() {
    let desk = Desk::new();
    assert_eq!(desk.stdout(&["paths", "count", "1..4", "--bfile"]), "1 1\n2 2\n3 12\n4 184\n");
    let counts = |options| field(&desk.answers("count", &["4x1..30"], options), "count");
    assert_eq!(counts("--algorithm recurrence"), counts("--algorithm grid"));
    assert_eq!(desk.count("2x1000000000001", "--mod 3")["count"], "1");
    let answers = desk.answers("count", &["30..40"], "--memory-limit 1G");
    assert_eq!(field(&answers, "limit"), json!(["memory"]));
    assert!(answers[0]["memory_needed"].as_u64().unwrap() > 1 << 30);
    assert_eq!(desk.count("99999999999", "")["limit"], "memory");
    let recurrence = desk.answers("recurrence", &["3"], "").remove(0);
    assert_eq!(recurrence["coefficients"], json!(["4", "-3", "2", "1"]));
}

#[test]
fn every_method_agrees() {
    for (graph, options) in [("4x4", ""), ("3x4", "--cycles"), ("E~~w", "--max-length 3")] {
        let answers = Desk::new().answers("count", &[graph], &format!("--compare {options}"));
        assert!(answers.len() >= 5 && answers[0]["count"].is_string());
        assert!(answers.iter().all(|answer| answer["count"] == answers[0]["count"]), "{answers:?}");
    }
}

#[test]
fn lists_are_complete() {
    let desk = Desk::new();
    let paths = |options| -> HashSet<String> {
        desk.answers("list", &["4x4"], options).iter().map(|it| it["path"].to_string()).collect()
    };
    assert_eq!((paths("").len(), paths("")), (184, paths("--algorithm frontier")));
    for verb in ["list", "sample", "best"] {
        let answers = desk.answers(verb, &["3x3"], "--cycles --hamiltonian");
        assert_eq!(field(&answers, "status"), json!(["impossible"]));
    }
}

#[test]
fn samples_pass_verify_on_the_echoed_input() {
    let desk = Desk::new();
    for (graph, options) in [
        ("6x6", ""),
        ("4x4", "--cycles --hamiltonian"),
        ("..S/.#./T..", "--max-length 4"),
        (ROADS, "--cycles"),
        (ROADS, "--all-pairs"),
    ] {
        let sample = || desk.answers("sample", &[graph], &format!("--count 4 --seed 7 {options}"));
        let samples = sample();
        assert_eq!((samples.len(), field(&samples, "edges")), (4, field(&sample(), "edges")));
        for sample in samples {
            let moves: Vec<String> = serde_json::from_value(sample["moves"].clone()).unwrap();
            let arguments = [sample["input"].as_str().unwrap(), &moves.join(" ")];
            let verified = desk.answers("verify", &arguments, options).remove(0);
            assert_eq!(verified["path"], sample["path"], "{verified}");
        }
    }
}

#[test]
fn verify_names_the_first_fault() {
    for (route, options, fault) in [
        ("1,2 2,2", "", "starts at `1,2`"),
        ("1,1 2,2 9,9", "", "step 1: no edge"),
        ("1,1 1,2 1,1", "", "step 2: `1,1` is visited twice"),
        ("1,1 1,2", "", "ends at `1,2`"),
        ("1,1 1,2 2,2", "--hamiltonian", "never visits `2,1`"),
        ("1,1 1,2 2,2", "--max-length 1", "step 2: this passes"),
        ("1,1 1,2 1,1", "--cycles", "used twice"),
        ("1,1 1,2 2,2 2,1", "--cycles", "does not return"),
    ] {
        let answer = Desk::new().answers("verify", &["2x2", route], options).remove(0);
        assert!(answer["reason"].as_str().unwrap().contains(fault), "{answer}");
    }
}

#[test]
fn best_is_exact_and_tells_parallel_edges_apart() {
    let desk = Desk::new();
    let best = |options| desk.answers("best", &[ROADS, "--from", "New York"], options);
    let answers = best("--to Salem --count 9 --svg a.svg");
    assert_eq!(field(&answers, "cost"), json!([0.3, 5, 7]));
    assert_eq!(field(&answers, "edges"), json!([[1, 2], [3], [4]]));
    assert_eq!(answers[0]["path"], json!(["New York", "Boston", "Salem"]));
    assert!(desk.0.read("a.svg").contains("New York"));
    assert_eq!(field(&best("--to Salem --heaviest"), "cost"), json!([7]));
}

#[test]
fn parts_merge() {
    let desk = Desk::new();
    for (graph, options, count) in
        [("12x12", "", TWELVE), ("5x5", "--cycles", "9349"), ("3x3", "--to 3,3 --to 1,3", "23")]
    {
        for part in ["1", "2", "3"] {
            desk.0
                .write(part, &desk.count(graph, &format!("--part {part}/3 {options}")).to_string());
        }
        let merged: Value = desk.stdout(&["merge", "3", "1", "2", "--json"]).parse().unwrap();
        assert_eq!(merged["count"], count);
        assert!(desk.stdout(&["merge", "1", "2", "--json"]).contains("invalid"));
    }
}

#[test]
fn a_stopped_count_resumes_from_its_checkpoint() {
    let (squares, cycles) = ("69450664761521361664274701548907358996488", "27359264067916806101");
    for (graph, options, count) in [("14x14", "", squares), ("10x10", "--cycles", cycles)] {
        let desk = Desk::new();
        let run =
            |graph, ms| desk.count(graph, &format!("{options} --checkpoint c --time-limit {ms}ms"));
        assert_eq!(run(graph, 1)["status"], "stopped");
        let mut answers = (1..16).map(|doublings| run(graph, 1 << doublings));
        assert_eq!(answers.find(|answer| answer["status"] != "stopped").unwrap()["count"], count);
        assert_eq!(run(graph, 9000)["count"], count);
        assert_eq!(run("5x5", 9000)["status"], "invalid");
    }
}

#[test]
fn bad_requests_are_named() {
    let desk = Desk::new();
    for (graph, options, error) in [
        ("4x4", "--cycles --from 1,1", "--cycles cannot be combined with --from"),
        ("4x4", "--to 5,5", "--to: there is no vertex `5,5`"),
        ("4x4", "--transpositions", "needs --algorithm backtrack"),
        ("4x4", "--cycles --algorithm grid", "opposite corners"),
        ("4x4", "--cycles --device gpu", "no GPU path"),
        ("1..4", "--checkpoint c", "a range"),
        ("9999x9999", "--cycles", "over the limit"),
        ("#./..", "", "give --from"),
        (ROADS, "--from boston --to Salem", "try `Boston`"),
        (ROADS, "--to Boston", "one end is missing; name neither for all pairs, or give --from"),
    ] {
        let answer = desk.count(graph, options);
        assert!(answer["error"].as_str().unwrap().contains(error), "{answer}");
    }
}

#[test]
fn easy_questions_on_large_graphs_need_no_sweep() {
    let desk = Desk::new();
    let best = desk.answers("best", &["60x60"], "--count 3 --time-limit 20s");
    assert_eq!(field(&best, "cost"), json!([118, 118, 118]));
    // 198 choose 99.
    let shortest = "22750883079422934966181954039568885395604168260154104734000";
    assert_eq!(desk.count("100x100", "--max-length 198 --time-limit 20s")["count"], shortest);
    for (graph, options) in [("30x30", ""), ("31x31", "--cycles"), ("31x31", "--from 1,2")] {
        let options = &format!("--hamiltonian --time-limit 20s {options}");
        assert_eq!(desk.count(graph, options)["count"], "0");
        for verb in ["list", "sample", "best"] {
            assert_eq!(desk.answers(verb, &[graph], options)[0]["status"], "impossible");
        }
    }
}

#[test]
fn a_sweep_that_is_out_of_memory_stops() {
    let answer = Desk::new().count("12x12", "--cycles --memory-limit 1M --time-limit 60s");
    assert_eq!(answer["limit"], "memory");
}

#[test]
fn a_checkpoint_does_not_cost_a_dense_graph_its_search() {
    let complete: String =
        (0..30).flat_map(|a| (0..a).map(move |b| format!("{a} {b}\n"))).collect();
    let answer = Desk::new().count(&complete, "--max-length 9 --checkpoint c --time-limit 20s");
    assert_eq!(answer["count"], "57232912346835");
}

#[test]
fn a_picture_replaces_only_a_picture() {
    let desk = Desk::new();
    desk.0.write("roads.csv", ROADS);
    let draw = |options| field(&desk.answers("sample", &["roads.csv"], options), "status");
    assert!(draw("--svg roads.csv").as_array().unwrap().contains(&json!("invalid")));
    assert_eq!(desk.0.read("roads.csv"), ROADS);
    assert_eq!([draw("--svg a"), draw("--svg a")], [json!(["solved"]), json!(["solved"])]);
}
