//! From text to rows of cells, whatever parts them.

use csv::StringRecord;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Error, Halt};

pub const MOST_PEOPLE: usize = 10_000;
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

pub struct Row {
    /// Such as `line 3`.
    pub place: String,
    /// Trimmed, and without empty ones at the end. There is at least one.
    pub cells: StringRecord,
}

/// The rows that hold anything, without the columns at the left that hold nothing.
pub fn split(text: &str, control: &Control) -> Result<Vec<Row>, Halt> {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut unit = "line";
    if text.trim_start().starts_with(['[', '{']) {
        let list = text.replace(['\n', '[', '{'], " ").replace([']', '}', ';'], "\n");
        let rows = list.lines().map(|row| row.trim().trim_start_matches(','));
        (text, unit) = (Vec::from_iter(rows).join("\n"), "row");
    } else if !text.trim().contains('\n') {
        let words = || text.split([' ', ',']).filter(|word| !word.is_empty());
        let ends: &[char] = match text.contains('/') {
            true => &['/'],
            false if words().all(is_run) => &[' ', ','],
            false => &[';'],
        };
        (text, unit) = (text.trim().replace(ends, "\n"), "row");
    }
    let lines = text.lines().zip(1..).filter(|(line, _)| has_cells(line));
    let lines: Vec<(&str, usize)> = lines.take(MOST_PEOPLE + 100).collect();
    if lines.len() == MOST_PEOPLE + 100 {
        return Err(too_many().into());
    }
    // A title may hold any mark, so the last row decides.
    let last = lines.last().map_or("", |(line, _)| line.trim_matches(' '));
    let delimiter = DELIMITERS.into_iter().find(|&mark| last.contains(mark));
    let mut rows = Vec::new();
    for (line, number) in lines {
        control.check()?;
        rows.push(Row { place: format!("{unit} {number}"), cells: cells(line, delimiter) });
    }
    rows.retain(|row| !row.cells.is_empty());
    let empties = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let margin = rows.iter().map(empties).min().unwrap_or(0);
    for row in &mut rows {
        row.cells = unpacked(&Vec::from_iter(row.cells.iter().skip(margin)));
    }
    Ok(rows)
}

pub fn too_many() -> Error {
    Error::Invalid(format!("a party has from 1 to {} people", grouped(MOST_PEOPLE)))
}

/// Comments, and the rules of a drawn table, have none.
fn has_cells(line: &str) -> bool {
    let line = line.trim();
    let is_rule = line.contains(['=', '|', '+']) || line.starts_with("---");
    !(line.is_empty()
        || line.starts_with("# ")
        || line.starts_with("sep=")
        || line.starts_with("```")
        || is_rule && line.chars().all(|c| "-=+:| ".contains(c)))
}

fn cells(line: &str, delimiter: Option<char>) -> StringRecord {
    let mut record = StringRecord::new();
    if line.contains('"') {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).delimiter(delimiter.unwrap_or(' ') as u8);
        // Text in memory, in one row of any length, cannot fail to be read.
        let _ = reader.from_reader(line.as_bytes()).read_record(&mut record);
    } else {
        record.extend(line.split(|c: char| delimiter.map_or(c.is_whitespace(), |mark| c == mark)));
    }
    let cells = record.iter().map(|cell| cell.trim().trim_matches(['"', '\'']));
    let mut cells: Vec<&str> =
        cells.filter(|cell| delimiter.is_some() || !cell.is_empty()).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells.into_iter().collect()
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
