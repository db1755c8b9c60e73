//! Values in data from code: a list, rows, records or named columns.

use super::column::several_columns;
use super::layout::{Layout, layout};
use super::totals::Totals;
use super::values::{ALL_COLUMNS, Reading, Values};
use super::words::{comma_doubt, may_continue, thousands_doubt};
use crate::Fault;
use crate::decimal::{Mark, Marks, is_grouped, resembles};
use crate::literal::{Literal, Shape};
use crate::table::Row;
use crate::text::quoted;

const MOST_KEYS: usize = 1000;

impl<E: From<Fault>> Values<'_, E> {
    pub(super) fn read_pasted(&mut self, data: Literal<'_>) -> Result<(), E> {
        self.marks = Marks::new(self.reading.decimal.or(Some(Mark::Point)));
        let first = data.items().next();
        let is_all = self.reading.column.is_some_and(|it| it.eq_ignore_ascii_case(ALL_COLUMNS));
        let has_columns = first.is_some_and(|row| match row.shape {
            Shape::List if self.reading.column.is_some() => !is_all,
            Shape::List => {
                row.items().any(|cell| cell.shape == Shape::Quoted && !holds_numbers(cell))
            }
            _ => false,
        });
        match (data.shape, first) {
            (Shape::Dict, _) => self.read_dict(data),
            (_, Some(record)) if record.shape == Shape::Dict => {
                let header = keys(record)?;
                let rows = data.items().map(|record| aligned(record, &header));
                self.read_rows([Ok(header.clone())].into_iter().chain(rows), Some(true))
            }
            _ if has_columns => {
                self.read_rows(data.items().map(|row| row.row()), self.reading.header)
            }
            _ if self.reading.column.is_some() && !is_all => {
                Err(Fault::malformed("this list has no columns").in_option("column").into())
            }
            _ if !is_all && let Some(width) = common_width(data) => {
                Err(several_columns((1..=width).map(|number| number.to_string())).into())
            }
            _ => {
                check_commas(data)?;
                self.flatten(data)
            }
        }
    }

    fn read_rows<'a>(
        &mut self,
        rows: impl Iterator<Item = Result<Row<'a>, Fault>> + Clone,
        header: Option<bool>,
    ) -> Result<(), E> {
        let reading = Reading { header, ..self.reading };
        match layout(rows.clone(), true, reading)? {
            Layout::Table(heading) => self.read_column(rows, &heading),
            Layout::List { .. } => {
                rows.skip(usize::from(header == Some(true))).try_for_each(|row| {
                    let row = row?;
                    (0..row.cells.len().max(1)).try_for_each(|at| self.push(row.cell(at), row.line))
                })
            }
        }
    }

    /// Names with a number each, or with a column each.
    fn read_dict(&mut self, data: Literal<'_>) -> Result<(), E> {
        let (mut chosen, mut has_columns) = (Vec::new(), self.reading.column.is_some());
        for (place, entry) in data.entries().enumerate() {
            let (key, value) = entry?;
            has_columns |= !value.is_scalar();
            // In `{7: 2}`, the keys may be the values, each with how often it comes.
            let is_index = key.word().parse().is_ok_and(|it: usize| it == place || it == place + 1);
            if key.shape == Shape::Bare && resembles(key.text) && !is_index {
                let fault = Fault::doubt(key.line, key.text, "a name", "a value");
                return Err(fault.advising("give a list of the values").into());
            }
            let is_wanted = match self.reading.column {
                Some(name) => key.word().to_lowercase() == name.trim().to_lowercase(),
                None => holds_numbers(value),
            };
            if is_wanted && chosen.len() < MOST_KEYS {
                chosen.push((key, value));
            }
        }
        match (&chosen[..], self.reading.column) {
            _ if !has_columns => self.read_named(data),
            ([(_, column)], _) if column.shape == Shape::Dict => self.read_named(*column),
            ([(_, column)], _) => self.flatten(*column),
            ([], Some(name)) => {
                Err(Fault::from(format!("there is no {}", quoted(name))).in_option("column"))?
            }
            ([], None) => Err(Fault::malformed("no entry holds numbers").into()),
            _ => Err(several_columns(chosen.iter().map(|(key, _)| quoted(&key.word()))).into()),
        }
    }

    fn read_named(&mut self, data: Literal<'_>) -> Result<(), E> {
        let mut totals = Totals::new(self.reading.skips_totals);
        for entry in data.entries() {
            let (key, value) = entry?;
            let row =
                Row { line: key.line, cells: vec![key.word(), value.word()], ..Row::default() };
            if totals.is_value(&row, 1, false)? {
                self.flatten(value)?;
            }
        }
        Ok(())
    }

    fn flatten(&mut self, data: Literal<'_>) -> Result<(), E> {
        if data.shape != Shape::List {
            return self.push_exact(data.word().trim(), data.line);
        }
        let mut before = "";
        for item in data.items() {
            if may_continue(before, item.text) {
                let value = self.next(item.text, item.line);
                return Err(value.placed(thousands_doubt(before, item.text)).into());
            }
            before = item.text;
            self.flatten(item)?;
        }
        Ok(())
    }
}

/// The width of a matrix, if the data is one with several rows and columns.
fn common_width(data: Literal<'_>) -> Option<usize> {
    let mut widths = data.items().map(|row| row.items().count());
    let width = widths.next().filter(|&width| width > 1)?;
    (widths.next() == Some(width) && widths.all(|it| it == width)).then_some(width)
}

fn holds_numbers(data: Literal<'_>) -> bool {
    match data.shape {
        Shape::List => data.items().next().is_some_and(holds_numbers),
        Shape::Dict => {
            data.entries().next().is_some_and(|it| it.is_ok_and(|it| holds_numbers(it.1)))
        }
        _ => resembles(&data.word()),
    }
}

/// In `[1,200, 950]`, the comma with no space may lie inside a number.
fn check_commas(data: Literal<'_>) -> Result<(), Fault> {
    let is_flat = data.items().next().is_some_and(|item| item.shape == Shape::Bare);
    let mut words =
        data.text.split(", ").map(|word| word.trim_matches(['[', ']', '(', ')', '{', '}']));
    let grouped =
        words.find(|word| is_grouped(word, ',')).filter(|_| is_flat && data.text.contains(", "));
    grouped.map_or(Ok(()), |word| Err(comma_doubt(word)))
}

fn keys(record: Literal<'_>) -> Result<Row<'_>, Fault> {
    let keys = record.entries().take(MOST_KEYS + 1).map(|entry| Ok(entry?.0.word()));
    let cells = keys.collect::<Result<Vec<_>, Fault>>()?;
    match cells.len() > MOST_KEYS {
        true => Err(Fault::too_large("a record has 1,000 keys at most").at_line(record.line)),
        false => Ok(Row { line: record.line, cells, ..Row::default() }),
    }
}

/// A record's values, in the order of the first record's keys.
fn aligned<'a>(record: Literal<'a>, header: &Row<'a>) -> Result<Row<'a>, Fault> {
    let mut cells = vec!["".into(); header.cells.len()];
    for entry in record.entries() {
        let (key, value) = entry?;
        let place = header.cells.iter().position(|name| *name == key.word()).ok_or_else(|| {
            let cause = format!("the first record has no {}", quoted(&key.word()));
            Fault::malformed(cause).at_line(key.line)
        })?;
        cells[place] = value.word();
    }
    Ok(Row::trimmed(record.line, cells))
}
