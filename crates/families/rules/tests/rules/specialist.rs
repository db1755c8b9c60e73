//! Puzzles that blind search cannot solve, and what `explain` says of them.

use std::time::Duration;

use itertools::Itertools;
use serde_json::json;
use unriddle_request::{Answer, Request, Status};
use unriddle_runtime::{Control, Limit};

use crate::requests::{answers, field, one, request};

/// The sliding puzzle, with the gap first in the goal.
const TILES: &str = "let side = 4
let cols = side
let n = side * cols
let beside(p, q) = abs(p // cols - q // cols) + abs(p % cols - q % cols) == 1
var at[0..n - 1]: 0..n - 1 = [i for i in 0..n - 1]
move slide(p in 0..n - 1, q in 0..n - 1)
  if beside(p, q) and at[q] == 0
  at[q] := at[p]
  at[p] := 0
goal all(at[p] == p for p in 0..n - 1)";

/// Numbers 12, 55 and 79 of Korf's 100, with their published lengths.
const KORF: [(&str, u64); 3] = [
    ("at=[14,1,9,6,4,8,12,5,7,2,3,0,10,11,13,15]", 45),
    ("at=[13,8,14,3,9,1,0,7,15,5,4,10,12,2,6,11]", 41),
    ("at=[0,1,9,7,11,13,5,3,14,12,4,2,8,6,10,15]", 42),
];

fn lights(side: usize) -> String {
    format!("picture=\"{}\"", vec!["o".repeat(side); side].join("/"))
}

fn under(request: Request, control: Control) -> Answer {
    answers(&request, &control).remove(0)
}

#[test]
fn the_lines_of_a_batch_set_variables_and_share_tables() {
    let batch = request("solve", TILES, "").batch(KORF.iter().map(|it| it.0).join("\n"));
    let solved = answers(&batch, &Control::new());
    assert_eq!(
        solved.iter().map(|it| field(it, "length")).collect_vec(),
        KORF.map(|it| json!(it.1))
    );
    assert!(
        solved
            .iter()
            .all(|it| field(it, "stats")["table_bytes"] != 0 && field(it, "optimal") == true)
    );
    let twice = one(request("solve", TILES, KORF[0].0).option("start", KORF[1].0));
    assert_eq!(twice.status(), Status::Invalid);
}

#[test]
fn an_invariant_proves_a_goal_impossible_and_says_how() {
    for (file, settings, cause) in [
        (TILES, "at=[0,2,1]+[i for i in 3..15]".into(), "parity"),
        (TILES, "at=[0,2,2]+[i for i in 3..15]".into(), "no state"),
        (
            &TILES.replace("at[p] == p for", "at[p] == max(p, 1) for"),
            KORF[0].0.into(),
            "rules out the goal",
        ),
        ("lights", format!("{}, lit={{[1,1]}}", lights(9)), "modulo 2"),
    ] {
        let answer = one(request("solve", file, &settings));
        assert_eq!(answer.status(), Status::Impossible);
        assert!(answer.to_string().contains(cause), "{answer}");
    }
}

#[test]
fn moves_that_all_commute_are_counted_in_every_order() {
    // The one solution of 7x7 has 33 presses.
    let answer = one(request("count", "lights", &lights(7)));
    assert_eq!(field(&answer, "count"), (1..=33u128).product::<u128>().to_string());
}

#[test]
fn a_search_with_little_memory_changes_its_method() {
    let small = || Control::new().threads(1).memory_limit(3 << 20);
    let blind = under(request("solve", TILES, KORF[1].0).option("algorithm", "bfs"), small());
    assert_eq!(field(&blind, "limit"), json!(Limit::Memory));
    assert_eq!(field(&under(request("solve", TILES, KORF[1].0), small()), "length"), 41);
    let [few, many] =
        [small(), Control::new()].map(|it| under(request("count", TILES, KORF[1].0), it));
    assert_eq!(field(&few, "count"), field(&many, "count"));
}

#[test]
fn a_stopped_search_gives_its_bound_and_a_solution_that_holds() {
    let reversed = "at=[15-i for i in 0..15]";
    let is_found = |answer: &Answer| answer.field("moves").is_some();
    let limited = |it: u32| Control::new().time_limit(Duration::from_millis(500 << it));
    let answer = (0..8)
        .map(|it| under(request("solve", TILES, reversed), limited(it)))
        .find(is_found)
        .unwrap();
    assert_eq!((answer.status(), field(&answer, "optimal")), (Status::Stopped, json!(false)));
    assert!(
        (50..field(&answer, "length").as_u64().unwrap())
            .contains(&field(&answer, "lower_bound").as_u64().unwrap())
    );
    let replay = request("verify", TILES, reversed).argument(field(&answer, "moves").to_string());
    assert_eq!(one(replay).status(), Status::Solved);
}

#[test]
fn a_census_numbers_the_arrangements() {
    let answer = one(request("census", TILES, "side=2, cols=4"));
    assert_eq!(
        (field(&answer, "count"), field(&answer, "depths").as_array().unwrap().len()),
        (json!("20160"), 37)
    );
    let nine = one(request("hardest", TILES, "side=3"));
    assert_eq!([field(&nine, "length"), field(&nine, "ties")], [json!(31), json!("2")]);
}

#[test]
fn explain_names_what_was_derived_or_why_nothing_was() {
    let text = one(request("explain", TILES, KORF[1].0)).to_string();
    for part in [
        "48 operators",
        "always differ",
        "2 ways to rename",
        "can be undone",
        "The sum of",
        "41 moves",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    for (file, cause) in [
        ("var n: 0..9999 = 0\nmove up\n  n := n + 1\ngoal n == 5", "too many values"),
        ("var n: 0..9 = 0\nmove up\n  n := n + 1\ngoal n == 5", "free of faults"),
    ] {
        let answer = one(request("explain", file, ""));
        assert_eq!(field(&answer, "analysed"), false);
        assert!(
            answer.to_string().contains(cause) && answer.to_string().contains("blind search"),
            "{answer}"
        );
    }
}
