//! The board, in text and as SVG.

use itertools::Itertools;
use unriddle_draw::board;
use unriddle_engines::game::{Outcome, Value};

use super::position::{Cell, Position};

pub type MoveValues = [(Cell, Option<Value>)];

fn value_at(values: &MoveValues, cell: Cell) -> Option<Value> {
    values.iter().find(|(at, _)| *at == cell)?.1
}

/// Numbered rows and columns, with the value of each move in its cell.
pub fn diagram(position: &Position, values: &MoveValues) -> String {
    let entry = |index: usize| match (position.cells[index], value_at(values, position.cell(index)))
    {
        (Some(player), _) => player.to_string(),
        (None, None) => ".".into(),
        (None, Some(Value { outcome, plies: None, .. })) => outcome.to_string(),
        (None, Some(Value { outcome, plies: Some(plies), .. })) => format!("{outcome} {plies}"),
    };
    let mut entries: Vec<String> = (1..=position.cols).map(|col| col.to_string()).collect();
    entries.extend((0..position.cells.len()).map(entry));
    let width = entries.iter().map(String::len).max().unwrap_or(0);
    let (width, margin) = (width + 1 + usize::from(width > 2), position.rows.to_string().len());
    let line = |(row, entries): (usize, &[String])| {
        let label = if row == 0 { String::new() } else { row.to_string() };
        format!("{label:>margin$}{:>width$}", entries.iter().format(""))
    };
    entries.chunks(position.cols).enumerate().map(line).join("\n")
}

/// A move is `+` if it wins, `=` if it draws and `−` if it loses. Winning moves and lines are coloured.
pub fn svg(position: &Position, values: &MoveValues) -> String {
    let in_line: Vec<usize> = position.full_lines().flat_map(|(_, line)| line).collect();
    let cell = |index: usize| {
        let outcome = value_at(values, position.cell(index)).map(|value| value.outcome);
        let text = match outcome {
            Some(Outcome::Win) => "+".into(),
            Some(Outcome::Draw) => "=".into(),
            Some(Outcome::Loss) => "−".into(),
            None => position.cells[index]?.to_string(),
        };
        let marked = outcome == Some(Outcome::Win) || in_line.contains(&index);
        Some(board::Cell::new((index / position.cols, index % position.cols), text, marked))
    };
    let cells: Vec<_> = (0..position.cells.len()).filter_map(cell).collect();
    board::draw(position.rows, position.cols, &cells, &[])
}
