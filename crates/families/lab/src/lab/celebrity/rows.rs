//! From text to rows of cells, whatever parts them.

use csv::StringRecord;
use unriddle_input::lines::{is_comment, is_filler, is_one_line, lines};
use unriddle_input::literal::{self, Shape};
use unriddle_input::table::{self, Rows};
use unriddle_input::{Fault, heading};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Halt, Intake};

pub const MOST_PEOPLE: usize = 10_000;
/// A cell has its end stored beside its text, in a vector that may double.
const BYTES_PER_CELL: usize = 20;

pub struct Row {
    /// Its line, or else its place among the rows of one line.
    number: usize,
    is_line: bool,
    /// Trimmed, and without empty ones at the end. There is at least one.
    pub cells: StringRecord,
}

impl Row {
    pub fn fault(&self, cause: String) -> Fault {
        let fault = Fault::malformed(cause);
        if self.is_line { fault.at_line(self.number) } else { fault.at_row(self.number) }
    }
}

/// The rows that hold anything, without the columns at the left that hold nothing.
pub fn split(text: &str, intake: &mut Intake) -> Result<Vec<Row>, Halt> {
    if let Some(data) = literal::find(text)?.filter(|data| data.shape == Shape::List) {
        let rows = data.items().zip(1..).map(|(item, line)| Ok(table::Row { line, ..item.row()? }));
        return kept(rows, false, intake);
    }
    let (is_line, in_lines) = (!is_one_line(text), is_one_line(text).then(|| in_lines(text)));
    let lines = lines(in_lines.as_deref().unwrap_or(text));
    // A title may hold any mark, so the last row decides.
    let last = lines.clone().filter(|line| !is_filler(line.text) && !is_comment(line.text)).last();
    let last = last.map_or("", |line| line.text);
    let delimiter = table::DELIMITERS.into_iter().find(|&mark| last.contains(mark));
    kept(Rows::parted_by(delimiter, lines, is_comment), is_line, intake)
}

/// The rows of one line, each on a line of its own.
fn in_lines(text: &str) -> String {
    let mut words = text.split([' ', ',']).map(str::trim).filter(|word| !word.is_empty());
    let ends: &[char] = match text.contains('/') {
        true => &['/'],
        false if words.all(is_run) => &[' ', ','],
        false => &[';'],
    };
    text.trim().replace(ends, "\n")
}

fn kept<'a>(
    rows: impl Iterator<Item = Result<table::Row<'a>, Fault>> + Clone,
    is_line: bool,
    intake: &mut Intake,
) -> Result<Vec<Row>, Halt> {
    let mut margin = usize::MAX;
    for (count, row) in rows.clone().enumerate() {
        let row = row?;
        if count == MOST_PEOPLE + heading::MOST_ROWS {
            return Err(too_many().into());
        }
        let characters: usize = row.filled().map(str::len).sum();
        intake.keep(BYTES_PER_CELL * characters.max(row.cells.len()))?;
        margin = row.cells.iter().take(margin).position(|cell| !cell.is_empty()).unwrap_or(margin);
    }
    let mut kept = Vec::new();
    for row in rows.flatten().filter(|row| !row.cells.is_empty()) {
        intake.check()?;
        let cells = Vec::from_iter(row.cells[margin..].iter().map(|cell| cell.trim_matches('\'')));
        kept.push(Row { number: row.line, is_line, cells: unpacked(&cells) });
    }
    Ok(kept)
}

pub fn too_many() -> Fault {
    Fault::too_large(format!("a party has from 1 to {} people", grouped(MOST_PEOPLE)))
}

/// Several cells with nothing between them, as in `0110` or `-101`.
fn is_run(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| b"01-".contains(&byte))
}

fn unpacked(cells: &[&str]) -> StringRecord {
    match cells {
        [name @ .., run] if name.len() <= 1 && is_run(run) && !name.iter().any(|it| is_run(it)) => {
            name.iter().copied().chain(run.split_inclusive(|_| true)).collect()
        }
        _ => cells.iter().collect(),
    }
}
