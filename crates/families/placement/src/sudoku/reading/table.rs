//! Taking away the margins and labels of a table. An empty field may be a blank, or a margin.

use itertools::Itertools;
use unriddle_input::grid::{filled_length, number};
use unriddle_input::heading::counts_up;
use unriddle_runtime::Fault;

use crate::sudoku::grid::SIZES;

pub type Row<'a> = Vec<&'a str>;

/// The square in the table. If it has none, the rows that best show why.
pub fn trimmed(rows: Vec<Row<'_>>) -> Result<Vec<Row<'_>>, Fault> {
    let is_square = |rows: &[Row<'_>]| {
        SIZES.contains(&rows.len()) && rows.iter().all(|row| row.len() == rows.len())
    };
    let rows = without_labels(rows);
    let (core, cut) = (without_labels(kept(&rows, true)), without_labels(kept(&rows, false)));
    let values = || core.iter().flatten().map(|cell| number(cell));
    let is_solid = !core.iter().flatten().any(|cell| cell.is_empty());
    // Blanks that are written out show that an empty field is none.
    if is_solid && values().any(|value| value == Some(0)) {
        return Ok(core);
    }
    if is_solid && is_square(&core) && (core.len() == 9 || !is_square(&rows)) {
        return Ok(core);
    }
    // Rows of blanks are cut with the margins, so only the usual size shows that none was.
    let is_small = |row: &Row<'_>| row.len() <= 9;
    let has_digits = values().all(|value| value.is_some_and(|it| it <= 9)) && !core.is_empty();
    let may_be_usual = has_digits && cut.len() <= 9 && cut.iter().all(is_small);
    // A row with a field too many has shifted its cells.
    let is_even = rows.iter().filter(|row| filled_length(row) > 0).map(Vec::len).all_equal();
    match is_square(&rows) {
        true if may_be_usual && rows.len() > 9 => {
            let whole = format!("a grid of {} rows", rows.len());
            let fault = Fault::ambiguous("this", whole, "one of 9 rows with margins");
            Err(fault.advising("write . for each blank"))
        }
        false if may_be_usual && is_even && cut.len() == 9 && is_square(&cut) => Ok(cut),
        _ => Ok(rows),
    }
}

/// Without the empty rows and columns at its edges, and perhaps without those inside as well.
fn kept<'a>(rows: &[Row<'a>], cuts_inside: bool) -> Vec<Row<'a>> {
    let kept = |is_filled: Vec<bool>| {
        let first = is_filled.iter().position(|&it| it).unwrap_or(0);
        let end = is_filled.iter().rposition(|&it| it).map_or(0, |last| last + 1);
        Vec::from_iter((first..end).filter(|&at| is_filled[at] || !cuts_inside))
    };
    let mut is_filled = vec![false; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for (col, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        is_filled[col] |= !cell.is_empty();
    }
    let cols = kept(is_filled);
    let cut = |row: usize| cols.iter().map_while(|&col| rows[row].get(col).copied()).collect();
    kept(rows.iter().map(|row| filled_length(row) > 0).collect()).into_iter().map(cut).collect()
}

/// Without the numbers or letters that count up above the columns or before the rows. A grid
/// with only one of those is no square. With both, its corner is empty, and 1 is twice in a box.
pub fn without_labels(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let label_rows = |rows: &[Row<'_>]| {
        rows.iter().all(|row| row.len() == rows.len() + 1)
            && are_labels(rows.iter().map(|it| it[0]))
    };
    if let [above, rest @ ..] = &rows[..] {
        let above = above.strip_prefix(&[""]).unwrap_or(above);
        let is_square = label_rows(rest) || rest.iter().all(|row| row.len() == rest.len());
        if above.len() == rest.len() && is_square && are_labels(above.iter().copied()) {
            rows.remove(0);
        }
    }
    if label_rows(&rows) {
        rows.iter_mut().for_each(|row| _ = row.remove(0));
    }
    rows
}

fn are_labels<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_letter = |(cell, letter): (&str, char)| cell.eq_ignore_ascii_case(&letter.to_string());
    // Some leave out the I, which looks like a 1.
    let alphabet = |skips: bool| ('A'..).filter(move |&letter| !skips || letter != 'I');
    let are_letters = |skips| cells.clone().zip(alphabet(skips)).all(is_letter);
    SIZES.contains(&cells.clone().count())
        && (counts_up(cells.clone().map(Some)) || are_letters(false) || are_letters(true))
}
