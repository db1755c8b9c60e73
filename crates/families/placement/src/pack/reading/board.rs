//! A board, from its size or its picture, with the pieces that lie on it.

use itertools::Itertools;
use unriddle_input::grid::picture::{self, groups, is_blank};
use unriddle_input::lines::Line;
use unriddle_input::text::{is_digits, quoted};
use unriddle_input::{Sizes, whole};
use unriddle_runtime::{Fault, Halt, Intake};

use super::signs::{of_rows, plain, rows};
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
    let signs = drawn(&plain(text, intake)?, intake)?;
    if signs.values.iter().all(|sign| "01".contains(*sign)) {
        let digit = if signs.values.contains(&'1') { "`1`" } else { "`0`" };
        let fault = Fault::ambiguous(digit, "a cell", "a hole");
        Err(fault.advising("write . for a cell and # for a hole"))?;
    }
    if signs.sides[1] == 1 && Sizes::resembles(&signs.to_string().replace(['o', 'O'], ".")) {
        let fault = Fault::ambiguous("a row of digits", "a size", "pieces that are placed");
        Err(fault.advising("write a size as 6x10, and pieces in letters"))?;
    }
    Ok(signs)
}

/// A picture, which may have its size above it.
fn drawn(text: &str, intake: &mut Intake) -> Result<Grid<char>, Halt> {
    let filled = rows(text).filter(|row| !is_blank(row.text));
    let Some((first, next)) = filled.clone().next_tuple() else {
        return of_rows(rows(text), intake);
    };
    if let Some(stated) = stated_size(first.text, next.text) {
        let signs = of_rows(rows(text).skip(1), intake)?;
        let [layers, rows, cols] = signs.sides;
        let is_spaced_alike = groups(first.text).count() == groups(next.text).count();
        let may_be_row = groups(first.text).all(|it| it.len() == 1 && is_digits(it))
            && picture::width(first.text) == picture::width(next.text)
            && is_spaced_alike;
        let fits = stated.iter().sorted().eq(signs.sides.iter().sorted())
            || stated == [1, rows, cols] && layers > 1;
        match (fits, may_be_row) {
            (true, false) => return Ok(signs),
            (true, true) => {
                let fault = Fault::doubt(first.number, first.text.trim(), "the size", "a row");
                Err(fault.advising("write a size as 2x2, and pieces in letters"))?;
            }
            (false, false) => {
                let cause = format!("this is no row, nor the size of the {} board", signs.size());
                Err(Fault::malformed(cause).at_line(first.number))?;
            }
            (false, true) => {}
        }
    }
    let signs = of_rows(rows(text), intake)?;
    for (row, neighbour) in
        [(first, next)].into_iter().chain(filled.tuple_windows().last().map(|(a, b)| (b, a)))
    {
        if may_be_title(row, neighbour) {
            let fault = Fault::doubt(row.number, row.text.trim(), "a title", "placed pieces");
            Err(
                fault.advising("end a title with a colon, or mark single cells with digits from 2")
            )?;
        }
    }
    Ok(signs)
}

/// The sides on a line such as `2x4` or `2 4`. One number as wide as the next row is a row.
fn stated_size(line: &str, next: &str) -> Option<Point> {
    let words = groups(line).flat_map(|it| it.split(['x', 'X', '×'])).filter(|it| !it.is_empty());
    let (count, is_as_wide) = (words.clone().count(), picture::width(line) == picture::width(next));
    let is_size = words.clone().all(is_digits) && (count > 1 || !is_as_wide);
    is_size.then(|| sides(&words.take(4).join("x")).ok())?
}

/// Whether a row beside open cells is a word, or numbers the columns. As a row, it would be
/// pieces of one cell.
fn may_be_title(row: Line<'_>, neighbour: Line<'_>) -> bool {
    let signs = Vec::from_iter(picture::signs(row.text));
    let is_letter = |sign: &&char| sign.is_alphabetic() && !"xXoO".contains(**sign);
    let is_joined = signs
        .iter()
        .zip(picture::signs(neighbour.text))
        .any(|(own, other)| *own == other && !"xXoO".contains(other));
    let runs = signs.iter().dedup_with_count();
    let singles = runs.filter(|(count, sign)| *count == 1 && is_letter(sign)).count();
    let is_name = signs.len() > 2
        && signs[0].is_uppercase()
        && signs[1..].iter().all(|sign| sign.is_lowercase())
        && (signs[1..].iter().any(|it| is_letter(&it)) || !neighbour.text.contains(['o', 'x']));
    let counts_from = |start| signs.iter().zip(start..).all(|(it, at)| it.to_digit(10) == Some(at));
    signs.iter().all(|sign| sign.is_alphanumeric())
        && neighbour.text.contains(['.', '?', '#', 'o', 'O'])
        && !is_joined
        && (singles > 1
            || singles == 1 && is_name
            || signs.len() > 1 && (counts_from(0) || counts_from(1)))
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
