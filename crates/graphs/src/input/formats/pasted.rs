//! Graphs pasted from code: lists of edges, matrices, dicts of neighbours, and node-link JSON.

use unriddle_input::Fault;
use unriddle_input::literal::{self, Literal, Shape};
use unriddle_input::text::quoted;
use unriddle_runtime::Halt;

use crate::input::look_alikes::Spelling;
use crate::input::repeats::{Listing, imbalance};
use crate::input::table::edges::weight;
use crate::input::table::rows::{self, name};
use crate::input::table::{self, columns};
use crate::input::{Builder, Format, Repeats, Way};

/// The keys beside `nodes` and `edges` that only describe a graph.
const DESCRIPTIVE: [&str; 7] = ["graph", "name", "id", "label", "title", "description", "metadata"];

pub fn find(text: &str) -> Result<Option<Literal<'_>>, Fault> {
    if let Some((before, list)) = argument(text) {
        let mut data = literal::find(list)?;
        data.iter_mut().for_each(|data| data.line += before.matches('\n').count());
        return Ok(data);
    }
    if rows::is_no_literal(text)? { Ok(None) } else { literal::find(text) }
}

/// The code before the list in `nx.Graph([…])` or `G.add_edges_from([…])`, and that list.
fn argument(text: &str) -> Option<(&str, &str)> {
    let (before, rest) = text.split_at(text[..text.floor_char_boundary(2000)].find("([")? + 1);
    let (above, call) = before.rsplit_once('\n').unwrap_or(("", before));
    let adds_nothing = |line: &str| {
        let is_preamble = ["#", "import ", "from "].iter().any(|it| line.starts_with(it));
        line.is_empty() || is_preamble || line.ends_with("Graph()")
    };
    let is_call =
        call.ends_with("Graph(") || call.contains(".add_") && call.ends_with("edges_from(");
    let list = rest.trim_end().strip_suffix(')')?;
    (is_call && above.lines().map(str::trim).all(adds_nothing)).then_some((before, list))
}

pub fn read(text: &str, data: Literal<'_>, builder: &mut Builder<'_>) -> Result<(), Halt> {
    builder.spelling = Spelling::Cells;
    // NetworkX's classes, such as `DiGraph` and `OutMultiEdgeView`, say what kind of graph it is.
    let class = |text, end| {
        str::split_once(text, end).and_then(|it| it.0.rsplit(|c: char| !c.is_alphabetic()).next())
    };
    let view = class(&text[..text.floor_char_boundary(2000)], "View(");
    let view = view.filter(|view| view.contains("Edge")).unwrap_or_default();
    let kind = argument(text).and_then(|it| class(it.0, "Graph("));
    let is_directed = view.starts_with("Out")
        || view.starts_with("In")
        || kind.is_some_and(|it| it.ends_with("Di"));
    let way = if is_directed { Way::Directed } else { Way::Unsaid };
    if view.contains("Multi") || kind.is_some_and(|it| it.starts_with("Multi")) {
        builder.listing = Listing::Declared(Repeats::Keep);
    } else if kind.is_some() {
        builder.listing = Listing::Declared(Repeats::Merge);
    }
    let is_list_of_lists = |it: &Literal<'_>| it.items().next().is_none_or(|it| !it.is_scalar());
    let edges = get(&data, |key| key == "links" || key == "edges").filter(is_list_of_lists);
    match (data.shape, edges) {
        (Shape::Dict, Some(edges)) => node_link(data, edges, builder),
        (Shape::Dict, None) => dict(data, builder),
        _ if let Some(first) = first_listed(data, builder)? => (first..)
            .zip(data.items())
            .try_for_each(|(vertex, list)| neighbours(&vertex.to_string(), false, list, builder)),
        _ => list(data, way, view.contains("Multi"), builder),
    }
}

fn get<'a>(dict: &Literal<'a>, is_key: impl Fn(&str) -> bool) -> Option<Literal<'a>> {
    let entries = dict.entries().take(100).flatten().filter(|_| dict.shape == Shape::Dict);
    entries.into_iter().find(|(key, _)| is_key(&key.word())).map(|entry| entry.1)
}

/// What a dict holds for where an edge starts (0) or ends (1).
fn end<'a>(dict: &Literal<'a>, which: usize) -> Option<Literal<'a>> {
    get(dict, |key| columns::end_named(key) == Some(which))
}

/// Edges, or the rows of a matrix. With `has_keys`, the third item of an edge is no weight.
fn list(
    data: Literal<'_>,
    way: Way,
    has_keys: bool,
    builder: &mut Builder<'_>,
) -> Result<(), Halt> {
    let first = data.items().next();
    if first.is_some_and(|first| first.shape == Shape::Dict) {
        return data.items().try_for_each(|record| match [0, 1].map(|at| end(&record, at)) {
            [Some(from), Some(to)] => {
                let weight = weight(&record, builder)?;
                builder.join(record.line, [&name(&from), &name(&to)], way, weight.as_deref())
            }
            _ => Err(record.expected("an edge with a source and a target").into()),
        });
    }
    let sorted = |row: &Literal<'_>| {
        let mut cells = Vec::from_iter(row.items().take(4).map(|item| item.text.to_owned()));
        cells.sort();
        Some(cells).filter(|cells| cells.len() == 3 && row.text.starts_with('['))
    };
    if let [tails, heads] = Vec::from_iter(data.items().take(3))[..]
        && builder.reading.format.is_none()
        && sorted(&tails).is_some_and(|tails| Some(tails) == sorted(&heads))
    {
        let doubt =
            Fault::ambiguous("these two lists", "the ends of three edges", "two weighted edges");
        Err(doubt.advising("write a pair for each edge").settled_by("format", &["edges"]))?;
    }
    let is_one_edge = first.is_some_and(|first| first.is_scalar()) && data.text.starts_with('(');
    let entries = || -> rows::Entries<'_> {
        match is_one_edge {
            true => Box::new(std::iter::once(rows::pasted(data, false))),
            false => Box::new(data.items().map(move |it| rows::pasted(it, has_keys))),
        }
    };
    table::read_pasted(&entries, way, builder)
}

fn node_link(data: Literal<'_>, edges: Literal<'_>, builder: &mut Builder<'_>) -> Result<(), Halt> {
    let mut way = Way::Unsaid;
    for entry in data.entries() {
        builder.intake.tick()?;
        let (key, value) = entry?;
        let is_true = value.text.eq_ignore_ascii_case("true") || value.text == "1";
        match &*key.word() {
            _ if value.text.as_ptr() == edges.text.as_ptr() => {}
            "directed" => way = Way::of(is_true),
            "multigraph" if is_true => builder.listing = Listing::Declared(Repeats::Keep),
            "nodes" | "vertices" if value.shape == Shape::List => {
                for node in value.items() {
                    let id = get(&node, |key| key == "id").or(get(&node, |key| key == "name"));
                    let id = id.or(Some(node).filter(|_| node.shape != Shape::Dict));
                    let id = id.ok_or_else(|| node.expected("a node with an `id`"))?;
                    builder.vertex(node.line, &name(&id))?;
                }
            }
            word if word == "multigraph" || DESCRIPTIVE.contains(&word) => {}
            _ => Err(key.expected("a list of `nodes` or of `edges`, `directed` or `multigraph`"))?,
        }
    }
    let declared = builder.names.len();
    list(edges, way, false, builder)?;
    builder.spelling = Spelling::Exact;
    match builder.names.iter().nth(declared).filter(|_| declared > 0) {
        Some(name) => Err(Fault::malformed(format!("{} is not among the nodes", quoted(name))))?,
        None => Ok(()),
    }
}

/// The number of the first vertex, if the list holds the neighbours of each in turn.
fn first_listed(data: Literal<'_>, builder: &mut Builder<'_>) -> Result<Option<u64>, Halt> {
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
                *balance = balance.wrapping_add(imbalance(from, to)).wrapping_add(loops);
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
fn dict(data: Literal<'_>, builder: &mut Builder<'_>) -> Result<(), Halt> {
    let column = |at| Some(end(&data, at)?.items().count()).filter(|&length| length > 1);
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
                let (ends, weight) = ([name(&from), name(&to)], weight(&value, builder)?);
                builder.join(key.line, [&ends[0], &ends[1]], Way::Unsaid, weight.as_deref())?;
            }
            _ => Err(key.expected("an edge, such as `(1, 2)`"))?,
        }
    }
    Ok(())
}

fn neighbours(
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
                _ => Err(item.expected("a neighbour, or a neighbour and a weight").into()),
            })
        }
        _ => Err(list.expected("a list of neighbours").into()),
    }
}
