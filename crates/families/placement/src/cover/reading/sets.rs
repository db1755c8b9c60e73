//! The options alone: a list or dict of sets from code, or a set on each line.

use std::borrow::Cow;

use unriddle_input::Fault;
use unriddle_input::lines::{is_comment, is_filler, rows};
use unriddle_input::literal::{Literal, Shape};
use unriddle_input::text::{is_separator, quoted};
use unriddle_runtime::{Control, Halt};

use super::draft::Draft;
use crate::cover::problem::{Times, is_name};

const LONGEST_NAME: usize = 1000;

/// A list's items, or a dict's values.
pub fn options(data: Literal<'_>) -> impl Iterator<Item = Result<Literal<'_>, Fault>> + Clone {
    let (is_dict, is_list) = (data.shape == Shape::Dict, data.shape == Shape::List);
    let values = is_dict.then(|| data.entries().map(|entry| Ok(entry?.1)));
    let items = is_list.then(|| data.items().map(Ok));
    values.into_iter().flatten().chain(items.into_iter().flatten())
}

/// Whether it starts with lines such as `A = {1, 4}`.
pub fn are_assigned(text: &str) -> bool {
    let lines = rows(text).filter(|line| !is_filler(line.text) && !is_comment(line.text));
    let is_set = |line: &str| line.contains('=') && line.matches(['{', '[', '(']).count() == 1;
    lines.take(2).filter(|line| is_set(line.text)).count() == 2
}

/// Refuses an option that is no set.
pub fn set(option: Literal<'_>) -> Result<Literal<'_>, Fault> {
    if option.shape == Shape::List {
        return Ok(option);
    }
    let cause = format!("the option {} is not a set or list of items", quoted(option.text));
    Err(Fault::malformed(cause).at_line(option.line))
}

/// A tuple is named without its spaces.
pub fn item_name(item: Literal<'_>) -> Cow<'_, str> {
    match item.is_scalar() {
        true => escaped(item.word()),
        false => escaped(item.text.replace(", ", ",").into()),
    }
}

/// What a name cannot hold is written as in a URL, so that different names stay different.
pub fn escaped(name: Cow<'_, str>) -> Cow<'_, str> {
    if is_name(&name) || name.len() > LONGEST_NAME {
        return name;
    }
    let piece = |c: char| match is_name(c.encode_utf8(&mut [0; 4])) {
        true => c.to_string(),
        false => format!("%{:02X}", c as u32),
    };
    name.chars().map(piece).collect()
}

fn add<'a>(
    draft: &mut Draft,
    names: impl Iterator<Item = Cow<'a, str>>,
    line: usize,
) -> Result<(), Halt> {
    let mut words = Vec::new();
    for name in names {
        if draft.problem.find_item(&name).is_none() {
            draft.item(&name, Times::ONCE, line)?;
        }
        draft.intake.keep_block(name.len())?;
        draft.intake.push(&mut words, name)?;
        if words.len() > draft.problem.item_count() {
            break;
        }
    }
    draft.option(words.iter(), line)?;
    let blocks: usize = words.iter().map(|word| word.len() + 24).sum();
    draft.intake.release(blocks + words.capacity() * size_of::<Cow<'_, str>>());
    Ok(())
}

fn finished(draft: Draft) -> Result<Draft, Halt> {
    match draft.problem.item_count() {
        0 => Err(Fault::malformed("there is no item to cover").into()),
        _ => Ok(draft),
    }
}

pub fn from_code(data: Literal<'_>, control: &Control) -> Result<Draft, Halt> {
    let (mut draft, mut nesting) = (Draft::new(control), None);
    for option in options(data) {
        let option = set(option?)?;
        // `["A", [1, 4]]` is a name and a set, and `{"items": [1], "options": [[1]]}` is a record.
        let mut kinds = option.items().map(|item| item.text.starts_with(['[', '{']));
        if let Some(kind) = kinds.next()
            && (*nesting.get_or_insert(kind) != kind || kinds.any(|other| other != kind))
        {
            let fault = Fault::doubt(option.line, option.text, "one option", "a group of them");
            let advice =
                "give only a list or dict of sets, with any item of several parts as a tuple";
            return Err(fault.advising(advice).into());
        }
        if let Some(long) = option.items().find(|item| item.text.len() > LONGEST_NAME) {
            let cause = format!("a pasted item has {LONGEST_NAME} characters at most");
            return Err(Fault::too_large(cause).at_line(long.line).into());
        }
        add(&mut draft, option.items().map(item_name), option.line)?;
    }
    finished(draft)
}

/// A line may start with a label and a colon, as in `A: 1 4 7`.
pub fn from_lines(text: &str, control: &Control) -> Result<Draft, Halt> {
    let mut draft = Draft::new(control);
    for line in rows(text).filter(|line| !is_filler(line.text) && !is_comment(line.text)) {
        let items = line.text.split_once([':', '=']).map_or(line.text, |it| it.1);
        let items = items.trim().trim_end_matches(['}', ']', ',']);
        let items = items.strip_prefix(['{', '[']).unwrap_or(items);
        if items.contains(['{', '[', '(']) {
            return Err(Fault::expected(line.number, line.text, "one flat set").into());
        }
        let names = items.split(is_separator).filter(|name| !name.is_empty());
        add(&mut draft, names.map(Cow::from), line.number)?;
    }
    finished(draft)
}
