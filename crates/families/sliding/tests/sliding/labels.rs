use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde_json::{Value, json};
use unriddle_request::testing;
use unriddle_runtime::Control;
use unriddle_sliding::slide::{Board, Shape};

use crate::uncached;

fn all(verb: &str, arguments: &[&str], options: Value) -> Vec<Value> {
    let request = testing::request("slide", verb, arguments, options);
    let answers = testing::answers(&[&uncached()], &request, &Control::new().threads(1));
    answers.iter().map(|answer| json!(answer)).collect()
}

fn ask(verb: &str, arguments: &[&str], options: Value) -> Value {
    all(verb, arguments, options).swap_remove(0)
}

/// Each board's distance from the goal and its number of shortest ways, breadth first.
fn brute_force(goal: &Board, reach: usize) -> Vec<(Board, (u64, u64))> {
    let (mut known, mut order) = (HashMap::from([(goal.clone(), (0, 1))]), vec![goal.clone()]);
    let mut taken = 0;
    while let Some(board) = order.get(taken).cloned() {
        taken += 1;
        let (depth, ways) = known[&board];
        for beside in goal.shape.neighbours(board.blank()) {
            let (mut next, stride) = (board.clone(), beside.wrapping_sub(board.blank()));
            for _ in 0..reach {
                let (blank, to) = (next.blank(), next.blank().wrapping_add(stride));
                if !goal.shape.neighbours(blank).any(|cell| cell == to) {
                    break;
                }
                next.tiles.swap(blank, to);
                match known.entry(next.clone()) {
                    Entry::Vacant(new) => {
                        _ = (new.insert((depth + 1, ways)), order.push(next.clone()))
                    }
                    Entry::Occupied(old) if old.get().0 == depth + 1 => old.into_mut().1 += ways,
                    Entry::Occupied(_) => {}
                }
            }
        }
    }
    order.into_iter().map(|board| (board.clone(), known[&board])).collect()
}

#[test]
fn every_verb_agrees_with_brute_force() {
    for (cols, tiles) in [
        (3, &[1, 1, 2, 2, 3, 0][..]),
        (2, &[7, 0, 3, 7, 4, 5]),
        (2, &[1, 1, 2, 0]),
        (2, &[1, 1, 0, 1]),
        (4, &[1, 2, 0, 1]),
        (3, &[1, 2, 1, 2, 0, 2, 1, 2, 3]),
        (6, &[1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 0]),
    ] {
        let goal = Board { shape: Shape { rows: tiles.len() / cols, cols }, tiles: tiles.into() };
        for (metric, reach) in [("stm", 1), ("mtm", 9)] {
            let options = json!({ "goal": goal.to_string(), "metric": metric, "tables": 0 });
            let boards = brute_force(&goal, reach);
            let census = ask("census", &[&goal.shape.to_string()], options.clone());
            let layers =
                boards.chunk_by(|a, b| a.1.0 == b.1.0).map(|layer| layer.len().to_string());
            assert_eq!(census["depths"], json!(Vec::from_iter(layers)), "{goal}");
            let farthest = ask("solve", &[census["farthest"].as_str().unwrap()], options.clone());
            assert_eq!(farthest["length"], boards.last().unwrap().1.0);
            for (board, (length, ways)) in boards.iter().rev().step_by(boards.len() / 12 + 1) {
                let text = &board.to_string();
                let answer = |verb| ask(verb, &[text], options.clone());
                let solved = answer("solve");
                assert_eq!((&solved["input"], &solved["goal"]), (&json!(text), &options["goal"]));
                assert_eq!((&solved["length"], &solved["optimal"]), (&json!(length), &json!(true)));
                assert_eq!(answer("count")["count"], ways.to_string(), "{board} to {goal}");
                assert_eq!(answer("check")["solvable"], true);
                let listed = all("list", &[text], options.clone());
                assert_eq!(listed.len() as u64, *ways);
                let moves = listed.last().unwrap()["moves"].to_string();
                assert_eq!(ask("verify", &[text, &moves], options.clone())["length"], *length);
            }
        }
    }
}

#[test]
fn every_method_reaches_a_goal_of_identical_tiles() {
    let (board, goal) = ("2 1 1/2 0 3", "1 1 2/2 3 0");
    for answer in all("solve", &[board], json!({ "goal": goal, "compare": true })) {
        assert!(answer["length"] == 13 || answer["algorithm"] == "dfs", "{answer}");
    }
    let quick = ask("solve", &[board], json!({ "goal": goal, "fast": true }));
    assert!(quick["lower_bound"].as_u64() <= Some(13) && quick["length"].as_u64() >= Some(13));
    let drawn = ask("random", &["2x3"], json!({ "goal": goal }));
    assert_eq!(
        ask("check", &[drawn["board"].as_str().unwrap()], json!({ "goal": goal }))["solvable"],
        true
    );
    assert_eq!(ask("check", &["1 1 2 0/"], json!({ "goal": "1 2 1 0/" }))["solvable"], false);
    assert_eq!(ask("verify", &["1 1/0 2", "2"], json!({ "goal": "1 1/2 0" }))["length"], 1);
}

#[test]
fn what_identical_tiles_leave_open_is_refused() {
    let goal = "1 1 2/2 3 0";
    for (verb, arguments, options, words) in [
        ("solve", &["2 1 1/2 0 3"][..], json!({}), "give --goal"),
        ("solve", &["2 1 1/1 0 3"], json!({ "goal": goal }), "3 of tile 1, but the goal has 2"),
        ("solve", &["0 1/1 0"], json!({ "goal": "1 1/0 0" }), "one blank"),
        ("solve", &[goal], json!({ "goal": goal, "notation": "number" }), "--notation"),
        ("solve", &[goal], json!({ "goal": goal, "heuristic": "patterns" }), "manhattan"),
        ("solve", &[goal], json!({ "goal": goal, "trace": true }), "identical tiles"),
        ("verify", &["1 0 1/2 2 3", "1"], json!({ "goal": goal }), "row 1, column 1 or"),
        ("check", &["2 2\n1 1\n2 0"], json!({ "goal": "2 2\n1 1\n0 2" }), "give --size"),
    ] {
        let answer = ask(verb, arguments, options);
        assert!(answer["error"].as_str().is_some_and(|it| it.contains(words)), "{answer}");
    }
}
