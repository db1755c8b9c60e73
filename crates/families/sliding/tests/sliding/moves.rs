use rand::{Rng, SeedableRng};
use unriddle_runtime::{Error, Intake};
use unriddle_sliding::slide::board::Board;
use unriddle_sliding::slide::moves::Metric::{Mtm, Stm};
use unriddle_sliding::slide::moves::*;

fn verify_text(
    board: &Board,
    goal: &Board,
    text: &str,
    metric: Metric,
    notation: Option<Notation>,
) -> Result<Result<Verified, String>, Error> {
    let referee = Referee { board, goal, metric, labels: Default::default() };
    Intake::by_default(|intake| referee.verify(text, notation, intake))
}

fn verify(text: &str, metric: Metric, notation: Option<Notation>) -> Result<Verified, String> {
    let (board, goal) = ("1 2 3/0 5 6/4 7 8".parse().unwrap(), "123456780".parse().unwrap());
    verify_text(&board, &goal, text, metric, notation).map_err(|fault| format!("bad: {fault}"))?
}

#[test]
fn solutions_are_read_in_every_form() {
    for (text, notation) in [
        ("4 7 8", Notation::Number),
        ("[\"4\", \"7\",8]", Notation::Number),
        ("ULL", Notation::Tile),
        ("u l2", Notation::Tile),
        ("Down, right, RIGHT", Notation::Blank),
        ("DR2", Notation::Blank),
    ] {
        assert_eq!(verify(text, Stm, None), Ok(Verified { moves: vec![4, 7, 8], notation }));
    }
    assert_eq!(verify("DR2", Mtm, None).unwrap().moves, [4, 8]);
    assert_eq!(verify("DRR", Mtm, None).unwrap().moves, [4, 7, 8]);
}

#[test]
fn the_first_fault_is_named() {
    for (text, part) in [
        ("", "after 0 moves, tile 4 is at row 3, column 1"),
        ("4 8", "move 2 is illegal: tile 8 is 2 cells from the blank (the metric mtm"),
        ("4 3", "tile 3 at row 1, column 3 is not beside"),
        ("9", "has no tile 9"),
        ("0", "0 is the blank"),
        ("DRRR", "blank's directions, move 4 is illegal"),
        ("DR999999999999", "move 4 is illegal"),
        ("4 é", "bad: `é`, item 2"),
        ("R0", "bad:"),
        ("4 L", "mixes"),
    ] {
        let fault = verify(text, Stm, None).unwrap_err();
        assert!(fault.contains(part), "{text}: {fault}");
    }
    assert!(verify("DRR", Stm, Some(Notation::Tile)).is_err());
}

#[test]
fn written_walks_read_back() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(3);
    for (rows, cols) in [(1, 5), (5, 1), (2, 2), (3, 5), (6, 4)] {
        let board = Board::new(rows, cols, (0..(rows * cols) as u32).collect()).unwrap();
        let (mut end, mut path) = (board.clone(), Vec::new());
        for _ in 0..200 {
            let blank = end.blank();
            let choices: Vec<_> = end.shape.neighbours(blank).collect();
            let cell = choices[rng.next_u32() as usize % choices.len()];
            end.tiles.swap(blank, cell);
            path.push(cell as u32);
        }
        for metric in [Stm, Mtm] {
            let moves = tiles_moved(&board, &path, metric);
            assert_eq!(boards_along(&board, &moves).last().as_ref(), Some(&end));
            for notation in [Notation::Number, Notation::Tile, Notation::Blank] {
                let text = write_moves(&board, &moves, notation);
                let read = verify_text(&board, &end, &text, metric, Some(notation));
                assert_eq!(read, Ok(Ok(Verified { moves: moves.clone(), notation })));
            }
        }
    }
}
