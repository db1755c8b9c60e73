//! A matrix of 0 and 1, with a row for each option and a column for each item.

use unriddle_input::Fault;
use unriddle_input::heading::{MOST_ROWS, key};
use unriddle_input::lines::rows;
use unriddle_input::literal::{Literal, Shape};
use unriddle_input::table::{Row, Rows};
use unriddle_input::text::{counted, is_digits, quoted};
use unriddle_runtime::{Control, Halt};

use super::draft::Draft;
use super::margins::{Head, bit, has_bits, has_labels, head, sizes, unpacked};
use super::{dlx, sets};
use crate::cover::Problem;

/// A `#` with no word after it is a bad cell.
fn without_remark(mut row: Row<'_>) -> Row<'_> {
    let is_word = |cell: &str| bit(cell).is_none() && cell.starts_with(char::is_alphabetic);
    let start = row.cells.windows(2).position(|pair| pair[0] == "#" && is_word(&pair[1]));
    row.cells.truncate(start.filter(|&start| start > 0).unwrap_or(usize::MAX));
    row
}

pub fn table(text: &str) -> impl Iterator<Item = Result<Row<'_>, Fault>> + Clone {
    let is_comment = |line: &str| {
        let line = line.trim_start();
        ["# ", "% ", "//"].iter().any(|mark| line.starts_with(mark)) || line == "#"
    };
    Rows::new(rows(text), is_comment).map(|row| row.map(without_remark))
}

pub fn pasted(data: Literal<'_>) -> impl Iterator<Item = Result<Row<'_>, Fault>> + Clone {
    sets::options(data).map(|row| {
        let row = row?;
        if row.shape == Shape::Quoted { row.row() } else { sets::set(row)?.row() }
    })
}

pub fn are_mostly_bits<'a>(rows: impl Iterator<Item = Result<Row<'a>, Fault>>) -> bool {
    let is_full =
        |row: &Row<'_>| row.filled().filter(|&cell| matches!(cell, "0" | "1")).count() > 2;
    let is_data = |row| unpacked(row).map_or(true, |row| has_bits(&row) || is_full(&row));
    let sample: Vec<bool> = rows.take(2 * MOST_ROWS).map(|row| row.is_ok_and(is_data)).collect();
    2 * sample.iter().filter(|&&is_data| is_data).count() >= sample.len().max(1)
}

/// Whether every row is two bits.
pub fn are_pairs(data: Literal<'_>) -> bool {
    let is_pair =
        |row: Row<'_>| row.cells.len() == 2 && row.cells.iter().all(|it| bit(it).is_some());
    pasted(data).all(|row| row.is_ok_and(is_pair))
}

/// Whether the DLX text of this problem may also be a matrix. No option repeats an item, so it
/// would be a narrow one.
pub fn may_be(problem: &Problem) -> bool {
    let is_row = |item| problem.item_name(item).bytes().all(|byte| b"01,;".contains(&byte));
    problem.item_count() <= 2
        && problem.items(true).all(|item| is_row(item) || is_digits(problem.item_name(item)))
        && problem.items(true).all(|item| is_row(item) || !problem.holds(item))
}

pub fn read<'a>(
    rows: impl Iterator<Item = Result<Row<'a>, Fault>> + Clone,
    header: Option<bool>,
    control: &Control,
) -> Result<Draft, Halt> {
    let Head { rows: above, sizes: size_lines, names } = head(rows.clone(), header)?;
    let rows = rows.skip(above).map(|row| row.and_then(unpacked));
    let (mut draft, sound) = (Draft::new(control), || rows.clone().map_while(Result::ok));
    let labels = usize::from(has_labels(sound(), names.as_ref(), &mut draft.intake)?);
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
        if labels == 1 && ["total", "totals", "sum"].contains(&&*key(row.cell(0))) {
            let fault = row.doubt("an option", "the sums of the columns");
            return Err(fault.advising("remove it, or change its label").into());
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
        Err(row.fault(&format!("is not the size of this matrix, of {rows} and {columns}")))?;
    }
    Ok(draft)
}
