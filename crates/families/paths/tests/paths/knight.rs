use std::collections::HashSet;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_math::ranking::members;
use unriddle_paths::knight::as_paths;
use unriddle_paths::knight::notation::{self, Claim};
use unriddle_paths::knight::question::Question;
use unriddle_paths::knight::{Algorithm, Board, Settings, Tour, count, list, solve, verify};
use unriddle_paths::paths::sweep;
use unriddle_request::changed;
use unriddle_runtime::{Control, Limit, Stats, Verdict};

fn board(rows: u32, cols: u32) -> Board {
    Board::new(rows, cols).unwrap()
}

fn boards(most: u32) -> impl Iterator<Item = Board> {
    (1..=most).flat_map(move |rows| (1..=most).map(move |cols| board(rows, cols)))
}

fn settings(closed: bool, from: Option<(u32, u32)>) -> Settings {
    changed!(Settings::default(), closed, from)
}

/// Checks a tour with none of the family's code.
fn finds(board: Board, settings: &Settings, control: &Control) -> bool {
    let tour = match solve(&board, settings, control) {
        Ok(Verdict::Solved(tour)) => tour,
        Ok(Verdict::Impossible { .. }) => return false,
        other => panic!("{board} {settings:?}: {other:?}"),
    };
    let mut squares: Vec<_> = tour.squares().collect();
    let jumps = |a: (u32, u32), b: (u32, u32)| a.0.abs_diff(b.0) * a.1.abs_diff(b.1) == 2;
    assert!(squares.windows(2).all(|pair| jumps(pair[0], pair[1])));
    assert!(!settings.closed || jumps(squares[0], squares[squares.len() - 1]));
    assert!(settings.from.is_none_or(|from| from == squares[0]));
    squares.sort_unstable();
    let all = (1..=board.rows).flat_map(|row| (1..=board.cols).map(move |col| (row, col)));
    assert!(squares.into_iter().eq(all));
    true
}

/// The squares from which there is a tour, as published.
fn starts_a_tour(board: Board, (row, col): (u32, u32)) -> bool {
    let (row, col) = if board.rows > board.cols { (col, row) } else { (row, col) };
    match board.sides() {
        (1, 1) => true,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (3, 4) => col == 1 || col == 4,
        (3, 7) if (row, col) == (2, 4) => false,
        (3, 8) => (row, col) != (2, 3) && (row, col) != (2, 6),
        (4, _) => row == 1 || row == 4,
        _ => board.squares().is_multiple_of(2) || (row + col).is_multiple_of(2),
    }
}

#[test]
fn closed_tours_exist_where_schwenk_says() {
    let control = Control::new();
    let long = [(3, 10000), (10002, 3), (5, 9998), (9999, 6), (4, 10000), (300, 301)];
    for board in boards(40).chain(long.map(|(rows, cols)| board(rows, cols))) {
        let (short, long) = board.sides();
        let none = short * long % 2 == 1
            || [1, 2, 4].contains(&short)
            || short == 3 && [4, 6, 8].contains(&long);
        let from = Some((board.rows.div_ceil(2), board.cols.div_ceil(3)));
        let settings = changed!(settings(true, from), seed: board.rows.into());
        assert_eq!(finds(board, &settings, &control), !none, "{board}");
    }
}

#[test]
fn open_tours_start_wherever_they_can() {
    let control = Control::new();
    let thin = (15..=31).flat_map(|cols| [3, 4, 5].map(|rows| board(rows, cols)));
    let square = [(18, 18), (18, 19), (19, 19), (24, 25)].map(|(rows, cols)| board(rows, cols));
    for board in boards(14).chain(thin).chain(square) {
        let mut any = false;
        for from in (0..board.squares()).map(|square| board.place(square)) {
            let found = finds(board, &settings(false, Some(from)), &control);
            assert_eq!(found, starts_a_tour(board, from), "{board} from {from:?}");
            any |= found;
        }
        assert_eq!(finds(board, &Settings::default(), &control), any, "{board}");
    }
    for (rows, cols, from) in
        [(3, 9999, (2, 5000)), (10000, 4, (4321, 4)), (5, 9999, (4, 9998)), (301, 299, (150, 150))]
    {
        assert!(finds(board(rows, cols), &settings(false, Some(from)), &control));
    }
}

/// Follows every path, with no pruning and no theorem.
fn plain_count(&Question { board, closed, from }: &Question) -> u64 {
    fn tours(moves: &[u64], head: usize, free: u64, ends: u64) -> u64 {
        let onward = |next| tours(moves, next, free ^ 1 << next, ends);
        if free == 0 { ends >> head & 1 } else { members(moves[head] & free).map(onward).sum() }
    }
    let (squares, all) = (0..board.squares(), (1u64 << board.squares()) - 1);
    let joins = |one, other| {
        let ((row, col), (r, c)) = (board.place(one), board.place(other));
        u64::from(row.abs_diff(r) * col.abs_diff(c) == 2) << other
    };
    let moves_of = |one| squares.clone().map(|other| joins(one, other)).sum();
    let moves: Vec<u64> = squares.clone().map(moves_of).collect();
    let starting = |start: u32, ends| tours(&moves, start as usize, all ^ 1 << start, ends);
    match from {
        _ if closed => starting(0, moves[0]) / 2,
        Some(start) => starting(start, all),
        // The tour of one square is its own reverse.
        None => squares.map(|start| starting(start, all)).sum::<u64>().div_ceil(2),
    }
}

/// The count, with no appeal to a theorem.
fn swept(board: Board, settings: &Settings) -> BigUint {
    let ((graph, question), control) =
        (&as_paths(&settings.question(board).unwrap()), &Control::new());
    let order = &sweep::choose_order(graph, question, control).unwrap();
    sweep::count(graph, question, order, false, None, control, &mut Stats::default()).unwrap().total
}

#[test]
fn every_method_agrees_with_plain_backtracking() {
    let control = Control::new();
    for board in boards(8).filter(|it| it.squares() <= 21 || (it.rows, it.cols) == (3, 8)) {
        let starts = (0..board.squares()).map(|square| (false, Some(board.place(square))));
        for (closed, from) in starts.chain([(false, None), (true, None), (true, Some((1, 1)))]) {
            let settings = &settings(closed, from);
            let question = settings.question(board).unwrap();
            let expected = plain_count(&question);
            assert!(
                board.squares() == 1 || swept(board, settings) == expected.into(),
                "{question:?}"
            );
            assert_eq!(count(&board, settings, &control), Ok(Verdict::Solved(expected.into())));
            assert_eq!(listed(board, settings).len() as u64, expected, "{question:?}");
            for algorithm in [Algorithm::Divide, Algorithm::Backtrack] {
                let settings = &changed!(settings.clone(), algorithm);
                assert_eq!(finds(board, settings, &control), expected > 0, "{question:?}");
            }
        }
    }
}

fn listed(board: Board, settings: &Settings) -> HashSet<String> {
    let mut tours = HashSet::new();
    let each = |tour: Tour| {
        assert!(tours.insert(tour.to_string()));
        ControlFlow::Continue(())
    };
    let sent = list(&board, settings, &Control::new(), each).unwrap().solved();
    assert_eq!(sent.unwrap_or(0), tours.len() as u64);
    tours
}

#[test]
fn published_counts() {
    let control = Control::new();
    for (rows, cols, closed, expected) in [
        (3, 10, true, 16u128),
        (46, 3, true, 10145938076107491328),
        (5, 6, true, 8),
        (5, 12, true, 4557702762),
        (6, 6, true, 9862),
        (3, 4, false, 8),
        (5, 5, false, 1728 / 2),
        (6, 6, false, 6637920 / 2),
    ] {
        let counted = count(&board(rows, cols), &settings(closed, None), &control);
        assert_eq!(counted, Ok(Verdict::Solved(BigUint::from(expected))), "{rows}x{cols}");
    }
    assert_eq!(listed(board(6, 6), &settings(true, Some((3, 3)))).len(), 9862);
    assert_eq!(listed(board(5, 5), &settings(false, None)).len(), 1728 / 2);
    assert_eq!(listed(board(3, 12), &settings(true, None)).len(), 176);
    for (rows, cols) in [(4, 8), (3, 6), (3, 8)] {
        assert_eq!(swept(board(rows, cols), &settings(true, None)), BigUint::ZERO);
    }
}

#[test]
fn a_list_starts_at_once_on_thin_and_large_boards() {
    for (rows, cols, closed) in [(3, 100, false), (3, 100, true), (100, 5, true), (50, 50, true)] {
        let mut left = 3;
        let sent = list(&board(rows, cols), &settings(closed, None), &Control::new(), |_| {
            left -= 1;
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(sent, Ok(Verdict::Solved(3)));
    }
}

#[test]
fn a_heuristic_finds_a_tour_or_proves_nothing() {
    let control = Control::new();
    for algorithm in [Algorithm::Warnsdorff, Algorithm::Posa] {
        for (side, closed) in [(5, false), (8, false), (8, true), (50, false)] {
            let settings = &changed!(settings(closed, None), algorithm);
            assert!(finds(board(side, side), settings, &control));
        }
        let settings = &changed!(settings(false, Some((2, 4))), algorithm);
        let verdict = solve(&board(3, 7), settings, &control).unwrap();
        assert!(matches!(verdict, Verdict::Stopped { limit: Limit::Heuristic, .. }));
    }
    let rotations = &changed!(settings(true, None), algorithm: Algorithm::Posa);
    assert!(finds(board(60, 61), rotations, &control));
}

const TOUR: &str = "1,1 2,3 3,1 1,2 2,4 3,2 1,3 3,4 2,2 1,4 3,3 2,1";

fn read_tour(text: &str, board: Board) -> Result<Claim, unriddle_runtime::Error> {
    unriddle_runtime::Intake::by_default(|intake| notation::read_tour(text, board, intake))
}

#[test]
fn a_tour_reads_the_same_in_every_notation() {
    let read = |text: &str| read_tour(text, board(3, 4));
    let places = read(TOUR).unwrap().unwrap();
    assert_eq!(places[..2], [(1, 1), (2, 3)]);
    for text in [
        &format!("\u{feff}row;col\r\n\r\n{}\r\n;\r\n", TOUR.replace(' ', "\r\n").replace(',', ";")),
        &format!("Tour of 3x4: ({})", TOUR.replace(' ', ") -> (")),
        &format!("[[{}]]", TOUR.replace(' ', "],[")),
        &format!(r#"{{"status":"solved","tour":[[{}]]}}"#, TOUR.replace(' ', "],[")),
        "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2",
        "1. Na3 2. Nc2 3.A1-B3, d2 b1 c3 d1 b2 d3 c1 a2 # the end",
        "Found an open tour of 3x4, numbered in order:\n 1  4  7 10\n12  9  2  5\n 3  6 11  8\n",
        "+--+\n|0|3|6|9|\n+--+\n|11|8|1|4|\n|2|5|10|7|",
        "1 4 7 10/12 9 2 5/3 6 11 8",
        "1,4,7,10,12,9,2,5,3,6,11,8",
        "3 4\n1 4 7 10\n12 9 2 5\n3 6 11 8",
        &format!("Tour from a3\n3 4\n{TOUR}"),
        &format!("tour = [({})]", TOUR.replace(' ', "),\n (")),
        "array([[ 1.,  4.,  7., 10.],\n [12.,  9.,  2.,  5.],\n [ 3.,  6., 11.,  8.]])",
    ] {
        assert_eq!(read(text), Ok(Ok(places.clone())), "{text}");
    }
    for (text, cause) in [
        ("", "no squares"),
        ("0,0 1,2", "count from 1"),
        ("1,1 -2,3", "minus sign"),
        ("1.1 2.3", "decimal point"),
        ("1,1 2", "whole row,col pairs"),
        ("row,col\nNaN,1\n2,3", "line 2: `NaN` is neither"),
        ("#N/A;1", "`N` is neither"),
        ("a1 2,3", "mixes"),
        ("start a3\nc2 a1", "line 1: `start a3` could be a title or part of the tour"),
        ("a1\nb9", "line 2: `b9` is not on ranks 1 to 3"),
        ("a1 é3", "`é3` is neither"),
        ("col,row\n1,1", "row before its column"),
        ("1 12 3/4 9 6/7 2 11/10 5 8", "row 1 of the grid has 3 numbers"),
        ("1,99999999999", "too large"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let twice = "the number 4 is at both 1,2 and 3,4";
    assert_eq!(read("1 4 7 10/12 9 2 5/3 6 11 4"), Ok(Err(twice.into())));
}

#[test]
fn the_first_fault_is_named() {
    let board = board(3, 4);
    for (text, closed, from, reason) in [
        ("1,1 2,3 4,4 1,1", false, None, "square 3, at 4,4, is off the 3x4 board"),
        ("1,1 2,2 4,4", false, None, "square 2, at 2,2, is not a knight's move from 1,1"),
        ("1,1 2,3 1,1", false, None, "square 3, at 1,1, repeats square 1"),
        ("1,1 2,3", false, None, "it ends after 2 of 12 squares, and misses 1,2"),
        (TOUR, false, Some((2, 1)), "square 1, at 1,1, is not the start, 2,1"),
        (TOUR, true, None, "it is not closed: no move leads from 2,1 back to 1,1"),
    ] {
        let places = read_tour(text, board).unwrap().unwrap();
        let verdict = verify(&board, &settings(closed, from), places);
        assert_eq!(verdict, Ok(Verdict::Impossible { reason: reason.into() }));
    }
    let question = Question { board: self::board(6, 6), closed: true, from: None };
    let tour = solve(&question.board, &settings(true, None), &Control::new()).unwrap().solved();
    let round_trip = tour.iter().flat_map(Tour::squares).chain([(1, 1)]);
    assert_eq!(Tour::replay(&question, round_trip), tour.clone().ok_or(String::new()));
}
