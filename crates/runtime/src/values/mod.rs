//! Splitting a user's list of numbers into values with their places. The caller parses each.

mod table;
#[cfg(test)]
mod tests;

use crate::text::quoted;
use crate::{Control, Error, Halt, OptionKind, OptionSpec};

pub const COLUMN: OptionSpec = OptionSpec::new(
    "column",
    OptionKind::Text("NAME|N"),
    "Read this column of a CSV file, by its header or its number from 1",
);

/// One value as the user wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    pub text: String,
    /// Its place in the list, from 1.
    pub position: usize,
    /// Its line, if it came from a text of several lines.
    pub line: Option<usize>,
}

impl Value {
    /// An error such as ``value 3 (line 4): `x` is not a number``, where `cause` ends the sentence.
    pub fn fault(&self, cause: impl std::fmt::Display) -> Error {
        let line = self.line.map(|line| format!(" (line {line})")).unwrap_or_default();
        Error::Invalid(format!("value {}{line}: {} {cause}", self.position, quoted(&self.text)))
    }
}

/// The values of all the arguments, of which there may be none. Each argument is a list, parted by
/// spaces, commas, semicolons or lines, or a table. A table with several columns of numbers needs
/// `column`. Titles, headers, `#` comments and empty rows are skipped.
pub fn split(
    arguments: &[&str],
    column: Option<&str>,
    control: &Control,
) -> Result<Vec<Value>, Error> {
    let (mut values, mut words) = (Vec::new(), Vec::new());
    for argument in arguments {
        let text = argument.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let text = text.replace('\r', "\n");
        let lines: Vec<Line<'_>> = (1..).zip(text.lines()).filter(|it| has_content(it.1)).collect();
        let titles = match lines.iter().position(|line| !is_title(line.1)) {
            Some(titles) if lines.len() > 1 => titles,
            _ => 0,
        };
        if let Some(cells) = table::column(&lines, column)? {
            values.extend(list(std::mem::take(&mut words), values.len())?);
            for (line, text) in cells {
                let value = Value { text, position: values.len() + 1, line: Some(line) };
                if is_number_with_commas(&value.text) {
                    return Err(value.fault(format!("has a comma; {HOW_TO_WRITE}")));
                }
                values.push(value);
            }
            continue;
        }
        for (line, title) in &lines[..titles] {
            if title.split_whitespace().any(looks_numeric) {
                control.notice(&format!("line {line}, {}, is taken as a title", quoted(title)));
            }
        }
        for &(line, text) in &lines[titles..] {
            let line = (lines.len() > 1).then_some(line);
            let trimmed = text.split(is_gap).map(|word| word.trim_matches(is_wrapping));
            words.extend(trimmed.filter(|word| !word.is_empty()).map(|word| (line, word.into())));
        }
    }
    values.extend(list(words, values.len())?);
    Ok(values)
}

/// The values as numbers. A short text such as `9^300000` may be a large one. A short list of small
/// ones is read whatever the limits, so that a stopped run has something to show.
pub fn numbers<T>(
    values: &[Value],
    control: &Control,
    read: impl Fn(&str) -> Result<T, &'static str>,
    bits: impl Fn(&T) -> u64,
) -> Result<Vec<T>, Halt> {
    const MOST_SMALL_BITS: u64 = 1024;
    const VALUES_PER_CHECK: usize = 1 << 16;
    let mut memory = control.reserve(0)?;
    let number = |value: &Value| {
        if value.position.is_multiple_of(VALUES_PER_CHECK) {
            control.check()?;
        }
        let number = read(&value.text).map_err(|cause| value.fault(cause))?;
        if bits(&number) > MOST_SMALL_BITS {
            control.check()?;
            // An answer holds its digits too.
            memory.grow(bits(&number) / 2)?;
        }
        Ok(number)
    };
    values.iter().map(number).collect()
}

const HOW_TO_WRITE: &str = "write decimals with a point, and thousands without a separator";

/// A line's number and text.
type Line<'a> = (usize, &'a str);

/// Parts the words at their commas, unless those could lie inside numbers.
fn list(words: Vec<(Option<usize>, String)>, before: usize) -> Result<Vec<Value>, Error> {
    let mut with_commas = words.iter().filter(|word| word.1.contains(','));
    let doubtful = words.len() > 1 && with_commas.all(|word| is_number_with_commas(&word.1));
    let mut values = Vec::with_capacity(words.len());
    for (line, text) in words {
        let word = Value { text, position: before + values.len() + 1, line };
        if values.last().is_some_and(|last| are_spaced_thousands(last, &word)) {
            return Err(word.fault(format!("could end the number before it; {HOW_TO_WRITE}")));
        }
        if !word.text.contains(',') {
            values.push(word);
            continue;
        }
        if is_number_with_commas(&word.text) && (doubtful || has_padded_group(&word.text)) {
            return Err(word.fault(format!(
                "could be one number or several; {HOW_TO_WRITE}, or put a space after each comma, \
                 or give --column"
            )));
        }
        for text in word.text.split(',').map(|text| text.trim_matches(is_wrapping)) {
            if !text.is_empty() {
                values.push(Value { text: text.into(), position: before + values.len() + 1, line });
            }
        }
    }
    Ok(values)
}

/// No-break spaces group thousands, so they part nothing.
fn is_gap(character: char) -> bool {
    character.is_ascii_whitespace() || matches!(character, ';' | '|')
}

fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '"' | '\'' | '[' | ']' | '{' | '}')
}

fn has_content(line: &str) -> bool {
    let line = line.trim();
    let is_hint = line.len() <= 5 && line.starts_with("sep=");
    let is_comment = line == "#" || line.starts_with("# ");
    !is_hint && !is_comment && !line.chars().all(|c| is_gap(c) || is_wrapping(c))
}

/// Mistyped numbers count too, so that they are reported and not skipped as titles.
fn looks_numeric(word: &str) -> bool {
    let word = word.trim_matches(is_wrapping);
    let bare = word.trim_start_matches(['+', '-', '−', '.', '(', '√', '$', '€', '£']);
    let bare = bare.strip_prefix("sqrt").map_or(bare, |rest| rest.trim_start_matches('('));
    bare.starts_with(|c: char| c.is_ascii_digit()) || word.parse::<f64>().is_ok()
}

/// It starts with a word, and holds no more numbers than words.
fn is_title(line: &str) -> bool {
    let words = line.split(|c| is_gap(c) || c == ',').filter(|it| !it.chars().all(is_wrapping));
    let numeric: Vec<bool> = words.map(looks_numeric).collect();
    numeric.first() == Some(&false) && 2 * numeric.iter().filter(|&&is| is).count() <= numeric.len()
}

/// Such as `1,5`, `1.234,5` or `1,234,567.8`.
fn is_number_with_commas(word: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let is_grouped = |text: &str, mark: char| {
        text.split(mark).enumerate().all(|(place, group)| {
            is_digits(group) && if place == 0 { group.len() <= 3 } else { group.len() == 3 }
        })
    };
    let word = word.trim_start_matches(['+', '-', '−']);
    let Some((whole, fraction)) = word.rsplit_once(',') else { return false };
    let fraction = fraction.split(['e', 'E']).next().unwrap_or_default();
    let (before_point, after_point) = word.split_once('.').unwrap_or((word, "0"));
    is_digits(fraction) && (is_digits(whole) || is_grouped(whole, '.'))
        || is_digits(after_point) && is_grouped(before_point, ',')
}

/// Such as `1,000`: nobody starts a value of a list with 00.
fn has_padded_group(word: &str) -> bool {
    word.split(',').skip(1).any(|group| matches!(group.as_bytes(), [b'0', b'0'..=b'9', ..]))
}

/// Such as `1 000` or `12 050`.
fn are_spaced_thousands(first: &Value, second: &Value) -> bool {
    first.line == second.line
        && matches!(first.text.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.len() < 3)
        && matches!(second.text.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9'])
}
