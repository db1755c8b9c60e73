//! Reading a board as people type, paste and save it.

use std::str::FromStr;

use unriddle_input::Fault;
use unriddle_input::grid::picture::{self, Gaps, Width, groups, is_blank, signs};
use unriddle_input::grid::{is_square, size_line};
use unriddle_input::lines::{Line, is_one_line};
use unriddle_input::text::{grouped, is_digits, quoted};
use unriddle_runtime::Error;

use super::board::{Board, Doubts, EMPTY, EMPTY_SIGNS, MOST_CELLS, WALL, is_file_name};
use super::frame::{Row, remove_titles, unframe};

const MOST_BYTES: usize = 1 << 16;

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read(text)?)
    }
}

pub fn read(text: &str) -> Result<Board, Fault> {
    if is_file_name(text) {
        let fault = Fault::malformed(format!("{} is no picture", quoted(text)));
        return Err(fault.settled_by("file", &[]));
    }
    let several = || Fault::malformed("this is a list of boards").settled_by("batch", &[]);
    if text.len() > MOST_BYTES {
        let start = &text[..text.floor_char_boundary(MOST_BYTES)];
        let cause = format!("a board's text has {} bytes at most", grouped(MOST_BYTES));
        let is_list = picture::rows(start).filter_map(|row| record(row.text)).nth(1).is_some();
        return Err(if is_list { several() } else { Fault::too_large(cause) });
    }
    let pasted = picture::pasted::<Fault>(text, |_| Ok(()))?;
    let plain = pasted.as_deref().unwrap_or(text);
    // On a board of another size, blank rows and columns may be a margin.
    let dotted = picture::with_dots(plain, &EMPTY_SIGNS).filter(|rows| rows.lines().count() == 6);
    let lines = picture::rows(dotted.as_deref().unwrap_or(plain));
    let mut lines: Vec<Line> = lines.filter(|line| !is_blank(line.text)).collect();
    let title = if is_one_line(text) { None } else { remove_titles(&mut lines) };
    if lines.len() > 1 && lines.iter().all(|line| record(line.text).is_some()) {
        return Err(several());
    }
    let size = match lines[..] {
        [first, second, ..] if is_size(first.text, second.text) => size_line(lines.remove(0).text),
        _ => None,
    };
    let mut is_record = false;
    if let [line] = lines[..] {
        if let Some(board) = record(line.text) {
            (lines[0].text, is_record) = (board, true);
        } else if let Some(rows) = picture::rows_in_line(line.text, |_| false) {
            lines = rows.collect();
        }
    }
    let mut rows = lines.iter().map(|line| (line.number, line.text.into())).collect();
    let exit = unframe(&mut rows)?;
    let mut board = Board { exit, ..cells(&rows)? };
    board.doubts.title = title;
    // Between quotes, even one space is there on purpose.
    let spaces = if pasted.is_some() { " " } else { "  " };
    let has_blank_end =
        |line: &str| [",,", ";;", "\t\t", spaces].iter().any(|it| line.ends_with(it));
    if !board.cells.contains(&EMPTY) && plain.lines().any(has_blank_end) {
        let fault = Fault::ambiguous("the gap after a row", "empty cells", "only spacing");
        return Err(fault.advising("write . for each empty cell"));
    }
    let (count, is_one_row) = (board.cells.len(), board.rows() == 1);
    // Collections of Rush Hour give a board as 36 characters in a row.
    let is_folded =
        count == 36 || is_record || size.is_some() || count > 9 && scattered(&board).is_some();
    if is_one_row && is_square(count) && is_folded && exit.is_none() {
        board.cols = count.isqrt();
    }
    let (rows, cols) = (board.rows(), board.cols);
    if size.is_some_and(|size| size != (rows, cols) && size != (cols, rows)) {
        let cause = format!("the size above the board is not that of its rows, {rows}x{cols}");
        return Err(Fault::malformed(cause));
    }
    match scattered(&board) {
        Some(_) if text.chars().all(char::is_lowercase) => Err(Fault::malformed(format!(
            "{} is not a picture of a board, such as ABBC/ABBC/DEEF/DGHF/I..J",
            quoted(text)
        ))),
        Some(name) => Err(Fault::malformed(format!("the cells of {name} are not joined"))
            .advising("give each piece a letter of its own")),
        None => Ok(board),
    }
}

fn scattered(board: &Board) -> Option<char> {
    board.names().into_iter().find(|&name| !board.is_joined(name))
}

/// Digits are pieces too, so a size must be unlike the row below it.
fn is_size(line: &str, next: &str) -> bool {
    let width = |line| signs(line).filter(|&sign| !"<>".contains(sign)).count();
    size_line(line).is_some_and(|(rows, cols)| rows.min(cols) > 1 && rows.max(cols) <= 20)
        && width(line) != width(next)
}

/// The board on a line of a database, such as `60 IBBxoo…HHHM 2332`, between its numbers.
fn record(line: &str) -> Option<&str> {
    let mut words = groups(line).filter(|word| !is_digits(word));
    let board = words.next().filter(|_| words.next().is_none())?;
    let is_marked = groups(line).nth(1).is_some();
    (board.len() == 36 || is_marked && board.len() >= 16 && is_square(board.len())).then_some(board)
}

fn cells(rows: &[Row]) -> Result<Board, Fault> {
    let (mut cells, mut doubts) = (Vec::new(), Doubts::default());
    let (mut gaps, mut width) = (Gaps::default(), Width::default());
    // Beside another sign for an empty cell, 0 may be a piece.
    let is_zero_empty = !rows.iter().any(|row| row.1.contains(['.', 'o', '_', '·']));
    for &(number, ref text) in rows {
        let is_long_number = |word: &&str| word.len() > 1 && is_digits(word);
        if let Some(word) = groups(text).find(is_long_number)
            && groups(text).any(|word| word.len() == 1)
        {
            let fault = Fault::ambiguous(quoted(word), "one cell", "a cell for each digit");
            return Err(fault.at_row(number).advising("name each piece by one letter or digit"));
        }
        gaps.check(Line { number, text }, |_| false)?;
        let before = cells.len();
        for sign in signs(text) {
            if cells.len() == MOST_CELLS {
                return Err(Fault::too_large(format!("a board has {MOST_CELLS} cells at most")));
            }
            doubts.crosses |= u128::from(sign == 'x') << cells.len();
            doubts.rings |= u128::from(sign == 'o') << cells.len();
            cells.push(match sign {
                '.' | 'o' | '_' | '·' => EMPTY,
                '0' if is_zero_empty => EMPTY,
                '#' | 'x' | '█' => WALL,
                _ if sign.is_alphanumeric() && sign != '0' => sign,
                _ => {
                    let cause = format!("{} is no cell", quoted(&sign.to_string()));
                    let fault = Fault::malformed(cause).at_cell(number, cells.len() - before + 1);
                    let advice = "write a letter for a piece, . for an empty cell and # for a wall";
                    return Err(fault.advising(advice));
                }
            });
        }
        width.check(number, cells.len() - before)?;
    }
    match cells.len() {
        0 => Err(Fault::malformed("the picture is empty")),
        count => Ok(Board { cols: count / rows.len(), cells, exit: None, doubts }),
    }
}
