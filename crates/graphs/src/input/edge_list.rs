//! Edges between named vertices, as text or CSV.

use std::fmt::Write;

use foldhash::HashMap;
use unriddle_runtime::Error;
use unriddle_runtime::text::quoted;

use super::rows::{self, Link, Row};
use super::weight::{self, Decimal, decimal_text};
use super::{Names, Network, Reading, at_line, check_limits, doubts, heading, invalid};
use crate::graph::Graph;

/// Numbers vertices in the order in which they appear.
#[derive(Default)]
struct Builder {
    numbers: HashMap<String, u32>,
    names: Vec<String>,
    edges: Vec<(u32, u32)>,
    weights: Vec<(usize, Decimal)>,
}

impl Builder {
    fn vertex(&mut self, line: usize, name: &str) -> Result<u32, Error> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number);
        }
        if name.is_empty() || name.contains(char::is_control) {
            return Err(at_line(line, format!("{} is not a name for a vertex", quoted(name))));
        }
        let number = self.names.len() as u32;
        self.numbers.insert(name.into(), number);
        self.names.push(name.into());
        Ok(number)
    }

    fn add(&mut self, line: usize, from: &str, to: &str, weight: Decimal) -> Result<(), Error> {
        let edge = (self.vertex(line, from.trim())?, self.vertex(line, to.trim())?);
        self.edges.push(edge);
        self.weights.push((line, weight));
        check_limits(self.names.len() as u64, self.edges.len() as u64)
    }

    fn finish(self, directed: bool) -> Result<Network, Error> {
        if self.edges.is_empty() {
            return Err(invalid("the list has no edges"));
        }
        let mut graph = Graph::unweighted(self.names.len(), directed, self.edges);
        let weighted = weight::assign(&mut graph, &self.weights)?;
        let written = |name: &String| match name.chars().all(|c| c.is_alphanumeric() || c == '_') {
            true => name.clone(),
            false => format!("\"{}\"", name.replace('"', "\"\"")),
        };
        let names: Vec<String> = self.names.iter().map(written).collect();
        let (mut text, link) = (String::new(), if directed { "->" } else { "-" });
        for edge in &graph.edges {
            let _ = write!(text, "{}{link}{}", names[edge.from as usize], names[edge.to as usize]);
            if weighted {
                let _ =
                    write!(text, " {}", decimal_text(edge.weight.into(), graph.weight_decimals));
            }
            text.push('/');
        }
        text.pop();
        Ok(Network::new(graph, Names::listed(self.names), text))
    }
}

pub fn from_names(
    edges: impl IntoIterator<Item = (String, String)>,
    directed: bool,
) -> Result<Network, Error> {
    let mut builder = Builder::default();
    for (line, (from, to)) in (1..).zip(edges) {
        builder.add(line, &from, &to, Decimal::ONE)?;
    }
    builder.finish(directed)
}

/// Arrows make a graph directed, and then every edge needs one unless the user says so too.
fn is_directed(rows: &[Row], asked: bool) -> Result<bool, Error> {
    let is_arrow = |row: &&Row| row.link == Some(Link::Arrow);
    match (rows.iter().find(is_arrow), rows.iter().find(|row| !is_arrow(row))) {
        (Some(arrow), Some(other)) if !asked => Err(at_line(
            other.line,
            format!(
                "this edge has no arrow, unlike line {}; add one, or give --directed",
                arrow.line
            ),
        )),
        (arrow, _) => Ok(asked || arrow.is_some()),
    }
}

pub fn read(text: &str, reading: Reading) -> Result<Network, Error> {
    let rows = rows::read(text)?;
    if reading.header.is_none() {
        doubts::check_form(text, &rows)?;
    }
    let heading = heading::find(&rows, reading.header);
    if reading.header.is_none()
        && let Some(row) = rows.first().filter(|row| heading::lacks_an_end(row, &rows[1..]))
    {
        let cause = "this header names one end of an edge and a weight, but not the other end";
        return Err(at_line(row.line, format!("{cause}; if it is an edge, give --header no")));
    }
    let rows = &rows[heading.rows..];
    let (mut builder, mut unweighted) = (Builder::default(), Vec::new());
    for Row { line, cells, .. } in rows {
        let cell = |index: usize| cells.get(index).filter(|cell| !cell.is_empty());
        let ends =
            cell(heading.from).zip(cell(heading.to)).filter(|_| cells.len() <= heading.width);
        let (from, to) = ends.ok_or_else(|| {
            let form = "is not an edge: two names, and perhaps a weight (quote a name with spaces)";
            at_line(*line, format!("{} {form}", quoted(&cells.join(" "))))
        })?;
        let weight = heading.weight.and_then(cell).map(|cell| weight::parse(cell)).transpose();
        let weight = weight.map_err(|cause| at_line(*line, cause))?;
        unweighted.extend(weight.is_none().then_some(*line));
        builder.add(*line, from, to, weight.unwrap_or(Decimal::ONE))?;
    }
    let weights =
        rows.iter().filter_map(|row| Some((row.line, &**row.cells.get(heading.weight?)?)));
    weight::check_marks(weights)?;
    let mut notices = heading.notices;
    if let Some(line) = unweighted.first().filter(|_| unweighted.len() < rows.len()) {
        notices.push(format!("an edge without a weight, as on line {line}, weighs 1"));
    }
    let names = builder.names.clone();
    let network = builder.finish(is_directed(rows, reading.directed)?)?;
    notices.extend(doubts::notices(rows, &names, &network.graph));
    Ok(Network { notices, ..network })
}
