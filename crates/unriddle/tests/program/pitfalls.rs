//! Inputs that trip other solvers, and figures that textbooks print wrongly.

use std::collections::HashMap;
use std::fs;

use serde_json::{Value, json};

use crate::support::{User, expect, field};

const SOLVED_CUBE: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
const HARD_EIGHT: &str = "8 6 7/2 5 4/3 0 1";

#[track_caller]
fn ask(line: &str, inputs: &[&str], fields: Value) -> Value {
    User::new().expect(line, inputs, fields)
}

#[track_caller]
fn assert_says(answer: &Value, name: &str, words: &str) {
    assert!(answer[name].as_str().unwrap().contains(words), "{answer}");
}

/// The answer, which took no search and no table.
#[track_caller]
fn impossible_at_once(line: &str, inputs: &[&str]) -> Value {
    let answer = ask(line, inputs, json!({ "status": "impossible" }));
    expect(&answer["stats"], json!({ "nodes": 0, "table_bytes": 0 }));
    answer
}

#[test]
fn trivial_case() {
    let none = json!({ "status": "solved", "moves": [], "length": 0 });
    ask("cube solve", &[SOLVED_CUBE], none.clone());
    ask("slide solve", &["1 2 3/4 5 6/7 8 0"], none);
}

#[test]
fn not_shortest_on_the_cube() {
    ask("cube solve L D' B2", &[], json!({ "moves": ["B2", "D", "L'"], "optimal": true }));
}

#[test]
fn not_shortest_with_costs() {
    let edges = r#"var at: {"S", "A", "G"} = "S"
move direct
  if at == "S"
  cost 9
  at := "G"
move aside
  if at == "S"
  cost 2
  at := "A"
move onward
  if at == "A"
  cost 3
  at := "G"
goal at == "G""#;
    for method in ["astar", "idastar", "dijkstra"] {
        let cheapest = json!({ "cost": 5, "moves": ["aside", "onward"] });
        ask(&format!("rules solve --algorithm {method}"), &[edges], cheapest);
    }
}

#[test]
fn endless_search_against_parity() {
    assert_says(&impossible_at_once("slide solve", &["2 1 3 4/5 6 7 0"]), "reason", "parity");
}

#[test]
fn endless_search_outside_the_group() {
    let answer = impossible_at_once("twisty solve 2x2x2 --scramble F --moves R,U", &[]);
    assert_says(&answer, "reason", "the allowed moves cannot");
}

#[test]
fn verdicts_confused() {
    ask("rules solve jugs --set cap=[6,4] --set target=3", &[], json!({ "status": "impossible" }));
    let stopped = json!({ "status": "stopped", "limit": "length" });
    let hanoi = ask("rules solve hanoi --set discs=8 --max-length 100", &[], stopped);
    assert!((101..=255).contains(&hanoi["lower_bound"].as_u64().unwrap()), "{hanoi}");
}

#[test]
fn lost_solutions() {
    let line = "slide solve 142658730 --goal first --algorithm dfs --max-length";
    for most in 8..16 {
        let answer = ask(line, &[&most.to_string()], json!({ "status": "solved" }));
        let moves: Vec<String> = serde_json::from_value(answer["moves"].clone()).unwrap();
        assert!(moves.len() <= most);
        ask(
            "slide verify 142658730 --goal first",
            &[&moves.join(" ")],
            json!({ "status": "solved" }),
        );
    }
    ask(line, &["7"], json!({ "status": "stopped", "limit": "length", "lower_bound": 8 }));
}

#[test]
fn parity_is_not_enough() {
    let answer = impossible_at_once("slide solve --size 1x4", &["2 3 1 0"]);
    assert_says(&answer, "reason", "keep their order");
}

#[test]
fn rounding() {
    for (slit, distance) in [("1e-9", 3_051_741_058.0), ("1e-12", 3_826_890_587_534.0)] {
        let answer = ask("lab ricochet --angle 60 --slit", &[slit], json!({}));
        assert_eq!(answer["distance"].as_f64().unwrap().round(), distance);
    }
}

#[test]
fn stack_overflow() {
    let user = User::of("maze");
    for corridor in [".".repeat(150_000), ".\n".repeat(150_000)] {
        user.write("corridor", &corridor);
        for method in ["auto", "dfs", "bidirectional", "idastar"] {
            user.expect("solve corridor --algorithm", &[method], json!({ "length": 149_999 }));
        }
        user.expect("count corridor", &[], json!({ "count": "1" }));
    }
}

#[test]
fn wrap_around() {
    let line = "blocks count GBBoLo/GHIoLM/GHIAAM/CCCKoM/ooJKDD/EEJFFo --lengthwise --metric";
    ask(line, &["slide"], json!({ "length": 51 }));
    ask(line, &["step"], json!({ "count": "15513808750045233279300" }));
}

#[test]
fn order_sensitivity() {
    let rungs = (0..70).map(|at| format!("a{at} b{at}\n"));
    let rails =
        (1..70).flat_map(|at| ["a", "b"].map(|side| format!("{side}{} {side}{at}\n", at - 1)));
    let edges: Vec<String> = rungs.chain(rails).collect();
    let shuffled: String = (0..edges.len()).map(|at| &*edges[at * 89 % edges.len()]).collect();
    let count = json!({ "count": (1u128 << 69).to_string() });
    ask("paths count --from a0 --to b69 --time-limit 20s", &[&shuffled], count);
}

#[test]
fn eager_listing() {
    let answers = User::new().all("paths list 12x12 --limit 3 --time-limit 20s", &[]);
    assert_eq!(field(&answers, "status"), json!(["solved", "solved", "solved"]));
}

#[test]
fn silent_misread() {
    let user = User::of("cube");
    // A solution undoes the scramble in face turns, for the cube as it is then held.
    for (scramble, solution) in [
        ("R’", json!(["R"])),
        ("Rw", json!(["L'"])),
        ("M2", json!(["R2", "L2"])),
        ("R2'", json!(["R2"])),
        ("R U // then F", json!(["U'", "R'"])),
    ] {
        user.expect("solve", &[scramble], json!({ "moves": solution }));
    }
}

#[test]
fn colour_scheme() {
    for letters in ["wrgyob", "DLBURF", "QAZJKV"] {
        let faces = String::from_iter(letters.chars().flat_map(|letter| [letter; 9]));
        ask("cube solve", &[&faces], json!({ "status": "solved", "length": 0 }));
    }
}

#[test]
fn bad_state() {
    let swapped = |first, second| {
        let mut facelets = Vec::from(SOLVED_CUBE);
        facelets.swap(first, second);
        String::from_utf8(facelets).unwrap()
    };
    let flipped = json!({ "status": "impossible", "reason": "an edge is flipped" });
    ask("cube solve", &[&swapped(5, 10)], flipped);
    for (cube, fault) in
        [(SOLVED_CUBE.replacen('R', "U", 1), "10 of `U`"), (swapped(0, 13), "centres")]
    {
        assert_says(&ask("cube solve", &[&cube], json!({ "status": "invalid" })), "error", fault);
    }
}

#[test]
fn damaged_cache() {
    let user = User::of("slide");
    let count = || user.run("count --tables 1M --json", &[HARD_EIGHT]);
    let damages: [fn(&mut Vec<u8>); 2] =
        [|bytes| bytes.truncate(bytes.len() / 2), |bytes| *bytes.last_mut().unwrap() ^= 4];
    let cold = count().answers().remove(0);
    for damage in damages {
        for file in fs::read_dir(user.path("cache")).unwrap() {
            let path = file.unwrap().path();
            let mut bytes = fs::read(&path).unwrap();
            if !bytes.is_empty() {
                damage(&mut bytes);
                fs::write(path, bytes).unwrap();
            }
        }
        for noticed in [true, false] {
            let run = count();
            assert_eq!(run.stderr.contains("damaged"), noticed);
            expect(&run.answers()[0], json!({ "count": cold["count"], "length": 31 }));
        }
    }
}

#[test]
fn changing_answers() {
    let boards = User::new().all("slide random 3x4 --count 12 --seed 5", &[]);
    let mut lines: Vec<_> = boards.iter().map(|it| it["board"].as_str().unwrap()).collect();
    lines.extend(["1 1/2 0", "# a comment", "2 1/3 0", HARD_EIGHT]);
    let mut runs = Vec::new();
    for threads in ["1", "4"] {
        let user = User::of("slide");
        user.write("boards", &lines.join("\n"));
        for _ in ["cold", "warm"] {
            let answers = user.all("count --batch boards --threads", &[threads]);
            let essence = |it: &Value| json!([it["line"], it["status"], it["length"], it["count"]]);
            runs.push(answers.iter().map(essence).collect::<Vec<_>>());
        }
    }
    assert!(runs.iter().all(|run| run == &runs[0]));
    assert_eq!(runs[0].len(), 15);
    assert_eq!(runs[0][12], json!([13, "invalid", null, null]));
}

#[test]
fn metric_confusion() {
    let klotski = "blocks solve ABBC/ABBC/DEEF/DGHF/I..J --goal ..../..../..../.BB./.BB. --metric";
    for (metric, length) in [("step", 116), ("slide", 90), ("piece", 81)] {
        ask(klotski, &[metric], json!({ "length": length, "metric": metric, "optimal": true }));
    }
}

#[test]
fn renamed_pieces() {
    let line = "blocks solve ...Q../...Q../AA.Q../....../....../...... --lengthwise";
    ask(line, &[], json!({ "moves": ["Q:DDD", "A:RRRR"] }));
}

#[test]
fn sentinel_values() {
    let covers = User::new().all("cover list", &["a b c/c/a b/a/b c"]);
    assert_eq!(field(&covers, "options"), json!([[["c"], ["a", "b"]], [["a"], ["b", "c"]]]));
}

#[test]
fn optional_items() {
    ask("cover count", &["p q | s/p s/q s/p/q"], json!({ "count": "3" }));
}

#[test]
fn ambiguous_move() {
    let (user, fork) = (User::of("checkers"), "B:W6,7,14,15:B2");
    user.expect("show", &[fork], json!({ "legal_moves": ["2x9x18", "2x11x18"] }));
    let bare = user.expect("verify 2x18 --fen", &[fork], json!({ "status": "invalid" }));
    assert_says(&bare, "error", "`2x18` is ambiguous: write 2x9x18 or 2x11x18");
}

#[test]
fn illegal_advice() {
    ask("nim solve 9 --take 2,5,6", &[], json!({ "winning_moves": ["1:5"] }));
}

#[test]
fn twelve_queens_have_14_200_solutions() {
    ask("queens count 12", &[], json!({ "count": "14200" }));
}

#[test]
fn manhattan_distance_leaves_out_the_blank() {
    let astar = "slide solve --goal first --algorithm astar --heuristic manhattan";
    // With the blank's own distance, this bound would be 6.
    let traced = ask(astar, &["125340678", "--trace"], json!({ "length": 3 }));
    assert_eq!(traced["trace"]["visits"][0]["bound"], 3);
    ask(astar, &["087654321"], json!({ "length": 30, "optimal": true }));
}

#[test]
fn eight_puzzle_lengths_count_moves_and_not_states() {
    for (board, length) in
        [("125340678", 3), ("142658730", 8), ("102754863", 23), ("087654321", 30)]
    {
        ask("slide solve --goal first", &[board], json!({ "length": length, "optimal": true }));
    }
}

#[test]
fn three_missionaries_need_eleven_crossings() {
    ask("rules solve missionaries", &[], json!({ "length": 11, "optimal": true }));
}

#[test]
fn floyds_heaps_differ_by_twice_their_distance_from_half() {
    let answer = ask("partition solve --sqrt 20", &[], json!({ "optimal": true }));
    let difference: f64 = answer["difference"].as_str().unwrap().parse().unwrap();
    assert_eq!(format!("{:.2e}", difference / 2.0), "3.58e-5");
}

#[test]
fn taking_one_three_or_eight_from_100_wins() {
    ask("nim solve 100 --take 1,3,8", &[], json!({ "outcome": "win" }));
    let losing = Vec::from_iter((0..=100).filter(|heap| [0, 2, 4, 6].contains(&(heap % 11))));
    ask("nim table --take 1,3,8 --upto 100", &[], json!({ "losing": losing }));
}

#[test]
fn a_number_up_to_100_takes_seven_questions() {
    ask("lab guess 100", &[], json!({ "questions": 7 }));
}

#[test]
fn a_shuffle_may_leave_items_in_place() {
    let mut tally = HashMap::new();
    for line in User::new().run("perm random 3 --count 6000 --seed 1", &[]).stdout.lines() {
        *tally.entry(line.to_owned()).or_insert(0) += 1;
    }
    // One that never swaps an item with itself makes only the two cycles.
    assert!(tally.len() == 6 && tally.values().all(|n| (900..1100).contains(n)), "{tally:?}");
}

/// An adversary that answers the comparisons is among the tests of `lab select` itself.
#[test]
fn quickselect_stays_linear_on_the_usual_worst_cases() {
    for data in ["sorted", "reversed", "organ-pipe", "few", "equal"] {
        let answer =
            ask("lab select --size 20000 --algorithm quickselect --data", &[data], json!({}));
        assert!(answer["counts"]["comparisons"].as_u64().unwrap() <= 10 * 20_000, "{data}");
    }
}
