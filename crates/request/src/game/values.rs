//! What a position and its moves are worth.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_runtime::text::{grouped, joined};
use unriddle_runtime::{Outcome, Value};

/// The words name so many moves. The fields have them all.
const MOST_NAMED: usize = 50;

/// A move, and what it is worth to the player who makes it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct MoveValue {
    pub r#move: String,
    #[serde(flatten)]
    pub value: Option<Value>,
    /// An estimate, where nothing is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i32>,
}

impl MoveValue {
    /// Those of the moves that have a value.
    pub fn known(moves: &[(impl ToString, impl Into<Option<Value>> + Copy)]) -> Vec<Self> {
        let all = moves.iter().filter_map(|(name, value)| Some((name, (*value).into()?)));
        all.map(|(name, value)| Self { r#move: name.to_string(), value: Some(value), score: None })
            .collect()
    }
}

/// Who wins from a position, and by which moves.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Valued {
    #[serde(flatten)]
    pub value: Value,
    /// The moves that are proved to keep a win.
    winning_moves: Vec<String>,
    move_values: Vec<MoveValue>,
    /// Whether a move without a value may win too.
    #[serde(skip)]
    pub is_truncated: bool,
}

impl Valued {
    /// `moves` has every legal move.
    pub fn new(value: Value, moves: &[(impl ToString, impl Into<Option<Value>> + Copy)]) -> Self {
        let move_values = MoveValue::known(moves);
        let is_truncated = value.outcome == Outcome::Win && move_values.len() < moves.len();
        let winning_moves = keeping(Outcome::Win, &move_values);
        Self { value, winning_moves, move_values, is_truncated }
    }

    /// A line with the moves that keep a win or a draw, or nothing.
    pub fn choices(&self) -> String {
        let moves = keeping(self.value.outcome, &self.move_values);
        let kind = match self.value.outcome {
            Outcome::Win if !moves.is_empty() => "Winning",
            Outcome::Draw if !moves.is_empty() => "Drawing",
            _ => return String::new(),
        };
        let (named, rest) = moves.split_at(moves.len().min(MOST_NAMED));
        let more =
            if rest.is_empty() { "".into() } else { format!(" and {} more", grouped(rest.len())) };
        let others = if self.is_truncated { ", and perhaps others" } else { "" };
        format!("{kind} moves: {}{more}{others}", joined(named))
    }
}

fn keeping(outcome: Outcome, moves: &[MoveValue]) -> Vec<String> {
    let kept = moves.iter().filter(|it| it.value.is_some_and(|value| value.outcome == outcome));
    kept.map(|it| it.r#move.clone()).collect()
}

/// `1 ply`, `2 plies`.
pub fn plies(count: impl ToString) -> String {
    let count = grouped(count);
    format!("{count} {}", if count == "1" { "ply" } else { "plies" })
}

/// ` in 5 plies`, or nothing.
pub fn in_plies(value: Value) -> String {
    value.plies.map_or(String::new(), |count| format!(" in {}", plies(count)))
}

/// What a player with this outcome does, such as `wins`.
pub fn fares(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "wins",
        Outcome::Draw => "draws",
        Outcome::Loss => "loses",
    }
}
