//! Splitting tidied text into the cells of a rectangle.

use itertools::Itertools;
use unriddle_input::Fault;
use unriddle_input::grid::{
    self, filled_length, has_cells, is_filler, is_square, leading_empties, split_cells, split_rows,
};
use unriddle_runtime::text::{counted, quoted};

use crate::slide::Shape;

type Row<'a> = Vec<&'a str>;

pub fn unknown(word: &str) -> Fault {
    Fault::malformed(format!("{} is neither a tile's number nor a blank (0, _ or .)", quoted(word)))
}

/// The tile that a cell names, with 0 for the blank.
pub fn value(word: &str) -> Option<u32> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_hexdigit() => char::from(*letter).to_digit(16),
        _ => grid::number(word),
    }
}

/// The cells go row by row. An empty spreadsheet cell is an empty string.
pub(super) fn arrange(text: &str, size: Option<Shape>) -> Result<(Shape, Vec<&str>), Fault> {
    let slashed = text.contains('/');
    let mut lines: Vec<&str> = text.split(['\n', '/']).filter(|line| has_cells(line)).collect();
    if let [line] = lines[..] {
        lines = split_rows(line);
    }
    let rows: Vec<Row> = lines.into_iter().map(split_cells).collect();
    let mut rows = unpack(&rows).unwrap_or(rows);
    match &mut rows[..] {
        [] => return Err(Fault::malformed("the board is empty")),
        [row] => {
            settle_ends(row, size, slashed);
            if !slashed {
                return Ok((flat_shape(row, size)?, std::mem::take(row)));
            }
        }
        _ => drop_empty_columns(&mut rows),
    }
    check_widths(&rows)?;
    let (shape, cells) = (Shape::new(rows.len(), rows[0].len())?, rows.concat());
    if shape.cols == 1 && !cells.iter().any(|word| value(word) == Some(0)) {
        // Empty lines are skipped, but in a column one of them may have been the blank.
        let inner = text.trim_matches(|c| is_filler(c) || c == '/');
        if inner.split(['\n', '/']).any(|line| !has_cells(line)) {
            return Err(Fault::malformed("in a single column, write the blank as 0"));
        }
    }
    match size {
        Some(_) if shape.cols == 1 && !slashed => Ok((flat_shape(&cells, size)?, cells)),
        Some(size) if size != shape => {
            Err(Fault::malformed(format!("the rows make a {shape} board, but the size is {size}")))
        }
        _ => Ok((shape, cells)),
    }
}

/// Splits words such as `867` into a cell for each character, if they cannot be whole numbers.
fn unpack<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    // A little more than hex can write, so that a slip is reported as one in this form.
    const MOST_CHARACTERS: usize = 20;
    let filled = |row: &Row<'a>| row[leading_empties(row)..filled_length(row)].to_vec();
    let only = |row| filled(row).into_iter().exactly_one().ok();
    let words: Row = match rows {
        [row] => Some(filled(row)).filter(|words| words.iter().all(|word| word.len() > 1))?,
        _ => rows.iter().map(only).collect::<Option<_>>()?,
    };
    let fits = |word: &&str| value(word).is_some_and(|tile| tile as usize <= words.len());
    let characters = words.iter().map(|word| word.len()).sum::<usize>();
    if words.len() > 1 && words.iter().all(fits) || characters > MOST_CHARACTERS {
        return None;
    }
    let spread = |word: &&'a str| -> Option<Row<'a>> {
        let cell = |place| word.get(place..=place).filter(|cell| value(cell).is_some());
        (0..word.len()).map(cell).collect()
    };
    words.iter().map(spread).collect()
}

/// Decides whether an empty cell at either end of a lone row is the blank or a spare separator.
fn settle_ends(row: &mut Row, size: Option<Shape>, slashed: bool) {
    let (start, end) = (leading_empties(row), filled_length(row));
    let complete = row[start..end].iter().any(|word| value(word) == Some(0))
        || size.map_or(!slashed && is_square(end - start), |size| size.cells() == end - start);
    if complete {
        row.truncate(end);
        row.drain(..start);
    } else {
        row.truncate(if start > 0 { end } else { end + 1 });
    }
}

fn drop_empty_columns(rows: &mut [Row]) {
    let width = rows.iter().map(|row| filled_length(row)).max().unwrap_or(0);
    let mut used = vec![false; width];
    for row in rows.iter() {
        used.iter_mut().zip(row).for_each(|(used, cell)| *used |= !cell.is_empty());
    }
    for row in rows {
        let mut used = used.iter();
        row.retain(|_| used.next() == Some(&true));
    }
}

fn check_widths(rows: &[Row]) -> Result<(), Fault> {
    // The commonest width is taken as the intended one, so that the odd row is the one named.
    let votes = rows.iter().map(Vec::len).counts();
    let usual = (0..rows.len()).rev().max_by_key(|&row| votes[&rows[row].len()]).unwrap_or(0);
    let width = rows[usual].len();
    let Some(odd) = rows.iter().position(|row| row.len() != width) else { return Ok(()) };
    if let Some(col) = rows[odd].iter().position(|word| value(word).is_none()) {
        return Err(unknown(rows[odd][col]).at_cell(odd + 1, col + 1));
    }
    let cells = counted(rows[odd].len(), "cell");
    Err(Fault::malformed(format!("row {} has {cells}, but row {} has {width}", odd + 1, usual + 1)))
}

/// The shape of a list that marks no rows.
fn flat_shape(cells: &[&str], size: Option<Shape>) -> Result<Shape, Fault> {
    let count = cells.len();
    let prime = || (2..=count.isqrt()).all(|factor| !count.is_multiple_of(factor));
    let fault = match size {
        Some(shape) if shape.cells() == count => return Ok(shape),
        Some(shape) => {
            format!("a {shape} board has {}, not {count}", counted(shape.cells(), "cell"))
        }
        None if is_square(count) => return Shape::new(count.isqrt(), count.isqrt()),
        None if prime() => return Shape::new(1, count),
        None => format!("{count} cells make no square"),
    };
    if let Some(place) = cells.iter().position(|word| value(word).is_none()) {
        return Err(unknown(cells[place]).at_value(place + 1));
    }
    let one_short = size.map_or(is_square(count + 1), |shape| shape.cells() == count + 1);
    let fault = match one_short && !cells.iter().any(|word| value(word) == Some(0)) {
        true => Fault::malformed(fault).advising("if the blank is left out, write it as 0"),
        false if size.is_none() => Fault::malformed(fault).advising("split the rows with /"),
        false => Fault::malformed(fault),
    };
    Err(if size.is_none() { fault.settled_by("size", &[]) } else { fault })
}
