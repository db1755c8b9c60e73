//! A matrix of 0 and 1, with a row for each option and a column for each item.

use std::borrow::Cow;

use unriddle_input::heading::{MOST_ROWS, is_title};
use unriddle_input::lines::rows;
use unriddle_input::literal::{Literal, Shape};
use unriddle_input::table::{MOST_COLUMNS, Row, Rows};
use unriddle_input::text::is_digits;
use unriddle_input::{Fault, whole};
use unriddle_runtime::text::{counted, grouped, quoted};
use unriddle_runtime::{Control, Halt};

use super::{Draft, dlx, sets};
use crate::cover::Problem;

fn bit(cell: &str) -> Option<bool> {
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
fn unpacked(mut row: Row<'_>) -> Result<Row<'_>, Fault> {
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
fn has_bits(row: &Row<'_>) -> bool {
    let cells = &row.cells[usize::from(row.cells.len() > 1)..];
    cells.iter().all(|cell| cell.is_empty() || bit(cell).is_some())
}

fn table(text: &str) -> impl Iterator<Item = Result<Row<'_>, Fault>> + Clone {
    let is_comment = |line: &str| {
        let line = line.trim_start();
        ["# ", "% ", "//"].iter().any(|mark| line.starts_with(mark)) || line == "#"
    };
    Rows::new(rows(text), is_comment)
}

fn pasted(data: Literal<'_>) -> impl Iterator<Item = Result<Row<'_>, Fault>> + Clone {
    sets::options(data).map(|row| {
        let row = row?;
        if row.shape == Shape::Quoted { row.row() } else { sets::set(row)?.row() }
    })
}

fn are_mostly_bits<'a>(rows: impl Iterator<Item = Result<Row<'a>, Fault>>) -> bool {
    let is_full =
        |row: &Row<'_>| row.filled().filter(|&cell| matches!(cell, "0" | "1")).count() > 2;
    let is_data = |row| unpacked(row).map_or(true, |row| has_bits(&row) || is_full(&row));
    let sample: Vec<bool> = rows.take(2 * MOST_ROWS).map(|row| row.is_ok_and(is_data)).collect();
    2 * sample.iter().filter(|&&is_data| is_data).count() >= sample.len().max(1)
}

pub fn resembles(text: &str) -> bool {
    are_mostly_bits(table(text))
}

/// Ragged lists of 0 and 1 are sets, and so is `[[2, 1], [3, 1]]`.
pub fn resembles_code(data: Literal<'_>) -> bool {
    let mut rows = pasted(data).map(|row| row.and_then(unpacked).ok()).take(2 * MOST_ROWS);
    let Some(Some(first)) = rows.next() else { return false };
    let all_bits = |row: &Row<'_>| row.cells.iter().all(|cell| bit(cell).is_some());
    let width = first.cells.len();
    width > 2 && are_mostly_bits(pasted(data))
        || width == 2
            && all_bits(&first)
            && rows.all(|row| row.is_some_and(|row| row.cells.len() == 2 && all_bits(&row)))
}

/// Whether the DLX text of this problem may also be a matrix. No option repeats an item, so it
/// would be a narrow one.
pub fn may_be(problem: &Problem) -> bool {
    let is_row = |item| problem.item_name(item).bytes().all(|byte| b"01,;".contains(&byte));
    problem.item_count() <= 2
        && problem.items(true).all(|item| is_row(item) || is_digits(problem.item_name(item)))
        && problem.items(true).all(|item| is_row(item) || !problem.holds(item))
}

pub fn from_lines(text: &str, header: Option<bool>, control: &Control) -> Result<Draft, Halt> {
    read(table(text), header, control)
}

pub fn from_code(
    data: Literal<'_>,
    header: Option<bool>,
    control: &Control,
) -> Result<Draft, Halt> {
    read(pasted(data), header, control)
}

/// What stands above the rows of bits.
#[derive(Default)]
struct Head<'a> {
    rows: usize,
    sizes: Vec<Row<'a>>,
    names: Option<Row<'a>>,
}

/// Whether the cells count up from 0 or 1.
fn is_numbering<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    let first = cells.next().and_then(|cell| cell.parse::<usize>().ok()).filter(|&first| first < 2);
    first.is_some_and(|first| cells.zip(first + 1..).all(|(cell, at)| cell.parse() == Ok(at)))
}

/// The numbers of a line such as `4`, `5 4` or `5x4`.
fn sizes(row: &Row<'_>) -> Option<Vec<usize>> {
    let words = row.filled().flat_map(|cell| cell.split(['x', 'X', '×', ' ']));
    let numbers = words.filter(|word| !word.is_empty()).take(3).map(whole::small);
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| matches!(numbers.len(), 1 | 2))
}

fn head<'a>(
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
fn has_labels<'a>(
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

fn read<'a>(
    rows: impl Iterator<Item = Result<Row<'a>, Fault>> + Clone,
    header: Option<bool>,
    control: &Control,
) -> Result<Draft, Halt> {
    let Head { rows: above, sizes: size_lines, names } = head(rows.clone(), header)?;
    let rows = rows.skip(above).map(|row| row.and_then(unpacked));
    let (mut draft, sound) = (Draft::new(control), || rows.clone().map_while(Result::ok));
    let labels = usize::from(has_labels(sound(), names.as_ref(), &mut draft)?);
    let first = sound().next().unwrap_or_default();
    match &names {
        Some(names) => {
            let cells = names.cells.iter().filter(|&cell| cell != "|").count();
            let corner =
                usize::from(labels == 1 && (cells >= first.cells.len() || first.ends_empty));
            let cells = names.cells[corner..].iter().cloned();
            let cells = cells.map(|cell| if cell == "|" { cell } else { sets::escaped(cell) });
            dlx::add_items(&mut draft, cells, names.line)?;
        }
        None => {
            let numbers = (1..=first.cells.len().saturating_sub(labels)).map(|it| it.to_string());
            dlx::add_items(&mut draft, numbers, first.line)?;
        }
    }
    let width = draft.problem.item_count();
    let items: Vec<String> =
        (0..width as u32).map(|it| draft.problem.item_name(it).into()).collect();
    draft.intake.keep(items.iter().map(|name| name.len() + 48).sum())?;
    // An empty cell is a 0 only below a header, and where 0 is never written.
    let (mut gap, mut has_zero) = (None, names.is_none());
    for row in rows {
        let row = row?;
        let cells = row.cells.len().saturating_sub(labels);
        if cells > width || cells < width && !row.ends_empty || width == 0 {
            let (cells, columns) = (counted(cells, "cell"), counted(width, "column"));
            let cause = format!("the row has {cells}, but the matrix has {columns}");
            return Err(Fault::malformed(cause).at_line(row.line).into());
        }
        let mut ones = Vec::new();
        for (column, item) in (labels..).zip(&items) {
            draft.intake.tick()?;
            let fault = |cause| Fault::malformed(cause).at_line(row.line).at_column(column + 1);
            match (row.cell(column), bit(row.cell(column))) {
                (_, Some(true)) => ones.push(item),
                (_, Some(false)) => has_zero = true,
                ("", None) => _ = gap.get_or_insert_with(|| fault("the cell is empty".into())),
                (cell, None) => return Err(fault(format!("{} is not 0 or 1", quoted(cell))).into()),
            }
        }
        if let Some(gap) = gap.take_if(|_| has_zero) {
            return Err(gap.advising("write 0 or 1").into());
        }
        draft.option(ones.into_iter(), row.line)?;
    }
    let height = draft.problem.option_count();
    let fits = |row: &&Row<'_>| match sizes(row).as_deref() {
        Some(&[side]) => side == width || side == height,
        // Some programs give the number of secondary items second.
        Some(&[a, b]) => [(height, width), (width, height), (width, 0)].contains(&(a, b)),
        _ => false,
    };
    if let Some(row) = size_lines.iter().find(|row| !fits(row)) {
        let (rows, columns) = (counted(height, "row"), counted(width, "column"));
        let cause =
            format!("{} is not the size of this matrix, of {rows} and {columns}", row.shown());
        return Err(Fault::malformed(cause).at_line(row.line).into());
    }
    Ok(draft)
}
