//! Mazes whose digits are the costs of entering their cells.

use itertools::Itertools;
use unriddle_input::grid::{picture, size_line};
use unriddle_input::text::is_separator;
use unriddle_input::{Fault, heading};
use unriddle_runtime::{Halt, Intake};

use super::notation::{Form, Maze, Rows};
use super::reading;

/// A row of cells may be run together, or have a separator after each.
fn cells(row: &str) -> Result<String, &'static str> {
    let (row, words) = (row.trim(), row.split(is_separator).filter(|it| !it.is_empty()));
    match words.clone().all(|word| word.chars().count() == 1) {
        _ if row.contains('0') => Err("a cell costs from 1 to 9; write # for a wall"),
        true => Ok(words.collect()),
        false if row.contains(is_separator) => {
            Err("a cell is one character; write . for an open one")
        }
        false => Ok(row.into()),
    }
}

/// Whether the first row states the size of the others, and if so, whether it may be one of them.
fn size_above<'a>(mut rows: impl Rows<'a>) -> Option<bool> {
    let first = rows.next()?.text;
    let sides = size_line(first)?;
    let cols = picture::width(rows.clone().next()?.text);
    let count = rows.count();
    (sides == (count, cols) || sides == (cols, count))
        .then(|| !first.contains('=') && cells(first).is_ok_and(|row| row.chars().count() == cols))
}

/// The rows without the titles and the size above them.
fn below_headings<'a, R: Rows<'a>>(mut rows: R) -> Result<R, Fault> {
    // Any digit is a cell here, as 1 is in a matrix.
    let as_matrix = |row: &str| row.replace(|it: char| it.is_ascii_digit(), "1");
    for _ in 0..heading::MOST_ROWS {
        let mut below = rows.clone();
        let (Some(first), Some(next)) = (below.next(), below.clone().next()) else { break };
        match size_above(rows.clone()) {
            Some(false) => return Ok(below),
            Some(true) => {
                let fault = Fault::doubt(first.number, first.text.trim(), "the size", "a row");
                return Err(fault.advising("delete a size, or write a row with no gaps, as in 22"));
            }
            None => {}
        }
        let next = if size_above(below.clone()) == Some(false) { "" } else { next.text };
        if !reading::is_title(&as_matrix(first.text), &as_matrix(next.trim())) {
            break;
        }
        rows = below;
    }
    Ok(rows)
}

pub fn read(text: &str, intake: &mut Intake) -> Result<Maze, Halt> {
    intake.keep(4 * text.len())?;
    let pasted = picture::pasted::<Halt>(text, |bytes| Ok(intake.keep(2 * bytes)?))?;
    let rows =
        picture::rows(pasted.as_deref().unwrap_or(text)).filter(|row| !picture::is_blank(row.text));
    let rows: Vec<String> = below_headings(rows)?
        .map(|row| cells(row.text).map_err(|it| Fault::malformed(it).at_line(row.number)))
        .try_collect()?;
    let mut maze =
        reading::read(&rows.join("\n").replace(|it: char| it.is_ascii_digit(), "."), None, intake)?;
    let tolls =
        rows.iter().flat_map(|row| row.chars()).map(|it| it.to_digit(10).unwrap_or(1) as u8);
    maze.tolls = tolls.collect();
    if maze.form != Form::Picture
        || maze.tolls.len() != maze.tiles()
        || rows.len() != maze.grid.rows
    {
        return Err(Fault::malformed("costs need a picture, with rows of one length").into());
    }
    Ok(maze)
}
