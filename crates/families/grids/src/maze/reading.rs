//! Telling the form of a maze from its text.

use std::str::FromStr;

use itertools::Itertools;
use unriddle_input::grid::picture::{self, groups};
use unriddle_input::grid::size_line;
use unriddle_input::lines::Line;
use unriddle_input::text::is_among;
use unriddle_input::{Fault, decimal, heading};
use unriddle_runtime::{Error, Halt, Intake};

use super::notation::{Maze, Rows};
use super::signs::{blank_row, digit, read_matrix, read_signs};
use super::{Wall, drawn, moving_ai};

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| read(text, None, intake))
    }
}

impl Maze {
    /// Parses any form of maze, and also a matrix of 0 and 1 in which this digit is a wall.
    pub fn parse(text: &str, wall: Wall) -> Result<Self, Error> {
        Intake::by_default(|intake| read(text, Some(wall), intake))
    }
}

pub fn read(text: &str, wall: Option<Wall>, intake: &mut Intake) -> Result<Maze, Halt> {
    let mut kept = 0;
    let pasted = picture::pasted::<Halt>(text, |bytes| {
        // The string grows by doubling.
        kept += 2 * bytes;
        Ok(intake.keep(2 * bytes)?)
    })?;
    let maze = match pasted {
        // Inside quotes, a space at the end of a row is no margin.
        Some(rows) if !rows.contains(['.', '+', ',', '0', '1']) => {
            read_text(&rows.replace(' ', "."), wall, intake)
        }
        Some(rows) => read_text(&rows, wall, intake),
        None => read_text(text, wall, intake),
    };
    intake.release(kept);
    maze
}

fn read_text(text: &str, wall: Option<Wall>, intake: &mut Intake) -> Result<Maze, Halt> {
    let mut rows = picture::rows(text).map(|row| Line { text: row.text.trim_end(), ..row });
    let mut size = None;
    for _ in 0..heading::MOST_ROWS {
        let mut ahead = rows.clone();
        let Some(first) = ahead.next() else {
            return Err(Fault::malformed("the maze is empty").into());
        };
        let mut words = first.text.split_whitespace();
        if words.next().is_some_and(|word| word.eq_ignore_ascii_case("type")) {
            return moving_ai::read_map(rows, intake);
        }
        let Some(next) = ahead.next().map(|row| row.text) else { break };
        match stated_size(first.text, next).filter(|_| size.is_none()) {
            Some(sides) => size = Some((first.number, sides)),
            None if picture::is_blank(first.text) || is_title(first.text, next) => {}
            None => break,
        }
        rows.next();
    }
    let mut ahead = rows.clone();
    let lone = ahead.next().filter(|_| ahead.next().is_none()).map(|row| row.text);
    let lone = lone.filter(|line| line.contains(['.', '0', '1']));
    let maze = match lone.and_then(|line| picture::rows_in_line(line, |it| digit(it).is_some())) {
        Some(rows) => read_rows(rows, wall, intake),
        None => read_rows(rows, wall, intake),
    }?;
    let (rows, cols) = maze.size();
    if has_blank_end_row(text, cols) && !text.contains(['.', '+', '0', '1']) {
        return Err(blank_row().into());
    }
    match size {
        Some((line, sides)) if sides != (rows, cols) && sides != (cols, rows) => {
            let cause = format!("this is no row, nor the size of the {rows}x{cols} maze below it");
            Err(Fault::malformed(cause).at_line(line).into())
        }
        _ => Ok(maze),
    }
}

/// Whether a line of spaces above or below the rows is just as wide as they are.
fn has_blank_end_row(text: &str, cols: usize) -> bool {
    let ends = ['\n', '\r', '/'];
    let is_blank = |sign: char| sign == ' ' || ends.contains(&sign);
    let above = text[..text.len() - text.trim_start_matches(is_blank).len()].rsplit(ends);
    let below = text[text.trim_end_matches(is_blank).len()..].split(ends);
    above.skip(1).chain(below.skip(1)).any(|line| line.len() == cols)
}

fn read_rows<'a>(
    rows: impl Rows<'a>,
    wall: Option<Wall>,
    intake: &mut Intake,
) -> Result<Maze, Halt> {
    let starts = || rows.clone().take(3).map(|row| &row.text[..row.text.floor_char_boundary(200)]);
    let is_digits =
        |row: &str| row.contains(['0', '1']) || groups(row).any(|it| digit(it).is_some());
    if rows.clone().next().is_some_and(|row| row.text.trim_start().starts_with('+')) {
        drawn::read(rows, intake)
    } else if starts().any(is_digits) {
        read_matrix(rows, wall, intake)
    } else {
        read_signs(rows, intake)
    }
}

/// `10` above `01` is a row.
fn stated_size(line: &str, next: &str) -> Option<(usize, usize)> {
    let is_row = line.bytes().all(|byte| b"01".contains(&byte)) && line.len() == next.len()
        || line.trim_start().starts_with('0');
    size_line(line).filter(|(rows, cols)| *rows.min(cols) > 1 && !is_row && line.len() < 24)
}

/// Words, with or without `# ` before them. A row with a slip in it is no title.
pub fn is_title(line: &str, next: &str) -> bool {
    if line.len() > 200 || has_words_for_cells(line, next) {
        return false;
    }
    let line = line.trim();
    let words = line.strip_prefix("# ").or(line.strip_prefix("## ")).unwrap_or(line);
    let is_word = |word: &str| {
        let mut odd = word.chars().filter(|c| !"SAEGTFBX".contains(c.to_ascii_uppercase()));
        let first = odd.next();
        word.len() > 2 && odd.any(|other| Some(other) != first) && digit(word).is_none()
    };
    let is_cell = |group: &str| digit(group).is_some() || group == ".";
    let is_like_next = match groups(words).count() {
        1 => words.len() == next.len() && words.contains(['0', '1', '.']),
        count => count == groups(next).take(count + 1).count() && groups(words).any(is_cell),
    };
    words.split(|c: char| !c.is_alphabetic()).any(is_word)
        && !words.contains(['#', '█', '+', '|'])
        && !words.contains("..")
        && groups(words).filter(|group| is_cell(group)).count() <= groups(words).count() / 2
        && (!is_like_next || stated_size(next, "").is_some() || words.len() < line.len())
}

/// Such as `S,inf,1`, `NaN NaN` or `tree,tree`.
fn has_words_for_cells(line: &str, next: &str) -> bool {
    let is_cell = |it: &str| it.chars().count() == 1 || decimal::resembles(it);
    let is_stand_in = |it: &str| {
        let names = "inf infinity wall block blocked obstacle open start end goal";
        heading::is_placeholder(it) || is_among(names, &heading::key(it)) || it.starts_with("Err:")
    };
    let has_repeat = || !groups(line).filter(|it| !it.contains('1')).all_unique();
    let count = groups(line).count();
    let is_like_next = count > 1 && count == groups(next).take(count + 1).count();
    groups(line).all(|it| is_cell(it) || is_stand_in(it)) && count > 1
        || is_like_next
            && !line.starts_with("# ")
            && (groups(line).any(|it| ["S", "E"].contains(&it)) || has_repeat())
}
