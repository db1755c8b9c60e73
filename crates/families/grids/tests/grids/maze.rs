use std::collections::HashMap;
use std::f64::consts::SQRT_2;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use unriddle_engines::search::Algorithm;
use unriddle_grids::maze::grid::MOST_TILES;
use unriddle_grids::maze::model::{DIAGONAL, STRAIGHT};
use unriddle_grids::maze::{Directions, Maze, Settings, solve};
use unriddle_request::changed;
use unriddle_runtime::{Control, Verdict};

use crate::testing::{answers, ask, assert_says};

const SMALL: &str = "S.#./#.../..#E";
const DRAWN: &str = "+--+--+--+\n|S    |  |\n+--+  +  +\n|E       |\n+--+--+--+\n";
const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n.G..\nS.T.\nW..O\n";

fn solved(maze: &str, options: Value) -> Value {
    ask("maze solve", &[maze], options)
}

fn open_field(rows: usize, cols: usize) -> String {
    vec![".".repeat(cols); rows].join("\n")
}

#[test]
fn the_costs_are_a_convergent_beyond_any_route() {
    let (straight, diagonal) = (u128::from(STRAIGHT), u128::from(DIAGONAL));
    assert_eq!((diagonal * diagonal).abs_diff(2 * straight * straight), 1);
    assert!(STRAIGHT > 4 * MOST_TILES as u64);
}

#[test]
fn the_kernels_agree_with_dijkstra() {
    let (mut random, control) = (ChaCha8Rng::seed_from_u64(1), Control::new());
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut routes = 0;
    for round in 0..1000 {
        let (rows, cols, percent) = (1 + below(25), 1 + below(80), below(45));
        let mut cells: Vec<Vec<u8>> = (0..rows)
            .map(|_| (0..cols).map(|_| if below(100) < percent { b'#' } else { b'.' }).collect())
            .collect();
        let ends = [(); 2].map(|()| (1 + below(rows), 1 + below(cols)));
        ends.iter().for_each(|(row, col)| cells[row - 1][col - 1] = b'.');
        let text = String::from_utf8(cells.join(&b'/')).unwrap();
        let maze: Maze = text.parse().unwrap();
        assert_eq!(maze.to_string(), text);
        let cost = |algorithm, max_length| {
            let directions = Some([Directions::Four, Directions::Eight][round % 2]);
            let (from, to) = (Some(ends[0]), Some(ends[1]));
            let settings =
                changed!(Settings::default(), from, to, directions, algorithm, max_length);
            solve(&maze, &settings, &control).unwrap().map(|route| route.cost())
        };
        let expected = cost(Some(Algorithm::Dijkstra), None);
        assert_eq!(cost(None, None), expected, "{text} {ends:?}");
        assert_eq!(cost(Some(Algorithm::Astar), None), expected, "{text} {ends:?}");
        if let Verdict::Solved(least @ 1.0..) = expected {
            routes += 1;
            assert_eq!(cost(None, Some(least.ceil() as u64)), expected);
            let stopped = cost(None, Some(least.ceil() as u64 - 1));
            assert!(matches!(stopped, Verdict::Stopped { .. }), "{text} {ends:?}");
        }
    }
    assert!(routes > 500);
}

#[test]
fn counts_are_binomials_and_do_not_wrap() {
    let count = |maze: &str, options| ask("maze count", &[maze], options)["count"].take();
    assert_eq!(count(&open_field(51, 51), json!({})), "100891344545564193334812497256");
    assert_eq!(count(&open_field(4, 11), json!({ "directions": 8 })), "120");
    assert_eq!(count("S#E.", json!({})), "0");
}

#[test]
fn every_method_solves_and_tells_its_visits() {
    for (maze, length) in [(SMALL, 5), (DRAWN, 3)] {
        let options = json!({ "compare": true, "trace": true, "svg": true });
        let all = answers("maze solve", &[maze], options, &Control::new());
        assert_eq!(all.len(), 8);
        for answer in all {
            assert!(answer.svg().unwrap().contains("<polyline"));
            let answer = json!(answer);
            assert_eq!(
                (&answer["length"], &answer["visited"][0]),
                (&json!(length), &json!([1, 1]))
            );
            let moves = answer["moves"].to_string();
            assert_eq!(ask("maze verify", &[maze, &moves], json!({}))["length"], length);
        }
    }
}

#[test]
fn the_iterative_methods_see_that_there_is_no_route() {
    let maze = format!("S.........#./{}..........#E", "..........#./".repeat(8));
    for algorithm in ["iddfs", "idastar"] {
        for mut options in [json!({}), json!({ "directions": 8 }), json!({ "max_length": 5 })] {
            (options["algorithm"], options["trace"]) = (json!(algorithm), json!(true));
            let answer = solved(&maze, options);
            assert_says(&answer, "reason", "walls cut the end off");
            let visits = answer["visited"].as_array().unwrap().len();
            assert_eq!((visits, &answer["lower_bound"]), (100, &Value::Null));
        }
    }
}

#[test]
fn fewest_moves_are_not_called_cheapest() {
    let answer = solved(&open_field(3, 3), json!({ "directions": 8, "algorithm": "bfs" }));
    assert_eq!((&answer["cost"], &answer["optimal"]), (&json!(2.0 * SQRT_2), &json!(false)));
    assert_eq!(solved("S#/.E", json!({ "directions": 8 }))["cost"], 2.0);
    assert_eq!(solved("S#/#E", json!({ "directions": 8 }))["status"], "impossible");
}

#[test]
fn mazes_are_read_as_people_save_them() {
    for text in [
        "\u{feff}\r\nS.#.\r\n#...\r\n\r\n..#E\r\n\r\n",
        "S.#.\r#...\r..#E",
        "s . # .\n# . . .\n. . # g",
        "S,.,#,.\n#,.,.,.\n,,,\n.,.,#,E",
        "  S █\n  █\n    █E\n",
        "S.#./#.../..#E\n",
        "S.#. #... ..#E",
        "S.#.;#...;..#E",
        "S.x. / x... / ..xE",
    ] {
        assert_eq!(solved(text, json!({}))["input"], SMALL, "{text}");
    }
    for text in [DRAWN, MAP] {
        let maze: Maze = text.parse().unwrap();
        assert_eq!(maze.to_string().parse(), Ok(maze));
    }
    assert_eq!(solved(DRAWN, json!({ "to": "1,3" }))["moves"], json!(["R", "D", "R", "U"]));
    assert_eq!(solved("#.##\n#..#\n##.#", json!({}))["moves"], json!(["D", "R", "D"]));
}

#[test]
fn faults_name_their_place() {
    for (text, options, words) in [
        ("", json!({}), "empty"),
        ("##/##", json!({}), "all walls"),
        ("S../.E", json!({}), "row 2: it is 2 wide"),
        ("S.S", json!({}), "second start"),
        ("S.#/..X", json!({}), "row 2, column 3: the X could be"),
        ("S #./#. E", json!({}), "row 1: a gap could be"),
        ("S.# ..E", json!({}), "row 1: a gap could be"),
        ("+---+/|S E|/+---+", json!({}), "share a cell"),
        ("+-+-+/S   |/+-+-+", json!({}), "letter in a wall"),
        ("0 1/0 0", json!({}), "could be 0 or 1; give --wall 0 or --wall 1"),
        ("+--+--+\n|   | |\n+--+--+", json!({}), "row 2, column 5"),
        ("+-+\n\n| |\n\n+-+", json!({}), "row 3: it should be"),
        (DRAWN, json!({ "directions": 8 }), "no diagonals"),
        (SMALL, json!({ "from": "0,1" }), "outside"),
        (SMALL, json!({ "to": "1,3" }), "is a wall"),
        ("type octile\nheight 99999999999\nwidth 2\nmap\n..", json!({}), "has 1 rows"),
        (MAP, json!({ "scenarios": "0 m 3 4 0 0 1 1 1.4" }), "line 1: it is for a map 3 wide"),
    ] {
        assert_says(&solved(text, options), "error", words);
    }
    for (moves, words) in [("RR", "move 2, R from 1,2"), ("R", "end at 1,2"), ("R DR", "8")] {
        assert_says(&ask("maze verify", &[SMALL, moves], json!({})), "reason", words);
    }
}

#[test]
fn scenarios_count_x_across_from_0() {
    let scenarios = "version 1\r\n0\tmy map.map\t4\t3\t0\t1\t3\t0\t3,41421\r\n\r\n\
                     0\tmy map.map\t4\t3\t0\t2\t0\t0\t2\r\n0 my map.map 4 3 2 2 3 1 6\r\n";
    let all =
        json!(answers("maze solve", &[MAP], json!({ "scenarios": scenarios }), &Control::new()));
    assert_eq!((&all[0]["cost"], &all[0]["expected"]), (&json!(2.0 + SQRT_2), &json!(3.41421)));
    assert_says(&all[1], "error", "line 4: the start 3,1 is a wall");
    assert_eq!((&all[2]["cost"], &all[2]["scenario"]), (&json!(6.0), &json!(3)));
}

#[test]
fn limits_stop_the_kernels() {
    let field = open_field(200, 200);
    for directions in [4, 8] {
        let control = Control::new().memory_limit(1000);
        let all = answers("maze solve", &[&field], json!({ "directions": directions }), &control);
        assert_eq!(json!(all)[0]["limit"], "memory");
        let answer = solved(&field, json!({ "directions": directions, "max_length": 281 }));
        assert!(answer["limit"] == "length" && answer["lower_bound"].as_f64() > Some(281.0));
    }
}

#[test]
fn random_mazes_are_uniform_trees_and_keep_their_seed() {
    let make = |size, options| json!(answers("maze random", &[size], options, &Control::new()));
    let mut seen = HashMap::new();
    for answer in make("3x5", json!({ "count": 3000, "seed": 1 })).as_array().unwrap() {
        *seen.entry(answer["maze"].to_string()).or_insert(0) += 1;
    }
    // The 2x3 grid has 15 spanning trees.
    assert!(seen.len() == 15 && seen.values().all(|times| (150..250).contains(times)));
    for (size, walls) in [("1x1", None), ("2x2", None), ("30x41", None), ("20x20", Some(35))] {
        let options = json!({ "seed": 2, "walls": walls });
        let made = make(size, options.clone());
        assert_eq!(made, make(size, options));
        assert_eq!(solved(made[0]["maze"].as_str().unwrap(), json!({}))["status"], "solved");
    }
}

#[test]
fn a_missing_end_is_not_the_given_one() {
    for (maze, options, from, to) in [
        ("../.S", json!({}), [2, 2], [1, 1]),
        ("E./..", json!({}), [2, 2], [1, 1]),
        ("../..", json!({ "from": "2,2" }), [2, 2], [1, 1]),
        ("../..", json!({ "from": "2,2", "to": "2,2" }), [2, 2], [2, 2]),
    ] {
        let answer = solved(maze, options);
        assert_eq!((&answer["from"], &answer["to"]), (&json!(from), &json!(to)), "{maze}");
    }
}

#[test]
fn a_drawing_shades_the_passages_between_visited_cells() {
    let all = answers("maze solve", &[DRAWN], json!({ "svg": true }), &Control::new());
    assert!(all[0].svg().unwrap().contains("M1 1h3v1h-3zM3 2h1v1h-1zM1 3h3"));
}

#[test]
fn digits_may_be_the_costs_of_cells() {
    for maze in ["S9E/121", "Swamp\r\nS, 9, E\r\n1, 2, .\r\n"] {
        let found = solved(maze, json!({ "costs": true }));
        assert_eq!(
            (&found["cost"], &found["length"], &found["optimal"]),
            (&json!(5), &json!(4), &json!(true))
        );
    }
    let fewest = solved("S9E/121", json!({ "costs": true, "algorithm": "bfs" }));
    assert_eq!((&fewest["cost"], &fewest["optimal"]), (&json!(10), &json!(false)));
    assert_eq!(solved("S0E/121", json!({ "costs": true }))["status"], "invalid");
}
