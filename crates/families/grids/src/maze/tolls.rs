//! Mazes whose digits are the costs of entering their cells.

use itertools::Itertools;
use unriddle_input::Fault;
use unriddle_input::grid::picture;
use unriddle_input::text::is_separator;
use unriddle_runtime::{Halt, Intake};

use super::notation::{Form, Maze};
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

pub fn read(text: &str, intake: &mut Intake) -> Result<Maze, Halt> {
    intake.keep(4 * text.len())?;
    let pasted = picture::pasted::<Halt>(text, |bytes| Ok(intake.keep(2 * bytes)?))?;
    let is_title = |row: &str| row.split(|it: char| !it.is_alphabetic()).any(|word| word.len() > 2);
    let rows =
        picture::rows(pasted.as_deref().unwrap_or(text)).filter(|row| !picture::is_blank(row.text));
    let rows = rows.skip_while(|row| is_title(row.text));
    let rows: Vec<String> = rows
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
