//! Which of the rows above the first number are titles, and which is the header.

use super::values::{ALL_COLUMNS, Reading};
use crate::Fault;
use crate::decimal::{is_grouped, resembles};
use crate::heading::{counts_from, counts_up, is_placeholder, is_title, is_year, key};
use crate::table::Row;
use crate::text::{is_among, quoted};

const COLUMN_NAMES: &str = "name item label id index weight value size heap pile amount number \
                            count mass price cost score skill length time duration quantity qty \
                            kg data list gewicht wert poids nom peso nombre";

pub fn words(row: &Row<'_>) -> String {
    Vec::from_iter(row.filled().take(100)).join(" ")
}

fn is_column_name(word: &str) -> bool {
    let key = key(word);
    let singular = key.strip_suffix('s').unwrap_or(&key);
    is_among(COLUMN_NAMES, &key) || is_among(COLUMN_NAMES, singular)
}

pub fn names_a_column(cell: &str) -> bool {
    cell.split(|c: char| !c.is_alphabetic()).any(is_column_name)
}

fn doubt(row: &Row<'_>, first: &str, second: &str) -> Fault {
    row.doubt(first, second).settled_by("header", &["yes", "no"])
}

/// The header among the rows `above` the first number. Any rows below it are data, and bad. A
/// doubt comes with the place of its row.
pub fn table_header(
    above: &[Row<'_>],
    body: &[Row<'_>],
    is_delimited: bool,
) -> Result<Option<usize>, (usize, Fault)> {
    let Some(first) = body.first() else { return Ok(None) };
    let numeric = Vec::from_iter((0..first.cells.len()).filter(|&at| resembles(first.cell(at))));
    let values = |row: usize| numeric.iter().map(move |&column| above[row].cell(column));
    let is_wide =
        |&at: &usize| above[at].cells.len() > 1 && values(at).any(|cell| !cell.is_empty());
    let has_names = |&at: &usize| {
        values(at).all(|cell| cell.is_empty() || is_title(cell) || is_column_name(cell))
    };
    let wide = (0..above.len()).filter(is_wide);
    let is_known = |at: &usize| has_names(at) && above[*at].filled().any(is_column_name);
    if let Some(header) = wide.clone().rfind(is_known) {
        return Ok(Some(header));
    }
    let after_gap = above.iter().rposition(|row| row.follows_gap).unwrap_or(0);
    // In `big red box 12`, a long name pushes the number out of its column.
    let is_pushed = |&at: &usize| {
        let mut ends = above[at].cells.iter().rev().zip(first.cells.iter().rev());
        ends.any(|(cell, below)| resembles(cell) && resembles(below) && !is_year(cell))
    };
    let pushed = (after_gap..above.len()).rev().take_while(is_pushed).last();
    if let Some(at) = pushed.filter(|_| !is_delimited && !first.follows_gap) {
        return Err((at, doubt(&above[at], "a title", "a row of values")));
    }
    if let Some(header) = wide.clone().find(|&at| at >= after_gap).or(wide.clone().next_back()) {
        return match has_names(&header) && wide.clone().next() == Some(header) {
            true => Ok(Some(header)),
            false => Err((header, doubt(&above[header], "a header", "a row with a bad number"))),
        };
    }
    let may_be_data = |&at: &usize| {
        let row = &above[at];
        (row.ends_empty || !is_delimited || row.cells.len() > 1)
            && !row.filled().any(names_a_column)
            && !first.follows_gap
    };
    // `Team,2024` names a column, while `Rent,2000` is a value like any other.
    let names_a_year = |&at: &usize| {
        let is_alone = || !body[1..].iter().any(|row| is_year(row.cell(at)));
        is_year(first.cell(at))
            && (first.filled().any(is_column_name)
                || ("2010".."2040").contains(&first.cell(at)) && is_alone())
    };
    match (after_gap..above.len()).rfind(may_be_data) {
        Some(at) => Err((at, doubt(&above[at], "a title", "a row with no number"))),
        None if !numeric.is_empty() && numeric.iter().all(names_a_year) => {
            Err((above.len(), doubt(first, "a header", "a row of values")))
        }
        None => Ok(None),
    }
}

/// How many rows above a plain list are no values.
pub fn list_titles(
    sample: &[Row<'_>],
    is_delimited: bool,
    reading: Reading<'_>,
) -> Result<usize, Fault> {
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
    let firsts = body.iter().map(|row| Some(row.cell(0)));
    let is_indexed = match body.first().map_or(0, |row| row.cells.len()) {
        0 | 1 => false,
        2 if body.len() > 2 => body[0].cell(0).parse().is_ok_and(|it| counts_from(it, firsts)),
        2 => body.len() > 1 && counts_up(firsts),
        _ => body.len() > 2 && counts_up(firsts),
    };
    let is_one_number = reading
        .decimal
        .is_some_and(|it| body.iter().all(|row| it.plain(&row.cells.join(",")).is_some()));
    if is_indexed && is_even && reading.column.is_none() && !is_one_number {
        let start = quoted(&format!("{} {} …", body[0].cell(0), body[1].cell(0)));
        let fault =
            Fault::ambiguous(format!("the first column, {start},"), "row numbers", "values");
        return Err(fault.at_line(body[0].line).settled_by("column", &["2", ALL_COLUMNS]));
    }
    let is_spaced =
        |row: &Row<'_>| is_grouped(words(row).split('.').next().unwrap_or_default(), ' ');
    let mut wide = body.iter().filter(|row| row.cells.len() > 1).peekable();
    if let Some(row) =
        wide.peek().copied().filter(|_| !is_even && !is_delimited && reading.column.is_none())
        && body.iter().any(|row| row.cells.len() == 1)
        && wide.all(is_spaced)
    {
        let fault = row.doubt("one number", "several").advising("write thousands without a space");
        return Err(fault.settled_by("column", &[ALL_COLUMNS]));
    }
    Ok(titles)
}
