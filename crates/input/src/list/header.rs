//! Whether a text is a table or a plain list, and where its values start.

use super::{ALL_COLUMNS, Reading};
use crate::decimal::resembles;
use crate::heading::{MOST_ROWS, is_placeholder, is_title, is_year, key};
use crate::table::Row;
use crate::text::{is_digits, quoted};
use crate::{Fault, FaultKind};

/// Enough rows to see the shape of the data below any titles.
const SAMPLE: usize = MOST_ROWS + 30;
/// A sample ends here too, so that wide rows take little memory.
const SAMPLE_CELLS: usize = 10_000;
const COLUMN_NAMES: &str = "name item label id index weight value size heap pile amount number \
                            count mass price cost score skill length time duration quantity qty \
                            kg data list gewicht wert poids nom peso nombre";

pub enum Layout<'a> {
    Table(Heading<'a>),
    /// Every number after this line is a value.
    List {
        last_title: usize,
    },
}

pub struct Heading<'a> {
    /// How many rows come before the first value.
    pub rows: usize,
    pub header: Option<Row<'a>>,
    /// Whether the first column only numbers the rows.
    pub is_numbered: bool,
}

pub fn layout<'a>(
    rows: impl Iterator<Item = Result<Row<'a>, Fault>>,
    is_delimited: bool,
    reading: Reading<'_>,
) -> Result<Layout<'a>, Fault> {
    let (mut sample, mut cells) = (Vec::new(), 0);
    for row in rows.take(SAMPLE) {
        let row = match row {
            // Only a plain list has such long lines.
            Err(fault) if fault.kind == FaultKind::TooLarge && reading.column.is_none() => {
                let last_title = sample.iter().take_while(|row| is_title(&words(row))).last();
                return Ok(Layout::List { last_title: last_title.map_or(0, |row| row.line) });
            }
            row => row?,
        };
        cells += row.cells.len();
        sample.push(row);
        if cells > SAMPLE_CELLS && sample.len() > 2 {
            break;
        }
    }
    let named = reading.column.and_then(|name| naming(&sample, name));
    let first = match named {
        Some(header) => header + 1,
        // pandas numbers the columns that have no names.
        None if reading.header.is_none() && is_pandas_index(&sample, 1) => 1,
        None => first_values(&sample),
    };
    let (above, body) = sample.split_at(first);
    let width = body.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let is_numbered = has_list_numbers(body) || is_pandas_index(&sample, first);
    // R starts each line of a vector with a place in brackets.
    let is_labelled =
        |row: &&Row<'_>| row.filled().any(|cell| !resembles(cell) && !cell.starts_with('['));
    let has_labels = 2 * body.iter().filter(is_labelled).count() > body.len();
    let has_header = above
        .last()
        .is_some_and(|row| row.filled().count() == width && (is_delimited || !body[0].follows_gap));
    let is_table = match reading.column {
        Some(name) => named.is_some() || !name.trim().eq_ignore_ascii_case(ALL_COLUMNS),
        None => width > 1 && (is_numbered || has_labels || has_header),
    };
    if !is_table {
        let titles = list_titles(&sample, reading)?;
        let last_title = sample[..titles].last().map_or(0, |row| row.line);
        return Ok(Layout::List { last_title });
    }
    let header = match (named, reading.header) {
        (Some(header), _) => Some(header),
        (_, Some(false)) => {
            return Ok(Layout::Table(Heading { rows: 0, header: None, is_numbered }));
        }
        (_, Some(true)) => {
            above.iter().position(|row| row.cells.len() > 1).or(Some(first.max(1) - 1))
        }
        (_, None) if is_pandas_index(&sample, first) => Some(first - 1),
        (_, None) => table_header(above, body, is_delimited)?,
    };
    let rows = header.map_or(first, |header| header + 1).min(sample.len());
    let is_numbered = is_numbered || is_pandas_index(&sample, rows);
    Ok(Layout::Table(Heading {
        rows,
        header: header.and_then(|at| sample.get(at).cloned()),
        is_numbered,
    }))
}

fn words(row: &Row<'_>) -> String {
    Vec::from_iter(row.filled().take(100)).join(" ")
}

fn is_column_name(word: &str) -> bool {
    let key = key(word);
    let singular = key.strip_suffix('s').unwrap_or(&key);
    COLUMN_NAMES.split(' ').any(|name| name == key || name == singular)
}

fn names_a_column(cell: &str) -> bool {
    cell.split(|c: char| !c.is_alphabetic()).any(is_column_name)
}

/// The header that has this name. A title above it may be the same word.
fn naming(sample: &[Row<'_>], name: &str) -> Option<usize> {
    let name = name.trim().to_lowercase();
    let has_name = |row: &Row<'_>| row.filled().any(|cell| cell.to_lowercase() == name);
    let width = sample.iter().map(|row| row.cells.len()).max()?;
    let is_number = name.parse().is_ok_and(|number| (1..=width).contains(&number));
    let first = sample.iter().position(has_name).filter(|_| !is_number)?;
    Some(first + sample[first + 1..].iter().take_while(|row| has_name(row)).count())
}

/// The first row that has a number where the last rows have theirs, and is no title.
fn first_values(sample: &[Row<'_>]) -> usize {
    let Some(last) = sample.iter().rfind(|row| row.filled().any(resembles)) else { return 0 };
    let has_value = |at: &usize| {
        let (row, next) = (&sample[*at], sample.get(at + 1));
        let above_header = next.is_some_and(|next| {
            next.filled().all(|cell| !resembles(cell)) && next.filled().any(names_a_column)
        });
        let is_value = |column| resembles(last.cell(column)) && resembles(row.cell(column));
        let stands_out = above_header || row.cells.len() != last.cells.len();
        ((0..row.cells.len()).any(is_value) || row.filled().all(resembles))
            && !(stands_out && is_title(&words(row)))
    };
    (0..sample.len()).find(has_value).unwrap_or(0)
}

/// Whether the rows start with consecutive numbers, from 0 or 1.
fn counts_up<'a>(numbers: impl Iterator<Item = Option<&'a str>> + Clone) -> bool {
    let from = |start: usize| {
        numbers.clone().zip(start..).all(|(text, number)| text == Some(&*number.to_string()))
    };
    from(0) || from(1)
}

/// Such as `1.`, `2)` or `(3)` before each value.
fn has_list_numbers(body: &[Row<'_>]) -> bool {
    let markers = body.iter().map(|row| {
        let number = row.cell(0).strip_suffix(['.', ')', ':'])?.trim_start_matches('(');
        // In `1. 2.` both are decimals.
        (!row.filled().skip(1).any(|cell| cell.ends_with('.'))).then_some(number)
    });
    body.len() > 1 && counts_up(markers)
}

/// Whether the row above `first` has no name for a first column of whole numbers.
fn is_pandas_index(sample: &[Row<'_>], first: usize) -> bool {
    let Some((header, body)) = sample.get(first.wrapping_sub(1)..).and_then(<[_]>::split_first)
    else {
        return false;
    };
    let is_named = |(cell, number): (&str, usize)| !resembles(cell) || cell == number.to_string();
    ["", "Unnamed: 0"].contains(&header.cell(0))
        && header.filled().zip(0..).all(is_named)
        && body.first().is_some_and(|row| row.cells.len() == header.cells.len())
        && body.iter().all(|row| is_digits(row.cell(0)))
}

fn doubt(row: &Row<'_>, first: &str, second: &str) -> Fault {
    Fault::ambiguous(row.shown(), first, second)
        .at_line(row.line)
        .settled_by("header", &["yes", "no"])
}

/// The header among the rows `above` the first number. Any rows below it are data, and bad.
fn table_header(
    above: &[Row<'_>],
    body: &[Row<'_>],
    is_delimited: bool,
) -> Result<Option<usize>, Fault> {
    let Some(first) = body.first() else { return Ok(None) };
    let numeric: Vec<usize> =
        (0..first.cells.len()).filter(|&at| resembles(first.cell(at))).collect();
    let is_wide =
        |row: &Row<'_>| numeric.iter().any(|&at| !row.cell(at).is_empty()) && row.cells.len() > 1;
    let is_plainly_header = |row: &Row<'_>| {
        let is_value = |&at: &usize| {
            is_placeholder(row.cell(at)) || !is_title(row.cell(at)) && !names_a_column(row.cell(at))
        };
        is_wide(row) && row.filled().any(names_a_column) && !numeric.iter().all(is_value)
    };
    let after_gap = above.iter().rposition(|row| row.follows_gap).unwrap_or(0);
    let plain = (after_gap..above.len()).chain((0..after_gap).rev());
    if let Some(mut header) = plain.into_iter().find(|&at| is_plainly_header(&above[at])) {
        // A title may hold a column's name too, but not only such names.
        let is_only_names = |row: &Row<'_>| is_wide(row) && row.filled().all(is_column_name);
        header += above[header..].iter().rposition(is_only_names).unwrap_or(0);
        return Ok(Some(header));
    }
    let rest =
        if first.follows_gap && !above.iter().any(is_wide) { &[] } else { &above[after_gap..] };
    if let Some(header) = rest.iter().position(is_wide) {
        let row = &rest[header];
        let is_name = |&at: &usize| row.cell(at).is_empty() || is_title(row.cell(at));
        return match numeric.iter().all(is_name) {
            true => Ok(Some(after_gap + header)),
            false => Err(doubt(row, "a header", "a row with a bad number")),
        };
    }
    let may_be_data = |row: &&Row<'_>| {
        (row.ends_empty || !is_delimited || row.cells.len() > 1)
            && !row.filled().any(names_a_column)
    };
    match rest.iter().find(may_be_data) {
        Some(row) => Err(doubt(row, "a title", "a row with no number")),
        None if above.is_empty()
            && first.filled().any(is_column_name)
            && numeric.iter().all(|&at| is_year(first.cell(at))) =>
        {
            Err(doubt(first, "a header", "a row of values"))
        }
        None => Ok(None),
    }
}

/// How many rows above a plain list are no values.
fn list_titles(sample: &[Row<'_>], reading: Reading<'_>) -> Result<usize, Fault> {
    let is_wordy = |row: &&Row<'_>| row.filled().next().is_some_and(|cell| !resembles(cell));
    let wordy = sample.iter().take(sample.len().saturating_sub(1)).take_while(is_wordy).count();
    let mut titles = match reading.header {
        Some(true) => wordy.max(1).min(sample.len()),
        _ => 0,
    };
    while reading.header.is_none() && titles < wordy {
        let (row, text) = (&sample[titles], words(&sample[titles]));
        let under_header =
            !row.follows_gap && titles > 0 && is_column_name(&words(&sample[titles - 1]));
        let is_set_apart = sample[titles + 1].follows_gap && text.starts_with(char::is_uppercase);
        if is_placeholder(&text) || under_header && !names_a_column(&text) || text.starts_with('[')
        {
            break;
        } else if !is_title(&text) && !is_set_apart {
            return Err(doubt(row, "a title", "a row with a bad number"));
        }
        titles += 1;
    }
    let body = &sample[titles..];
    let is_even = body.iter().all(|row| row.cells.len() == body[0].cells.len());
    let is_indexed = match body.first().map_or(0, |row| row.cells.len()) {
        0 | 1 => false,
        2 => body.len() > 1,
        _ => body.len() > 2,
    } && is_even
        && counts_up(body.iter().map(|row| Some(row.cell(0))));
    if is_indexed && reading.column.is_none() && reading.decimal.is_none() {
        let start = quoted(&format!("{} {} …", body[0].cell(0), body[1].cell(0)));
        let fault =
            Fault::ambiguous(format!("the first column, {start},"), "row numbers", "values");
        return Err(fault.at_line(body[0].line).settled_by("column", &["2", ALL_COLUMNS]));
    }
    Ok(titles)
}
