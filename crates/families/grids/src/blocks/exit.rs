//! The goal of Rush Hour: which car must get out, and where.

use unriddle_input::Fault;
use unriddle_input::text::quoted;

use super::board::{Board, EMPTY, Exit, WALL};

/// The board with its target at the exit, and no other piece.
pub fn goal(board: &Board, target: Option<char>) -> Result<Board, Fault> {
    let refuse = |cause: String| Err(Fault::malformed(cause).settled_by("goal", &[]));
    if board.exit == Some(Exit::UpOrDown) {
        return refuse("the exit is not at the end of a row".into());
    }
    let name = match target {
        Some(name) => board.piece_called(name).ok_or_else(|| {
            let cause = format!("the board has no car {}", quoted(&name.to_string()));
            Fault::malformed(cause).in_option("target")
        })?,
        None => red_car(board)?,
    };
    let Some(row) = lane(board, name) else {
        return refuse(format!("{name} does not lie along a row, so it has no exit"));
    };
    let (length, start) = (board.shape(name).len(), row * board.cols);
    let (edge, first) = match board.exit {
        Some(Exit::Left(marked) | Exit::Right(marked)) if marked != row => {
            return refuse(format!("{name} is not in the row of the exit"));
        }
        Some(Exit::Left(_)) => ("left", start),
        _ => ("right", start + board.cols - length),
    };
    if let Some(wall) = (first..first + length).find(|&cell| board.cells[cell] == WALL) {
        let (row, col) = (row + 1, board.place(wall).1 + 1);
        return refuse(format!(
            "{name} must reach the {edge} edge, where the wall at {row},{col} leaves it no room"
        ));
    }
    let mut goal = Board { exit: None, ..board.emptied() };
    goal.cells[first..first + length].fill(name);
    Ok(goal)
}

/// The row that a piece lies along.
fn lane(board: &Board, name: char) -> Option<usize> {
    let first = *board.cells_of(name).first()?;
    board.shape(name).iter().all(|cell| cell.0 == 0).then(|| board.place(first).0)
}

/// The exit of an unmarked board is in its middle row, or the upper of two.
fn exit_row(board: &Board) -> usize {
    match board.exit {
        Some(Exit::Left(row) | Exit::Right(row)) => row,
        _ => (board.rows() - 1) / 2,
    }
}

pub fn is_alone_in_exit_row(board: &Board, car: char) -> bool {
    board.names().into_iter().filter(|&name| lane(board, name) == Some(exit_row(board))).eq([car])
}

/// It is X on the cards, and A in collections that have no X.
fn red_car(board: &Board) -> Result<char, Fault> {
    let (row, is_marked) = (exit_row(board), board.exit.is_some());
    let mut cars = board.names();
    cars.retain(|&name| lane(board, name) == Some(row));
    let named = |name| board.piece_called(name).filter(|&name| lane(board, name).is_some());
    let (x, a, r) = (named('X'), named('A'), named('R'));
    let is_standard = (board.rows(), board.cols) == (6, 6);
    let is_there = |name: Option<char>| name.filter(|name| cars.contains(name));
    let doubt = |first: char, second: char| {
        let place = |name| format!("{name} in row {}", lane(board, name).unwrap_or(row) + 1);
        let fault = Fault::ambiguous("the car that must get out", place(first), place(second));
        Err(fault.settled_by("target", &[&first.to_string(), &second.to_string()]))
    };
    let refuse = |cause, option| Err(Fault::malformed(cause).settled_by(option, &[]));
    if let Some(x) = is_there(x) {
        return Ok(x);
    }
    match (x.filter(|_| !is_marked), is_there(a), &cars[..]) {
        (Some(x), Some(a), _) => doubt(x, a),
        (Some(x), None, &[other, ..]) if is_standard => doubt(x, other),
        (Some(x), None, _) => Ok(x),
        (None, Some(a), _) => is_there(r).map_or(Ok(a), |r| doubt(a, r)),
        (None, None, &[only]) if is_marked => Ok(only),
        (None, None, cars) => match (a.filter(|_| !is_marked), cars) {
            (Some(a), []) => Ok(a),
            (Some(a), &[other, ..]) => doubt(a, other),
            (None, &[only]) if is_standard => Ok(only),
            (None, &[first, second, ..]) => doubt(first, second),
            _ if is_marked => refuse("no car lies along the row of the exit", "goal"),
            _ => refuse("no X, or else A, lies along a row", "target"),
        },
    }
}

/// The board inside a border of walls, which may have one gap: at the end of a row, or
/// of any width in the top or the bottom.
pub fn inside_walls(board: &Board) -> Option<Board> {
    let (rows, cols) = (board.rows(), board.cols);
    let is_inside = |cell: &usize| {
        let (row, col) = board.place(*cell);
        (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col)
    };
    let (inside, mut border): (Vec<usize>, Vec<usize>) =
        (0..board.cells.len()).partition(is_inside);
    border.retain(|&cell| board.cells[cell] != WALL);
    let is_in_lid =
        |cell: usize| board.cells[cell] == EMPTY && (1..cols - 1).contains(&board.place(cell).1);
    let is_one_gap = border.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let exit = match (&border[..], board.exit) {
        ([], exit) => exit,
        (_, None) if is_one_gap && border.iter().copied().all(is_in_lid) => Some(Exit::UpOrDown),
        (&[gap], None | Some(Exit::Right(_))) if board.cells[gap] == EMPTY => {
            let (row, col) = board.place(gap);
            let exit = if col == 0 { Exit::Left(row) } else { Exit::Right(row) };
            board.exit.is_none_or(|marked| marked == exit).then_some(Some(exit))?
        }
        _ => return None,
    };
    let inner = |row: usize| (1..rows - 1).contains(&row).then(|| row - 1);
    let exit = match exit {
        Some(Exit::Left(row)) => Some(Exit::Left(inner(row)?)),
        Some(Exit::Right(row)) => Some(Exit::Right(inner(row)?)),
        other => other,
    };
    let cells: Vec<char> = inside.into_iter().map(|cell| board.cells[cell]).collect();
    (!cells.is_empty()).then(|| Board { cols: cols - 2, cells, exit, doubts: Default::default() })
}
