//! The picture of a state, as the file's `show` has it.

use std::fmt;
use std::ops::ControlFlow::Continue;

use itertools::Itertools;
use unriddle_runtime::text::grouped;

use super::Puzzle;
use crate::rules::language::value::Value;
use crate::rules::language::{Fault, refuse};

pub const MOST_CHARACTERS: usize = 20_000;

/// The text of each cell, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(pub Vec<Vec<String>>);

impl Puzzle {
    /// `None` if the file has no `show`.
    pub fn board(&self, state: &[u64]) -> Result<Option<Board>, Fault> {
        let Some(show) = &self.file.show else { return Ok(None) };
        let (of_rows, of_cells) = show.clauses.split_at(show.has_rows.into());
        self.inside(state, |evaluator| {
            let (mut rows, mut widest, mut count) = (Vec::new(), 1, 0);
            let _ = evaluator.each(of_rows, &mut |evaluator| {
                let mut row = Vec::new();
                let flow = evaluator.each(of_cells, &mut |evaluator| {
                    let text = match evaluator.value(&show.cell)? {
                        Value::Text(text) => text.to_string(),
                        Value::Int(number) => number.to_string(),
                        it => refuse!(
                            show.cell.span,
                            "a cell shows a name or a number, not {}",
                            it.described()
                        ),
                    };
                    (widest, count) = (text.chars().count().max(widest), count + 1);
                    if widest * count + rows.len() > MOST_CHARACTERS {
                        let most = grouped(MOST_CHARACTERS);
                        refuse!(show.cell.span, "a picture has {most} characters at most");
                    }
                    row.push(text);
                    Ok(Continue(()))
                });
                rows.push(row);
                flow
            })?;
            Ok(Some(Board(rows)))
        })
    }
}

/// Where some cell has several characters, all are as wide, and spaces part them.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.0.iter().flatten().fold(1, |most, cell| cell.chars().count().max(most));
        let gap = if width > 1 { " " } else { "" };
        let row = |cells: &Vec<String>| {
            cells.iter().map(|cell| format!("{cell:>width$}")).join(gap).trim_end().to_string()
        };
        write!(f, "{}", self.0.iter().map(row).format("\n"))
    }
}
