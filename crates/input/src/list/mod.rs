//! A user's list of numbers, as values with their places. The caller parses each.

mod column;
mod header;
mod layout;
mod pasted;
mod totals;
mod values;
mod words;

pub use self::values::{Reading, Value};
use self::values::{Values, is_comment};
use crate::decimal::Marks;
use crate::heading::is_title;
use crate::lines::{is_one_line, lines};
use crate::table::Rows;
use crate::{Fault, literal};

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
}
