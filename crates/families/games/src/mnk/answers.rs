//! The words, fields and pictures that several verbs give.

use serde::Serialize;
use unriddle_engines::game::Value;
use unriddle_request::shared_options::SVG;
use unriddle_request::{Answer, Job};

use super::picture::{self, MoveValues};
use super::position::{Cell, Position};

/// `3 in a row on 3x3`, since `k` may have been assumed.
pub fn game_name(position: &Position) -> String {
    format!("{} in a row on {}x{}", position.k, position.rows, position.cols)
}

pub fn distance(value: Value) -> String {
    match value.plies {
        None => String::new(),
        Some(1) => " in 1 ply".into(),
        Some(plies) => format!(" in {plies} plies"),
    }
}

#[derive(Serialize)]
struct MoveValue {
    r#move: Cell,
    #[serde(flatten)]
    value: Value,
}

pub fn with_move_values(answer: Answer, position: &Position, values: &MoveValues) -> Answer {
    let known =
        values.iter().filter_map(|&(r#move, value)| Some(MoveValue { r#move, value: value? }));
    answer
        .with_line(picture::diagram(position, values))
        .with("move_values", known.collect::<Vec<_>>())
}

pub fn drawn(answer: Answer, position: &Position, values: &MoveValues, job: &Job<'_>) -> Answer {
    if job.options.flag(&SVG) { answer.with_svg(picture::svg(position, values)) } else { answer }
}
