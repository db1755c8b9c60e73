//! Telling a sudoku from the problem that it poses.

use unriddle_input::Fault;
use unriddle_input::lines::{is_one_line, rows};

/// A grid with its frame and a title fits in so many bytes.
const SAMPLE: usize = 4000;

pub fn refuse(text: &str) -> Result<(), Fault> {
    let start = &text[..text.floor_char_boundary(SAMPLE)];
    let is_sudoku = starts_with_line(start) || text.len() <= SAMPLE && is_grid(text);
    let cause = "this is a sudoku, and not an exact-cover problem";
    let advice = "pose it with an item for each cell and for each digit of a row, column or box";
    if is_sudoku { Err(Fault::malformed(cause).advising(advice)) } else { Ok(()) }
}

fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || "._*?x".contains(character)
}

/// A matrix has none.
fn has_digits(text: &str) -> bool {
    text.contains(|c| matches!(c, '2'..='9'))
}

fn starts_with_line(text: &str) -> bool {
    let mut words = text.split([' ', '\t', ',', '"', '\n', '\r']).take(20);
    words.any(|word| {
        word.len() == 81 && word.chars().all(is_cell) && (has_digits(word) || is_one_line(text))
    })
}

fn is_grid(text: &str) -> bool {
    let lines = rows(text).filter_map(|line| line.text.rsplit(['=', '(']).next());
    let lines = lines.filter(|line| !line.contains(|c: char| c.is_alphabetic() && !is_cell(c)));
    let rows = lines.flat_map(|line| line.split(']')).filter(|row| row.contains(is_cell));
    let width = |row: &str| {
        let runs = || row.split(|c| !is_cell(c)).map(str::len);
        match row.split([',', ';', '\t']).count() {
            9 if runs().all(|run| run < 2) => 9,
            // Numbers of other lengths are the names of items.
            _ if runs().all(|run| matches!(run, 0 | 1 | 3 | 9)) => runs().sum(),
            _ => 0,
        }
    };
    let widths = Vec::from_iter(rows.clone().map(width));
    (widths == [9; 9] || widths == [81]) && rows.clone().any(has_digits)
}
