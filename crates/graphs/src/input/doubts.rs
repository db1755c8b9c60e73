//! Text that reads as an edge list, but is probably meant otherwise.

use foldhash::{HashMap, HashSet};
use unriddle_runtime::Error;
use unriddle_runtime::text::quoted;

use super::rows::Row;
use super::{invalid, is_digits};
use crate::graph::Graph;

/// Refuses the other common ways to write a graph.
pub fn check_form(text: &str, rows: &[Row]) -> Result<(), Error> {
    let is_matrix_row = |row: &Row| {
        row.cells.len() == rows.len() && row.cells.iter().all(|cell| cell == "0" || cell == "1")
    };
    let lists_neighbours =
        |row: &&Row| row.link.is_none() && row.cells.first().is_some_and(|it| it.ends_with(':'));
    let form = if text.trim_start().starts_with("%%MatrixMarket") {
        "a Matrix Market file"
    } else if rows.len() > 2 && rows.iter().all(is_matrix_row) {
        "an adjacency matrix"
    } else if rows.iter().filter(lists_neighbours).count() * 2 > rows.len() {
        "a list of each vertex's neighbours"
    } else {
        return Ok(());
    };
    let fix = "write a line for each edge, such as `a b`; if these are edges, give --header no";
    Err(invalid(format!("this looks like {form}; {fix}")))
}

pub fn notices(rows: &[Row], names: &[String], graph: &Graph) -> impl Iterator<Item = String> {
    [look_alikes(names), both_ways(graph), like_a_size(rows)].into_iter().flatten()
}

/// Collections of networks often list an undirected edge once from each end.
fn both_ways(graph: &Graph) -> Option<String> {
    let pairs = graph.edges.iter().map(|edge| (edge.from, edge.to)).filter(|it| it.0 != it.1);
    let pairs: HashSet<_> = pairs.filter(|_| !graph.directed).collect();
    (pairs.len() > 2 && pairs.iter().all(|&(from, to)| pairs.contains(&(to, from)))).then(|| {
        "each edge is listed in both directions, and so counts as two parallel edges".into()
    })
}

fn like_a_size(rows: &[Row]) -> Option<String> {
    let [Row { cells, link: None, .. }] = rows else { return None };
    (cells.len() == 2 && cells.iter().all(|cell| is_digits(cell)))
        .then(|| format!("this is read as one edge; for a grid, write {}", cells.join("x")))
}

/// The digits of `7`, `007` or `7.0`, as spreadsheets may write one number.
fn whole_number(name: &str) -> Option<&str> {
    let digits = name.strip_suffix(".0").unwrap_or(name);
    is_digits(digits).then(|| digits.trim_start_matches('0'))
}

/// What is left of a name without its case, spacing, final stop and character width. Accents
/// are dropped with their letters, since Unicode has two ways to write each pair.
fn outline(name: &str) -> String {
    let mut outline = String::new();
    for c in name.trim_end_matches('.').chars().flat_map(char::to_lowercase) {
        match c {
            '\u{300}'..='\u{36f}' => drop(outline.pop()),
            '\u{c0}'..='\u{24f}' => {}
            '\u{ff01}'..='\u{ff5e}' => outline.extend(char::from_u32(u32::from(c) - 0xfee0)),
            _ => outline.extend(Some(c).filter(|c| !c.is_whitespace())),
        }
    }
    outline
}

/// A slip in one name would split a vertex in two, and change every count.
fn look_alikes(names: &[String]) -> Option<String> {
    let mut seen = HashMap::default();
    names.iter().find_map(|name| {
        let key = whole_number(name).map(String::from);
        let other = seen.insert(key.or_else(|| (name.len() > 2).then(|| outline(name)))?, name)?;
        Some(format!("{} and {} look alike, but are two vertices", quoted(other), quoted(name)))
    })
}
