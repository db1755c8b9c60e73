//! Cutting rows into a square of cells.

use itertools::Itertools;
use unriddle_input::grid::{has_cells, is_filler, is_square, split_cells, split_rows};
use unriddle_runtime::Fault;
use unriddle_runtime::text::{counted, grouped};

use super::record::{CLASSIC, several};
use super::table::{self, Row};
use crate::sudoku::grid::{SIZES, check_size};
use crate::sudoku::symbols::is_cell;

/// A square of cells, as they are written.
pub struct Sheet<'a> {
    pub cells: Vec<&'a str>,
    pub size: usize,
    /// Whether each character is a cell.
    pub is_packed: bool,
    /// The fewest and the most boxes that bars cut a row into.
    pub drawn_boxes: Option<(usize, usize)>,
}

pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_filler).filter(|word| !word.is_empty())
}

pub fn signs(line: &str) -> impl Iterator<Item = &str> {
    line.matches(|sign| !is_filler(sign))
}

/// Whether most words are several cells written together.
fn are_packed(lines: &[&str]) -> bool {
    let words = lines.iter().flat_map(|line| words(line));
    2 * words.clone().filter(|word| !is_cell(word)).count() > words.count()
}

impl<'a> Sheet<'a> {
    fn new(cells: Vec<&'a str>, is_packed: bool) -> Result<Self, Fault> {
        let size = cells.len().isqrt();
        if size * size != cells.len() {
            let usual = format!("the usual one has {CLASSIC}, with . for each blank");
            let cause = format!("no square grid has {}; {usual}", counted(cells.len(), "cell"));
            return Err(Fault::malformed(cause));
        }
        check_size(size).map(|()| Self { cells, size, is_packed, drawn_boxes: None })
    }

    /// The word is ASCII.
    pub fn of_word(word: &'a str) -> Result<Self, Fault> {
        Self::new((0..word.len()).map(|at| &word[at..=at]).collect(), true)
    }

    /// One list of cells, or rows that something other than `/` parts.
    pub fn of_line(line: &'a str) -> Result<Self, Fault> {
        let rows = split_rows(line);
        match Self::of_list(&[line]) {
            Ok(sheet) if sheet.size != rows.len() => Ok(sheet),
            Err(fault) if !SIZES.contains(&rows.len()) => Err(fault),
            _ => Self::of_rows(&rows),
        }
    }

    /// The cells of all the lines, whose ends mean nothing.
    pub fn of_list(lines: &[&'a str]) -> Result<Self, Fault> {
        let words = lines.iter().flat_map(|line| words(line));
        if !are_packed(lines) {
            let fields = Vec::from_iter(lines.iter().flat_map(|line| split_cells(line)));
            let mut inner = fields.iter().rev().skip_while(|it| it.is_empty());
            let has_blanks = is_square(fields.len()) && lines.len() == 1
                || lines.len() == 1 && inner.any(|it| it.is_empty()) && !lines[0].contains('|');
            return Self::new(if has_blanks { fields } else { words.collect() }, false);
        }
        let sheet = Self::new(words.clone().flat_map(signs).collect(), true)?;
        // Rows of 8 and 10 would add up too, as four rows of 9 do.
        let fits = |run: usize| run.is_multiple_of(sheet.size) || sheet.size.is_multiple_of(run);
        match words.map(|word| word.chars().count()).all_equal_value() {
            Ok(run) if fits(run) => Ok(sheet),
            _ => {
                let cause = format!("its words are not even parts of rows of {}", sheet.size);
                Err(Fault::malformed(cause).advising("write each row on a line of its own"))
            }
        }
    }

    pub fn of_rows(lines: &[&'a str]) -> Result<Self, Fault> {
        let fields = table::trimmed(lines.iter().map(|line| split_cells(line)).collect())?;
        let packed = lines.iter().map(|line| Row::from_iter(signs(line)));
        let packed = table::without_labels(packed.filter(|row| !row.is_empty()).collect());
        let is_whole = |rows: &[Row<'_>]| rows.iter().all(|row| row.len() == rows.len());
        // Without a run of signs, the signs are the fields less the empty ones.
        let has_runs = fields.iter().flatten().any(|field| field.chars().nth(1).is_some());
        let is_packed = are_packed(lines) && (is_whole(&packed) || !is_whole(&fields))
            || has_runs && !is_whole(&fields) && is_whole(&packed);
        let rows = if is_packed { packed } else { fields };
        if !is_whole(&rows) {
            return Err(uneven(&rows));
        }
        let sheet = Self::new(rows.concat(), is_packed)?;
        let boxes = lines
            .iter()
            .filter(|line| is_packed || is_drawn(line))
            .map(|line| boxes(line, sheet.size));
        Ok(Self { drawn_boxes: boxes.flatten().minmax().into_option(), ..sheet })
    }
}

/// In a table, bars stand between single cells.
fn is_drawn(line: &str) -> bool {
    line.split('|').any(|group| words(group).nth(1).is_some())
}

fn boxes(line: &str, size: usize) -> Option<usize> {
    let groups = Vec::from_iter(line.split('|').filter(|group| has_cells(group)));
    let has_label =
        groups.first().is_some_and(|first| words(first).exactly_one().is_ok_and(is_cell))
            && groups.iter().map(|group| signs(group).count()).sum::<usize>() > size;
    Some(groups.len() - usize::from(has_label)).filter(|&boxes| boxes > 1)
}

fn uneven(rows: &[Row<'_>]) -> Fault {
    let widths = rows.iter().map(Vec::len).counts();
    let most = widths.into_iter().max_by_key(|&(width, count)| (count, width == rows.len(), width));
    let (usual, count) = most.unwrap_or_default();
    if SIZES.contains(&usual) && count > usual && count.is_multiple_of(usual) {
        return several();
    }
    match rows.iter().position(|row| row.len() != usual) {
        Some(at) => {
            let cells = counted(rows[at].len(), "cell");
            let fault = Fault::malformed(format!("it has {cells}, but most rows have {usual}"));
            fault.at_row(at + 1).advising("write . for each blank")
        }
        None => {
            let (rows, cells) = (grouped(rows.len()), counted(usual, "cell"));
            let fault = Fault::malformed(format!("{rows} rows of {cells} are no square"));
            if count <= usual + 1 {
                return fault;
            }
            fault.advising("if they are several grids, one has a row too few or too many")
        }
    }
}
