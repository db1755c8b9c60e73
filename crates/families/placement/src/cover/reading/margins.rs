//! What stands around the bits of a matrix: titles, its size, a header and labels.

use unriddle_input::heading::{MOST_ROWS, is_title};
use unriddle_input::table::Row;
use unriddle_input::text::is_digits;
use unriddle_input::{Fault, whole};
use unriddle_runtime::Halt;

use super::bits::{bit, has_bits, is_packed, unpacked};
use super::draft::Draft;

/// What stands above the rows of bits.
#[derive(Default)]
pub struct Head<'a> {
    pub rows: usize,
    pub sizes: Vec<Row<'a>>,
    pub names: Option<Row<'a>>,
}

/// Whether the cells count up from 0 or 1.
fn is_numbering<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    let first = cells.next().and_then(|cell| cell.parse::<usize>().ok()).filter(|&first| first < 2);
    first.is_some_and(|first| cells.zip(first + 1..).all(|(cell, at)| cell.parse() == Ok(at)))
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
            && is_numbering(row.filled())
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
        let is_numbered = is_as_wide && is_numbering(names()) && names().count() > 1;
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
            let fault =
                Fault::ambiguous(row.shown(), "the names of the items", "a row with a slip");
            return Err(fault
                .at_line(row.line)
                .advising("correct it")
                .settled_by("header", &["yes"]));
        } else if !is_title {
            let cause = format!("{} is no title, header or row of this matrix", row.shown());
            return Err(Fault::malformed(cause).at_line(row.line));
        }
    }
}

/// Whether the first cells are labels: row numbers, or words.
pub fn has_labels<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    names: Option<&Row<'_>>,
    draft: &mut Draft,
) -> Result<bool, Halt> {
    let (mut count, mut counting, mut words, mut digits, mut empties) = (0, [true; 2], 0, 0, 0);
    for row in rows {
        draft.intake.tick()?;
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
