//! Knuth's DLX format: a line of items, then a line for each option.

use std::fmt::{self, Display};
use std::str::FromStr;

use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Control, Error, Halt};

use super::Problem;

/// What each word and line of the text may take once it is read, and what a name takes.
const BYTES_PER_WORD: u64 = 16;
const BYTES_PER_NAME: u64 = 128;

/// Reads a problem, and gives notice of options that can be in no cover.
pub fn read(text: &str, control: &Control) -> Result<Problem, Halt> {
    let mut lines = lines(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('|'));
    let no_items = || Error::Invalid("there is no line of items, such as `a b c | x y`".into());
    let (heading, names) = lines.next().ok_or_else(no_items)?;
    let at = |number, cause| Error::Invalid(format!("line {number}: {cause}"));

    // A count of 0 would hide a mistyped path.
    if text.trim_start_matches('\u{feff}').trim_start() == names
        && !names.contains(char::is_whitespace)
    {
        let cause = "is neither a file nor a problem with items and options, such as `a b/a/b`";
        return Err(Error::Invalid(format!("{} {cause}", quoted(names))).into());
    }

    let (mut problem, mut meter) = (Problem::new(), control.meter());
    let mut memory = control.reserve(0)?;
    let mut is_primary = true;
    for name in names.split_whitespace() {
        meter.tick(1)?;
        memory.grow(BYTES_PER_NAME)?;
        match name {
            "|" if is_primary => is_primary = false,
            "|" => return Err(at(heading, "there is a second `|`".into()).into()),
            _ => (problem.add_item(name, is_primary))
                .map_err(|cause| at(heading, cause + advice_on_item(name)))?,
        }
    }

    let (mut first_dropped, mut dropped) = (None, 0);
    for (number, line) in lines {
        let option = problem.push_option(line.split_whitespace()).map_err(|cause| {
            at(number, cause + &advice_on_option(&problem, line, heading).unwrap_or_default())
        })?;
        let words = 1 + problem.entries(option).len() as u64;
        meter.tick(words)?;
        memory.grow(words * BYTES_PER_WORD)?;
        if !problem.is_usable(option) {
            first_dropped.get_or_insert(number);
            dropped += 1;
        }
    }
    if let Some(first) = first_dropped {
        let dropped = counted(dropped, "option");
        control.notice(&format!("dropped {dropped} with no primary item, from line {first}"));
    }
    if problem.option_count() == 0 {
        control.notice("there are items but no options; each option needs a line of its own");
    }
    Ok(problem)
}

/// The trimmed lines, numbered from 1. A text of one line may part its lines with `/`.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let text = text.trim_start_matches('\u{feff}').trim_end();
    let end = ['\n', '\r'].into_iter().find(|&end| text.contains(end)).unwrap_or('/');
    (1..).zip(text.split(end).map(|line| line.trim().trim_start_matches('\u{feff}').trim_start()))
}

fn advice_on_item(name: &str) -> &'static str {
    match name.split_once('|') {
        Some((bounds, _)) if bounds.starts_with(|c: char| c.is_ascii_digit()) => {
            " (multiplicities are not supported)"
        }
        Some(_) => " (put spaces around `|`)",
        None => " (a title or comment starts with `|`)",
    }
}

/// The likely cause of an unknown item.
fn advice_on_option(problem: &Problem, line: &str, heading: usize) -> Option<String> {
    let mut names = line.split_whitespace().filter_map(|word| word.split(':').next());
    let name = names.find(|name| problem.find_item(name).is_none())?;
    let mut known = (0..problem.item_count() as u32).map(|item| problem.item_name(item));
    Some(if let Some(other) = known.find(|known| known.eq_ignore_ascii_case(name)) {
        format!("; letter case matters, and line {heading} has {}", quoted(other))
    } else if line.contains([',', ';']) {
        "; items are parted by spaces".into()
    } else {
        format!("; line {heading} names the items, and a title or comment starts with `|`")
    })
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read(text, &Control::new()).map_err(|halt| match halt.into_limit() {
            Err(error) => error,
            Ok(limit) => Error::Failed(format!("reading was stopped by {limit}")),
        })
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |primary| self.items(primary).map(|item| self.item_name(item));
        write_line(f, names(true).chain(names(false).next().map(|_| "|")).chain(names(false)))?;
        // A lone line would be parted at its slashes, so an empty comment follows it.
        if self.option_count() == 0 && names(true).chain(names(false)).any(|it| it.contains('/')) {
            f.write_str("|\n")?;
        }
        (0..self.option_count()).try_for_each(|option| {
            write_line(f, self.entries(option).iter().map(|&entry| self.word(entry)))
        })
    }
}

fn write_line(
    f: &mut fmt::Formatter<'_>,
    words: impl Iterator<Item = impl Display>,
) -> fmt::Result {
    for (place, word) in words.enumerate() {
        f.write_str(if place == 0 { "" } else { " " })?;
        word.fmt(f)?;
    }
    f.write_str("\n")
}

#[cfg(test)]
mod tests {
    use super::Problem;

    #[test]
    fn no_name_holds_a_byte_order_mark() {
        let joined = "| title\n\u{feff}a b\n\u{feff}a".parse::<Problem>().unwrap();
        assert_eq!(joined.to_string(), "a b\na\n");
        assert!("a \u{feff}b\na".parse::<Problem>().is_err());
    }

    #[test]
    fn items_without_options_read_back() {
        for (text, shown) in [("a/b a\n| none", "a/b a\n|\n"), ("a b", "a b\n")] {
            for text in [text, shown] {
                assert_eq!(text.parse::<Problem>().unwrap().to_string(), shown);
            }
        }
    }
}
