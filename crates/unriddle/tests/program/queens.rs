//! `queens`, through the one call.

use serde_json::{Value, json};
use unriddle::{Answer, Control, Request, Solver, Status};

fn run(request: Request, control: &Control) -> Vec<Answer> {
    Solver::with_cache(None).answers(&request, control)
}

fn ask(verb: &str, board: &str, options: Value) -> Vec<Answer> {
    let request = Request::new("queens", verb).argument(board);
    let options = options.as_object().unwrap().clone().into_iter();
    run(options.fold(request, |it, (name, value)| it.option(name, value)), &Control::new())
}

fn counts(answers: &[Answer]) -> Vec<u64> {
    answers.iter().map(|it| it.field("count").unwrap().as_str().unwrap().parse().unwrap()).collect()
}

#[test]
fn published_counts() {
    // OEIS A000170 and A002562.
    let total = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200];
    let classes = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787];
    for algorithm in ["auto", "constrained"] {
        for (distinct, expected) in [(false, total), (true, classes)] {
            let options = json!({"algorithm": algorithm, "distinct": distinct});
            assert_eq!(counts(&ask("count", "1..12", options)), expected);
        }
    }
    assert_eq!(ask("count", "12", json!({"bfile": true, "mod": 1000}))[0].to_string(), "12 200");
    assert_eq!(counts(&ask("count", "8", json!({"compare": true}))), [92; 5]);
}

#[test]
fn parts_merge_to_the_whole() {
    for (board, whole) in [("12", 14_200), ("12 given 1,1", 500), ("9 given 1,1 2,2", 0)] {
        let part = |part| {
            let answer = ask("count", board, json!({"part": part})).remove(0);
            (part, json!(answer).to_string())
        };
        let merge = Request::merge(["1/3", "2/3", "3/3"].map(part));
        assert_eq!(counts(&run(merge, &Control::new())), [whole]);
    }
}

#[test]
fn what_solve_prints_verifies() {
    for board in ["1", "8", "100000", "300 given 1,1 150,7 blocked 2,3"] {
        let solved = ask("solve", board, json!({})).remove(0);
        let rows = solved.field("rows").unwrap().to_string();
        for claim in [solved.to_string(), json!(solved).to_string(), rows] {
            let request = Request::new("queens", "verify").argument(board).argument(claim);
            assert_eq!(run(request, &Control::new())[0].field("rows"), solved.field("rows"));
        }
    }
}

#[test]
fn each_way_of_ending() {
    for (verb, board, options, status) in [
        ("solve", "2", json!({}), Status::Impossible),
        ("solve", "3", json!({}), Status::Impossible),
        ("solve", "6", json!({"given": "1,1"}), Status::Impossible),
        ("list", "3", json!({}), Status::Impossible),
        ("count", "1..33", json!({}), Status::Invalid),
        ("count", "65", json!({"given": "1,1", "algorithm": "kernel"}), Status::Invalid),
        ("count", "8", json!({"device": "gpu", "given": "1,1"}), Status::Failed),
    ] {
        assert_eq!(ask(verb, board, options)[0].status(), status, "{verb} {board}");
    }
    let request = Request::new("queens", "solve").argument("10000000");
    let stopped = run(request, &Control::new().memory_limit(1 << 20));
    assert_eq!(stopped[0].field("limit"), Some("memory".into()));
}

#[test]
fn pictures() {
    let drawn =
        |verb, options, what| ask(verb, "4", options)[0].svg().unwrap().matches(what).count();
    assert_eq!(drawn("solve", json!({"svg": true}), "♛"), 4);
    assert_eq!(drawn("solve", json!({"svg": true, "tree": true}), "dead end"), 2);
    assert_eq!(drawn("count", json!({"svg": true}), "dead end"), 4);
    assert_eq!(drawn("count", json!({"svg": true}), "solution"), 2);
}

#[test]
fn a_trace_has_the_steps_of_backtracking() {
    let trace = |verb, board| ask(verb, board, json!({"trace": true}))[0].field("trace").unwrap();
    let steps = |verb, board| trace(verb, board)["steps"].as_array().unwrap().clone();
    let first = steps("solve", "4");
    let squares = Vec::from_iter(first.iter().map(|it| format!("{},{}", it["row"], it["col"])));
    assert_eq!(squares.join(" "), "1,1 3,2 4,2 2,3 2,1 4,2 1,3 3,4");
    let outcomes = [0, 1, 7].map(|at| first[at]["outcome"].clone());
    assert_eq!(outcomes, ["open", "dead_end", "solution"]);

    let whole = steps("count", "8");
    let solutions = whole.iter().filter(|step| step["outcome"] == "solution").count();
    assert_eq!((whole.len(), solutions), (2056, 92));
    assert_eq!(trace("count", "8 given 1,8 2,7"), json!({"steps": [], "truncated": false}));
    assert_eq!(trace("solve", "11")["truncated"], false);
    let cut = trace("count", "11");
    assert_eq!((cut["steps"].as_array().unwrap().len(), &cut["truncated"]), (50_000, &json!(true)));

    for (board, mut options) in [
        ("4", json!({"algorithm": "kernel"})),
        ("4", json!({"compare": true})),
        ("4", json!({"part": "1/2"})),
        ("4..5", json!({})),
    ] {
        options["trace"] = true.into();
        assert_eq!(ask("count", board, options)[0].status(), Status::Invalid);
    }
}
