use serde_json::{Value, json};
use unriddle_placement::cover::EXACT_COVER;
use unriddle_placement::pack::PACK;
use unriddle_request::Request;
use unriddle_request::testing::{answers, json_answers, request};
use unriddle_runtime::Control;

pub fn ask(verb: &str, arguments: &[&str], options: Value) -> Value {
    let request = request("pack", verb, arguments, options);
    json_answers(&[&PACK], &request, &Control::new()).remove(0)
}

/// The count, or the refusal.
pub fn count(board: &str, pieces: &str) -> String {
    let answer = ask("count", &[board], json!({ "pieces": pieces }));
    answer["count"].as_str().or(answer["error"].as_str()).unwrap().into()
}

#[test]
fn the_published_counts_are_found() {
    let ring = "......../".repeat(3) + &"...##.../".repeat(2) + &"......../".repeat(3);
    for (board, pieces, all, distinct) in [
        ("3x20", "pentominoes", "8", "2"),
        (&ring, "pentominoes", "520", "65"),
        ("2x3x10", "pentominoes", "96", "12"),
        ("3x3x3", "soma", "11520", "240"),
        ("5x8", "2*tetrominoes", "3106", "783"),
        ("5x10", "10*Y", "10", "4"),
        ("8x8", "any*domino", "12988816", "1629189"),
        // Slothouber and Graatsma's puzzle.
        ("3x3x3", "6*1x2x2, 3*monomino", "8", "1"),
    ] {
        assert_eq!(count(board, pieces), all, "{pieces} in {board}");
        let answer = ask("count", &[board], json!({ "pieces": pieces, "distinct": true }));
        assert_eq!(answer["count"], distinct, "{pieces} in {board}");
    }
}

#[test]
fn what_needs_no_search_has_its_reason() {
    let mutilated = format!("#......./{}.......#", "......../".repeat(6));
    for (board, pieces, reason) in [
        ("6x9", "pentominoes", "the pieces cover 60 cells, but the board has 54"),
        ("7x9", "0..1*pentominoes", "the pieces cover at most 60 cells, but 63 must be covered"),
        ("99x99", "any*domino", "no choice of the pieces has the board's area of 9801"),
        ("2x30", "pentominoes", "the piece `F` (.##/##./.#.) fits nowhere"),
        ("3x5", "any*X", "no piece can cover the cell 1,1"),
        (
            &mutilated,
            "any*domino",
            "30 black cells and 32 white ones to cover, but the pieces always",
        ),
        ("4x5", "tetrominoes", "10 black cells and 10 white ones to cover, but the pieces never"),
        ("10x10", "any*T4", "the pieces never cover equal numbers"),
        ("10x21", "hexominoes", "the pieces never cover equal numbers"),
    ] {
        let (solved, counted) =
            ["solve", "count"].map(|it| ask(it, &[board], json!({ "pieces": pieces }))).into();
        assert!(solved["reason"].as_str().unwrap().contains(reason), "{solved}");
        assert_eq!(
            (&solved["status"], &solved["stats"]["nodes"]),
            (&json!("impossible"), &json!(0))
        );
        assert_eq!((&counted["count"], &counted["reason"]), (&json!("0"), &solved["reason"]));
    }
}

#[test]
fn parts_of_a_distinct_count_merge_with_a_modulus() {
    for (board, expected) in [("5x8", "83"), ("5x7", "0")] {
        let part = |part: &str| {
            let options =
                json!({ "pieces": "2*tetrominoes", "distinct": true, "part": part, "mod": 100 });
            (part.to_owned(), ask("count", &[board], options).to_string())
        };
        let merge = Request::merge(["1/3", "2/3", "3/3"].map(part));
        assert_eq!(json_answers(&[&PACK], &merge, &Control::new())[0]["count"], expected);
    }
}

#[test]
fn the_printed_problem_has_a_cover_for_each_packing() {
    for (board, pieces) in [
        ("3x4", "2*L3, 3*domino"),
        ("2x2x2", "any*domino"),
        ("??/??", "any*L3"),
        ("AA", "domino"),
        ("2x2", "I"),
    ] {
        let dlx = ask("count", &[board], json!({ "pieces": pieces, "dlx": true }))["dlx"].take();
        let request = request("cover", "count", &[dlx.as_str().unwrap()], json!({}));
        assert_eq!(
            json_answers(&[&EXACT_COVER], &request, &Control::new())[0]["count"],
            count(board, pieces),
            "{dlx}"
        );
    }
}

#[test]
fn a_claim_is_checked_by_its_shapes() {
    for (board, claim, fault) in [
        ("2x3", "AAB/ABB", ""),
        ("2x3", "A packing of 2 pieces:\r\nxxo\r\nxoo\r\n", ""),
        ("2x3", "AAB/AB./...", "it is 3x3, but the board is 2x3"),
        ("2x3", "AAA/ABB", "no piece fits the 4 cells of `A` at 1,1"),
        ("2x3", "AA./A..", "the cell 1,3 is not covered"),
        ("..?/.??", "AA./A..", "the piece `L3` (#./##) is used 1 time, in place of 2"),
        ("..../.#..", "AABB/AAB.", "`A` lies on the hole at 2,2"),
        ("LL./L..", "ABB/AAB", "the board's piece `L` at 1,1 is not kept"),
    ] {
        let answer = ask("verify", &[board, claim], json!({ "pieces": "2*L3" }));
        assert_eq!(answer["reason"].as_str().unwrap_or_default(), fault, "{answer}");
        assert_eq!(answer["status"], if fault.is_empty() { "solved" } else { "impossible" });
    }
}

#[test]
fn a_packing_of_more_pieces_than_letters_reads_back() {
    let options = || json!({ "pieces": "any*domino" });
    let solved = ask("solve", &["16x16"], options());
    let picture = solved["packing"].as_str().unwrap();
    assert!(picture.is_ascii());
    assert_eq!(ask("verify", &["16x16", picture], options())["pieces"], solved["pieces"]);
    assert_eq!(count(picture, "any*domino"), "1");
}

#[test]
fn a_solid_is_drawn_layer_by_layer() {
    let request = request("pack", "solve", &["3x3x3"], json!({ "pieces": "soma", "svg": true }));
    let answers = answers(&[&PACK], &request, &Control::new());
    let svg = answers[0].svg().unwrap();
    assert!(svg.contains("layer 3") && svg.matches("<text").count() == 27 + 3, "{svg}");
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for (board, pieces, limit) in [
        ("1001x1000", "domino", "1,000,000 cells"),
        ("9999999x9999999x9999999", "domino", "1,000,000 cells"),
        ("5x5", "400x400", "100,000 cells in all the pieces"),
        ("5x5", &"I ".repeat(10_001), "10,000 pieces"),
        ("5x5", "11-ominoes", "10 cells"),
        ("400x400", "any*20x20", "20,000,000 cells in all placements"),
    ] {
        assert!(count(board, pieces).contains(limit), "{}", count(board, pieces));
    }
}
