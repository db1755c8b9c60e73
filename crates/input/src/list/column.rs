//! One column of a table.

use std::borrow::Cow;

use super::header::words;
use super::layout::Heading;
use super::totals::{Totals, approximate};
use super::values::Values;
use crate::Fault;
use crate::decimal::{is_grouped, resembles};
use crate::heading::{is_day, is_title, key};
use crate::table::Row;
use crate::text::{counted, is_among, quoted};

const MOST_NAMES: usize = 20;

impl<E: From<Fault>> Values<'_, E> {
    /// Reads the column that is wanted, or else the only one with numbers.
    pub(super) fn read_column<'a>(
        &mut self,
        rows: impl Iterator<Item = Result<Row<'a>, Fault>> + Clone,
        heading: &Heading<'a>,
    ) -> Result<(), E> {
        let body = rows.skip(heading.rows);
        let survey = Survey::of(body.clone(), heading, self.tick)?;
        let column = match self.reading.column {
            Some(wanted) => survey.find(wanted.trim(), heading)?,
            None => survey.only_column(heading)?,
        };
        let header = heading.header.as_ref();
        let width = header.map_or(usize::MAX, |header| header.cells.len());
        let is_padded = header.is_some_and(|header| header.ends_empty);
        let mut totals = Totals::new(self.reading.skips_totals);
        check_units(body.clone(), column, self.tick)?;
        for row in body {
            let row = row?;
            let cell = row.cell(column);
            let fault = |cause: &str, fix| Fault::malformed(cause).advising(fix).at_line(row.line);
            // A comma inside a name or a number moves the later cells.
            let is_shifted =
                || !is_padded && row.cells.iter().skip(width).any(|cell| resembles(cell));
            if survey.is_past_the_end(&row, column) {
                continue;
            } else if cell.is_empty() {
                let cause = format!("column {} is empty in {}", column + 1, row.shown());
                return Err(fault(&cause, "fill it, or remove the row").into());
            } else if column < width && is_shifted() {
                let advice = "put quotes around a cell that holds the separator";
                return Err(fault("it has more cells than the header", advice).into());
            }
            if totals.is_value(&row, column, survey.last_numbers.get(column) == Some(&row.line))? {
                self.push(&ungrouped(cell), row.line)?;
            }
        }
        Ok(())
    }
}

/// Makes one cell of a name that spaces have parted, as in `Bob Smith 7`.
pub fn with_one_name(mut row: Row<'_>) -> Row<'_> {
    const HEDGES: &str = "about approx around roughly maybe ca circa over under than least most to";
    let ends_name =
        |word: &str| word.contains(char::is_alphabetic) && !is_among(HEDGES, &key(word));
    if let [name @ .., number] = &row.cells[..]
        && name.len() > 1
        && ends_name(&name[name.len() - 1])
        && resembles(number)
        && !name.iter().any(|word| resembles(word))
    {
        row.cells = vec![name.join(" ").into(), number.clone()];
    }
    row
}

/// Within one cell, `1 200` and `1'200` can only be 1200.
fn ungrouped(cell: &str) -> Cow<'_, str> {
    let whole = cell.trim_start_matches('-').split(['.', ',']).next().unwrap_or_default();
    let mark = whole.chars().take(4).find(|&c| " \u{a0}\u{202f}'’".contains(c));
    match mark.filter(|&mark| is_grouped(whole, mark)) {
        Some(mark) => cell.replacen(mark, "", whole.matches(mark).count()).into(),
        None => cell.into(),
    }
}

/// What one pass over the rows shows.
struct Survey {
    /// For each column, the last line on which it holds a number, or 0.
    last_numbers: Vec<usize>,
    /// For each column, by how many its numbers outweigh its words. `2x4 plank` counts for neither.
    votes: Vec<i64>,
    /// Whether the first column holds 1, 2, 3 and so on, as names for the rows.
    has_ids: bool,
}

impl Survey {
    fn of<'a, E: From<Fault>>(
        body: impl Iterator<Item = Result<Row<'a>, Fault>>,
        heading: &Heading<'_>,
        tick: &mut dyn FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        let (mut last_numbers, mut has_ids, mut id) = (Vec::new(), true, None);
        let mut votes = Vec::new();
        for row in body {
            tick()?;
            let row = row?;
            if is_footnote(&row) {
                continue;
            }
            last_numbers.resize(last_numbers.len().max(row.cells.len()), 0);
            votes.resize(last_numbers.len(), 0i64);
            for ((last, votes), cell) in last_numbers.iter_mut().zip(&mut votes).zip(&row.cells) {
                if !resembles(cell) || is_day(cell) {
                    *votes -= i64::from(!cell.is_empty());
                } else {
                    *last = row.line;
                    // One true number makes it a column of numbers, however many are bad.
                    *votes = if approximate(cell).is_nan() { *votes } else { i64::MAX };
                }
            }
            let next = row.cell(0).parse::<u64>().ok();
            has_ids &= next.is_some() && id.is_none_or(|id: u64| next == id.checked_add(1));
            id = next;
        }
        if heading.is_numbered && last_numbers.len() > 1 {
            last_numbers[0] = 0;
        }
        Ok(Self { last_numbers, votes, has_ids })
    }

    /// Whether the row is a note below the table, or only continues a longer column of numbers.
    fn is_past_the_end(&self, row: &Row<'_>, column: usize) -> bool {
        let continues_others =
            || row.cell(column).is_empty() && row.filled().all(resembles) && !self.has_ids;
        self.last_numbers.get(column).is_some_and(|&last| row.line > last)
            && (is_footnote(row) || continues_others())
    }

    fn find(&self, wanted: &str, heading: &Heading<'_>) -> Result<usize, Fault> {
        let names = heading.header.as_ref().map_or(&[][..], |header| &header.cells);
        let width = self.last_numbers.len().max(names.len());
        let fault = |cause: String| Fault::malformed(cause).in_option("column");
        if let Some(number) = wanted.parse().ok().filter(|number| (1..=width).contains(number)) {
            return Ok(number - 1);
        }
        let name = wanted.to_lowercase();
        let mut named = (0..names.len()).filter(|&at| names[at].to_lowercase() == name);
        match (named.next(), named.next()) {
            (Some(column), None) => Ok(column),
            (Some(_), _) => {
                let cause = format!("several columns are named {}", quoted(wanted));
                Err(fault(cause).advising("give a number"))
            }
            (None, _) => {
                let shown = Vec::from_iter(names.iter().take(MOST_NAMES).map(|name| quoted(name)));
                let has = match names {
                    [] => format!("the input has {} and no header", counted(width, "column")),
                    _ => format!("the columns are {}", shown.join(", ")),
                };
                Err(fault(format!("there is no {}; {has}", quoted(wanted))))
            }
        }
    }

    fn only_column(&self, heading: &Heading<'_>) -> Result<usize, Fault> {
        let numeric = (0..self.last_numbers.len()).filter(|&at| self.last_numbers[at] > 0);
        let name = |at: usize| match heading.header.as_ref().map(|header| header.cell(at)) {
            Some(name) if !name.is_empty() && !resembles(name) => quoted(name),
            _ => (at + 1).to_string(),
        };
        let likely =
            Vec::from_iter(numeric.clone().filter(|&at| self.votes[at] >= 0).take(MOST_NAMES));
        let first_name = heading.header.as_ref().map(|header| key(header.cell(0)));
        let has_ids = first_name.is_some_and(|name| {
            name == "id" || self.has_ids && ["index", "no", "nr", ""].contains(&&*name)
        });
        match likely[..] {
            [] => Ok(numeric.clone().next().unwrap_or(0)),
            [0, column] if has_ids => Ok(column),
            [0] if has_ids => {
                let cause = "the only column of numbers seems to number the rows";
                Err(Fault::malformed(cause).settled_by("column", &[]))
            }
            [column] => Ok(column),
            ref several => Err(several_columns(several.iter().map(|&at| name(at)))),
        }
    }
}

pub fn several_columns(names: impl Iterator<Item = String>) -> Fault {
    let names = Vec::from_iter(names.take(MOST_NAMES));
    let others = format!("column {}", names[1..].join(" or "));
    let subject = "several columns hold numbers, so the values";
    Fault::ambiguous(subject, format!("column {}", names[0]), others).settled_by("column", &[])
}

/// Refuses a table such as `2 kg` above `700 g`.
fn check_units<'a, E: From<Fault>>(
    body: impl Iterator<Item = Result<Row<'a>, Fault>>,
    column: usize,
    tick: &mut dyn FnMut() -> Result<(), E>,
) -> Result<(), E> {
    const UNITS: &str = "mg g kg t lb lbs oz grams kilos tons pounds mm cm m km ml l ms s sec min h \
                         seconds minutes hours kb mb gb tb k thousand million billion";
    let (mut first, mut other) = (None, None);
    for row in body.flatten() {
        tick()?;
        let unit = row.cell(column + 1).to_lowercase();
        if !is_among(UNITS, &unit) {
            return Ok(());
        } else if *first.get_or_insert_with(|| unit.clone()) != unit {
            other = other.or(Some((row.line, unit)));
        }
    }
    let Some((first, (line, unit))) = first.zip(other) else { return Ok(()) };
    let cause = format!("the unit is {}, but above it is {}", quoted(&unit), quoted(&first));
    Err(Fault::malformed(cause).at_line(line).advising("write all values in one unit").into())
}

/// A sentence set apart from the table, or the last line of a printed pandas series.
fn is_footnote(row: &Row<'_>) -> bool {
    let is_sentence = || {
        let text = words(row);
        text.starts_with(char::is_uppercase)
            && (text.contains(':') || text.matches(' ').count() > 1)
            && is_title(&text)
            && !row.filled().any(resembles)
            && row.cells.len() != 2
    };
    row.filled().any(|cell| cell.starts_with("dtype:")) || row.follows_gap && is_sentence()
}
