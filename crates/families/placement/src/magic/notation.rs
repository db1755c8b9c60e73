//! Reading squares as people type and paste them.
//!
//! A square may be mostly blank, so an empty row or column can be part of it, or a margin.

use std::str::FromStr;

use serde::Deserialize;
use unriddle_input::grid::{
    self, filled_length, has_cells, is_square, leading_empties, split_cells, split_rows,
};
use unriddle_input::heading::counts_up;
use unriddle_request::read_printed;
use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Error, Fault, Halt, Intake, Sizes};

use super::square::{BLANK, Square, check_order};

/// What reading takes: copies of the text, and lists of its pieces with room to grow.
const COPIES: usize = 3;
const BYTES_PER_CELL: usize = 96;
const BYTES_PER_LINE: usize = 256;
/// A cell of the square, and of the text that an answer repeats.
const KEPT_BYTES_PER_CELL: usize = 32;

type Row<'a> = Vec<&'a str>;

/// What a user may give: an order or a range of orders, or a square.
pub enum Input {
    Orders(Sizes),
    Square(Square),
}

impl Input {
    pub fn read(text: &str, intake: &mut Intake) -> Result<Self, Halt> {
        // A round number such as 100000000 is meant as an order.
        let is_round = text.trim().ends_with("00000000") && !text.trim().starts_with('0');
        let is_packed = text.trim().len() == 9 && !text.contains(' ') && !is_round;
        // A spreadsheet's square with one number in it.
        let has_blanks = text.contains("\t\t") && text.contains("\n\t");
        if !Sizes::resembles(text) || is_packed || has_blanks {
            return read_square(text, intake).map(Self::Square);
        }
        let fault = |cause| Fault::malformed(format!("{} {cause}", quoted(text.trim())));
        let sizes: Sizes = text.parse().map_err(|_| fault("is not an order such as 4 or 1..5"))?;
        if !sizes.are_square() {
            return Err(fault("is not square").into());
        }
        check_order(usize::try_from(*sizes.indices().end()).unwrap_or(usize::MAX))?;
        Ok(Self::Orders(sizes))
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| read_square(text, intake))
    }
}

pub fn read_square(text: &str, intake: &mut Intake) -> Result<Square, Halt> {
    #[derive(Deserialize)]
    struct Output {
        square: Vec<Vec<u32>>,
    }
    // Every line and cell is held at once, and their number is known from what ends them.
    let (mut bytes, mut before) = (0, b' ');
    for chunk in text.as_bytes().chunks(1 << 16) {
        let mut more = COPIES * chunk.len();
        for &byte in chunk {
            more += match (std::mem::replace(&mut before, byte), byte) {
                (_, b'\n' | b'\r' | b'/' | b']') => BYTES_PER_LINE,
                (b' ' | b',', b' ') => 0,
                (_, b' ' | b',' | b';' | b'|' | b'\t' | 0xc2..) => BYTES_PER_CELL,
                _ => 0,
            };
        }
        intake.keep(more)?;
        bytes += more;
    }
    let square = match read_printed(text)? {
        Some(Output { square }) => Square::checked(&square)?,
        None => from_text(text, intake)?,
    };
    intake.release(bytes);
    intake.keep(KEPT_BYTES_PER_CELL * square.cells.len())?;
    Ok(square)
}

fn from_text(text: &str, intake: &mut Intake) -> Result<Square, Halt> {
    let (title, body) = grid::content(text);
    intake.check()?;
    let body = grid::without_brackets(body, true)?;
    let is_row = |line: &&str| has_cells(line) || line.contains([',', ';', '|', '\t']);
    let lines: Vec<&str> = body.split(['\n', '/']).filter(is_row).collect();
    let has_heading = lines.len() > 1 && is_heading(lines[0]);
    let title = title.or_else(|| has_heading.then(|| lines[0].into()));
    let lines = &lines[usize::from(has_heading)..];
    let halt = match from_lines(lines, intake) {
        Err(halt @ Halt::Fault(_)) => halt,
        other => return other,
    };
    // A first line that makes no square with the rest may be its size.
    if let [first, rest @ ..] = lines
        && let Some(size) = grid::size_line(first).filter(|_| !rest.is_empty())
    {
        match from_lines(rest, intake) {
            Ok(square) if size == (square.order, square.order) => return Ok(square),
            Err(other) if size == (rest.len(), rest.len()) => return Err(other),
            _ => {}
        }
    }
    Err(match (halt, title) {
        (Halt::Fault(fault), Some(title)) if fault.place.row.is_none() => {
            Fault::malformed(format!("{fault} ({} is read as a title)", quoted(&title))).into()
        }
        (halt, _) => halt,
    })
}

fn from_lines(lines: &[&str], intake: &mut Intake) -> Result<Square, Halt> {
    let lines = if let [line] = lines { &split_rows(line) } else { lines };
    let mut rows = Vec::new();
    for line in lines {
        intake.check()?;
        rows.push(split_cells(line));
    }
    let rows = match unpacked(&rows) {
        Some(rows) => rows,
        None => without_margins(without_numbering(rows))?,
    };
    let mut read_row = |(words, row): (&Row, usize)| {
        intake.check()?;
        let read = |(word, col): (&&str, usize)| {
            value(word).ok_or_else(|| {
                let cause = "is neither a number of the square nor a blank (., _, ? or 0)";
                Fault::malformed(format!("{} {cause}", quoted(word))).at_cell(row, col)
            })
        };
        Ok(words.iter().zip(1..).map(read).collect::<Result<Vec<_>, _>>()?)
    };
    let rows = rows.iter().zip(1..).map(&mut read_row).collect::<Result<Vec<_>, Halt>>()?;
    Ok(Square::checked(&rows)?)
}

/// Takes away the numbers that pandas or a spreadsheet puts above the columns and before the rows.
/// They repeat each other, so they are no part of a magic square.
fn without_numbering(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let Some((above, rest @ [_, _, _, ..])) = rows.split_first() else { return rows };
    let labels = || rest.iter().map(|row| row[0]);
    let above = above.strip_prefix(&[""]).unwrap_or(above).iter().copied();
    if counts_up(labels().map(Some)) && above.eq(labels()) {
        rows.remove(0);
        rows.iter_mut().for_each(|row| _ = row.remove(0));
    }
    rows
}

fn value(word: &str) -> Option<u32> {
    if matches!(word, "?" | "*" | "·") { Some(BLANK) } else { grid::number(word) }
}

/// Such as `4x4 square` or `A,B,C`. A row that is dropped by mistake leaves no square.
fn is_heading(line: &str) -> bool {
    let words = split_cells(line);
    let is_text = |word: &&&str| word.contains(char::is_alphabetic) && value(word).is_none();
    2 * words.iter().filter(is_text).count() >= filled_length(&words).max(1)
}

/// Order 3 with a character for each cell, as in `816/357/492`.
fn unpacked<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let words: Row =
        rows.iter().flatten().copied().filter(|word| !word.is_empty()).take(4).collect();
    if !matches!(words.len(), 1 | 3) || words.iter().any(|word| word.len() * words.len() != 9) {
        return None;
    }
    let characters = words.iter().flat_map(|word| (0..word.len()).map(|at| word.get(at..=at)));
    Some(characters.collect::<Option<Row>>()?.chunks(3).map(<[_]>::to_vec).collect())
}

/// Takes away the empty rows and columns of a spreadsheet, where they cannot be blanks.
fn without_margins(rows: Vec<Row<'_>>) -> Result<Vec<Row<'_>>, Fault> {
    let filled: Vec<&Row> = rows.iter().filter(|row| filled_length(row) > 0).collect();
    let start = filled.iter().map(|row| leading_empties(row)).min().unwrap_or(0);
    let core: Vec<Row> = filled.iter().map(|row| row[start..filled_length(row)].to_vec()).collect();
    let is_solid = |row: &Row| row.len() == core.len() && !row.contains(&"");
    let fits = |word: &&str| value(word).is_none_or(|it| it as usize <= core.len().pow(2));
    let is_square_as_written = rows.iter().all(|row| row.len() == rows.len());
    let is_whole = || !is_square_as_written || core.iter().flatten().all(fits);
    match &core[..] {
        [] if rows.is_empty() => Err(Fault::malformed("the square is empty")),
        [_, _, _, ..] if core.iter().all(is_solid) && is_whole() => Ok(core),
        _ if is_square_as_written => Ok(rows),
        [list] if rows.len() == 1 => {
            let ends_in_spare_comma = !list.contains(&"") && rows[0].len() == list.len() + 1;
            folded(if ends_in_spare_comma { list } else { &rows[0] })
        }
        _ => Ok(rows),
    }
}

fn folded<'a>(list: &[&'a str]) -> Result<Vec<Row<'a>>, Fault> {
    if !is_square(list.len()) {
        let cells = counted(list.len(), "cell");
        return Err(Fault::malformed(format!("{cells} make no square; write each blank as `.`")));
    }
    Ok(list.chunks(list.len().isqrt()).map(<[_]>::to_vec).collect())
}
