//! Telling a title and a header from the first edges. A doubtful choice gets a notice.

use unriddle_runtime::text::quoted;

use super::rows::Row;
use super::{is_digits, weight};

/// The most rows that a title and a header take.
pub const MOST_ROWS: usize = 10;

const FROM: [&str; 16] = [
    "from",
    "source",
    "src",
    "start",
    "origin",
    "tail",
    "u",
    "node1",
    "vertex1",
    "v1",
    "nodea",
    "fromnode",
    "fromnodeid",
    "fromid",
    "sourceid",
    "sourcenode",
];
const TO: [&str; 18] = [
    "to",
    "target",
    "dst",
    "dest",
    "end",
    "destination",
    "head",
    "v",
    "node2",
    "vertex2",
    "v2",
    "nodeb",
    "tonode",
    "tonodeid",
    "toid",
    "targetid",
    "targetnode",
    "sink",
];
const WEIGHT: [&str; 7] = ["weight", "cost", "length", "dist", "time", "price", "km"];

#[derive(Debug)]
pub struct Heading {
    /// How many rows come before the first edge.
    pub rows: usize,
    pub from: usize,
    pub to: usize,
    pub weight: Option<usize>,
    /// The most cells that an edge's row may have.
    pub width: usize,
    pub notices: Vec<String>,
}

fn column(row: &Row, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
    let key = |cell: &str| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    row.cells.iter().position(|cell| is_wanted(&key(cell)))
}

fn end_columns(row: &Row) -> Option<(usize, usize)> {
    column(row, |key| FROM.contains(&key)).zip(column(row, |key| TO.contains(&key)))
}

fn weight_column(row: &Row) -> Option<usize> {
    WEIGHT.iter().find_map(|word| column(row, |key| key.contains(word)))
}

fn could_be_edge(row: &Row) -> bool {
    match &row.cells[..] {
        [_, _] => true,
        [_, _, weight] => weight::resembles(weight),
        _ => false,
    }
}

/// Whether no later row mentions this one's first two cells.
fn stands_apart(row: &Row, later: &[Row]) -> bool {
    let names = &row.cells[..row.cells.len().min(2)];
    !later.iter().flat_map(|row| row.cells.iter().take(2)).any(|cell| names.contains(cell))
}

fn is_header(row: &Row, later: &[Row]) -> bool {
    let no_numbers = !row.cells.iter().any(|cell| weight::resembles(cell));
    let named = end_columns(row).is_some();
    row.link.is_none()
        && match could_be_edge(row) {
            true => named && no_numbers && stands_apart(row, later),
            false => named || no_numbers && row.cells.len() == 3 && weight_column(row) == Some(2),
        }
}

/// Whether the row is a header such as `target,weight`, under which numbers would become vertices.
pub fn lacks_an_end(row: &Row, later: &[Row]) -> bool {
    let names_an_end = column(row, |key| FROM.contains(&key) || TO.contains(&key)) == Some(0);
    let two_columns = row.link.is_none() && row.cells.len() == 2 && weight_column(row) == Some(1);
    names_an_end && two_columns && stands_apart(row, later)
}

/// Whether the row lacks something that all the edges have.
fn is_unlike(row: &Row, edges: &[Row]) -> bool {
    let traits: [fn(&Row) -> bool; 3] = [
        |row| row.cells.iter().take(2).all(|cell| is_digits(cell)),
        |row| row.cells.len() == 3,
        |row| row.link.is_some(),
    ];
    edges.len() > 1 && traits.iter().any(|has| !has(row) && edges.iter().all(has))
}

fn shown(row: &Row) -> String {
    format!("line {}, {},", row.line, quoted(&row.cells.join(" ")))
}

/// How many rows are a title or a header.
fn rows_to_skip(rows: &[Row], notices: &mut Vec<String>) -> usize {
    for (index, row) in rows.iter().enumerate().take(MOST_ROWS) {
        let later = &rows[index + 1..];
        let plainly = column(row, |key| key == "from" || key == "source") == Some(0);
        // A last row such as `u v` is an edge, but `from,to` heads an empty table.
        if later.is_empty() {
            return index + usize::from(is_header(row, later) && (plainly || !could_be_edge(row)));
        }
        let doubtful = || format!("{} is skipped as a heading; --header no reads it", shown(row));
        if is_header(row, later) {
            notices.extend((could_be_edge(row) && !plainly).then(doubtful));
            return index + 1;
        }
        if row.link.is_some() {
            return index;
        }
        let (apart, above_header) = (stands_apart(row, later), is_header(&later[0], &later[1..]));
        if above_header && !could_be_edge(row) {
            continue;
        }
        if apart && (above_header || !could_be_edge(row) || is_unlike(row, later)) {
            notices.push(doubtful());
            continue;
        }
        let counts_rows = row.cells.len() == 2
            && is_digits(&row.cells[0])
            && row.cells[1] == later.len().to_string()
            && later.iter().flat_map(|it| it.cells.iter().take(2)).all(|cell| {
                cell.parse::<u64>().is_ok_and(|it| row.cells[0].parse().is_ok_and(|n| it <= n))
            });
        if could_be_edge(row) && (apart || counts_rows || end_columns(row).is_some()) {
            notices.push(format!("{} is read as an edge; --header yes skips it", shown(row)));
        }
        return index;
    }
    MOST_ROWS.min(rows.len().saturating_sub(1))
}

/// `header` is what the user says of the first row that has several cells.
pub fn find(rows: &[Row], header: Option<bool>) -> Heading {
    let mut notices = Vec::new();
    let skipped = match header {
        Some(false) => 0,
        Some(true) => rows.iter().position(|row| row.cells.len() > 1).map_or(0, |index| index + 1),
        None => rows_to_skip(rows, &mut notices),
    };
    let mut heading = Heading { rows: skipped, from: 0, to: 1, weight: Some(2), width: 3, notices };
    let edges = &rows[skipped..];
    if let Some(header) = rows[..skipped].last()
        && let Some((from, to)) = end_columns(header)
        && edges.iter().all(|row| row.link.is_none())
    {
        let numeric = |row: &Row| row.cells.get(2).is_none_or(|cell| weight::resembles(cell));
        let third = (from + to == 1 && header.cells.len() <= 3 && edges.iter().all(numeric))
            && column(header, |key| key == "id").is_none();
        let weight = weight_column(header).or(third.then_some(2));
        let width = header.cells.len().max(if third { 3 } else { 0 });
        let unused =
            (0..header.cells.len()).filter(|&it| it != from && it != to && Some(it) != weight);
        let unused: Vec<_> = unused.map(|index| quoted(&header.cells[index])).take(9).collect();
        if !unused.is_empty() {
            heading.notices.push(format!("these columns are not used: {}", unused.join(", ")));
        }
        heading = Heading { from, to, weight, width, ..heading };
    }
    heading
}
