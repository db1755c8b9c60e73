//! Pasted dicts and lists that hold the neighbours of each vertex.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use unriddle_input::Fault;
use unriddle_input::literal::{Literal, Shape};
use unriddle_runtime::Halt;

use crate::input::literals::{get, name, not};
use crate::input::repeats::Listing;
use crate::input::table::attributes::weight;
use crate::input::table::columns;
use crate::input::{Builder, Format, Way};

/// The number of the first vertex, if the list holds the neighbours of each in turn.
pub fn first_listed(data: Literal<'_>, builder: &mut Builder<'_>) -> Result<Option<u64>, Halt> {
    let hash = |from: u64, to: u64| FixedState::default().hash_one((from, to));
    let format = builder.reading.format;
    let asked = (format == Some(Format::Adjacency)).then_some(0);
    if format.is_some() && asked.is_none() {
        return Ok(None);
    }
    // Counting from 0 and from 1, a balance is 0 if every neighbour lists its vertex in turn.
    let (mut balances, mut rows, mut least, mut most) = ([0u64; 2], 0, usize::MAX, 0);
    for list in data.items() {
        builder.intake.tick()?;
        let mut width = 0;
        if !list.text.starts_with('[') {
            return Ok(asked);
        }
        for item in list.items() {
            builder.intake.tick()?;
            let Ok(to) = item.text.parse::<u64>() else { return Ok(asked) };
            for (balance, from) in balances.iter_mut().zip(rows..) {
                let loops = u64::from(from == to);
                *balance = balance
                    .wrapping_add(hash(from, to))
                    .wrapping_sub(hash(to, from))
                    .wrapping_add(loops);
            }
            width += 1;
        }
        (rows, least, most) = (rows + 1, least.min(width), most.max(width));
    }
    let first = (0..).zip(balances).find(|it| it.1 == 0 && most > 0).map(|it| it.0);
    match (first, least == most && (2..=3).contains(&most)) {
        _ if asked.is_some() => Ok(first.or(asked)),
        // Three pairs are a triangle in both readings.
        (Some(_), true) if rows > 3 => {
            let doubt = Fault::ambiguous("these lists", "edges", "the neighbours of each vertex");
            Err(doubt.at_line(data.line).settled_by("format", &["edges", "adjacency"]))?
        }
        (_, true) => Ok(None),
        _ => Ok(first),
    }
}

/// The neighbours of each vertex, or the data of each edge.
pub fn dict(data: Literal<'_>, builder: &mut Builder<'_>) -> Result<(), Halt> {
    let column = |end| {
        let column = get(&data, |key| columns::end_named(key) == Some(end))?;
        Some(column.items().count()).filter(|&length| length > 1)
    };
    if builder.reading.format.is_none() && column(0).is_some() && column(0) == column(1) {
        let doubt = Fault::ambiguous("this dict", "the columns of a table", "lists of neighbours");
        Err(doubt.advising("write a pair for each edge").settled_by("format", &["adjacency"]))?;
    }
    let names_tuples = |value: Literal<'_>| match value.shape {
        Shape::Dict => value.entries().flatten().next().is_some_and(|it| !it.0.is_scalar()),
        _ => value.shape == Shape::List && value.text != "{}",
    };
    let holds_edges = data
        .entries()
        .take(100)
        .flatten()
        .all(|(key, value)| !key.is_scalar() && !names_tuples(value));
    if !holds_edges && builder.reading.format.is_none() {
        builder.listing = Listing::Neighbours;
    }
    for entry in data.entries() {
        let (key, value) = entry?;
        match Vec::from_iter(key.items().take(3))[..] {
            _ if !holds_edges => neighbours(&name(&key), !key.is_scalar(), value, builder)?,
            [from, to] => {
                let weight = weight(&value, builder)?;
                builder.join(
                    key.line,
                    [&name(&from), &name(&to)],
                    Way::Unsaid,
                    weight.as_deref(),
                )?;
            }
            _ => Err(not(&key, "an edge, such as `(1, 2)`"))?,
        }
    }
    Ok(())
}

pub fn neighbours(
    vertex: &str,
    is_tuple: bool,
    list: Literal<'_>,
    builder: &mut Builder<'_>,
) -> Result<(), Halt> {
    let from = builder.vertex(list.line, vertex)?;
    let mut add = |to: Literal<'_>, data: Option<Literal<'_>>| {
        let weight = data.map(|data| weight(&data, builder)).transpose()?.flatten();
        let ends = [from, builder.vertex(to.line, &name(&to))?];
        builder.add(to.line, ends, Way::Unsaid, weight.as_deref())
    };
    match list.shape {
        Shape::Dict => list.entries().try_for_each(|entry| {
            let (to, data) = entry?;
            // A multigraph has a dict of attributes for each key.
            let mut edges = data.entries().flatten().map(|entry| entry.1);
            match data.shape == Shape::Dict && edges.clone().all(|it| it.text.starts_with('{')) {
                true => edges.try_for_each(|data| add(to, Some(data))),
                false => add(to, Some(data)),
            }
        }),
        Shape::List => {
            list.items().try_for_each(|item| match Vec::from_iter(item.items().take(3))[..] {
                _ if item.is_scalar() => add(item, None),
                [to, data] if item.shape == Shape::List && to.is_scalar() != is_tuple => {
                    add(to, Some(data))
                }
                _ if is_tuple => add(item, None),
                _ => Err(not(&item, "a neighbour, or a neighbour and a weight").into()),
            })
        }
        _ => Err(not(&list, "a list of neighbours").into()),
    }
}
