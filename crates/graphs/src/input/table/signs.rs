//! The signs that shape a typed line: quotes, brackets, links, bullets and comments.

use std::borrow::Cow;

use unriddle_input::text::is_digits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Dash,
    Arrow,
    /// An entry holds it as an arrow, with its ends swapped.
    Back,
    Both,
}

/// A link comes before those that it starts with.
pub const LINKS: [(&str, Link); 15] = [
    ("<->", Link::Both),
    ("<=>", Link::Both),
    ("↔", Link::Both),
    ("<--", Link::Back),
    ("<-", Link::Back),
    ("←", Link::Back),
    ("=>", Link::Arrow),
    ("-->", Link::Arrow),
    ("->", Link::Arrow),
    ("→", Link::Arrow),
    ("---", Link::Dash),
    ("--", Link::Dash),
    ("-", Link::Dash),
    ("–", Link::Dash),
    ("—", Link::Dash),
];

/// The characters outside quotes and brackets, with their offsets.
pub fn outside(text: &str) -> impl Iterator<Item = (usize, char)> + Clone {
    let (mut in_quotes, mut depth) = (false, 0usize);
    text.char_indices().filter(move |&(_, c)| {
        match c {
            '"' => in_quotes = !in_quotes,
            _ if in_quotes => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => return depth == 0,
        }
        false
    })
}

/// The parts that are not empty, trimmed.
pub fn split(
    text: &str,
    is_gap: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = &str> + Clone {
    let (gaps, mut start) = (outside(text).filter(move |&(_, c)| is_gap(c)), 0);
    let parts = gaps.chain([(text.len(), ' ')]).map(move |(offset, c)| {
        text[std::mem::replace(&mut start, offset + c.len_utf8())..offset].trim()
    });
    parts.filter(|part| !part.is_empty())
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    split(text, char::is_whitespace)
}

/// As in the rows of a table, a cell is owned exactly if it was in quotes.
pub fn unquote(cell: &str) -> Cow<'_, str> {
    let inner = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    inner.map_or(cell.into(), |inner| inner.replace("\"\"", "\"").into())
}

/// Cuts off a comment whose mark stands between spaces.
pub fn without_comment(line: &str) -> &str {
    if !line.contains('#') && !line.contains("//") {
        return line.trim();
    }
    let starts_comment = |&(offset, c): &(usize, char)| {
        c.is_whitespace()
            && ["# ", "// "].iter().any(|it| line[offset + c.len_utf8()..].starts_with(it))
    };
    outside(line).find(starts_comment).map_or(line, |(offset, _)| &line[..offset]).trim()
}

/// Cuts off a list's `- ` or `1. `, or R's `[1,] `, if an edge is left.
pub fn without_bullet(line: &str) -> &str {
    let Some((bullet, rest)) = line.split_once(' ') else { return line };
    let number = bullet.strip_suffix(['.', ')']);
    let number = number.or(bullet.strip_prefix('[').and_then(|it| it.strip_suffix(",]")));
    let is_bullet = ["-", "*", "•"].contains(&bullet) || number.is_some_and(is_digits);
    let rest = rest.trim_start();
    let (first, second) = (words(rest).next().unwrap_or_default(), words(rest).nth(1));
    let is_edge = second.is_some() || first.contains(',') || split_link(rest).is_some();
    let starts_with_link = LINKS.iter().any(|link| link.0 == first);
    if is_bullet && is_edge && !first.ends_with('.') && !starts_with_link { rest } else { line }
}

/// Splits `a-b` or `a -> b 3` at its link. A hyphen that is part of a name or a sign is none.
pub fn split_link(text: &str) -> Option<(&str, Link, &str)> {
    let mut hyphens = Vec::new();
    let may_link = |&(offset, c): &(usize, char)| offset > 0 && "<↔←=-→–—".contains(c);
    for (offset, _) in outside(text).filter(may_link) {
        let Some(&(mark, link)) = LINKS.iter().find(|it| text[offset..].starts_with(it.0)) else {
            continue;
        };
        let (before, after) = (&text[..offset], &text[offset + mark.len()..]);
        let is_spaced =
            before.ends_with(char::is_whitespace) && after.starts_with(char::is_whitespace);
        if link != Link::Dash || mark.chars().count() > 1 || is_spaced {
            return Some((before.trim(), link, after.trim()));
        }
        if hyphens.len() < 2 {
            hyphens.push((before, link, after));
        }
    }
    hyphens.first()?;
    let first_word = words(text).next()?;
    hyphens.retain(|(before, ..)| before.len() + 1 < first_word.len());
    // The hyphen in `5e-01` is a sign.
    let is_number = first_word.contains('.') && first_word.parse::<f64>().is_ok();
    if let ([only], false) = (&hyphens[..], is_number) { Some(*only) } else { None }
}
