//! Each verb, through its request.

use serde_json::{Value as Json, json};
use unriddle_request::Status;
use unriddle_runtime::Control;

use crate::asking::*;

fn words(list: &Json) -> String {
    list.as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn perft_counts_a_range() {
    let rows = answers(&request("perft", "0..9").option("bfile", true), &Control::new());
    assert_eq!([rows[0].to_string(), rows[9].to_string()], ["0 1", "9 3963680"]);
    let fork = request("perft", "1").option("fen", "B:W6,7,14,15:B2").option("no_hash", true);
    assert_eq!(field(&ask(fork), "count"), "2");
    for bad in ["", "-1", "3..2", "8x8", "1..100000"] {
        assert_eq!(ask(request("perft", bad)).status(), Status::Invalid, "{bad}");
    }
    let stopped = ask_briefly(request("perft", "20").option("no_hash", true));
    assert_eq!((stopped.status(), stopped.field("count")), (Status::Stopped, None));
}

#[test]
fn a_solution_verifies() {
    for (fen, plies) in [("B:WK13:BK1", 11), ("B:WK14:BK1,K2", 33), ("B:W11:B2,4", 61)] {
        let answer = ask(request("solve", fen).option("svg", true));
        assert_eq!(
            [field(&answer, "outcome"), field(&answer, "plies")],
            [json!("win"), json!(plies)]
        );
        assert!(
            field(&answer, "winning_moves")
                .as_array()
                .unwrap()
                .contains(&field(&answer, "moves")[0])
        );
        assert!(answer.svg().unwrap().contains("Black to move"));
        let by_moves = request("verify", &words(&field(&answer, "moves"))).option("fen", fen);
        let by_pdn = request("verify", field(&answer, "pdn").as_str().unwrap());
        for replay in [ask(by_moves), ask(by_pdn)] {
            assert_eq!(field(&replay, "plies"), plies);
            assert_eq!([field(&replay, "ending"), field(&replay, "result")], ["no_move", "1-0"]);
        }
    }
}

#[test]
fn a_draw_and_a_lost_game_are_answers() {
    let draw = ask(request("solve", "B:WK32:BK1"));
    assert_eq!((field(&draw, "outcome"), draw.field("plies")), (json!("draw"), None));
    assert_eq!(field(&draw, "winning_moves"), json!([]));
    for fen in ["W:W:B1", "B:W32:B28", "B:W:B"] {
        let lost = ask(request("solve", fen));
        assert_eq!([field(&lost, "outcome"), field(&lost, "plies")], [json!("loss"), json!(0)]);
    }
    let stopped = ask_briefly(request("solve", "start"));
    assert_eq!((stopped.status(), stopped.field("outcome")), (Status::Stopped, None));
}

#[test]
fn endgames_are_counted_by_slice() {
    let slices = answers(&request("endgames", "3").option("check", true), &Control::new());
    let total = |name| slices.iter().map(|it| field(it, name).as_u64().unwrap()).sum::<u64>();
    assert_eq!(slices.len(), 16);
    assert_eq!(["positions", "wins", "draws"].map(total), [199_520, 100_966, 10_847]);
    let kings = ask(request("endgames", "1,0,1,0"));
    let columns = ["wins", "draws", "losses", "longest_win", "longest_win_count", "longest_loss"];
    assert_eq!(columns.map(|name| field(&kings, name)), [230, 654, 108, 11, 34, 10]);
    let longest = ask(request("solve", field(&kings, "longest_win_fen").as_str().unwrap()));
    assert_eq!(field(&longest, "plies"), 11);
    for bad in ["1", "24", "0,0,1,1", "1,1,1", "200,200,1,1", "many"] {
        assert_eq!(ask(request("endgames", bad)).status(), Status::Invalid, "{bad}");
    }
}

#[test]
fn a_hint_ends_at_its_time_limit_with_a_legal_line() {
    let hint = ask_briefly(request("hint", "").option("moves", "11-15 23-19"));
    assert_eq!((hint.status(), field(&hint, "proved")), (Status::Solved, json!(false)));
    assert_eq!(field(&hint, "hint"), field(&hint, "moves")[0]);
    let line = format!("11-15 23-19 {}", words(&field(&hint, "moves")));
    assert_eq!(ask(request("verify", &line)).status(), Status::Solved);

    let drawn = request("hint", "")
        .option("fen", "B:WK32:BK1")
        .option("moves", "1-5 32-28 5-1 28-32 ".repeat(2));
    let drawn = ask_briefly(drawn);
    assert_eq!((field(&drawn, "outcome"), drawn.field("hint")), (json!("draw"), None));
    assert_eq!(ask_briefly(request("hint", "").option("moves", "1-5")).status(), Status::Invalid);
}

#[test]
fn the_program_replies_and_refuses() {
    let play = |moves: &str| request("play", "").option("moves", moves);
    let opening = ask_briefly(play(""));
    assert_eq!((field(&opening, "moves"), opening.field("reply")), (json!([]), None));
    let second = ask_briefly(play("").option("second", true));
    assert_eq!(field(&second, "moves"), json!([field(&second, "reply")]));
    assert_eq!(field(&second, "reply_proved"), json!(false));
    let forced = ask_briefly(play("11-15 24-20 15-18 22x15 10x19"));
    assert_eq!(field(&forced, "reply"), "23x16");
    assert_eq!(field(&forced, "reply_proved"), true);
    let only = ask_briefly(play("11-15 22-18").option("hint", true));
    assert_eq!([field(&only, "hint"), field(&only, "proved")], [json!("15x22"), json!(true)]);
    for slip in ["11-14", "eleven", "1-0", "[Event \"\"]"] {
        assert_eq!(ask_briefly(play(slip)).status(), Status::Impossible, "{slip}");
    }
    let hint = ask_briefly(play("").option("hint", true));
    assert_eq!(field(&hint, "move_values").as_array().unwrap().len(), 7);
    assert!(field(&hint, "legal_moves").as_array().unwrap().contains(&field(&hint, "hint")));
}

#[test]
fn a_finished_game_names_its_winner() {
    let shuffle = "1-5 32-28 5-1 28-32 ".repeat(2);
    for (fen, moves, winner) in [
        ("B:W6:B2", "2x9", "you"),
        ("B:W14:B5", "5-9", "program"),
        ("B:WK32:BK1", shuffle.as_str(), "draw"),
    ] {
        let end = ask_briefly(request("play", fen).option("moves", moves));
        assert_eq!([field(&end, "winner"), field(&end, "finished")], [json!(winner), json!(true)]);
        assert_eq!(field(&end, "legal_moves"), json!([]));
    }
    let late = ask_briefly(request("play", "B:WK32:BK1").option("moves", shuffle + "1-5"));
    assert!(late.to_string().contains("the game is over"), "{late}");
}

/// Parts and checkpoints that users hold depend on these units.
#[test]
fn the_plans_of_perft_keep_their_units() {
    for (no_hash, units, sum) in [(false, 9105, "7604447"), (true, 7361, "8984505")] {
        let part = request("perft", "10").option("part", "1/2").option("no_hash", no_hash);
        let ledger = &field(&ask(part), "partial")["ledger"];
        assert_eq!((&ledger["plan"]["units"], &ledger["values"]), (&json!(units), &json!([sum])));
    }
}

#[test]
fn solve_takes_its_position_from_fen_too() {
    let answer = ask(request("solve", "").option("fen", "B:WK13:BK1"));
    assert_eq!(field(&answer, "plies"), json!(11));
}
