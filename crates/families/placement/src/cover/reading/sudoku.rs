//! Telling a sudoku from the problem that it poses.

use unriddle_input::Fault;
use unriddle_input::lines::rows;

/// A grid with its frame and a title fits in so many bytes.
const SAMPLE: usize = 4000;

pub fn refuse(text: &str) -> Result<(), Fault> {
    let is_cell = |c: &char| c.is_ascii_digit() || "._*?".contains(*c);
    let (is_short, text) = (text.len() <= SAMPLE, &text[..text.floor_char_boundary(SAMPLE)]);
    let lines = rows(text).filter_map(|line| line.text.rsplit('=').next());
    let lines = lines.filter(|line| !line.replace("array", "").contains(char::is_alphabetic));
    let rows = lines.flat_map(|line| line.split(']'));
    let rows = rows.map(|row| String::from_iter(row.chars().filter(is_cell)));
    let rows: Vec<String> = rows.filter(|row| !row.is_empty()).collect();
    let is_grid = is_short && rows.len() == 9 && rows.iter().all(|row| row.len() == 9);
    let is_line = |word: &str| word.len() == 81 && word.chars().all(|c| is_cell(&c));
    let is_packed = text.split([' ', '\t', ',', '\n', '\r']).take(20).any(is_line)
        || is_short
            && matches!(&rows[..], [only] if only.len() == 81 && text.trim().lines().count() == 1);
    // Items with numbers for names may add up to nine digits in a line.
    let is_spaced_or_packed = |line: &str| {
        let mut numbers = line.split(|c| !is_cell(&c));
        line.contains(char::is_alphabetic) || numbers.all(|it| matches!(it.len(), 0 | 1 | 3 | 9))
    };
    let has_digits = rows.iter().any(|row| row.contains(|c| matches!(c, '2'..='9')));
    if has_digits && (is_packed || is_grid && text.lines().all(is_spaced_or_packed)) {
        let fault = Fault::malformed("this is a sudoku, and not an exact-cover problem");
        return Err(fault.advising(
            "pose it with an item for each cell and for each digit of a row, column or box",
        ));
    }
    Ok(())
}
