//! `--slack`, `--distinct` and `random --length` in the families of moves, against rule files.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{User, field};

const TILES: &str = "let Cells = {[r, c] for r in 1..2 for c in 1..3}\nvar at[Cells]: 0..5 = [4, 1, 3, 0, 2, 5]
move go(way in {'up', 'down', 'left', 'right'})\n  let gap = index(at, 0)\n  if step(gap, way) in Cells
  at[gap] := at[step(gap, way)]\n  at[step(gap, way)] := 0\ngoal at == [1, 2, 3, 4, 5, 0]";
const MAZE: &str = "S.../.#../..../...E";
const WALK: &str = "var at: cells('S.../.#../..../...E', 'S.E') = [1, 1]
move go(way in {'up', 'down', 'left', 'right'})\n  if step(at, way) in cells('S.../.#../..../...E', 'S.E')\n  at := step(at, way)\ngoal at == [4, 4]";
const CARS: &str = "..B./AAB./..../.CC.";

#[test]
fn every_family_counts_and_lists_what_its_rule_file_does() {
    let user = User::new();
    let blocks = ["dac/.be", "--goal", "abc/de.", "--metric", "step"];
    for (family, inputs, file, slack) in [
        ("slide", &["4 1 3/0 2 5"][..], TILES, 15),
        ("blocks", &blocks, TILES, 14),
        ("maze", &[MAZE], WALK, 4),
    ] {
        let expected = user.one(&format!("rules count --slack {slack}"), &[file]);
        user.expect(
            &format!("{family} count --slack {slack}"),
            inputs,
            json!({ "count": expected["count"], "length": expected["length"] }),
        );
        let listed = user.all(&format!("{family} list --slack {slack}"), inputs);
        let lengths = Vec::from_iter(listed.iter().map(|it| it["length"].as_u64().unwrap()));
        assert!(lengths.is_sorted() && lengths[0] < lengths[lengths.len() - 1], "{family}");
        assert!(listed.iter().all(|it| it["optimal"] == (it["length"] == lengths[0])), "{family}");
        assert_eq!(
            BTreeSet::from_iter(listed.iter().map(|it| it["moves"].to_string())).len().to_string(),
            expected["count"]
        );
    }
}

#[test]
fn a_twisty_puzzle_has_the_solutions_of_its_rule_file() {
    let user = User::new();
    let moves = [("A", "2 1 3 4"), ("B", "1 3 2 4"), ("C", "3 4 1 2")];
    let turns = moves.map(|(name, order)| format!("Move {name}\nP\n{order}\nEnd\n")).concat();
    user.write("four.tws", &format!("Name four\nSet P 4 1\nSolved\nP\n1 2 3 4\nEnd\n{turns}"));
    let turns = moves
        .map(|(name, order)| {
            format!("move {name}\n  at := [at[i] for i in [{}]]\n", order.replace(' ', ","))
        })
        .concat();
    let file = format!("var at[1..4]: 1..4 = [2, 3, 1, 4]\n{turns}goal at == [1, 2, 3, 4]");
    let lengths = field(&user.all("rules list --slack 9", &[&file]), "length");
    assert_eq!(field(&user.all("twisty list four.tws --slack 9", &["A B"]), "length"), lengths);
    user.expect(
        "twisty count four.tws --slack 9",
        &["A B"],
        json!({ "count": lengths.as_array().unwrap().len().to_string() }),
    );
}

#[test]
fn a_cube_has_longer_solutions() {
    let user = User::of("cube");
    let lengths = |scramble| field(&user.all("list --slack 4", &[scramble]), "length");
    let own = lengths("R2 L2 U2 D2 F2");
    assert!(
        own[0] == 5
            && own.as_array().unwrap().last().unwrap() != 5
            && own == lengths("F2 U2 D2 R2 L2"),
        "{own}"
    );
    user.expect(
        "count --slack 4",
        &["R2 L2 U2 D2 F2"],
        json!({ "length": 5, "count": own.as_array().unwrap().len().to_string() }),
    );
}

#[test]
fn random_boards_have_the_length_that_they_claim() {
    let user = User::of("blocks");
    let hardest = user.one("hardest --lengthwise --all-starts", &[CARS]);
    assert!(
        hardest["length"].as_u64() >= user.one("hardest --lengthwise", &[CARS])["length"].as_u64()
    );
    user.expect(
        "solve --lengthwise --target A",
        &[hardest["board"].as_str().unwrap()],
        json!({ "length": hardest["length"] }),
    );
    let words =
        user.run("random --lengthwise --length 2..3 --unique --count 6 --seed 1", &[CARS]).stdout;
    user.write("levels.txt", &words);
    let counts = user.all("count --lengthwise --target A --distinct --batch levels.txt", &[]);
    assert!(
        counts.len() == 6
            && counts
                .iter()
                .all(|it| it["count"] == "1" && [2, 3].map(|n| json!(n)).contains(&it["length"])),
        "{words}"
    );
    let dead = user.one("random --lengthwise --unsolvable", &[CARS]);
    user.expect(
        "solve --lengthwise --target A",
        &[dead["board"].as_str().unwrap()],
        json!({ "status": "impossible" }),
    );
}
