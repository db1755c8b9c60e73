//! What `--cells` adds, for a program that draws the boards and lets one play on them.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::Options;
use unriddle_runtime::{Control, Halt};

use super::boards::MOST_CELLS;
use super::options::CELLS;
use crate::rules::Rules;
use crate::rules::puzzle::plain::Move;
use crate::rules::replay::changes;

/// The text of each cell, row by row.
pub type Grid = Vec<Vec<String>>;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RulesSight")]
pub struct Sight {
    /// Whether the file is for two players.
    game: bool,
    /// The board, as rows of cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Grid>,
    /// What each legal move would do.
    effects: Vec<Effect>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RulesEffect")]
struct Effect {
    r#move: String,
    /// What it changes in the state.
    change: String,
    /// What it changes on the board.
    cells: Vec<Cell>,
}

/// A cell's place, from 1, and its new text.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RulesCell")]
struct Cell {
    row: usize,
    column: usize,
    text: String,
}

impl Rules {
    /// `None` unless the options ask for it and the file has a `show`.
    pub(super) fn grid(&self, state: &[u64], options: &Options) -> Result<Option<Grid>, Halt> {
        if !options.flag(&CELLS) {
            return Ok(None);
        }
        Ok(self.puzzle.board(state).map_err(|fault| self.error(fault))?.map(|it| it.0))
    }

    pub(super) fn sight(
        &self,
        state: &[u64],
        legal: &[Move],
        options: &Options,
        control: &Control,
    ) -> Result<Option<Sight>, Halt> {
        if !options.flag(&CELLS) {
            return Ok(None);
        }
        let grid = self.grid(state, options)?;
        let fits = |grid: &&Grid| grid.iter().flatten().count() * legal.len() <= MOST_CELLS;
        let before = grid.as_ref().filter(fits);
        let effect = |step: &Move| {
            control.check()?;
            // A fault in the next board is told if the move is made.
            let cells = before
                .and_then(|it| Some(differences(it, &self.puzzle.board(&step.state).ok()??.0)));
            Ok::<_, Halt>(Effect {
                r#move: self.label(step),
                change: changes(&self.puzzle, state, &step.state),
                cells: cells.unwrap_or_default(),
            })
        };
        let effects = legal.iter().map(effect).try_collect()?;
        Ok(Some(Sight { game: self.is_game(), grid, effects }))
    }
}

/// A board's size may depend on the state. A cell that is missing counts as a space.
fn differences(before: &Grid, after: &Grid) -> Vec<Cell> {
    fn text(grid: &Grid, row: usize, column: usize) -> &str {
        grid.get(row).and_then(|it| it.get(column)).map_or(" ", String::as_str)
    }
    let width = |row| [before, after].map(|it| it.get(row).map_or(0, Vec::len)).into_iter().max();
    (0..before.len().max(after.len()))
        .flat_map(|row| (0..width(row).unwrap_or(0)).map(move |column| (row, column)))
        .filter(|&(row, column)| text(before, row, column) != text(after, row, column))
        .map(|(row, column)| Cell {
            row: row + 1,
            column: column + 1,
            text: text(after, row, column).into(),
        })
        .collect()
}
