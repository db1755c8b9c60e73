//! Knuth's DLX format: a line of items, then a line for each option.

use std::borrow::Cow;
use std::fmt::{self, Display};

use itertools::Itertools;
use unriddle_input::Fault;
use unriddle_input::lines::{Line, is_one_line, rows};
use unriddle_input::text::quoted;
use unriddle_runtime::{Control, Halt};

use super::draft::{Draft, attempt};
use crate::cover::Problem;
use crate::cover::problem::Times;

const COMMENTS: &str = "a title or comment starts with `|`";

/// Whether it ends in a line of `|` alone, which says that every word of it is a name.
pub fn is_sealed(text: &str) -> bool {
    text.trim_end().strip_suffix('|').is_some_and(|rest| rest.ends_with(['\n', '\r']))
}

/// `is_named` says that the user has named the format, which settles what is in doubt.
pub fn read(text: &str, is_named: bool, control: &Control) -> Result<Draft, Halt> {
    let mut lines = content(text);
    let first = lines.next().ok_or_else(no_items)?;
    let is_alone = lines.all(|line| line.text.starts_with("# ") && !first.text.contains('#'));
    // A count of 0 would hide a mistyped path.
    if is_alone
        && is_one_line(text)
        && !first.text.contains(char::is_whitespace)
        && !(is_named && text.ends_with('\n'))
    {
        let cause = "is neither a file nor a problem with items and options, such as `a b/a/b`";
        return Err(Fault::malformed(format!("{} {cause}", quoted(first.text))).into());
    }
    let doubt = |one: &str, other: &str, advice: &str| {
        let fault = Fault::doubt(first.number, first.text, one, other);
        Err(fault.advising(advice).settled_by("format", &["dlx"]).into())
    };
    if is_alone && !is_named {
        let advice = "give each option a line of its own";
        return doubt("a whole problem", "items with no options", advice);
    }
    let has_marker = first.text.split_whitespace().enumerate().any(starts_comment);
    if !has_marker || is_sealed(text) {
        let draft = parse(text, !is_sealed(text), control)?;
        if !is_named && has_title(&draft.problem) {
            let items = "items, of which one is in no option";
            return doubt("a title", items, "start a title with `|`");
        }
        return Ok(draft);
    }
    let Ok(literal) = attempt(parse(text, false, control))? else {
        return parse(text, true, control);
    };
    let Some(marker) = marker(&literal.problem) else { return Ok(literal) };
    let is_used = literal.problem.holds(marker);
    if is_used && (is_named || marker > 0) {
        return Ok(literal);
    }
    let commented = attempt(parse(text, true, control))?.ok();
    match commented.filter(|draft| draft.problem.option_count() > 0) {
        Some(commented) if !is_used => Ok(commented),
        None if is_used || is_named => Ok(literal),
        _ => doubt("a comment", "the items", "start a comment with `|`"),
    }
}

/// Whether its text, if it is not sealed, may be refused or read in another way.
pub fn is_in_doubt(problem: &Problem) -> bool {
    problem.option_count() == 0 || marker(problem) == Some(0) || has_title(problem)
}

fn no_items() -> Fault {
    Fault::malformed("there is no line of items, such as `a b c | x y`")
}

/// The trimmed lines, but for blank ones and Knuth's comments.
fn content(text: &str) -> impl Iterator<Item = Line<'_>> {
    let trimmed = rows(text).map(|Line { number, text }| Line {
        number,
        text: text.trim().trim_start_matches('\u{feff}').trim_start(),
    });
    trimmed.filter(|line| !line.text.is_empty() && !line.text.starts_with('|'))
}

/// Whether a word at this place in its line starts a comment in other formats. `#1` is a name.
fn starts_comment((place, word): (usize, &str)) -> bool {
    let rest = ["#", "//", "%", "--", ";", "```"].iter().find_map(|mark| word.strip_prefix(mark));
    rest.is_some_and(|rest| rest.is_empty() || place == 0 && !rest.starts_with(char::is_numeric))
}

/// The first item whose name could start a comment.
fn marker(problem: &Problem) -> Option<u32> {
    let mut items = problem.items(true).chain(problem.items(false)).enumerate();
    items.find(|&(place, item)| starts_comment((place, problem.item_name(item)))).map(|it| it.1)
}

/// As in `Cover a b`, above `a b`: a long word that no option has, and then every item that one has.
fn has_title(problem: &Problem) -> bool {
    if problem.option_count() < 2 {
        return false;
    }
    let (word, first) = (problem.item_name(0), problem.entries(0));
    let is_word = word.len() > 2 && word.chars().all(char::is_alphabetic);
    let stands_out = word.starts_with(char::is_uppercase)
        || first.iter().all(|entry| problem.item_name(entry.item).len() + 1 < word.len());
    if !is_word || !stands_out {
        return false;
    }
    let held = problem.held_items();
    !held[0] && held.iter().filter(|&&is_held| is_held).count() == first.len()
}

fn parse(text: &str, has_comments: bool, control: &Control) -> Result<Draft, Halt> {
    let (mut draft, mut heading) = (Draft::new(control), None);
    for Line { number, text } in content(text) {
        draft.intake.tick()?;
        let is_comment = |&(place, word): &(usize, &str)| {
            has_comments
                && starts_comment((place, word))
                && word.split(':').next().and_then(|name| draft.problem.find_item(name)).is_none()
        };
        let marked = if text.contains(['#', '/', '%', '-', ';', '`']) { text } else { "" };
        let end = marked.split_whitespace().enumerate().find(is_comment);
        let words = text.split_whitespace().take(end.map_or(usize::MAX, |it| it.0));
        match heading {
            _ if matches!(end, Some((0, _))) => {}
            None => {
                add_items(&mut draft, words, number)?;
                heading = Some(number);
            }
            Some(heading) => draft.option(words, number).map_err(|halt| {
                let advice = advice_on_option(&draft.problem, text, heading);
                halt.placed(|fault| advice.into_iter().fold(fault, Fault::advising))
            })?,
        }
    }
    Ok(heading.map(|_| draft).ok_or_else(no_items)?)
}

/// Those after a lone `|` are secondary.
pub fn add_items(
    draft: &mut Draft,
    names: impl Iterator<Item = impl AsRef<str>>,
    line: usize,
) -> Result<(), Halt> {
    let mut is_primary = true;
    for name in names {
        match name.as_ref() {
            "|" if is_primary => is_primary = false,
            "|" => return Err(Fault::malformed("there is a second `|`").at_line(line).into()),
            word => {
                let read = read_item(word, is_primary);
                let (name, times) = read.map_err(|cause| {
                    Fault::malformed(format!("{}: {cause}", quoted(word))).at_line(line)
                })?;
                let advice = if name.contains('|') { "put spaces around `|`" } else { COMMENTS };
                draft
                    .item(name, times, line)
                    .map_err(|halt| halt.placed(|fault| fault.advising(advice)))?;
            }
        }
    }
    Ok(())
}

/// A name, after any multiplicity such as `2|` or `1:3|`.
fn read_item(word: &str, is_primary: bool) -> Result<(&str, Times), String> {
    let has_bounds = |(bounds, name): &(&str, &str)| {
        bounds.starts_with(|c: char| c.is_ascii_digit()) && !name.is_empty()
    };
    let Some((bounds, name)) = word.split_once('|').filter(has_bounds) else {
        return Ok((word, if is_primary { Times::ONCE } else { Times::SECONDARY }));
    };
    let (least, most) = bounds.split_once(':').unwrap_or((bounds, bounds));
    match (least.parse(), most.parse()) {
        _ if !is_primary => Err("a secondary item has no multiplicity".into()),
        (Ok(least), Ok(most)) => Ok((name, Times::new(least, most)?)),
        _ => Err("write a multiplicity as `2|a` or `1:3|a`, with numbers below 2^32".into()),
    }
}

/// The likely cause of an unknown item.
fn advice_on_option(problem: &Problem, line: &str, heading: usize) -> Option<String> {
    let words = line.split_whitespace().take(problem.item_count() + 1);
    let mut names = words.filter_map(|word| word.split(':').next());
    let name = names.find(|name| problem.find_item(name).is_none())?;
    let mut known = (0..problem.item_count() as u32).map(|item| problem.item_name(item));
    Some(if let Some(other) = known.find(|known| known.eq_ignore_ascii_case(name)) {
        format!("letter case matters, and line {heading} has {}", quoted(other))
    } else if line.contains([',', ';']) {
        "items are parted by spaces".into()
    } else {
        format!("line {heading} names the items, and {COMMENTS}")
    })
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |primary| self.items(primary).map(|item| self.item_name(item));
        let bar = names(false).next().map(|_| "|");
        let primaries =
            self.items(true).map(|item| match (self.times(item), self.item_name(item)) {
                (Times::ONCE, name) => Cow::from(name),
                (Times { least, most }, name) if least == most => format!("{most}|{name}").into(),
                (Times { least, most }, name) => format!("{least}:{most}|{name}").into(),
            });
        writeln!(
            f,
            "{}",
            primaries.chain(bar.into_iter().chain(names(false)).map(Cow::from)).format(" ")
        )?;
        // A lone line would be parted at its slashes, so an empty comment follows it.
        if self.option_count() == 0 && names(true).chain(names(false)).any(|it| it.contains('/')) {
            f.write_str("|\n")?;
        }
        for option in 0..self.option_count() {
            writeln!(f, "{}", self.entries(option).iter().map(|&it| self.word(it)).format(" "))?;
        }
        // The seal keeps an item such as `#` from being read as a comment.
        let is_hidden = marker(self).is_some_and(|item| !self.holds(item));
        f.write_str(if is_hidden { "|\n" } else { "" })
    }
}
