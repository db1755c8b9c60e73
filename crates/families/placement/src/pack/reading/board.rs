//! A board, from its size or its picture, with the pieces that lie on it.

use itertools::Itertools;
use unriddle_input::text::quoted;
use unriddle_input::{Sizes, whole};
use unriddle_runtime::{Fault, Halt, Intake};

use super::signs::{rows, signs};
use crate::pack::board::{Grid, Spot, check_volume};
use crate::pack::check::no_piece;
use crate::pack::pieces::Bag;
use crate::pack::puzzle::{Placed, Puzzle};
use crate::pack::shape::Point;

/// The sides of `8`, `6x10` or `3x4x5`.
pub fn sides(text: &str) -> Result<Point, Fault> {
    let side = |text: &str| whole::small::<u64>(text).filter(|&it| it > 0 && !text.contains('.'));
    let numbers: Option<Vec<_>> = text.split(['x', 'X', '×', '*']).take(4).map(side).collect();
    let sides = match numbers.as_deref() {
        Some(&[side]) => [1, side, side],
        Some(&[rows, cols]) => [1, rows, cols],
        Some(&[rows, cols, layers]) => [layers, rows, cols],
        _ => {
            let cause = format!("{} is not a size", quoted(text.trim()));
            return Err(Fault::malformed(cause).advising("write 6x10 or 3x4x5, with sides from 1"));
        }
    };
    check_volume(sides).map(|()| sides.map(|side| side as i32))
}

pub fn read(text: &str, intake: &mut Intake) -> Result<Grid<char>, Halt> {
    if let Ok(only) = rows(text).exactly_one()
        && Sizes::resembles(only.text)
    {
        let sides = sides(only.text)?;
        intake.keep(16 * sides.iter().product::<i32>() as usize)?;
        return Ok(Grid::filled(sides, '.'));
    }
    let signs = signs(text, intake)?;
    if signs.values.iter().all(|sign| "01".contains(*sign)) {
        let fault = Fault::ambiguous("`1`", "a cell", "a hole");
        Err(fault.advising("write . for a cell and # for a hole"))?;
    }
    if signs.sides[1] == 1 && Sizes::resembles(&signs.to_string().replace(['o', 'O'], ".")) {
        let fault = Fault::ambiguous("a row of digits", "a size", "pieces that are placed");
        Err(fault.advising("write a size as 6x10, and pieces in letters"))?;
    }
    Ok(signs)
}

pub fn with_pieces(signs: &Grid<char>, bag: Bag) -> Result<Puzzle, Fault> {
    let mut puzzle = Puzzle::of(Grid::filled(signs.sides, Spot::PLAIN), bag);
    let mut plain = String::from(".#?");
    for (letter, usual) in [('X', "holes"), ('x', "holes"), ('O', "cells"), ('o', "cells")] {
        match is_piece(&puzzle, signs, letter) {
            false => plain.push(letter),
            true if letter.is_uppercase() => {}
            true => {
                let capital = letter.to_ascii_uppercase();
                let fault =
                    Fault::ambiguous(format!("`{letter}`"), usual, format!("the piece {capital}"));
                return Err(fault.advising(format!(
                    "write # for holes, . for cells, or {capital} for the piece"
                )));
            }
        }
    }
    puzzle.board = signs.map(|sign| match sign {
        '#' | 'x' | 'X' if plain.contains(sign) => Spot::Hole,
        _ => Spot::Cell { is_optional: sign == '?', colour: 0 },
    });
    if puzzle.board.values.iter().all(|&spot| spot == Spot::Hole) {
        let fault = Fault::malformed("the board has only holes");
        return Err(fault.advising("write . for a cell and # for a hole"));
    }
    let mut left = Vec::from_iter(puzzle.pieces.iter().map(|piece| piece.copies.most));
    for (letter, cells) in puzzle.regions(signs.iter().filter(|it| !plain.contains(it.1))) {
        let Some(piece) = puzzle.pieces_on(&cells).next() else {
            let fault = Fault::malformed(no_piece(&puzzle, letter, &cells));
            return Err(
                fault.advising("write . for a cell, and different letters for pieces that touch")
            );
        };
        left[piece] = left[piece].checked_sub(1).ok_or_else(|| {
            let (place, piece) = (signs.place(cells[0]), &puzzle.pieces[piece]);
            Fault::malformed(format!("`{letter}` at {place} is one too many of {piece}"))
        })?;
        puzzle.given.push((letter, Placed { cells, piece }));
    }
    Ok(puzzle)
}

/// Whether `x` or `o`, in either case, is drawn in the shape of the piece of that letter, and with
/// something else around it.
fn is_piece(puzzle: &Puzzle, signs: &Grid<char>, letter: char) -> bool {
    let cells = Vec::from_iter(signs.iter().filter(|it| it.1 == letter).map(|it| it.0));
    let has_letter =
        |piece: usize| puzzle.pieces[piece].letters.contains(&letter.to_ascii_uppercase());
    signs.values.iter().any(|&sign| sign != letter && !"#xX".contains(sign))
        && puzzle.pieces_on(&cells).any(has_letter)
}
