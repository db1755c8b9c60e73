//! Telling titles, a header and a size line from the first edges.

use unriddle_input::decimal;
use unriddle_input::heading::{MOST_ROWS, is_placeholder, is_title, key};
use unriddle_input::text::is_digits;
use unriddle_runtime::Halt;

use super::columns::{INDICES, is_among, named_ends};
use super::rows::{Entry, Layout};
use super::size_line::{Heading, SizeLine};
use super::source::Table;
use crate::input::Builder;

/// Whether the words are about a graph, as in `Edges:` or `My adjacency list`.
pub fn is_caption(text: &str) -> bool {
    const WORDS: &str = "graph flowchart edge edges edgelist arcs links adjacency matrix network";
    text.split_whitespace().take(20).any(|word| is_among(WORDS, word))
}

fn is_worded(cell: &str) -> bool {
    !decimal::resembles(cell) || !cell.contains(|c: char| c.is_ascii_digit())
}

/// Such as `,0,1` or `index,0,1`, which pandas writes above unnamed columns.
pub fn numbers_columns(row: &Entry<'_>) -> bool {
    let cells = || row.filled().skip(usize::from(is_among(INDICES, row.cell(0))));
    cells().count() > 1 && cells().zip(0..).all(|(cell, at): (_, u32)| cell == at.to_string())
}

/// Whether no other row mentions a cell of this one.
fn stands_apart(table: &Table<'_, '_>, at: usize, builder: &mut Builder<'_>) -> Result<bool, Halt> {
    let row = &table.head[at];
    let width = if row.cells.len() == 3 && !is_worded(row.cell(2)) { 2 } else { 20 };
    let names: Vec<&str> = row.filled().take(width).collect();
    let is_mentioned =
        |other: &Entry<'_>| other.filled().take(width).any(|cell| names.contains(&cell));
    table.all(at + 1, builder.intake, |other| other.cells == row.cells || !is_mentioned(other))
}

enum Role {
    Title,
    Header,
    Data,
}

pub fn find(table: &Table<'_, '_>, builder: &mut Builder<'_>) -> Result<Heading, Halt> {
    let head = &table.head;
    let headed = |at: usize| Heading { rows: at + 1, header: Some(at), size: None };
    let named = |at: &usize| head[*at].link.is_none() && named_ends(&head[*at]).is_some();
    match builder.reading.header {
        Some(false) => return Ok(Heading::default()),
        Some(true) => {
            let at = head.iter().position(|row| row.filled().count() > 1);
            let Some(at) = at else { return Ok(Heading::default()) };
            for above in 0..=at.min(MOST_ROWS) {
                if let Some(heading) = SizeLine::find(table, above, builder)? {
                    return Ok(heading);
                }
            }
            return Ok(headed(at));
        }
        None => {}
    }
    for at in 0..head.len().min(MOST_ROWS) {
        if let Some(heading) = SizeLine::find(table, at, builder)? {
            return Ok(heading);
        }
        // Whatever stands above a header is no edge, unless it is written as one.
        let width = |at: usize| head[at].filled().count();
        let header = (at + 1..head.len().min(MOST_ROWS)).find(named);
        let header = header
            .filter(|&below| !named(&at) && (width(at) != width(below) || head[below].follows_gap));
        if let Some(below) = header.filter(|_| head[at].link.is_none())
            && (width(at) == 1 || stands_apart(table, at, builder)?)
            && stands_apart(table, below, builder)?
        {
            continue;
        }
        match role(table, at, builder)? {
            Role::Title => {}
            Role::Header => return Ok(headed(at)),
            Role::Data => return Ok(Heading { rows: at, ..Heading::default() }),
        }
    }
    Ok(Heading { rows: head.len().min(MOST_ROWS), ..Heading::default() })
}

fn role(table: &Table<'_, '_>, at: usize, builder: &mut Builder<'_>) -> Result<Role, Halt> {
    let row = &table.head[at];
    let later: Vec<_> = table.head[at + 1..].iter().filter(|it| it.cells != row.cells).collect();
    let cells: Vec<&str> = row.filled().take(100).collect();
    let (is_named, are_words) = (named_ends(row).is_some(), cells.iter().all(|it| is_worded(it)));
    let is_plain =
        is_named && are_words && row.filled().any(|it| ["from", "source"].contains(&&*key(it)));
    if later.is_empty() || row.is_tight || row.attributes.is_some() {
        return Ok(if is_plain && row.link.is_none() { Role::Header } else { Role::Data });
    }
    let doubt =
        |first| Err(row.doubt(first, "an edge").settled_by("header", &["yes", "no"]).into());
    let edges = || later.iter().filter(|it| it.filled().count() > 1);
    let names = || edges().flat_map(|it| it.filled().take(2));
    let are_numbers = edges().count() > 0 && names().all(|name| !is_worded(name));
    let is_delimited = matches!(table.layout, Some(Layout::Delimited(_)));
    if is_delimited && numbers_columns(row) {
        let is_repeated = later.len() + at + 1 < table.head.len();
        return match row.cell(0) {
            "0" if later.len() > 1 && (is_repeated || stands_apart(table, at, builder)?) => {
                doubt("the numbers of the columns")
            }
            corner if corner != "0" && later.iter().all(|it| is_digits(it.cell(0))) => {
                Ok(Role::Header)
            }
            _ => Ok(Role::Data),
        };
    }
    if is_named && cells.len() > 2 && are_words && is_delimited {
        return Ok(Role::Header);
    }
    if !stands_apart(table, at, builder)? {
        return Ok(Role::Data);
    }
    let text = String::from_iter(cells.iter().flat_map(|it| it.chars().take(200).chain([' '])));
    let is_header_wide =
        |it: &&&Entry<'_>| it.filled().count().abs_diff(cells.len()) <= usize::from(is_named);
    let is_as_wide = row.link.is_some() == later[0].link.is_some()
        && edges().any(|it| is_header_wide(&it) || it.cells.len() == row.cells.len());
    if table.layout.is_none() || row.link.is_some() {
        return Ok(if is_plain { Role::Header } else { Role::Data });
    }
    if cells.len() == 1 || !is_as_wide && !is_named {
        let words = text.split_whitespace().count();
        let is_one_cell = cells.len() == 1 || later[0].link.is_some();
        // Among spaces, many words may be two names.
        let is_long = words > 2 && (is_one_cell || names().all(|name| name.chars().count() == 1))
            || words > 1 && later[0].follows_gap;
        let heads_words = later.len() > 1
            && later[0].filled().all(is_worded)
            && later[1].filled().any(|it| !is_worded(it));
        let is_plainly_title =
            is_caption(&text) || text.ends_with(": ") || is_long || are_numbers || heads_words;
        return match cells.len() {
            _ if is_title(&text) && is_plainly_title && text.trim().chars().count() > 1 => {
                Ok(Role::Title)
            }
            1 => {
                let doubt = row.doubt("a heading", "a vertex of its own");
                Err(doubt.advising("remove it").settled_by("header", &["no"]).into())
            }
            _ if are_words && is_delimited => doubt("a header"),
            _ => Ok(Role::Data),
        };
    }
    let stem = |name: &str| key(name).replace(char::is_numeric, "");
    let is_letter = |name: &str| name.chars().count() == 1;
    let are_letters = cells[..2].iter().all(|it| is_letter(it)) && names().all(is_letter);
    let is_alike =
        are_letters || cells[..2].iter().all(|cell| names().any(|it| stem(it) == stem(cell)));
    let heads_numbers =
        cells.len() > 2 && edges().any(|it| it.filled().skip(2).any(|it| !is_worded(it)));
    match () {
        _ if !are_words || cells.len() == 3 && is_placeholder(cells[2]) => Ok(Role::Data),
        _ if are_numbers || heads_numbers || is_named && !is_alike => Ok(Role::Header),
        _ if is_alike && !(are_letters && (is_named || cells[..2] == ["x", "y"])) => Ok(Role::Data),
        _ => doubt("a header"),
    }
}
