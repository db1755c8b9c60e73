//! The lines of a collection: a grid as one word, perhaps with its solution, a name or a rating.

use unriddle_input::grid::is_square;
use unriddle_input::text::is_separator;
use unriddle_runtime::Fault;

use super::sheet::Sheet;
use crate::sudoku::grid::SIZES;

/// The cells of the usual grid.
pub const CLASSIC: usize = 81;

pub struct Words<'a>(&'a str, Option<&'a str>);

impl Words<'_> {
    pub fn convert<T>(
        &self,
        convert: &dyn Fn(Sheet<'_>) -> Result<T, Fault>,
    ) -> Result<(T, Option<T>), Fault> {
        let convert = |word| convert(Sheet::of_word(word)?);
        Ok((convert(self.0)?, self.1.map(convert).transpose()?))
    }
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() | matches!(byte, b'.' | b'_' | b'-' | b'*' | b'?')
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|sign| !u8::try_from(sign).is_ok_and(is_in_word)).filter(|word| !word.is_empty())
}

fn is_grid(length: usize) -> bool {
    length >= SIZES.start().pow(2) && is_square(length)
}

/// The longest word of a text of one line, if it has the length of a grid, and any one as long.
pub fn on_line(text: &str) -> Option<Words<'_>> {
    let line = text.trim();
    // A fold does not stop early, so it is compiled to vector code.
    if line.bytes().fold(true, |all, byte| all & is_in_word(byte)) {
        return is_grid(line.len()).then_some(Words(line, None));
    }
    // A sign such as `·` is a cell too, and would cut a grid in two.
    let is_cut = |sign| matches!(sign, '\n' | '\r' | '·' | '•' | '□');
    let words = words(line.split('#').next().filter(|_| !line.contains(is_cut))?);
    let longest = words.clone().map(str::len).max().filter(|&length| is_grid(length))?;
    // So would a stray space or sign.
    let cells: usize = words.clone().map(str::len).sum();
    if longest < CLASSIC && (CLASSIC - 1..=CLASSIC).contains(&cells) {
        return None;
    }
    let mut grids = words.filter(|word| word.len() == longest);
    Some(Words(grids.next()?, grids.next())).filter(|_| grids.next().is_none())
}

/// The grid of the one line that has a word too long to be a row, and the place of that line.
pub fn among<'a>(
    lines: impl Iterator<Item = &'a str>,
) -> Result<Option<(usize, Words<'a>)>, Fault> {
    let mut records = lines.enumerate().filter_map(|(at, line)| {
        Some((at, on_line(line).filter(|words| words.0.len() > *SIZES.end())?))
    });
    let first = records.next();
    if records.next().is_some() { Err(several()) } else { Ok(first) }
}

pub fn several() -> Fault {
    let fault = Fault::malformed("this holds several puzzles").advising("give one");
    fault.settled_by("batch", &[])
}

/// Whether a line of a batch is a comment. Above the puzzles, where `below` lines follow, it may
/// also be their number, a title, or a header such as `quizzes,solutions`.
pub fn is_remark(line: &str, below: Option<usize>) -> bool {
    let line = line.trim_start_matches(|sign| is_separator(sign) || sign == '"');
    let Some(below) = below else {
        // `#REF!` and `###` stand where a spreadsheet lost a cell.
        let is_comment = || line.contains(char::is_lowercase) || line.contains(char::is_numeric);
        return line.starts_with('#') && !line.starts_with("#DIV") && is_comment()
            || line.starts_with('%')
            || line.starts_with("//")
            || line.starts_with("```");
    };
    let is_prose = |word: &str| {
        word.len() > 2 && word.chars().all(char::is_alphabetic) && !word.starts_with("xx")
    };
    let runs = || line.split(|sign: char| !sign.is_alphanumeric());
    // Such as `=== Hard ===`. A row of letters and dashes has them all in one case.
    let is_framed = line.trim_start_matches(['=', '-', '*', '~']).starts_with(' ')
        && line.contains(char::is_uppercase)
        && line.contains(char::is_lowercase);
    let is_title = (line.starts_with(char::is_alphabetic) || is_framed)
        && runs().any(is_prose)
        && runs().all(|run| run.len() < SIZES.start().pow(2))
        && !line.contains("..")
        && !(words(line).nth(1).is_none() && line.contains('.'))
        && super::read(line, None, "puzzle").is_err();
    is_title || line.starts_with("sep=") || words(line).eq([below.to_string()])
}
