//! Graphs pasted from code: lists of edges, matrices, dicts of neighbours, and node-link JSON.

use unriddle_input::Fault;
use unriddle_input::literal::{self, Literal, Shape};
use unriddle_input::text::quoted;
use unriddle_runtime::Halt;

use super::neighbours::{dict, first_listed, neighbours};
use crate::input::literals::{get, name, not};
use crate::input::look_alikes::Spelling;
use crate::input::repeats::Listing;
use crate::input::table::attributes::weight;
use crate::input::table::{self, columns, rows};
use crate::input::{Builder, Repeats, Way};

/// The keys beside `nodes` and `edges` that only describe a graph.
const DESCRIPTIVE: [&str; 7] = ["graph", "name", "id", "label", "title", "description", "metadata"];

pub fn find(text: &str) -> Result<Option<Literal<'_>>, Fault> {
    if let Some((before, list)) = argument(text) {
        let line = |data: Literal<'_>| data.line + before.matches('\n').count();
        return Ok(literal::find(list)?.map(|mut data| {
            data.line = line(data);
            data
        }));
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

/// Edges, or the rows of a matrix. With `has_keys`, the third item of an edge is no weight.
fn list(
    data: Literal<'_>,
    way: Way,
    has_keys: bool,
    builder: &mut Builder<'_>,
) -> Result<(), Halt> {
    let first = data.items().next();
    if first.is_some_and(|first| first.shape == Shape::Dict) {
        return data.items().try_for_each(|record| {
            let end = |end| get(&record, |key| columns::end_named(key) == Some(end));
            let ends = end(0).zip(end(1));
            let (from, to) =
                ends.ok_or_else(|| not(&record, "an edge with a source and a target"))?;
            let weight = weight(&record, builder)?;
            builder.join(record.line, [&name(&from), &name(&to)], way, weight.as_deref())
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
    if first.is_some_and(|first| first.is_scalar()) && data.text.starts_with('(') {
        return table::read_pasted(
            &|| Box::new(std::iter::once(rows::pasted(data, false))),
            way,
            builder,
        );
    }
    table::read_pasted(
        &|| Box::new(data.items().map(move |it| rows::pasted(it, has_keys))),
        way,
        builder,
    )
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
                    builder.vertex(
                        node.line,
                        &name(&id.ok_or_else(|| not(&node, "a node with an `id`"))?),
                    )?;
                }
            }
            word if word == "multigraph" || DESCRIPTIVE.contains(&word) => {}
            _ => Err(not(&key, "a list of `nodes` or of `edges`, `directed` or `multigraph`"))?,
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
