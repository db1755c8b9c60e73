//! A plain list, parted by spaces, commas, semicolons or lines.

use super::{Values, is_comment, totals};
use crate::Fault;
use crate::decimal::{Mark, is_grouped};
use crate::lines::{Line, is_filler, lines};
use crate::text::{is_digits, quoted};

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
    /// Whether some number has no point at its end, as `1.` has.
    has_bare_ends: bool,
}

impl Survey {
    fn of<'a, E>(
        lines: impl Iterator<Item = Line<'a>>,
        tick: &mut dyn FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut survey = Self::default();
        for word in lines.flat_map(|line| words(line.text)) {
            let word = word.trim_matches(is_wrapping);
            tick()?;
            survey.words += 1;
            survey.parts += parts(word).count();
            survey.has_parting_commas |= word.contains(',') && !is_number_with_commas(word);
            survey.has_bare_ends |= is_digits(word);
        }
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
        let total = self.total_line(body.clone())?;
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
                        && survey.has_bare_ends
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
            None if is_doubtful && self.reading.column.is_none() => {
                let mark = if Mark::Point.plain(word).is_some() { "point" } else { "comma" };
                Err(comma_doubt(word).settled_by("decimal", &[mark]))
            }
            None => Ok(false),
        }
    }

    /// The last line, if it is set apart, adds up the others, and is to be skipped.
    fn total_line<'a>(&mut self, body: impl Iterator<Item = Line<'a>>) -> Result<Option<usize>, E> {
        let (mut sum, mut values, mut last) = (0.0, 0, None::<Line<'a>>);
        let mut body = body.peekable();
        while let Some(line) = body.next() {
            (self.tick)()?;
            let value =
                totals::approximate(line.text.trim_matches(|c| is_gap(c) || is_wrapping(c)));
            if last.is_some_and(|last| last.number + 1 < line.number) {
                let is_total = body.peek().is_none() && values > 1 && totals::is_close(sum, value);
                return match self.reading.skips_totals {
                    None if is_total => {
                        Err(totals::doubt(quoted(line.text.trim()), line.number).into())
                    }
                    skips => Ok((is_total && skips == Some(true)).then_some(line.number)),
                };
            } else if value.is_nan() {
                break;
            }
            (sum, values, last) = (sum + value, values + 1, Some(line));
        }
        Ok(None)
    }
}

/// Programming contests put the number of values on a short line above them.
fn check_count_line<'a>(mut body: impl Iterator<Item = Line<'a>>, all: usize) -> Result<(), Fault> {
    let (Some(first), Some(second)) = (body.next(), body.next()) else { return Ok(()) };
    let [mut head, next] = [first, second].map(|line| words(line.text).flat_map(parts));
    let length = head.clone().take(3).count();
    let is_short = length < 3 && next.take(3).count() > length;
    match is_short && head.any(|word| word.parse() == Ok(all - length)) {
        true => {
            let shown = quoted(first.text.trim());
            let fault = Fault::ambiguous(shown, "a line that counts the values", "values");
            Err(fault.at_line(first.number).settled_by("header", &["yes", "no"]))
        }
        false => Ok(()),
    }
}
