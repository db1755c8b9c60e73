//! The ways to write the bits of a matrix.

use std::borrow::Cow;

use unriddle_input::Fault;
use unriddle_input::table::{MOST_COLUMNS, Row};
use unriddle_input::text::is_digits;
use unriddle_runtime::text::grouped;

pub fn bit(cell: &str) -> Option<bool> {
    match cell {
        "0" | "." | "-" | "False" | "false" | "FALSE" => Some(false),
        "1" | "x" | "X" | "True" | "true" | "TRUE" => Some(true),
        // As NumPy writes them: `1.` and `1.00e+00`.
        _ => {
            let (whole, zeros) = cell.strip_suffix("e+00").unwrap_or(cell).split_once('.')?;
            let is_bit = matches!(whole, "0" | "1") && zeros.bytes().all(|digit| digit == b'0');
            is_bit.then_some(whole == "1")
        }
    }
}

pub fn is_packed(cell: &str) -> bool {
    let holds_only = |marks: &[u8]| cell.bytes().all(|byte| marks.contains(&byte));
    cell.len() > 1 && bit(cell).is_none() && (holds_only(b"01") || holds_only(b".1xX"))
}

/// Gives each character of `1100` or `A 1100` a cell.
pub fn unpacked(mut row: Row<'_>) -> Result<Row<'_>, Fault> {
    let is_alone = row.cells.len() == 1 || row.cells.len() == 2 && !is_digits(row.cell(0));
    if let Some(packed) = row.cells.pop_if(|cell| is_alone && is_packed(cell)) {
        if packed.len() > MOST_COLUMNS {
            let cause = format!("a row has {} cells at most", grouped(MOST_COLUMNS));
            return Err(Fault::too_large(cause).at_line(row.line));
        }
        let cell = |mark| Cow::from(if matches!(mark, b'0' | b'.') { "0" } else { "1" });
        row.cells.extend(packed.bytes().map(cell));
    }
    Ok(row)
}

/// Whether it holds only bits, but for a label.
pub fn has_bits(row: &Row<'_>) -> bool {
    let cells = &row.cells[usize::from(row.cells.len() > 1)..];
    cells.iter().all(|cell| cell.is_empty() || bit(cell).is_some())
}
