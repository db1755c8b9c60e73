use std::collections::HashSet;
use std::ops::ControlFlow;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_placement::counting::Counting;
use unriddle_placement::queens::board::squares;
use unriddle_placement::queens::choices::Method;
use unriddle_placement::queens::methods;
use unriddle_placement::queens::{Board, Settings, construct, list, solve, verify};
use unriddle_request::changed;
use unriddle_runtime::{Control, Stats, Tally, Verdict};

fn counted(board: &Board, method: Method, distinct: bool) -> (Tally, u64) {
    let (counting, mut stats) = (Counting { distinct, ..Counting::default() }, Stats::default());
    let tally = methods::count(board, method, &counting, &Control::new().threads(1), &mut stats);
    (tally.unwrap(), stats.nodes)
}

fn listed(board: &Board, distinct: bool, most: usize) -> HashSet<Vec<u32>> {
    let mut found = HashSet::new();
    let ended = list(board, &changed!(Settings::default(), distinct), &Control::new(), |rows| {
        assert!(found.insert(rows.to_vec()), "{rows:?} came twice");
        if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(ended.unwrap().solved().unwrap_or(0), found.len() as u64);
    found
}

#[test]
fn the_construction_holds_for_every_size() {
    for size in (1..=1000).filter(|size| !matches!(size, 2 | 3)) {
        let rows = construct::rows(size).unwrap();
        assert_eq!(verify(&Board::new(size.into()).unwrap(), &rows), Verdict::Solved(()));
    }
}

#[test]
fn node_counts_for_eight_queens() {
    let board = Board::new(8).unwrap();
    for (method, nodes) in [(Method::Exhaustive, 109_601), (Method::Backtrack, 2057)] {
        assert_eq!(counted(&board, method, false), (Tally::Count(92u8.into()), nodes));
    }
}

#[test]
fn every_method_agrees_on_random_boards() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for case in 0..400 {
        let size = random.random_range(1..=if case % 8 == 0 { 9 } else { 7 });
        let mut board = Board::new(size.into()).unwrap();
        for mark in 0..random.random_range(0..12) {
            let (row, col) = (random.random_range(1..=size), random.random_range(1..=size));
            let _ = if mark < case % 3 { board.give(row, col) } else { board.block(row, col) };
            if case % 2 == 0 {
                let _ = board.block(size + 1 - row, size + 1 - col);
            }
        }
        assert_eq!(board.to_string().parse(), Ok(board.clone()));
        for distinct in [false, true] {
            let count = Tally::Count(listed(&board, distinct, usize::MAX).len().into());
            let methods = [Method::Backtrack, Method::Astar, Method::Constrained, Method::Kernel];
            for method in methods.into_iter().chain((size < 8).then_some(Method::Exhaustive)) {
                assert_eq!(counted(&board, method, distinct).0, count, "{method:?} on {board}");
            }
        }
        let all = listed(&board, false, usize::MAX);
        match solve(&board, &Settings::default(), &Control::new()).unwrap() {
            Verdict::Solved(rows) => assert!(all.contains(&rows)),
            verdict => assert!(all.is_empty() && matches!(verdict, Verdict::Impossible { .. })),
        }
    }
}

#[test]
fn large_boards_are_completed_however_full() {
    let (random, control) = (&mut ChaCha8Rng::seed_from_u64(2), Control::new());
    for size in [100, 1000] {
        let empty: Board = format!("{size} blocked 1,1").parse().unwrap();
        let mut queens = Vec::from_iter(squares(
            &solve(&empty, &Settings::default(), &control).unwrap().solved().unwrap(),
        ));
        for percent in [1, 50, 70, 80, 90, 97] {
            queens.shuffle(random);
            let mut board = Board::new(size as u64).unwrap();
            queens[..size * percent / 100].iter().for_each(|it| board.give(it.0, it.1).unwrap());
            let rows = solve(&board, &Settings::default(), &control).unwrap().solved().unwrap();
            assert_eq!(verify(&board, &rows), Verdict::Solved(()));
        }
        assert_eq!(listed(&Board::new(size as u64).unwrap(), true, 3).len(), 3);
    }
}

fn read_solution(text: &str, size: u32) -> Result<Vec<(u32, u32)>, unriddle_runtime::Error> {
    unriddle_runtime::Intake::by_default(|intake| {
        unriddle_placement::queens::claim::read_solution(text, size, intake)
    })
}

#[test]
fn no_part_of_a_solution_is_dropped() {
    for (text, cause) in [
        ("NaN\n2\n4\n1\n3", "`NaN` is not the number of a row"),
        ("first 3 1 4 2\n2 4 1 3", "`first`"),
        ("4\n2\n4\n1\n3", "could be the size or a queen too many"),
        ("3 1 4 2\n..Q.\nQ...\n...Q\n.Q..", "they differ"),
        ("..Q../Q..../...Q./.Q.../.....", "the picture has 5 rows"),
        ("[1, 3, 0, 2]", "count from 1"),
    ] {
        let error = read_solution(text, 4).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_board_in_many_spellings() {
    let expected = Ok("4 given 2,1 blocked 4,3".to_string());
    for text in [
        "..../Q.../..../..#.",
        "\u{feff}My puzzle\r\n\r\n. . . .\r\nq . . .\r\n. . . .\r\n. . # .\r\n\r\n",
        "0;0;0;0\n1;0;0;0\n;;;\n0;0;0;0\n0;0;#;0",
        "4\n....\nQ...\n....\n..#.",
        "board = ['....',\n 'Q...',\n '....',\n '..#.']",
        "4 given: 2,1 blocked 4,3 blocked c1",
        "4x4 blocked (4, 3) GIVEN A3, a3",
    ] {
        assert_eq!(text.parse::<Board>().map(|board| board.to_string()), expected, "{text}");
    }
    for text in [
        "2 4 1 3",
        "[2, 4, 1, 3]\r\n",
        "2\n4\n1\n3",
        "..Q./Q.../...Q/.Q..",
        "0010\n1000\n0001\n0100",
        "2413",
        "4\n2 4 1 3",
        "4\n..Q.\nQ...\n...Q\n.Q..",
        "rows = np.array([2., 4.,\n 1., 3.])",
        "b = [[0, 0, 1, 0],\n [1, 0, 0, 0],\n [0, 0, 0, 1],\n [0, 1, 0, 0]]",
        "['a3', 'b1', 'c4', 'd2']",
        "2 4 1 3\r..Q.\rQ...\r...Q\r.Q..",
        "{2, 4, 1, 3}",
        "2,4\n1,3",
        "1,3 2,1 3,4 4,2",
        "[(2, 1), (4, 2), (1, 3), (3, 4)]",
        "a3, b1, c4, d2",
        "Qa3 Qb1 Qc4 Qd2",
        "\u{feff}{\n  \"rows\": [2, 4, 1, 3]\n}",
    ] {
        let queens = HashSet::<_>::from_iter(read_solution(text, 4).unwrap());
        assert_eq!(queens, squares(&[2, 4, 1, 3]).collect(), "{text}");
    }
}

#[test]
fn a_bad_board_names_its_fault() {
    for (text, cause) in [
        ("", "there is no board"),
        ("0", "1 at least"),
        ("-4", "not a size"),
        ("8x9", "not square"),
        ("100000001", "100,000,000"),
        ("1..4", "a range"),
        ("Q../../...", "row 2 has 2 squares"),
        ("X./..", "row 1, column 1"),
        ("8 given 0,1", "off the board"),
        ("8 given a9", "off the board"),
        ("8 given 1,3,5,7", "ROW,COL"),
        ("8 given 1 3", "ROW,COL"),
        ("8 given é1", "ROW,COL"),
        ("8 given 1,1 blocked a8", "both given and blocked"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_wrong_solution_names_its_fault() {
    for (board, rows, cause) in [
        ("4", &[2, 4, 1][..], "it has 3 queens"),
        ("4", &[1, 3, 0, 2], "0,3 is off the board"),
        ("4", &[2, 4, 2, 3], "2,1 and 2,3 share a row"),
        ("4", &[2, 1, 4, 3], "2,1 and 1,2 share a diagonal"),
        ("4", &[2, 3, 1, 4], "2,1 and 3,2 share a diagonal"),
        ("4 blocked 1,3", &[2, 4, 1, 3], "1,3 is on a blocked square"),
        ("4 given 3,1", &[2, 4, 1, 3], "3,1 is missing"),
    ] {
        let verdict = verify(&board.parse().unwrap(), rows);
        assert!(
            matches!(&verdict, Verdict::Impossible { reason } if reason.contains(cause)),
            "{verdict:?}"
        );
    }
}

#[test]
fn one_queen_is_read_as_a_number_or_a_picture() {
    for text in ["1", "[1]", "Q", "1 queen, by the row in each column:\n1\nQ"] {
        assert_eq!(read_solution(text, 1), Ok(vec![(1, 1)]), "{text}");
    }
}

#[test]
fn the_kernel_completes_boards_as_wide_as_its_words() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    for size in [31, 32, 33, 63, 64] {
        let mut queens = Vec::from_iter(squares(&construct::rows(size).unwrap()));
        for left in [0, 1, 9, 13] {
            queens.shuffle(random);
            let mut board = Board::new(size.into()).unwrap();
            queens[left..].iter().for_each(|it| board.give(it.0, it.1).unwrap());
            let count = |method| counted(&board, method, false).0;
            assert_eq!(count(Method::Kernel), count(Method::Constrained), "{board}");
        }
    }
}

#[test]
fn blanks_around_a_lone_queen_are_her_board() {
    let read = |text: &str| text.parse::<Board>().map(|board| board.to_string());
    for text in [",,\nQ,,\n,,\n", "['   ', 'Q  ', '   ']", "[[0. 0. 0.]\n [1. 0. 0.]\n [0. 0. 0.]]"]
    {
        assert_eq!(read(text).unwrap(), "3 given 2,1", "{text}");
    }
    assert!(read("Puzzle\n,,\nQ,,\n,,\n").is_err());
}
