//! Reading a claimed solution.

use serde::Deserialize;
use unriddle_input::grid::size_line;
use unriddle_input::whole;
use unriddle_request::read_printed;
use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Fault, Halt, Intake};

use super::board::{Square, sorted, squares};
use super::notation::{is_separator, plain, read_picture, read_squares};

const QUEENS: [char; 4] = ['Q', 'q', '♛', '♕'];

/// The queens, from the row in each column, their squares, or a picture.
pub fn read_solution(text: &str, size: u32, intake: &mut Intake) -> Result<Vec<Square>, Halt> {
    #[derive(Deserialize)]
    struct Output {
        rows: Vec<u32>,
    }
    if text.contains("\"rows\"") {
        // A number of a list that may have doubled, and its square.
        intake.keep(16 * text.matches(',').count())?;
    }
    if let Some(Output { rows }) = read_printed(text)? {
        return Ok(squares(&rows).collect());
    }
    let text = &*plain(text, intake)?;
    let is_chess = |word: &str| {
        let rank = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        matches!(word.len() - rank.len(), 1 | 2) && rank.starts_with(|c: char| c.is_ascii_digit())
    };
    if text.is_empty() {
        let fault = Fault::malformed("there is no solution to check");
        return Err(fault.advising("give rows, or a picture").into());
    } else if is_chess(text.trim_start_matches(is_separator)) {
        return collected(read_squares(text, size), intake);
    }
    // What `solve` prints has the rows first, and may have a picture below.
    let start = |queen| text[..queen].rfind(['\n', '\r']).unwrap_or(0);
    let (numbers, picture) = text.split_at(text.find(QUEENS).map_or(text.len(), start));
    let is_drawn = |word: &str| word.chars().all(|c| ".-_·#|01".contains(c));
    let first = numbers.split(['\n', '\r']).next().unwrap_or_default();
    let has_size = size > 1 && size_line(first) == Some((size as usize, size as usize));
    let rest = &numbers[if has_size && first.len() < text.len() { first.len() } else { 0 }..];
    if words(rest).all(is_drawn) && !words(rest).eq(["1"]) {
        return drawn(text, size, intake);
    }
    let mut queens = listed(without_size(numbers, size)?, size, intake)?;
    if !picture.is_empty() {
        queens.sort_unstable();
        if queens != drawn(picture, size, intake)? {
            let fault = Fault::ambiguous("the solution", "the numbers", "the picture below them");
            return Err(fault.advising("they differ, so remove one").into());
        }
        queens.sort_unstable_by_key(|&(_, col)| col);
    }
    Ok(queens)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn collected(
    queens: impl Iterator<Item = Result<Square, Fault>>,
    intake: &mut Intake,
) -> Result<Vec<Square>, Halt> {
    let mut all = Vec::new();
    for queen in queens {
        intake.push(&mut all, queen?)?;
    }
    Ok(all)
}

/// Drops a first line that holds only the size, above a whole solution.
fn without_size(text: &str, size: u32) -> Result<&str, Fault> {
    let side = size as usize;
    let is_size = |line: &str| {
        size_line(line) == Some((side, side)) && !line.trim_end_matches(',').contains(',')
    };
    let Some((first, rest)) = text.split_once(['\n', '\r']).filter(|it| is_size(it.0)) else {
        return Ok(text);
    };
    let is_whole = [side, 2 * side].contains(&words(rest).take(2 * side + 1).count());
    let is_column = rest.lines().take(2).all(|line| words(line).nth(1).is_none());
    if is_whole && is_column && words(first).nth(1).is_none() {
        let fault = Fault::ambiguous(quoted(first), "the size", "a queen too many").at_line(1);
        return Err(fault.advising("remove it"));
    }
    Ok(if is_whole { rest } else { text })
}

fn drawn(text: &str, size: u32, intake: &mut Intake) -> Result<Vec<Square>, Halt> {
    let board = read_picture(text, intake)?;
    if board.size != size {
        let cause =
            format!("the picture has {}, but the board has {size}", counted(board.size, "row"));
        return Err(Fault::malformed(cause).into());
    }
    Ok(sorted(&board.given))
}

fn listed(text: &str, size: u32, intake: &mut Intake) -> Result<Vec<Square>, Halt> {
    // These two forms cannot be one number for each column.
    if words(text).take(size as usize + 1).count() != size as usize {
        let digits = text.trim_matches(is_separator).chars().map(|c| c.to_digit(10));
        if size < 10 && digits.clone().all(|digit| digit.is_some()) {
            return from_rows(digits.flatten().map(Ok), size, intake);
        }
        match collected(read_squares(text, size), intake) {
            Ok(pairs) if pairs.len() > 1 => return Ok(pairs),
            Err(Halt::Limit(limit)) => return Err(limit.into()),
            _ => {}
        }
    }
    let row = |(word, col): (&str, usize)| {
        let cause = || format!("{} is not the number of a row", quoted(word));
        whole::small(word).ok_or_else(|| Fault::malformed(cause()).at_column(col))
    };
    from_rows(words(text).zip(1..).map(row), size, intake)
}

fn from_rows(
    rows: impl Iterator<Item = Result<u32, Fault>>,
    size: u32,
    intake: &mut Intake,
) -> Result<Vec<Square>, Halt> {
    let queens = collected(rows.zip(1..).map(|(row, col)| Ok((row?, col))), intake)?;
    let rows = || queens.iter().map(|&(row, _)| row);
    if queens.len() == size as usize && rows().min() == Some(0) && rows().max() == Some(size - 1) {
        let fault =
            Fault::malformed(format!("the rows run from 0 to {}, but they count from 1", size - 1));
        return Err(fault.advising("add 1 to each").into());
    }
    Ok(queens)
}
