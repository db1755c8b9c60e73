use serde_json::{Value, json};
use unriddle_runtime::Control;

use crate::testing::{answers, ask, assert_says};

const KLOTSKI: &str = "ABBC/ABBC/DEEF/DGHF/I..J";
const EXIT: &str = "..../..../..../.BB./.BB.";
const HARDEST: &str = "GBBoLo/GHIoLM/GHIAAM/CCCKoM/ooJKDD/EEJFFo";
const WALLED: &str = "IBBxoo/IooLDD/JAALoo/JoKEEM/FFKooM/GGHHHM";
const CLUSTER: &str = "BBBKLM/HCCKLM/HoAALM/DDJooo/oIJEEo/oIFFGG";

fn rules(board: &str, metric: &str) -> Value {
    match board {
        KLOTSKI => json!({ "goal": EXIT, "metric": metric }),
        _ => json!({ "lengthwise": true, "metric": metric }),
    }
}

#[test]
fn each_metric_has_its_own_length_and_a_count_that_does_not_wrap() {
    for (board, metric, length, count, boards) in [
        (KLOTSKI, "step", 116, "4112640000", "25955"),
        (KLOTSKI, "slide", 90, "4096", "25955"),
        (KLOTSKI, "piece", 81, "256", "25955"),
        (HARDEST, "slide", 51, "191226816", "4780"),
        (HARDEST, "step", 81, "15513808750045233279300", "4780"),
        (WALLED, "slide", 60, "907200", "2332"),
        (WALLED, "step", 103, "1453038047336734236210", "2332"),
        (CLUSTER, "slide", 49, "20580499456", "24132"),
        (CLUSTER, "step", 92, "2254184864175152986762882903265019904", "24132"),
    ] {
        let answer = |verb: &str| ask(&format!("blocks {verb}"), &[board], rules(board, metric));
        let solved = answer("solve");
        assert_eq!((&solved["length"], &solved["optimal"]), (&json!(length), &json!(true)));
        assert_eq!(answer("count")["count"], count);
        assert_eq!(answer("census")["count"], boards);
        let moves = solved["moves"].to_string();
        assert_eq!(ask("blocks verify", &[board, &moves], rules(board, metric))["length"], length);
    }
}

#[test]
fn the_methods_agree() {
    for (board, metric, length) in
        [(KLOTSKI, "step", 116), (KLOTSKI, "slide", 90), (WALLED, "piece", 60)]
    {
        for algorithm in ["bidirectional", "dijkstra", "astar"] {
            let mut options = rules(board, metric);
            options["algorithm"] = algorithm.into();
            assert_eq!(ask("blocks solve", &[board], options)["length"], length);
        }
    }
    let options = json!({ "goal": ".../..A/.AA", "compare": true, "svg": true, "trace": true });
    let all = answers("blocks solve", &[".A./AA./CB."], options, &Control::new());
    assert_eq!(all.len(), 8);
    let least = all[0].field("length").unwrap();
    for answer in all {
        assert!(answer.svg().unwrap().contains("<animateTransform"));
        let answer = json!(answer);
        assert!(answer["length"] == least || answer["algorithm"] == "dfs", "{answer}");
        assert_eq!(answer["length"], answer["boards"].as_array().unwrap().len());
    }
}

#[test]
fn only_pieces_outside_the_goal_are_interchangeable() {
    let boards = |options| ask("blocks census", &["123/456/7.."], options)["count"].take();
    assert_eq!([boards(json!({})), boards(json!({ "goal": "12./.../..." }))], ["36", "1512"]);
    let swapped = ask("blocks solve", &["12/3."], json!({ "goal": "21/3." }));
    assert_eq!(swapped["status"], "impossible");
    let eight = json!({ "goal": "123/456/78.", "metric": "step" });
    assert_eq!(ask("blocks solve", &["867/254/3.1"], eight)["length"], 31);
}

#[test]
fn the_hardest_board_is_as_far_as_it_says() {
    let easy = ask("blocks census", &[HARDEST], rules(HARDEST, "slide"))["farthest"].take();
    for (board, options, length) in [
        (easy.as_str().unwrap(), rules(HARDEST, "slide"), 51),
        (KLOTSKI, rules(KLOTSKI, "step"), 126),
    ] {
        let hardest = ask("blocks hardest", &[board], options.clone());
        assert_eq!(hardest["length"], length);
        let solved = ask("blocks solve", &[hardest["board"].as_str().unwrap()], options);
        assert_eq!(solved["length"], length);
    }
    assert_eq!(ask("blocks hardest", &["AA.BB"], rules("", "step"))["status"], "impossible");
}

#[test]
fn many_pieces_fit_the_largest_board() {
    let names: Vec<char> = ('А'..='я').collect();
    for pieces in [17, 33, 64] {
        let board = String::from_iter(&names[..pieces]) + &".".repeat(128 - pieces);
        let goal = ".".repeat(127) + &names[pieces - 1].to_string();
        assert_eq!(ask("blocks solve", &[&board], json!({ "goal": goal }))["length"], 1);
    }
}

#[test]
fn boards_are_read_as_people_save_them() {
    let input = |text: &str| ask("blocks census", &[text], rules("", "step"))["input"].take();
    let spaced = WALLED.replace('/', "\r\n").replace("", " ");
    let [joined, words] = ["", ", "].map(|gap| WALLED.replace('/', gap));
    for text in [&joined, &words, &format!("\u{feff}\n{spaced}\n")] {
        assert_eq!(input(text), "IBB#../I..LDD/JAAL../J.KEEM/FFK..M/GGHHHM");
    }
    // Without its last stroke, it would be taken for the name of a file.
    for text in ["A . c s v", "A.csv/"] {
        assert_eq!(ask("blocks census", &[text], json!({}))["input"], "A.csv/");
    }
}

#[test]
fn faults_name_their_cause() {
    for (board, options, words) in [
        ("A.A", json!({}), "A are not joined"),
        ("AB/.", json!({}), "row 2: it is 1 wide"),
        ("A.", json!({}), "give --goal"),
        ("xx.b/...b", json!({ "lengthwise": true }), "`x` could be a wall or a piece"),
        ("AA#./....", json!({ "lengthwise": true }), "right edge, where the wall at 1,3"),
        ("board.txt", json!({}), "--file"),
        ("AA B/C DD", json!({}), "row 1: a gap"),
        ("A,,B\nC,,D", json!({}), "row 1: a gap"),
        ("A\t\tB\nC\tD", json!({}), "row 1: a gap"),
        ("A,B,\n,C,D", json!({}), "row 2: a gap"),
        ("A.", json!({ "goal": "AA" }), "another shape"),
        ("A.", json!({ "goal": ".a" }), "the goal has a"),
        ("A#", json!({ "goal": ".A" }), "wall at 1,2"),
        ("A.", json!({ "goal": "./A" }), "the goal is 2x1"),
        ("AA.B", json!({ "lengthwise": true }), "B cannot slide lengthwise"),
        (&".".repeat(129), json!({}), "128 cells"),
    ] {
        assert_says(&ask("blocks solve", &[board], options), "error", words);
    }
    for (metric, moves, words) in [
        ("step", "I:RR", "more than one step"),
        ("slide", "G:DR", "not one straight slide"),
        ("piece", "IR3", "meets J"),
        ("piece", "G:D G:D", "move 2, G:D, leaves the board"),
        ("piece", "Z:D", "names no piece"),
        ("piece", "G:DR", "B does not end"),
    ] {
        assert_says(
            &ask("blocks verify", &[KLOTSKI, moves], rules(KLOTSKI, metric)),
            "reason",
            words,
        );
    }
    assert_says(
        &ask("blocks verify", &["AA./...", "A:D"], rules("", "step")),
        "reason",
        "lengthwise",
    );
    let short = ask("blocks solve", &[KLOTSKI], json!({ "goal": EXIT, "max_length": 80 }));
    assert_eq!((&short["limit"], &short["lower_bound"]), (&json!("length"), &json!(81)));
}

#[test]
fn answers_state_the_metric_and_an_assumed_goal() {
    for verb in ["blocks solve", "blocks count", "blocks census", "blocks hardest"] {
        let text = |options| answers(verb, &["AA./..."], options, &Control::new())[0].to_string();
        assert!(text(json!({ "goal": ".../.AA" })).ends_with("along any free path."));
        assert!(text(json!({ "goal": ".../.AA", "metric": "step" })).ends_with("one cell."));
        let assumed = text(json!({ "lengthwise": true }));
        assert_eq!(
            assumed.ends_with("line. A must reach the right edge."),
            verb != "blocks census"
        );
    }
}

#[test]
fn a_roomy_board_is_solved_without_listing_its_arrangements() {
    let room = |rows| "/........".repeat(rows);
    let board = format!("AB....../CD....../EE......{}", room(5));
    let options = json!({ "goal": format!("........{}/DCBA..EE", room(6)) });
    let all = answers("blocks solve", &[&board], options, &Control::new().memory_limit(8 << 20));
    assert_eq!((&json!(all)[0]["length"], &json!(all)[0]["optimal"]), (&json!(5), &json!(true)));
}

#[test]
fn a_title_as_wide_as_the_board_is_not_read_as_pieces() {
    for text in ["Easy\nBB..\nCCo.", "BB..\r\nCC..\r\nHard\r\n"] {
        let answer = ask("blocks census", &[text], json!({}));
        assert!(answer["error"].as_str().unwrap().contains("a title or a row"), "{answer}");
    }
    for text in ["ab/BB/..", "ab\ncc\n..", "oo\nBB\nxx"] {
        assert_eq!(ask("blocks census", &[text], json!({}))["status"], "solved", "{text}");
    }
}
