//! The parts of the answers of `mnk`.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::game::{Outcome, Value};
use unriddle_request::game::{Valued, fares, in_plies};
use unriddle_request::{Part, Whole};
use unriddle_runtime::Control;
use unriddle_runtime::text::{counted, grouped, joined, lines, strings};

use super::picture;
use super::position::{Cell, Player, Position};
use super::typed::Solution;

#[derive(Serialize, JsonSchema, Part)]
pub struct InARow {
    /// So many in a row win.
    pub k: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct Proved {
    #[serde(flatten)]
    valued: Valued,
    /// Whether moves without a value may win too.
    truncated: bool,
    /// A game to the end in which every move keeps the value.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unvalued_moves: Vec<String>,
    #[serde(skip)]
    position: Position,
    #[serde(skip)]
    values: Vec<(Cell, Option<Value>)>,
}

impl Proved {
    pub fn new(position: Position, solution: Solution) -> Self {
        let Solution { value, move_values: values, moves } = solution;
        let (valued, moves) = (Valued::new(value, &values), moves.map(strings));
        let unvalued = values.iter().filter(|(_, value)| value.is_none());
        let unvalued_moves = unvalued.map(|(cell, _)| cell.to_string()).collect();
        Self { truncated: valued.is_truncated, valued, moves, unvalued_moves, position, values }
    }
}

impl Part for Proved {
    fn words(&self) -> String {
        let (value, position) = (self.valued.value, &self.position);
        let (mover, game) = (position.to_move(), position.game_name());
        let heading = match position.ending() {
            Some(Outcome::Draw) => format!("The game of {game} has ended in a draw."),
            Some(_) => format!("{} has won {game}.", mover.other()),
            None => {
                format!("{mover} to move {}{}, with {game}.", fares(value.outcome), in_plies(value))
            }
        };
        let winning = (value.outcome == Outcome::Win).then(|| self.valued.choices());
        let line = self.moves.as_ref().filter(|moves| !moves.is_empty());
        let line = line.map(|moves| format!("A line of play: {}", joined(moves)));
        let diagram = picture::diagram(position, &self.values);
        let unvalued = Some(self.unvalued_moves.len()).filter(|&count| count > 0);
        let unvalued =
            unvalued.map(|count| format!("Not valued: {}, shown as dots.", counted(count, "move")));
        lines([Some(heading), winning, line, Some(diagram), unvalued].into_iter().flatten())
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        Some(Ok(picture::svg(&self.position, &self.values)))
    }
}

/// Before a stop, half of the question may have been answered.
#[derive(Serialize, JsonSchema)]
pub struct Prospect {
    pub to_move: Player,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<Outcome>,
    #[serde(skip)]
    pub game: String,
}

impl Part for Prospect {
    fn words(&self) -> String {
        let Self { to_move, at_least, at_most, game } = self;
        let side = at_least.map(|_| "least").or(at_most.map(|_| "most"));
        side.map_or("".into(), |side| {
            format!("{to_move} to move has at {side} a draw, with {game}.")
        })
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words(
    "{} of {game}, {} up to symmetry, and {} at the end of a game.\n{}.",
    counted(grouped(count), "position"),
    grouped(distinct),
    grouped(terminal),
    counted(grouped(games), "game")
)]
pub struct Totals {
    /// The positions that play can reach.
    pub count: Whole,
    /// Those up to the symmetries of the start.
    pub distinct: Whole,
    /// Those that end the game.
    pub terminal: Whole,
    pub games: Whole,
    #[serde(skip)]
    pub game: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Depths {
    /// The positions after 0, 1, 2, … moves, as far as they are counted.
    pub depths: Vec<Whole>,
}

impl Part for Depths {
    fn words(&self) -> String {
        let rows = self.depths.iter().enumerate();
        lines(rows.map(|(depth, positions)| format!("{depth:>5}{:>16}", grouped(positions))))
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words(diagram.clone())]
pub struct BoardInPlay {
    pub board: String,
    pub to_move: Player,
    pub you: Player,
    #[serde(skip)]
    pub diagram: String,
}
