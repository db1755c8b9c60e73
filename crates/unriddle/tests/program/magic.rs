//! `magic`, through requests.

use std::time::Duration;

use serde_json::{Value, json};
use unriddle::{Answer, Control, Request, Solver, Status};

fn request(verb: &str, input: &str) -> Request {
    Request::new("magic", verb).argument(input)
}

fn answer_under(request: &Request, control: &Control) -> Answer {
    Solver::with_cache(None).answers(request, control).remove(0)
}

fn answer(request: &Request) -> Answer {
    answer_under(request, &Control::new())
}

#[test]
fn what_is_printed_verifies() {
    for order in ["1", "3", "6", "12"] {
        let solved = answer(&request("solve", order));
        let rows = solved.field("square").unwrap().to_string();
        for text in [solved.to_string(), json!(solved).to_string(), rows] {
            assert_eq!(answer(&request("verify", &text)).field("sum"), solved.field("sum"));
        }
    }
}

#[test]
fn parts_merge_to_the_count() {
    let corner = "1 . . ./. . . ./. . . ./. . . .";
    for (input, method, count) in
        [("4", "series", "880"), (corner, "propagate", "208"), ("1 1/. .", "auto", "0")]
    {
        let whole = request("count", input).option("distinct", true).option("algorithm", method);
        let parts = ["1/3", "2/3", "3/3"]
            .map(|part| (part, json!(answer(&whole.clone().option("part", part))).to_string()));
        assert_eq!(answer(&Request::merge(parts)).field("count"), Some(count.into()));
    }
}

#[test]
fn a_checkpoint_serves_its_own_count() {
    let folder = tempfile::tempdir().unwrap();
    let control = &Control::new().checkpoint(folder.path().join("four"));
    let count = request("count", "4").option("mod", "1000");
    let (first, again) = (answer_under(&count, control), answer_under(&count, control));
    assert_eq!(
        [first.field("count"), again.field("count")],
        [Some("40".into()), Some("40".into())]
    );
    assert_eq!(again.field("stats").unwrap()["nodes"], Value::from(0));
    assert_eq!(answer_under(&count.option("distinct", true), control).status(), Status::Invalid);
}

#[test]
fn limits_stop_or_refuse() {
    let hurried = Control::new().time_limit(Duration::from_millis(20));
    let stopped = answer_under(&request("count", "5"), &hurried);
    assert_eq!((stopped.status(), stopped.field("count")), (Status::Stopped, None));
    let cramped = Control::new().memory_limit(1 << 20);
    assert_eq!(answer_under(&request("solve", "2000"), &cramped).status(), Status::Stopped);
    for (verb, input) in [("count", "6"), ("count", "1..6"), ("solve", "2001"), ("list", "201")] {
        assert_eq!(answer(&request(verb, input)).status(), Status::Invalid, "{verb} {input}");
    }
}

#[test]
fn squares_and_small_searches_are_drawn() {
    let drawn = |verb, input| answer(&request(verb, input).option("svg", true));
    assert!(drawn("solve", "4").svg().unwrap().contains("16"));
    assert_eq!(drawn("count", ". . ./. 5 ./. . .").svg().unwrap().matches("solution").count(), 8);
    assert!(drawn("count", "4").field("notes").unwrap().to_string().contains("first 1,000 nodes"));
}
