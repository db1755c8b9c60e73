//! Twisty puzzles through the program.

use serde_json::{Value, json};

use crate::support::{User, field};

#[test]
fn random_states_are_solved_and_verified_in_batches() {
    let user = User::of("twisty");
    let run = |line: &str| user.all(line, &[]);
    let write = |name, lines: Vec<String>| user.write(name, &lines.join("\r\n"));
    let states = field(&run("random pyraminx --count 8 --seed 1"), "state");
    write("states.txt", serde_json::from_value(states.clone()).unwrap());
    let solved = run("solve pyraminx --batch states.txt");
    assert_eq!(field(&solved, "input"), states);
    // The second of these reads its table from the cache.
    for _ in 0..2 {
        let again = run("solve pyraminx --batch states.txt --tables 32M");
        assert_eq!(field(&again, "moves"), field(&solved, "moves"));
    }

    let claim = |answer: &Value| {
        let moves: Vec<String> = serde_json::from_value(answer["moves"].clone()).unwrap();
        format!("{} | {}", answer["input"].as_str().unwrap(), moves.join(" "))
    };
    write("claims.txt", solved.iter().map(claim).collect());
    let verified = run("verify pyraminx --batch claims.txt");
    assert_eq!(field(&verified, "length"), field(&solved, "length"));
}

#[test]
fn definitions_and_states_come_from_files() {
    let user = User::of("twisty");
    let write = |name, text| user.write(name, text);
    write("ring.tws", "Set A 3 1\nSolved\nEnd\nMove R\nA\n2 3 1\nEnd\n");
    write("one.scr", "Scramble one\nA\n2 3 1\nEnd\n");
    write("starts.txt", "R\nA: 2 1 3\nQ\none.scr\n");
    write("puzzles.txt", "ring.tws\n2x2x2\n");
    for (line, name, expected) in [
        ("solve ring.tws one.scr", "length", "1"),
        ("solve --file ring.tws --scramble R3", "length", "0"),
        ("solve ring.tws --batch starts.txt", "status", "solved impossible invalid solved"),
        ("count ring.tws --batch starts.txt", "count", "1 0 null 1"),
        ("order --batch puzzles.txt", "order", "3 88179840"),
        ("list 2x2x2 R2 U2 R2 --limit 1", "length", "3"),
        ("verify 2x2x2 --scramble R2 R R", "length", "2"),
        ("verify 2x2x2 R2 R2 --metric qtm", "length", "2"),
        ("verify 2x2x2 R2 R", "status", "impossible"),
        ("verify 2x2x2 R2 R R --moves R2", "status", "impossible"),
        ("verify 2x2x2 R2", "status", "invalid"),
        ("solve 2x2x2", "status", "invalid"),
        ("solve 2x2x2 R --scramble R", "status", "invalid"),
        ("census 2x2x2 --memory-limit 1M", "limit", "memory"),
    ] {
        let found = field(&user.all(line, &[]), name);
        let found: Vec<_> =
            found.as_array().unwrap().iter().map(|it| it.to_string().replace('"', "")).collect();
        assert_eq!(found.join(" "), expected, "{line}");
    }
}

#[test]
fn node_counts_repeat_on_one_thread() {
    let line = "solve 2x2x2 RU2F'LD2BR'UF2 --tables 256K --threads 1";
    assert_eq!(User::of("twisty").one(line, &[])["stats"]["nodes"], 11666418);
}

#[test]
fn comments_in_latin_1_and_several_scrambles_and_moves_are_read() {
    let user = User::of("twisty");
    let write = |name, bytes: &[u8]| std::fs::write(user.path(name), bytes).unwrap();
    write("ring.tws", b"# caf\xe9\nSet A 3 1\nSolved\nEnd\nMove R\nA\n2 3 1\nEnd\n");
    write("bad.tws", b"Set A 3 1\nSolved\nEnd\nMove \xe9\nEnd\n");
    write("two.scr", b"ScrambleAlg a # caf\xe9\nR U R'\nEnd\nScrambleAlg b\nU\nEnd\n");
    write("puzzles.txt", b"ring.tws\nbad.tws\n");
    for (line, name, expected) in [
        ("order --file ring.tws", "order", json!(["3"])),
        ("order --batch puzzles.txt", "status", json!(["solved", "invalid"])),
        ("solve 2x2x2 two.scr --moves R --moves U", "length", json!([3, 1])),
    ] {
        assert_eq!(field(&user.all(line, &[]), name), expected, "{line}");
    }
}
