use std::time::Duration;

use serde_json::{Value, json};
use unriddle_engines::search::Algorithm;
use unriddle_request::{Answer, Request, Status, testing};
use unriddle_rules::rules::requests::RuleFiles;
use unriddle_runtime::{Control, TableCache};

pub fn request(verb: &str, file: &str, settings: &str) -> Request {
    Request::new("rules", verb).argument(file).option("set", settings)
}

pub fn answers(request: &Request, control: &Control) -> Vec<Answer> {
    testing::answers(&[&RuleFiles::new(TableCache::new(None).into())], request, control)
}

pub fn one(request: Request) -> Answer {
    let [answer] = answers(&request, &Control::new()).try_into().unwrap();
    answer
}

pub fn field(answer: &Answer, name: &str) -> Value {
    answer.field(name).unwrap_or_else(|| panic!("no {name} in: {answer}"))
}

pub fn moves(answer: &Answer) -> String {
    serde_json::from_value::<Vec<String>>(field(answer, "moves")).unwrap().join(" ")
}

#[test]
fn cells_give_the_boards_and_what_each_move_changes() {
    let file = "var n: 9..10 = 9\nmove up\n  n := 10\ngoal n == 10\nshow(i in 1..n - 7) n if i == 2 else \"a\"";
    let ask = |verb, file| one(request(verb, file, "").option("cells", true));
    let (start, end) = (json!([["a", "9"]]), json!([["a", "10", "a"]]));
    assert_eq!(field(&ask("solve", file), "grids"), json!([start, end]));
    assert_eq!(field(&ask("random", file), "grid"), start);
    let turn = ask("play", file);
    assert_eq!((field(&turn, "grid"), field(&turn, "game")), (start, json!(false)));
    let cells =
        json!([{"row": 1, "column": 2, "text": "10"}, {"row": 1, "column": 3, "text": "a"}]);
    let effect = json!({"move": "up", "change": "n: 9 -> 10", "cells": cells});
    assert_eq!(field(&turn, "effects"), json!([effect]));

    let game = ask("play", "connect-four");
    assert_eq!(field(&game, "game"), true);
    assert_eq!(field(&game, "effects")[1]["cells"], json!([{"row": 4, "column": 2, "text": "X"}]));
    assert_eq!(one(request("play", file, "")).field("effects"), None);
}

#[test]
fn the_classics_have_their_published_answers() {
    for (file, settings, cost, ways, states) in [
        ("jugs", "target=4", Some(6), "1", "16"),
        ("jugs", "", Some(7), "1", "16"),
        ("jugs", "cap=[8,5,3] start=[8,0,0] tap=false target=[4,4,0]", Some(7), "1", "16"),
        ("jugs", "cap=[6,4], target=3", None, "0", "10"),
        ("missionaries", "", Some(11), "4", "16"),
        ("missionaries", "n=4", None, "0", "11"),
        ("missionaries", "n=4, k=3", Some(9), "32", "22"),
        ("missionaries", "n=5, k=3", Some(11), "25", "28"),
        ("missionaries", "n=6, k=3", None, "0", "17"),
        ("missionaries", "n=6, k=4", Some(9), "155", "34"),
        ("jealous", "", Some(11), "486", "40"),
        ("wolf", "", Some(7), "2", "10"),
        ("bridge", "", Some(17), "2", "30"),
        ("hanoi", "", Some(255), "1", "6561"),
        ("hanoi", "pegs=4", Some(33), "11698", "65536"),
        ("shunting", "", Some(9), "4", "2640"),
        ("lights", "", Some(5), "120", "512"),
        ("pegs", "", Some(13), "29760", "3016"),
    ] {
        let ask = |verb| request(verb, file, settings);
        let solved = one(ask("solve"));
        assert_eq!(solved.field("cost"), cost.map(Value::from), "{file} {settings}: {solved}");
        assert_eq!(field(&one(ask("count")), "count"), ways, "{file} {settings}");
        assert_eq!(field(&one(ask("census")), "count"), states, "{file} {settings}");
        if cost.is_none() {
            assert_eq!(solved.status(), Status::Impossible);
            continue;
        }
        assert_eq!(field(&solved, "optimal"), true);
        assert_eq!(one(ask("verify").argument(moves(&solved))).field("cost"), solved.field("cost"));

        let hardest = one(ask("hardest"));
        let again = one(ask("solve").option("start", field(&hardest, "state")));
        assert_eq!(field(&again, "cost"), field(&hardest, "cost"), "{file} {settings}");
        assert!(field(&hardest, "cost").as_u64() >= cost);
    }
}

#[test]
fn every_method_solves_and_claims_only_what_it_proved() {
    for (file, cost) in [("jugs", 7), ("bridge", 17)] {
        let rows = answers(&request("solve", file, "").option("compare", true), &Control::new());
        assert_eq!(rows.len(), Algorithm::ALL.len() + 1);
        for row in rows {
            let exact = ["auto", "dijkstra", "astar", "idastar"].map(Value::from);
            let is_exact = exact.contains(&field(&row, "algorithm"))
                || file == "jugs" && field(&row, "algorithm") != "dfs";
            assert_eq!(field(&row, "optimal"), is_exact, "{row}");
            assert!(!is_exact || field(&row, "cost") == cost, "{row}");
            assert!(field(&row, "lower_bound").as_u64() <= Some(cost));
            assert_eq!(
                one(request("verify", file, "").argument(moves(&row))).status(),
                Status::Solved
            );
        }
    }
    let rows =
        answers(&request("solve", "missionaries", "n=4").option("compare", true), &Control::new());
    assert!(rows.iter().all(|row| row.status() == Status::Impossible));
}

#[test]
fn a_bound_is_used_only_when_asked_and_proves_nothing() {
    let file = "var n: 0..4 = 0\nmove add(k in 1..min(2, 4 - n))\n  n := n + k\ngoal n == 4\n\
                bound 9 if n == 2 else 0";
    assert_eq!(field(&one(request("solve", file, "")), "length"), 2);
    assert_eq!(field(&one(request("count", file, "")), "length"), 2);
    let guided = one(request("solve", file, "").option("algorithm", "astar").option("trace", true));
    assert_eq!([field(&guided, "length"), field(&guided, "optimal")], [json!(3), json!(false)]);
    assert!(field(&guided, "reason").to_string().contains("bound"));
    assert_eq!(field(&guided, "trace")["visits"][0]["state"], "n=0");
    let short =
        one(request("solve", file, "").option("algorithm", "astar").option("max_length", 2));
    assert_eq!(field(&short, "lower_bound"), 0);
}

#[test]
fn a_fault_on_the_way_is_never_a_false_impossible() {
    let in_move = "var n: 0..5 = 0\nmove add\n  n := n + 1\ngoal n == 9";
    let in_goal = "var n: 0..5 = 0\nmove add\n  if n < 5\n  n := n + 1\ngoal 9 // (3 - n) == 7";
    for file in [in_move, in_goal] {
        let methods =
            Algorithm::ALL.map(|it| request("solve", file, "").option("algorithm", it.name()));
        let verbs = ["count", "list", "hardest"].map(|verb| request(verb, file, ""));
        for answer in methods.into_iter().chain(verbs).map(one) {
            assert_eq!(answer.status(), Status::Invalid, "{answer}");
            assert!(answer.to_string().contains("in the state n="), "{answer}");
        }
    }
    let in_bound = "var n: 0..1 = 0\nmove add\n  n := 1\ngoal n == 1\nbound 0 // (1 - n)";
    assert_eq!(
        one(request("solve", in_bound, "").option("algorithm", "astar")).status(),
        Status::Invalid
    );
    let late =
        "var s: set of 1..16 = {}\nmove add(i in 1..16)\n  s := s | {i + len(s) // 15}\ngoal 0";
    assert_eq!(one(request("census", late, "")).status(), Status::Invalid);
}

#[test]
fn limits_stop_and_prove_no_more_than_they_saw() {
    let short = one(request("solve", "hanoi", "").option("max_length", 100));
    assert_eq!(
        [field(&short, "limit"), field(&short, "lower_bound")],
        [json!("length"), json!(101)]
    );
    let controls = [
        Control::new().time_limit(Duration::from_millis(20)),
        Control::new().memory_limit(4 << 20),
    ];
    for (control, limit) in controls.iter().zip(["time", "memory"]) {
        for verb in ["solve", "count", "census", "hardest"] {
            let stopped = &answers(&request(verb, "hanoi", "pegs=4, discs=16"), control)[0];
            assert_eq!((field(stopped, "limit"), stopped.field("count")), (json!(limit), None));
        }
    }
}

#[test]
fn parallel_moves_count_once_at_their_least_cost() {
    let file =
        "var n: 0..2 = 0\nmove go(c in {3, 2, 5})\n  if n < 2\n  cost c\n  n := n + 1\ngoal n == 2";
    assert_eq!(field(&one(request("count", file, "")), "count"), "1");
    assert_eq!(moves(&one(request("list", file, ""))), "go(2) go(2)");
    assert_eq!(field(&one(request("hardest", file, "")), "cost"), 4);
    assert_eq!(field(&one(request("verify", file, "").argument("go(5) go(3)")), "cost"), 8);
}

#[test]
fn a_list_has_each_solution_once() {
    let listed = |request| answers(&request, &Control::new()).iter().map(moves).collect::<Vec<_>>();
    let all: std::collections::HashSet<_> =
        listed(request("list", "jealous", "")).into_iter().collect();
    assert_eq!(all.len(), 486);
    assert_eq!(listed(request("list", "jealous", "").option("limit", 3)).len(), 3);
}

#[test]
fn verify_names_the_first_fault() {
    for (file, moves, expected) in [
        (
            "jugs",
            "fill(1) puor(1,2)",
            "move 2, `puor(1,2)`, in the state jug=[5,0]: no move is called `puor`; did you mean `pour`?",
        ),
        ("jugs", "fill(3)", "not among those"),
        ("jugs", "fill 1", "in brackets"),
        ("jugs", "fill(1", "not among those"),
        ("jugs", "pour(1,1)", "fails the test `from != to`"),
        ("jugs", "empty(1)", "changes nothing"),
        ("jugs", "fill(1)", "after 1 move, the state jug=[5,0] is not a goal"),
        ("jugs", "", "after 0 moves"),
        ("missionaries", "cross(1,0)", "breaks the rule `safe(m, c)`"),
    ] {
        let answer = one(request("verify", file, "").argument(moves));
        assert!(
            answer.status() == Status::Impossible && answer.to_string().contains(expected),
            "{answer}"
        );
        assert!(!answer.to_string().ends_with("?."));
    }
    let listed = field(&one(request("solve", "wolf", "")), "moves").to_string();
    assert_eq!(field(&one(request("verify", "wolf", "").argument(listed)), "length"), 7);
    let typed = "1. Cross({\"goat\", \"farmer\"}),\r\n2. cross ({farmer}); cross({wolf,farmer})\n\
                 cross({goat,farmer}) cross({farmer,cabbage}) cross({farmer}) cross({farmer,goat})";
    assert_eq!(field(&one(request("verify", "wolf", "").argument(typed)), "length"), 7);
    let words = request("verify", "jugs", "target=2").argument("fill(1)").argument("pour(1,2)");
    assert_eq!(one(words).status(), Status::Solved);
}

#[test]
fn a_turn_shows_the_moves_and_hints_lead_to_the_goal() {
    let turn = |moves: &str| request("play", "bridge", "").option("moves", moves);
    assert_eq!(moves(&one(turn("1"))), field(&one(turn("")), "legal_moves")[0]);
    assert_eq!(one(turn("99")).status(), Status::Impossible);
    let mut played = String::new();
    while let Some(hint) = one(turn(&played).option("hint", true)).field("hint") {
        played = format!("{played} {}", hint.as_str().unwrap());
    }
    assert_eq!(
        ["finished", "cost"].map(|name| field(&one(turn(&played)), name)),
        [json!(true), json!(17)]
    );
}

#[test]
fn a_batch_line_holds_settings() {
    let batch = request("count", "missionaries", "k=3").batch("n=4\r\nm=\nn=5\n");
    let counts: Vec<_> =
        answers(&batch, &Control::new()).iter().map(|it| it.field("count")).collect();
    assert_eq!(counts, [Some(json!("32")), None, Some(json!("25"))]);
    let batch = request("verify", "jugs", "").batch("target=3 | fill(2)");
    assert_eq!(one(batch).status(), Status::Solved);
}

#[test]
fn names_and_pictures() {
    assert!(one(request("solve", "jugz", "")).to_string().contains("did you mean `jugs`"));
    let text = one(Request::new("rules", "examples").argument("Jugs")).to_string();
    assert_eq!(field(&one(request("solve", &text, "")), "length"), 7);

    let picture =
        |file| one(request("solve", file, "").option("svg", true)).svg().map(String::from);
    let [jugs, wolf] = ["jugs", "wolf"].map(|file| picture(file).unwrap());
    assert!(jugs.contains("jug[1] across") && jugs.matches("url(#step)").count() == 7);
    assert_eq!((wolf.matches("here=").count(), picture("hanoi")), (10, None));
}

#[test]
fn costly_rules_do_not_outlast_the_time_limit() {
    let file = "var x: 0..99999 = 0\nmove go(to in 1..99999)\n  x := to\ngoal x == 1
always x == 0 or all(i + j > 0 for i in 1..300 for j in 1..300)";
    // Unchecked, each of these would work out the rule for 99,999 successors.
    for moves in ["", "5"] {
        let control = Control::new().time_limit(Duration::from_millis(200));
        let all = answers(&request("play", file, "").option("moves", moves), &control);
        assert_eq!(field(&all[0], "limit"), "time");
    }
}

#[test]
fn a_mistake_has_its_place_as_a_field() {
    const FILE: &str = "let top = 3\nvar x: 0..top = 0\nmove up\n  x := x + 1\ngoal x == top\n";
    let solve = |file: &str, settings| request("solve", file, settings);
    let misspelt = FILE.replace("x == top", "'é' != 'è' and x == tpo");
    for (request, source, line, column) in [
        (solve(&misspelt, ""), "file", 5, 26),
        // Only the search meets this one.
        (solve(&FILE.replace("x + 1", "x + 2"), ""), "file", 4, 3),
        (solve(FILE, "top="), "set", 1, 5),
        (solve(FILE, "").option("start", "x="), "start", 1, 3),
        (solve(&misspelt, "").batch("\ntop=2"), "file", 5, 26),
    ] {
        let answer = one(request);
        assert_eq!(answer.status(), Status::Invalid);
        let place = json!({ "source": source, "line": line, "column": column });
        assert_eq!(field(&answer, "place"), place, "{answer}");
    }
    assert_eq!(one(solve("no-such-puzzle", "")).field("place"), None);
}

#[test]
fn a_repeated_setting_must_agree() {
    let status = |option, values: [&str; 2]| {
        one(request("solve", "jugs", "").option(option, values.to_vec())).status()
    };
    assert_eq!(status("set", ["target=2", "target=2"]), Status::Solved);
    assert_eq!(status("set", ["target=2", "target=1"]), Status::Invalid);
    assert_eq!(status("set", ["target=(1)+1", "target=(1)+2"]), Status::Invalid);
    assert_eq!(status("start", ["jug=[1,0]", "jug=[2,0]"]), Status::Invalid);
}
