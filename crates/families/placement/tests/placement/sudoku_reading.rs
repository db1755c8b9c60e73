//! Grids as people write them give the same puzzle, or a message that names the cause.

use itertools::Itertools;
use serde_json::json;
use unriddle_placement::sudoku::{Grid, SUDOKU};
use unriddle_request::testing::{answers, request};
use unriddle_runtime::Control;

use crate::sudoku::{PUZZLE, SOLUTION, ask};

/// Its first row and its last column are blank, as margins are.
const SPARSE: &str =
    ".........6..195....98....6.8...6....4..8.3...7...2.....6....28....419.......8..7.";

fn rows(line: &str, blank: &str, gap: &str) -> Vec<String> {
    let cell = |sign| if sign == '.' { blank.into() } else { String::from(sign) };
    let size = line.len().isqrt();
    Vec::from_iter(line.chars().map(cell).chunks(size).into_iter().map(|mut row| row.join(gap)))
}

fn each(rows: Vec<String>, dress: impl Fn(usize, &str) -> String) -> String {
    rows.iter().enumerate().map(|(at, row)| dress(at, row)).join("\n")
}

fn framed(line: &str, blank: &str, (bar, rule): (&str, &str)) -> String {
    let body = each(rows(line, blank, " "), |at, row| {
        let row = row.chars().collect_vec();
        let groups = row.chunks(6).map(|group| format!(" {} ", String::from_iter(&group[..5])));
        let above = if at % 3 == 0 { format!("{rule}\n") } else { String::new() };
        format!("{above}{bar}{}{bar}", groups.format(bar))
    });
    format!("{body}\n{rule}\n")
}

fn forms(line: &str) -> Vec<String> {
    let rows = |blank, gap| rows(line, blank, gap);
    let plain = |blank, gap| rows(blank, gap).join("\n");
    let nested = |blank, gap, between| format!("[[{}]]", rows(blank, gap).join(between));
    vec![
        line.replace('.', "0"),
        line.replace('.', "_"),
        line.replace('.', "x"),
        line.replace('.', "-"),
        line.replace('.', "·"),
        format!("\u{feff}puzzle = \"{line}\"\r\n"),
        format!("quizzes\n{line}\n"),
        format!("{}\n{}\n{}", &line[..27], &line[27..54], &line[54..]),
        rows(".", "").join("/"),
        rows("0", "").join(" "),
        rows("0", " ").join(" "),
        rows("0", " ").join("; "),
        rows("", ",").join(","),
        rows("0", "\n").join("\n"),
        rows("_", "").join("\r\n\r\n"),
        rows("*", " ").join("\r"),
        plain(" ", ""),
        plain("", ","),
        plain("", ";"),
        plain("", "\t"),
        plain("nan", ","),
        each(rows("0", ".000e+00 "), |_, row| format!("{row}.000e+00")),
        format!("Grid 01\n{}\nSource: the paper of 1/2/2024\n", plain("0", "")),
        format!("#A nobody\n[Puzzle]\n{}", plain(".", "")),
        format!("9\n{}", plain("0", " ")),
        format!("Monday,,,,,,,,\nA,B,C,D,E,F,G,H,I\n{}", plain("", ",")),
        format!("0,1,2,3,4,5,6,7,8\n{}", plain("0", ",")),
        format!(",0,1,2,3,4,5,6,7,8\n{}", each(rows("", ","), |at, row| format!("{at},{row}"))),
        format!(",,,,,,,,,\n{}", each(rows("0", ","), |_, row| format!(",{row}"))),
        each(rows("", "\",\""), |_, row| format!("\"{row}\"")),
        each(rows(" ", " | "), |_, row| format!("| {row} |")),
        each(rows(".", ""), |_, row| format!("\t{}|{}|{}", &row[..3], &row[3..6], &row[6..])),
        framed(line, ".", ("|", "+-------+-------+-------+")),
        framed(line, " ", ("|", "*-----------------------*")),
        framed(line, "0", ("║", "╠═══════╬═══════╬═══════╣")),
        framed(line, ".", ("!", ":-------.-------.-------:")),
        format!("board = {}", nested("0", ", ", "],\n  [")),
        format!("array({})", nested("0", ". , ", ".], [")),
        nested("None", ", ", "], ["),
        nested("0", " ", "]\n ["),
        format!("[[\"{}\"]]", rows(".", "\",\"").join("\"],[\"")),
        format!("[\n  '{}',\n]", rows(".", "").join("',\n  '")),
        format!("[{}]", rows("0", ", ").join(", ")),
        format!("{{\"grid\": {}}}", nested("0", ",", "],[")),
    ]
}

#[test]
fn every_form_gives_the_same_grid() {
    for line in [PUZZLE, SPARSE, SOLUTION] {
        for text in forms(line) {
            assert_eq!(text.parse::<Grid>().map(|it| it.to_string()), Ok(line.into()), "{text}");
        }
    }
}

#[test]
fn a_lost_or_extra_row_or_cell_is_never_read() {
    for (blank, gap) in [(".", ""), ("0", " "), ("", ",")] {
        let whole = rows(PUZZLE, blank, gap);
        for at in 0..9 {
            let (mut short, mut long, mut shifted) = (whole.clone(), whole.clone(), whole.clone());
            short.remove(at);
            long.insert(at, whole[at].clone());
            shifted[at] += &format!("{gap}9");
            shifted[(at + 1) % 9] = rows(&SOLUTION[..64], blank, gap).remove(0);
            for damaged in [&short[..], &long, &shifted, &whole[..at]] {
                for end in ["\n", "/"] {
                    assert!(damaged.join(end).parse::<Grid>().is_err(), "{damaged:?}");
                }
            }
        }
    }
    for at in 1..81 {
        let (before, after) = PUZZLE.split_at(at);
        for text in [format!("{before} {after}"), format!("{before}@{}", &after[1..])] {
            assert!(text.parse::<Grid>().is_err(), "{text}");
        }
    }
}

#[test]
fn the_symbols_of_a_large_grid_are_kept() {
    let solved = ask("solve", &["16"], json!({}));
    let values: Vec<Vec<usize>> = serde_json::from_value(solved["rows"].clone()).unwrap();
    let numbers = (1..=16).map(|value| value.to_string()).collect_vec();
    let signs = |signs: &str| signs.chars().map(String::from).collect_vec();
    for (symbols, blank, gap, end) in [
        (signs("123456789ABCDEFG"), "0", "", ""),
        (signs("0123456789ABCDEF"), ".", "", ""),
        (signs("ABCDEFGHIJKLMNOP"), ".", "", ""),
        (numbers, "0", " ", "/"),
    ] {
        let written = |blank, gap, end| {
            let cell = |at: usize, value: &usize| match blank {
                Some(blank) if at.is_multiple_of(7) => blank,
                _ => symbols[value - 1].as_str(),
            };
            let row = |(down, row): (usize, &Vec<usize>)| {
                row.iter().enumerate().map(|(at, value)| cell(16 * down + at, value)).join(gap)
            };
            values.iter().enumerate().map(row).join(end)
        };
        for text in [
            written(Some(blank), gap, end),
            written(Some(blank), gap, "\n").to_lowercase(),
            format!("A large one\n{}", written(Some(blank), " ", "\n")),
            written(Some(blank), ",", "\n"),
        ] {
            let answer = ask("solve", &[&text], json!({}));
            assert_eq!(answer["input"], written(Some("."), gap, end), "{text}\n{answer}");
            let request = request("sudoku", "solve", &[&written(None, gap, end)], json!({}));
            let printed = answers(&[&SUDOKU], &request, &Control::new())[0].to_string();
            assert_eq!(
                ask("verify", &[&text, &printed], json!({}))["rows"],
                json!(values),
                "{printed}"
            );
        }
    }
    let word = ask("solve", &["w.../..o./.r../...d"], json!({ "symbols": "word" }));
    assert_eq!(word["grid"], "WODRRDOWDRWOOWRD");
}

#[test]
fn a_refusal_names_the_cause() {
    let nine = rows(PUZZLE, ".", "").join("\n");
    let tall = "12|..|..\n".to_owned() + &"..|..|..\n".repeat(5);
    let margins = format!(",,,,,,,,,\n{}", each(rows(SPARSE, "", ","), |_, it| format!(",{it}")));
    for (text, options, cause) in [
        (&PUZZLE[1..], json!({}), "no square grid has 80 cells"),
        (
            &nine.replacen('.', "O", 1),
            json!({}),
            "row 1, column 2: `O` is neither one of 123456789",
        ),
        (&nine.replacen('.', "", 1), json!({}), "row 1: it has 8 cells, but most rows have 9"),
        (&rows(PUZZLE, "0", ",").join("\n").replacen('4', "N/A", 1), json!({}), "column 1: `N/A`"),
        (
            &rows(PUZZLE, "0", " ").join("\n").replacen('4', "four", 1),
            json!({}),
            "column 1: `four`",
        ),
        (&rows(PUZZLE, "", ",").join("\n").replacen(",3", ",,3", 1), json!({}), "row 2: it has 10"),
        (&nine[10..], json!({}), "8 rows of 9 cells are no square"),
        (&format!("Grid 1\n{nine}\nGrid 2\n{nine}"), json!({}), "several puzzles"),
        (
            &format!("{PUZZLE} easy\n{PUZZLE} hard"),
            json!({}),
            "several puzzles; give one, or give --batch",
        ),
        (
            &format!("{PUZZLE} {}", "111222333".repeat(9)),
            json!({}),
            "a second grid, which does not keep",
        ),
        ("1.../..5./..../....", json!({}), "row 2, column 3: `5` is neither one of 1234 nor"),
        ("1.../..0./.3../....", json!({}), "--symbols 1234 or --symbols 0123"),
        (&tall, json!({}), "the frame does not show the usual boxes of 2x3; give --boxes 3x2"),
        (&margins, json!({}), "a grid of 10 rows or one of 9 rows with margins"),
        ("7", json!({}), "give --regions, or give --boxes 1x7"),
        ("26x26", json!({}), "a sudoku has 4 to 25 rows, and not 26"),
        ("4x6", json!({}), "is not square"),
        ("", json!({}), "the grid is empty"),
        (&" ".repeat(70_000), json!({}), "64.0 KiB at most"),
        ("6", json!({ "boxes": "3x3" }), "--boxes: a box has 6 cells in this grid"),
        ("4", json!({ "regions": "AAAA/ABBB/CCCC/DDDD" }), "the region `A` has 5 cells, and not 4"),
        ("6", json!({ "regions": "AABB/AABB/CCDD/CCDD" }), "it has 4 rows, but the grid has 6"),
        ("4", json!({ "symbols": "abc" }), "--symbols: it lists 3, but the grid has 4 rows"),
    ] {
        let answer = ask("solve", &[text], options);
        assert!(answer["error"].as_str().is_some_and(|it| it.contains(cause)), "{text}\n{answer}");
    }
}

#[test]
fn a_collection_of_grids_becomes_a_batch() {
    use unriddle_placement::sudoku::one_per_line;
    let inputs = |text: &str| {
        let batch = one_per_line(text).unwrap_or_else(|| panic!("{text}"));
        let lines = batch.lines().filter(|line| !line.is_empty());
        Vec::from_iter(lines.map(|line| ask("solve", &[line], json!({}))["input"].take()))
    };
    let (nine, both) = (rows(PUZZLE, "0", "").join("\n"), [PUZZLE, PUZZLE]);
    let band = |band: &[String]| band.join("\n");
    let bands = Vec::from_iter(rows(PUZZLE, ".", " ").chunks(3).map(band));
    let (spaced, ruled) = (bands.join("\n\n"), bands.join("\n------+------\n"));
    let tabs = rows(PUZZLE, "0", "\t").join("\r\n");
    for text in [
        format!("Grid 01\n{nine}\nGrid 02\n{nine}\n"),
        format!("===== Hard =====\n{nine}\n--- Easy ---\n{nine}\n"),
        format!("{nine}\n\n{nine}"),
        format!("{nine}\n{nine}"),
        format!("{nine}\n========\n{nine}"),
        format!("{spaced}\n\n{ruled}"),
        format!("\u{feff}{tabs}\r\n\r\n{tabs}\r\n"),
        json!(both).to_string(),
        format!("{:#}", json!([nine, { "puzzle": PUZZLE }])),
        json!([rows(PUZZLE, "0", ""), rows(PUZZLE, ".", "")]).to_string(),
    ] {
        assert_eq!(inputs(&text), both, "{text}");
        let error = ask("solve", &[&text], json!({}))["error"].take();
        assert_eq!(error, "this holds several puzzles; give one, or give --batch", "{text}");
    }
    let short = inputs(&format!("{}\n\n{nine}", &nine[10..]));
    assert_eq!(short, [json!(null), json!(PUZZLE)]);
    assert!(one_per_line(&format!("Grid 1\n{nine}")).unwrap().starts_with("\n400000805/"));
    let short = one_per_line(&format!("{nine}\n{nine}\n{}", &nine[10..])).unwrap();
    let error = ask("solve", &[&short], json!({}))["error"].to_string();
    assert!(error.contains("26 rows of 9 cells") && error.contains("a row too few"), "{error}");
    for batch in [both.join("\n"), "1.....2..3.....4\n".repeat(16), "12x12\n".repeat(5)] {
        assert_eq!(one_per_line(&batch), None);
    }
}
