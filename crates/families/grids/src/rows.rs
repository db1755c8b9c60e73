//! The rows of a picture, as both families read them.

use unriddle_runtime::Error;
use unriddle_runtime::text::is_separator;

/// A row, and its place among the lines from 1.
pub type Row<'a> = (usize, &'a str);

/// Splits at line ends, or at `/` if there is only one line. Blank rows at either end, and white
/// space at the end of a row, are dropped.
pub fn split(text: &str) -> Vec<Row<'_>> {
    let text = text.trim_start_matches('\u{feff}').trim_end();
    let separator = ['\n', '\r'].into_iter().find(|&end| text.trim_start().contains(end));
    let rows = (1..).zip(text.split(separator.unwrap_or('/')).map(str::trim_end));
    rows.skip_while(|(_, row)| row.is_empty()).collect()
}

/// As [`split`], for a picture that has a sign for every cell, so that gaps mean nothing. Three or
/// more equal words on one line are its rows.
pub fn split_signs(text: &str) -> Vec<Row<'_>> {
    let rows = split(text);
    let [(_, line)] = rows[..] else { return rows };
    let mut widths = groups(line).map(|group| group.chars().count());
    match widths.next() {
        Some(width @ 2..) if widths.all(|it| it == width) && groups(line).nth(2).is_some() => {
            (1..).zip(groups(line)).collect()
        }
        _ => rows,
    }
}

fn groups(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_separator).filter(|group| !group.is_empty())
}

/// Refuses gaps that may stand for empty cells, since skipping those would shift their neighbours.
pub fn check_gaps(rows: &[Row<'_>]) -> Result<(), Error> {
    let mut margin = None;
    for &(number, row) in rows.iter().filter(|row| row.1.contains(|sign| !is_separator(sign))) {
        let delimiter = [',', ';', '\t'].into_iter().find(|&it| row.trim().contains(it));
        let row = row.trim_end_matches(is_separator);
        let fields = row.split(|sign| Some(sign) == delimiter).map(str::trim);
        let before = fields.clone().take_while(|field| field.is_empty()).count();
        let skips =
            *margin.get_or_insert(before) != before || fields.skip(before).any(str::is_empty);
        let is_uneven =
            groups(row).nth(1).is_some() && groups(row).any(|group| group.chars().nth(1).is_some());
        if skips || is_uneven {
            return invalid(format!(
                "row {number} has a gap that may be a cell; write . for each empty cell, and / or \
                 a new line between rows"
            ));
        }
    }
    Ok(())
}

pub fn invalid<T>(message: impl Into<String>) -> Result<T, Error> {
    Err(Error::Invalid(message.into()))
}

/// The width that all the rows share, given each one's place and width.
pub fn common_width(mut widths: impl Iterator<Item = (usize, usize)>) -> Result<usize, Error> {
    let Some((first, width)) = widths.next() else { return invalid("the picture is empty") };
    widths.find(|row| row.1 != width).map_or(Ok(width), |(number, other)| {
        invalid(format!("row {number} is {other} wide, but row {first} is {width} wide"))
    })
}
