//! The first steps in reading a grid as people type and paste it: one of numbers, or a
//! [`picture`] with a sign for each cell.

mod code;
pub mod picture;
mod tidy;

pub use code::without_brackets;
pub use tidy::content;

/// The two sides on a line such as `3`, `n = 3`, `2 3` or `3x3`, which may stand above a grid.
pub fn size_line(line: &str) -> Option<(usize, usize)> {
    let named = line.split_once('=').filter(|(name, _)| name.trim().eq_ignore_ascii_case("n"));
    let line = named.map_or(line, |(_, size)| size);
    let words = line.split(|c| is_filler(c) || "xX×*\"".contains(c));
    let mut sides = words.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let first = sides.next()??;
    let second = sides.next().unwrap_or(Some(first))?;
    (first > 0 && second > 0 && sides.next().is_none()).then_some((first, second))
}

/// The whole number in a cell, with 0 for a blank.
pub fn number(word: &str) -> Option<u32> {
    match word.as_bytes() {
        [b'0'..=b'9', ..] => {
            let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
            whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
        }
        [] | [b'.' | b'x' | b'X' | b'-'] | b"--" => Some(0),
        bytes if bytes.iter().all(|&byte| byte == b'_') => Some(0),
        _ => ["none", "null", "nan"].iter().any(|it| word.eq_ignore_ascii_case(it)).then_some(0),
    }
}

pub fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

pub fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|')
}

pub fn has_cells(line: &str) -> bool {
    !line.chars().all(is_filler)
}

/// In one line, semicolons, pipes or commas end rows if something else separates the cells.
pub fn split_rows(line: &str) -> Vec<&str> {
    let splits: [Vec<&str>; 3] =
        [';', '|', ','].map(|mark| line.split(mark).filter(|row| has_cells(row)).collect());
    let is_row = |piece: &&str| piece.trim().contains(is_filler);
    let even = splits.iter().find(|rows| rows.len() > 1 && rows.iter().all(is_row));
    // An uneven mix of commas and spaces is a careless flat list, not ragged rows.
    let ragged = || splits[..2].iter().find(|rows| rows.len() > 1 && rows.iter().any(is_row));
    even.or_else(ragged).cloned().unwrap_or_else(|| vec![line])
}

pub fn split_cells(line: &str) -> Vec<&str> {
    let framed = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let line = framed.unwrap_or(line);
    // Beside visible separators, tabs only align.
    let marks: &[char] = if line.contains([',', ';', '|']) { &[',', ';', '|'] } else { &['\t'] };
    let mut cells = Vec::new();
    for field in line.split(marks) {
        match field.trim() {
            "" => cells.push(""),
            words => cells.extend(words.split_whitespace()),
        }
    }
    cells
}

pub fn leading_empties(row: &[&str]) -> usize {
    row.iter().take_while(|cell| cell.is_empty()).count()
}

/// The row's length without its trailing empty cells.
pub fn filled_length(row: &[&str]) -> usize {
    row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}
