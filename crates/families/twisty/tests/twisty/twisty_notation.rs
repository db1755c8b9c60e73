use std::sync::Arc;

use itertools::Itertools;
use unriddle_request::changed;
use unriddle_runtime::{Control, Intake, TableCache};
use unriddle_twisty::twisty::input::{state, turns};
use unriddle_twisty::twisty::{Puzzle, Settings, Twisty};

const RING: &str = "Set A 4 1\nSolved\nA\n1 2 3 4\nEnd\nMove R\nA\n4 1 2 3\nEnd\nIllegal A 2 1 4\n";

fn bundled(name: &str) -> Puzzle {
    name.parse().unwrap()
}

fn after(puzzle: &Puzzle, start: &str) -> Result<String, String> {
    let start = Intake::by_default(|intake| state::read(puzzle, start, intake));
    Ok(state::write(puzzle, &start.map_err(|error| error.to_string())?.state))
}

#[track_caller]
fn assert_same(puzzle: &Puzzle, pairs: &[(&str, &str)]) {
    for (left, right) in pairs {
        assert_eq!(after(puzzle, left).unwrap(), after(puzzle, right).unwrap(), "{left}");
    }
}

#[track_caller]
fn assert_refused(puzzle: &Puzzle, start: &str, cause: &str) {
    let error = after(puzzle, start).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

fn order(puzzle: &Puzzle, moves: Option<&str>) -> Result<String, String> {
    let settings = changed!(Settings::default(), moves: moves.map(String::from));
    let twisty = Twisty::new(Arc::new(TableCache::new(None)));
    let report = twisty.order(puzzle, &settings, &Control::new()).map_err(|it| it.to_string())?;
    Ok(report.solved().unwrap().to_string())
}

/// A bundled puzzle's corners and edges, with each `name=turns` as a move.
fn without_centres(name: &str, sets: &str, moves: &str) -> Puzzle {
    let (puzzle, mut text) = (bundled(name), format!("{sets}\nSolved\nEnd\n"));
    for word in moves.split(' ') {
        let (name, turns) = word.split_once('=').unwrap_or((word, word));
        text += &format!("MoveTransformation {name}\n");
        for set in after(&puzzle, turns).unwrap().split("; ").take(2) {
            let (name, pieces) = set.split_once(": ").unwrap();
            let pieces = pieces.split(' ').map(|it| it.split_once('+').unwrap_or((it, "0")));
            let sources = pieces.clone().map(|it| it.0.parse::<u8>().unwrap() - 1).join(" ");
            text += &format!("{name}\n{sources}\n{}\n", pieces.map(|it| it.1).join(" "));
        }
        text += "End\n";
    }
    text.parse().unwrap()
}

#[test]
fn illegal_blocks_turns_and_states() {
    let ring: Puzzle = RING.parse().unwrap();
    assert_eq!(after(&ring, "R' R").unwrap(), "A: 1 2 3 4");
    assert_refused(&ring, "R", "move 1, `R`, is blocked: it would leave the piece 1 in slot 2 of");
    assert_refused(&ring, "(R')2", "move 2, `R'`, is blocked: it would leave the piece 4");
    assert_refused(&ring, "[R4 R4: R'] (R R4)' R2", "move 7, `R'`, is blocked");
    assert_refused(&ring, "[R', R4] R", "move 5, `R`, is blocked");
    assert_refused(&ring, "(R4)1000001", "1,000,000");
    assert_refused(&ring, "A: 2 1 3 4", "this state is illegal: it has the piece 1 in slot 2");
    assert_refused(&ring, "Scramble s\nA\n2 1 3 4\nEnd", "line 1: this state is illegal");
    let from_zero = RING.replace("Solved\nA\n1 2 3 4", "StartState\nA\n0 1 2 3").parse().unwrap();
    assert_refused(&from_zero, "R", "the piece 0 in slot 2");
    for (rule, cause) in [
        ("A 2 2", "line 10: the solved state is illegal"),
        ("A 5 2", "slots from 1 to 4, so not 5"),
        ("A 2 5", "has no piece 5"),
        ("A 2 0", "counts pieces from 1"),
        ("A 2", "must read `Illegal SET POSITION PIECE`"),
    ] {
        let error = RING.replace("A 2 1 4", rule).parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_square_one_reads_and_writes_pairs() {
    let puzzle = bundled("sq1");
    assert_same(
        &puzzle,
        &[("(1,0)/(-3, 3)/", "U / U3' D3 /"), ("(0,0) / /", ""), ("(-1,1)'", "U D'")],
    );
    // This flips the middle layer alone.
    let flipped = after(&puzzle, "").unwrap().replace("MIDDLE: 1", "MIDDLE: 1+1");
    assert_eq!(after(&puzzle, "/ (6,0) / (6,0) / (6,0)").unwrap(), flipped);
    // This swaps two neighbouring edges of the top, and runs only if both layers turn the right way.
    let parity =
        "/(-3,0)/(0,3)/(0,-3)/(0,3)/(2,0)/(0,2)/(-2,0)/(4,0)/(0,-2)/(0,2)/(-1,4)/(0,-3)/(0,3)";
    let [solved, swapped] = ["", parity].map(|start| after(&puzzle, start).unwrap());
    let changes =
        solved.split(' ').zip(swapped.split(' ')).take(25).filter(|(old, new)| old != new);
    assert_eq!(changes.collect_vec(), [("11", "12"), ("12", "11")]);
    assert_refused(&puzzle, "/ / (-1,0)", "move 3, `(-1,0)`, is blocked");
    assert_refused(&puzzle, "(0,1)", "is blocked");
    assert_refused(&bundled("3x3x3"), "(1,0)", "`(1,0)` is not a move");
    let scramble = "D' U / U3 U3 / D9 /";
    let read = Intake::by_default(|intake| turns::read(&puzzle, scramble, intake)).unwrap();
    let words = turns::spelled(&puzzle, &turns::written(&read).collect_vec()).join(" ");
    assert_eq!(words, "(1,-1) / (6,0) / (0,-3) /");
    assert_same(&puzzle, &[(&words, scramble)]);
}

#[test]
fn bundled_puzzles_have_their_known_orders() {
    assert_eq!(order(&bundled("3x3x3"), None).unwrap(), "43252003274489856000");
    assert_eq!(order(&bundled("3x3x3"), Some("M2,E2,S2")).unwrap(), "8");
    assert_eq!(order(&bundled("skewb"), None).unwrap(), "3149280");
    assert_eq!(order(&bundled("megaminx"), Some("R,U")).unwrap(), "7999675084800");
    for (name, rotations, count) in [("4x4x4", "x,y", "24"), ("megaminx", "y,Fv", "60")] {
        assert_eq!(order(&bundled(name), Some(rotations)).unwrap(), count);
    }
    for (name, defaults) in [
        ("3x3x3", "U D F B R L"),
        ("4x4x4", "U D F B R L Uw Dw Fw Bw Rw Lw"),
        ("megaminx", "U D F B L DR BL FR BR FL R DL"),
        ("skewb", "R U L B"),
        ("Square1", "U D /"),
    ] {
        let moves = bundled(name).moves;
        assert_eq!(moves.iter().filter(|it| it.by_default).map(|it| &it.name).join(" "), defaults);
    }
}

#[test]
fn bundled_puzzles_have_their_known_identities() {
    let cube =
        [("(R U)105", ""), ("x", "R M' L'"), ("r", "R M'"), ("y", "U E' D'"), ("[x: U]", "F")];
    assert_same(&bundled("3x3x3"), &cube);
    assert_same(&bundled("4x4x4"), &[("Rw Lw'", "x"), ("3Rw", "x L"), ("2R", "r R'")]);
    assert_same(&bundled("megaminx"), &[("R++", "DRv2 L2"), ("D--", "y2 U2'"), ("[y: F]", "R")]);
    assert_same(&bundled("skewb"), &[("[R, U]6", ""), ("[y': L]", "B")]);
    assert_refused(&bundled("4x4x4"), "M", "`M` is not a move");
    assert_refused(&bundled("2x2x2"), "r", "`r` is not a move");
}

#[test]
fn missing_names_come_from_the_layers() {
    let sets = "Set CORNERS 8 3\nSet EDGES 24 1";
    let whole = without_centres("4x4x4", sets, "U D F B R L Uw Dw Fw Bw Rw Lw");
    let scramble = "Rw U' 3Fw2 x d 2B y' z2 3L";
    let expected = after(&whole, scramble).unwrap();
    assert!(after(&bundled("4x4x4"), scramble).unwrap().starts_with(&expected));
    let slices = without_centres("4x4x4", sets, "U D F B R L 2U 2D 2F 2B r=2R 2L");
    assert_eq!(after(&slices, scramble).unwrap(), expected);
    assert_same(&slices, &[("r", "Rw R'")]);
    // Its faces alone do not make it a 3x3x3.
    assert_refused(&without_centres("4x4x4", sets, "U D F B R L"), "Rw", "is not a move");
}

#[test]
fn fixed_centres_rename_the_later_turns() {
    let cube = without_centres("3x3x3", "Set CORNERS 8 3\nSet EDGES 12 2", "U D F B R L T=R2");
    let pairs = [("Rw U", "L F"), ("y F", "R"), ("M U", "R L' B"), ("x y R", "U"), ("[x: U]", "F")];
    assert_same(&cube, &pairs);
    assert_refused(&cube, "x T", "`T` has no known meaning");
    assert!(order(&cube, Some("M,U")).unwrap_err().contains("`M` moves the centres"));

    let sets = "Set CORNERS 20 3\nSet EDGES 30 2";
    let minx = without_centres("megaminx", sets, "U D F BF=B L E=DR BL C=FR BR A=FL R I=DL");
    let held = after(&bundled("megaminx"), "R++ D-- R-- U' D++ F (Lv2' Uv2 Lv2 Uv2')'").unwrap();
    assert!(held.starts_with(&after(&minx, "R++ D-- R-- U' D++ F").unwrap()));
}
