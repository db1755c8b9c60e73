//! The Graph Modelling Language: nested lists of keys and values.

use quick_xml::escape::unescape;
use unriddle_input::Fault;
use unriddle_input::text::quoted;
use unriddle_runtime::Halt;

use super::{line_ends, second_graph};
use crate::input::names::NameTable;
use crate::input::refusals::{MOST_DEPTH, malformed, too_deep};
use crate::input::repeats::Listing;
use crate::input::{Builder, Repeats, Way};

/// Words, brackets and strings with their quotes, each with its line.
fn tokens(mut rest: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut line = 1;
    std::iter::from_fn(move || {
        loop {
            let start = rest.trim_start();
            line += line_ends(&rest[..rest.len() - start.len()]);
            let length = match start.bytes().next()? {
                b'#' => start.find(['\n', '\r']),
                b'"' => start[1..].find('"').map(|last| last + 2),
                b'[' | b']' => Some(1),
                _ => start.find(|c: char| c.is_whitespace() || "[]\"".contains(c)),
            };
            let token;
            (token, rest) = start.split_at(length.unwrap_or(start.len()));
            line += line_ends(token);
            if !token.starts_with('#') {
                return Some((line, token));
            }
        }
    })
}

pub fn resembles(text: &str) -> bool {
    let first: Vec<&str> = tokens(text).take(20).map(|token| token.1).collect();
    let opens = |pair: &[&str]| pair == ["graph", "["];
    let is_preamble = |pair: &&[&str]| pair[0].bytes().all(|byte| byte.is_ascii_alphabetic());
    first.chunks(2).take_while(is_preamble).any(opens)
}

/// Gives each value its line and the keys that lead to it. A list's value is `]`, at its end.
fn walk<'t>(
    text: &'t str,
    mut each: impl FnMut(usize, &[&'t str], &'t str) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let (mut tokens, mut keys) = (tokens(text), Vec::new());
    while let Some((line, key)) = tokens.next() {
        let mut value = key;
        if key != "]" || keys.is_empty() {
            let is_key = key.starts_with(|c: char| c.is_alphabetic() || c == '_');
            let next = tokens.next().filter(|next| is_key && next.1 != "]");
            value = next.ok_or_else(|| Fault::expected(line, key, "a key with a value"))?.1;
            keys.push(key);
        }
        if keys.len() > MOST_DEPTH {
            return Err(too_deep(line).into());
        }
        if value != "[" {
            each(line, &keys, value)?;
            keys.pop();
        }
    }
    let unclosed = |key| Fault::malformed(format!("the list {} is not closed", quoted(key)));
    keys.pop().map_or(Ok(()), |key| Err(unclosed(key).into()))
}

/// Vertices go by their labels if all have one of their own, and otherwise by their ids.
pub fn read(text: &str, builder: &mut Builder<'_>) -> Result<(), Halt> {
    let (mut labels, mut way, mut is_read) = (NameTable::default(), Way::Unsaid, false);
    let (mut id, mut label) = (None, None);
    walk(text, |line, keys, value| {
        builder.intake.tick()?;
        match (keys, value.trim_matches('"')) {
            (["graph", ..], _) if is_read => Err(second_graph(line))?,
            (["graph"], _) => is_read = true,
            (["graph", "directed"], flag) => way = Way::of(flag != "0"),
            (["graph", "multigraph"], "1") => builder.listing = Listing::Declared(Repeats::Keep),
            (["graph", "node", "id"], text) => id = Some(text),
            (["graph", "node", "label"], text) => label = Some(text),
            (["graph", "node"], _) => {
                let id = id.take().ok_or_else(|| malformed(line, "a node has no `id`"))?;
                if builder.names.len() > builder.vertex(line, id)? as usize {
                    Err(malformed(line, format!("a second node has the id {}", quoted(id))))?;
                }
                if let Some(label) = label.take() {
                    let label = unescape(label).unwrap_or(label.into());
                    if let Err(Halt::Limit(limit)) = labels.add(line, &label, builder.intake) {
                        return Err(limit.into());
                    }
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    let (mut ends, mut weight, mut own_way) = ([None; 2], None, None);
    walk(text, |line, keys, value| {
        builder.intake.tick()?;
        match (keys, value.trim_matches('"')) {
            (["graph", "edge", end @ ("source" | "target")], id) => {
                let unknown = || malformed(line, format!("no node has the id {}", quoted(id)));
                ends[usize::from(*end == "target")] =
                    Some(builder.names.find(id).ok_or_else(unknown)?);
            }
            (["graph", "edge", "directed"], flag) => own_way = Some(Way::of(flag != "0")),
            (["graph", "edge", name], text) if builder.weights.picks(line, name, text) => {
                weight = Some(text);
            }
            (["graph", "edge"], _) => {
                let [Some(from), Some(to)] = std::mem::take(&mut ends) else {
                    return Err(malformed(line, "an edge lacks its `source` or `target`").into());
                };
                builder.add(line, [from, to], own_way.take().unwrap_or(way), weight.take())?;
            }
            _ => {}
        }
        Ok(())
    })?;
    if labels.len() == builder.names.len() {
        builder.names = labels;
    }
    Ok(())
}
