//! Published values, notation, limits and play, through requests.

use std::time::Duration;

use serde_json::{Value, json};
use unriddle_request::testing;
use unriddle_runtime::Control;

use unriddle_games::mnk::MNK;

fn answers(verb: &str, board: &str, options: Value, control: &Control) -> Vec<Value> {
    testing::json_answers(&[&MNK], &testing::request("mnk", verb, &[board], options), control)
}

fn ask(verb: &str, board: &str, options: Value) -> Value {
    answers(verb, board, options, &Control::new()).remove(0)
}

/// From Uiterwijk, "Solving Strong and Weak 4-in-a-Row" (2019), and the usual tables.
#[test]
fn empty_boards_have_their_published_values() {
    for (size, k, outcome) in [
        ("3x3", 3, "draw"),
        ("4x3", 3, "win"),
        ("4x4", 3, "win"),
        ("4x4", 4, "draw"),
        ("6x4", 4, "draw"),
        ("5x5", 4, "draw"),
        ("6x5", 4, "win"),
        ("7x4", 4, "draw"),
        ("7x7", 5, "draw"),
        ("1x625", 3, "draw"),
        ("100x2", 3, "draw"),
        ("15x15", 11, "draw"),
    ] {
        let answer = ask("solve", size, json!({ "k": k }));
        assert_eq!((&answer["status"], &answer["outcome"]), (&json!("solved"), &json!(outcome)));
        assert_eq!(answer["winning_moves"] == json!([]), outcome == "draw");
    }
}

#[test]
fn censuses_have_their_known_figures() {
    for (size, figures) in [
        ("3x3", ["5478", "958", "255168"]),
        ("4x3", ["111973", "32410", "151188768"]),
        ("5x3", ["2286668", "879598", "138594609792"]),
    ] {
        let answer = ask("census", size, json!({ "k": 3 }));
        assert_eq!(json!([answer["count"], answer["terminal"], answer["games"]]), json!(figures));
    }
    let answer = ask("census", "3x3", json!({}));
    assert_eq!((&answer["distinct"], &answer["depths"][9]), (&json!("765"), &json!("78")));
}

#[test]
fn every_method_gives_the_same_values() {
    let all = answers("solve", "XO./.../...", json!({ "compare": true }), &Control::new());
    assert_eq!(all.len(), 3);
    for answer in &all {
        assert_eq!(answer["winning_moves"], json!(["2,1", "2,2", "3,1"]));
        assert_eq!((&answer["plies"], &answer["move_values"]), (&json!(5), &all[0]["move_values"]));
    }
}

#[test]
fn boards_are_read_as_people_write_them() {
    for text in [
        "x.o/.x./...",
        "\u{feff}My game\r\nX . O\r\n\r\n. X .\r\n. . .\r\n",
        "X-0\n-X-\n---",
        "X,,O\n,X,\n,,",
        "X\t\tO\n\tX\t\n\t\t",
        ";;;;\n;X;.;O;\n;.;X;.;\n;.;.;.;",
        " X |   | O\n---+---+---\n   | X |  \n---+---+---\n   |   |  ",
        "|X| |O|\n|---|---|---|\n| |X| |\n| | | |",
        "X_O _X_ ___",
        "X.O|.X.|...",
        "X O/ X /   ",
        "X O\n X \n   \n",
        "['X O', ' X ', '   ']",
        "3x3\nX.O\n.X.\n...",
        "X,nan,O\nnan,X,nan\nnan,nan,nan",
        "board = ['X.O',\n         '.X.',\n         '...']",
        "b = np.array([['X', ' ', 'O'],\n [' ', 'X', ' '],\n [' ', ' ', ' ']])",
        r#"[["X","","O"],["","X",""],["","",""]]"#,
        "[['X', None, 'O'],\n [None, 'X', None],\n [None, None, None]]",
    ] {
        assert_eq!(ask("solve", text, json!({}))["input"], "X.O/.X./...", "{text}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (board, k, cause) in [
        ("4x4\nX.O\n.X.\n...", 3, "not the size of the 3x3 board"),
        ("X,open,open\nO,X,.\n.,.,.", 3, "row 1, column 3: `p`"),
        ("['XO  ', '    ']", 2, "a space could be an empty cell"),
        ("XX./.../...", 3, "2 of X and 0 of O"),
        ("XXX/OOO/...", 3, "both have"),
        ("XXX/OO./O..", 3, "O has moved after"),
        ("XX.XX/O.O.O", 2, "no single last move"),
        ("XQ.\n...\n...", 3, "row 1, column 2: `Q`"),
        ("X../../...", 3, "row 2 has 2 cells"),
        ("X.O.X....", 3, "square board or one row"),
        ("", 3, "missing"),
        ("26x25", 5, "625 cells"),
        ("3x3", 0, "--k"),
    ] {
        let error = ask("solve", board, json!({ "k": k }))["error"].to_string();
        assert!(error.contains(cause), "{board}: {error}");
    }
    assert_eq!(ask("census", "6x6", json!({}))["status"], "invalid");
}

#[test]
fn a_stop_claims_only_what_is_proved() {
    let no_time = Control::new().time_limit(Duration::ZERO);
    let answer = &answers("solve", "15x15", json!({}), &no_time)[0];
    assert_eq!(
        json!([answer["limit"], answer["at_least"], answer["outcome"]]),
        json!(["time", "draw", null])
    );
    let answer = &answers("census", "4x4", json!({}), &Control::new().memory_limit(50_000))[0];
    assert_eq!(
        json!([answer["limit"], answer["count"], answer["depths"][2]]),
        json!(["memory", null, "240"])
    );
}

#[test]
fn wins_are_proved_on_large_boards() {
    let mut rows = vec![".".repeat(19); 19];
    rows[9].replace_range(8..11, "XXX");
    rows[0].replace_range(0..7, "O..O..O");
    let answer = ask("solve", &rows.join("/"), json!({ "outcome_only": true }));
    assert_eq!(
        json!([answer["outcome"], answer["plies"], answer["truncated"]]),
        json!(["win", 3, true])
    );
    let answer = ask("solve", "12x12", json!({ "k": 4, "outcome_only": true }));
    assert_eq!(answer["winning_moves"][0], "6,6");
}

#[test]
fn the_program_never_loses_at_tic_tac_toe() {
    for second in [false, true] {
        let (mut open, mut winners) = (vec![String::new()], Vec::new());
        while let Some(moves) = open.pop() {
            let answer = ask("play", "3x3", json!({ "moves": moves, "second": second }));
            winners.extend(answer["winner"].as_str().map(String::from));
            let legal = answer["legal_moves"].as_array().unwrap();
            open.extend(legal.iter().map(|next| format!("{} {next}", answer["moves"])));
        }
        winners.sort();
        winners.dedup();
        assert_eq!(winners, ["draw", "program"]);
    }
}

#[test]
fn play_refuses_illegal_moves_hints_and_owns_up_to_estimates() {
    for (moves, cause) in
        [("2,2 2 2", "taken by X"), ("4,1", "off the board"), ("b2", "not a move")]
    {
        let answer = ask("play", "3x3", json!({ "moves": moves }));
        assert!(answer["reason"].to_string().contains(cause), "{answer}");
    }
    let hint = ask("play", "XX./OO./...", json!({ "hint": true }));
    assert_eq!(hint["hint"], "1,3");
    assert_eq!(hint["move_values"][0], json!({ "move": "1,3", "outcome": "win", "plies": 1 }));
    let no_time = Control::new().time_limit(Duration::ZERO);
    let answer = &answers("play", "19x19", json!({ "second": true }), &no_time)[0];
    assert_eq!(json!([answer["reply"], answer["reply_proved"]]), json!(["10,10", false]));
}
