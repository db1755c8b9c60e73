//! A grid that is pasted from code, as plain rows.

use super::{is_filler, is_square};
use crate::Fault;
use crate::literal::{self, Literal, Shape};
use crate::text::quoted;

pub(super) fn has_brackets(text: &str) -> bool {
    ['[', '(', '{'].into_iter().any(|bracket| text.contains(bracket))
}

/// The items of a list such as `["1,2", "3,0"]`, in which each string is a row.
pub(super) fn quoted_rows(data: Literal<'_>) -> Option<impl Iterator<Item = Literal<'_>>> {
    let is_row =
        |item: Literal<'_>| item.shape == Shape::Quoted && item.word().trim().contains(is_filler);
    (data.items().nth(1).is_some() && data.items().all(is_row)).then(|| data.items())
}

/// Refuses what is no list, and takes the grid out of a list that holds only it.
pub(super) fn outermost(mut data: Literal<'_>) -> Result<Literal<'_>, Fault> {
    loop {
        if data.shape != Shape::List {
            return Err(data.expected("a list of rows"));
        }
        let mut items = data.items();
        match (items.next(), items.next()) {
            (Some(only), None) if only.items().next().is_some_and(|row| !row.is_scalar()) => {
                data = only;
            }
            _ => return Ok(data),
        }
    }
}

pub(super) fn outside_rows(item: Literal<'_>) -> Fault {
    let cause = format!("{} is outside the rows' brackets", quoted(item.text));
    Fault::malformed(cause).at_line(item.line)
}

/// Rewrites nested lists as rows that end in `/`, and unwraps a flat one. Other text is left alone.
pub fn without_brackets(mut text: String, sized: bool) -> Result<String, Fault> {
    if !has_brackets(&text) {
        return Ok(text);
    }
    if text.contains("]/") || text.contains("] /") {
        text = text.replace('/', "\n");
    }
    let Some(data) = literal::find(&text)? else { return Ok(text) };
    let data = outermost(data)?;
    let mut plain = String::new();
    if data.items().all(|item| item.is_scalar()) {
        add_cells(data, &mut plain);
        return unwrap_lines(plain, sized);
    }
    // In `[1][2]` above `[3][ ]`, the brackets draw cells, not rows.
    let is_cell = |item: Literal<'_>| !inside(item).trim().contains(is_filler);
    let draws_cells = inside(data).len() == data.text.len() && data.items().all(is_cell);
    let mut line = data.line;
    for item in data.items() {
        if item.shape != Shape::List {
            return Err(outside_rows(item));
        }
        if draws_cells {
            plain.push(if line < item.line { '\n' } else { ' ' });
            line = item.line;
            plain.push_str(Some(inside(item).trim()).filter(|it| !it.is_empty()).unwrap_or("_"));
        } else {
            add_cells(item, &mut plain);
            plain.push('/');
        }
    }
    Ok(if draws_cells { plain } else { plain.replace('\n', " ") })
}

/// A list's text without its brackets. Several lists side by side have none of their own.
fn inside(list: Literal<'_>) -> &str {
    let text = list.text.trim();
    let first = list.items().next().filter(|first| first.shape == Shape::List);
    let is_bare = first.is_some_and(|first| first.text.as_ptr() == text.as_ptr());
    let body = text.strip_prefix(['[', '(', '{']).and_then(|it| it.strip_suffix([']', ')', '}']));
    body.filter(|_| !is_bare).unwrap_or(list.text)
}

/// The cells as they are written, since an empty one at the end may be a blank.
fn add_cells(list: Literal<'_>, plain: &mut String) {
    let body = inside(list);
    match has_brackets(body) || body.contains("//") {
        true => list.items().for_each(|cell| plain.extend([cell.text, ","])),
        false => plain.push_str(body),
    }
}

/// NumPy breaks a long flat list at about 75 characters, and those breaks are not rows.
fn unwrap_lines(list: String, sized: bool) -> Result<String, Fault> {
    const WRAPPED_WIDTHS: std::ops::RangeInclusive<usize> = 60..=80;
    let wrapped =
        list.split_once('\n').is_some_and(|(line, _)| WRAPPED_WIDTHS.contains(&line.len()));
    if !wrapped || list.contains(['/', ';']) {
        return Ok(list);
    }
    let filled = |line: &str| line.split(is_filler).filter(|cell| !cell.is_empty()).count();
    let mut counts = list.trim().lines().map(filled);
    let (rows, cols) = (list.trim().lines().count(), counts.next().unwrap_or(0));
    if !sized && rows > 1 && rows != cols && counts.all(|count| count == cols) {
        if !is_square(rows * cols) {
            return Ok(list);
        }
        let fault = Fault::ambiguous("this", format!("a {rows}x{cols} board"), "a wrapped list");
        return Err(fault.settled_by("size", &[]));
    }
    Ok(list.replace('\n', " "))
}
