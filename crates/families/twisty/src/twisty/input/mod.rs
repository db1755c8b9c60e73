//! Reading definitions, states and moves.

mod builder;
mod bundled;
mod cuts;
mod illegal;
mod json;
mod kpuzzle;
mod notation;
pub mod scrambles;
mod solid;
pub mod state;
pub mod turns;
mod tws;

use std::str::FromStr;

use unriddle_input::text::quoted;
use unriddle_runtime::{Error, Halt, Intake};

pub(super) use self::builder::refuse;
pub(super) use self::notation::Notation;
use super::Puzzle;

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| definition(text, intake))
    }
}

pub fn definition(text: &str, intake: &mut Intake) -> Result<Puzzle, Halt> {
    let text = text.trim_start_matches('\u{feff}');
    let word = text.trim();
    if let Some(puzzle) = bundled::definition(word, intake) {
        return puzzle;
    }
    match word {
        "" => refuse("the definition is empty"),
        _ if word.starts_with('{') => kpuzzle::definition(text, intake),
        _ if word.contains(['\n', '\r']) => tws::definition(text, intake),
        _ => refuse(format!(
            "{} is no puzzle; give a .tws or KPuzzle JSON file, or one of {}",
            quoted(word),
            bundled::NAMES
        )),
    }
}
