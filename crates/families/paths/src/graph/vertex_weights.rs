//! Reading a whole weight for each vertex.

use itertools::Itertools;
use unriddle_graphs::input::Network;
use unriddle_input::lines::{is_comment, lines};
use unriddle_input::table::Rows;
use unriddle_input::text::{is_separator, quoted};
use unriddle_input::{Fault, decimal, literal, whole};

/// A line's number, and the name and the weight that it gives.
type Pair = (usize, String, String);

pub fn read(network: &Network, text: &str) -> Result<Vec<u64>, Fault> {
    let text = text.trim_start_matches('\u{feff}');
    if let Some(dict) = literal::find(text).ok().flatten().filter(|it| it.text.starts_with('{')) {
        let entries = dict.entries().map_ok(|(name, it)| (1, name.word().into(), it.word().into()));
        return gather(network, entries.try_collect()?);
    }
    gather(network, named_lines(text)).or_else(|fault| match table(network, text)? {
        Some(pairs) => gather(network, pairs),
        None => Err(fault),
    })
}

/// A name may hold separators, as a cell of a grid does.
fn named_lines(text: &str) -> Vec<Pair> {
    let is_gap = |sign: char| is_separator(sign) || "=:|".contains(sign);
    let rows = lines(text).filter(|line| !is_comment(line.text)).filter_map(|line| {
        let row = Some(line.text.trim_matches(is_gap)).filter(|row| !row.is_empty())?;
        let (name, weight) = row.rsplit_once(is_gap).unwrap_or((row, ""));
        Some((line.number, name.trim_end_matches(is_gap).into(), weight.trim_matches('"').into()))
    });
    rows.collect()
}

/// The last rows, one for each vertex, if a column of theirs names the vertices and just one other has numbers.
fn table(network: &Network, text: &str) -> Result<Option<Vec<Pair>>, Fault> {
    let rows: Vec<_> = Rows::new(lines(text), is_comment).try_collect()?;
    let Some(start) = rows.len().checked_sub(network.graph.vertices) else { return Ok(None) };
    let (header, rows) = (rows[..start].last(), &rows[start..]);
    let width = rows.first().map_or(0, |row| row.cells.len());
    // pandas leaves its index without a name.
    let is_index =
        |column| header.is_some_and(|it| it.cells.len() == width && it.cell(column).is_empty());
    let columns = || (0..width).filter(|&column| !is_index(column));
    let names_all = |&column: &usize| {
        let mut vertices = rows.iter().map(|row| network.names.find(row.cell(column)).ok());
        vertices.clone().all(|it| it.is_some()) && vertices.all_unique()
    };
    let Some(names) = columns().find(names_all) else { return Ok(None) };
    let is_numeric = |&column: &usize| {
        column != names && rows.iter().all(|row| decimal::resembles(row.cell(column)))
    };
    let title = |column: usize| {
        header.map_or(format!("column {}", column + 1), |it| quoted(it.cell(column)))
    };
    match columns().filter(is_numeric).collect_vec()[..] {
        [] => Ok(None),
        [weights] => Ok(Some(
            rows.iter()
                .map(|row| (row.line, row.cell(names).into(), row.cell(weights).into()))
                .collect(),
        )),
        [first, second, ..] => Err(Fault::ambiguous("the weight", title(first), title(second))
            .advising("keep only one column of numbers")),
    }
}

/// Lines before the first that names a vertex are a title or a header, unless a vertex then lacks a weight.
fn gather(network: &Network, pairs: Vec<Pair>) -> Result<Vec<u64>, Fault> {
    let (mut weights, mut skipped, mut has_begun) =
        (vec![None; network.graph.vertices], None, false);
    for (line, name, weight) in pairs {
        let refusal = |cause: String| Fault::malformed(cause).at_line(line);
        let vertex =
            network.names.find(&name).or_else(|_| network.names.find(name.trim_matches('"')));
        let weight = whole::read(&weight, 64).and_then(|it| whole::at_most(&it, u64::MAX));
        if let (false, Err(cause)) = (has_begun, &vertex) {
            skipped = skipped.or_else(|| weight.is_ok().then(|| refusal(cause.clone())));
            continue;
        }
        let (vertex, weight) = (vertex.map_err(refusal)?, weight.map_err(|it| it.at_line(line))?);
        if weights[vertex as usize].replace(weight).is_some() {
            return Err(refusal(format!("{} has two weights", quoted(&name))));
        }
        has_begun = true;
    }
    let Some(vertex) = weights.iter().position(Option::is_none) else {
        return Ok(weights.into_iter().flatten().collect());
    };
    let missing = || {
        Fault::malformed(format!("{} has no weight", quoted(&network.names.name(vertex as u32))))
    };
    Err(skipped
        .unwrap_or_else(missing)
        .advising("give a line for each vertex, with its name and then its weight"))
}
