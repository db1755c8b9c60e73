//! `sudoku`: published counts, its two searches against each other, and its requests.

use std::ops::ControlFlow::Continue;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use unriddle_placement::sudoku::{self, Grid, SUDOKU, Settings};
use unriddle_request::changed;
use unriddle_request::testing::{answers, json_answers, request};
use unriddle_runtime::{Control, Verdict};

pub const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
pub const SOLUTION: &str =
    "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
const REGIONS: &str = "AAABB/ACABB/CCCDB/ECDDD/EEEED";

pub fn ask(verb: &str, arguments: &[&str], options: Value) -> Value {
    json_answers(&[&SUDOKU], &request("sudoku", verb, arguments, options), &Control::new())
        .remove(0)
}

fn variants() -> [(usize, Settings); 6] {
    let usual = Settings::default;
    [
        (4, usual()),
        (5, changed!(usual(), regions: Some(REGIONS.into()))),
        (6, changed!(usual(), boxes: Some((3, 2)))),
        (8, usual()),
        (9, usual()),
        (9, changed!(usual(), diagonals: true)),
    ]
}

fn count(grid: &Grid, settings: &Settings) -> usize {
    sudoku::count(grid, settings, &Control::new()).unwrap().solved().unwrap().try_into().unwrap()
}

fn made(size: usize, settings: &Settings, seed: u64) -> Grid {
    let start = Grid::blank(size).unwrap();
    sudoku::random(&start, settings, seed, &Control::new()).unwrap().solved().unwrap()
}

fn with(grid: &Grid, cell: usize, value: u8) -> Grid {
    let mut rows = Vec::from_iter(grid.rows().map(<[u8]>::to_vec));
    rows[cell / grid.size()][cell % grid.size()] = value;
    Grid::from_rows(&rows).unwrap()
}

#[test]
fn counts_are_the_published_ones() {
    let first_row = format!("123456{}", ".".repeat(30));
    for (grid, options, expected) in [
        ("4x4", json!({}), "288"),
        ("4", json!({ "diagonals": true }), "48"),
        ("4", json!({ "mod": 100 }), "88"),
        // 28,200,960 grids, over the 720 first rows.
        (&first_row, json!({}), "39168"),
        (&first_row, json!({ "boxes": "3x2" }), "39168"),
        // Latin squares.
        ("5", json!({ "boxes": "1x5" }), "161280"),
        ("4", json!({ "regions": "AABB/AABB/CCDD/CCDD" }), "288"),
        ("11../..../..../....", json!({}), "0"),
        (SOLUTION, json!({}), "1"),
    ] {
        assert_eq!(ask("count", &[grid], options)["count"], expected, "{grid}");
    }
}

#[test]
fn a_random_puzzle_has_one_solution_and_no_needless_clue() {
    for (seed, (size, settings)) in (0..).zip(variants()) {
        let puzzle = made(size, &settings, seed);
        assert_eq!(count(&puzzle, &settings), 1);
        for (cell, _) in puzzle.rows().flatten().enumerate().filter(|it| *it.1 > 0) {
            assert!(count(&with(&puzzle, cell, 0), &settings) > 1, "{puzzle} at {cell}");
        }
    }
    assert_eq!(
        made(9, &Settings::default(), 1).to_string(),
        ".....1.6.4..5....7.9....5....6..24.8.1..79....53......6..89..5.......8.6...1....."
    );
    let own = ask("random", &[SOLUTION], json!({ "seed": 1 }));
    assert_eq!(ask("solve", &[&own.to_string()], json!({}))["grid"], SOLUTION);
    assert_eq!(ask("random", &["11../..../..../...."], json!({}))["status"], "impossible");
}

#[test]
fn a_large_random_puzzle_has_one_solution_and_no_needless_clue() {
    let (settings, control) = (&Settings::default(), &Control::new());
    let puzzle = made(21, settings, 1);
    let is_unique = |grid: &Grid| {
        sudoku::solve(grid, settings, control).unwrap().solved().unwrap().second.is_none()
    };
    assert!(is_unique(&puzzle));
    for (cell, _) in puzzle.rows().flatten().enumerate().filter(|it| *it.1 > 0).step_by(20) {
        assert!(!is_unique(&with(&puzzle, cell, 0)), "{puzzle} at {cell}");
    }
}

#[test]
fn solving_agrees_with_listing() {
    let (random, control, mut seen) = (&mut ChaCha8Rng::seed_from_u64(2), Control::new(), [0; 3]);
    for (size, settings) in variants() {
        let puzzle = made(size, &settings, 7);
        for _ in 0..40 {
            let cell = random.random_range(0..size * size);
            let changed = with(
                &puzzle,
                cell,
                random.random_range(0..2 * size as u8).saturating_sub(size as u8 - 1),
            );
            let mut all = Vec::new();
            let listed = sudoku::list(&changed, &settings, &control, |grid| {
                all.push(grid);
                Continue(())
            });
            seen[all.len().min(2)] += 1;
            match sudoku::solve(&changed, &settings, &control).unwrap() {
                Verdict::Solved(found) => {
                    assert!(all.contains(&found.grid) && found.unique == (all.len() == 1));
                    let other = found.second.filter(|it| all.contains(it) && *it != found.grid);
                    assert_eq!(other.is_some(), all.len() > 1);
                }
                other => assert_eq!(other.map(|_| 0), listed.unwrap()),
            }
        }
    }
    assert!(seen.iter().all(|&times| times > 20), "{seen:?}");
}

#[test]
fn every_size_is_solved() {
    for size in 4..=25 {
        let is_prime = (2..size).all(|factor| size % factor != 0);
        let options = if is_prime { json!({ "boxes": format!("1x{size}") }) } else { json!({}) };
        let answer = ask("solve", &[&size.to_string()], options.clone());
        for field in ["grid", "second"] {
            let grid = answer[field].as_str().unwrap();
            assert_eq!(ask("verify", &[grid], options.clone())["status"], "solved", "{grid}");
        }
    }
}

#[test]
fn a_fault_names_its_cells() {
    let reason =
        |verb, arguments: &[&str], options| ask(verb, arguments, options)["reason"].clone();
    let both = |second: &str| format!("1 is at both row 1, column 1 and {second}");
    for (grid, options, second) in [
        ("1..1/..../..../....", json!({}), "row 1, column 4, in one row"),
        ("1.../..../1.../....", json!({}), "row 3, column 1, in one column"),
        ("1.../.1../..../....", json!({}), "row 2, column 2, in one box"),
        ("1.../..../..../...1", json!({ "diagonals": true }), "row 4, column 4, on one diagonal"),
        (
            "1..../..1../...../...../.....",
            json!({ "regions": REGIONS }),
            "row 2, column 3, in one region",
        ),
    ] {
        assert_eq!(reason("solve", &[grid], options.clone()), both(second));
        assert_eq!(reason("list", &[grid], options), both(second));
    }
    let full = "1234/3412/2143/4321";
    for (arguments, fault) in [
        (&["1234/3412/2143/432."][..], "row 4, column 4 is blank"),
        (&["1234/2341/3412/4123"], "2 is at both row 1, column 2 and row 2, column 1, in one box"),
        (&["2.../..../..../....", full], "row 1, column 1 is 1, but its clue is 2"),
        (&["2...............,1234341221434321"], "row 1, column 1 is 1, but its clue is 2"),
        (&[PUZZLE, full], "it has 4 rows, but the puzzle has 9"),
    ] {
        assert_eq!(reason("verify", arguments, json!({})), fault);
    }
}

#[test]
fn a_stop_never_claims_uniqueness() {
    let control = Control::new();
    control.interrupter().interrupt();
    let verdict = sudoku::solve(&PUZZLE.parse().unwrap(), &Settings::default(), &control).unwrap();
    assert!(matches!(verdict, Verdict::Stopped { best: None, .. }));
}

#[test]
fn a_batch_skips_what_is_no_puzzle() {
    let zeros = PUZZLE.replace('.', "0");
    let texts = |lines: &str| {
        let request = request("sudoku", "solve", &[], json!({})).batch(lines);
        Vec::from_iter(
            answers(&[&SUDOKU], &request, &Control::new()).iter().map(|it| it.to_string()),
        )
    };
    for lines in [
        format!("2\r\n{zeros}\r\n{zeros}\r\n"),
        format!("quizzes,solutions\n{zeros},{SOLUTION}\n\"{zeros}\",\"{SOLUTION}\"\n"),
        format!("id,puzzle,solution,clues,difficulty\n1,{PUZZLE},{SOLUTION},17,0.5\n2;{PUZZLE}"),
        format!("#A nobody\n{PUZZLE} # hard\n\n// more\n00ab12cd34ef {zeros}  2.5\n% end"),
        format!(
            "Two puzzles, from http://example.org/a.php\n{PUZZLE}:1:{SOLUTION}\n{PUZZLE}\tED=1.2/1.2"
        ),
    ] {
        assert_eq!(texts(&lines), vec![format!("{SOLUTION} unique"); 2], "{lines}");
    }
    for bad in ["9", &zeros[1..], "#REF!", "absent.txt"] {
        assert!(texts(&format!("{bad}\n{PUZZLE}"))[0].starts_with("line 1: "), "{bad}");
    }
    assert!(texts(&format!("{PUZZLE}\nquizzes,solutions"))[1].starts_with("line 2: "));
}
