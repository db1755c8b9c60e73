//! Finding the rows of a grid among its titles, rules and brackets.

use itertools::Itertools;
use unriddle_input::grid::{self, has_cells, picture::with_dots};
use unriddle_input::heading::is_day;
use unriddle_runtime::Fault;
use unriddle_runtime::text::quoted;

use super::record::{self, CLASSIC};
use super::sheet::{Sheet, signs, words};
use crate::sudoku::grid::SIZES;
use crate::sudoku::symbols::is_cell;

pub fn read<T>(
    text: &str,
    convert: &dyn Fn(Sheet<'_>) -> Result<T, Fault>,
) -> Result<(T, Option<T>), Fault> {
    // A row of letters passes for a title there, so titles are told here.
    let (title, body) = grid::content(text);
    let body = title.map_or(String::new(), |title| title + "\n") + &body.replace('!', "|");
    let body = grid::without_brackets(body, true)?;
    let is_row = |line: &&str| has_cells(line) || line.contains([',', ';', '|', '\t']);
    let all = Vec::from_iter(body.split('\n').filter(is_row).filter(|line| !is_rule(line)));
    if let Some((at, record)) = record::among(all.iter().copied())? {
        let is_count = |line: &str| words(line).eq(["1"]);
        let is_data = |line: &&&str| has_cells(line) && !is_wordy(line) && !is_count(line);
        return match all[..at].iter().chain(&all[at + 1..]).find(is_data) {
            Some(line) => Err(format!("{} stands beside the grid", quoted(line.trim())).into()),
            None => record.convert(convert),
        };
    }
    let (titles, lines) = without_titles(&all);
    if let [line] = lines
        && let Some(record) = record::on_line(line)
    {
        return record.convert(convert);
    }
    // Among enough lines for a grid, a slash inside one is a part of a cell, as in `N/A`.
    let ends_row = |sign| sign == '/' && lines.len() < *SIZES.start();
    let rows = lines.iter().flat_map(|line| line.trim_end_matches('/').split(ends_row));
    let rows = Vec::from_iter(rows.filter(is_row));
    let fault = match square(&rows) {
        Ok(sheet) => return Ok((convert(sheet)?, None)),
        Err(fault) if fault.readings.is_some() => return Err(fault),
        Err(fault) => fault,
    };
    if let Some(sheet) = below_size(&rows) {
        return Ok((convert(sheet)?, None));
    }
    // Where blanks are spaces, only their places tell the cells.
    let is_table = text.contains([',', ';', '\t', '|']);
    let dotted = with_dots(text, &['.', '0', '_']).filter(|_| !is_table);
    let dotted = dotted.or_else(|| framed_with_dots(&rows));
    if let Some(dotted) = dotted
        && let Ok(sheet) = Sheet::of_rows(&Vec::from_iter(dotted.lines()))
    {
        return Ok((convert(sheet)?, None));
    }
    Err(match titles.iter().rfind(|line| has_cells(line)) {
        Some(title) if fault.place.row.is_none() && fault.remedy.is_none() => {
            let title = quoted(title.trim());
            Fault::malformed(format!("{fault} ({title} is read as a title)"))
        }
        _ => fault,
    })
}

fn square<'a>(rows: &[&'a str]) -> Result<Sheet<'a>, Fault> {
    let is_column = rows.len() > *SIZES.end() && rows.iter().all(|row| words(row).count() == 1);
    let cells = || rows.iter().flat_map(|row| signs(row)).count();
    match rows {
        [] => Err(Fault::malformed("the grid is empty")),
        [line] => Sheet::of_line(line),
        _ if is_column && rows.iter().all(|row| words(row).all(is_cell)) => Sheet::of_list(rows),
        [_, _] | [_, _, _] if cells() == CLASSIC => Sheet::of_list(rows),
        _ => Sheet::of_rows(rows),
    }
}

/// The grid under a line with its size, or with that of its square boxes.
fn below_size<'a>(rows: &[&'a str]) -> Option<Sheet<'a>> {
    let (first, rest) = rows.split_first().filter(|it| !it.0.trim().starts_with('0'))?;
    let (side, _) = grid::size_line(first).filter(|(rows, cols)| rows == cols)?;
    square(rest).ok().filter(|sheet| side == sheet.size || side.checked_pow(2) == Some(sheet.size))
}

/// Such as `*-----*` and `.---.---.`, beside the rules that every grid may have.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = line.chars().all(|sign| "-=+*.:|~\\/ ".contains(sign));
    is_drawn && (line.contains("---") || line.contains("==") || line.contains("~~"))
}

fn is_wordy(line: &str) -> bool {
    let is_text = |word: &&str| word.contains(|it: char| it.is_alphabetic() && !"xX".contains(it));
    let text = || words(line).filter(is_text).filter(|word| word.len() == 1 || !is_cell(word));
    let letters = text().flat_map(str::chars).filter(|sign| sign.is_alphabetic()).count();
    // One word among many cells is a bad cell, as `O` and `l` among digits are slips.
    let is_mostly_cells = words(line).filter(|word| is_cell(word)).count() > 4 * text().count();
    has_word(line) && text().next().is_some() && !is_mostly_cells
        || letters > 1 && 3 * letters >= signs(line).count() && !is_mostly_cells
        || words(line).exactly_one().is_ok_and(|word| is_day(word) && !word.contains('.'))
}

fn has_word(line: &str) -> bool {
    let runs = line.split(|sign: char| !sign.is_alphabetic() || "xX".contains(sign));
    runs.filter(|run| !is_cell(run)).any(|run| run.chars().count() > 2)
}

/// The lines above the grid, and those of the grid. Words below it are dropped too. In a grid of
/// letters, a title must have a word, and another width than the rows.
fn without_titles<'a, 'b>(lines: &'b [&'a str]) -> (&'b [&'a str], &'b [&'a str]) {
    let filled = Vec::from_iter(lines.iter().filter(|line| has_cells(line)));
    let Some(middle) = filled.get(filled.len() / 2).filter(|_| filled.len() > 1) else {
        return (&[], lines);
    };
    let is_letter = |sign: &str| sign.starts_with(char::is_alphabetic) && !"xX".contains(sign);
    let has_letters = |line: &str| words(line).any(|word| is_letter(word) && word.len() == 1);
    let is_lettered = 2 * filled.iter().filter(|it| is_wordy(it) || has_letters(it)).count()
        > filled.len()
        || signs(middle).any(is_letter) && !words(middle).all(is_cell);
    let width = signs(middle).count();
    let is_title = |line: &&str| match is_lettered {
        true => has_word(line) && signs(line).count() != width,
        false => is_wordy(line),
    };
    let is_outside = |line: &&&str| is_title(line) || !has_cells(line);
    // Empty rows next to the grid may be rows of blanks, so they stay.
    let above = lines.iter().take_while(is_outside).count();
    let (titles, rest) =
        lines.split_at(lines[..above].iter().rposition(is_title).map_or(0, |it| it + 1));
    let end = rest.len() - rest.iter().rev().take_while(is_outside).count();
    (titles, &rest[..rest[end..].iter().position(is_title).map_or(rest.len(), |it| end + it)])
}

/// Rows such as `| 5 3   |   7   |       |`, with `.` for each blank.
fn framed_with_dots(rows: &[&str]) -> Option<String> {
    let group = |group: &str| {
        let (signs, last) = group.as_bytes().as_chunks::<2>();
        let is_spaced = last == b" " && signs.iter().all(|&[gap, it]| gap == b' ' && it.is_ascii());
        let cell = |&[_, sign]: &[u8; 2]| if sign == b' ' { '.' } else { char::from(sign) };
        is_spaced.then(|| String::from_iter(signs.iter().map(cell)))
    };
    let row = |row: &&str| {
        let groups = row.trim().strip_prefix('|')?.strip_suffix('|')?.split('|');
        Some(groups.map(group).collect::<Option<Vec<_>>>()?.join("|") + "\n")
    };
    rows.iter().map(row).collect()
}
