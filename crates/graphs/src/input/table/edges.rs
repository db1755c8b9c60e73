//! A row for each edge.

use std::borrow::Cow;

use unriddle_input::Fault;
use unriddle_input::literal::{Literal, Shape};
use unriddle_input::text::is_digits;
use unriddle_runtime::Halt;

use super::columns::{Columns, end_named};
use super::heading;
use super::rows::{Entry, Layout, is_cell_name};
use super::signs::Link;
use super::source::Table;
use crate::input::look_alikes::Spelling;
use crate::input::weight::is_number;
use crate::input::{Builder, Format, Way};

fn is_quoted(entry: &Entry<'_>) -> bool {
    entry.cells.iter().take(2).all(|cell| matches!(cell, Cow::Owned(_)))
}

/// A whole number as NumPy prints or saves a float, `3.` or `3.000000e+00`, is just its digits.
fn plain_name(cell: &str) -> Cow<'_, str> {
    let is_float = cell.ends_with('.') || cell.contains('.') && cell.contains("e+");
    let number = is_float.then(|| cell.parse::<f64>().ok()).flatten();
    let whole = number.filter(|it| it.fract() == 0.0 && it.abs() < 1e15);
    whole.map_or(cell.into(), |it| it.to_string().into())
}

pub fn read(table: &Table<'_, '_>, way: Way, builder: &mut Builder<'_>) -> Result<(), Halt> {
    let heading = heading::find(table, builder)?;
    let (header, sample) =
        (heading.header.map(|row| &table.head[row]), &table.head[heading.rows..]);
    if header.is_none() && builder.reading.format.is_none() && builder.reading.columns.is_none() {
        check_shape(sample)?;
    }
    let columns = &Columns::find(header, sample, table, builder)?;
    match sample.first() {
        Some(first) if first.is_tight && is_quoted(first) => builder.spelling = Spelling::Exact,
        Some(first) if first.link.is_some() => builder.spelling = Spelling::Linked,
        _ => {}
    }
    let has_arrows =
        builder.reading.directed || sample.iter().any(|it| it.link == Some(Link::Arrow));
    // Without a header, a row that lacks a weight may be something else than an edge.
    let (mut weighted, mut bare, mut edges) = (None, None, 0);
    for entry in (table.entries)().skip(heading.rows) {
        let entry = &entry?;
        builder.intake.tick()?;
        if header.is_some_and(|header| header.cells == entry.cells) {
            continue;
        }
        if entry.filled().count() == 1 && table.layout.is_some() {
            lone(entry, sample, table.layout, builder)?;
            continue;
        }
        let ends = columns.ends.map(|column| entry.cell(column));
        let cell = columns.weight.map(|column| entry.cell(column));
        let cell = cell.filter(|&it| !it.is_empty() && (it != "None" || table.layout.is_some()));
        let is_named = header.is_some() || builder.reading.columns.is_some();
        if ends.contains(&"")
            || !columns.covers(entry)
            || !is_named && cell.is_some_and(|it| !is_number(it))
        {
            return Err(not_an_edge(entry).into());
        }
        if table.layout.is_some() {
            check_names(entry, columns)?;
        }
        if matches!(table.layout, Some(Layout::Delimited(_))) && builder.reading.format.is_none() {
            check_missing(entry, columns)?;
        }
        let is_plain = entry.link.is_some() && !is_digits(ends[1]) || entry.ends_empty;
        weighted = weighted.or(cell.map(|_| entry.line));
        if cell.is_none() && !is_named && !is_plain {
            bare.get_or_insert_with(|| (entry.line, entry.shown()));
        }
        let listed = entry.attributes.map(|data| weight(&data, builder)).transpose()?.flatten();
        let weight = listed.as_deref().or(cell);
        let [from, to] =
            ends.map(|end| if entry.link.is_some() { end.into() } else { plain_name(end) });
        let way = match entry.link {
            Some(Link::Arrow) => Way::Directed,
            Some(Link::Both) if has_arrows => Way::Directed,
            _ => columns.way(entry).unwrap_or(way),
        };
        builder.join(entry.line, [&from, &to], way, weight)?;
        if entry.link == Some(Link::Both) && has_arrows && from != to {
            builder.join(entry.line, [&to, &from], way, weight)?;
        }
        edges += 1;
    }
    if let (Some(other), Some((line, row)), None) =
        (weighted, bare, &builder.reading.default_weight)
    {
        let subject = format!("{row}, with a cell fewer than line {other},");
        let doubt =
            Fault::ambiguous(subject, "a row of an adjacency list", "an edge with no weight");
        Err(doubt.at_line(line).settled_by("default_weight", &[]).or_by("format", &["adjacency"]))?;
    }
    if edges == 0 && builder.names.len() > 0 && table.layout.is_some() {
        Err(Fault::malformed("the list has no edges"))?;
    }
    heading.size.map_or(Ok(()), |size| size.add_lone_vertices(builder))
}

fn not_an_edge(entry: &Entry<'_>) -> Fault {
    let fault = entry.fault("is not an edge: two names, and perhaps a weight");
    if entry.filled().count() <= 2 {
        return fault;
    }
    let fault = fault.advising("quote a name with spaces");
    fault.settled_by("columns", &[]).or_by("format", &["adjacency"])
}

/// A row with one name is a vertex, unless it may be a caption or half an edge.
fn lone(
    entry: &Entry<'_>,
    sample: &[Entry<'_>],
    layout: Option<Layout>,
    builder: &mut Builder<'_>,
) -> Result<(), Halt> {
    let name = entry.filled().next().unwrap_or_default();
    let mut others = sample.iter().filter(|it| it.cells.len() > 1).map(|it| it.cell(0));
    let is_alike = match name.chars().count() {
        _ if is_digits(name) => name != "0" && others.all(is_digits),
        1 => {
            name.starts_with(char::is_alphabetic) && others.all(|other| other.chars().count() == 1)
        }
        _ => false,
    };
    let is_whole = entry.cells.len() == 1 && !entry.ends_empty;
    let is_said =
        builder.reading.format == Some(Format::Edges) || builder.reading.header == Some(false);
    if !(is_said || is_alike && is_whole || layout == Some(Layout::Linked) && is_quoted(entry)) {
        let doubt =
            Fault::doubt(entry.line, name, "a caption or half an edge", "a vertex of its own");
        Err(doubt.advising("remove or complete it").settled_by("format", &["edges"]))?;
    }
    builder.vertex(entry.line, name).map(drop)
}

/// Refuses rows that pass for edges, though all are in the shape of something else.
fn check_shape(rows: &[Entry<'_>]) -> Result<(), Fault> {
    let all = |width: usize, holds: fn(&Entry<'_>) -> bool| {
        rows.iter().all(|row| row.link.is_none() && row.cells.len() == width && holds(row))
    };
    let is_pair = |row: &Entry<'_>| {
        matches!(row.cell(0).as_bytes(), [b'A'..=b'Z', b'A'..=b'Z']) && is_number(row.cell(1))
    };
    let other = match rows.len() {
        0 => return Ok(()),
        _ if all(3, |row| ["to", "and", ">", "<", "=", "~", "-"].contains(&row.cell(1))) => {
            "two names joined by the middle cell"
        }
        2.. if all(2, is_pair) => "two letters and a weight",
        3.. if all(3, |row| row.cell(0) == "e" && is_digits(row.cell(1))) => {
            "DIMACS without its `p` line"
        }
        3.. if all(3, |row| row.filled().all(|it| it == "0" || it == "1")) => {
            "a row of a matrix that is not square"
        }
        _ => return Ok(()),
    };
    let doubt = rows[0].doubt(other, "an edge between its first two cells");
    Err(doubt.advising("write each edge as `a-b`").settled_by("format", &["edges"]))
}

/// Refuses an end that is how programs write an empty cell.
fn check_missing(entry: &Entry<'_>, columns: &Columns) -> Result<(), Fault> {
    const MISSING: [&str; 11] =
        ["NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "?", "-"];
    for column in columns.ends {
        if let Cow::Borrowed(name) = entry.cells[column]
            && MISSING.contains(&name)
        {
            let doubt = Fault::doubt(entry.line, name, "a missing end", "a name");
            return Err(doubt.advising("complete the row").settled_by("format", &["edges"]));
        }
    }
    Ok(())
}

/// Refuses names that show a line to be split in the wrong places.
fn check_names(entry: &Entry<'_>, columns: &Columns) -> Result<(), Fault> {
    let [from, to] = columns.ends.map(|column| &entry.cells[column]);
    if entry.cells.len() == 3 && entry.link.is_none() && entry.filled().all(is_cell_name) {
        let doubt = entry.doubt("three edges", "two cells and a weight");
        return Err(doubt.advising("write a row for each edge, with a point in a weight"));
    }
    for (name, other) in [(from, to), (to, from)] {
        let Cow::Borrowed(name) = name else { continue };
        let is_bracketed = |name: &str| name.starts_with(['(', '[', '{']);
        if ["->", "<-", "→", "←", "↔", " -- "].iter().any(|link| name.contains(link))
            || name.matches(['(', '[', '{']).count() != name.matches([')', ']', '}']).count()
            || is_bracketed(name) && name.contains([',', ' ']) && !is_bracketed(other)
            || entry.link.is_some() && name.contains(" - ")
            || name.ends_with(':')
            || *name == "{}"
        {
            let doubt = Fault::doubt(entry.line, name, "a name", "a part of another notation");
            return Err(doubt.advising("quote it, or write a row for each edge"));
        }
    }
    Ok(())
}

/// The weight in a number, or in a dict of attributes.
pub fn weight<'a>(
    data: &Literal<'a>,
    builder: &mut Builder<'_>,
) -> Result<Option<Cow<'a, str>>, Halt> {
    if data.shape != Shape::Dict {
        return Ok((data.text != "{}").then(|| data.word()));
    }
    let mut weight = None;
    for entry in data.entries() {
        builder.intake.tick()?;
        let (key, value) = entry?;
        let is_end = end_named(&key.word()).is_some();
        if !is_end && builder.weights.picks(data.line, &key.word(), &value.word()) {
            weight = Some(value.word());
        }
    }
    Ok(weight)
}
