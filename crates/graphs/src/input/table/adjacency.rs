//! Lists of neighbours: `a: b c`, `a -> b, c`, and NetworkX's `a b c`.

use std::hash::BuildHasher;

use foldhash::HashSet;
use foldhash::quality::FixedState;
use unriddle_input::Fault;
use unriddle_input::heading::is_title;
use unriddle_input::table::DELIMITERS;
use unriddle_input::text::is_separator;
use unriddle_runtime::Halt;

use super::heading::is_caption;
use super::rows::{Entry, Layout, SAMPLE, Sheet};
use super::signs::{Link, outside, split, split_link, unquote, words};
use super::source::Table;
use crate::input::look_alikes::Spelling;
use crate::input::repeats::{Listing, imbalance};
use crate::input::weight::is_number;
use crate::input::{Builder, Way};

/// A vertex, whether an arrow or a colon follows it, and its neighbours.
fn split_head(line: &str) -> Option<(&str, Way, &str)> {
    let start = &line[..line.floor_char_boundary(30_000)];
    let colon = outside(start).find(|it| it.1 == ':').map(|it| it.0);
    let head = &start[..colon.unwrap_or(start.len())];
    let (head, way, rest) = match split_link(head) {
        Some((head, Link::Arrow, _)) => {
            let tip = line[head.len()..].trim_start().trim_start_matches(['-', '=', '→']);
            (head, Way::Directed, tip.trim_start_matches('>'))
        }
        _ => (head.trim(), Way::Unsaid, &line[colon? + 1..]),
    };
    (!head.is_empty() && outside(head).all(|it| !DELIMITERS.contains(&it.1)))
        .then_some((head, way, rest))
}

/// Whether most lines name a vertex before a colon or an arrow, and then its neighbours.
pub fn has_heads(sheet: Sheet<'_>, is_asked: bool) -> bool {
    let sample: Vec<_> = sheet.lines().take(SAMPLE).map(|line| split_head(line.text)).collect();
    let heads: Vec<_> = sample.iter().flatten().collect();
    let are_most = heads.len() * 2 > sample.len();
    if !are_most || is_asked || matches!(sheet.layout, Layout::Several { .. }) {
        return is_asked && are_most;
    }
    if heads.iter().any(|it| it.1 == Way::Directed) {
        let is_name = |it: &str| !is_number(it) && split_link(it).is_none();
        return heads.iter().any(|it| split(it.2, |c| c == ',').skip(1).take(SAMPLE).any(is_name));
    }
    // `a-b: 3` and `a b: 3` are edges, and `10:30 11:00` has colons in its names.
    let is_edge = |it: &&(&str, Way, &str)| {
        is_number(it.2.trim()) && (split_link(it.0).is_some() || words(it.0).count() == 2)
    };
    let is_spaced = |it: &&(&str, Way, &str)| it.2.is_empty() || it.2.starts_with([' ', '\t']);
    let are_distinct = HashSet::from_iter(heads.iter().map(|it| it.0)).len() == heads.len();
    let has_one_colon =
        heads.len() > 1 && are_distinct && heads.iter().all(|it| !it.2.contains(':'));
    !heads.iter().any(is_edge) && (has_one_colon || heads.iter().all(is_spaced))
}

pub fn read_headed(sheet: Sheet<'_>, builder: &mut Builder<'_>) -> Result<(), Halt> {
    let is_heading = |text: &str| match split_head(text) {
        Some((head, _, rest)) => rest.is_empty() && is_caption(head) && !head.starts_with('"'),
        None => is_caption(text) || is_title(text) && words(text).nth(2).is_some(),
    };
    let skipped = usize::from(builder.reading.header == Some(true));
    let lines = sheet.lines().skip(skipped).skip_while(|line| is_heading(line.text));
    let (mut has_spaces, mut is_bare) = (false, true);
    for line in lines.clone() {
        let fault =
            || Fault::expected(line.number, line.text, "a vertex, a colon and its neighbours");
        let (head, _, rest) = split_head(line.text).ok_or_else(fault)?;
        has_spaces |= words(head).nth(1).is_some() || outside(rest).any(|it| it.1 == ',');
        is_bare &= rest.is_empty() && head.starts_with('"');
        builder.vertex(line.number, &unquote(head))?;
    }
    if is_bare {
        builder.spelling = Spelling::Exact;
    }
    if builder.reading.format.is_none() {
        builder.listing = Listing::Neighbours;
    }
    let heads = builder.names.len();
    for (line, (head, way, rest)) in lines.filter_map(|it| Some((it.number, split_head(it.text)?)))
    {
        let rest = rest.trim();
        let listed = rest.strip_prefix(['[', '{']).and_then(|it| it.strip_suffix([']', '}']));
        let by_commas = has_spaces && listed.is_none();
        let is_gap = |c| if by_commas { c == ',' || c == ';' } else { is_separator(c) };
        for item in split(listed.unwrap_or(rest), is_gap) {
            let is_head =
                |name: &str| builder.names.find(name).is_some_and(|it| (it as usize) < heads);
            let weighted = item
                .strip_suffix(')')
                .and_then(|it| it.rsplit_once('('))
                .or(item.rsplit_once([':', '=']));
            let weighted =
                weighted.filter(|it| !is_head(item) && !it.0.is_empty() && is_number(it.1.trim()));
            let (name, weight) =
                weighted.map_or((item, None), |(name, weight)| (name.trim(), Some(weight)));
            let is_marked = outside(name).count() < name.chars().count()
                || name.contains([':', '-', '>', '\'']);
            let may_weigh = words(name).last().is_some_and(is_number)
                && (!is_number(head) || name.contains([' ', '.']));
            let is_nothing = ["none", "null"].iter().any(|it| name.eq_ignore_ascii_case(it));
            if !is_head(name) && !name.starts_with('"') && (is_marked || may_weigh || is_nothing) {
                let doubt = Fault::doubt(line, name, "a neighbour", "a weight or a remark");
                Err(doubt.advising("quote a name, and write a weight as in `b(3)`"))?;
            }
            builder.join(line, [&unquote(head), &unquote(name)], way, weight)?;
        }
    }
    Ok(())
}

/// Whether rows with no colon list neighbours: each vertex starts one row, and some row is no edge.
pub fn resembles(table: &Table<'_, '_>, builder: &mut Builder<'_>) -> Result<bool, Halt> {
    let may_list = table.head.iter().all(|row| !row.is_tight && row.attributes.is_none());
    // A number above pairs is likelier a size.
    let is_pair =
        |(at, row): (usize, &Entry<'_>)| row.cells.len() == 2 || at == 0 && row.cells.len() == 1;
    let has_header = builder.reading.header == Some(true);
    if !may_list || has_header || table.head.iter().enumerate().all(is_pair) {
        return Ok(false);
    }
    let has_links = table.head.iter().any(|row| row.link.is_some());
    let hash = |name: &str| FixedState::default().hash_one(name);
    let mut heads = Vec::new();
    for row in (table.entries)() {
        builder.intake.push(&mut heads, hash(row?.cell(0)))?;
        if heads.len() == SAMPLE && HashSet::from_iter(&heads).len() < SAMPLE {
            return Ok(false);
        }
    }
    heads.sort_unstable();
    // The balance is 0 if every neighbour lists its vertex in turn.
    let (mut balance, mut widths, mut has_names) = (0u64, [usize::MAX, 0], false);
    let is_closed = heads.is_sorted_by(|a, b| a < b)
        && table.all(0, builder.intake, |row| {
            let (head, width) = (row.cell(0), row.filled().count());
            widths = [widths[0].min(width), widths[1].max(width)];
            has_names |= width > 2 && !is_number(row.cell(2));
            row.filled().skip(1).all(|other| {
                balance = balance.wrapping_add(imbalance(head, other));
                (other != head || widths != [3, 3] || has_names)
                    && heads.binary_search(&hash(other)).is_ok()
            })
        })?;
    builder.intake.release(size_of::<u64>() * heads.capacity());
    match widths {
        _ if !is_closed || widths[1] < 2 => Ok(false),
        _ if has_names && !has_links => Ok(true),
        [3, 3] if balance == 0 => {
            let doubt = Fault::ambiguous("these rows", "weighted edges", "lists of neighbours");
            Err(doubt.at_line(table.head[0].line).settled_by("format", &["edges", "adjacency"]))?
        }
        [least, most] => Ok(!has_links && (balance == 0 || least == 1 || least < most && most > 3)),
    }
}

pub fn read(table: &Table<'_, '_>, builder: &mut Builder<'_>) -> Result<(), Halt> {
    for row in (table.entries)().skip(usize::from(builder.reading.header == Some(true))) {
        let row = row?;
        if row.link.is_some() || row.attributes.is_some() {
            Err(row.fault("is an edge, not a list of neighbours"))?;
        }
        let from = builder.vertex(row.line, row.cell(0))?;
        for name in row.filled().skip(1) {
            let to = builder.vertex(row.line, name)?;
            builder.add(row.line, [from, to], Way::Unsaid, None)?;
        }
    }
    Ok(())
}
