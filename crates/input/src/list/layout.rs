//! Whether a text is a table or a plain list, and where its values start.

use super::header::{list_titles, names_a_column, table_header, words};
use super::values::{ALL_COLUMNS, Reading};
use crate::decimal::resembles;
use crate::heading::{MOST_ROWS, counts_up, is_title, is_year, key};
use crate::table::Row;
use crate::text::is_digits;
use crate::{Fault, FaultKind};

/// Enough rows to see the shape of the data below any titles.
const SAMPLE: usize = MOST_ROWS + 30;
/// A sample ends here too, so that wide rows take little memory.
const SAMPLE_CELLS: usize = 10_000;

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
    /// Whether the rows may differ in width because their names hold spaces.
    pub has_spaced_names: bool,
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
    // pandas ends a printed series with its type.
    let is_series = sample.pop_if(|row| row.filled().any(|cell| cell == "dtype:")).is_some();
    let first = match named {
        Some(header) => header + 1,
        // pandas numbers the columns that have no names.
        None if reading.header.is_none() && is_pandas_index(&sample, 1) => 1,
        None => first_values(&sample),
    };
    if !is_delimited {
        name_printed_index(&mut sample, first);
    }
    let (above, body) = sample.split_at(first.min(sample.len()));
    let width = body.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let is_numbered = is_series || has_list_numbers(body) || is_pandas_index(&sample, first);
    // R starts each line of a vector with a place in brackets.
    let is_labelled =
        |row: &&Row<'_>| row.filled().any(|cell| !resembles(cell) && !cell.starts_with('['));
    let has_labels = 2 * body.iter().filter(is_labelled).count() > body.len();
    let has_header = above.last().zip(body.first()).is_some_and(|(row, below)| {
        row.filled().count() == width && (is_delimited || !below.follows_gap)
    });
    let is_table = match reading.column {
        Some(name) => named.is_some() || !name.trim().eq_ignore_ascii_case(ALL_COLUMNS),
        None => width > 1 && (is_numbered || has_labels || has_header),
    };
    if !is_table {
        let titles = list_titles(&sample, is_delimited, reading)?;
        let last_title = sample[..titles].last().map_or(0, |row| row.line);
        return Ok(Layout::List { last_title });
    }
    let header = match (named, reading.header) {
        (Some(header), _) => Some(header),
        (_, Some(false)) => None,
        _ if is_pandas_index(&sample, first) => Some(first - 1),
        (_, None) => table_header(above, body, is_delimited).map_err(|doubt| doubt.1)?,
        (_, Some(true)) => match table_header(above, body, is_delimited) {
            Ok(header) => header.or(Some(first.max(1) - 1)),
            Err((doubtful, _)) => Some(doubtful),
        },
    };
    let titles = if reading.header == Some(false) { 0 } else { first };
    let rows = header.map_or(titles, |header| header + 1);
    let header = header.and_then(|at| sample.get(at).cloned());
    if let Some(header) = header.as_ref().filter(|_| named.is_some() && !is_delimited)
        && header.cells.len() > width
        && width > 0
    {
        let cause = "the header has more words than the rows have cells";
        return Err(Fault::malformed(cause).at_line(header.line).settled_by("column", &["N"]));
    }
    let has_spaced_names = !is_delimited
        && reading.column.is_none()
        && header.as_ref().is_none_or(heads_pairs)
        && !sample.iter().skip(rows + 1).any(|row| row.follows_gap)
        && sample.iter().skip(rows).map(|row| row.cells.len()).any(|cells| cells != width);
    Ok(Layout::Table(Heading { rows, header, is_numbered, has_spaced_names }))
}

/// Such as `name weight`. `Item list` is a title.
fn heads_pairs(row: &Row<'_>) -> bool {
    row.cells.len() == 2
        && row.filled().all(names_a_column)
        && !["list", "data"].contains(&&*key(row.cell(1)))
}

/// pandas and R print row numbers with nothing above them in the header.
fn name_printed_index(sample: &mut [Row<'_>], first: usize) {
    if let Some([header, body @ ..]) = sample.get_mut(first.wrapping_sub(1)..)
        && body.len() > 1
        && !body[0].follows_gap
        && body.iter().all(|row| row.cells.len() == header.cells.len() + 1)
        && counts_up(body.iter().map(|row| Some(row.cell(0))))
        && (body[0].cell(0) == "0" || header.cells.len() > 1)
    {
        header.cells.insert(0, "".into());
    }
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
        let under_header = sample[..*at].last().is_some_and(heads_pairs)
            && !above_header
            && next.is_some_and(|next| !next.follows_gap)
            && row.cells.last().is_some_and(|cell| resembles(cell) && !is_year(cell));
        ((0..row.cells.len()).any(is_value) || row.filled().all(resembles))
            && !(stands_out && is_title(&words(row)))
            || under_header
    };
    (0..sample.len()).find(has_value).unwrap_or(0)
}

/// Such as `1.`, `2)` or `(3)` before each value.
fn has_list_numbers(body: &[Row<'_>]) -> bool {
    let markers = body.iter().map(|row| {
        let number = row.cell(0).strip_suffix(['.', ')', ':'])?.trim_start_matches('(');
        // In `1. 2.` both are decimals.
        (!row.filled().skip(1).any(|cell| cell.ends_with('.'))).then_some(number)
    });
    // A list may go on from another, have lost an item, or say `1.` throughout, as Markdown allows.
    let rising = markers.clone().map(|number| number?.parse::<u32>().ok());
    let is_rising = body.iter().all(|row| row.cells.len() == 2 && !row.cell(0).ends_with(':'))
        && rising.clone().all(|number| number.is_some())
        && rising.is_sorted();
    body.len() > 1 && (is_rising || counts_up(markers))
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
