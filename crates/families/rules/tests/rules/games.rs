use std::time::Duration;

use serde_json::json;
use unriddle_engines::game::Algorithm;
use unriddle_request::Status;
use unriddle_runtime::Control;

use crate::requests::{answers, field, moves, one, request};

const HEAPS: &str = "let sizes = [9]\nlet Takes = {2, 5, 6}\nvar heap[1..len(sizes)]: 0..max(sizes) = sizes
move take(h in 1..len(sizes), t in Takes)\n  if t <= heap[h]\n  heap[h] := heap[h] - t\ngame last move wins";
/// From 1 and 2 a player may step to the other, or down to 0, from where the next step wins.
const LOOP: &str = "var at: -1..2 = 2\nmove cross\n  if at > 0\n  at := 3 - at
move down\n  if at >= 0\n  at := 0 if at > 0 else -1\ngame last move wins";
const HUGE: &str = "sizes=[500,501,502,503,504,505]";

#[test]
fn the_first_player_wins_the_race_to_1990() {
    let answer = one(request("solve", "divisors", ""));
    assert_eq!(field(&answer, "outcome"), "win");
    assert_eq!(field(&answer, "winning_moves"), json!(["add(1)"]));
    assert_eq!(field(&answer, "plies"), field(&answer, "length"));
    let verified = one(request("verify", "divisors", "").argument(moves(&answer)));
    assert_eq!(
        (field(&verified, "finished"), field(&verified, "outcome")),
        (true.into(), "win".into())
    );
    let odd = one(request("solve", "divisors", "").option("start", "n=3"));
    assert_eq!((field(&odd, "outcome"), field(&odd, "grundy")), ("loss".into(), 0.into()));
}

#[test]
fn every_move_has_its_value() {
    let answer = one(request("solve", HEAPS, ""));
    let values = json!([
        { "move": "take(1,2)", "outcome": "loss", "plies": 2 },
        { "move": "take(1,5)", "outcome": "win", "plies": 3 },
        { "move": "take(1,6)", "outcome": "loss", "plies": 2 },
    ]);
    assert_eq!(field(&answer, "move_values"), values);
    assert_eq!(
        (moves(&answer).as_str(), field(&answer, "grundy")),
        ("take(1,5) take(1,2) take(1,2)", 2.into())
    );
}

#[test]
fn nim_follows_boutons_rule_by_every_method() {
    for [a, b, c] in [[1, 1, 1], [1, 1, 0], [1, 2, 3], [3, 4, 5], [2, 5, 7], [0, 0, 0]] {
        for misere in [false, true] {
            let file = HEAPS.replace("wins", if misere { "loses" } else { "wins" });
            let settings = format!("sizes=[{a},{b},{c}], Takes=1..7");
            let wins = (a ^ b ^ c != 0) != (misere && a | b | c <= 1);
            let all = answers(
                &request("solve", &file, &settings).option("compare", true),
                &Control::new(),
            );
            assert_eq!(all.len(), Algorithm::ALL.len() + 1);
            for answer in &all {
                assert_eq!(field(answer, "outcome"), if wins { "win" } else { "loss" });
                assert_eq!(field(answer, "winning_moves"), field(&all[0], "winning_moves"));
            }
            assert_eq!(field(&all[0], "move_values"), field(&all[1], "move_values"));
            assert_eq!(all[0].field("grundy"), (!misere).then(|| (a ^ b ^ c).into()));
            assert_eq!([0, 2].map(|at| field(&all[at], "optimal")), [true, false]);
        }
    }
}

#[test]
fn endless_play_is_a_draw() {
    for algorithm in Algorithm::ALL {
        let answer = one(request("solve", LOOP, "").option("algorithm", algorithm.name()));
        assert_eq!(
            (field(&answer, "outcome"), moves(&answer)),
            ("draw".into(), "cross cross".into())
        );
        assert_eq!(field(&answer, "winning_moves"), json!([]));
        assert_eq!([answer.field("plies"), answer.field("grundy")], [None, None]);
    }
}

#[test]
fn a_game_too_large_to_list_is_proved_if_it_can_be() {
    let small = Control::new().memory_limit(1 << 20);
    let race = "var n: 0..999999 = 0\nmove on(k in 1..2)\n  if n + k <= 999990\n  n := n + k
move finish\n  if 0 < n < 999999\n  n := 999999\ngame last move wins";
    let proved = &answers(&request("solve", race, ""), &small)[0];
    assert_eq!([field(proved, "outcome"), field(proved, "algorithm")], ["loss", "auto"]);
    let listed = request("solve", HEAPS, HUGE).option("algorithm", "retrograde");
    let stopped = &answers(&listed, &small)[0];
    assert_eq!((field(stopped, "limit"), stopped.field("outcome")), ("memory".into(), None));
}

#[test]
fn the_program_replies_with_a_best_move() {
    let play = |moves: &str| request("play", HEAPS, "").option("moves", moves);
    let start = one(play(""));
    assert_eq!((start.field("reply"), field(&start, "finished")), (None, false.into()));
    let lost = one(play("take(1,2)"));
    assert_eq!([field(&lost, "reply"), field(&lost, "winner")], ["take(1,6)", "program"]);
    assert_eq!(moves(&one(play("2"))), "take(1,5) take(1,2)");
    let won = one(play("take(1,5) take(1,2) take(1,2)"));
    assert_eq!((field(&won, "winner"), won.field("reply")), ("you".into(), None));
    assert_eq!(field(&one(play("").option("second", true)), "reply"), "take(1,5)");
    let misere = request("play", &HEAPS.replace("wins", "loses"), "sizes=[2]");
    assert_eq!(field(&one(misere.option("second", true)), "winner"), "you");

    let hint = one(play("").option("hint", true));
    assert_eq!(field(&hint, "hint"), "take(1,5)");
    assert_eq!(field(&hint, "move_values")[1]["outcome"], "win");
    for (moves, reason) in [
        ("take(1,5) take(1,2) take(1,6)", "fails the test `t <= heap[h]`"),
        ("take(1,2) take(1,6) take(1,2)", "the game is over"),
    ] {
        let refused = one(play(moves));
        assert!(refused.status() == Status::Impossible && refused.to_string().contains(reason));
    }
}

#[test]
fn the_only_move_needs_no_proof() {
    let control = Control::new().memory_limit(1 << 20).time_limit(Duration::from_millis(200));
    let count = "var n: 0..1000000000000 = 0\nmove up\n  if n < 1000000000000\n  n := n + 1\n\
                 game last move wins";
    let play = request("play", count, "");
    let answer = &answers(&play.option("second", true).option("hint", true), &control)[0];
    assert_eq!([field(answer, "reply_proved"), field(answer, "proved")], [true, true], "{answer}");
}

#[test]
fn the_program_moves_even_when_it_proves_nothing() {
    let control = Control::new().memory_limit(1 << 20).time_limit(Duration::from_secs(2));
    let play = request("play", HEAPS, HUGE).option("second", true).option("hint", true);
    let answer = &answers(&play, &control)[0];
    assert_eq!([field(answer, "reply_proved"), field(answer, "proved")], [false, false]);
    assert!(field(answer, "legal_moves").as_array().unwrap().contains(&field(answer, "hint")));
}

#[test]
fn what_suits_only_a_puzzle_or_only_a_game_is_refused() {
    let solve = || request("solve", HEAPS, "");
    let verbs = ["count", "list", "hardest"].map(|verb| request(verb, HEAPS, ""));
    let options = [
        solve().option("trace", true),
        solve().option("max_length", 3),
        solve().option("algorithm", "bfs"),
    ];
    let puzzles = [
        request("solve", "jugs", "").option("algorithm", "alpha-beta"),
        request("play", "jugs", "").option("second", true),
    ];
    for answer in verbs.into_iter().chain(options).chain(puzzles).map(one) {
        assert!(
            answer.status() == Status::Invalid && answer.to_string().contains("two players"),
            "{answer}"
        );
    }
    assert_eq!(field(&one(request("census", HEAPS, "")), "count"), "8");
}

#[test]
fn a_picture_marks_the_lost_states_and_best_play() {
    let answer = one(request("solve", HEAPS, "").option("svg", true));
    let marks = ["#bbf7d0", "url(#step)"].map(|mark| answer.svg().unwrap().matches(mark).count());
    assert_eq!(marks, [3, 3]);
}

#[test]
fn only_an_impartial_game_has_a_grundy_value() {
    let grundy = |rules: &str| {
        let answer = one(request("solve", &format!("{rules}\ngame last move wins"), ""));
        assert_eq!(answer.status(), Status::Solved, "{answer}");
        assert_eq!(answer.to_string().contains("Grundy"), answer.field("grundy").is_some());
        answer.field("grundy").and_then(|value| value.as_u64())
    };
    let row = "var free: set of 1..4 = 1..4\nmove put(i in 1..3)\n";
    let coins = "var c[1..3]: 0..1 = [1, 0, 1]\nmove one(i in 1..3)\n  c[i] := 0\n";
    let pair = "var a: 0..5 = 3\nvar b: 0..5 = 5\nmove take(k in 1..3)\n  if k <= a\n";
    for (rules, value) in [
        (format!("{row}  if {{i, i + 1}} <= free\n  free := free - {{i, i + 1}}"), Some(2)),
        ("var n: 0..7 = 7\nmove take(k in {1, 3})\n  if k <= n\n  n := n - k".into(), Some(1)),
        ("var n: 0..6 = 6\nmove take(k in 1..n)\n  if n % k == 0\n  n := n - k".into(), Some(2)),
        (format!("{pair}  a := a - k\n  b := b - k"), Some(3)),
        (
            "var n: 1..30 = 30\nmove m(p in {2, 3, 5})\n  if n % p == 0\n  n := n // p".into(),
            Some(1),
        ),
        (format!("{pair}  if k == 1 and b - k in 3..5\n  b := b - k"), Some(0)),
        ("var c[1..3]: {'.', 'x'} = '.'\nmove m(i in 1..3)\n  c[i] := 'x'".into(), Some(1)),
        (
            format!(
                "{coins}move two(i in 1..3, j in 1..i - 1)\n  if c[i]\n  c[i] := 0\n  c[j] := 1 - c[j]"
            ),
            Some(2),
        ),
        // The turn is kept, counted, or hidden by a change of sides.
        (format!("{pair}  if k > 1 or b == 5\n  a := a - k\n  b := 5 - b"), None),
        (format!("{pair}  if k > 1 or b % 2\n  a := a - k\n  b := b - 1"), None),
        (format!("{row}  if i in free and i % 2 == len(free) % 2\n  free := free - {{i}}"), None),
        (format!("{pair}  a := b\n  b := a - k"), None),
        ("var h[1..2]: 0..4 = 4\nmove m(k in 1..h[1])\n  h := [h[2], h[1] - k]".into(), None),
    ] {
        assert_eq!(grundy(&rules), value, "{rules}");
    }
}
