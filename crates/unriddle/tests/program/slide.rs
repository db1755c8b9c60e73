//! Sliding puzzles through the program.

use serde_json::{Value, json};

use crate::support::{User, expect};

/// One of the two hardest 8-puzzles.
const HARD_EIGHT: &str = "8 6 7/2 5 4/3 0 1";
const LOYD: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";

fn random(user: &User, options: &str) -> String {
    user.one(&format!("random {options} --seed 1"), &[])["board"].as_str().unwrap().into()
}

fn verify(user: &User, answer: &Value, options: &str) {
    let moves = answer["moves"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let inputs = [answer["input"].as_str().unwrap(), &moves.collect::<Vec<_>>().join(" ")];
    let verified = user.one(&format!("verify {options}"), &inputs);
    expect(&verified, json!({ "status": "solved", "length": answer["length"] }));
}

#[test]
fn known_boards_have_their_solutions_counted_and_listed() {
    let user = User::of("slide");
    expect(&user.one("count --goal first 087654321", &[]), json!({ "count": "10", "length": 30 }));
    assert_eq!(user.all("list --goal first 087654321", &[]).len(), 10);
    assert_eq!(user.all("list --goal first 087654321 --limit 3", &[]).len(), 3);
    let korf_12 = "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15";
    expect(&user.one("solve --goal first", &[korf_12]), json!({ "length": 45, "optimal": true }));
}

#[test]
fn impossible_boards_are_refused_without_a_search() {
    let user = User::of("slide");
    for (board, cause) in
        [(LOYD, "blank first"), ("2 1 3 4/5 6 7 0", "parity"), ("2 3 1 0/", "keep their order")]
    {
        for verb in ["solve", "check", "list", "solve --fast", "solve --compare"] {
            let answer = user.one(verb, &[board]);
            assert_eq!(answer["status"], "impossible");
            assert!(answer["reason"].as_str().unwrap().contains(cause), "{answer}");
        }
        expect(&user.one("count", &[board]), json!({ "status": "solved", "count": "0" }));
    }
    assert!(!user.path("cache").exists());
    expect(&user.one("check --goal first", &[LOYD]), json!({ "solvable": true }));
    verify(&user, &user.one("solve --fast --goal first", &[LOYD]), "--goal first");
}

#[test]
fn the_census_has_the_published_totals() {
    let user = User::of("slide");
    for (size, total, farthest, ties) in
        [("2x4", "20160", 36, "1"), ("3x3", "181440", 31, "2"), ("2x5", "1814400", 55, "2")]
    {
        let census = user.one("census", &[size]);
        assert_eq!(census["count"], total);
        assert_eq!(census["depths"].as_array().unwrap()[farthest..], [ties]);
        assert_eq!(user.one("solve", &[census["farthest"].as_str().unwrap()])["length"], farthest);
    }
    let partial = user.one("census 4x4 --max-length 3", &[]);
    expect(&partial, json!({ "limit": "length", "count": null, "depths": ["1", "2", "4", "10"] }));
}

#[test]
fn a_stopped_search_gives_moves_that_verify_and_no_count() {
    let user = User::of("slide");
    let board = random(&user, "6x6");
    for (options, limit) in [
        ("--time-limit 0.2s", "time"),
        ("--fast --time-limit 0", "time"),
        ("--algorithm astar --memory-limit 8M", "memory"),
    ] {
        let answer = user.one(&format!("solve {options}"), &[&board]);
        expect(&answer, json!({ "status": "stopped", "limit": limit, "optimal": false }));
        assert!(answer["lower_bound"].as_u64() < answer["length"].as_u64());
        verify(&user, &answer, "");
    }
    let count = user.one("count --time-limit 0.2s", &[&board]);
    expect(&count, json!({ "limit": "time", "count": null }));
}

#[test]
#[cfg(unix)]
fn an_interrupt_gives_the_best_so_far_and_ends_the_batch() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Output, Stdio};

    use crate::support::Run;

    let user = User::of("slide");
    let hard = random(&user, "6x6");
    user.write("boards", &[HARD_EIGHT, &hard, &hard].join("\n"));
    let mut command = user.command("solve --batch boards --threads 1 --json --time-limit 60s", &[]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    // The first answer shows that the program is up, and has begun on the second board.
    let (mut pipe, mut stdout) = (BufReader::new(child.stdout.take().unwrap()), Vec::new());
    pipe.read_until(b'\n', &mut stdout).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(500));
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    pipe.read_to_end(&mut stdout).unwrap();

    let output = Output { stdout, ..child.wait_with_output().unwrap() };
    let [_, stopped] = Run::from(output).answers().try_into().unwrap();
    expect(&stopped, json!({ "limit": "interrupt", "line": 2, "optimal": false }));
    verify(&user, &stopped, "");
}

#[test]
fn random_boards_round_trip_in_every_notation() {
    let user = User::of("slide");
    for (size, goal, method) in [
        ("1x1", "last", ""),
        ("1x9", "first", ""),
        ("5x1", "last", ""),
        ("2x4", "first", ""),
        ("3x3", "spiral", ""),
        ("9x12", "spiral", "--fast"),
    ] {
        let board = random(&user, &format!("{size} --goal {goal}"));
        for metric in ["stm", "mtm"] {
            for notation in ["number", "tile", "blank"] {
                let options = format!("--goal {goal} --metric {metric} --notation {notation}");
                verify(&user, &user.one(&format!("solve {method} {options}"), &[&board]), &options);
            }
        }
    }
    assert_eq!(user.one("verify", &["1 2 3/4 0 6/7 5 8", "5"])["status"], "impossible");
}

#[test]
fn compared_methods_agree() {
    let rows = User::of("slide").all("solve 142658730 --goal first --compare --max-length 9", &[]);
    assert_eq!(rows.len(), 8);
    rows.iter().for_each(|row| expect(row, json!({ "status": "solved", "length": 8 })));
}

#[test]
fn a_tree_is_drawn_in_place_of_the_solution() {
    let user = User::of("slide");
    for board in ["1 2 3/4 0 6/7 5 8", "0 1 2"] {
        let [solution, tree] = ["", "--tree"].map(|option| {
            user.one(&format!("solve --svg a.svg {option}"), &[board]);
            user.read("a.svg")
        });
        assert!(solution.contains("<svg") && tree.contains("<svg") && solution != tree);
    }
}
