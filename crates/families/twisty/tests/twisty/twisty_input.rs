use unriddle_runtime::Intake;
use unriddle_twisty::twisty::Puzzle;
use unriddle_twisty::twisty::input::state;
use unriddle_twisty::twisty::input::turns::Turn;

const TWS: &str = "Name demo\nSet A 3 3\nSet B 2 2\nSolved\nA\n1 2 3\n0 0 ?\nB\n1 1\nEnd\n\
                   Move R\nA\n2 3 1\n1 0 0\nEnd\nMove F\nB\n2 1\n0 1\nEnd\nMoveSequence S R F'\n";
const JSON: &str = r#"{"name": "demo", "orbits": [
    {"orbitName": "A", "numPieces": 3, "numOrientations": 3},
    {"orbitName": "B", "numPieces": 2, "numOrientations": 2}],
  "defaultPattern": {"A": {"pieces": [1, 2, 3], "orientationMod": [0, 0, 1]}, "B": {"pieces": [1, 1]}},
  "moves": {"R": {"A": {"permutation": [1, 2, 0], "orientationDelta": [0, 0, 1]}},
            "F": {"B": {"permutation": [1, 0], "orientationDelta": [1, 0]}}},
  "derivedMoves": {"S": "R F'"}}"#;

fn after(puzzle: &Puzzle, start: &str) -> Result<String, String> {
    let start = Intake::by_default(|intake| state::read(puzzle, start, intake));
    Ok(state::write(puzzle, &start.map_err(|error| error.to_string())?.state))
}

#[test]
fn every_spelling_of_a_definition_gives_one_puzzle() {
    let puzzle: Puzzle = TWS.parse().unwrap();
    assert_eq!(after(&puzzle, "S").unwrap(), "A: 2 3 1+1; B: 1 1+1");
    assert_eq!(after(&puzzle, "R3").unwrap(), "A: 1+1 2+1 3; B: 1 1");
    for text in [
        JSON.into(),
        JSON.replace("\"orientationDelta\": [0, 0, 1]", "\"orientationDelta\": [-3, 0, -2]"),
        JSON.replace("\"moves\": {", r#""by": "me", "meta": {"a": [1]}, "moves": {"//": "two","#),
        JSON.replace("\"pieces\"", r#""$comment": "x", "pieces""#),
        JSON.replace("\"S\":", r#""R": "F", "S":"#),
        JSON.replace(
            "\"R\": {",
            r#""R": {"B": {"permutation": [0, 1]}, "C": {"permutation": [0]},"#,
        ),
        TWS.replace("Solved", "Solved # caf\u{fffd}"),
        TWS.replace("Move R\nA\n2 3 1\n1 0 0", "MoveTransformation R\nA\n1 2 0\n0 0 1"),
        format!("\u{feff}# A title\r\n{}", TWS.replace('\n', " # why\r\n\r\n")),
        TWS.replace('\n', "\r").replace(' ', "\t").replace("End", "END"),
        TWS.replace(' ', ", "),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&puzzle), "{text}");
    }
}

#[test]
fn a_fault_in_a_definition_is_named() {
    for (text, old, new, expected) in [
        (TWS, "MoveSequence", "Blocks", "line 21: the directive `Blocks` is not supported"),
        (TWS, "2 3 1", "2 3 3", "line 12: the set `A` needs each of 1 to 3 once, and lacks 1"),
        (TWS, "2 3 1", "2 3", "line 13: the set `A` needs 3 numbers, and has 2"),
        (TWS, "1 0 0", "3 0 0", "twists from 0 to 2, so not 3"),
        (TWS, "1 0 0", "? 0 0", "a move cannot have `?`"),
        (TWS, "1 2 3", "1 3 3", "only some of the pieces 3 ignore twists"),
        (TWS, "Move F", "Move R", "the move `R` is defined twice"),
        (TWS, "Set B 2 2", "Set B 256 2", "1 to 255 pieces"),
        (TWS, "Set B 2 2", "Set B 255 255", "must not pass 16384"),
        (TWS, "R F'", "R S", "circle of definitions"),
        (TWS, "Move F", "Move F\u{fffd}", "is not UTF-8 text"),
        (JSON, "derivedMoves", "bandages", "unknown field `bandages`"),
        (JSON, "\"name\"", "\"illegal\"", "unknown field `illegal`"),
        (JSON, "orientationDelta", "orientation", "in `A`: the unknown field `orientation`"),
        (JSON, "[0, 0, 1]}, \"B\"", "[0, 0, 2]}, \"B\"", "orientationMod 2 does not divide 3"),
        (JSON, "\"F\": {\"B\"", "\"F\": {\"C\"", "in the move `F`: there is no set `C`"),
    ] {
        let error = text.replace(old, new).parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    for (end, _) in JSON.char_indices() {
        assert!(JSON[..end].parse::<Puzzle>().is_err());
    }
}

#[test]
fn derived_moves_may_refer_forward() {
    let puzzle: Puzzle =
        JSON.replace("\"R F'\"", r#""[xv: T]", "T": "F", "xv": "R""#).parse().unwrap();
    assert_eq!(after(&puzzle, "S"), after(&puzzle, "R F R'"));
    let puzzle: Puzzle =
        format!("{TWS}MoveAlias T F\nMoveSequence UFv R\nMoveSequence R2 F").parse().unwrap();
    let defaults = puzzle.moves.iter().filter(|it| it.by_default).map(|it| &it.name);
    assert!(defaults.eq(["R", "F", "S", "R2"]));
    let name = Turn { index: 0, amount: 2 }.name(&puzzle);
    assert_eq!(after(&puzzle, &name), after(&puzzle, "R R"));
}

#[test]
fn a_state_has_several_forms() {
    let puzzle: Puzzle = TWS.parse().unwrap();
    for text in [
        "R // a comment: with a colon",
        "a: 2, 3+2, 1+1",
        "B: 1 1\r\nA: 2 3 1+1;",
        "Scramble one\nA\n2 3 1\n0 ? 1\nEnd",
        "ScrambleState one\nA\n1 2 0\n0 ? 1\nEnd",
        "StartState one\nA\n1 2 0\n0 ? 1\nEnd",
        "# mine\nScrambleAlg one\n  R2 # on\n\n  R'\nEnd\n",
        "CPOS 36100",
        "# mine: two\nA: 2 3 1+1",
        r#"{"A": {"pieces": [2, 3, 1], "orientation": [0, 0, 1]}}"#,
    ] {
        assert_eq!(after(&puzzle, text).unwrap(), "A: 2 3 1+1; B: 1 1", "{text}");
    }
    for (text, expected) in [
        ("ScrambleAlg one\nR\n Q\nEnd", "line 3, column 2: `Q` is not a move"),
        ("ScrambleAlg one\nR", "has no `End`"),
        ("ScrambleAlg one\nR\nEnd\nCPOS 36100", "line 4: give one scramble at a time"),
        ("CPOS 3610", "no position of this puzzle"),
        ("A: 1 2 2", "has no further piece 2"),
        ("A: 1 2", "needs 3 pieces, and has 2"),
        ("A: 1 2 x", "`x` is not a piece"),
        ("A: 1 2 3; A: 1 2 3", "given twice"),
        ("Scramble one\nA\n1 2 3\n? 0 ?\nEnd", "ignores other twists"),
    ] {
        assert!(after(&puzzle, text).unwrap_err().contains(expected), "{text}");
    }
}

#[test]
fn stickers_are_never_turns() {
    for (name, text) in [
        ("2x2x2", "UFLDRUFUFBFRRUDBBDLDLRLB"),
        ("2x2x2", "UFLD RUFU FBFR RUDB BDLD LRL. // one is lost"),
        ("2x2x2", "WWWW OOOO GGGG RRRR BBBB YYYY"),
        ("pyraminx", &"URLB".repeat(9)),
    ] {
        let message = after(&name.parse().unwrap(), text).unwrap_err();
        assert!(message.contains("could be stickers or turns"), "{message}");
    }
    let cube = "2x2x2".parse().unwrap();
    assert_eq!(after(&cube, &"RU".repeat(12)).unwrap(), after(&cube, "(R U)12").unwrap());
}

#[test]
fn a_fault_in_json_repeats_little_of_it() {
    let word = format!(r#""\u001b{}""#, "x".repeat(9999));
    let shift = r#"{"B": {"permutation": [1, 0], "orientationDelta": [1, 0]}}"#;
    for old in [r#""orbits""#, r#""pieces""#, shift] {
        let error = JSON.replace(old, &word).parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.len() < 400 && !error.contains('\u{1b}'), "{error}");
    }
}

#[test]
fn sequences_too_long_for_a_large_puzzle_are_refused() {
    let order =
        |shift: u32| String::from_iter((0..128).map(|at| format!("{} ", (at + shift) % 128 + 1)));
    let text =
        format!("Set A 128 128\nSolved\nA\n{}\nEnd\nMove R\nA\n{}\nEnd\n", order(0), order(1));
    let (puzzle, most) = (text.parse().unwrap(), "131,072 written turns at most");
    assert!(
        Intake::by_default(|it| unriddle_twisty::twisty::input::turns::read(
            &puzzle,
            &"R ".repeat(131_000),
            it
        ))
        .is_ok()
    );
    for scramble in ["R ".repeat(132_000), "(R)999999999999 ".repeat(2_000)] {
        assert!(after(&puzzle, &scramble).unwrap_err().contains(most));
    }
    let sequences = ["S", "T"].map(|name| format!("MoveSequence {name} {}\n", "R ".repeat(70_000)));
    let error = (text + &sequences.concat()).parse::<Puzzle>().unwrap_err();
    assert!(error.to_string().contains(most), "{error}");
}
