//! `starts`, `hardest` over them, `random`, and the pictures of `show`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow::{Break, Continue};

use itertools::Itertools;
use serde_json::json;
use unriddle_engines::levels::{Dice, Wish};
use unriddle_request::{Answer, Request, Status};
use unriddle_rules::rules::Rules;
use unriddle_rules::rules::search::Searchable;
use unriddle_runtime::Control;

use crate::requests::{answers, field, moves, one, request};

/// The first level of David Skinner's Microban.
const ROOM: &str = "level=\"####/# .#/#  ###/#*@  #/#  $ #/#  ###/####\"";

fn random(file: &str, settings: &str, count: u64) -> Request {
    request("random", file, settings).option("count", count).option("seed", 7)
}

fn all(request: Request) -> Vec<Answer> {
    answers(&request, &Control::new())
}

fn state(answer: &Answer) -> String {
    field(answer, "state").as_str().unwrap().into()
}

#[test]
fn the_hardest_start_is_the_worst_of_all() {
    let room = one(request("hardest", "sokoban", ROOM));
    assert_eq!(
        (field(&room, "length"), field(&room, "reachable")),
        (38.into(), (14 * 13 / 2 * 12).to_string().into())
    );
    assert_eq!(
        field(&one(request("solve", "sokoban", ROOM).option("start", state(&room))), "length"),
        38
    );
    // OEIS A058986 and A067607.
    let stack = one(request("hardest", "pancake", ""));
    assert_eq!([field(&stack, "length"), field(&stack, "ties")], [json!(8), json!("35")]);
}

#[test]
fn starts_that_lead_to_too_many_states_are_solved_one_by_one() {
    let file =
        "var lit: set of 1..40 = {}\nmove press(k in 1..40)\n  lit := lit ^ {k}\ngoal lit == {}
starts(a in 1..3, b in a..3)\n  lit := a..b";
    let hardest = &answers(&request("hardest", file, ""), &Control::new().memory_limit(8 << 20))[0];
    assert_eq!(
        [field(hardest, "length"), field(hardest, "reachable"), field(hardest, "ties")],
        [json!(3), json!("6"), json!("1")]
    );
}

#[test]
fn listed_starts_are_dealt_uniformly_and_each_once() {
    let made = all(random("pancake", "sizes=[1,2,3,4,5]", 35).option("length", "3"));
    assert_eq!(BTreeSet::from_iter(made.iter().map(state)).len(), 35);
    assert!(made.iter().all(|it| field(it, "length") == 3 && field(it, "uniform") == true));
    let mut counts = BTreeMap::new();
    for seed in 0..300 {
        let level = one(request("random", "pancake", "sizes=[1,2,3,4]")
            .option("length", "1..2")
            .option("seed", seed));
        *counts.entry(state(&level)).or_insert(0) += 1;
    }
    assert!(
        counts.len() == 9 && counts.values().all(|count| (17..50).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn the_words_of_random_are_a_batch_of_levels_that_suit() {
    let made = all(random("sokoban", ROOM, 8).option("length", "20..30").option("unique", true));
    let counted = all(request("count", "sokoban", ROOM)
        .option("distinct", true)
        .batch(made.iter().join("\n")));
    assert_eq!(counted.len(), 8);
    for (level, count) in made.iter().zip(counted) {
        assert_eq!(
            (field(&count, "count"), field(&count, "length")),
            ("1".into(), field(level, "length"))
        );
        assert!((20..=30).contains(&field(level, "length").as_u64().unwrap()));
    }
    for (file, settings) in [("sokoban", ROOM), ("pegs", "")] {
        let dead = one(random(file, settings, 1).option("unsolvable", true));
        assert_eq!(
            one(request("solve", file, settings).option("start", state(&dead))).status(),
            Status::Impossible
        );
    }
    let none = one(random("sokoban", ROOM, 1).option("length", "39.."));
    assert!(
        none.status() == Status::Impossible && none.to_string().contains("length 38"),
        "{none}"
    );
}

#[test]
fn starts_that_are_not_listed_are_searched_for_and_proved() {
    for (file, settings, lengths) in [
        ("sokoban", ROOM, 25..=30),
        ("pancake", "", 2..=3),
        ("water-sort", "", 9..=10),
        ("hanoi", "discs=5", 20..=24),
    ] {
        let (rules, control, mut made) =
            (Rules::new(file, settings, "").unwrap(), &Control::new(), BTreeMap::new());
        let wish = (&Wish::new((lengths.clone(), false, false)), &mut Dice::new(1));
        Searchable::new(&rules, control)
            .unwrap()
            .make_levels(wish, 10, control, &mut |(state, length), uniform| {
                assert!(!uniform && made.insert(state, length.unwrap()).is_none());
                Ok(if made.len() < 3 { Continue(()) } else { Break(()) })
            })
            .unwrap();
        for (state, length) in made {
            let solved = one(request("solve", file, settings)
                .option("start", rules.puzzle.state_text(&state))
                .option("algorithm", "bfs"));
            assert!(lengths.contains(&length) && field(&solved, "length") == length, "{file}");
        }
    }
}

#[test]
fn a_solution_shows_its_boards_as_text() {
    let file = "var at: 1..3 = 1\nmove on\n  if at < 3\n  at := at + 1\ngoal at == 3\nshow(r in 1..2, c in 1..3) '<' if c == at else r";
    let answer = one(request("solve", file, "").option("svg", true));
    assert_eq!(field(&answer, "boards"), json!(["<11\n<22", "1<1\n2<2", "11<\n22<"]));
    assert_eq!(
        answer.to_string(),
        "2 moves, proved shortest:\nstart   1. on   2. on\n<11     1<1     11<\n<22     2<2     22<"
    );
    let svg = answer.svg().unwrap();
    assert_eq!([svg.matches("&lt;").count(), svg.matches("hidden;visible;hidden").count()], [6, 3]);
    assert_eq!(field(&one(request("play", file, "").option("moves", "on")), "board"), "1<1\n2<2");
    assert_eq!(
        field(&one(request("solve", "pegs", "")), "changes")[0]
            .as_str()
            .unwrap()
            .matches('[')
            .count(),
        3
    );
}

#[test]
fn a_sokoban_solution_is_also_a_lurd_string() {
    let level = "level=\"######/#@ $.#/# ####/###\"";
    assert_eq!(field(&one(request("solve", "sokoban", level)), "lurd"), "rR");
    assert_eq!(
        moves(&one(request("verify", "sokoban", level).argument("durR"))),
        "walk(down) walk(up) walk(right) push(right)"
    );
    assert_eq!(
        one(request("verify", "sokoban", level).argument("rRR")).status(),
        Status::Impossible
    );
}

#[test]
fn the_new_words_are_still_names() {
    let file =
        "let step(a) = a + 1\nlet show = 2\nlet win = 1\nvar starts: 0..3 = 0\nvar draw: 0..1 = 0
move lose\n  if starts < 3\n  starts := step(starts)\n  draw := win\ngoal starts == show";
    assert_eq!(moves(&one(request("solve", file, ""))), "lose lose");
}

#[test]
fn the_json_of_random_is_a_batch_too() {
    let made = one(random("pancake", "", 1));
    let line = String::from_utf8(made.json()).unwrap();
    let solved = one(request("solve", "pancake", "").batch(line));
    assert_eq!(field(&solved, "length"), field(&made, "length"));
}
