//! Which move a list of squares means, or why it means none.

use itertools::Itertools;

use super::moves::Move;
use super::position::{Piece, Position, SQUARES, jumped, place};

/// Each has its reason, in words.
#[derive(Debug)]
pub enum Refusal {
    Illegal(String),
    Ambiguous(String),
}

/// `written` has two squares or more. A capture may leave out any but its first and last.
pub fn find(position: &Position, written: &[u8]) -> Result<Move, Refusal> {
    let legal = position.legal_moves();
    // A whole route wins, or `10x17` could not be told from a king's round trip before it.
    if let Some(exact) = legal.iter().find(|step| step.route() == written) {
        return Ok(exact.clone());
    }
    let fitting: Vec<&Move> = legal.iter().filter(|it| abridges(written, it.route())).collect();
    let Some(&first) = fitting.first() else {
        return Err(Refusal::Illegal(why_not(position, written, &legal)));
    };
    if fitting.iter().all(|step| position.after(step) == position.after(first)) {
        return Ok(first.clone());
    }
    Err(Refusal::Ambiguous(format!("write {}", fitting.iter().join(" or "))))
}

fn abridges(written: &[u8], route: &[u8]) -> bool {
    let ([from, named @ .., to], [start, landings @ .., end]) = (written, route) else {
        return false;
    };
    let mut landings = landings.iter();
    (from, to) == (start, end) && named.iter().all(|square| landings.any(|it| it == square))
}

fn why_not(position: &Position, written: &[u8], legal: &[Move]) -> String {
    let (side, from) = (position.to_move, written[0]);
    if legal.is_empty() {
        return format!("the game is over, since {side} has no move");
    }
    if !written.iter().all(|square| SQUARES.contains(square)) {
        return "the squares run from 1 to 32".into();
    }
    let piece = match position.piece(from) {
        None => return format!("there is no piece on {from}"),
        Some(piece) if piece.side != side => {
            return format!("the piece on {from} is {}'s, and {side} is to move", piece.side);
        }
        Some(piece) => piece,
    };
    let is_cut_short = |step: &&Move| {
        (2..step.route().len()).any(|length| abridges(written, &step.route()[..length]))
    };
    let longer = legal.iter().filter(is_cut_short).join(" or ");
    if !longer.is_empty() {
        return format!("the jump must go on: {longer}");
    }
    match legal.iter().find(|step| written.starts_with(step.route())) {
        Some(step) if !piece.king && side.crowns_on(step.end()) => {
            return format!("the man is crowned on {}, which ends the move", step.end());
        }
        Some(step) if !step.is_capture() => {
            return format!("the step to {} ends the move", step.end());
        }
        _ => {}
    }
    let compulsion = format!("a capture is compulsory: {}", legal.iter().join(" or "));
    match first_bad_leg(position, piece, written) {
        Some(fault) if legal[0].is_capture() => format!("{fault}, and {compulsion}"),
        Some(fault) => fault,
        None => compulsion,
    }
}

fn first_bad_leg(position: &Position, piece: Piece, written: &[u8]) -> Option<String> {
    let mut board = *position;
    board.set(written[0], None);
    for (index, leg) in written.windows(2).enumerate() {
        let (from, to) = (leg[0], leg[1]);
        let (rows, cols) = (place(to).0 - place(from).0, place(to).1 - place(from).1);
        let over = jumped(from, to);
        if !piece.king && rows * piece.side.forward() < 0 {
            return Some("a man does not move backward".into());
        }
        if over.is_none() && (index > 0 || (rows.abs(), cols.abs()) != (1, 1)) {
            let means = if index > 0 { "jump" } else { "step or jump" };
            return Some(format!("no {means} leads from {from} to {to}"));
        }
        if board.piece(to).is_some() {
            return Some(format!("square {to} is occupied"));
        }
        let over = over?;
        match board.piece(over) {
            None => return Some(format!("there is no piece on {over} to jump")),
            Some(own) if own.side == piece.side => {
                return Some(format!("{} cannot jump its own piece on {over}", piece.side));
            }
            Some(_) => board.set(over, None),
        }
    }
    None
}
