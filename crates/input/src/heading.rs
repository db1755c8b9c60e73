//! Telling the words above the data from the data.

use crate::decimal;
use crate::text::{is_among, is_digits, is_separator};

/// The most rows that titles and a header take.
pub const MOST_ROWS: usize = 20;

/// A column's name as it is compared: `From Node` and `from_node` are `fromnode`.
pub fn key(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).take(40).flat_map(char::to_lowercase).collect()
}

/// Whether the cell stands where a value is missing, as `N/A`, `TBD`, `?` and `#REF!` do.
pub fn is_placeholder(cell: &str) -> bool {
    const WORDS: &str = "na nan null none nil tbd tba tbc todo unknown missing pending error empty \
                         blank zero one two three four five six seven eight nine ten";
    let key = key(cell);
    cell.starts_with('#') && cell.ends_with(['!', '?'])
        || key.is_empty() && !cell.is_empty() && cell != "#"
        || is_among(WORDS, &key)
}

/// Whether the line is plainly words about the data, such as `Weights of 2024` or `Round 3:`.
/// `anvil 12` and `about 12 kg` may be data.
pub fn is_title(line: &str) -> bool {
    let line = line.trim_matches(|c| is_separator(c) || "\"|*".contains(c));
    if is_placeholder(line) {
        return false;
    }
    let line = line.trim_start_matches(['#', '%', '/', ' ']);
    // `O` and `l2` are mistyped numbers.
    if line.chars().all(|c| c.is_ascii_digit() || "OolI.".contains(c)) {
        return false;
    }
    let words = line.split(is_separator).filter(|word| !word.is_empty()).take(100);
    let (numbers, words): (Vec<&str>, Vec<&str>) = words.partition(|word| decimal::resembles(word));
    let words = words.iter().filter(|word| word.contains(char::is_alphabetic)).count();
    let numbers = numbers.iter().map(|number| number.trim_matches(|c: char| !c.is_ascii_digit()));
    let numbers = numbers.filter(|number| !is_year(number) && !is_day(number)).count();
    let is_sentence = words > numbers + 1 || words > 0 && line.ends_with(':');
    line.starts_with(char::is_alphabetic)
        && (words > 0 && numbers == 0 && !line.starts_with("sqrt") || is_sentence)
}

/// Such as `2024-03-01`, `1/3/24` or `1.3.2024`.
pub fn is_day(word: &str) -> bool {
    let parts = word.split(['-', '/', '.']);
    parts.clone().count() == 3
        && parts.clone().all(is_digits)
        && parts.skip(1).any(|it| it.len() < 3)
}

pub fn is_year(word: &str) -> bool {
    word.len() == 4 && is_digits(word) && (word.starts_with("19") || word.starts_with("20"))
}

/// Whether the cells are consecutive numbers from 0 or 1, as those that number rows are.
pub fn counts_up<'a>(numbers: impl Iterator<Item = Option<&'a str>> + Clone) -> bool {
    counts_from(0, numbers.clone()) || counts_from(1, numbers)
}

pub(crate) fn counts_from<'a>(start: u32, numbers: impl Iterator<Item = Option<&'a str>>) -> bool {
    let mut pairs = numbers.zip(u64::from(start)..);
    pairs.all(|(text, number)| text.and_then(|it| it.parse().ok()) == Some(number))
}
