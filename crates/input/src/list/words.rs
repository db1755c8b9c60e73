//! A plain list, parted by spaces, commas, semicolons or lines.

use super::totals;
use super::values::{Reading, Values, is_comment};
use crate::Fault;
use crate::decimal::{Mark, is_grouped};
use crate::lines::{Line, is_filler, lines};
use crate::text::{is_digits, quoted};

/// Enough lines, and words of each, to tell what commas are for.
const SAMPLE: usize = 200;

/// No-break spaces group thousands, so they part nothing.
fn is_gap(character: char) -> bool {
    character.is_ascii_whitespace() || matches!(character, ';' | '|')
}

fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '"' | '\'')
}

/// The words of a line, which may still hold commas, before any comment.
fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let words = line.split(is_gap).take_while(|&word| word != "#");
    words.filter(|word| !word.chars().all(is_wrapping))
}

fn parts(word: &str) -> impl Iterator<Item = &str> + Clone {
    word.split(',').map(|part| part.trim_matches(is_wrapping)).filter(|part| !part.is_empty())
}

/// Such as `1,5`, `1.234,5` or `1,234,567.8`.
fn is_number_with_commas(word: &str) -> bool {
    word.contains(',') && [Mark::Point, Mark::Comma].iter().any(|mark| mark.plain(word).is_some())
}

/// Whether the text may be the thousands of the number before it, as in `1 000` or `12,050`.
pub fn may_continue(before: &str, text: &str) -> bool {
    matches!(text.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9'])
        && matches!(before.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.len() < 3)
}

pub fn thousands_doubt(before: &str, text: &str) -> Fault {
    Fault::ambiguous(quoted(text), "a value", format!("the end of {before}{text}"))
        .advising("write thousands without a separator")
}

pub fn comma_doubt(word: &str) -> Fault {
    Fault::ambiguous(quoted(word), "one number", "several").advising("put a space after each comma")
}

/// What a first pass over the words shows.
#[derive(Default)]
struct Survey {
    words: usize,
    parts: usize,
    /// Whether some word's commas can only part values.
    has_parting_commas: bool,
    /// Whether `1.` is unlike a value: it is beside bare numbers, or in `1. 2.5 2. 7.5`.
    shows_numbering: bool,
}

impl Survey {
    fn of<'a, E>(
        lines: impl Iterator<Item = Line<'a>>,
        tick: &mut dyn FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        let (mut survey, mut start) = (Self::default(), Vec::new());
        for word in lines.flat_map(|line| words(line.text)) {
            let word = word.trim_matches(is_wrapping);
            tick()?;
            survey.words += 1;
            survey.parts += parts(word).count();
            survey.has_parting_commas |= word.contains(',') && !is_number_with_commas(word);
            survey.shows_numbering |= is_digits(word);
            start.extend((start.len() < 3).then_some(word));
        }
        survey.shows_numbering |= matches!(start[..], ["1.", value, "2."] if !value.ends_with('.'));
        Ok(survey)
    }
}

impl<E: From<Fault>> Values<'_, E> {
    pub(super) fn read_words(&mut self, text: &str, last_title: usize) -> Result<(), E> {
        let is_data = |line: &Line<'_>| !is_filler(line.text) && !is_comment(line.text);
        let body = lines(text).skip(last_title).filter(is_data);
        let survey = Survey::of(body.clone(), self.tick)?;
        if self.reading.header.is_none() {
            check_count_line(body.clone(), survey.parts)?;
        }
        let total = self.total_line(body.clone(), last_title > 0)?;
        // So pandas writes a missing value, in a table of one column.
        if let Some(line) = lines(text).skip(last_title).find(|line| line.text == "\"\"") {
            let fault = Fault::malformed("the cell is empty").at_line(line.number);
            return Err(fault.advising("fill it, or remove the row").into());
        }
        let end = self.count + survey.parts;
        for Line { number: line, text } in body.filter(|line| Some(line.number) != total) {
            let mut before = "";
            for (place, written) in words(text).enumerate() {
                let word = written.trim_matches(is_wrapping);
                // R starts each line of a vector with the place of its first value.
                if place == 0 && word.starts_with('[') && word == format!("[{}]", self.count + 1) {
                    continue;
                }
                let value = self.next(word, line);
                if self.is_one_number(written, &survey).map_err(|fault| value.placed(fault))? {
                    self.push(word, line)?;
                    continue;
                }
                for part in parts(word) {
                    let value = self.next(part, line);
                    let is_numbering = part.strip_suffix('.').is_some_and(is_digits)
                        && survey.shows_numbering
                        && value.position < end;
                    if is_numbering {
                        let fault = Fault::ambiguous(quoted(part), "a list's numbering", "a value");
                        return Err(value.placed(fault.advising("remove it, or its point")).into());
                    } else if may_continue(before, part) {
                        return Err(value.placed(thousands_doubt(before, part)).into());
                    }
                    before = part;
                    self.push(part, line)?;
                }
            }
        }
        Ok(())
    }

    /// Whether the word's commas lie inside a number, and do not part values.
    fn is_one_number(&self, written: &str, survey: &Survey) -> Result<bool, Fault> {
        let word = written.trim_matches(is_wrapping);
        if !is_number_with_commas(word) {
            return Ok(false);
        }
        let is_quoted = written.starts_with('"') && written.matches('"').count() == 2;
        let is_padded =
            word.contains(",0") && is_grouped(word.split('.').next().unwrap_or(word), ',');
        let is_doubtful = is_padded || survey.words > 1 && !survey.has_parting_commas;
        match self.reading.decimal {
            _ if is_quoted && survey.words > 1 => Ok(true),
            Some(Mark::Comma) => Ok(Mark::Comma.plain(word).is_some()),
            Some(Mark::Point) => Ok(is_doubtful && Mark::Point.plain(word).is_some()),
            None if is_doubtful && self.reading.column.is_none() => Err(mark_doubt(word)),
            None => Ok(false),
        }
    }

    /// The last line, if it is a total that is to be skipped.
    fn total_line<'a>(
        &mut self,
        body: impl Iterator<Item = Line<'a>>,
        has_header: bool,
    ) -> Result<Option<usize>, E> {
        let value = |line: Line<'_>| {
            totals::approximate(line.text.trim_matches(|c| is_gap(c) || is_wrapping(c)))
        };
        let (mut sum, mut values, mut gaps) = (0.0, 0, 0);
        let (mut last, mut follows_gap) = (None::<Line<'a>>, false);
        for line in body {
            (self.tick)()?;
            if let Some(above) = last.replace(line) {
                gaps += usize::from(follows_gap);
                follows_gap = above.number + 1 < line.number;
                (sum, values) = (sum + value(above), values + 1);
            }
        }
        let Some(last) = last.filter(|_| values > 0) else { return Ok(None) };
        let stands_out = follows_gap && gaps == 0 && values > 1
            || has_header && totals::is_unlikely_sum(sum, values);
        let is_total =
            totals::is_total_line(last.text) || stands_out && totals::is_close(sum, value(last));
        match self.reading.skips_totals {
            None if is_total => Err(totals::doubt(quoted(last.text.trim()), last.number).into()),
            skips => Ok((is_total && skips == Some(true)).then_some(last.number)),
        }
    }
}

/// Whether the commas of rows such as `milk 1,5` lie inside numbers, and so part no cells.
pub fn has_commas_in_numbers(text: &str, reading: Reading<'_>) -> Result<bool, Fault> {
    let with_comma = |line: &Line<'_>| !is_comment(line.text) && line.text.contains(',');
    let (mut first, mut has_names) = (None, false);
    for line in lines(text).take(SAMPLE).filter(with_comma) {
        let mut numbers =
            words(line.text).take(SAMPLE).filter(|word| word.contains(',')).peekable();
        let number = numbers.peek().copied().filter(|_| words(line.text).nth(1).is_some());
        let Some(number) = number.filter(|_| numbers.all(is_number_with_commas)) else {
            return Ok(false);
        };
        // In `Item 1,50` above `Item 2,70`, the first number is part of the name.
        let name = line.text.split(number).next().unwrap_or_default().trim();
        let (first_name, ..) = *first.get_or_insert((name, number, line.number));
        has_names |= name != first_name && name.contains(char::is_alphabetic);
    }
    match (first, reading.decimal) {
        (Some((_, number, _)), Some(mark)) => Ok(mark.plain(number).is_some()),
        (Some((_, number, line)), None) if has_names && reading.column.is_none() => {
            Err(mark_doubt(number).at_line(line))
        }
        _ => Ok(false),
    }
}

fn mark_doubt(word: &str) -> Fault {
    let mark = if Mark::Point.plain(word).is_some() { "point" } else { "comma" };
    comma_doubt(word).settled_by("decimal", &[mark])
}

/// Programming contests put the number of values on a short line above them.
fn check_count_line<'a>(mut body: impl Iterator<Item = Line<'a>>, all: usize) -> Result<(), Fault> {
    let (Some(first), Some(second)) = (body.next(), body.next()) else { return Ok(()) };
    let [mut head, next] = [first, second].map(|line| words(line.text).flat_map(parts));
    let length = head.clone().take(3).count();
    let is_short = length < 3 && next.take(3).count() > length;
    if is_short && head.any(|word| word.parse() == Ok(all - length)) {
        let (line, text) = (first.number, first.text.trim());
        let fault = Fault::doubt(line, text, "a line that counts the values", "values");
        return Err(fault.settled_by("header", &["yes", "no"]));
    }
    Ok(())
}
