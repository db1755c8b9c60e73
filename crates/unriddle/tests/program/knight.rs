//! `unriddle knight`, through the solver.

use serde_json::{Value, json};
use unriddle::{Answer, Control, Request, Solver, Status};

fn under(control: &Control, verb: &str, arguments: &[&str], options: Value) -> Vec<Answer> {
    let request = json!({
        "family": "knight", "verb": verb, "arguments": arguments, "options": options
    });
    Solver::with_cache(None).answers(&serde_json::from_value::<Request>(request).unwrap(), control)
}

fn ask(verb: &str, arguments: &[&str], options: Value) -> Answer {
    under(&Control::new(), verb, arguments, options).pop().unwrap()
}

#[test]
fn our_own_output_verifies() {
    for size in ["1x1", "3x4", "9x4", "8x8", "12x5"] {
        let found = ask("solve", &[size], json!({ "from": "a1" }));
        let listed = ask("list", &[size], json!({ "limit": 1 }));
        for answer in [found, listed] {
            for text in [answer.to_string(), serde_json::to_string(&answer).unwrap()] {
                let checked = ask("verify", &[size, &text], json!({ "svg": true }));
                assert_eq!(checked.status(), Status::Solved, "{text}");
                assert_eq!(checked.field("tour"), answer.field("tour"));
                assert!(checked.svg().unwrap().contains("<polyline"));
            }
        }
    }
}

#[test]
fn a_seed_picks_the_tour() {
    let tour = |seed| ask("solve", &["8x8"], json!({ "closed": true, "seed": seed })).field("tour");
    assert_eq!(tour(1), tour(1));
    assert_ne!(tour(1), tour(2));
}

#[test]
fn each_method_answers_in_a_comparison() {
    let compare = |size, from| {
        let answers =
            under(&Control::new(), "solve", &[size], json!({ "compare": true, "from": from }));
        answers.iter().map(Answer::status).collect::<Vec<_>>()
    };
    assert_eq!(compare("8x8", "1,1"), [Status::Solved; 4]);
    let (none, gave_up) = (Status::Impossible, Status::Stopped);
    assert_eq!(compare("3x7", "2,4"), [none, gave_up, gave_up, none]);
}

#[test]
fn a_stopped_count_resumes_from_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let control = Control::new().checkpoint(folder.path().join("tours"));
    let count = |control: &Control, size| {
        under(control, "count", &[size], json!({ "closed": true, "mod": "10^6" })).remove(0)
    };
    let stopped = count(&control.clone().memory_limit(3 << 20), "6x7");
    assert_eq!((stopped.status(), stopped.field("count")), (Status::Stopped, None));
    assert_eq!(count(&control, "6x7").field("count"), Some("67638".into()));
    assert_eq!(count(&control, "6x6").status(), Status::Invalid);
}

#[test]
fn bad_requests_are_refused_at_once() {
    for (verb, size, options, cause) in [
        ("solve", "10001x10000", json!({}), "1 to 100,000,000 squares"),
        ("solve", "4294967296x4294967296", json!({}), "out of range"),
        ("solve", "5..8", json!({}), "only `count` takes a range"),
        ("solve", "8x8", json!({ "from": "9,1" }), "off the 8x8 board"),
        ("solve", "8x8", json!({ "from": "0,0" }), "count from 1"),
        ("solve", "8x8", json!({ "from": "middle" }), "not a square"),
        ("solve", "2000x2000", json!({ "svg": true }), "1,000,000 squares at most"),
        ("count", "1..12", json!({}), "too large to count"),
    ] {
        let answer = ask(verb, &[size], options);
        assert!(
            answer.status() == Status::Invalid && answer.to_string().contains(cause),
            "{answer}"
        );
    }
    let tight = Control::new().memory_limit(1 << 20);
    let answer = under(&tight, "solve", &["1000x1000"], json!({})).remove(0);
    assert_eq!(answer.field("limit"), Some("memory".into()));
}

#[test]
fn parts_merge_to_the_whole() {
    let part = |part| {
        let answer = ask("count", &["5x6"], json!({ "closed": true, "part": part }));
        assert_eq!(answer.field("count"), None);
        (part, json!(answer).to_string())
    };
    let merge = Request::merge(["1/2", "2/2"].map(part));
    let merged = Solver::with_cache(None).answers(&merge, &Control::new());
    assert_eq!(merged[0].field("count"), Some("8".into()));
}
