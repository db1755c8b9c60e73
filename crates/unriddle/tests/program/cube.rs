//! Rubik's Cube through the program.

use serde_json::{Value, json};

use crate::support::User;

const FLIPPED_EDGE: &str = "UUUUURUUURURRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
/// Both scrambles are as short as can be.
const NINE: &str = "R U2 F' D L2 B U' R2 F";
const ELEVEN: &str = "R U2 F' D L2 B U' R2 F D' L";

fn verify(user: &User, start: &str, answer: &Value) {
    let moves = answer["moves"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let [metric, goal] = ["metric", "goal"].map(|field| answer[field].as_str().unwrap());
    let inputs = [start, &moves.collect::<Vec<_>>().join(" ")];
    let fields = json!({ "status": "solved", "length": answer["length"] });
    user.expect(&format!("verify --metric {metric} --goal {goal}"), &inputs, fields);
}

#[test]
fn near_cubes_get_shortest_solutions() {
    let user = User::of("cube");
    for solved in ["", "x y"] {
        user.expect("solve", &[solved], json!({ "moves": [], "length": 0, "optimal": true }));
    }
    for (line, start, length) in [
        ("solve", NINE, 9),
        ("solve", "Rw U M' y F", 3),
        ("solve --goal M2E2S2", "R", 6),
        ("solve --optimal", ELEVEN, 11),
        ("solve --optimal --metric qtm", "R2 U F2 D'", 6),
    ] {
        verify(
            &user,
            start,
            &user.expect(line, &[start], json!({ "length": length, "optimal": true })),
        );
    }
}

#[test]
fn random_cubes_are_solved_in_order_within_twenty_moves() {
    let user = User::of("cube");
    let cubes = user.all("random --count 4 --seed 1 --scramble", &[]);
    let scrambles: Vec<_> = cubes.iter().map(|cube| cube["scramble"].as_str().unwrap()).collect();
    user.write("cubes", &scrambles.join("\n"));
    let answers = user.all("solve --batch cubes --threads 2", &[]);
    assert!(answers.iter().map(|it| &it["input"]).eq(cubes.iter().map(|it| &it["facelets"])));
    for (answer, scramble) in answers.iter().zip(&scrambles) {
        assert!(answer["length"].as_u64().unwrap() <= 20);
        verify(&user, scramble, answer);
    }
    let answer = user.expect(
        "solve --metric qtm --max-length 26",
        &scrambles[..1],
        json!({ "status": "solved" }),
    );
    assert!(answer["length"].as_u64().unwrap() <= 26);
    verify(&user, scrambles[0], &answer);

    let line = "solve --optimal --tables 0 --time-limit 1s";
    let stopped = user.expect(line, &scrambles[..1], json!({ "limit": "time", "optimal": false }));
    verify(&user, scrambles[0], &stopped);
}

#[test]
fn a_bound_that_is_too_tight_is_proved_so() {
    let user = User::of("cube");
    let stopped =
        |bound| json!({ "limit": "length", "lower_bound": bound, "moves": null, "count": null });
    user.expect("solve --max-length 10", &[ELEVEN], stopped(11));
    user.expect("solve --max-length 8 --optimal", &[NINE], stopped(9));
    user.expect("solve --max-length 4 --metric qtm R2 U F2 D'", &[], stopped(6));
    user.expect("count --max-length 1 R U", &[], stopped(2));
    user.expect("solve --max-length 11", &[ELEVEN], json!({ "length": 11 }));
}

#[test]
fn shortest_solutions_are_counted_and_listed() {
    let user = User::of("cube");
    let listed = user.all("list M2 E2 S2", &[]);
    user.expect("count M2 E2 S2", &[], json!({ "count": listed.len().to_string(), "length": 6 }));
    listed.iter().for_each(|answer| verify(&user, "M2 E2 S2", answer));
    assert_eq!(user.all("list M2 E2 S2 --limit 2", &[]), listed[..2]);
}

#[test]
fn faults_get_their_own_status() {
    let user = User::of("cube");
    let flipped = json!({ "status": "impossible", "reason": "an edge is flipped" });
    for verb in ["solve", "list", "show", "order"] {
        user.expect(verb, &[FLIPPED_EDGE], flipped.clone());
    }
    user.expect("count", &[FLIPPED_EDGE], json!({ "status": "solved", "count": "0" }));
    user.expect("verify", &["R U", "R' U'"], json!({ "status": "impossible" }));
    user.expect("verify", &["L", "r' y"], json!({ "status": "solved", "length": 1 }));
    user.expect("solve R Q", &[], json!({ "error": "column 3: `Q` is not a move" }));
    user.expect("census", &[], json!({ "status": "invalid" }));
}

#[test]
fn the_net_is_drawn_and_the_census_counted() {
    let user = User::of("cube");
    user.expect("show R U --svg net.svg", &[], json!({ "solvable": true }));
    let picture = user.read("net.svg");
    assert_eq!(picture.matches("#d62828").count(), 9);
    let census =
        user.expect("census --depth 3", &[], json!({ "depths": ["1", "18", "243", "3240"] }));
    user.expect("solve", &[census["farthest"].as_str().unwrap()], json!({ "length": 3 }));
}
