//! A user's list of numbers, as values with their places. The caller parses each.

mod column;
mod header;
mod layout;
mod pasted;
#[cfg(test)]
mod tests;
mod totals;
mod words;

use std::borrow::Cow;

use crate::decimal::{Mark, Marks};
use crate::heading::is_title;
use crate::lines::{self, is_one_line, lines};
use crate::table::Rows;
use crate::text::quoted;
use crate::{Fault, literal};

/// The name for every column of a table at once.
const ALL_COLUMNS: &str = "all";

/// What the user says about the text. Each field is an option of that name.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading<'a> {
    /// A header, a number from 1, or `all`.
    pub column: Option<&'a str>,
    /// Whether the first row is a header.
    pub header: Option<bool>,
    pub decimal: Option<Mark>,
    /// Whether a row that looks like a total is one, and so is skipped.
    pub skips_totals: Option<bool>,
}

/// One value, with a decimal point and no other mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<'a> {
    pub text: &'a str,
    /// Its place in the list, from 1.
    pub position: usize,
    /// Its line, if it came from a text of several lines.
    pub line: Option<usize>,
}

impl Value<'_> {
    /// Such as ``value 3 (line 4): `x` is not a number``, where `cause` ends the sentence.
    pub fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        self.placed(Fault::malformed(format!("{} {cause}", quoted(self.text))))
    }

    fn placed(&self, fault: Fault) -> Fault {
        fault.at_value(self.position).at_line(self.line)
    }
}

/// Passes each value of the arguments to `take`, and returns their number. An argument is a list,
/// a table or data from code. A doubt may be found only at the end, so use nothing before that.
/// The passes that look for doubts call `tick` at each row or word, so that they can be stopped.
pub fn each<E: From<Fault>>(
    arguments: &[&str],
    reading: Reading<'_>,
    tick: &mut dyn FnMut() -> Result<(), E>,
    take: &mut dyn FnMut(Value<'_>) -> Result<(), E>,
) -> Result<usize, E> {
    // The shell splits `[8, 7]` in two.
    let is_split = arguments.len() > 1 && arguments.iter().all(|text| is_one_line(text));
    let joined = is_split.then(|| Vec::from_iter(arguments.iter().map(|it| it.trim())).join(" "));
    let mut values =
        Values { tick, take, reading, count: 0, marks: Marks::default(), has_lines: false };
    for text in joined.as_deref().as_ref().map_or(arguments, std::slice::from_ref) {
        values.has_lines = !is_one_line(text);
        values.marks = Marks::new(reading.decimal);
        values.read(text)?;
        std::mem::take(&mut values.marks).finish()?;
    }
    Ok(values.count)
}

fn is_comment(line: &str) -> bool {
    let line = line.trim();
    // Markdown's rule under a header may be as short as `|-|-|`.
    let is_rule = line.starts_with("|-") && line.chars().all(|c| "|-: ".contains(c));
    lines::is_comment(line) || is_rule || ["//", "% "].iter().any(|mark| line.starts_with(mark))
}

/// Numbers the values, and passes them on.
struct Values<'a, E> {
    tick: &'a mut dyn FnMut() -> Result<(), E>,
    take: &'a mut dyn FnMut(Value<'_>) -> Result<(), E>,
    reading: Reading<'a>,
    count: usize,
    marks: Marks,
    has_lines: bool,
}

impl<E: From<Fault>> Values<'_, E> {
    fn read(&mut self, text: &str) -> Result<(), E> {
        if let Some(literal) = literal::find(text)? {
            return self.read_pasted(literal);
        }
        if !self.has_lines && self.reading.column.is_none() {
            self.marks.is_typed = true;
            // Such as `heaps = 3, 4, 5`.
            let named = text.split_once(['=', ':']).filter(|(name, _)| is_title(name));
            return self.read_words(named.map_or(text, |(_, values)| values), 0);
        }
        let delimiter = match Rows::new(lines(text), is_comment).delimiter() {
            Some(',') if words::has_commas_in_numbers(text, self.reading)? => None,
            delimiter => delimiter,
        };
        let rows = Rows::parted_by(delimiter, lines(text), is_comment);
        self.marks.has_semicolons = delimiter == Some(';');
        // A decimal mark bears on the layout only where commas seem to part the cells.
        let decimal = self.reading.decimal.filter(|_| delimiter == Some(','));
        let reading = Reading { decimal, ..self.reading };
        match layout::layout(rows.clone(), delimiter.is_some(), reading)? {
            layout::Layout::Table(heading) => {
                let joins = heading.has_spaced_names;
                let join = move |row| if joins { column::with_one_name(row) } else { row };
                self.read_column(rows.map(move |row| row.map(join)), &heading)
            }
            layout::Layout::List { last_title } => self.read_words(text, last_title),
        }
    }

    fn next<'a>(&self, text: &'a str, line: usize) -> Value<'a> {
        Value { text, position: self.count + 1, line: self.has_lines.then_some(line) }
    }

    /// Passes on a value of code, where a point is a decimal point.
    fn push_exact(&mut self, text: &str, line: usize) -> Result<(), E> {
        let value = self.next(text, line);
        self.count += 1;
        (self.take)(value)
    }

    fn push(&mut self, text: &str, line: usize) -> Result<(), E> {
        let value = self.next(text, line);
        let plain = self.marks.plain(Cow::Borrowed(text), |fault| value.placed(fault))?;
        self.push_exact(&plain, line)
    }
}
