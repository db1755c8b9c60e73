//! One column of a table.

use super::{HOW_TO_WRITE, Line, is_number_with_commas, is_title, looks_numeric};
use crate::Error;
use crate::text::{counted, quoted};

/// Enough lines to tell the delimiter by.
const SAMPLE: usize = 200;

struct Row {
    line: usize,
    /// Without the empty ones at the end.
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn fault(&self, cause: String) -> Error {
        Error::Invalid(format!("line {}: {cause}", self.line))
    }
}

/// The lines and cells of the column that is wanted, or else of the only one with numbers. It is
/// `None` if no column is wanted and the lines are a plain list.
pub fn column(
    lines: &[Line<'_>],
    wanted: Option<&str>,
) -> Result<Option<Vec<(usize, String)>>, Error> {
    let has_words = |line: &Line<'_>| line.1.contains(char::is_alphabetic);
    if lines.is_empty() || wanted.is_none() && (lines.len() < 2 || !lines.iter().any(has_words)) {
        return Ok(None);
    }
    let rows = rows(lines)?;
    let Some((start, column)) = (match wanted {
        Some(wanted) => Some(find(&rows, wanted.trim())?),
        None => only_column(&rows, lines)?,
    }) else {
        return Ok(None);
    };
    let width = start.checked_sub(1).map(|header| rows[header].cells.len());
    let end = rows.iter().rposition(|row| !row.cell(column).is_empty()).map_or(0, |last| last + 1);
    let cells = rows[start..end.max(start)].iter().map(|row| {
        let cell = row.cell(column);
        let joined = format!("{cell},{}", row.cell(column + 1));
        let is_total = |cell: &String| {
            let label = cell.trim_end_matches(':');
            ["total", "totals", "sum"].iter().any(|word| label.eq_ignore_ascii_case(word))
        };
        if cell.is_empty() {
            Err(row.fault(format!("column {} is empty", column + 1)))
        } else if width.is_some_and(|width| column < width && width < row.cells.len())
            && is_number_with_commas(&joined)
        {
            Err(row.fault(format!("it has more cells than the header; {HOW_TO_WRITE}")))
        } else if row.line == rows[end - 1].line && row.cells.iter().any(is_total) {
            Err(row.fault("it seems to be a total, and not a value; remove it".into()))
        } else {
            Ok((row.line, cell.to_string()))
        }
    });
    cells.collect::<Result<_, _>>().map(Some)
}

fn rows(lines: &[Line<'_>]) -> Result<Vec<Row>, Error> {
    let sample = &lines[lines.len().saturating_sub(SAMPLE)..];
    let is_common = |mark: &u8| {
        let has_mark = |line: &&Line<'_>| {
            line.1.split('"').step_by(2).any(|unquoted| unquoted.as_bytes().contains(mark))
        };
        2 * sample.iter().filter(has_mark).count() >= sample.len()
    };
    let Some(delimiter) = b"\t;|,".iter().copied().find(is_common) else {
        let cells = |text: &str| {
            text.split_ascii_whitespace().map(|cell| cell.trim_matches('"').into()).collect()
        };
        return Ok(lines.iter().map(|&(line, text)| Row { line, cells: cells(text) }).collect());
    };
    let text = lines.iter().map(|line| line.1).collect::<Vec<_>>().join("\n");
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let row = |record: csv::Result<csv::StringRecord>| {
        let record = record.map_err(|error| Error::Invalid(error.to_string()))?;
        let index = record.position().map_or(0, |position| position.line() as usize - 1);
        let mut cells: Vec<String> = record.iter().map(|it| it.trim_matches('"').into()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Ok(Row { line: lines[index.min(lines.len() - 1)].0, cells })
    };
    reader.from_reader(text.as_bytes()).into_records().map(row).collect()
}

/// The first row of values, and the column.
fn find(rows: &[Row], wanted: &str) -> Result<(usize, usize), Error> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if let Some(number) = wanted.parse().ok().filter(|number| (1..=width).contains(number)) {
        let start = rows.iter().position(|row| looks_numeric(row.cell(number - 1)));
        let none = || Error::Invalid(format!("--column: column {number} holds no numbers"));
        return Ok((start.ok_or_else(none)?.min(first_values(rows)), number - 1));
    }
    let name = wanted.to_lowercase();
    let named = |row: &Row| -> Vec<usize> {
        (0..row.cells.len()).filter(|&at| row.cells[at].to_lowercase() == name).collect()
    };
    let Some(mut header) = rows.iter().position(|row| !named(row).is_empty()) else {
        let has = match first_values(rows).checked_sub(1) {
            Some(header) => format!("the columns are {}", names(&rows[header])),
            None => format!("the input has {} and no header", counted(width, "column")),
        };
        return Err(Error::Invalid(format!("--column: there is no {}; {has}", quoted(wanted))));
    };
    // A title may be the same word.
    while rows.get(header + 1).is_some_and(|row| !named(row).is_empty()) {
        header += 1;
    }
    match named(&rows[header])[..] {
        [column] => Ok((header + 1, column)),
        _ => Err(rows[header]
            .fault(format!("several columns are named {}; give a number", quoted(wanted)))),
    }
}

/// The first row that has a number in a column where the last row has one, and is no narrow title.
fn first_values(rows: &[Row]) -> usize {
    let Some(last) = rows.last() else { return 0 };
    let numeric: Vec<bool> = last.cells.iter().map(|cell| looks_numeric(cell)).collect();
    let has_value = |row: &Row| {
        let is_value = |at| numeric.get(at) == Some(&true) && looks_numeric(row.cell(at));
        (0..row.cells.len()).any(is_value)
            && (row.cells.len() == last.cells.len() || !is_title(&row.cells.join(" ")))
    };
    rows.iter().position(has_value).unwrap_or(0)
}

fn only_column(rows: &[Row], lines: &[Line<'_>]) -> Result<Option<(usize, usize)>, Error> {
    let start = first_values(rows);
    let (body, header) = (&rows[start..], start.checked_sub(1).map(|header| &rows[header]));
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let header = header.filter(|header| header.cells.len() >= width);
    let has_labels = lines.last().is_some_and(|line| is_title(line.1))
        || body.iter().all(|row| row.cells.iter().any(|it| !it.is_empty() && !looks_numeric(it)));
    if width < 2 || header.is_none() && !(has_labels && body.len() > 1) {
        return Ok(None);
    }
    let mut is_numeric = vec![false; width];
    for row in body {
        is_numeric.iter_mut().zip(&row.cells).for_each(|(is, cell)| *is |= looks_numeric(cell));
    }
    match (0..width).filter(|&column| is_numeric[column]).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [column] => Ok(Some((start, column))),
        _ => {
            let choices = header.map_or_else(|| format!("1 to {width}"), names);
            Err(Error::Invalid(format!(
                "several columns hold numbers; give --column with one of {choices}"
            )))
        }
    }
}

fn names(header: &Row) -> String {
    const MOST_NAMES: usize = 20;
    header.cells.iter().take(MOST_NAMES).map(|name| quoted(name)).collect::<Vec<_>>().join(", ")
}
