//! Reading boards as people type and paste them.

mod layout;

use std::str::FromStr;

use unriddle_input::grid::{self, is_square};
use unriddle_runtime::Error;
use unriddle_runtime::text::{counted, quoted};

use super::board::{Board, Shape};
use layout::Layout;

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse_board(text, None)
    }
}

/// Reads `ROWSxCOLS`.
pub fn parse_shape(text: &str) -> Result<Shape, Error> {
    let sides = text.split_once(['x', 'X', '×', '*']);
    let sides = sides.or_else(|| text.trim().split_once(char::is_whitespace));
    match sides.map(|(rows, cols)| (rows.trim().parse(), cols.trim().parse())) {
        Some((Ok(rows), Ok(cols))) => Shape::new(rows, cols),
        _ => Err(Error::Invalid(format!("{} is not a size such as 3x4 (ROWSxCOLS)", quoted(text)))),
    }
}

/// Reads a board in linear time. `size` shapes a flat list, and must match any other form.
pub fn parse_board(text: &str, size: Option<Shape>) -> Result<Board, Error> {
    let (title, body) = grid::content(text);
    let body = grid::without_brackets(body, size.is_some())?;
    let Layout { cells, shape } = layout::arrange(&body, size)?;
    if let Some(title) = title.filter(|title| could_be_a_row(title, shape)) {
        let title = quoted(&title);
        return Err(Error::Invalid(format!(
            "the first line, {title}, could be a title or a mistyped row; start a title with `# `"
        )));
    }
    let read = |(cell, word): (usize, &&str)| {
        value(word).ok_or_else(|| unknown(word, &shape.describe(cell)))
    };
    let mut tiles = cells.iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
    if !tiles.contains(&0)
        && let Some(highest) = tiles.iter_mut().find(|tile| **tile as usize == cells.len())
    {
        *highest = 0;
    }
    Board::new(shape.rows, shape.cols, tiles)
}

/// Dropping a row leaves a valid board only if that row held the highest tiles.
fn could_be_a_row(title: &str, shape: Shape) -> bool {
    let words = grid::split_cells(title);
    let next_tiles = shape.cells()..=shape.cells() + shape.cols;
    let tiles = words.iter().copied().filter_map(value);
    let high = tiles.filter(|&tile| next_tiles.contains(&(tile as usize))).count();
    // One bad cell may hold several words.
    high > 0 && (words.len() == shape.cols || high + 1 >= shape.cols)
}

fn unknown(word: &str, place: &str) -> Error {
    let word = quoted(word);
    Error::Invalid(format!("{word} at {place} is neither a tile's number nor a blank (0, _ or .)"))
}

/// The tile that a cell names, with 0 for the blank.
fn value(word: &str) -> Option<u32> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_hexdigit() => char::from(*letter).to_digit(16),
        _ => grid::number(word),
    }
}

/// The shape of a list that marks no rows.
fn flat_shape(cells: &[&str], size: Option<Shape>) -> Result<Shape, Error> {
    let count = cells.len();
    let prime = || (2..=count.isqrt()).all(|factor| !count.is_multiple_of(factor));
    let fault = match size {
        Some(shape) if shape.cells() == count => return Ok(shape),
        Some(shape) => {
            format!("a {shape} board has {}, not {count}", counted(shape.cells(), "cell"))
        }
        None if is_square(count) => return Shape::new(count.isqrt(), count.isqrt()),
        None if prime() => return Shape::new(1, count),
        None => format!("{count} cells make no square: split the rows with / or give --size"),
    };
    if let Some(place) = cells.iter().position(|word| value(word).is_none()) {
        return Err(unknown(cells[place], &format!("place {}", place + 1)));
    }
    let one_short = size.map_or(is_square(count + 1), |shape| shape.cells() == count + 1);
    let hint = match one_short && !cells.iter().any(|word| value(word) == Some(0)) {
        true => "; or perhaps the blank is left out: write it as 0",
        false => "",
    };
    Err(Error::Invalid(fault + hint))
}

#[cfg(test)]
mod tests;
