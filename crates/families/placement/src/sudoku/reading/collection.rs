//! Collections whose grids are not one to a line.

use std::cmp::Reverse;

use itertools::Itertools;
use serde_json::Value;
use unriddle_input::grid::{has_cells, split_cells};
use unriddle_input::lines::{Line, lines};
use unriddle_input::text::is_digits;

use super::record::is_remark;
use super::rows::is_rule;
use super::sheet::signs;
use crate::sudoku::grid::SIZES;

/// How many lines or items tell the form of a collection.
const SAMPLE: usize = 100;

/// Rewrites a JSON list of puzzles, or grids that have a line for each row, as a batch. A grid
/// keeps the number of its first line, and an item of a list has its place in the list. Any other
/// text, such as a batch, gives `None`.
pub fn one_per_line(text: &str) -> Option<String> {
    let text = text.trim_start_matches('\u{feff}');
    // A batch parts its arguments at tabs and bars, and the reader takes `!` for a bar.
    let batch = of_json(text).or_else(|| of_rows(text))?;
    Some(batch.replace('\t', ",").replace('|', "!"))
}

fn is_puzzle(text: &str) -> bool {
    super::read(text, None, "puzzle").is_ok()
}

fn are_mostly<'a>(texts: impl Iterator<Item = &'a str>, test: impl Fn(&str) -> bool) -> bool {
    let passed = Vec::from_iter(texts.take(SAMPLE).map(test));
    2 * passed.iter().filter(|&&it| it).count() >= passed.len().max(1)
}

fn of_json(text: &str) -> Option<String> {
    let items: Vec<Value> = serde_json::from_str(text).ok()?;
    let line = |item: &Value| match item {
        Value::String(text) if !text.trim().is_empty() => text.trim().lines().join("/"),
        other => other.to_string(),
    };
    let items = Vec::from_iter(items.iter().map(line));
    are_mostly(items.iter().map(String::as_str), is_puzzle).then(|| items.join("\n"))
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Row,
    Gap,
    Title,
    /// That of the grids, which the batch checks.
    Count,
}

fn kind(line: &str) -> Kind {
    match line.trim() {
        line if is_remark(line, None) || is_remark(line, Some(usize::MAX)) => Kind::Title,
        line if !has_cells(line) || is_rule(line) => Kind::Gap,
        line if is_digits(line) && line.len() < *SIZES.start() => Kind::Count,
        _ => Kind::Row,
    }
}

fn of_rows(text: &str) -> Option<String> {
    let rows = || lines(text).map(|line| line.text).filter(|line| kind(line) == Kind::Row);
    let is_size = |line: &str| line.trim().split_once('x').is_some_and(|it| it.0 == it.1);
    if are_mostly(rows(), |line| is_puzzle(line) || is_size(line)) {
        return None;
    }
    // A row's cells are its fields or its signs.
    let widths = rows().take(SAMPLE).flat_map(|it| [split_cells(it).len(), signs(it).count()]);
    let widths = widths.filter(|width| SIZES.contains(width)).counts();
    let mut sizes = widths.into_iter().sorted_by_key(|&(width, count)| (Reverse(count), width));
    sizes.find_map(|(size, _)| {
        let grids = cut(text, size);
        let joined = |grid: &[Line<'_>]| grid.iter().map(|row| row.text).join("/");
        // Grids with nothing between them stay together if one has lost a row.
        let mut firsts = grids.iter().take(SAMPLE).filter_map(|grid| grid.get(..size));
        firsts.find(|rows| is_puzzle(&joined(rows)))?;
        let (mut batch, mut number) = (String::new(), 1);
        for grid in &grids {
            batch += &"\n".repeat(grid[0].number - number);
            batch += &joined(grid);
            number = grid[0].number;
        }
        Some(batch)
    })
}

/// The rows of each grid. One with too few or too many keeps them, and so shifts no other.
fn cut(text: &str, size: usize) -> Vec<Vec<Line<'_>>> {
    let mut grids: Vec<Vec<Line<'_>>> = Vec::new();
    // The rows of each band of the last grid, while it may go on below a gap.
    let mut band = None;
    for (kind, run) in &lines(text).chunk_by(|line| kind(line.text)) {
        let run = Vec::from_iter(run);
        match (kind, grids.last_mut()) {
            (Kind::Gap, _) => {}
            (Kind::Title, _) => band = None,
            (Kind::Count, _) => {
                grids.extend(run.into_iter().map(|line| vec![line]));
                band = None;
            }
            (Kind::Row, Some(last)) if band == Some(run.len()) && last.len() < size => {
                last.extend(run);
            }
            (Kind::Row, _) => {
                band = size.is_multiple_of(run.len()).then_some(run.len());
                let rows = if run.len().is_multiple_of(size) { size } else { run.len() };
                grids.extend(run.chunks(rows).map(<[_]>::to_vec));
            }
        }
    }
    grids
}
