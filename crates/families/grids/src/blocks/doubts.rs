//! What a picture leaves open until the rules are known.

use unriddle_input::Fault;

use super::board::{Board, Doubts, EMPTY, Exit, WALL};
use super::{Settings, exit};

/// The board as the rules read it.
pub fn settle(board: &Board, settings: &Settings) -> Result<Board, Fault> {
    let mut board = board.clone();
    let Doubts { title, crosses, rings } = std::mem::take(&mut board.doubts);
    // A word is no row of bars, and a goal must have the board's size.
    let has_size = settings.goal.as_ref().is_some_and(|goal| goal.doubts.title.is_none());
    if let Some(title) = title.filter(|_| !settings.lengthwise && !has_size) {
        return Err(title);
    }
    let names = board.names();
    let is_small = !names.is_empty() && names.iter().all(|name| name.is_lowercase());
    let has_dots = board.cells_of(EMPTY).iter().any(|cell| rings >> cell & 1 == 0);
    for (letter, cells, usual, sign, may_be_a_piece) in [
        ('x', crosses, "a wall", WALL, settings.lengthwise),
        ('o', rings, "an empty cell", EMPTY, has_dots),
    ] {
        // A capital reads back as a piece.
        let name = letter.to_ascii_uppercase();
        let mut other = board.clone();
        let places = (0..board.cells.len()).filter(|cell| cells >> cell & 1 == 1);
        places.for_each(|cell| other.cells[cell] = name);
        if cells == 0 || names.contains(&name) || !other.is_joined(name) {
            continue;
        }
        let is_bar = other.along(name).is_some();
        let may_be_red = letter == 'x' && settings.goal.is_none() && settings.target.is_none();
        let leads_out = may_be_red && exit::is_alone_in_exit_row(&other, name);
        if settings.target.is_some_and(|target| target.eq_ignore_ascii_case(&letter)) {
            board = other;
        } else if (is_small || leads_out) && may_be_a_piece && (is_bar || !settings.lengthwise) {
            let (row, col) = board.place(cells.trailing_zeros() as usize);
            let setting = if is_small { "among small letters" } else { "along the exit row" };
            let fault = Fault::ambiguous(format!("{setting}, `{letter}`"), usual, "a piece");
            let advice = format!("write {sign} for {usual} or {name} for a piece");
            let fault = fault.at_cell(row + 1, col + 1).advising(advice);
            return Err(if may_be_red { fault.settled_by("target", &["x"]) } else { fault });
        }
    }
    let is_frame = |inside: &Board| match &settings.goal {
        Some(goal) => (goal.rows(), goal.cols) == (inside.rows(), inside.cols),
        None => settings.lengthwise && inside.exit != Some(Exit::UpOrDown),
    };
    while let Some(inside) = exit::inside_walls(&board).filter(is_frame) {
        board = inside;
    }
    Ok(board)
}
