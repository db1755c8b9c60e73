use unriddle_sliding::slide::board::{Board, Shape};
use unriddle_sliding::slide::goal::*;

fn shown(goal: &str, rows: usize, cols: usize) -> String {
    let goal = named_goal(goal).unwrap_or_else(|| Goal::Board(goal.parse().unwrap()));
    let board = goal.board(Shape { rows, cols });
    board.map_or_else(|fault| fault.to_string(), |board| board.to_string())
}

#[test]
fn goals_have_names_or_are_boards() {
    assert_eq!(shown("Last", 2, 2), "1 2/3 0");
    assert_eq!(shown(" FIRST ", 2, 2), "0 1/2 3");
    assert_eq!(shown("spiral", 3, 3), "1 2 3/8 0 4/7 6 5");
    assert_eq!(shown("spiral", 3, 4), "1 2 3 4/10 11 0 5/9 8 7 6");
    assert_eq!(shown("3210", 2, 2), "3 2/1 0");
    assert_eq!(shown("3210", 3, 3), "the goal is 2x2, but the board is 3x3");
}

#[test]
fn a_spiral_fills_every_shape() {
    for (rows, cols) in (1..8).flat_map(|rows| (1..8).map(move |cols| (rows, cols))) {
        assert!(Board::new(rows, cols, spiral(Shape { rows, cols })).is_ok());
    }
}
