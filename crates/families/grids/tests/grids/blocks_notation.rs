use serde_json::{Value, json};
use unriddle_grids::blocks::BLOCKS;
use unriddle_request::testing;
use unriddle_runtime::Control;

use crate::testing::{ask, assert_says};

const JAM: &str = "BB...C/...D.C/AA.D../...D../..EEE./......";

fn rush(text: &str, mut options: Value) -> Value {
    options["lengthwise"] = true.into();
    ask("blocks solve", &[text], options)
}

/// Each row between the marks, but for the third, which ends in `exit`.
fn framed(board: &str, [top, left, right, exit]: [&str; 4]) -> String {
    let row = |(place, row)| format!("{left}{row}{}\n", if place == 2 { exit } else { right });
    format!("{top}\n{}{top}", String::from_iter(board.split('/').enumerate().map(row)))
}

#[test]
fn frames_records_titles_and_code_give_one_board() {
    let (lines, packed) = (JAM.replace('/', "\n"), JAM.replace('/', ""));
    let spaced = JAM.replace("", " ");
    let rows = Vec::from_iter(JAM.split('/'));
    let cells = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.chars())));
    for text in [
        framed(JAM, ["", "|", "|", ">"]),
        framed(JAM, ["+------+", "|", "|", ""]),
        framed(JAM, ["+------+", "|", "|", "| <- EXIT"]),
        framed(JAM, ["", "", "", " =>"]),
        framed(&JAM.replace('.', " "), ["+------+", "|", "|", ">"]),
        framed(&spaced, ["┌─────────────┐", "│", "│", "→"]),
        framed(&JAM.replace("", "|"), ["+-+-+-+-+-+-+", "", "", ""]),
        framed(JAM, ["########", "#", "#", "#"]),
        framed(JAM, ["########", "#", "#", "."]),
        framed(JAM, ["########", "#", "#", " "]),
        framed(JAM, ["########", "#", "#", ">"]),
        framed(&spaced, ["# # # # # # # #", "#", "#", ">"]),
        framed(&JAM.replace('.', " "), ["########", "#", "#", "#"]),
        format!("board = '{JAM}'"),
        format!("{rows:?}").replace('.', " "),
        lines.replace("", ",").replace(",\n,", "\n").trim_matches(',').replace('.', ""),
        format!("03 {} 516\n", packed.replace('.', "o")),
        format!("3,{packed},516"),
        spaced.replace('/', ";"),
        format!("Expert\n{lines}"),
        format!("# from the box\nCARD 12\n\n6 6\n{lines}\n\nMoves: 3\n"),
        format!("board = {rows:#?}"),
        format!("{cells:?}"),
        lines.replace('.', "_"),
        lines.replace('.', "0"),
    ] {
        let answer = rush(&text, json!({}));
        assert_eq!(
            (&answer["input"], &answer["length"]),
            (&json!(JAM), &json!(3)),
            "{text}\n{answer}"
        );
    }
    assert_eq!(rush(&lines.to_lowercase(), json!({}))["length"], 3);
    assert_eq!(
        rush("2 ..B....B..AAB............ 9", json!({}))["input"],
        "..B../..B../AAB../...../....."
    );
}

#[test]
fn a_database_is_a_batch() {
    let lines = "60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332\n03 BBoooCoooDoCAAoDoooooDooooEEEooooooo 516\n";
    let request = testing::request("blocks", "solve", &[], json!({ "lengthwise": true }));
    let all = json!(testing::answers(&[&BLOCKS], &request.batch(lines), &Control::new()));
    assert_eq!([&all[0]["length"], &all[1]["length"]], [60, 3]);
    assert_says(&rush(lines, json!({})), "error", "give --batch");
}

#[test]
fn the_red_car_is_not_guessed() {
    let red = "AA...C/...B.C/RR.B../...B../..DDD./......";
    assert_says(
        &rush(red, json!({})),
        "error",
        "A in row 1 or R in row 3; give --target A or --target R",
    );
    assert_says(&rush(&red.replace('A', "X"), json!({})), "error", "X in row 1 or R in row 3");
    assert_says(&rush(&red.replace('R', "x"), json!({})), "error", "exit row, `x` could be a wall");
    assert_eq!(rush(red, json!({ "target": "R" }))["length"], 3);
    assert_eq!(rush(red, json!({ "target": "a" }))["length"], 2);
    assert_eq!(rush(&red.replace('A', "Q"), json!({}))["length"], 3);
    let marked = rush(&framed(red, ["", "|", "|", ">"]), json!({}));
    assert_eq!(marked["length"], 3);
    assert_eq!(rush(marked["input"].as_str().unwrap(), json!({}))["goal"], marked["goal"]);
    let left = rush("|.B..|\n<.BAA|\n|....|\n|....|", json!({}));
    assert_eq!(
        (&left["input"], &left["moves"]),
        (&json!(".B../<.BAA/..../...."), &json!(["B:DD", "A:LL"]))
    );
    assert_says(&rush(red, json!({ "target": "Z" })), "error", "no car `Z`");
    assert_says(&rush(red, json!({ "target": "B" })), "error", "not lie along a row");
    assert_says(&rush("+-- -+\n|AA..|\n+----+", json!({})), "error", "give --goal");
}

#[test]
fn among_small_letters_x_and_o_may_be_cars() {
    let red = "aa...c/...b.c/xx.b../...b../..ddd./......";
    assert_says(
        &rush(red, json!({})),
        "error",
        "row 3, column 1: among small letters, `x` could be",
    );
    let named = rush(red, json!({ "target": "x" }));
    assert_eq!((&named["input"], &named["length"]), (&json!(red.replace('x', "X")), &json!(3)));
    assert_says(
        &rush("...o/aa.o/..../....", json!({})),
        "error",
        "`o` could be an empty cell or a piece",
    );
    assert_eq!(
        rush(&"IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM".to_lowercase(), json!({}))["length"],
        60
    );
}

#[test]
fn a_word_of_capitals_is_no_row_of_pieces() {
    assert_says(
        &ask("blocks census", &["HARD\nBBCC\nE..F"], json!({})),
        "error",
        "a title or a row",
    );
    assert_eq!(
        ask("blocks solve", &["HARD\nBBCC\nE..F"], json!({ "goal": "..../.E.." }))["length"],
        1
    );
    for text in ["aabbcc\n......\nXX....", "Abcdef\nAbcdef\nXX...."] {
        let input = ask("blocks census", &[text], json!({ "lengthwise": true }))["input"].take();
        assert_eq!(input, text.replace('\n', "/"));
    }
    assert_says(&ask("blocks census", &["GHIJK\nBBCC\nE..F"], json!({})), "error", "wide");
}

#[test]
fn a_sign_moves_a_bar_along_its_length() {
    let board = "....../...B../AA.B../....../....../......";
    let verify = |moves| ask("blocks verify", &[board, moves], json!({ "lengthwise": true }));
    for moves in ["B-1 A+4", "['b−1', 'a+4']", "B+2, A:+4"] {
        assert_eq!(verify(moves)["length"], 2, "{moves}");
    }
    assert_says(&verify("B+1 A+4"), "reason", "meets B");
    assert_says(&verify("A-R"), "error", "move 1");
    assert_says(
        &ask("blocks verify", &["A./..", "A+1"], json!({ "goal": ".A/.." })),
        "error",
        "for a bar",
    );
}

#[test]
fn a_frame_of_walls_may_be_open_below() {
    for lid in ["##..##", "##  ##"] {
        let board = format!("######\n#.AA.#\n#.BB.#\n{lid}");
        let answer = ask("blocks solve", &[&board], json!({ "goal": "..../.AA." }));
        assert_eq!(answer["input"], ".AA./.BB.", "{answer}");
    }
}

#[test]
fn no_cell_is_lost_or_split() {
    let census = |text| ask("blocks census", &[text], json!({}));
    assert_says(&census("A,A,,\nB,B,,\n,,,"), "error", "the gap after a row");
    assert_says(&census("['AA ', 'BB ']"), "error", "the gap after a row");
    assert_says(&census("1 2 2\n9 0 10"), "error", "`10` could be one cell");
}
