//! The bits of a matrix, and what stands around them: titles, its size, a header and labels.

use std::borrow::Cow;

use unriddle_input::heading::{MOST_ROWS, counts_up, is_title};
use unriddle_input::table::{Row, check_width};
use unriddle_input::text::is_digits;
use unriddle_input::{Fault, whole};
use unriddle_runtime::{Halt, Intake};

/// What stands above the rows of bits.
#[derive(Default)]
pub struct Head<'a> {
    pub rows: usize,
    pub sizes: Vec<Row<'a>>,
    pub names: Option<Row<'a>>,
}

/// The numbers of a line such as `4`, `5 4` or `5x4`.
pub fn sizes(row: &Row<'_>) -> Option<Vec<usize>> {
    let words = row.filled().flat_map(|cell| cell.split(['x', 'X', '×', ' ']));
    let numbers = words.filter(|word| !word.is_empty()).take(3).map(whole::small);
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| matches!(numbers.len(), 1 | 2))
}

pub fn head<'a>(
    mut rows: impl Iterator<Item = Result<Row<'a>, Fault>> + Clone,
    header: Option<bool>,
) -> Result<Head<'a>, Fault> {
    let mut head = Head::default();
    loop {
        let no_rows = || Fault::malformed("there is no row of 0 and 1");
        let row = rows.next().filter(|_| head.rows <= MOST_ROWS).ok_or_else(no_rows)??;
        let (bits, next) = (unpacked(row.clone())?, rows.clone().next().transpose()?);
        let next = next.map(unpacked).transpose()?;
        let fits_next = next.as_ref().is_none_or(|next| {
            next.cells.len() == bits.cells.len() || next.ends_empty || row.ends_empty
        });
        let has_corner = row.cell(0).is_empty()
            && counts_up(row.filled().map(Some))
            && row.filled().count() > 1
            && next.as_ref().is_some_and(|next| !next.cell(0).is_empty());
        let is_due = header == Some(true) && head.names.is_none();
        let is_below_names = head.names.is_some() && has_bits(&bits) && sizes(&row).is_none();
        if has_bits(&bits) && (fits_next && !has_corner || is_below_names) && !is_due {
            return Ok(head);
        }
        head.rows += 1;
        // A header has a cell for each column, or one less if the rows have labels.
        let is_as_wide = next.as_ref().is_some_and(|next| {
            let spare = next.cells.len() + row.filled().filter(|&cell| cell == "|").count();
            has_bits(next) && (spare.wrapping_sub(row.cells.len()) < 2 || next.ends_empty)
        });
        let names = || row.filled().skip_while(|cell| !is_digits(cell));
        let is_numbered = is_as_wide && counts_up(names().map(Some)) && names().count() > 1;
        let digits = row.filled().filter(|cell| matches!(*cell, "0" | "1")).count();
        let line = Vec::from_iter(row.filled().take(100).filter(|it| it.len() < 1000)).join(" ");
        let has_words = row.filled().any(|cell| cell.len() > 3);
        let is_title = is_title(&line) && digits < 2 && has_words;
        let may_name = header != Some(false) && head.names.is_none() && is_as_wide;
        if sizes(&row).is_some() && !(may_name && (is_due || is_numbered)) {
            head.sizes.push(row);
        } else if may_name && (is_due || is_numbered || digits == 0 && row.cells.len() > 1) {
            head.names = Some(row);
        } else if may_name && !is_title {
            let doubt = row.doubt("the names of the items", "a row with a slip");
            return Err(doubt.advising("correct it").settled_by("header", &["yes"]));
        } else if !is_title {
            return Err(row.fault("is no title, header or row of this matrix"));
        }
    }
}

/// Whether the first cells are labels: row numbers, or words.
pub fn has_labels<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    names: Option<&Row<'_>>,
    intake: &mut Intake,
) -> Result<bool, Halt> {
    let (mut count, mut counting, mut words, mut digits, mut empties) = (0, [true; 2], 0, 0, 0);
    for row in rows {
        intake.tick()?;
        let cell = row.cell(0).trim_end_matches([':', '.', ')']);
        counting = [0, 1].map(|first| counting[first] && cell.parse() == Ok(count + first));
        words += usize::from(!cell.is_empty() && bit(row.cell(0)).is_none());
        digits += usize::from(matches!(cell, "0" | "1") || is_packed(cell));
        empties += usize::from(row.cell(0).is_empty());
        count += 1;
        let is_longer = names.is_some_and(|names| {
            names.cell(0).is_empty()
                || names.filled().filter(|&it| it != "|").count() < row.cells.len()
        });
        if count == 1 && is_longer {
            return Ok(true);
        }
        if digits > 0 && counting == [false; 2] {
            return Ok(false);
        }
    }
    let is_margin = empties == count && names.is_none();
    Ok(words > 0 && (digits == 0 || count > 2 || names.is_some()) || is_margin)
}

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

fn is_packed(cell: &str) -> bool {
    let holds_only = |marks: &[u8]| cell.bytes().all(|byte| marks.contains(&byte));
    cell.len() > 1 && bit(cell).is_none() && (holds_only(b"01") || holds_only(b".1xX"))
}

/// Gives each character of `1100` or `A 1100` a cell.
pub fn unpacked(mut row: Row<'_>) -> Result<Row<'_>, Fault> {
    let is_alone = row.cells.len() == 1 || row.cells.len() == 2 && !is_digits(row.cell(0));
    if let Some(packed) = row.cells.pop_if(|cell| is_alone && is_packed(cell)) {
        check_width(packed.len(), row.line)?;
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
