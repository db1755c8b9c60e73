//! The parts of the answers of `checkers`.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::game::{Outcome, Value};
use unriddle_request::Part;
use unriddle_request::game::{Valued, fares, plies};
use unriddle_runtime::text::{joined, lines, strings, wrapped};

use crate::checkers::{Advice, Ending, Game, Position, Side, pdn, picture};
use crate::kernel::{Material, Summary};

#[derive(Clone, Copy, Serialize, JsonSchema, Part)]
#[words(lines([picture::text(fen), fen.to_string(), self.prospect()]))]
pub struct Standing {
    /// The position after the moves.
    #[schemars(with = "String")]
    #[serde(serialize_with = "unriddle_request::as_text")]
    fen: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

impl Standing {
    pub fn of(game: &Game) -> Self {
        Self { fen: game.position(), ending: game.ending() }
    }

    /// What can be played, or why nothing can.
    pub fn prospect(&self) -> String {
        let mover = self.fen.to_move();
        match self.ending {
            Some(ending) => format!("The game is over: {}.", ending.words(mover)),
            None => format!("{mover} to move: {}", joined(self.fen.legal_moves())),
        }
    }
}

#[derive(Serialize, JsonSchema, Part)]
pub struct LegalMoves {
    pub legal_moves: Vec<String>,
    pub finished: bool,
}

#[derive(Serialize, JsonSchema, Part)]
#[words(pdn.clone())]
pub struct Pdn {
    /// The game or the line, as clean PDN.
    pub pdn: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Proved {
    #[serde(flatten)]
    pub valued: Valued,
    /// Whether `plies` is proved to be the least.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal: Option<bool>,
    /// The line of play.
    pub moves: Vec<String>,
    pub length: usize,
    /// Whether moves without a value may win too.
    pub truncated: bool,
    #[serde(skip)]
    pub mover: Side,
}

impl Part for Proved {
    fn words(&self) -> String {
        let (Value { outcome, plies: length, .. }, side) = (self.valued.value, self.mover);
        let bound = if self.optimal == Some(true) { "" } else { "at most " };
        let heading = match (outcome, length) {
            (Outcome::Draw, _) => format!("It is a draw, with {side} to move."),
            (_, Some(0)) => format!("{side} has no move, and has lost."),
            (_, Some(count)) => {
                format!("{side}, to move, {} in {bound}{}.", fares(outcome), plies(count))
            }
            (_, None) => format!("{side}, to move, {}.", fares(outcome)),
        };
        let line = wrapped(pdn::numbered(1, side, &self.moves), pdn::WIDTH);
        lines([heading, line, self.valued.choices()])
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Advised {
    /// The advised move, unless the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    /// The expected line.
    moves: Vec<String>,
    proved: bool,
    /// Its plies are enough, but may not be the least.
    #[serde(flatten)]
    value: Option<Value>,
    /// For the player to move, in hundredths of a man.
    score: i32,
    /// The plies that were searched.
    depth: u32,
    finished: bool,
    #[serde(skip)]
    standing: Standing,
}

impl Advised {
    pub fn new(game: &Game, &Advice { ref moves, score, depth, value }: &Advice) -> Self {
        let (moves, standing) = (strings(moves), Standing::of(game));
        let (hint, finished) = (moves.first().cloned(), standing.ending.is_some());
        Self { hint, moves, proved: value.is_some(), value, score, depth, finished, standing }
    }

    /// What the position is worth, and the expected line.
    pub fn outlook(&self) -> String {
        let (side, worth) = (self.standing.fen.to_move(), worth(self.value, self.score));
        let search = plies(self.depth);
        let worth = match self.proved {
            true => format!("For {side} it is a proved {worth}"),
            false => format!("{side} is estimated at {worth} men, after a search of {search}"),
        };
        format!("{worth}.\nExpected line: {}", joined(&self.moves))
    }
}

impl Part for Advised {
    fn words(&self) -> String {
        let advice = self.hint.as_ref().map(|hint| format!("Hint: {hint}. {}", self.outlook()));
        advice.unwrap_or_else(|| self.standing.prospect())
    }
}

/// The value if it is proved, or else the score in men.
pub fn worth(value: Option<Value>, score: i32) -> String {
    let Some(value) = value else { return format!("{:+.2}", f64::from(score) / 100.0) };
    let within = value.plies.map(|count| format!(" within {}", plies(count)));
    format!("{}{}", value.outcome, within.unwrap_or_default())
}

#[derive(Serialize, JsonSchema, Part)]
pub struct GameNumber {
    /// The game's place in the text, from 1.
    pub game: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct Replayed {
    pub plies: usize,
    pub length: usize,
    /// As PDN spells it.
    pub result: String,
    /// The positions that are set in the middle of the game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub setups: Vec<Setup>,
    #[serde(skip)]
    pub end: (u64, Standing),
}

#[derive(Serialize, JsonSchema)]
pub struct Setup {
    /// The moves before it.
    pub plies: usize,
    pub fen: String,
}

impl Part for Replayed {
    fn words(&self) -> String {
        let (number, Standing { fen, ending }) = self.end;
        let ending = ending.map_or("".into(), |it| format!("; {}", it.words(fen.to_move())));
        format!("Game {number} is legal: {} to {fen}{ending}.", plies(self.plies))
    }
}

/// The first move that cannot be played.
#[derive(Serialize, JsonSchema, Part)]
pub struct Slip {
    pub r#move: String,
    /// Its number, as the text counts.
    pub move_number: usize,
    pub ply: usize,
    /// The position before it.
    pub fen: String,
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Depth {
    /// In plies.
    pub depth: u32,
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Slice {
    /// The four counts.
    pub input: String,
    #[serde(flatten)]
    pub material: Material,
    pub longest_win_fen: Option<String>,
    /// Whether every entry is confirmed against its successors.
    pub checked: bool,
}

impl Part for Summary {}
