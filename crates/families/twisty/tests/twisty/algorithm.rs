use unriddle_runtime::Intake;
use unriddle_twisty::algorithm::*;

const NAMES: [&str; 5] = ["R", "U", "F", "Rw", "x"];

/// Moves written out, with a prime after each that is undone.
#[derive(Clone)]
struct Written(Vec<(usize, bool)>);

impl Element for Written {
    fn then(&self, next: &Self) -> Self {
        Self([&self.0[..], &next.0].concat())
    }

    fn inverse(&self) -> Self {
        Self(self.0.iter().rev().map(|&(name, undone)| (name, !undone)).collect())
    }
}

fn parsed(text: &str) -> Result<Algorithm<usize>, String> {
    let read = Intake::by_default(|intake| Algorithm::parse_named(text, &NAMES, intake));
    read.map_err(|error| error.to_string())
}

fn written(text: &str) -> Result<String, String> {
    let (none, algorithm) = (Written(Vec::new()), parsed(text)?);
    let turn = |&name: &usize, amount| power(&none, &Written(vec![(name, false)]), amount);
    let moves =
        Intake::by_default(|intake| Ok(algorithm.evaluate(&none, turn, 1, intake)?)).unwrap();
    let word =
        |&(name, undone): &(usize, bool)| NAMES[name].to_owned() + &"'".repeat(undone.into());
    Ok(moves.0.iter().map(word).collect::<Vec<_>>().join(" "))
}

#[test]
fn what_cubers_paste_is_read() {
    for (text, moves) in [
        ("", ""),
        ("RwR2'U’F′R'2 U²", "Rw R' R' U' F' R' R' U U"),
        ("\u{feff}R U // then F\r\n# R\rF /* U */ . R0", "R U F"),
        ("(R U)2 (R U)' (F) * 3 (R U)^-1", "R U R U U' R' F F F U' R'"),
        ("[F: [R, U]]", "F R U R' U' F'"),
        ("[R U, F]2' [R U]", "F R U F' U' R' F R U F' U' R' R U"),
        ("R, U', F,", "R U' F"),
        ("R U (2f*)\nF (1 HTM, 1q) // done", "R U F"),
        ("2 moves, proved shortest:\r\nU' R'\r\n", "U' R'"),
        ("1 quarter turn, perhaps not shortest:\nU", "U"),
        ("0 moves: the cube is already at the goal.", ""),
        ("12. R2 x U (2f, 3q)\n[F: R] (3)\n(6 etm)", "R R x U F R F'"),
        ("#1 of the day\nR #2 U", "R"),
        ("(R) x2 (U)x", "R x x U x"),
    ] {
        assert_eq!(written(text).as_deref(), Ok(moves), "{text}");
    }
}

#[test]
fn what_is_unknown_or_ambiguous_is_named_with_its_place() {
    let deep = "(".repeat(101);
    for (text, fault) in [
        ("R Q2 U", "column 3: `Q2` is not a move"),
        ("R\nU Ri", "line 2, column 4: `i` in `Ri` is not a move"),
        ("2 moves: R U", "column 1: `2` is not a move"),
        ("R 2", "column 3: `2` is not a move"),
        ("R''", "column 3: `'` in `R''` is not a move"),
        ("(2f) R", "column 2: `2f` is not a move"),
        ("(3,3)", "column 1: `(3,3)` is not a move"),
        ("R U F (3, 3)", "column 7: `(3, 3)` is not a move"),
        ("(0,-1) /", "column 1: `(0,-1)` is not a move"),
        ("(3)", "column 1: `(3)` is not the length"),
        ("R2 U (3f)", "column 6: `(3f)` is not the length"),
        ("#1 R U", "column 1: `#1` could be a comment or"),
        ("1. R\r2. U", "line 2, column 1: `2.` is not a move"),
        ("R (U", "column 3: this bracket has no `)`"),
        ("(R]", "column 3: this `]` closes nothing"),
        ("R /* U", "column 3: this comment"),
        ("R U R', F", "column 7: a comma"),
        ("F, R U", "column 2: a comma"),
        ("U: [R, F]", "column 2: a conjugate"),
        ("[R, U, F]", "column 6: square brackets"),
        ("[R]", "column 1: one move in square brackets"),
        ("(R U)x2", "column 6: `x` and a number"),
        ("(R U) x6", "column 6: `x` and a number"),
        ("(R)*", "column 5: the number of repeats"),
        ("R1234567890123456789", "column 2: a repeat has 18 digits"),
        (&deep, "column 101: brackets nest"),
    ] {
        let message = written(text).unwrap_err();
        assert!(message.starts_with(fault), "{text}: {message}");
    }
}

#[test]
fn lengths_of_huge_repeats_do_not_wrap() {
    let length = |text| parsed(text).unwrap().length(|_, _| 1);
    assert_eq!(length("[R, U F]1000000000000"), Some(6_000_000_000_000));
    assert_eq!(length("((R)1000000000000)1000000000000"), None);
}
